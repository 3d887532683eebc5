"""Reading and writing the points of an assessed layer in the project."""

from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from qgis.core import QgsFeature, QgsMapLayer, QgsProject, QgsVectorLayer

from skyshade_qgis.bridge.features import Locator, RowReader, file_and_layer, to_qgis
from skyshade_qgis.core.fields import CHANGE_FIELDS, FIELDS, Row, kept_names
from skyshade_qgis.core.place import Place
from skyshade_qgis.gui.editing import editing, refusal
from skyshade_qgis.translation import tr

PHOTO_FOLDER = "skyshade/photo_folder"  # a layer's property: where the user says its photos are


class Point(NamedTuple):
    row: Row
    place: Place | None

    def is_same_as(self, other: "Point") -> bool:
        """Whatever was edited. An id is no proof: a new run into the same file numbers afresh."""
        return any(
            self.row.get(name) and self.row[name] == other.row.get(name)
            for name in ("photo", "dome")
        )


def is_assessed(layer: QgsMapLayer | None) -> bool:
    return (
        isinstance(layer, QgsVectorLayer)
        and layer.isSpatial()
        and all(layer.fields().lookupField(name) >= 0 for name in ("svf", "north_from", "status"))
    )


def likely_assessed(active: QgsMapLayer | None) -> QgsVectorLayer | None:
    """The active layer if it holds assessed points, else the topmost one that does."""
    layers = active, *QgsProject.instance().layerTreeRoot().layerOrder()
    return next(filter(is_assessed, layers), None)


def photo_folders(layer: QgsVectorLayer, project: QgsProject | None = None) -> list[Path]:
    """Where photos are sought that are not at their written path."""
    file, _ = file_and_layer(layer.providerType(), layer.source())
    beside = file.name and file.parent
    home = (project or QgsProject.instance()).homePath()
    folders = layer.customProperty(PHOTO_FOLDER), home, beside
    return [Path(folder).absolute() for folder in folders if folder]


def photo_name(point: QgsFeature) -> str:
    return PureWindowsPath(str(point["photo"] or "")).name


def read_point(layer: QgsVectorLayer, feature: QgsFeature) -> Point:
    row = RowReader(feature.fields(), [field.name for field in FIELDS]).row(feature.attributes())
    place = Locator(layer, layer).place(feature) if layer.crs().isValid() else None
    return Point(row, place)


def write_points(layer: QgsVectorLayer, rows_by_id: Mapping[int, Row]) -> None:
    """Only the cells that differ are written."""
    with editing(layer, tr("Change the points' figures")):
        for feature_id, row in rows_by_id.items():
            changes = _changes(layer, feature_id, row)
            if changes and not layer.changeAttributeValues(feature_id, changes):
                raise refusal(layer)


def _changes(layer: QgsVectorLayer, feature_id: int, row: Row) -> dict[int, object]:
    changes = {
        layer.fields().lookupField(name): to_qgis(row.get(name))
        for name, old in read_point(layer, layer.getFeature(feature_id)).row.items()
        if row.get(name) != old
    }
    outdated = map(layer.fields().lookupField, _outdated(layer.fields().names()))
    return changes | dict.fromkeys(outdated) if changes else {}


def _outdated(names: list[str]) -> set[str]:
    """Other algorithms' figures, which were those of the dome before its correction."""
    outdated = set(names) - set(kept_names(names, FIELDS))
    if "what_if" in names:
        outdated |= {field.name for field in CHANGE_FIELDS if field.type is float} & set(names)
    return {name for name in outdated if name.lower() not in {field.name for field in FIELDS}}
