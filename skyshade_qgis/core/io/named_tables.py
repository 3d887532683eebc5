"""Tables of photos or points, whose columns are found by their titles."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import pyproj

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.coordinates import LARGEST_DEG, degrees
from skyshade_qgis.core.io.text import EMPTY, excerpt, number, read_cells
from skyshade_qgis.core.place import Place

SPELLINGS = {  # the earlier wins
    "photo": "photo|file|filename|file name|image|picture|name|path|sourcefile",
    "latitude": "latitude|lat|gps ?latitude",
    "longitude": "longitude|lon|long|lng|gps ?longitude",
    "latitude_ref": "(gps)? ?latitude ?ref",
    "longitude_ref": "(gps)? ?longitude ?ref",
    "x": "x|easting|east|point x|xcoord",
    "y": "y|northing|north|point y|ycoord",
    "heading": "heading|true heading|direction|bearing|gpsimgdirection",
    "heading_ref": "gpsimgdirectionref",
    "date": "date",
    "time": "time|taken|datetime|date time|datetimeoriginal|timestamp|utc",
    "zone": "time ?zone|tz|utc offset|offsettimeoriginal",
}
AXES = {"x": "longitude", "y": "latitude"}
REMARK = r"\(.*\)|\[.*\]"
NOT_DEGREES = r"\b(rad|radians|gon|grad|mils?)\b"
MOST_TITLE_LINES = 100
# Without a CRS, x and y are degrees only if they are marked so, or have more decimals than metres.
PLAINLY_DEGREES = r"^[-−]?\d{1,3}[.,]\d{4}|°|\b[NSEW]\b"
CRS_MARGIN_DEG = 5  # countries use a projection well beyond its official area


@dataclass(frozen=True)
class NamedTable:
    name: str
    header: list[str]
    rows: dict[int, list[str]]  # by their line; no shorter than the header
    index: dict[str, int]  # of the columns that SPELLINGS knows

    def title(self, name: str) -> str:
        return self.header[self.index[name]] if name in self.index else ""

    def known_cells(self, row: list[str]) -> dict[str, str]:
        return {name: row[at] for name, at in self.index.items() if row[at].lower() not in EMPTY}

    def place_columns(self, crs: str | None = None) -> tuple[str, ...]:
        """x and y where a CRS is given for them, or where there is nothing else."""
        pairs = [("longitude", "latitude"), ("x", "y")]
        found = [pair for pair in pairs if all(name in self.index for name in pair)]
        return found[-1 if crs else 0] if found else ()

    def place(self, line: int, crs: str | None = None) -> Place | None:
        known, columns = self.known_cells(self.rows[line]), self.place_columns(crs)
        if not any(name in known for name in columns):
            return None
        if columns == ("x", "y") and not (crs or self._has_degrees_as_x_and_y):
            raise SkyShadeError(
                "{name} has x and y, which may be metres. If they are degrees, title them "
                "longitude and latitude. Otherwise give their CRS: for photos as POSITIONS_CRS, "
                "such as EPSG:25832, and for points by saving them as a GeoPackage.",
                name=self.name,
            )
        if not (crs and columns == ("x", "y")):
            longitude, latitude = (self.angle(line, column) for column in columns)
            return Place(latitude, longitude)
        x, y = known.get("x", ""), known.get("y", "")
        if not (place := _unprojected(number(x), number(y), crs)):
            raise SkyShadeError(
                "Line {line} of {name} has x “{x}” and y “{y}”, which is no place in {crs}. Check "
                "the two columns and POSITIONS_CRS.",
                line=line,
                name=self.name,
                x=excerpt(x),
                y=excerpt(y),
                crs=crs,
            )
        return place

    def angle(self, line: int, column: str) -> float:
        known = self.known_cells(self.rows[line])
        cell, name = known.get(column, "empty"), AXES.get(column, column)
        hemisphere = "" if name == "heading" else known.get(f"{name}_ref", "")
        if (value := degrees(name, f"{cell} {hemisphere}")) is None:
            raise SkyShadeError(
                "In line {line} of {name}, the {column} is {cell}. Write degrees up to "
                "{largest_deg}. If the positions are in metres, title their columns x and y.",
                line=line,
                name=self.name,
                column=name,
                cell=excerpt(cell),
                largest_deg=LARGEST_DEG[name],
            )
        return value

    @cached_property
    def _has_degrees_as_x_and_y(self) -> bool:
        cells = (row[self.index[axis]] for row in self.rows.values() for axis in AXES)
        return any(re.search(PLAINLY_DEGREES, cell) for cell in cells)


def named_table(path: Path) -> NamedTable:
    """Its header is the first line with the most titles that SPELLINGS knows."""
    rows = read_cells(path).rows
    top = list(rows)[:MOST_TITLE_LINES]
    start = max(top, key=lambda line: len(_index(rows[line])), default=0)
    header = rows.get(start, [])
    below = {line: row for line, row in rows.items() if line > start and row != header}
    if len(_index(header)) > 1 and (wide := [n for n in below if len(below[n]) > len(header)]):
        raise SkyShadeError(
            "Line {line} of {name} has more cells than its header. If the numbers have decimal "
            "commas, save the file with semicolons between the cells.",
            line=wide[0],
            name=path.name,
        )
    padded = {line: row + [""] * (len(header) - len(row)) for line, row in below.items()}
    return NamedTable(path.name, header, padded, _index(header))


def _index(header: list[str]) -> dict[str, int]:
    titles = {
        at: re.sub(r"[\W_]+", " ", re.sub(REMARK, "", title[:100])).strip()
        for at, title in enumerate(map(str.lower, header))
        if not re.search(NOT_DEGREES, title)
    }
    index: dict[str, int] = {}
    for name, spellings in SPELLINGS.items():
        for spelling in spellings.split("|"):
            for at, title in titles.items():
                if re.fullmatch(rf"{spelling}( (deg|degrees|dd|m|true|utc|wgs ?84))?", title):
                    index.setdefault(name, at)
    return index


def _unprojected(x: float, y: float, crs: str) -> Place | None:
    to_degrees, (west, south, east, north) = _projection(crs)
    place = Place(*to_degrees.transform(x, y)[::-1])
    span_deg = (east - west) % 360 or 360
    is_along = (place.longitude - west + CRS_MARGIN_DEG) % 360 <= span_deg + 2 * CRS_MARGIN_DEG
    is_across = south - CRS_MARGIN_DEG <= place.latitude <= north + CRS_MARGIN_DEG
    return place if place.is_on_earth and is_along and is_across else None


@cache
def _projection(crs: str) -> tuple[pyproj.Transformer, tuple[float, ...]]:
    """To WGS 84, and the bounds of the area that the CRS is made for."""
    try:
        source = pyproj.CRS(crs)
        to_degrees = pyproj.Transformer.from_crs(source, "EPSG:4326", always_xy=True)
    except pyproj.exceptions.ProjError as error:
        raise SkyShadeError(
            "POSITIONS_CRS is {crs}. Give one like EPSG:25832.", crs=crs[:40]
        ) from error
    return to_degrees, source.area_of_use.bounds if source.area_of_use else (-180, -90, 180, 90)
