"""One roof face's page: its map, its figures, its months and its photos."""

from functools import partial

from qgis.PyQt.QtCore import QRectF

from skyshade_qgis.core.siting.face_report import FaceReport, monthly_access
from skyshade_qgis.gui import words
from skyshade_qgis.gui.report.conclusion import shade_sentence
from skyshade_qgis.gui.report.cover import draw_access, draw_yield, yearly_yield
from skyshade_qgis.gui.report.document import CENTRED, HEADING, LABEL, SMALL, Document, Text
from skyshade_qgis.gui.report.point_page import draw_photo
from skyshade_qgis.gui.report.site_map import SiteMap
from skyshade_qgis.translation import tr

BARS_HEIGHT, LEAST_MAP_HEIGHT, MOST_MAP_HEIGHT = 250, 700, 1300
PHOTOS_SHOWN, CAPTION = 5, 50


def draw_face(document: Document, report: FaceReport, site_map: SiteMap) -> None:
    document.new_page()
    document.write(tr("Roof face · {face}").format(face=report.face.name), HEADING, gap=0)
    document.write(_description(report), SMALL, gap=25)
    room = document.room - document.measured(lambda trial: _draw_findings(trial, report))
    site_map.draw(document, min(max(room, LEAST_MAP_HEIGHT), MOST_MAP_HEIGHT), report.face)
    _draw_findings(document, report)


def _description(report: FaceReport) -> str:
    tilt_deg, azimuth_deg = report.face.plane
    slope = tr("tilt {tilt:.0f}°, facing {azimuth:.0f}° ({direction})").format(
        tilt=tilt_deg, azimuth=azimuth_deg, direction=words.compass_point(azimuth_deg)
    )
    basis = tr("solar access and TSRF are averages over the whole face")
    if not report.mapped:
        basis = tr("solar access and TSRF are averages of its photos")
    return " · ".join([f"{report.face.area_m2:.0f} m²", slope if tilt_deg else tr("level"), basis])


def _draw_findings(document: Document, report: FaceReport) -> None:
    means, system = report.means, report.system
    document.tiles(_figures(report))
    if means["access"] is not None:
        document.write(shade_sentence(means["access"], monthly_access(means)), gap=30)
        draw_access(document, monthly_access(means), BARS_HEIGHT)
    if system and system.kwh is not None:
        draw_yield(document, system, BARS_HEIGHT)
    _draw_photos(document, report)


def _figures(report: FaceReport) -> list[tuple[str, str]]:
    means, system = report.means, report.system
    spread = words.percent_range(means.get("access_lo"), means.get("access_hi"))
    figures = [
        (words.percent(means["access"]), words.with_range(tr("Solar access"), spread)),
        (words.percent(means["tsrf"]), tr("TSRF (shade and direction)")),
    ]
    if system:
        figures.append((str(system.panels), tr("Panels ({kwp:.2f} kWp)").format(kwp=system.kwp)))
    if system and system.kwh is not None:
        figures.append(yearly_yield(system))
    return figures


def _draw_photos(document: Document, report: FaceReport) -> None:
    """The most shaded ones, if there are too many."""
    visited = (point for point in report.points if point.row.get("model") != "surface")
    pictured = [point for point in visited if point.picture and point.has_figures]
    shadiest = sorted(pictured, key=lambda point: point.row["access"])[:PHOTOS_SHOWN]
    if not shadiest:
        return
    document.write(
        tr("The sky as photographed from this face, and the solar access there"), LABEL, gap=15
    )
    step = document.width / PHOTOS_SHOWN
    side = 0.86 * step
    band = document.take(side + CAPTION, gap=0)
    for at, point in enumerate(sorted(shadiest, key=lambda point: point.number)):
        left = band.left() + at * step
        frame = QRectF(left + (step - side) / 2, band.top(), side, side)
        name = tr("Point {number}").format(number=point.number)
        caption = Text(f"{name}: {words.percent(point.row['access'])}", step, CENTRED)
        document.draw(
            partial(draw_photo, frame, point.picture), caption.at(left, frame.bottom() + 8)
        )
