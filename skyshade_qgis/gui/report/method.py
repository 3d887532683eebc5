"""The last page: how the figures were made, what they leave out, and whom to credit."""

from collections.abc import Iterable, Sequence
from pathlib import PureWindowsPath

from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.core.solar.panel import SYSTEM_LOSSES
from skyshade_qgis.gui.report.document import HEADING, LABEL, Document
from skyshade_qgis.translation import tr


def draw_method(
    document: Document, point_reports: Sequence[PointReport], credits: Iterable[str]
) -> None:
    document.new_page()
    document.write(tr("Method"), HEADING)
    used = {f.row["weather"] for f in point_reports if f.row.get("access") is not None}
    sections = {
        tr("How the figures are made"): _steps(),
        tr("Terms"): _terms(),
        tr("Limits"): _limits(),
        tr("Weather"): [_weather(source) for source in sorted(used)],
        tr("Credits"): [*_credits(point_reports), *credits],
    }
    for title, paragraphs in sections.items():
        if paragraphs:
            document.y += 20
            document.write(title, LABEL, gap=8)
        for paragraph in paragraphs:
            document.write(paragraph, gap=14)


def _steps() -> list[str]:
    return [
        tr(
            "A photo of the sky is taken at each point. Sky is told from obstacles, and the "
            "result is laid on a grid of half a degree, aligned to true north. The sun is then "
            "followed through a whole year in steps of five minutes. Direct light counts when "
            "the sun stands in open sky; diffuse light counts by the open sky that the panel "
            "faces, following Perez's model."
        )
    ]


def _terms() -> list[str]:
    return [
        tr("Solar access: the year's light on the panel with shade, over that without shade."),
        tr(
            "TSRF (total solar resource fraction): the same light over that on the best tilt and "
            "azimuth without shade. It counts orientation as well as shade."
        ),
        tr("Sky view factor: the open share of the sky, as a level surface sees it."),
        tr(
            "kWh per kWp: a year's AC energy for each kilowatt of crystalline panels, after "
            "shade, reflection, heat, the inverter and {losses} % of other losses."
        ).format(losses=round(SYSTEM_LOSSES * 100)),
        tr("Tilt is from level. Azimuth is clockwise from true north: 90° is east, 180° south."),
    ]


def _limits() -> list[str]:
    return [
        tr(
            "A figure holds for the spot and height of its photo, and for the obstacles as they "
            "were that day. Trees grow, and bare trees shade more once in leaf. Sky outside a "
            "photo counts as blocked. Light that walls reflect is left out."
        ),
        tr(
            "Mismatch within a partly shaded string of panels is not modelled, and usually makes "
            "the electrical loss larger. Real years differ from a typical one. The figures are "
            "estimates, not a guarantee of yield or an approval by any incentive programme."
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


def _credits(point_reports: Sequence[PointReport]) -> list[str]:
    authors = dict.fromkeys(
        point_report.credit for point_report in point_reports if point_report.credit
    )
    return [
        tr(
            "Made with SkyShade, QGIS and pvlib. The sky is found by the method of “Pixel-Wise "
            "Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient "
            "Boosting”, unless a mask was supplied."
        ),
        *(tr("Street pictures: {credit}").format(credit=credit) for credit in authors),
    ]
