"""Points in a CSV file with latitude and longitude, as people and spreadsheets save it."""

import math
import re
from pathlib import Path

from skyshade_qgis.cli.table import WGS84, Geometry, Table
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, Row
from skyshade_qgis.core.photo.positions import COLUMNS, EMPTY
from skyshade_qgis.core.text import number, read_text, rows_from

AXES = {"longitude": (180, "EW"), "latitude": (90, "NS")}


def read_csv_points(path: Path) -> Table:
    """The user's columns stay text, so that an id keeps its zeros. Our own figures are numbers."""
    pattern = "^" + "".join(rf"(?=(.*[,;\t|])?\W*({COLUMNS[axis]})\b)" for axis in AXES)
    header, *rows = rows_from(read_text(path), pattern) or [[]]
    columns = {axis: _column(axis, header, path) for axis in AXES}
    rows = [row + [""] * (len(header) - len(row)) for row in rows if row != header]
    if any(any(row[len(header) :]) for row in rows):
        raise SkyShadeError(
            f"{path.name} has a row with more cells than its header. With decimal commas, "
            "save it with semicolons."
        )
    names = _names(header, rows)
    figures = {f.name for f in FIELDS if f.type is float and "north_from" in header}
    types = {name: "float" if name in figures else "str" for name in names.values()}

    def feature(cells: list[str]) -> tuple[Geometry, Row]:
        row = {name: _value(cells[at], types[name]) for at, name in names.items()}
        if any(cells[at].lower() in EMPTY for at in columns.values()):
            return None, row
        position = [_degrees(axis, cells[at], path) for axis, at in columns.items()]
        return {"type": "Point", "coordinates": position}, row

    return Table(path, types, len(rows), WGS84, lambda: map(feature, rows))


def _column(axis: str, header: list[str], path: Path) -> int:
    titles = [re.sub(r"[\W_]+", " ", title).strip().lower() for title in header]
    for spelling in (axis, *COLUMNS[axis].split("|")):
        for at, title in enumerate(titles):
            if re.fullmatch(rf"{spelling}( deg| degrees| wgs ?84)?", title):
                return at
    raise SkyShadeError(f"{path.name} needs a header with latitude and longitude columns.")


def _names(header: list[str], rows: list[list[str]]) -> dict[int, str]:
    """A name of its own for each column that has a title or a value."""
    names: dict[int, str] = {}
    for at, title in enumerate(header):
        if title or any(row[at] for row in rows):
            is_free = title and title.lower() not in map(str.lower, names.values())
            names[at] = title if is_free else f"{title or 'column'}_{at + 1}"
    return names


def _value(cell: str, kind: str) -> str | float | None:
    if kind == "str":
        return cell or None
    return None if math.isnan(value := number(cell)) else value


def _degrees(axis: str, cell: str, path: Path) -> float:
    largest, letters = AXES[axis]
    value = number(cell.upper().strip(f"{letters} "))
    if not abs(value) <= largest:
        raise SkyShadeError(
            f"{path.name} has a {axis} of {cell}. Write decimal degrees up to "
            f"{largest}; save projected points as a GeoPackage."
        )
    return -abs(value) if letters[1] in cell.upper() else value
