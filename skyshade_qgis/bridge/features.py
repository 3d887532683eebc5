"""Between QGIS's features and the core's rows and places."""

from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsVariantUtils,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QByteArray, QDateTime, QMetaType, Qt

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field, Row
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.io.layers import WGS84
from skyshade_qgis.core.place import Place

WEB_MERCATOR = "EPSG:3857"
PLAIN_VALUES = (float, str, int, type(None))  # which need no turning
TYPES = {
    str: QMetaType.Type.QString,
    float: QMetaType.Type.Double,
    int: QMetaType.Type.Int,
    datetime: QMetaType.Type.QDateTime,
    bytes: QMetaType.Type.QByteArray,
}


def qgis_field(field: Field) -> QgsField:
    return QgsField(field.name, TYPES[field.type])


def to_qgis(value: Any) -> Any:
    if isinstance(value, str):
        return legible(value)
    if isinstance(value, bytes):
        return QByteArray(value)
    if isinstance(value, datetime):
        return QDateTime.fromString(f"{value:%Y-%m-%dT%H:%M:%SZ}", Qt.DateFormat.ISODate)
    return value


def from_qgis(value: Any) -> Any:
    if isinstance(value, PLAIN_VALUES):
        return value
    if isinstance(value, QByteArray):
        return value.data() or None
    if isinstance(value, QDateTime):
        return datetime.fromtimestamp(value.toSecsSinceEpoch(), UTC) if value.isValid() else None
    return None if QgsVariantUtils.isNull(value) else value


class RowReader:
    """Reads the named fields, in any letter case."""

    def __init__(self, fields: QgsFields, names: Collection[str]) -> None:
        self._indices = {name: at for name in names if (at := fields.lookupField(name)) >= 0}

    def row(self, attributes: list[Any]) -> Row:
        return {name: from_qgis(attributes[at]) for name, at in self._indices.items()}


class Locator:
    """Between a layer's geometries and places. A table without geometry counts as WGS 84 points."""

    def __init__(self, source: QgsProcessingFeatureSource, context: QgsProcessingContext) -> None:
        has_geometry = source.wkbType() != Qgis.WkbType.NoGeometry
        self.crs = source.sourceCrs() if has_geometry else QgsCoordinateReferenceSystem(WGS84)
        self.wkb_type = source.wkbType() if has_geometry else Qgis.WkbType.Point
        if not self.crs.isValid():
            raise SkyShadeError(
                "{name} has no coordinate reference system. Assign it one first.",
                name=source.sourceName(),
            )
        self.to_wgs84 = wgs84_transform(self.crs, context)
        if not self.to_wgs84.isValid():
            raise SkyShadeError(
                "The coordinate reference system of {name} is a local one, tied to no place on "
                "Earth. Assign the layer its real one.",
                name=source.sourceName(),
            )

    def place(self, feature: QgsFeature) -> Place | None:
        return place_of(feature.geometry(), self.to_wgs84)


def wgs84_transform(
    crs: QgsCoordinateReferenceSystem, context: QgsProcessingContext
) -> QgsCoordinateTransform:
    wgs84 = QgsCoordinateReferenceSystem(WGS84)
    return QgsCoordinateTransform(crs, wgs84, context.transformContext())


def place_of(geometry: QgsGeometry, to_wgs84: QgsCoordinateTransform) -> Place | None:
    """The middle of any geometry."""
    if geometry.isEmpty():
        return None
    try:
        point = to_wgs84.transform(geometry.centroid().asPoint())
    except QgsCsException:
        return None
    place = Place(point.y(), point.x())
    return place if place.is_on_earth and any(place) else None


def file_and_layer(provider: str, source: str) -> tuple[Path, str]:
    parts = QgsProviderRegistry.instance().decodeUri(provider, source)
    return Path(parts.get("path") or ""), parts.get("layerName") or ""


def point_at(place: Place | None) -> QgsGeometry:
    return QgsGeometry.fromPointXY(QgsPointXY(*place[::-1])) if place else QgsGeometry()


def save_to_geopackage(layer: QgsVectorLayer, path: Path, table: str) -> None:
    """The file's other tables stay."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.layerName = "GPKG", table
    if path.exists():
        options.actionOnExistingFile = (
            QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
        )
    error, cause, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, str(path), layer.transformContext(), options
    )
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise SkyShadeError("Cannot write {path}. {cause}", path=path, cause=cause)
