"""The map's side of the Inspector: clicking a point or a landmark, and ringing the shown point."""

from collections.abc import Callable

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapToolIdentify, QgsVertexMarker
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor

from skyshade_qgis.bridge.features import WGS84
from skyshade_qgis.core.place import Place
from skyshade_qgis.gui.points import is_assessed


class Picker(QgsMapToolIdentify):
    picked = pyqtSignal(QgsVectorLayer, "qint64")

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.wants_place: Callable[[Place], None] | None = None  # gets the next click
        self._place: Place | None = None
        self._ring = QgsVertexMarker(canvas)
        self._ring.setIconType(QgsVertexMarker.IconType.ICON_CIRCLE)
        self._ring.setIconSize(round(1.6 * canvas.fontMetrics().height()))
        self._ring.setPenWidth(3)
        self._ring.setColor(QColor("#e6007e"))
        self._ring.hide()
        self.setCursor(Qt.CursorShape.CrossCursor)
        canvas.destinationCrsChanged.connect(self._move_ring)

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if answer := self.wants_place:
            if at := self._transformed(event.mapPoint(), to_map=False):
                self.wants_place = None
                answer(Place(at.y(), at.x()))
            return
        layers = list(filter(is_assessed, self.canvas().layers(True)))
        if not layers:  # to QGIS, no layers would mean all of them
            return
        mode, pixel = QgsMapToolIdentify.IdentifyMode.TopDownStopAtFirst, event.pixelPoint()
        if found := self.identify(pixel.x(), pixel.y(), layers, mode):
            layer = found[0].mLayer
            click = QgsGeometry.fromPointXY(self.toLayerCoordinates(layer, event.mapPoint()))
            nearest = min(found, key=lambda hit: hit.mFeature.geometry().distance(click))
            self.picked.emit(layer, nearest.mFeature.id())

    def ring(self, place: Place | None) -> None:
        """The map moves only if the place is out of sight."""
        self._place, canvas = place, self.canvas()
        if (at := self._move_ring()) and not canvas.extent().contains(at):
            canvas.setCenter(at)
            canvas.refresh()

    def remove(self) -> None:
        self.canvas().destinationCrsChanged.disconnect(self._move_ring)
        self.canvas().unsetMapTool(self)
        self.canvas().scene().removeItem(self._ring)
        self.deleteLater()

    def _move_ring(self) -> QgsPointXY | None:
        at = self._transformed(QgsPointXY(*self._place[::-1])) if self._place else None
        self._ring.setVisible(at is not None)
        if at is not None:
            self._ring.setCenter(at)
        return at

    def _transformed(self, point: QgsPointXY, to_map: bool = True) -> QgsPointXY | None:
        ends = [QgsCoordinateReferenceSystem(WGS84), self.canvas().mapSettings().destinationCrs()]
        transform = QgsCoordinateTransform(*ends[:: 1 if to_map else -1], QgsProject.instance())
        try:
            return transform.transform(point) if transform.isValid() else None
        except QgsCsException:
            return None
