"""Position, time and heading for cameras without GPS: from a table, or from a GPX track."""

import bisect
import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path, PurePosixPath

import gpxpy
import gpxpy.gpx
from dateutil import parser as date_parser

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io.named_tables import LARGEST_DEG, SPELLINGS, degrees, named_table
from skyshade_qgis.core.io.text import number, read_text
from skyshade_qgis.core.place import Place, turn_deg

SPREADSHEET_EPOCH = datetime(1899, 12, 30)
LONGEST_GAP, STANDING_STILL_M = timedelta(minutes=5), 25


@dataclass(frozen=True)
class Position:
    place: Place | None = None
    taken: datetime | None = None  # without a zone unless the table gives one
    heading_deg: float | None = None


def read_positions(path: Path, names: list[str]) -> dict[str, Position]:
    """The table's row for each of the photos that it names, by path, file name or stem."""
    rows = _named_rows(path)
    times = _times([f"{row.get('date', '')} {row.get('time', '')}".strip() for row in rows], path)
    spellings: dict[str, list[str]] = {}
    for name in names:
        photo = PurePosixPath(_folded(name))
        for spelling in {str(photo), str(photo.with_suffix("")), photo.name, photo.stem}:
            spellings.setdefault(spelling, []).append(name)

    positions: dict[str, Position] = {}
    for row, taken in zip(rows, times, strict=True):
        parts = _folded(row["photo"]).split("/")
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        matches = next((spellings[tail] for tail in tails if tail in spellings), [])
        exact = [name for name in matches if _folded(name) == "/".join(parts)]
        position = _position(row, taken, path)
        if len({PurePosixPath(name).parent for name in exact or matches}) > 1:
            raise SkyShadeError(
                f"In {path.name}, {row['photo']} may be {matches[0]} or {matches[1]}. "
                "Write its folder too."
            )
        for name in exact or matches:
            if positions.setdefault(name, position) != position:
                raise SkyShadeError(f"{path.name} has two different rows for {name}. Keep one.")
    if not positions:
        raise SkyShadeError(f"{path.name} names none of the photos. Check its photo column.")
    return positions


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("\\", "/")


def _named_rows(path: Path) -> list[dict[str, str]]:
    table = named_table(path, ["photo"], [name for name in SPELLINGS if name != "photo"])
    index = table.index
    if "photo" not in index or len(index) < 2 or ("latitude" in index) != ("longitude" in index):
        raise SkyShadeError(
            f"{path.name} needs a header such as photo, latitude, longitude, time, heading."
        )
    named = list(map(table.known_cells, table.rows))
    if "time" in index and "utc" in table.header[index["time"]].lower():
        for row in named:
            if re.search(r":\d\d(\.\d+)?$", row.get("time", "")) and "+" not in row["time"]:
                row["time"] += " UTC"
    return [row for row in named if "photo" in row]


def _position(row: dict[str, str], taken: datetime | None, path: Path) -> Position:
    def angle(name: str) -> float:
        if (value := degrees(name, row.get(name, ""))) is None:
            raise SkyShadeError(
                f"In {path.name}, the {name} of {row['photo']} is {row.get(name, 'empty')}. "
                f"Write it in decimal degrees, up to {LARGEST_DEG[name]}."
            )
        return value

    place = None
    if "latitude" in row or "longitude" in row:
        place = Place(angle("latitude"), angle("longitude"))
    return Position(place, taken, angle("heading") if "heading" in row else None)


def _times(cells: list[str], path: Path) -> list[datetime | None]:
    """One order of day and month must fit the whole column."""
    written = list(map(_spelled_out, cells))
    slashed = [m for cell in written if (m := re.match(r"(\d\d?)[/-](\d\d?)[/-]\d", cell))]
    day_first, month_first = (any(int(m[part]) > 12 for m in slashed) for part in (1, 2))
    if day_first == month_first and (unclear := [m for m in slashed if int(m[1]) != int(m[2])]):
        raise SkyShadeError(
            f"In {path.name}, {unclear[0].string} may start with its day or its month. "
            "Write dates like 2024-02-01."
        )
    return [_time(cell, day_first, path) if cell else None for cell in written]


def _spelled_out(cell: str) -> str:
    """EXIF's dates and spreadsheets' day numbers as ISO; nothing for a date without a time."""
    if re.fullmatch(r"\d{5}[.,]\d+", cell):
        return str(SPREADSHEET_EPOCH + timedelta(seconds=round(number(cell) * 86_400)))
    is_date = re.fullmatch(r"\d+[-./]\w+[-./]\d+", cell)
    return "" if is_date else re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", cell)


def _time(cell: str, day_first: bool, path: Path) -> datetime:
    day_first = not re.match(r"\d{4}", cell) and (day_first or bool(re.match(r"\d\d?\.", cell)))
    spelled = re.sub(r"(UTC|GMT)(?=[+-])", "", cell)  # dateutil would flip the sign
    try:
        moment = date_parser.parse(spelled, dayfirst=day_first, default=datetime.min)
        moment.utcoffset()  # refuses one of a day or more
    except (ValueError, OverflowError):
        moment = datetime.min
    if moment.year < 1980 or ":" not in cell:
        raise SkyShadeError(f"In {path.name}, {cell} is not a time like 2024-02-01 14:30.")
    return moment


class Track:
    def __init__(self, path: Path) -> None:
        try:
            points = gpxpy.parse(read_text(path)).walk(only_points=True)
            self._fixes = sorted(
                (p.time.replace(tzinfo=p.time.tzinfo or UTC).astimezone(UTC), place)
                for p in points
                if p.time and (place := Place(p.latitude, p.longitude)).is_on_earth
            )
        except (gpxpy.gpx.GPXException, ValueError, OverflowError) as error:
            cause = in_brief(error)
            raise SkyShadeError(f"{path.name} is damaged ({cause}). Export it again.") from error
        if not self._fixes:
            raise SkyShadeError(f"{path.name} has no track with times. Export the recorded track.")
        self.start = self._fixes[0][1]

    def place_at(self, utc: datetime) -> Place | None:
        """None outside the track, and in a gap during which the receiver moved."""
        if not self._fixes[0][0] <= utc <= self._fixes[-1][0]:
            return None
        after = bisect.bisect_left(self._fixes, utc, key=lambda fix: fix[0])
        (start, here), (end, there) = self._fixes[after - 1], self._fixes[after]
        if utc == end:
            return there
        if end - start > LONGEST_GAP and here.distance_m(there) > STANDING_STILL_M:
            return None
        share = (utc - start) / (end - start)
        return Place(
            here.latitude + share * (there.latitude - here.latitude),
            turn_deg(here.longitude + share * turn_deg(there.longitude - here.longitude)),
        )
