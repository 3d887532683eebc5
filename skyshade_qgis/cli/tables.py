"""The command line's layers. Geometries are GeoJSON mappings in WGS 84, or None."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, time
from itertools import chain, islice
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import fiona
import fiona.errors
from fiona._err import CPLE_BaseError

from skyshade_qgis.cli.csv_points import read_csv_points
from skyshade_qgis.cli.table import WGS84, Geometry, Table, mover
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field, Row, kept_names
from skyshade_qgis.core.io.files import cannot_write, check_writable, legible
from skyshade_qgis.core.io.geopackage import refuse_damaged
from skyshade_qgis.core.io.replaceable import (
    any_assessed,
    assesses,
    check_replaceable,
    not_a_result,
    nothing_assessed,
)
from skyshade_qgis.core.io.staging import has_content, staged
from skyshade_qgis.core.io.text import spreadsheet_safe
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Tally

TYPES = {str: "str", float: "float", int: "int", datetime: "datetime", bytes: "bytes"}
TIME_TYPES: dict[str, Any] = {"date": date, "datetime": datetime, "time": time}


class _Format(NamedTuple):
    driver: str
    own_columns: tuple[str, ...] = ()
    is_full: bool = False  # it holds domes, and any coordinate system


_GEOJSON, _PARQUET = _Format("GeoJSON"), _Format("Parquet", ("geometry",), True)
_GPKG, _CSV = _Format("GPKG", ("fid", "geom"), True), _Format("CSV", Place._fields)
FORMATS = {".gpkg": _GPKG, ".geojson": _GEOJSON, ".json": _GEOJSON, ".csv": _CSV}
FORMATS |= {".parquet": _PARQUET, ".geoparquet": _PARQUET}


class Record(NamedTuple):
    geometry: Geometry
    row: Row
    attributes: Mapping[str, Any] = {}  # the input feature's


def read_table(path: Path) -> Table:
    """Of several layers, the one that is named like the file."""
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return read_csv_points(path)
    if FORMATS.get(path.suffix.lower()) is _PARQUET:
        return _parquet().read_parquet(path)
    try:
        layers = [name for name in fiona.listlayers(path) if name != "layer_styles"]
        if len(layers) != 1 and path.stem not in layers:
            raise SkyShadeError(f"{path.name} has {len(layers)} layers. Save one to its own file.")
        layer = path.stem if path.stem in layers else layers[0]
        refuse_damaged(path, layer)
        table = _read_layer(path, layer)
    except fiona.errors.FionaError as error:
        raise SkyShadeError(f"{path} is missing or is not a map layer. Check the path.") from error
    if not table.crs:
        raise SkyShadeError(f"{path.name} has no coordinate system. Assign it one first.")
    return table


def _read_layer(path: Path, layer: str | None) -> Table:
    def read() -> Iterator[tuple[Geometry, Row]]:
        with fiona.open(path, layer=layer) as source:
            # Fiona's own mapping would copy the whole row for each field that is asked of it.
            yield from ((feature.geometry, feature.properties._data) for feature in source)

    with fiona.open(path, layer=layer) as source:
        types, kind = dict(source.schema["properties"]), source.schema["geometry"]
        return Table(path, types, len(source), source.crs, read, kind)


def _parquet() -> ModuleType:
    try:
        from skyshade_qgis.cli import parquet
    except ImportError as error:
        raise SkyShadeError(
            "GeoParquet needs pyarrow. Install it with: pip install 'skyshade[parquet]'"
        ) from error
    return parquet


def read_assessed(path: Path) -> Table:
    table = read_table(path)
    if table.types.get("dome") != "bytes":
        raise SkyShadeError(f"{path.name} has no domes. Use assessed points in a GeoPackage.")
    return table


def point_at(place: Place | None) -> Geometry:
    return {"type": "Point", "coordinates": (place.longitude, place.latitude)} if place else None


def place_of(geometry: Geometry) -> Place | None:
    """The middle of any geometry."""
    if not geometry or not geometry.get("coordinates"):
        return None
    west, south, east, north = fiona.bounds(geometry)
    place = Place((south + north) / 2, (west + east) / 2)
    return place if place.is_on_earth and any(place) else None


class TableOutput:
    """Checks the destination at once. Only earlier results of the same kind are ever replaced."""

    def __init__(
        self, path: Path, fields: Sequence[Field], tally: Tally, source: Table | None = None
    ) -> None:
        if path.suffix.lower() not in FORMATS:
            raise SkyShadeError(
                f"Cannot write {path.name}. End it in .gpkg, .geojson, .csv or .parquet."
            )
        if source and source.path.resolve() == path.resolve():
            raise SkyShadeError(f"The output {path} is the input. Choose another name.")
        check_writable(path)
        self._path, self._tally, self._source = path, tally, source
        self._format = kind = FORMATS[path.suffix.lower()]
        if kind is _PARQUET:
            _parquet()
        self._crs = source.crs if source and kind.is_full else WGS84
        input_types = source.types if source else {}
        reserved = [Field(name, str, "", "", "") for name in kind.own_columns]
        self._kept = kept_names(list(input_types), [*fields, *reserved])
        types = {new: input_types[old] for old, new in self._kept.items()}
        types |= {field.name: TYPES[field.type] for field in fields}
        self._types = {n: t for n, t in types.items() if t != "bytes" or kind.is_full}
        self._fields = fields
        self._check_replaced(path)

    def write(self, records: Iterable[Record], geometry_type: str = "") -> None:
        """A GeoPackage keeps its other layers. The geometries are by default like the input's."""
        geometry_type = geometry_type or (self._source.geometry_type if self._source else "Point")
        move = mover(WGS84, self._crs)
        made = ({"geometry": move(r.geometry), "properties": self._properties(r)} for r in records)
        features = chain(list(islice(made, 1)), made)  # a long run's work comes before its first
        with staged(self._path) as scratch:
            # Again, as a point may have been corrected meanwhile. A GeoPackage is read from its
            # copy, since Fiona's own SQLite would undo the locks that Python's holds on the file.
            replaced = self._check_replaced(scratch if self._format is _GPKG else self._path)
            had_results = replaced is not None and any_assessed(row for _, row in replaced.read())
            if self._format is _CSV:
                self._write_csv(scratch, features)
            elif self._format is _PARQUET:
                _parquet().write_parquet(scratch, self._types, self._crs, features)
            else:
                self._write_layer(scratch, geometry_type, features)
            if had_results and assesses(self._fields) and not self._tally.has_results:
                raise nothing_assessed(self._path)

    def _write_layer(self, path: Path, kind: str, features: Iterable[dict[str, Any]]) -> None:
        """Fiona treats all values of one Python type like the first, so the types must be exact."""
        types = {name: re.sub(r"^int(16|32).*", "int", t) for name, t in self._types.items()}
        schema, driver, count = {"geometry": kind, "properties": types}, self._format.driver, 0
        timed = {name: TIME_TYPES[t] for name, t in types.items() if t in TIME_TYPES}

        def for_fiona(feature: dict[str, Any]) -> fiona.Feature:
            nonlocal count
            count, row = count + 1, feature["properties"]
            row |= {name: t.fromisoformat(row[name]) for name, t in timed.items() if row[name]}
            geometry = feature["geometry"] and fiona.Geometry.from_dict(feature["geometry"])
            return fiona.Feature(geometry, properties=row)

        try:
            with fiona.open(path, "w", driver, schema, self._crs, layer=path.stem) as out:
                out.writerecords(for_fiona(feature) for feature in features)
            if _read_layer(path, path.stem).count != count:  # GDAL may close a full disk silently
                raise RuntimeError("it came out incomplete")
        except (fiona.errors.FionaError, CPLE_BaseError, RuntimeError) as error:
            raise cannot_write(self._path, error) from error

    def _properties(self, record: Record) -> Row:
        if "status" in record.row:
            self._tally.add(record.row)
        row = {new: record.attributes[old] for old, new in self._kept.items()} | record.row
        return {name: _plain(row.get(name), kind) for name, kind in self._types.items()}

    def _write_csv(self, path: Path, features: Iterable[dict[str, Any]]) -> None:
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(spreadsheet_safe([*self._types, *_CSV.own_columns]))
            for feature in features:
                place = place_of(feature["geometry"]) or (None, None)
                writer.writerow(spreadsheet_safe([*feature["properties"].values(), *place]))

    def _check_replaced(self, path: Path) -> Table | None:
        """The layer that is there now, unless replacing it would lose something."""
        try:
            replaced = self._replaced(path)
        except (fiona.errors.FionaError, ValueError, SkyShadeError) as error:
            raise not_a_result(self._path) from error
        if replaced and (replaced.count or replaced.types):  # GeoJSON without rows has neither
            names = self._source.types if self._source else ()
            check_replaceable(self._path, list(replaced.types), names, self._fields)
        # A correction that the input holds too is only a copy.
        if (lost := _corrections(replaced)) and (lost := lost - _corrections(self._source)):
            raise SkyShadeError(
                f"{self._path} holds corrections made by hand, at {len(lost)} of its points, which "
                "this run would lose. Choose another name, or use recalculate for new figures."
            )
        return replaced

    def _replaced(self, path: Path) -> Table | None:
        if not has_content(path):
            return None
        if self._format is _PARQUET:
            return read_table(path)
        if self._format is not _GPKG:
            return _read_layer(path, None)
        layers = {name.lower(): name for name in fiona.listlayers(path)}
        name = layers.get(path.stem.lower())
        return _read_layer(path, name) if name else None


def _corrections(table: Table | None) -> set[str]:
    if not table or table.types.get("dome") != "bytes":
        return set()
    from skyshade_qgis.core.sources.photo.editing.correction import corrections_in

    rows = (row for _, row in table.read())
    return set(corrections_in(r["dome"] for r in rows if r["dome"] and r.get("edited", True)))


def _plain(value: object, kind: str) -> object:
    if type(value) is str:
        return legible(value)
    if type(value) is int and kind.startswith("float"):  # Fiona would write NULL
        return float(value)
    return f"{value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if isinstance(value, datetime) else value
