"""The guide's tools on the map: outlining, dragging, and clicking a feature or a spot."""

from collections.abc import Callable, Iterable

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
    QgsVector,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QKeyEvent

from skyshade_qgis.bridge.features import WGS84
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.outlines import rectangle

REACH_PX = 10  # of a click, to a corner or a point
SLIP_PX = 3  # a hand moves this much in a plain click
INK, EAVE = QColor("#e6007e"), QColor("#ffd400")

LayerGetter = Callable[[], QgsVectorLayer | None]


class _Tool(QgsMapTool):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._bands: list[QgsRubberBand] = []
        self.setCursor(Qt.CursorShape.CrossCursor)

    def deactivate(self) -> None:
        self.reset()
        super().deactivate()

    def reset(self) -> None:
        while self._bands:
            self.canvas().scene().removeItem(self._bands.pop())

    def sketch(self, *shapes: tuple[QgsGeometry, QColor]) -> None:
        """In place of the last sketch."""
        _Tool.reset(self)
        for geometry, colour in shapes:
            band = QgsRubberBand(self.canvas(), geometry.type())
            band.setStrokeColor(colour)
            band.setFillColor(QColor(colour.red(), colour.green(), colour.blue(), 50))
            band.setWidth(3)
            band.setIconSize(16)
            band.setToGeometry(geometry, None)
            self._bands.append(band)

    def to_wgs84(self) -> QgsCoordinateTransform:
        shown = self.canvas().mapSettings().destinationCrs()
        return QgsCoordinateTransform(
            shown, QgsCoordinateReferenceSystem(WGS84), QgsProject.instance()
        )

    def near(self, layer: QgsVectorLayer | None, spot: QgsPointXY) -> Iterable[QgsFeature]:
        """With their geometries in the map's coordinates."""
        request = QgsFeatureRequest().setNoAttributes()
        request.setDestinationCrs(
            self.canvas().mapSettings().destinationCrs(), QgsProject.instance().transformContext()
        )
        side = 2 * self.in_map_units(REACH_PX)
        request.setFilterRect(QgsRectangle.fromCenterAndSize(spot, side, side))
        return () if layer is None else layer.getFeatures(request)

    def nearest(self, layer: QgsVectorLayer | None, spot: QgsPointXY) -> QgsFeature | None:
        """Within a click's reach."""
        away = QgsGeometry.fromPointXY(spot).distance
        found = min(self.near(layer, spot), key=lambda each: away(each.geometry()), default=None)
        is_near = found is not None and away(found.geometry()) <= self.in_map_units(REACH_PX)
        return found if is_near else None

    def in_map_units(self, pixels: float) -> float:
        return pixels * self.canvas().mapUnitsPerPixel()


class OutlineTool(_Tool):
    """A rectangle takes three clicks. Any other outline ends with a right click or Enter.

    Clicks snap to the corners of `snap_layer`, so that faces share their ridge.
    """

    drawn = pyqtSignal(object)  # the corners, as pairs of longitude and latitude

    def __init__(self, canvas: QgsMapCanvas, snap_layer: LayerGetter, is_rectangle: bool) -> None:
        super().__init__(canvas)
        self._snap_layer, self._is_rectangle = snap_layer, is_rectangle
        self._clicks: list[QgsPointXY] = []

    def reset(self) -> None:
        self._clicks = []
        super().reset()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        self._preview(self._with(event.mapPoint()))

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._finish()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._clicks = self._with(event.mapPoint())
            self._preview(self._clicks)
            if self._is_rectangle and len(self._clicks) == 3:
                self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reset()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._clicks = self._clicks[:-1]
            self._preview(self._clicks)
            event.ignore()  # else QGIS would delete the selected features

    def _with(self, spot: QgsPointXY) -> list[QgsPointXY]:
        """The clicks with one more, unless it repeats one of them."""
        features = self.near(self._snap_layer(), spot)
        corners = (QgsPointXY(corner) for each in features for corner in each.geometry().vertices())
        nearest = min(corners, key=spot.distance, default=spot)
        spot = nearest if spot.distance(nearest) <= self.in_map_units(REACH_PX) else spot
        is_new = all(spot.distance(click) > self.in_map_units(SLIP_PX) for click in self._clicks)
        return [*self._clicks, spot] if is_new else self._clicks

    def _corners(self, clicks: list[QgsPointXY]) -> np.ndarray:
        corners = np.array([tuple(point) for point in map(self.to_wgs84().transform, clicks)])
        return rectangle(corners) if self._is_rectangle and len(clicks) == 3 else corners

    def _preview(self, clicks: list[QgsPointXY]) -> None:
        shapes = [(QgsGeometry.fromMultiPointXY(clicks), INK)] if clicks else []
        if len(clicks) > 2:
            outline = polygon(self._corners(clicks))
            outline.transform(self.to_wgs84(), Qgis.TransformDirection.Reverse)
            shapes.append((outline, INK))
        if len(clicks) > 1:
            shapes.append((QgsGeometry.fromPolylineXY(clicks[:2]), EAVE))
        self.sketch(*shapes)

    def _finish(self) -> None:
        clicks = self._clicks
        self.reset()
        if len(clicks) > 2:
            self.drawn.emit(self._corners(clicks))


class DragTool(_Tool):
    """A polygon snaps to its neighbours' corners, since no hand can line panels up."""

    dropped = pyqtSignal("qint64", QgsGeometry)  # in the layer's coordinates

    def __init__(self, canvas: QgsMapCanvas, layer: LayerGetter) -> None:
        super().__init__(canvas)
        self._layer = layer
        self._seized_at: QgsPointXY | None = None  # not an id, which may change during a drag
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def reset(self) -> None:
        self._seized_at = None
        super().reset()

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._seized_at = event.mapPoint()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if moved := self._moved_to(event.mapPoint()):
            self.sketch((moved[1], INK))

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        moved = self._moved_to(event.mapPoint())
        self.reset()
        if moved:
            feature_id, shape = moved
            to_map = self.canvas().mapSettings().layerTransform(self._layer())
            shape.transform(to_map, Qgis.TransformDirection.Reverse)
            self.dropped.emit(feature_id, shape)

    def _moved_to(self, spot: QgsPointXY) -> tuple[int, QgsGeometry] | None:
        start = self._seized_at
        if start is None or start.distance(spot) <= self.in_map_units(SLIP_PX):
            return None
        if (held := self.nearest(self._layer(), start)) is None:
            return None
        shape = held.geometry()
        if shape.type() == Qgis.GeometryType.Point:
            return held.id(), QgsGeometry.fromPointXY(spot)
        shape.translate(spot.x() - start.x(), spot.y() - start.y())
        pulls = (
            QgsPointXY(theirs) - corner
            for corner in map(QgsPointXY, shape.vertices())
            for other in self.near(self._layer(), corner)
            for theirs in other.geometry().vertices()
        )
        pull = min(pulls, key=QgsVector.length, default=QgsVector())
        if pull.length() <= self.in_map_units(REACH_PX):
            shape.translate(pull.x(), pull.y())
        return held.id(), shape


class PlaceTool(_Tool):
    """Gives a position to a point that has none, and so cannot be dragged."""

    dropped = pyqtSignal("qint64", QgsGeometry)  # in the layer's coordinates

    def __init__(self, canvas: QgsMapCanvas, layer: LayerGetter) -> None:
        super().__init__(canvas)
        self._layer, self.feature_id = layer, -1

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            spot = self.toLayerCoordinates(self._layer(), event.mapPoint())
            self.canvas().unsetMapTool(self)
            self.dropped.emit(self.feature_id, QgsGeometry.fromPointXY(spot))


class PickTool(_Tool):
    picked = pyqtSignal("qint64")

    def __init__(self, canvas: QgsMapCanvas, layer: LayerGetter) -> None:
        super().__init__(canvas)
        self._layer = layer

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        feature = self.nearest(self._layer(), event.mapPoint())
        if feature is not None and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(feature.id())


class SpotTool(_Tool):
    clicked = pyqtSignal(object)  # a Place

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        self.sketch((QgsGeometry.fromPointXY(event.mapPoint()), INK))
        spot = self.to_wgs84().transform(event.mapPoint())
        self.clicked.emit(Place(spot.y(), spot.x()))


def polygon(corners: np.ndarray) -> QgsGeometry:
    return QgsGeometry.fromPolygonXY([[QgsPointXY(*corner) for corner in corners]])
