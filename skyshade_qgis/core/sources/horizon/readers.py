"""Horizon files of PVGIS, PVsyst, PV*SOL and SunEye, told apart by what they hold."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from skyshade_qgis.core.dome.horizon_line import line_through
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.number_tables import NumberTable, number_table, stated_number
from skyshade_qgis.core.io.text import read_text
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.weather.files import MALFORMED

FEWEST_POINTS = 4
WIDEST_GAP_DEG = 90
LOWEST_DEG = -15  # from a summit the horizon dips
AZIMUTH_TITLE, HEIGHT_TITLE = r"azim|compass|bearing|^a$|^az\b", r"height|elev|alt|hor|^h$"


@dataclass(frozen=True)
class Skyline:
    line_deg: np.ndarray
    place: Place | None
    label: str = ""  # where a file holds several
    note: str = ""


def read_skylines(
    path: Path, zero: str = "auto", place: Place | None = None, fallback: Place | None = None
) -> list[Skyline]:
    """`zero` is as the option AZIMUTH_ZERO. `place` wins over the file's own, `fallback` not."""
    text = read_text(path)
    if text.lstrip().startswith("{"):
        skyline = _from_pvgis_json(text, path.name)
        return [replace(skyline, place=place or skyline.place)]
    place = place or _stated_place(text) or fallback
    if begin := re.search(r"^\W*begin data", text, re.IGNORECASE | re.MULTILINE):
        data = "\n" * text.count("\n", 0, begin.end()) + text[begin.end() :]  # keeps line numbers
        return _from_suneye(number_table(data, path.name, _are_azimuths), place)

    table = number_table(text, path.name, _are_azimuths)
    if table.width == 1:
        count = len(table.rows)
        return [_skyline(table, np.arange(count) * 360 / count, 0, place)]
    first, second = table.pair(AZIMUTH_TITLE, HEIGHT_TITLE, header="azimuth, height")
    azimuths = np.array(table.numbers(first, -180, 360, "the azimuth"))
    if zero == "auto":
        zero = _zero_of(azimuths, f"{path.name}\n{text}", place, path.name)
    if zero == "equator":
        if place is None:
            raise SkyShadeError(f"{path.name} counts from the equator. Give its LATITUDE.")
        compass = azimuths + 180 if place.latitude >= 0 else -azimuths
    else:
        compass = azimuths + 180 * (zero == "south")
    return [_skyline(table, compass, second, place)]


def _zero_of(azimuths: np.ndarray, words: str, place: Place | None, name: str) -> str:
    is_signed, is_compass = azimuths.min() < 0, azimuths.max() > 180
    if is_compass and not is_signed:
        return "north"
    if is_signed and not is_compass:
        if re.search(r"pvsyst", words, re.IGNORECASE):
            return "equator"
        if re.search(r"pv\W?sol(?![a-z])|h_hor", words, re.IGNORECASE) or (
            place and place.latitude >= 0
        ):
            return "south"
    raise SkyShadeError(
        f"{name} does not show where its azimuths count from. Say it with AZIMUTH_ZERO"
        + ("." if place else ", and give its position.")
    )


def _skyline(table: NumberTable, compass: np.ndarray, column: int, place: Place | None) -> Skyline:
    if column in table.titled(r"zenith|\brad(ians?)?\b|%|percent"):
        raise SkyShadeError(
            f"{table.name} gives {table.titles[column]}. Write elevations, in degrees."
        )
    heights = np.array(table.numbers(column, LOWEST_DEG, 90, "the height")).clip(0)
    around = np.unique(compass % 360)
    gap_deg = np.diff(around, append=around[0] + 360).max()
    if len(around) < FEWEST_POINTS or gap_deg > 2 * WIDEST_GAP_DEG:
        raise SkyShadeError(f"{table.name} covers too little of the horizon. Use the whole file.")
    if np.ptp(compass) > 360:
        raise SkyShadeError(f"The azimuths of {table.name} span over 360°. Use one convention.")
    note = f"The file leaves out {gap_deg:.0f}° of azimuth, which a straight line bridges."
    # An edge's two heights are taken in the order that the file runs in.
    way = 1 if turn_deg(np.diff(compass)).sum() >= 0 else -1
    line_deg = line_through(compass[::way], heights[::way])
    return Skyline(line_deg, place, note=note * bool(gap_deg > WIDEST_GAP_DEG))


def _from_suneye(table: NumberTable, place: Place | None) -> list[Skyline]:
    """Each skyline by itself: the mean of horizons is not the horizon of the mean."""
    columns, bearings = table.titled(r"^\W*elevation"), table.titled("compass")
    if not (columns and bearings):
        raise SkyShadeError(
            f"{table.name} has no compass headings and elevations. Use ObstructionElevations.csv."
        )
    compass = np.array(table.numbers(bearings[0], 0, 360, "the compass heading"))
    if len(set(compass % 360)) < 360:
        raise SkyShadeError(f"{table.name} lacks some of its 361 rows. Use the whole file.")
    return [
        replace(
            _skyline(table, compass, column, place),
            label=table.titles[column].split()[-1].title() * (len(columns) > 1),
        )
        for column in columns
    ]


def _from_pvgis_json(text: str, name: str) -> Skyline:
    try:
        reply = json.loads(text)
        location = reply["inputs"]["location"]
        rows = [[str(at["A"]), str(at["H_hor"])] for at in reply["outputs"]["horizon_profile"]]
        place = Place(float(location["latitude"]), float(location["longitude"]))
        table = NumberTable(name, [], rows, list(range(1, len(rows) + 1)))
        compass = np.array(table.numbers(0, -180, 180, "the azimuth")) + 180
        return _skyline(table, compass, 1, place if place.is_on_earth else None)
    except MALFORMED as error:
        raise SkyShadeError(f"{name} is not a horizon from PVGIS. Download it again.") from error


def _stated_place(text: str) -> Place | None:
    place = Place(stated_number(text, "latitude"), stated_number(text, "longitude"))
    return place if place.is_on_earth and any(place) else None


def _are_azimuths(values: list[float]) -> bool:
    return any(not LOWEST_DEG <= value <= 90 for value in values)
