"""A bar for each month, with its figure and its range."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from qgis.PyQt.QtCore import QLineF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPen

from skyshade_qgis.gui.report.document import (
    CENTRED,
    INK,
    LABEL,
    PALE,
    RULE,
    SMALL,
    Document,
    Style,
    Text,
)
from skyshade_qgis.gui.words import month_name

ENERGY, ACCESS = "#f2b632", "#4f86bd"
LINE = 42  # of lettering
FIGURE = Style(7.5, is_bold=True, align=Qt.AlignmentFlag.AlignHCenter)
UNKNOWN_MONTHS = (None,) * 12

Monthly = Sequence[float | None]


@dataclass(frozen=True)
class Bars:
    values: Monthly
    spell: Callable[[float | None], str]
    colour: str
    lows: Monthly = UNKNOWN_MONTHS
    highs: Monthly = UNKNOWN_MONTHS
    full: float | None = None  # what a bar of full height stands for, shown behind each

    def draw(self, frame: QRectF, painter: QPainter) -> None:
        plot, step = frame.adjusted(0, LINE, 0, -LINE), frame.width() / 12
        most = self.full or max(value or 0 for value in (*self.values, *self.highs)) or 1

        def y(value: float) -> float:
            return plot.bottom() - plot.height() * value / most

        months = zip(self.values, self.lows, self.highs, strict=True)
        for at, (value, low, high) in enumerate(months):
            left = plot.left() + at * step
            bar = QRectF(left + 0.16 * step, plot.top(), 0.68 * step, plot.height())
            if self.full:
                painter.fillRect(bar, QColor(PALE))
            bar.setTop(y(value or 0))
            painter.fillRect(bar, QColor(self.colour))
            if low is not None and high is not None:
                _draw_range(painter, bar.center().x(), y(low), y(high))
            top = y(self.full or high or value or 0)
            Text(self.spell(value), step, FIGURE).at(left, top - LINE)(painter)
            Text(month_name(at + 1), step, CENTRED).at(left, plot.bottom() + 6)(painter)
        painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 2), QColor(RULE))


def draw_bars(document: Document, title: str, key: str, bars: Bars, height: float) -> None:
    """`key` stands at the right of the title."""
    band = document.take(height + 1.3 * LINE, gap=25)
    right = Style(SMALL.size_pt, SMALL.colour, align=Qt.AlignmentFlag.AlignRight)
    document.draw(
        Text(title, band.width(), LABEL).at(band.left(), band.top()),
        Text(key, band.width(), right).at(band.left(), band.top() + 8),
        lambda painter: bars.draw(band.adjusted(0, 1.3 * LINE, 0, 0), painter),
    )


def _draw_range(painter: QPainter, x: float, bottom: float, top: float) -> None:
    painter.setPen(QPen(QColor(INK), 2.5))
    painter.drawLine(QLineF(x, bottom, x, top))
    for y in (bottom, top):
        painter.drawLine(QLineF(x - 12, y, x + 12, y))
