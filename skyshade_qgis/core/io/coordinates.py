"""Latitudes, longitudes and headings, as people write them."""

import math
import re

from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.place import Place

LARGEST_DEG = {"latitude": 90, "longitude": 180, "heading": 360}
HEMISPHERES = {"latitude": ("N", "S"), "longitude": ("E", "W"), "heading": ("", "")}
_MARKS = r"""(?:[\s°º˚:'′’"″”]|DEG)+"""
_COMPASS_WORD = r"(?<![A-Z])([NSEW])(?:ORTH|OUTH|AST|EST)?(?![A-Z])"


def degrees(name: str, cell: str) -> float | None:
    """Such as -8.25, W 8.25 or 8°15'00" W; None if it is no latitude, longitude or heading."""
    if abs(plain := number(cell)) <= LARGEST_DEG[name] and " " not in cell.strip():
        return plain
    letters = set(re.findall(_COMPASS_WORD, cell.upper()))
    parts = re.sub(_MARKS, " ", re.sub(_COMPASS_WORD, " ", cell.upper())).split()
    whole, *sixtieths = map(number, parts or [""])
    if letters - set(HEMISPHERES[name]) or len(letters) > 1 or len(sixtieths) > 2:
        return None
    value = abs(whole) + sum(part / 60**at for at, part in enumerate(sixtieths, start=1))
    if not (value <= LARGEST_DEG[name] and all(0 <= part <= 60 for part in sixtieths)):
        return None
    return -value if HEMISPHERES[name][1] in letters else math.copysign(value, whole)


def stated_place(text: str) -> Place | None:
    """From words like `Latitude (degrees): -12.5` or `Lat S 12.5, Lon E 30`."""
    latitude = degrees("latitude", _after(r"lat(?:itude)?", text))
    longitude = degrees("longitude", _after(r"lon(?:g|gitude)?", text))
    if latitude is None or longitude is None or not (latitude or longitude):
        return None
    return Place(latitude, longitude)


def _after(label: str, text: str) -> str:
    remark, gap = r"(?: ?[(\[][^)\]\n]*[)\]])?", r"[ \t:=,;|.]*"
    digits = r"""[-−+]?\d+(?:[.,]\d+)?(?:[°'′] ?\d+(?:[.,]\d+)?)*[°'′"″]?"""
    side = r"(?:[NSEW]|north|south|east|west)(?![a-z])"
    pattern = rf"\b{label}\b{remark}{gap}((?:{side} ?)?{digits}(?:[ \t,;]*{side})?)"
    return match[1] if (match := re.search(pattern, text, re.IGNORECASE)) else ""
