"""Points in a CSV file with latitude and longitude, as people and spreadsheets save it."""

import math
from pathlib import Path

import shapely

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS
from skyshade_qgis.core.io.named_tables import named_table
from skyshade_qgis.core.io.text import number
from skyshade_qgis.standalone.table import Schema, Table


def read_csv_points(path: Path) -> Table:
    """The user's columns stay text, so that an id keeps its zeros. Our own figures are numbers."""
    table = named_table(path)
    if not table.place_columns():
        raise SkyShadeError(f"{path.name} needs a header with latitude and longitude columns.")
    header, rows = table.header, list(table.rows.values())
    names = _names(header, rows)
    figures = {f.name for f in FIELDS if f.type is float and "north_from" in header}
    types = {name: "double" if name in figures else "string" for name in names.values()}

    def feature(line: int) -> tuple[list, bytes | None]:
        values = [_value(table.rows[line][at], types[name]) for at, name in names.items()]
        place = table.place(line)
        return values, shapely.Point(place[::-1]).wkb if place else None

    return Table(path, Schema(types), len(rows), lambda: map(feature, table.rows))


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
