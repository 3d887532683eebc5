"""The last page: how the figures were made, what they leave out, and whom to credit."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PureWindowsPath

from skyshade_qgis.core.options import SYSTEM_LOSSES
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.gui.report.contents import Contents
from skyshade_qgis.gui.report.document import GAP, HEADING, Document
from skyshade_qgis.gui.report.table import Column, Marked, draw_table
from skyshade_qgis.gui.words import whole_percent
from skyshade_qgis.translation import tr


def draw_method(document: Document, contents: Contents, credits: Iterable[str]) -> None:
    document.new_page()
    document.write(tr("Method"), HEADING)
    sources = sorted({point.row["weather"] for point in contents.assessed})
    document.section(tr("How the figures are made"), list(_steps(contents)))
    document.y += GAP
    terms = ((Marked(term), meaning) for term, meaning in _terms().items())
    draw_table(document, [Column(tr("Term"), 1, False), Column(tr("Meaning"), 5, False)], terms)
    document.section(tr("Limits"), _limits())
    document.section(tr("Weather"), [_weather(source) for source in sources])
    document.section(tr("Credits"), [*_credits(contents.points), *credits])


def _steps(contents: Contents) -> Iterator[str]:
    yield tr(
        "At each point we record which parts of the sky are open, and which are hidden by trees, "
        "buildings and hills. The sun is then followed through a whole year in steps of five "
        "minutes. Direct sunlight counts when the sun stands in open sky. Light from the rest of "
        "the sky counts as far as the panel can see that sky (Perez's model)."
    )
    from_a_model = [point.row.get("model") == "surface" for point in contents.assessed]
    if any(from_a_model):
        yield tr(
            "For points without a photo, the shade comes from a surface model of the buildings "
            "and trees, not from a visit. What has been built, felled or has grown since the "
            "model was made is missing, and the likely range does not allow for it."
        )
    if contents.layers.roof_map and not all(from_a_model):
        yield tr(
            "For the roof map, the same is done for every spot on the roof. The map is most "
            "certain near the points."
        )
    if contents.system:
        yield tr(
            "Each panel's yield is worked out from the light at its own place. It allows for "
            "shade, reflection, heat, the inverter and {losses} of other losses, such as dirt and "
            "wiring."
        ).format(losses=whole_percent(max(row["losses"] or 0 for row in contents.panels)))


def _terms() -> dict[str, str]:
    return {
        tr("Solar access"): tr("The share of the sunlight on a panel that is not lost to shade."),
        tr("TSRF"): tr(
            "Total solar resource fraction: the light that a spot gets, as a share of what an "
            "unshaded panel at the ideal angle would get. It counts direction as well as shade."
        ),
        tr("Likely range"): tr(
            "The true figure should lie in this range nine times in ten. It allows for errors in "
            "measuring the shade, but not for the weather, which differs from year to year."
        ),
        tr("kWp"): tr("The rated power of the panels, in kilowatts."),
        tr("kWh per kWp"): tr(
            "The electricity that each kilowatt of crystalline panels makes in a year, after "
            "shade, reflection, heat, the inverter and {losses} of other losses."
        ).format(losses=whole_percent(SYSTEM_LOSSES)),
        tr("Sky view"): tr("The share of the sky that is open, as a level surface sees it."),
        tr("Tilt"): tr("The slope of the roof or the panel: 0° is flat, and 90° is upright."),
        tr("Azimuth"): tr(
            "The direction that it faces, clockwise from true north: 90° is east, 180° is south."
        ),
    }


def _limits() -> list[str]:
    return [
        tr(
            "The figures hold for the trees and buildings as they were on the day of the "
            "survey. Trees grow, and bare trees shade more once in leaf. Sky outside a "
            "photo counts as blocked. Light that walls reflect is left out. Panels that share a "
            "string without optimisers lose more to shade than their solar access suggests."
        ),
        tr(
            "Real years differ from a typical one. The figures are estimates. They are neither a "
            "guarantee of yield nor an approval by any incentive programme."
        ),
    ]


def _weather(source: str) -> str:
    known = {
        "pvgis": tr("A typical year from PVGIS © European Union."),
        "nasa": tr("Hourly data from the POWER project of NASA's Langley Research Center."),
        "clearsky": tr("A cloudless year by Ineichen's model. It is not this place's weather."),
    }
    file = tr("The weather file {name}.").format(name=PureWindowsPath(source).name)
    return known.get(source, file)


def _credits(points: Sequence[PointReport]) -> list[str]:
    authors = dict.fromkeys(point.credit for point in points if point.credit)
    return [
        tr(
            "Made with SkyShade, QGIS and pvlib. The sky is found by the method of “Pixel-Wise "
            "Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient "
            "Boosting”, unless a mask was supplied."
        ),
        *(tr("Street pictures: {credit}").format(credit=credit) for credit in authors),
    ]
