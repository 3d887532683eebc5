"""One point's page: photo, figures, charts, skyline and costliest obstacles."""

from collections.abc import Sequence
from functools import partial

from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPainterPath

from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.notes.pose import NORTH_FROM
from skyshade_qgis.core.siting.point_report import Culprit, PointReport, Shade
from skyshade_qgis.gui import charts, words
from skyshade_qgis.gui.report.client_notes import client_note
from skyshade_qgis.gui.report.document import (
    CENTRED,
    HEADING,
    INK,
    LABEL,
    SMALL,
    Document,
    Style,
    Text,
)
from skyshade_qgis.gui.report.skyline import RANK_INKS, draw_skyline
from skyshade_qgis.gui.report.table import Column, Marked, draw_table
from skyshade_qgis.gui.voice import TRANSLATED
from skyshade_qgis.translation import tr

PHOTO, CAPTION = 880, 85
CHART = Style(7)


def draw_point(document: Document, point: PointReport) -> None:
    row = point.row
    if row.get("access") is None:
        document.need(PHOTO + 420)
    else:
        document.new_page()
    title = tr("Point {number}").format(number=point.number)
    document.write(" · ".join(filter(None, [title, point.label])), HEADING, gap=0)
    document.write(" · ".join(filter(None, _facts(point))), SMALL, gap=25)
    document.tiles(_figures(row))
    if note := client_note(point):
        document.notice(note)

    band = document.take(PHOTO + CAPTION, gap=30)
    photo = QRectF(band.left(), band.top(), PHOTO, PHOTO)
    document.draw(partial(draw_photo, photo, point.picture))
    document.draw(Text(_caption(point), PHOTO, CENTRED).at(photo.left(), photo.bottom() + 10))
    if row.get("access") is not None:
        document.draw(partial(_draw_charts, band.adjusted(PHOTO + 70, 0, 0, -10), point))
    if point.shade and point.place:
        heading = tr("The skyline, and the obstacles that take the most light")
        if row["unseen"] >= 0.001:
            heading += f" ({tr('hatched: outside the photo')})"
        document.write(heading, LABEL, gap=12)
        frame = document.take(min(max(document.room - 400, 330), 560), gap=20)
        document.draw(partial(draw_skyline, frame, point.shade, point.place))
        _draw_culprits(document, point.shade.culprits)


def _facts(point: PointReport) -> list[str]:
    row, place = point.row, point.place
    source = NORTH_FROM.get(row["north_from"])
    return [
        f"{place.latitude:.5f}°, {place.longitude:.5f}°" if place else "",
        tr("taken {date}").format(date=f"{row['taken']:%Y-%m-%d}") if row["taken"] else "",
        TRANSLATED.say(source) if source else "",
        tr("corrected by hand") if row.get("edited") else "",
        point.credit,
    ]


def _figures(row: Row) -> list[tuple[str, str]]:
    view = words.percent(row["svf"]), tr("Sky view factor")
    if row.get("access") is None:
        return [view, (words.UNKNOWN, tr("Solar access"))]
    is_given = row["plane_from"] == "user"
    spread = words.percent_range(row.get("access_lo"), row.get("access_hi"))
    figures = [
        (words.percent(row["access"]), words.with_range(tr("Access"), spread)),
        (words.percent(row["tsrf"]), tr("TSRF")),
        view if row.get("kwh_kwp") is None else (words.whole(row["kwh_kwp"]), tr("kWh per kWp")),
        (words.plane(row), tr("Tilt / azimuth") if is_given else tr("Assumed tilt / azimuth")),
    ]
    best = tr("Best tilt / azimuth here")
    if row.get("best_for") not in (None, "year"):
        best = f"{best} ({row['best_for']})"
    return [*figures, (words.plane(row, "best_tilt", "best_azim"), best)]


def _caption(point: PointReport) -> str:
    shown = tr("The view straight up. Obstacles are tinted purple.")
    if not point.has_photo:
        shown = tr("The open sky, looking straight up.")
    if point.place and point.row["north_from"]:
        return f"{shown} {tr('The yellow lines are the paths of the sun.')}"
    return shown


def draw_photo(frame: QRectF, jpeg: bytes, painter: QPainter) -> None:
    disk = QPainterPath()
    disk.addEllipse(frame)
    painter.setClipPath(disk)
    picture = QImage.fromData(jpeg)
    side_px = min(picture.width(), round(frame.width()))
    painter.drawImage(
        frame, picture.scaledToWidth(side_px, Qt.TransformationMode.SmoothTransformation)
    )


def _draw_charts(frame: QRectF, point: PointReport, painter: QPainter) -> None:
    painter.setFont(CHART.font)
    bars = QRectF(frame.left(), frame.top(), frame.width(), 0.4 * frame.height())
    charts.draw_monthly_bars(painter, bars, [point.row[n] for n in SHADE_FIELDS[:12]], QColor(INK))
    if point.shade:
        _draw_hours(frame.adjusted(0, bars.height() + 30, 0, 0), point.shade, painter)


def _draw_hours(frame: QRectF, shade: Shade, painter: QPainter) -> None:
    zone = f"UTC{words.utc_offset(shade.utc_offset_h)}"
    clock = tr("Hour, standard time ({zone})").format(zone=zone)
    painter.setPen(QColor(INK))
    painter.drawText(frame.topLeft() + QPointF(0, 25), tr("When the light is lost"))
    grid = frame.adjusted(0, 48, 0, 0)
    charts.draw_heat_map(painter, grid, shade.by_month_and_hour, QColor(INK), clock)


def _draw_culprits(document: Document, culprits: Sequence[Culprit]) -> None:
    if not culprits:
        document.write(tr("No obstacle in the photo takes even 0.1 % of the light."))
        return
    columns = [
        Column(tr("No."), 5),
        Column(tr("Direction"), 20, False),
        Column(tr("Height (°)"), 10),
        Column(tr("Light lost"), 12),
        Column(tr("kWh per kWp lost a year"), 24),
        Column(tr("Shades most in"), 24, False),
    ]
    draw_table(document, columns, map(_culprit_cells, range(len(culprits)), culprits))
    document.y -= 30
    document.write(
        tr("Removing an obstacle gains less than this if something else stands behind it."),
        SMALL,
    )


def _culprit_cells(at: int, culprit: Culprit) -> list[str | Marked]:
    start_deg, end_deg = culprit.sector_deg
    width_deg = (end_deg - start_deg) % 360
    towards = words.compass_point(start_deg + width_deg / 2)
    return [
        Marked(str(at + 1), RANK_INKS[at].name()),
        f"{towards}, {start_deg:.0f}°–{end_deg:.0f}°" if width_deg else tr("all around"),
        f"{culprit.top_deg:.0f}°",
        Marked(words.percent(culprit.loss)),
        words.whole(culprit.kwh_kwp),
        words.months(culprit.months),
    ]
