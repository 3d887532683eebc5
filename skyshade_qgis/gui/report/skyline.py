"""The sky unrolled by azimuth and elevation, with the sun's paths and the ranked obstacles."""

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.point_report import RANK_COLOURS, Shade
from skyshade_qgis.core.sources.photo.overlay import monthly_paths
from skyshade_qgis.gui.report.document import INK, Style
from skyshade_qgis.gui.words import compass_point, month_name

RANK_INKS = [QColor(*colour) for colour in RANK_COLOURS]
SUN_INK = QColor("#e0a400")
PATH_MONTHS = (12, 1, 2, 3, 4, 5, 6)  # the others retrace these
NAMED_MONTHS = (12, 3, 6)


class _Chart:
    """The equator's side is in the middle."""

    def __init__(self, frame: QRectF, place: Place, painter: QPainter) -> None:
        self.plot, self.painter = frame.adjusted(60, 12, -12, -42), painter
        self.left_deg = 0 if place.latitude >= 0 else 180

    def at(self, azimuth_deg: float, elevation_deg: float) -> QPointF:
        across = (azimuth_deg - self.left_deg) % 360 / 360
        up = QPointF(across * self.plot.width(), -elevation_deg / 90 * self.plot.height())
        return self.plot.bottomLeft() + up

    def write(self, middle: QPointF, text: str, ink: QColor) -> None:
        self.painter.setPen(ink)
        box = QRectF(-100, -30, 200, 60).translated(middle)
        self.painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def draw_skyline(frame: QRectF, shade: Shade, place: Place, painter: QPainter) -> None:
    chart, image = _Chart(frame, place, painter), QImage.fromData(shade.skyline)
    painter.setFont(Style(7).font)
    half = image.width() / 2
    for side in (0, 1):
        corner = chart.at(180 * side, 90)
        target = QRectF(corner.x(), corner.y(), chart.plot.width() / 2, chart.plot.height())
        painter.drawImage(target, image, QRectF(side * half, 0, half, image.height()))
    _draw_axes(chart)
    _draw_sun_paths(chart, place)

    painter.setFont(Style(7.5, is_bold=True).font)
    for rank, (culprit, ink) in enumerate(zip(shade.culprits, RANK_INKS, strict=False), start=1):
        azimuth_deg, elevation_deg = culprit.middle_deg
        middle = chart.at(azimuth_deg, min(max(elevation_deg, 6), 84))
        painter.setPen(QPen(ink, 3))
        painter.setBrush(QColor("white"))
        painter.drawEllipse(middle, 21, 21)
        chart.write(middle, str(rank), ink)


def _draw_axes(chart: _Chart) -> None:
    plot, faint = chart.plot, QPen(QColor(31, 38, 48, 45), 1.5)
    for elevation_deg in range(0, 91, 30):
        left = chart.at(chart.left_deg, elevation_deg)
        chart.painter.setPen(faint)
        chart.painter.drawLine(QLineF(left.x(), left.y(), plot.right(), left.y()))
        chart.write(left - QPointF(34, 0), f"{elevation_deg}°", QColor(INK))
    for eighth in range(9):
        x = plot.left() + plot.width() * eighth / 8
        chart.painter.setPen(faint)
        chart.painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
        name = compass_point(chart.left_deg + 45 * eighth)
        chart.write(QPointF(x, plot.bottom() + 25), name, QColor(INK))


def _draw_sun_paths(chart: _Chart, place: Place) -> None:
    for month in PATH_MONTHS:
        azimuths_deg, elevations_deg = monthly_paths(place.rounded(1))[month - 1]
        if not (up := np.flatnonzero(elevations_deg >= 0)).size:
            continue
        leaves_chart = np.abs(np.diff((azimuths_deg[up] - chart.left_deg) % 360)) > 180
        chart.painter.setPen(QPen(SUN_INK, 3.5 if month in NAMED_MONTHS else 1.5))
        for run in np.split(up, np.flatnonzero(leaves_chart) + 1):
            points = map(chart.at, azimuths_deg[run], elevations_deg[run])
            chart.painter.drawPolyline(QPolygonF(points))
        if month in NAMED_MONTHS:
            noon = elevations_deg.argmax()
            middle = chart.at(azimuths_deg[noon], min(max(elevations_deg[noon], 4), 86))
            chart.painter.fillRect(QRectF(-32, -15, 64, 30).translated(middle), QColor("#fff6d6"))
            chart.write(middle, month_name(month), QColor(INK))
