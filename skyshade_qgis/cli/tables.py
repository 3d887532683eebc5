"""The command line's layers. Geometries are GeoJSON mappings in WGS 84, or None."""

import csv
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import fiona
import fiona.errors
import fiona.transform

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field, Row, kept_names
from skyshade_qgis.core.files import check_writable, replacing
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.progress import Tally
from skyshade_qgis.core.text import spreadsheet_safe

WGS84 = "EPSG:4326"
DRIVERS = {".gpkg": "GPKG", ".geojson": "GeoJSON", ".json": "GeoJSON", ".csv": "CSV"}
TYPES = {str: "str", float: "float", int: "int", datetime: "datetime", bytes: "bytes"}
Geometry = Mapping[str, Any] | None


class Record(NamedTuple):
    geometry: Geometry
    row: Row
    attributes: Mapping[str, Any] = {}  # the input feature's


@dataclass(frozen=True)
class Table:
    path: Path
    layer: str
    types: dict[str, str]  # of the fields, as Fiona names them
    count: int

    def features(self) -> Iterator[tuple[Geometry, Row]]:
        with fiona.open(self.path, layer=self.layer) as source:
            is_projected = source.crs != WGS84
            for feature in source:
                geometry = feature.geometry
                if geometry and is_projected:
                    geometry = fiona.transform.transform_geom(source.crs, WGS84, geometry)
                yield geometry, dict(feature.properties)


def read_table(path: Path) -> Table:
    """Of several layers, the one that is named like the file."""
    try:
        layers = [name for name in fiona.listlayers(path) if name != "layer_styles"]
        if len(layers) != 1 and path.stem not in layers:
            raise SkyShadeError(f"{path.name} has {len(layers)} layers. Save one to its own file.")
        layer = path.stem if path.stem in layers else layers[0]
        with fiona.open(path, layer=layer) as source:
            if not source.crs:
                raise SkyShadeError(f"{path.name} has no coordinate system. Assign it one first.")
            return Table(path, layer, dict(source.schema["properties"]), len(source))
    except fiona.errors.FionaError as error:
        raise SkyShadeError(f"{path} is missing or is not a map layer. Check the path.") from error


def read_assessed(path: Path) -> Table:
    table = read_table(path)
    if table.types.get("dome") != "bytes":
        raise SkyShadeError(f"{path.name} has no domes. Use assessed points in a GeoPackage.")
    return table


def point_at(place: Place | None) -> Geometry:
    return {"type": "Point", "coordinates": (place.longitude, place.latitude)} if place else None


def place_of(geometry: Geometry) -> Place | None:
    """The middle of any geometry."""
    if not geometry or not geometry["coordinates"]:
        return None
    west, south, east, north = fiona.bounds(geometry)
    place = Place((south + north) / 2, (west + east) / 2)
    return place if place.is_on_earth and any(place) else None


class TableOutput:
    """Checks the destination at once. Only earlier results of the same kind are ever replaced."""

    def __init__(
        self, path: Path, fields: Sequence[Field], tally: Tally, source: Table | None = None
    ) -> None:
        if path.suffix.lower() not in DRIVERS:
            raise SkyShadeError(f"Cannot write {path.name}. End it in .gpkg, .geojson or .csv.")
        if source and source.path.resolve() == path.resolve():
            raise SkyShadeError(f"The output {path} is the input. Choose another name.")
        check_writable(path)
        self._path, self._tally, self._driver = path, tally, DRIVERS[path.suffix.lower()]
        input_types = source.types if source else {}
        self._kept = kept_names(list(input_types), fields)
        types = {new: input_types[old] for old, new in self._kept.items()}
        types |= {field.name: TYPES[field.type] for field in fields}
        self._types = {n: t for n, t in types.items() if t != "bytes" or self._driver == "GPKG"}
        if self._exists and not self._holds([f.name for f in fields[:5]]):
            raise SkyShadeError(f"{path} holds something other than results. Choose another name.")

    def write(self, records: Iterable[Record], geometry_type: str = "Point") -> None:
        """A GeoPackage keeps its other layers."""
        features = map(self._feature, records)
        with replacing(self._path) as scratch:
            if self._driver == "CSV":
                self._write_csv(scratch, features)
                return
            if self._driver == "GPKG" and self._exists:
                shutil.copy(self._path, scratch)
            schema = {"geometry": geometry_type, "properties": self._types}
            with fiona.open(
                scratch, "w", self._driver, schema, WGS84, layer=self._path.stem
            ) as out:
                out.writerecords(features)

    @property
    def _exists(self) -> bool:
        return self._path.exists() and self._path.stat().st_size > 0

    def _feature(self, record: Record) -> dict[str, Any]:
        if "status" in record.row:
            self._tally.add(record.row)
        row = {new: record.attributes[old] for old, new in self._kept.items()} | record.row
        properties = {name: _plain(row.get(name)) for name in self._types}
        return {"geometry": record.geometry, "properties": properties}

    def _write_csv(self, path: Path, features: Iterable[dict[str, Any]]) -> None:
        with path.open("w", newline="", encoding="utf-8", errors="replace") as file:
            writer = csv.writer(file)
            writer.writerow(spreadsheet_safe([*self._types, "latitude", "longitude"]))
            for feature in features:
                place = place_of(feature["geometry"]) or (None, None)
                writer.writerow(spreadsheet_safe([*feature["properties"].values(), *place]))

    def _holds(self, names: list[str]) -> bool:
        """Whether the layer to be written is absent, or has these fields."""
        layer = self._path.stem if self._driver == "GPKG" else None
        try:
            if layer and layer.lower() not in map(str.lower, fiona.listlayers(self._path)):
                return True
            with fiona.open(self._path, layer=layer) as existing:
                return set(names) <= set(existing.schema["properties"])
        except (fiona.errors.FionaError, ValueError):
            return False


def _plain(value: object) -> object:
    return f"{value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if isinstance(value, datetime) else value
