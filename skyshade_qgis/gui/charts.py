"""Charts of the light lost to shade, for the screen and for paper.

Each fills a rectangle, and is lettered in the painter's font and the given ink. Shade is dark and
sun is yellow, on a ramp that also reads in grey and for the colour-blind.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from qgis.core import QgsGradientColorRamp, QgsGradientStop
from qgis.PyQt.QtCore import QLineF, QLocale, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFontMetricsF, QPainter, QPen

from skyshade_qgis.gui.words import UNKNOWN, month_name
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    import numpy as np

SUN, SHADE, BAR_COLOUR = "#fde725", "#440154", "#3b528b"
_BETWEEN = ("#5ec962", "#21918c", BAR_COLOUR)
_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def draw_monthly_bars(
    painter: QPainter, rect: QRectF, shares: Sequence[float | None], ink: QColor
) -> None:
    """`shares` are the twelve shares of light lost, as in shade_01 to shade_12; None is unknown."""
    with _inked(painter, ink) as pen:
        line = pen.line
        plot = QRectF(rect).adjusted(pen.width("100 %") + line / 2, 1.8 * line, 0, -1.3 * line)
        pen.write(
            QRectF(rect.left(), rect.top(), rect.width(), line), tr("Light lost to shade"), _LEFT
        )
        for percent in range(0, 101, 25 if plot.height() > 6 * line else 50):
            y = plot.bottom() - plot.height() * percent / 100
            pen.rule(QLineF(plot.left(), y, plot.right(), y), 1 if percent == 0 else 0.18)
            axis = QRectF(rect.left(), y - line / 2, plot.left() - rect.left() - line / 3, line)
            pen.write(axis, f"{percent} %", _RIGHT)
        step = plot.width() / 12
        for at, (name, share) in enumerate(zip(_month_labels(pen, step), shares, strict=True)):
            column = QRectF(plot.left() + at * step, plot.top(), step, plot.height())
            pen.write(QRectF(column.left(), plot.bottom() + 0.2 * line, step, line), name)
            _draw_bar(pen, column, share)


def draw_heat_map(
    painter: QPainter, rect: QRectF, shares: "np.ndarray", ink: QColor, hours_label: str
) -> None:
    """`shares` is 12 months by 24 hours of light lost, NaN where there is no light to lose.

    `hours_label` names the clock, such as "Hour (UTC+1)".
    """
    rows = [[float(share) for share in month] for month in shares]
    lit = [hour for hour in range(24) if any(not math.isnan(row[hour]) for row in rows)]
    hours = range(min(lit), max(lit) + 1) if lit else range(24)
    with _inked(painter, ink) as pen:
        line, names = pen.line, [month_name(month) for month in range(1, 13)]
        plot = QRectF(rect).adjusted(
            max(map(pen.width, names)) + line / 2, 0, -line / 2, -2.7 * line
        )
        width, height = plot.width() / len(hours), plot.height() / 12
        ramp, gap = _ramp(), min(line / 14, height / 8)
        for at, (name, row) in enumerate(zip(names, rows, strict=True)):
            top = plot.top() + at * height
            if at % math.ceil(0.85 * line / max(height, 1)) == 0:
                pen.write(QRectF(rect.left(), top, plot.left() - rect.left(), height), name, _LEFT)
            for column, hour in enumerate(hours):
                cell = QRectF(plot.left() + column * width, top, width - gap, height - gap)
                is_dark = math.isnan(row[hour])
                painter.fillRect(cell, pen.faded(0.06) if is_dark else ramp.color(row[hour]))
        every = math.ceil(1.5 * pen.width("24") / max(width, 1))
        for column in range(0, len(hours) + 1, every):
            at_edge = QRectF(
                plot.left() + column * width - line, plot.bottom(), 2 * line, 1.2 * line
            )
            pen.write(at_edge, str(hours.start + column))
        foot = QRectF(rect.left(), rect.bottom() - line, plot.right() - rect.left(), line)
        _draw_key(pen, foot, hours_label)


class _Pen:
    def __init__(self, painter: QPainter, ink: QColor) -> None:
        self.painter, self.ink = painter, QColor(ink)
        self._metrics = QFontMetricsF(painter.font(), painter.device())
        self.line = self._metrics.height()

    def width(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def faded(self, opacity: float) -> QColor:
        colour = QColor(self.ink)
        colour.setAlphaF(opacity)
        return colour

    def write(
        self, box: QRectF, text: str, align: Qt.AlignmentFlag = _CENTRE, colour: str = ""
    ) -> None:
        x = box.center().x() - self.width(text) / 2
        if align != _CENTRE:
            x = box.left() if align == _LEFT else box.right() - self.width(text)
        self.painter.setPen(QColor(colour) if colour else self.ink)
        self.painter.drawText(QPointF(x, box.center().y() + self._metrics.capHeight() / 2), text)

    def rule(self, line: QLineF, opacity: float) -> None:
        self.painter.setPen(QPen(self.faded(opacity), self.line / 20))
        self.painter.drawLine(line)


@contextmanager
def _inked(painter: QPainter, ink: QColor) -> Iterator[_Pen]:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    try:
        yield _Pen(painter, ink)
    finally:
        painter.restore()


def _ramp() -> QgsGradientColorRamp:
    stops = [QgsGradientStop(at / 4, QColor(name)) for at, name in enumerate(_BETWEEN, start=1)]
    return QgsGradientColorRamp(QColor(SUN), QColor(SHADE), False, stops)


def _month_labels(pen: _Pen, room: float) -> list[str]:
    names = [month_name(month) for month in range(1, 13)]
    if max(map(pen.width, names)) < 0.95 * room:
        return names
    return [month_name(month, QLocale.FormatType.NarrowFormat) for month in range(1, 13)]


def _draw_bar(pen: _Pen, column: QRectF, share: float | None) -> None:
    label = QRectF(column.left(), column.bottom() - pen.line, column.width(), pen.line)
    if share is None or math.isnan(share):
        pen.write(label, UNKNOWN)
        return
    margin = 0.12 * column.width()
    bar = column.adjusted(margin, column.height() * (1 - share), -margin, 0)
    pen.painter.fillRect(bar, QColor(BAR_COLOUR))
    text = f"{share * 100:.0f}"
    is_inside = bar.top() - pen.line < column.top() and pen.width(text) < bar.width()
    label.moveTop(bar.top() if is_inside else bar.top() - pen.line)
    pen.write(label, text, colour="white" if is_inside else "")


def _draw_key(pen: _Pen, foot: QRectF, hours_label: str) -> None:
    sun, shade, ramp = tr("Sun"), tr("Shade"), _ramp()
    pen.write(foot, hours_label, _LEFT)
    pen.write(foot, shade, _RIGHT)
    right = foot.right() - pen.width(shade) - pen.line / 3
    room = right - foot.left() - pen.width(hours_label) - pen.width(sun) - 1.5 * pen.line
    step = min(max(room / 5, pen.line / 3), 1.1 * pen.line)
    for at in range(5):
        swatch = QRectF(right - (5 - at) * step, foot.top() + 0.2 * pen.line, step, 0.6 * pen.line)
        pen.painter.fillRect(swatch, ramp.color(at / 4))
    pen.write(foot.adjusted(0, 0, right - 5 * step - pen.line / 3 - foot.right(), 0), sun, _RIGHT)
