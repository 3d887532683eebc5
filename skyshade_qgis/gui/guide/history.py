"""Changing the survey's features, so that a slip can be taken back."""

from collections.abc import Callable
from functools import partial

from qgis.core import QgsFeature, QgsFeatureRequest, QgsGeometry, QgsVectorLayer

from skyshade_qgis.gui.editing import saving
from skyshade_qgis.gui.guide.step import Desk
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.translation import tr

Edit = Callable[[QgsVectorLayer], object]


class History:
    """Undo takes back one edit, and leaves alone what was changed by other means since."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._undoings = desk, list[Callable[[], None]]()
        self.button = desk.button(tr("Undo"), "mActionUndo.svg", self._undo)
        desk.survey.loaded.connect(self._forget_if_renumbered)
        self.forget()

    @property
    def can_undo(self) -> bool:
        return bool(self._undoings)

    def add(self, part: Part, feature: QgsFeature) -> None:
        layer = self._desk.survey.required(part)
        earlier_ids = set(layer.allFeatureIds())
        self._change(
            part,
            lambda layer: layer.addFeature(feature),
            undo=lambda layer: layer.deleteFeatures(new_ids),
        )
        new_ids = list(set(layer.allFeatureIds()) - earlier_ids)

    def retype(self, part: Part, feature_id: int, name: str, value: object) -> None:
        was = self._desk.survey.required(part).getFeature(feature_id)
        at = was.fields().lookupField(name)
        self._change(
            part,
            lambda layer: layer.changeAttributeValue(feature_id, at, value),
            undo=lambda layer: layer.changeAttributeValue(feature_id, at, was[at]),
        )

    def move(self, part: Part, feature_id: int, shape: QgsGeometry) -> None:
        with self._desk.attempt():
            was = self._desk.survey.required(part).getFeature(feature_id)
            self._change(
                part,
                lambda layer: layer.changeGeometry(feature_id, shape),
                undo=lambda layer: layer.changeGeometry(feature_id, was.geometry()),
            )

    def remove(self, part: Part, feature_id: int) -> None:
        with self._desk.attempt():
            was = self._desk.survey.required(part).getFeature(feature_id)
            self._change(
                part,
                lambda layer: layer.deleteFeature(feature_id),
                undo=lambda layer: layer.addFeature(was),  # with its old id, one of its fields
            )

    def forget(self) -> None:
        self._undoings.clear()
        self.button.setEnabled(False)

    def _forget_if_renumbered(self, loaded: Part) -> None:
        if loaded is Part.POINTS:
            self.forget()

    def _change(self, part: Part, edit: Edit, undo: Edit) -> None:
        survey, undoing = self._desk.survey, partial(self._save, part, undo)
        if part is Part.PANELS:  # they get new ids each time that they are worked out
            all_panels = survey.required(part).materialize(QgsFeatureRequest())
            undoing = partial(survey.store, part, all_panels)
        self._save(part, edit)
        self._undoings.append(undoing)
        self.button.setEnabled(True)

    def _save(self, part: Part, edit: Edit) -> None:
        layer = self._desk.survey.required(part)
        with saving(layer, part.title):
            edit(layer)

    def _undo(self) -> None:
        undoing = self._undoings.pop()
        self.button.setEnabled(self.can_undo)
        undoing()
