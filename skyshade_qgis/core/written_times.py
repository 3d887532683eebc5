"""A column of dates and times, as people, spreadsheets and meters write them."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from dateutil import parser as date_parser

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.time_zones import parse_zone

SPREADSHEET_EPOCH = datetime(1899, 12, 30)
EARLIEST_YEAR = 1900  # an earlier one is a date that was left out
DATE_ALONE = r"\d+[-./ ]\w+[-./ ]\d+|\d{5}"
_CLOCK_THEN_ZONE = re.compile(r"(.*?\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\b\.?)?)(.*)", re.I)


def read_times(
    cells: Sequence[str], zones: Sequence[str], file: str, near: Place | None = None
) -> list[datetime | None]:
    """A time has a zone if its cell names one, or else its entry of `zones` does.

    One order of day and month must fit the whole column. A date alone is its midnight.
    """
    written = list(map(_spelled_out, cells))
    slashed = [m for cell in written if (m := re.match(r"(\d\d?)[/-](\d\d?)[/-]\d", cell))]
    day_first, month_first = (any(int(m[part]) > 12 for m in slashed) for part in (1, 2))
    if day_first == month_first and (unclear := [m for m in slashed if int(m[1]) != int(m[2])]):
        raise SkyShadeError(
            "In {file}, {unclear} may start with its day or its month. Write dates like "
            "2024-02-01.",
            file=file,
            unclear=unclear[0].string[:40],
        )
    pairs = list(zip(written, zones, strict=True))
    try:
        times = {pair: _time(*pair, day_first, near) for pair in dict.fromkeys(pairs) if pair[0]}
    except SkyShadeError as error:
        raise SkyShadeError("In {file}, {cause}", file=file, cause=error.note) from error
    return list(map(times.get, pairs))


def zone_in_title(title: str) -> str:
    """As in time_utc, Time (UTC+2), Time (CEST) or Time [Europe/Paris]; else empty."""
    patterns = (
        r"(?i:(?<![a-z])(?:utc|gmt)(?: ?[-+][\d:]+)?)",
        r"(?i:\b(?:africa|america|asia|australia|europe|pacific)/[\w/]+)",
        r"(?<=[(\[ _])[A-Z]{2,3}[TZ]\b(?<!LST)(?<!DST)",
    )
    return match[0] if (match := re.search("|".join(patterns), title)) else ""


def _spelled_out(cell: str) -> str:
    """EXIF's dates and spreadsheets' day numbers as ISO."""
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):
        return str(SPREADSHEET_EPOCH + timedelta(seconds=round(number(cell) * 86_400)))
    return re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", cell)


def _time(cell: str, zone: str, day_first: bool, near: Place | None) -> datetime:
    """dateutil gets no zone: it would drop CEST, and turn UTC+2 into UTC-2."""
    parts = _CLOCK_THEN_ZONE.fullmatch(cell)
    local, own_zone = (parts[1], parts[2].strip(" ()[]")) if parts else (cell, "")
    local, days = re.subn(r"(?<=[ T])24:00", "00:00", local)
    day_first = not re.match(r"\d{4}", cell) and (day_first or bool(re.match(r"\d\d?\.", cell)))
    try:
        moment = date_parser.parse(local, dayfirst=day_first, default=datetime.min, ignoretz=True)
        moment += timedelta(days)
    except (ValueError, ArithmeticError):
        moment = datetime.min
    if moment.year < EARLIEST_YEAR or not (parts or re.fullmatch(DATE_ALONE, cell)):
        raise SkyShadeError("“{cell}” is not a time like 2024-02-01 14:30.", cell=cell[:40])
    return moment.replace(tzinfo=parse_zone(own_zone or zone, near)) if own_zone or zone else moment
