"""The photo with its mask, compass and sun paths, which zooms and hands the mouse to a tool."""

import math

import numpy as np
from qgis.PyQt.QtCore import QEvent, QPointF, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
    QWheelEvent,
)
from qgis.PyQt.QtWidgets import QSizePolicy, QWidget

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.solar.sun_dates import SunDates
from skyshade_qgis.core.sources.photo import overlay
from skyshade_qgis.core.sources.photo.editing.backdrop import sky_in_view
from skyshade_qgis.core.sources.photo.editing.inspection import Inspection
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from skyshade_qgis.core.sources.photo.upward_view import SKY_PX
from skyshade_qgis.gui.inspector.tools import Tool
from skyshade_qgis.gui.voice import TRANSLATED
from skyshade_qgis.gui.words import month_name, utc_offset
from skyshade_qgis.translation import tr

BEHIND, SUN = QColor(24, 24, 24), QColor(*overlay.SUN_COLOUR)
ZOOMS = (0.4, 24)
ZOOM_PER_NOTCH = 1.25
UNSEEN_INDEX = 255
UNDO, REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
NO_BUTTON, LEFT = Qt.MouseButton.NoButton, Qt.MouseButton.LeftButton


class SkyView(QWidget):
    undo_asked, redo_asked = pyqtSignal(), pyqtSignal()

    def __init__(self, tool: Tool) -> None:
        super().__init__()
        self.tool = tool
        self.inspection: Inspection | None = None
        self.sun_dates: SunDates | None = None
        self.placeholder, self.shows_mask = "", True
        self._photo, self._tint = QImage(), QImage()
        self._tinted: Dome | None = None
        self._zoom, self._centre, self._radius_px = 1.0, QPointF(), 1.0
        self._pointer: QPointF | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(15 * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(22, 22) * self.fontMetrics().height()

    def show_point(self, inspection: Inspection | None, placeholder: str = "") -> None:
        self.inspection, self.placeholder, self.sun_dates = inspection, placeholder, None
        if inspection:
            rgb = np.ascontiguousarray(inspection.backdrop.pixels)
            image = QImage(rgb.data, *rgb.shape[1::-1], rgb.strides[0], QImage.Format.Format_RGB888)
            self._photo = image.convertToFormat(QImage.Format.Format_RGB32)
        self.fit()

    def fit(self) -> None:
        if self.inspection:
            disk = self.inspection.mapping.disk
            self._zoom, self._radius_px = 1, disk.radius_px
            self._centre = QPointF(disk.x_px, disk.y_px)
        self.update()

    def to_screen(self) -> QTransform:
        """From the backdrop's pixels."""
        scale = self._zoom * min(self.width(), self.height()) / (2.04 * self._radius_px)
        centred = QTransform().translate(self.width() / 2, self.height() / 2).scale(scale, scale)
        return centred.translate(-self._centre.x(), -self._centre.y())

    def _in_photo(self, on_screen: QPointF) -> QPointF:
        return self.to_screen().inverted()[0].map(on_screen)

    def wheelEvent(self, event: QWheelEvent) -> None:
        held = self._in_photo(event.position())
        factor = ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120)
        self._zoom = float(np.clip(self._zoom * factor, *ZOOMS))
        self._centre += held - self._in_photo(event.position())
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = QPointF(event.pos())
        if self.inspection and event.button() == LEFT:
            self.tool.press(self._in_photo(self._pointer), self.to_screen().m11())
        elif self.inspection and event.button() == Qt.MouseButton.RightButton:
            self.tool.finish()
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self._pointer, QPointF(event.pos())
        if self.inspection and event.buttons() == LEFT and not self.tool.pans:
            self.tool.drag(self._in_photo(self._pointer))
        elif before is not None and event.buttons() != NO_BUTTON:
            self._centre += self._in_photo(before) - self._in_photo(self._pointer)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.inspection and event.button() == LEFT:
            self.tool.release()
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool.pans:
            self.fit()
        elif not self.tool.finish():
            self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        """While the photo has the focus, its shortcuts go before QGIS's own undo and redo."""
        if event.type() == QEvent.Type.ShortcutOverride and any(map(event.matches, (UNDO, REDO))):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(UNDO):
            self.undo_asked.emit()
        elif event.matches(REDO):
            self.redo_asked.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.tool.reset()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tool.finish()
        else:
            super().keyPressEvent(event)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def readout(self) -> str:
        """The direction under the pointer, and when the sun is there."""
        shown = self.inspection
        if not shown or self._pointer is None or shown.heading_deg is None:
            return ""
        at = self._in_photo(self._pointer)
        direction_deg, disk = shown.direction_deg((at.x(), at.y())), shown.mapping.disk
        if not direction_deg or math.hypot(at.x() - disk.x_px, at.y() - disk.y_px) > disk.radius_px:
            return ""
        azimuth_deg, elevation_deg = (direction_deg[0] + shown.heading_deg) % 360, direction_deg[1]
        text = tr("Azimuth {azimuth}°, elevation {elevation}°").format(
            azimuth=round(azimuth_deg), elevation=round(elevation_deg)
        )
        if self.sun_dates and (moments := self.sun_dates.at(azimuth_deg, elevation_deg)):
            dates = ", ".join(f"{m.day} {month_name(m.month)} {m:%H:%M}" for m in moments)
            text += f"\n{dates} (UTC{utc_offset(self.sun_dates.utc_offset_h)})"
        return text

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self.inspection:
                painter.fillRect(self.rect(), BEHIND)
                self._draw_point(painter, self.inspection)
                self.tool.draw(painter, self.to_screen(), self._pointer)
                self._draw_readout(painter)
            else:
                painter.fillRect(self.rect(), self.palette().base())
                centred = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(self.rect().adjusted(20, 0, -20, 0), centred, self.placeholder)

    def _draw_point(self, painter: QPainter, shown: Inspection) -> None:
        mapping, to_screen = shown.mapping, self.to_screen()
        painter.drawImage(
            to_screen.mapRect(QRectF(self._photo.rect()).translated(-0.5, -0.5)), self._photo
        )
        radius_px = mapping.disk.radius_px
        corner = QPointF(mapping.disk.x_px - radius_px, mapping.disk.y_px - radius_px)
        square = to_screen.mapRect(QRectF(corner, corner + 2 * QPointF(radius_px, radius_px)))
        if self.shows_mask:
            if self._tinted is not shown.dome:
                self._tint, self._tinted = _tint(shown), shown.dome
            painter.drawImage(square, self._tint)
        if shown.heading_deg is None:
            return

        def on_screen(pixel: np.ndarray) -> QPointF:
            return square.topLeft() + QPointF(*(pixel + 0.5) * square.width() / SKY_PX)

        if shown.place:
            paths = overlay.sun_points(mapping, shown.heading_deg, shown.place, SKY_PX)
            painter.setPen(QPen(SUN, 1))
            for run in (run for path in paths for run in overlay.visible_runs(path)):
                painter.drawPolyline(QPolygonF(map(on_screen, [*run[::3], run[-1]])))
            for month in overlay.LABELLED_MONTHS:
                if overlay.visible_runs(paths[month - 1]):
                    at = on_screen(overlay.label_point(paths[month - 1]))
                    self._letter(painter, month_name(month), at, 0.85)
        compass = overlay.compass_points(mapping, shown.heading_deg, SKY_PX, TRANSLATED)
        for letter, pixel in compass.items():
            self._letter(painter, letter, on_screen(pixel), 1.25)

    def _letter(self, painter: QPainter, text: str, centre: QPointF, size: float) -> None:
        font, shape = QFont(self.font()), QPainterPath()
        font.setBold(True)
        shape.addText(QPointF(), font, text)
        shape = QTransform.fromScale(size, size).map(shape)
        shape.translate(centre - shape.boundingRect().center())
        painter.strokePath(shape, QPen(BEHIND, 2.5, join=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(shape, QColor("white"))

    def _draw_readout(self, painter: QPainter) -> None:
        if text := self.readout():
            box = QRectF(QPointF(), QFontMetricsF(self.font()).size(0, text)).adjusted(0, 0, 10, 6)
            if self._pointer is not None and self._pointer.y() < self.height() / 2:
                box.moveBottom(self.height())
            painter.fillRect(box, QColor(0, 0, 0, 180))
            painter.setPen(QColor("white"))
            painter.drawText(box.adjusted(5, 3, 0, 0), text)


def _tint(shown: Inspection) -> QImage:
    """Over the square around the disk: clear for sky, coloured for obstacles, grey if unseen."""
    sky, unseen = sky_in_view(shown.dome, shown.mapping, SKY_PX)
    indices = sky // 2
    indices[unseen] = UNSEEN_INDEX
    indices[~in_disk(SKY_PX)] = 127
    colour, opacity = (overlay.OBSTACLE_TINT, 110) if shown.backdrop.path else ((90, 36, 76), 255)
    table = [QColor(*colour, opacity * (127 - index) // 127).rgba() for index in range(128)]
    image = QImage(indices.data, SKY_PX, SKY_PX, SKY_PX, QImage.Format.Format_Indexed8)
    image.setColorTable(table + [QColor(*overlay.UNSEEN_COLOUR).rgba()] * 128)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
