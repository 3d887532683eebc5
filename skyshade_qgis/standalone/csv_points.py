"""Points in a CSV file with latitude and longitude, as people and spreadsheets save it."""

import math
from pathlib import Path

import shapely

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS
from skyshade_qgis.core.io.named_tables import LARGEST_DEG, degrees, named_table
from skyshade_qgis.core.io.text import number
from skyshade_qgis.standalone.table import Schema, Table

AXES = ("longitude", "latitude")


def read_csv_points(path: Path) -> Table:
    """The user's columns stay text, so that an id keeps its zeros. Our own figures are numbers."""
    table = named_table(path, *([axis] for axis in AXES))
    if not all(axis in table.index for axis in AXES):
        raise SkyShadeError(f"{path.name} needs a header with latitude and longitude columns.")
    header, rows = table.header, table.rows
    names = _names(header, rows)
    figures = {f.name for f in FIELDS if f.type is float and "north_from" in header}
    types = {name: "double" if name in figures else "string" for name in names.values()}

    def feature(cells: list[str]) -> tuple[list, bytes | None]:
        values = [_value(cells[at], types[name]) for at, name in names.items()]
        known = table.known_cells(cells)
        if not all(axis in known for axis in AXES):
            return values, None
        return values, shapely.Point([_degrees(axis, known[axis], path) for axis in AXES]).wkb

    return Table(path, Schema(types), len(rows), lambda: map(feature, rows))


def _names(header: list[str], rows: list[list[str]]) -> dict[int, str]:
    """A name of its own for each column that has a title or a value."""
    names: dict[int, str] = {}
    for at, title in enumerate(header):
        if title or any(row[at] for row in rows):
            is_free = title and title.lower() not in map(str.lower, names.values())
            names[at] = title if is_free else f"{title or 'column'}_{at + 1}"
    return names


def _value(cell: str, kind: str) -> str | float | None:
    if kind == "string":
        return cell or None
    return None if math.isnan(value := number(cell)) else value


def _degrees(axis: str, cell: str, path: Path) -> float:
    if (value := degrees(axis, cell)) is None:
        raise SkyShadeError(
            f"{path.name} has a {axis} of {cell}. Write decimal degrees up to "
            f"{LARGEST_DEG[axis]}; save projected points as a GeoPackage."
        )
    return value
