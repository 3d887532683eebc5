"""Position, time and heading for cameras without GPS: from a table, or from a GPX track."""

import bisect
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path, PurePosixPath

from skyshade_qgis.core.declination import declination_deg
from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io.named_tables import NamedTable, named_table
from skyshade_qgis.core.io.optional import optional_package
from skyshade_qgis.core.io.text import read_text
from skyshade_qgis.core.notes.tables import UNUSED_COLUMNS, UNUSED_ROWS
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.runtime.progress import MOST_NAMED, UNHEARD, Progress
from skyshade_qgis.core.written_times import DATE_ALONE, read_times, zone_in_title

PLACE_COLUMNS = {"latitude", "longitude", "x", "y"}
LONGEST_GAP, STANDING_STILL_M = timedelta(minutes=5), 25


@dataclass(frozen=True)
class Position:
    place: Place | None = None
    taken: datetime | None = None  # without a zone unless the table gives one
    heading_deg: float | None = None


def read_positions(
    path: Path, names: list[str], crs: str | None = None, progress: Progress = UNHEARD
) -> dict[str, Position]:
    """The table's row for each of the photos that it names, by path, file name or stem.

    `crs` is that of the columns x and y.
    """
    table = named_table(path)
    has_half_a_place = PLACE_COLUMNS & set(table.index) and not table.place_columns()
    if "photo" not in table.index or len(table.index) < 2 or has_half_a_place:
        raise SkyShadeError(
            "{name} needs a header such as photo, latitude, longitude, time, heading.",
            name=path.name,
        )
    spellings: dict[str, list[str]] = {}
    for name in names:
        photo = PurePosixPath(_folded(name))
        for spelling in {str(photo), str(photo.with_suffix("")), photo.name, photo.stem}:
            spellings.setdefault(spelling, []).append(name)

    photos = {line: row[table.index["photo"]] for line, row in table.rows.items()}
    matches = {line: _matches(photo, spellings, path.name) for line, photo in photos.items()}
    positions: dict[str, Position] = {}
    for line, position in _positions(table, [line for line in matches if matches[line]], crs):
        for name in matches[line]:
            if positions.setdefault(name, position) != position:
                raise SkyShadeError(
                    "{name} has two different rows for {photo}. Keep one.",
                    name=path.name,
                    photo=name,
                )
    if not positions:
        raise SkyShadeError(
            "{name} names none of the photos. Check its photo column.", name=path.name
        )
    _tell_of_unused(table, crs, [line for line in matches if not matches[line]], progress)
    return positions


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("\\", "/")


def _matches(photo: str, spellings: dict[str, list[str]], file: str) -> list[str]:
    """The photos that the longest tail of the path names."""
    parts = _folded(photo).split("/")
    tails = ("/".join(parts[start:]) for start in range(len(parts)))
    matches = next((spellings[tail] for tail in tails if tail in spellings), [])
    matches = [name for name in matches if _folded(name) == _folded(photo)] or matches
    if len({PurePosixPath(name).parent for name in matches}) > 1:
        raise SkyShadeError(
            "In {file}, {photo} may mean {one} or {other}. Write its folder too.",
            file=file,
            photo=photo,
            one=matches[0],
            other=matches[1],
        )
    return matches


def _positions(
    table: NamedTable, lines: list[int], crs: str | None
) -> Iterator[tuple[int, Position]]:
    rows = {line: table.known_cells(row) for line, row in table.rows.items()}
    places = {line: table.place(line, crs) for line in lines}
    times = _times(table, rows, next(filter(None, places.values()), None))
    for line, place in places.items():
        heading_deg = table.angle(line, "heading") if "heading" in rows[line] else None
        if heading_deg is not None and _is_magnetic(table.title("heading"), rows[line]):
            heading_deg = _true_heading_deg(heading_deg, place, times.get(line), table.name)
        yield line, Position(place, times.get(line), heading_deg)


def _times(
    table: NamedTable, rows: dict[int, dict[str, str]], near: Place | None
) -> dict[int, datetime | None]:
    """Of all the rows that have a time of day, since any of them may show the order of a date."""
    stamps = {n: f"{row.get('date', '')} {row.get('time', '')}".strip() for n, row in rows.items()}
    stamps = {line: stamp for line, stamp in stamps.items() if not re.fullmatch(DATE_ALONE, stamp)}
    zones = [rows[line].get("zone") or zone_in_title(table.title("time")) for line in stamps]
    return dict(zip(stamps, read_times([*stamps.values()], zones, table.name, near), strict=True))


def _is_magnetic(title: str, row: dict[str, str]) -> bool:
    marked = re.search(r"\bmag|\(°?m\)", title, re.IGNORECASE)
    return bool(marked) or row.get("heading_ref", "").upper().startswith("M")


def _true_heading_deg(
    magnetic_deg: float, place: Place | None, taken: datetime | None, file: str
) -> float:
    if place is None:
        raise SkyShadeError(
            "{file} has magnetic headings, which need a position. Add each photo's position, or "
            "give headings from true north.",
            file=file,
        )
    return (magnetic_deg + declination_deg(place, taken and taken.date())) % 360


def _tell_of_unused(
    table: NamedTable, crs: str | None, lines: list[int], progress: Progress
) -> None:
    names = set(table.index) - (PLACE_COLUMNS - set(table.place_columns(crs)))
    used = {table.index[name] for name in names}
    if titles := [title for at, title in enumerate(table.header) if title and at not in used]:
        progress.warn(progress.voice.say(UNUSED_COLUMNS(file=table.name, titles=_brief(titles))))
    if rows := [f"{line} ({table.rows[line][table.index['photo']] or '?'})" for line in lines]:
        progress.warn(progress.voice.say(UNUSED_ROWS(file=table.name, rows=_brief(rows))))


def _brief(words: list[str]) -> str:
    return ", ".join(words[:MOST_NAMED]) + (", …" if len(words) > MOST_NAMED else "")


class Track:
    def __init__(self, path: Path) -> None:
        gpxpy = optional_package("gpxpy", path)
        try:
            points = gpxpy.parse(read_text(path)).walk(only_points=True)
            self._fixes = sorted(
                (p.time.replace(tzinfo=p.time.tzinfo or UTC).astimezone(UTC), place)
                for p in points
                if p.time and (place := Place(p.latitude, p.longitude)).is_on_earth
            )
        except (gpxpy.gpx.GPXException, ValueError, OverflowError) as error:
            cause = in_brief(error)
            raise SkyShadeError(
                "{name} is damaged ({cause}). Export it again.", name=path.name, cause=cause
            ) from error
        if not self._fixes:
            raise SkyShadeError(
                "{name} has no track with times. Export the recorded track.", name=path.name
            )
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
