"""What the figures come to, in the client's words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from qgis.PyQt.QtCore import QLocale

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.siting.face_report import (
    FaceReport,
    lit_months,
    mean_figures,
    monthly_access,
)
from skyshade_qgis.core.siting.fields import POOR_TSRF
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.core.siting.totals import System, is_poor
from skyshade_qgis.gui import words
from skyshade_qgis.gui.report.contents import Contents
from skyshade_qgis.translation import tr

SLIGHT_LOSS = 0.02  # of the light or the energy: less is not worth a sentence of its own
MOST_NAMED = 8  # faces in one sentence; more would crowd out the rest
MARKED_GAP = 0.1  # between two faces


def conclusion(contents: Contents) -> list[str]:
    """Its paragraphs."""
    if system := contents.system:
        paragraphs = [
            [
                *_size_and_yield(system, contents.faces),
                *_racks(contents.panels),
                *_faces_left_free(contents.faces),
                *_weak_face(contents.faces),
            ],
            [shade_sentence(system.access, lit_months(system)), *_inverters(system)],
        ]
    else:
        means = mean_figures(contents.points)
        best = _best_face(contents.faces) if contents.faces else _best_point(contents.assessed)
        paragraphs = [[shade_sentence(means["access"], monthly_access(means)), *best]]
    return [" ".join(sentences).strip() for sentences in paragraphs if any(sentences)]


def shade_sentence(access: float | None, by_month: Sequence[float | None]) -> str:
    months = [(share, month) for month, share in enumerate(by_month, 1) if share is not None]
    if access is None or not months:
        return ""
    if 1 - access < SLIGHT_LOSS:
        return tr("Hardly any of the year's sunlight is lost to shade.")
    least, month = min(months)
    return tr(
        "Over the year, {year} of the sunlight is lost to shade. The worst month is {month}, "
        "with {worst}."
    ).format(
        year=words.whole_percent(1 - access),
        month=words.month_name(month, QLocale.FormatType.LongFormat),
        worst=words.whole_percent(1 - least),
    )


def poor_panels(system: System, panels: Sequence[Row]) -> Iterator[str]:
    """Sentences on the panels that are not worth fitting, and on the system without them."""
    rest = System.of(row for row in panels if not is_poor(row))
    text = tr(
        "Poor panels, framed in orange: {poor} of {panels}. They get under {least} of the light "
        "of an ideal, unshaded roof, and may never pay for themselves."
    )
    yield text.format(
        poor=system.poor_panels, panels=system.panels, least=words.whole_percent(POOR_TSRF)
    )
    if rest.kwh:
        text = tr("Without them, the system would make about {kwh} kWh a year ({low} to {high}).")
        kwh, low, high = map(words.about, (rest.kwh, rest.kwh_lo, rest.kwh_hi))
        yield text.format(kwh=kwh, low=low, high=high)


def _size(system: System) -> str:
    """A layout with poor panels is described, but not recommended."""
    if system.poor_panels and system.panels == 1:
        return tr("This layout has one panel of {kwp:.2f} kWp")
    if system.poor_panels:
        return tr("This layout has {panels} panels, {kwp:.2f} kWp in all")
    if system.panels == 1:
        return tr("We recommend one panel of {kwp:.2f} kWp")
    return tr("We recommend {panels} panels, {kwp:.2f} kWp in all")


def _size_and_yield(system: System, faces: Sequence[FaceReport]) -> Iterator[str]:
    shares = [
        tr("{panels} on the roof face “{face}”").format(
            panels=each.system.panels, face=each.face.name
        )
        for each in faces
        if each.system
    ]
    size = _size(system).format(panels=system.panels, kwp=system.kwp)
    is_shared_out = len(faces) > 1 and 0 < len(shares) <= MOST_NAMED
    yield f"{size}: {words.listed(shares)}." if is_shared_out else f"{size}."
    if system.kwh is not None:
        yield tr(
            "In a typical year the system should make about {kwh} kWh. Allowing for errors in "
            "measuring the shade, that is {low} to {high} kWh. Sunny and dull years will "
            "differ as well."
        ).format(
            kwh=words.about(system.kwh),
            low=words.about(system.kwh_lo),
            high=words.about(system.kwh_hi),
        )


def _racks(panels: Sequence[Row]) -> Iterator[str]:
    """No other page gives their angles."""
    racks = Counter((row["tilt"], row["azimuth"]) for row in panels if row.get("on_rack"))
    text = tr("Panels on racks: {count}, tilted by {tilt:.0f}° and facing {azimuth:.0f}° ({way}).")
    for (tilt_deg, azimuth_deg), count in racks.items():
        way = words.compass_point(azimuth_deg)
        yield text.format(count=count, tilt=tilt_deg, azimuth=azimuth_deg, way=way)


def _faces_left_free(faces: Sequence[FaceReport]) -> Iterator[str]:
    free = [f"“{each.face.name}”" for each in faces if not each.system]
    if 0 < len(free) <= MOST_NAMED:
        yield tr("No panels go on {faces}.").format(faces=words.listed(free))


def _weak_face(faces: Sequence[FaceReport]) -> Iterator[str]:
    """So that the client can judge whether its panels pay."""
    tsrf = {each.face.name: each.system.tsrf or 0 for each in faces if each.system}
    if not tsrf:
        return
    worst, best = min(tsrf, key=tsrf.__getitem__), max(tsrf, key=tsrf.__getitem__)
    if tsrf[worst] < (1 - MARKED_GAP) * tsrf[best]:
        text = tr("A panel on “{worst}” gets about {less} less light than one on “{best}”.")
        yield text.format(
            worst=worst, best=best, less=words.whole_percent(1 - tsrf[worst] / tsrf[best])
        )


def _inverters(system: System) -> Iterator[str]:
    if not system.kwh or system.kwh_string is None:
        return
    if 1 - system.kwh_string / system.kwh < SLIGHT_LOSS:
        yield tr("A plain string inverter would do about as well as optimisers here.")
    else:
        yield tr(
            "The yield is for panels with optimisers or micro-inverters. With a plain string "
            "inverter, expect about {kwh} kWh."
        ).format(kwh=words.about(system.kwh_string))


def _best_face(faces: Sequence[FaceReport]) -> Iterator[str]:
    if rated := [each for each in faces if each.means.get("tsrf") is not None]:
        best = max(rated, key=lambda each: each.means["tsrf"])
        text = tr("The face “{face}” gets {tsrf} of the light of an ideal, unshaded roof.")
        if len(rated) > 1:
            text = tr("The best face is “{face}”. It gets {tsrf} of the light of an ideal roof.")
        yield text.format(face=best.face.name, tsrf=words.whole_percent(best.means["tsrf"]))


def _best_point(points: Sequence[PointReport]) -> Iterator[str]:
    if len(points) > 1:
        best = max(points, key=lambda point: point.row["tsrf"] or 0)
        yield tr(
            "The best spot is point {number}. It gets {tsrf} of the light of an ideal roof."
        ).format(number=best.number, tsrf=words.whole_percent(best.row["tsrf"]))
