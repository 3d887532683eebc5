"""What the mouse does on the photo. Positions are in the backdrop's pixels."""

from collections.abc import Callable
from typing import Protocol

from qgis.PyQt.QtCore import QLineF, QPointF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.editing.correction import Pixel
from skyshade_qgis.core.sources.photo.editing.inspection import Inspection
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.translation import tr

GRIP_PX = 12  # on the screen


class Desk(Protocol):
    """What a tool works on."""

    inspection: Inspection | None

    def attempt(self, change: Callable[[Inspection], object], keep: bool = True) -> None: ...

    def say(self, text: str) -> None: ...

    def ask_map(self, answer: Callable[[Place], None] | None) -> None: ...


class Tool:
    """Left to itself, it looks."""

    pans = True

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.reset()

    def hint(self) -> str:
        return tr("Scroll to zoom, drag to pan, double-click to see the whole sky.")

    def press(self, at: QPointF, zoom: float) -> None:
        """`zoom` is the screen's pixels for one of the backdrop's."""

    def drag(self, at: QPointF) -> None: ...

    def release(self) -> None: ...

    def finish(self) -> bool:
        """Completes a shape of several clicks, if there is one."""
        return False

    def reset(self) -> None: ...

    def draw(self, painter: QPainter, to_screen: QTransform, pointer: QPointF | None) -> None: ...


class Brush(Tool):
    pans = False
    is_sky = False
    size_px = 24  # on the screen, so that zooming in paints finer

    def hint(self) -> str:
        return tr("Paint over the mistake. Zoom in for finer work; the right button pans.")

    def reset(self) -> None:
        self._stroke: list[Pixel] = []

    def press(self, at: QPointF, zoom: float) -> None:
        self._stroke, self._width_px = [_pixel(at)], self.size_px / zoom
        self.drag(at)

    def drag(self, at: QPointF) -> None:
        if self._stroke:
            self._stroke.append(_pixel(at))
            self._desk.attempt(self._paint, keep=False)

    def release(self) -> None:
        if self._stroke:
            self._desk.attempt(self._paint)
        self.reset()

    def _paint(self, point: Inspection) -> None:
        if self._stroke:
            point.try_paint(self._stroke, self.is_sky, self._width_px)

    def draw(self, painter: QPainter, to_screen: QTransform, pointer: QPointF | None) -> None:
        if pointer is not None:
            _outline(painter, _circle(pointer, self.size_px / 2))


class Polygon(Tool):
    pans = False
    is_sky = False

    def hint(self) -> str:
        return tr("Click the corners, then right-click to fill. Esc starts again.")

    def reset(self) -> None:
        self._corners: list[QPointF] = []

    def press(self, at: QPointF, zoom: float) -> None:
        self._corners.append(at)

    def finish(self) -> bool:
        if len(self._corners) < 3:
            return False
        outline = list(map(_pixel, self._corners))
        self._desk.attempt(lambda point: point.try_paint(outline, self.is_sky, None))
        self.reset()
        return True

    def draw(self, painter: QPainter, to_screen: QTransform, pointer: QPointF | None) -> None:
        corners, shape = [to_screen.map(corner) for corner in self._corners], QPainterPath()
        shape.addPolygon(QPolygonF(corners if pointer is None else [*corners, pointer]))
        shape.closeSubpath()
        _outline(painter, shape)


class DragNorth(Tool):
    pans = False

    def hint(self) -> str:
        return tr("Drag around the middle until the compass fits the photo.")

    def reset(self) -> None:
        self._held_deg: float | None = None  # the azimuth that follows the pointer
        self._at: Pixel | None = None

    def press(self, at: QPointF, zoom: float) -> None:
        point = self._desk.inspection
        if point and (direction_deg := point.direction_deg(_pixel(at))):
            # With no compass yet, it is north that the pointer holds.
            self._held_deg = (
                0 if point.heading_deg is None else direction_deg[0] + point.heading_deg
            )
            if point.heading_deg is None:
                self.drag(at)

    def drag(self, at: QPointF) -> None:
        self._at = _pixel(at)
        self._desk.attempt(self._turn, keep=False)

    def release(self) -> None:
        self._desk.attempt(self._turn)
        self.reset()

    def _turn(self, point: Inspection) -> None:
        if self._at and self._held_deg is not None:
            point.try_bearing(self._at, self._held_deg)


class SunNorth(Tool):
    pans = False

    def hint(self) -> str:
        return tr("Click the middle of the sun in the photo.")

    def press(self, at: QPointF, zoom: float) -> None:
        self._desk.attempt(lambda point: point.try_sun(_pixel(at)))


class LandmarkNorth(Tool):
    pans = False

    def hint(self) -> str:
        return tr("Click a distant landmark in the photo, such as a mast or a roof's corner.")

    def reset(self) -> None:
        self._at: QPointF | None = None

    def press(self, at: QPointF, zoom: float) -> None:
        self._at = at
        self._desk.say(tr("Now click the same landmark on the map."))
        self._desk.ask_map(lambda place: self._desk.attempt(lambda p: self._turn(p, at, place)))

    def _turn(self, point: Inspection, at: QPointF, landmark: Place) -> None:
        error_deg = point.try_landmark(_pixel(at), landmark)
        text = tr("North is set. It may be {angle}° out. A more distant landmark gives less error.")
        self._desk.say(text.format(angle=round(error_deg)))

    def draw(self, painter: QPainter, to_screen: QTransform, pointer: QPointF | None) -> None:
        if self._at is not None:
            _outline(painter, _circle(to_screen.map(self._at), GRIP_PX / 2))


class AdjustDisk(Tool):
    pans = False

    def hint(self) -> str:
        return tr("Drag the circle's edge to resize it, or its inside to move it onto the rim.")

    def reset(self) -> None:
        self._start: Disk | None = None
        self._disk: Disk | None = None

    def press(self, at: QPointF, zoom: float) -> None:
        if point := self._desk.inspection:
            self._start, self._from = point.mapping.disk, at
            self._reach_px = QLineF(_centre(self._start), at).length()
            self._resizes = self._reach_px > self._start.radius_px - GRIP_PX / zoom

    def drag(self, at: QPointF) -> None:
        if not (start := self._start):
            return
        if self._resizes:
            radius_px = start.radius_px + QLineF(_centre(start), at).length() - self._reach_px
            self._disk = Disk(start.x_px, start.y_px, max(radius_px, start.radius_px / 2))
        else:
            self._disk = Disk(*_pixel(_centre(start) + at - self._from), start.radius_px)

    def release(self) -> None:
        if disk := self._disk:
            self._desk.attempt(lambda point: point.try_disk(disk))
        self.reset()

    def draw(self, painter: QPainter, to_screen: QTransform, pointer: QPointF | None) -> None:
        if point := self._desk.inspection:
            disk = self._disk or point.mapping.disk
            _outline(painter, to_screen.map(_circle(_centre(disk), disk.radius_px)))


def _pixel(at: QPointF) -> Pixel:
    return at.x(), at.y()


def _centre(disk: Disk) -> QPointF:
    return QPointF(disk.x_px, disk.y_px)


def _circle(centre: QPointF, radius_px: float) -> QPainterPath:
    shape = QPainterPath()
    shape.addEllipse(centre, radius_px, radius_px)
    return shape


def _outline(painter: QPainter, shape: QPainterPath) -> None:
    """White on black, which shows on any photo."""
    painter.strokePath(shape, QPen(QColor("black"), 3, join=Qt.PenJoinStyle.RoundJoin))
    painter.strokePath(shape, QPen(QColor("white"), 1.4))
