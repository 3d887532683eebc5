"""Moving and removing the survey's features, so that a slip can be taken back."""

from qgis.core import QgsFeature, QgsGeometry

from skyshade_qgis.gui.editing import saving
from skyshade_qgis.gui.guide.step import Desk
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.translation import tr


class History:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._earlier = desk, list[tuple[Part, QgsFeature]]()
        self.button = desk.button(tr("Undo"), "mActionUndo.svg", self._undo)
        desk.survey.loaded.connect(self._forget_if_renumbered)
        self.forget()

    def move(self, part: Part, feature_id: int, shape: QgsGeometry) -> None:
        self._change(part, feature_id, shape)

    def remove(self, part: Part, feature_id: int) -> None:
        self._change(part, feature_id, None)

    def forget(self) -> None:
        self._earlier.clear()
        self.button.setEnabled(False)

    def _forget_if_renumbered(self, loaded: Part) -> None:
        if loaded is Part.POINTS:
            self.forget()

    def _change(self, part: Part, feature_id: int, shape: QgsGeometry | None) -> None:
        with self._desk.attempt():
            layer = self._desk.survey.required(part)
            was = layer.getFeature(feature_id)
            with saving(layer, part.title):
                if shape is None:
                    layer.deleteFeature(feature_id)
                else:
                    layer.changeGeometry(feature_id, shape)
            self._earlier.append((part, was))
            self.button.setEnabled(True)

    def _undo(self) -> None:
        part, was = self._earlier.pop()
        self.button.setEnabled(bool(self._earlier))
        layer = self._desk.survey.required(part)
        with saving(layer, part.title):
            if layer.getFeature(was.id()).isValid():
                layer.changeGeometry(was.id(), was.geometry())
            else:
                layer.addFeature(was)  # with its old id, which is one of its fields
