"""The command line's output: a table of points as GeoPackage, GeoJSON or CSV."""

import csv
import shutil
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import fiona
import fiona.errors

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, Row
from skyshade_qgis.core.files import check_writable, replacing
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.text import read_text, spreadsheet_safe

DRIVERS = {".gpkg": "GPKG", ".geojson": "GeoJSON", ".json": "GeoJSON", ".csv": "CSV"}
TYPES = {str: "str", float: "float", datetime: "datetime", bytes: "bytes"}
Points = Iterable[tuple[Place | None, Row]]


def check_destination(path: Path) -> None:
    """Only earlier results may be replaced."""
    if path.suffix.lower() not in DRIVERS:
        raise SkyShadeError(f"Cannot write {path.name}. End the name in .gpkg, .geojson or .csv.")
    check_writable(path)
    if path.exists() and path.stat().st_size and not _is_replaceable(path):
        raise SkyShadeError(f"{path} holds something other than results. Choose another name.")


def write_points(path: Path, points: Points) -> None:
    """A GeoPackage keeps its other layers, and it alone can hold the domes."""
    driver = DRIVERS[path.suffix.lower()]
    fields = [field for field in FIELDS if driver == "GPKG" or field.type is not bytes]
    names = [field.name for field in fields]
    with replacing(path) as scratch:
        if driver == "CSV":
            _write_csv(scratch, names, points)
            return
        if driver == "GPKG" and path.exists() and path.stat().st_size:
            shutil.copy(path, scratch)
        schema = {"geometry": "Point", "properties": {f.name: TYPES[f.type] for f in fields}}
        with fiona.open(scratch, "w", driver, schema, "EPSG:4326", layer=path.stem) as layer:
            layer.writerecords(
                {
                    "geometry": place and {"type": "Point", "coordinates": place[::-1]},
                    "properties": {name: _plain(row.get(name)) for name in names},
                }
                for place, row in points
            )


def _write_csv(path: Path, names: list[str], points: Points) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow([*names, "latitude", "longitude"])
        for place, row in points:
            cells = [_plain(row.get(name)) for name in names]
            writer.writerow(spreadsheet_safe([*cells, *(place or (None, None))]))


def _plain(value: object) -> object:
    return f"{value:%Y-%m-%dT%H:%M:%SZ}" if isinstance(value, datetime) else value


def _is_replaceable(path: Path) -> bool:
    if path.suffix.lower() == ".csv":
        return read_text(path).startswith("photo,taken,status,note,svf,")
    try:
        is_package = path.suffix.lower() == ".gpkg"
        if is_package and path.stem.lower() not in map(str.lower, fiona.listlayers(path)):
            return True
        with fiona.open(path, layer=path.stem if is_package else None) as layer:
            return {"svf", "north_from"} <= set(layer.schema["properties"])
    except (fiona.errors.FionaError, ValueError):
        return False
