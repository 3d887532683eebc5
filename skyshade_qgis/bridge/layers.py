"""QGIS's layers, as the jobs read them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsCsException,
    QgsExpression,
    QgsFeature,
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsFieldConstraints,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProject,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType

from skyshade_qgis.bridge import host
from skyshade_qgis.bridge.features import Locator, file_and_layer, from_qgis
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Feature, Layer
from skyshade_qgis.core.place import Place

if TYPE_CHECKING:
    import shapely

GEOMETRIES = {
    Qgis.GeometryType.Point: "Point",
    Qgis.GeometryType.Line: "LineString",
    Qgis.GeometryType.Polygon: "Polygon",
    Qgis.GeometryType.Null: "None",
}


class QgisLayer(Layer):
    """Make it in the thread of its layer; any thread may then read it."""

    def __init__(
        self,
        source: QgsFeatureSource,
        map_layer: QgsVectorLayer | None,
        context: QgsProcessingContext,
        folders: Sequence[Path] = (),
    ) -> None:
        """`source` may be only the selected features of `map_layer`."""
        self.source, self.folders = source, folders
        self.map_layer: QgsVectorLayer = map_layer  # None for a source that is no layer
        self.project, self.fields = context.project(), source.fields()
        self.title, self.names = source.sourceName(), self.fields.names()
        self.count, self.wkb_type = source.featureCount(), source.wkbType()
        self.geometry = GEOMETRIES.get(QgsWkbTypes.geometryType(self.wkb_type), "Unknown")
        binary = (f.name().lower() for f in self.fields if f.type() == QMetaType.Type.QByteArray)
        self.has_domes = "dome" in binary
        unique = QgsFieldConstraints.Constraint.ConstraintUnique
        keys = (f for f in self.fields if f.isNumeric() and f.constraints().constraints() & unique)
        self.key = next((field.name() for field in keys), "")
        self._context, self._roots = context, {}
        if map_layer is not None:
            path, self.layer_name = file_and_layer(map_layer.providerType(), map_layer.source())
            self.path = path if path.name else None
            self._roots = {name.lower(): _attachment_roots(map_layer, name) for name in self.names}

    @cached_property
    def locator(self) -> Locator:
        return Locator(self.source, self._context)

    @property
    def crs(self) -> str:
        return self.locator.crs.toWkt(Qgis.CrsWktVariant.Preferred)

    def unchecked_features(self) -> Iterator["QgisFeature"]:
        features = self.source.getFeatures()
        try:
            yield from (QgisFeature(feature, self) for feature in features)
        finally:
            features.close()

    def attachment_folders(self, field: str) -> list[Path]:
        roots = self._roots.get(field.lower(), ())
        return [*self.folders, *(home / root for root in roots for home in self.folders)]

    def copy(self) -> QgsVectorLayer:
        """In memory, to be styled or changed freely."""
        return self.source.materialize(QgsFeatureRequest())


class QgisFeature(Feature):
    def __init__(self, feature: QgsFeature, layer: QgisLayer) -> None:
        self.feature, self._layer = feature, layer
        # It gives each value when asked. Their list would burden the garbage collector.
        self.id, self.attributes = feature.id(), feature

    @cached_property
    def row(self) -> Row:
        values = list(map(from_qgis, self.feature.attributes()))
        return {name: values[at] for name, at in self._layer.indices.items()}

    @cached_property
    def place(self) -> Place | None:
        return self._layer.locator.place(self.feature)

    @cached_property
    def shape(self) -> "shapely.Geometry | None":
        geometry = self.feature.geometry()
        geometry.convertToStraightSegment()
        try:
            geometry.transform(self._layer.locator.to_wgs84)
        except QgsCsException:
            return None
        return _shape(geometry)

    @cached_property
    def own_shape(self) -> "shapely.Geometry | None":
        return _shape(self.feature.geometry())


def base_maps(chosen: list[QgsMapLayer] | None, project: QgsProject | None) -> list[QgsMapLayer]:
    """Those chosen, else the project's visible ones. Offline, only those on this computer."""
    layers = chosen or []
    if not layers and project:
        root, pictures = project.layerTreeRoot(), (Qgis.LayerType.Raster, Qgis.LayerType.VectorTile)
        shown = root.checkedLayers()
        layers = [each for each in root.layerOrder() if each in shown and each.type() in pictures]
    return list(filter(_is_local, layers)) if host.settings().offline else layers


def _is_local(layer: QgsMapLayer) -> bool:
    file, _ = file_and_layer(layer.providerType(), layer.source())
    return layer.providerType() == "memory" or bool(file.name and file.exists())


def _shape(geometry: QgsGeometry) -> "shapely.Geometry | None":
    import shapely

    if geometry.isEmpty():
        return None
    geometry.convertToStraightSegment()
    geometry.get().dropMValue()
    return shapely.from_wkb(geometry.asWkb().data())


def _attachment_roots(layer: QgsVectorLayer, field: str) -> list[str]:
    """Where the field's attachment widget keeps its files."""
    widget = layer.editorWidgetSetup(layer.fields().lookupField(field)).config()
    rule = widget.get("PropertyCollection", {}).get("properties", {}).get("propertyRootPath") or {}
    formula = rule.get("expression")
    computed = formula and QgsExpression(formula).evaluate(layer.createExpressionContext())
    return [root for root in (computed, widget.get("DefaultRoot")) if root]
