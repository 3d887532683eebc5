"""A job's records as QGIS's features."""

from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCsException,
    QgsFeature,
    QgsField,
    QgsFieldConstraints,
    QgsFields,
    QgsGeometry,
    QgsProcessingContext,
    QgsWkbTypes,
)

from skyshade_qgis.bridge.features import place_of, point_at, qgis_field, to_qgis, wgs84_transform
from skyshade_qgis.core.fields import POSITION_FIELDS
from skyshade_qgis.core.io.layers import WGS84, Record
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.results.result import Result


class FeatureMaker:
    def __init__(self, result: Result, suffix: str, context: QgsProcessingContext) -> None:
        carried: Any = result.carried  # both are QgisLayers
        like: Any = result.placed_like
        self._result, self._is_csv = result, suffix == ".csv"
        declared = QgsWkbTypes.parseType(result.geometry)
        self.wkb_type = declared if result.geometry else carried.locator.wkb_type
        self.crs = QgsCoordinateReferenceSystem(result.crs or (like.locator.crs if like else WGS84))
        self._to_wgs84 = wgs84_transform(self.crs, context)

        self.fields, self._kept = QgsFields(), []
        for old, new in result.carried_names(suffix).items():
            self._kept.append(carried.indices[old])
            field = QgsField(carried.fields.at(self._kept[-1]))
            field.setName(new)
            if result.geometry:  # a feature may give many rows, so no value stays unique
                field.setConstraints(QgsFieldConstraints())
            if not suffix:  # for a temporary layer QGIS drops these, with a warning for each
                field.setAlias("")
                field.setComment("")
            self.fields.append(field)
        own = result.own_fields(suffix)
        self._names = [field.name for field in own]
        self._converted = [at for at, field in enumerate(own) if field.type not in (float, int)]
        for each in [*own, *POSITION_FIELDS] if self._is_csv else own:
            self.fields.append(qgis_field(each))

    def feature(self, record: Record) -> QgsFeature:
        own = list(map(record.row.get, self._names))
        for at in self._converted:
            own[at] = to_qgis(own[at])
        values = [record.source.attributes[at] if record.source else None for at in self._kept]
        feature, geometry = QgsFeature(self.fields), self._geometry(record)
        feature.setGeometry(geometry)
        values += own
        if self._is_csv:
            from skyshade_qgis.core.io.text import spreadsheet_safe

            place = place_of(geometry, self._to_wgs84) or (None, None)
            values = spreadsheet_safe([*values, *place])
        feature.setAttributes(values)
        return feature

    def _geometry(self, record: Record) -> QgsGeometry:
        source: Any = record.source
        if record.shape is None:
            is_like_source = source is not None and not self._result.geometry
            return source.feature.geometry() if is_like_source else QgsGeometry()
        if isinstance(record.shape, Place):
            geometry = point_at(record.shape)
        else:
            (geometry := QgsGeometry()).fromWkb(record.shape.wkb)
        try:
            if not self._result.crs:
                geometry.transform(self._to_wgs84, Qgis.TransformDirection.Reverse)
        except QgsCsException:
            return QgsGeometry()
        if geometry.isEmpty() or geometry.wkbType() == self.wkb_type:
            return geometry
        return next(iter(geometry.coerceToType(self.wkb_type)), QgsGeometry())
