"""Time zones, as users write them and as they lie on the map."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

import tzfpy

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place


@lru_cache(maxsize=64)
def parse_zone(text: str, near: Place | None = None) -> tzinfo:
    """Europe/Paris, CEST, UTC, +05:30 or UTC-3. `near` settles a short name with two meanings."""
    bare = text.strip().upper().replace(" ", "").removeprefix("UTC").removeprefix("GMT")
    if bare in ("", "Z", "0"):
        return UTC
    if (offset := utc_offset(bare if bare[0] in "+-" else f"+{bare}")) is not None:
        return timezone(offset)
    if name := _zone_names().get(text.strip().upper().replace(" ", "_")):
        return ZoneInfo(name)
    offsets = _offsets_called(bare, [str(civil_zone(near))]) if near else set()
    offsets = offsets or _offsets_called(bare, _zone_names().values())
    if len(offsets) == 1:
        return timezone(offsets.pop())
    if offsets:
        raise SkyShadeError(
            "“{given}” has several meanings. Write it like Europe/Paris or +05:30.", given=text[:40]
        )
    raise SkyShadeError(
        "“{given}” is not a time zone. Write it like Europe/Paris or +05:30.", given=text[:40]
    )


def civil_zone(place: Place) -> tzinfo:
    return ZoneInfo(tzfpy.get_tz(place.longitude, place.latitude) or "UTC")


def utc_offset(text: str) -> timedelta | None:
    """An offset written as +05:30, -0330 or +2."""
    match = re.fullmatch(r"([+-])(0?\d|1[0-4])(?::?([0-5]\d))?", text)
    if not match:
        return None
    offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    return -offset if match[1] == "-" else offset


@cache
def _zone_names() -> dict[str, str]:
    """By their capitals."""
    return {name.upper(): name for name in available_timezones()}


def _offsets_called(short_name: str, zones: Iterable[str]) -> set[timedelta]:
    year = datetime.now().year
    seasons = (datetime(year, m, 1, tzinfo=ZoneInfo(zone)) for zone in zones for m in (1, 7))
    return {at.utcoffset() or timedelta() for at in seasons if at.tzname() == short_name}
