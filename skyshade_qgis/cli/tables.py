"""The command line's layers. Geometries are GeoJSON mappings in WGS 84, or None."""

import csv
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import fiona
import fiona.errors

from skyshade_qgis.cli.csv_points import read_csv_points
from skyshade_qgis.cli.table import WGS84, Geometry, Table, mover
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field, Row, kept_names
from skyshade_qgis.core.files import check_writable, replacing
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.progress import Tally
from skyshade_qgis.core.text import spreadsheet_safe

TYPES = {str: "str", float: "float", int: "int", datetime: "datetime", bytes: "bytes"}


class _Format(NamedTuple):
    driver: str
    own_columns: tuple[str, ...] = ()
    is_full: bool = False  # it holds domes, and any coordinate system


_GEOJSON, _PARQUET = _Format("GeoJSON"), _Format("Parquet", ("geometry",), True)
_GPKG, _CSV = _Format("GPKG", ("fid", "geom"), True), _Format("CSV", ("latitude", "longitude"))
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
        table = _read_layer(path, path.stem if path.stem in layers else layers[0])
    except fiona.errors.FionaError as error:
        raise SkyShadeError(f"{path} is missing or is not a map layer. Check the path.") from error
    if not table.crs:
        raise SkyShadeError(f"{path.name} has no coordinate system. Assign it one first.")
    return table


def _read_layer(path: Path, layer: str | None) -> Table:
    def read() -> Iterator[tuple[Geometry, Row]]:
        with fiona.open(path, layer=layer) as source:
            yield from ((feature.geometry, dict(feature.properties)) for feature in source)

    with fiona.open(path, layer=layer) as source:
        return Table(path, dict(source.schema["properties"]), len(source), source.crs, read)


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
        self._signature = {field.name for field in fields[:5]}
        self._refuse_losses()

    def write(self, records: Iterable[Record], geometry_type: str = "Point") -> None:
        """A GeoPackage keeps its other layers."""
        move = mover(WGS84, self._crs)
        made = ({"geometry": move(r.geometry), "properties": self._properties(r)} for r in records)
        features = chain(list(islice(made, 1)), made)  # a long run's work comes before its first
        self._refuse_losses()  # again, as a point may have been corrected meanwhile
        with replacing(self._path) as scratch:
            if self._format is _CSV:
                self._write_csv(scratch, features)
            elif self._format is _PARQUET:
                _parquet().write_parquet(scratch, self._types, self._crs, features)
            else:
                if self._format is _GPKG and self._exists:
                    shutil.copy(self._path, scratch)
                schema = {"geometry": geometry_type, "properties": self._types}
                with fiona.open(
                    scratch, "w", self._format.driver, schema, self._crs, layer=self._path.stem
                ) as out:
                    out.writerecords(features)

    @property
    def _exists(self) -> bool:
        return self._path.exists() and self._path.stat().st_size > 0

    def _properties(self, record: Record) -> Row:
        if "status" in record.row:
            self._tally.add(record.row)
        row = {new: record.attributes[old] for old, new in self._kept.items()} | record.row
        return {name: _plain(row.get(name)) for name in self._types}

    def _write_csv(self, path: Path, features: Iterable[dict[str, Any]]) -> None:
        with path.open("w", newline="", encoding="utf-8", errors="replace") as file:
            writer = csv.writer(file)
            writer.writerow(spreadsheet_safe([*self._types, *_CSV.own_columns]))
            for feature in features:
                place = place_of(feature["geometry"]) or (None, None)
                writer.writerow(spreadsheet_safe([*feature["properties"].values(), *place]))

    def _refuse_losses(self) -> None:
        foreign = f"{self._path} holds something other than results. Choose another name."
        try:
            replaced = self._replaced()
        except (fiona.errors.FionaError, ValueError, SkyShadeError) as error:
            raise SkyShadeError(foreign) from error
        if replaced and not self._signature <= set(replaced.types):
            raise SkyShadeError(foreign)
        # A correction that the input holds too is only a copy.
        if (lost := _corrections(replaced)) and (lost := lost - _corrections(self._source)):
            raise SkyShadeError(
                f"{self._path} holds corrections made by hand, at {len(lost)} of its points, which "
                "this run would lose. Choose another name, or use recalculate for new figures."
            )

    def _replaced(self) -> Table | None:
        if not self._exists:
            return None
        if self._format is _PARQUET:
            return read_table(self._path)
        if self._format is not _GPKG:
            return _read_layer(self._path, None)
        layers = {name.lower(): name for name in fiona.listlayers(self._path)}
        name = layers.get(self._path.stem.lower())
        return _read_layer(self._path, name) if name else None


def _corrections(table: Table | None) -> set[str]:
    if not table or table.types.get("dome") != "bytes":
        return set()
    from skyshade_qgis.core.survey.correction import corrections_in

    rows = (row for _, row in table.read())
    return set(corrections_in(r["dome"] for r in rows if r["dome"] and r.get("edited", True)))


def _plain(value: object) -> object:
    return f"{value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if isinstance(value, datetime) else value
