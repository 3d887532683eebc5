"""Writing a job's layer without QGIS: to a file, to a frame, or to both."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import shapely

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.io.layers import WGS84, Layer, Record
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.results.result import Result
from skyshade_qgis.standalone import text_files
from skyshade_qgis.standalone.reading import PARQUET, parquet
from skyshade_qgis.standalone.styles import saved_style
from skyshade_qgis.standalone.table import TYPES, Rows, Schema, moved

TEXT_WRITERS = {
    ".csv": text_files.write_csv,
    ".geojson": text_files.write_geojson,
    ".json": text_files.write_geojson,
}


@dataclass
class TableOutput(LayerOutput):
    keeps_rows: bool = False
    kept: tuple[Schema, Rows] | None = None  # what was written, domes and all

    def check(self) -> None:
        if self.path and self.suffix not in (".gpkg", *PARQUET, *TEXT_WRITERS):
            raise SkyShadeError(
                f"Cannot write {self.path.name}. End it in .gpkg, .geojson, .csv or .parquet."
            )
        if self.suffix in PARQUET:
            parquet()
        super().check()

    def _write(self, path: Path | None, result: Result) -> None:
        if self.keeps_rows:
            records = list(result.records)
            schema = _schema(result, "")
            self.kept = schema, list(_rows(records, result, schema, ""))
        schema = _schema(result, self.suffix)
        rows = _rows(records if self.keeps_rows else result.records, result, schema, self.suffix)
        if path and self.suffix in TEXT_WRITERS:
            TEXT_WRITERS[self.suffix](path, schema, rows)
        elif path and self.suffix in PARQUET:
            parquet().write_parquet(path, schema, rows)
        elif path:
            from skyshade_qgis.standalone.gdal_files import write_geopackage

            if write_geopackage(path, self.layer_name, schema, rows) != self.count:
                raise OSError("it came out incomplete")

    def _layer_names(self, path: Path) -> list[str]:
        from skyshade_qgis.standalone.gdal_files import layer_names

        return [self.layer_name] if self.suffix in PARQUET else layer_names(path)

    def _opened(self, path: Path) -> AbstractContextManager[Layer]:
        from skyshade_qgis.standalone.gdal_files import layer_names, read_layer

        if self.suffix in PARQUET:
            return nullcontext(parquet().read_parquet(path))
        table = read_layer(
            path, self.layer_name if self.suffix == ".gpkg" else layer_names(path)[0]
        )
        table.folders = [(self.path or path).absolute().parent]
        return nullcontext(table)

    def _style_text(self, path: Path, result: Result) -> str:
        return saved_style(self.option, _schema(result, "").geometry_type, path, self.layer_name)


def _schema(result: Result, suffix: str) -> Schema:
    carried: Any = result.carried  # a Table
    types = {new: carried.schema.types[old] for old, new in result.carried_names(suffix).items()}
    types |= {field.name: TYPES[field.type] for field in result.own_fields(suffix)}
    crs = result.crs or (result.placed_like.crs if result.placed_like else WGS84)
    geometry_type = result.geometry or carried.schema.geometry_type.replace("None", "Point")
    return Schema(types, geometry_type, WGS84 if suffix in TEXT_WRITERS else crs)


def _rows(
    records: Any, result: Result, schema: Schema, suffix: str
) -> Iterator[tuple[list, bytes | None]]:
    indices = result.carried.indices if result.carried else {}
    kept = [indices[name] for name in result.carried_names(suffix)]
    own = [(field.name, _PLAIN[field.type]) for field in result.own_fields(suffix)]
    for record in records:
        values = [record.source.attributes[at] if record.source else None for at in kept]
        for name, plain in own:
            values.append(None if (value := record.row.get(name)) is None else plain(value))
        yield values, _wkb(record, result, schema)


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(microsecond=0)


_PLAIN: dict[type, Any] = {str: legible, float: float, int: int, datetime: _in_utc, bytes: bytes}


def _wkb(record: Record, result: Result, schema: Schema) -> bytes | None:
    source: Any = record.source  # a TableFeature
    if record.shape is not None:
        is_place = isinstance(record.shape, Place)
        shape = shapely.Point(record.shape[::-1]) if is_place else record.shape
        shape = _coerced(moved(shape, result.crs or WGS84, schema.crs), schema.geometry_type)
    elif source is None or result.geometry or result.carried is None:
        return None
    elif result.carried.crs == schema.crs and source.own_shape is not None:
        return source.wkb
    else:
        shape = source.shape
    return None if shape is None else shapely.to_wkb(shape, flavor="iso")


def _coerced(shape: shapely.Geometry | None, geometry_type: str) -> shapely.Geometry | None:
    """A single shape for a layer of multiple ones, or of ones with heights."""
    kind, _, has_z = geometry_type.partition(" ")
    if shape is not None and kind == f"Multi{shape.geom_type}":
        shape = getattr(shapely, kind)([shape])
    return shapely.force_3d(shape) if has_z else shape
