"""Time zones, as users write them and as they lie on the map."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

import tzfpy

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place


def parse_zone(text: str) -> tzinfo:
    """Europe/Paris, UTC, +05:30 or UTC-3."""
    bare = text.strip().upper().replace(" ", "").removeprefix("UTC").removeprefix("GMT")
    if bare in ("", "Z", "0"):
        return UTC
    if (offset := utc_offset(bare if bare[0] in "+-" else f"+{bare}")) is not None:
        return timezone(offset)
    for name in available_timezones():
        if name.upper() == text.strip().upper().replace(" ", "_"):
            return ZoneInfo(name)
    raise SkyShadeError(f"{text!r} is not a time zone. Write it like Europe/Paris or +05:30.")


def civil_zone(place: Place) -> tzinfo:
    return ZoneInfo(tzfpy.get_tz(place.longitude, place.latitude) or "UTC")


def utc_offset(text: str) -> timedelta | None:
    """An offset written as +05:30, -0330 or +2."""
    match = re.fullmatch(r"([+-])(0?\d|1[0-4])(?::?([0-5]\d))?", text)
    if not match:
        return None
    offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    return -offset if match[1] == "-" else offset
