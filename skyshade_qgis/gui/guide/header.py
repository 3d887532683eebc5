"""A step's line in the guide: its number or tick, its name, and how it stands."""

from qgis.PyQt.QtCore import QRectF, QSize, Qt
from qgis.PyQt.QtGui import QColor, QFont, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QAbstractButton

from skyshade_qgis.gui.guide.step import State, Status

NEXT_COLOUR, LATER_COLOUR = "#1d63b0", "#8a929c"
MARKS = {State.DONE: ("✓", "#2a8a55"), State.DOUBTFUL: ("!", "#d98a00")}


class Header(QAbstractButton):
    def __init__(self, number: int, title: str) -> None:
        super().__init__(text=title, checkable=True, autoExclusive=True)
        self._number, self.status, self.is_next = number, Status(State.TO_DO, ""), False
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_status(self, status: Status, is_next: bool) -> None:
        self.status, self.is_next = status, is_next
        self.setAccessibleDescription(status.text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(2.7 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, frame = self.fontMetrics().height(), QRectF(self.rect())
        to_do = str(self._number), NEXT_COLOUR if self.is_next else LATER_COLOUR
        mark, colour = MARKS.get(self.status.state, to_do)
        disc = QRectF(0.45 * line, 0.55 * line, 1.6 * line, 1.6 * line)
        words = frame.adjusted(2.6 * line, 0.3 * line, -0.3 * line, -0.3 * line)
        tint, bold = QColor(self.palette().highlight().color()), QFont(self.font())
        tint.setAlpha(45 if self.isChecked() or self.hasFocus() else 0)
        bold.setBold(True)
        status = self.fontMetrics().elidedText(
            self.status.text, Qt.TextElideMode.ElideRight, int(words.width())
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawText(words, Qt.AlignmentFlag.AlignBottom, status)
            painter.setFont(bold)
            painter.drawText(words, Qt.AlignmentFlag.AlignTop, self.text())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint)
            painter.drawRoundedRect(frame, 5, 5)
            painter.setBrush(QColor(colour))
            painter.drawEllipse(disc)
            painter.setPen(QColor("white"))
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, mark)
