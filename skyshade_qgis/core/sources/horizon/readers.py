"""Horizon files of PVGIS, PVsyst, PV*SOL, SunEye and GRASS, told apart by what they hold."""

import json
import math
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from skyshade_qgis.core.dome.horizon_line import line_through
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.coordinates import stated_place
from skyshade_qgis.core.io.number_tables import NumberTable, number_table
from skyshade_qgis.core.io.text import (
    SEPARATORS_OF_NUMBERS,
    Cells,
    excerpt,
    number,
    read_cells,
    read_text,
)
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import horizons as notes
from skyshade_qgis.core.notes.tables import STRAY_LINE
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.weather.files import MALFORMED

FEWEST_POINTS, MOST_LINES = 4, 10_000
WIDEST_GAP_DEG = 90
LOWEST_DEG = -15  # from a summit the horizon dips
AZIMUTH_TITLE, HEIGHT_TITLE = r"azim|compass|bearing|^a$|^\W*az\b", r"height|elev|alt|hor|^h$"
OTHER_MEASURE = r"zenith|(\b|_)(rad(ians?)?|m|ft|feet|met(re|er)s?)\b|%|percent"
GRASS_TITLE = "horizon_height"
REMARK = r"#|lat|lon|alt|.*[:=]"  # how a line may start that has a number, but is no point
# What a title says of its azimuths. The first that fits wins.
ZERO_TITLES = {
    "south": r"0°? ?= ?s|\bs(outh)? ?= ?0|from south",
    "north": r"0°? ?= ?n|\bn(orth)? ?= ?0|from north|compass|bearing",
}


@dataclass(frozen=True)
class Skyline:
    line_deg: np.ndarray
    place: Place | None
    label: str = ""  # where a file holds several
    notes: tuple[Note, ...] = ()
    unused: Note | None = None  # names the file's other columns


def read_skylines(path: Path, zero: str = "auto", place: Place | None = None) -> list[Skyline]:
    """`zero` is as the option AZIMUTH_ZERO. `place` wins over the file's own."""
    cells = read_cells(path, SEPARATORS_OF_NUMBERS)
    lines = {at: cells.line(at) for at in cells.rows}
    text = "\n".join(lines.values())
    if text.startswith("{"):
        return [_from_pvgis_json(read_text(path), path.name, place)]
    place = place or stated_place(text)
    begins = [at for at, line in lines.items() if re.match(r"\W*begin data", line, re.IGNORECASE)]
    rows = {at: row for at, row in cells.rows.items() if at > max(begins, default=0)}
    table = number_table(Cells(rows, cells.separator), path.name, _are_azimuths, MOST_LINES)
    _check_ends(cells, table)
    if begins:
        return _from_suneye(table, place)
    if table.width == 1:
        count = len(table.rows)
        return [_skyline(table, np.arange(count) * 360 / count, 0, place)]

    first, second = table.pair(AZIMUTH_TITLE, HEIGHT_TITLE, header="azimuth, height")
    _check_unit(table, second)  # before the azimuths, so that the graver fault is told first
    azimuths = np.array(table.numbers(first, -180, 360))
    if zero == "auto":
        zero = _zero_of(table, first, azimuths, f"{path.name}\n{text}", place)
    skyline = _skyline(table, _compass_deg(azimuths, zero, place, path.name), second, place)
    return [replace(skyline, unused=table.unused([first, second]))]


def _check_ends(cells: Cells, table: NumberTable) -> None:
    """A mistyped first or last point would pass for a title or a footnote."""
    first, last = min(table.rows), max(table.rows)
    above, below = [at for at in cells.rows if at < first], [at for at in cells.rows if at > last]
    for at in above[-1:] + below[:1]:
        row, line = cells.rows[at], cells.line(at)
        has_angle = any(abs(number(cell)) <= 360 for cell in row)
        if has_angle and len(row) == len(cells.rows[first]) and not re.match(REMARK, line, re.I):
            raise SkyShadeError(STRAY_LINE(line=at, file=table.name, content=excerpt(line)))


def _zero_of(
    table: NumberTable, column: int, azimuths: np.ndarray, words: str, place: Place | None
) -> str:
    for zero, pattern in ZERO_TITLES.items():
        if column in table.titled(pattern):
            return zero
    is_signed, is_compass = azimuths.min() < 0, azimuths.max() > 180
    if is_compass and not is_signed and GRASS_TITLE not in table.titles:
        return "north"
    if is_signed and not is_compass:
        if re.search(r"pvsyst", words, re.IGNORECASE):
            return "equator"
        is_northern = place is not None and place.latitude >= 0
        if is_northern or re.search(r"pv\W?sol(?![a-z])|h_hor", words, re.IGNORECASE):
            return "south"
    raise SkyShadeError(notes.UNCLEAR_ZERO(file=table.name))


def _compass_deg(azimuths: np.ndarray, zero: str, place: Place | None, name: str) -> np.ndarray:
    if zero != "equator":
        return {"north": azimuths, "south": azimuths + 180, "east": 90 - azimuths}[zero]
    if place is None:
        raise SkyShadeError(notes.NEEDS_LATITUDE(file=name))
    return azimuths + 180 if place.latitude >= 0 else -azimuths


def _check_unit(table: NumberTable, column: int) -> None:
    last_words = table.above.rpartition("\n")[2].lower()
    title = table.titles[column] if table.titles else re.sub(r".*\d.*", "", last_words)
    if re.search(OTHER_MEASURE, title):
        raise SkyShadeError(notes.NOT_DEGREES(file=table.name, title=title[:60]))
    # Nobody measures a nearly flat horizon to a ten-thousandth of a degree.
    is_low = 0 < max(table.numbers(column, LOWEST_DEG, 90)) <= math.pi / 2
    is_fine = any(re.search(r"[.,]\d{3,}[1-9]", cell) for cell in table.cells(column))
    if is_low and is_fine and not re.search("deg|°", title):
        raise SkyShadeError(notes.MAYBE_RADIANS(file=table.name))


def _skyline(table: NumberTable, compass: np.ndarray, column: int, place: Place | None) -> Skyline:
    _check_unit(table, column)
    heights = np.array(table.numbers(column, LOWEST_DEG, 90)).clip(0)
    around = np.unique(compass % 360)
    gap_deg = float(np.diff(around, append=around[0] + 360).max())
    if len(around) < FEWEST_POINTS or gap_deg > 2 * WIDEST_GAP_DEG:
        raise SkyShadeError(notes.TOO_SHORT(file=table.name))
    if np.ptp(compass) > 360:
        raise SkyShadeError(notes.OVER_A_TURN(file=table.name))
    # An edge's two heights are taken in the order that the file runs in.
    way = 1 if turn_deg(np.diff(compass)).sum() >= 0 else -1
    said = (notes.BRIDGED(gap_deg=gap_deg),) if gap_deg > WIDEST_GAP_DEG else ()
    return Skyline(line_through(compass[::way], heights[::way]), place, notes=said)


def _from_suneye(table: NumberTable, place: Place | None) -> list[Skyline]:
    """Each skyline by itself, if it has them: the mean of horizons is not that of the mean."""
    columns = table.titled(r"^\W*elevation") or table.titled("elevation")[:1]
    if not (columns and (bearings := table.titled("compass"))):
        raise SkyShadeError(notes.NOT_SUNEYE(file=table.name))
    compass = np.array(table.numbers(bearings[0], 0, 360))
    if len(set(compass % 360)) < 360:
        raise SkyShadeError(notes.TOO_SHORT(file=table.name))
    skylines = {table.titles[at]: _skyline(table, compass, at, place) for at in columns}
    if len(skylines) == 1:
        return list(skylines.values())
    return [replace(each, label=title.split()[-1].title()) for title, each in skylines.items()]


def _from_pvgis_json(text: str, name: str, place: Place | None) -> Skyline:
    try:
        reply = json.loads(text)
        location = reply["inputs"]["location"]
        rows = [[str(at["A"]), str(at["H_hor"])] for at in reply["outputs"]["horizon_profile"]]
        own = Place(float(location["latitude"]), float(location["longitude"]))
        table = NumberTable(name, dict(enumerate(rows, start=1)), ["azimuth", "height (deg)"])
        compass = np.array(table.numbers(0, -180, 180)) + 180
        return _skyline(table, compass, 1, place or (own if own.is_on_earth else None))
    except MALFORMED as error:
        raise SkyShadeError(notes.NOT_PVGIS(file=name)) from error


def _are_azimuths(values: list[float]) -> bool:
    return any(not LOWEST_DEG <= value <= 90 for value in values)
