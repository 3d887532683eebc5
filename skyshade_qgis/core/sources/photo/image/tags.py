"""What a photo's EXIF and GPano tags say. Whether to believe them is decided elsewhere."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from defusedxml import ElementTree
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from skyshade_qgis.core.sources.photo.image.gravity import zenith_ray
from skyshade_qgis.core.sources.photo.image.pixels import BROKEN_EXIF, opened
from skyshade_qgis.core.time_zones import utc_offset

GPANO = "{http://ns.google.com/photos/1.0/panorama/}"


@dataclass(frozen=True, slots=True)
class Tags:
    """None stands for a tag that is missing or cannot be read."""

    make: str = ""
    model: str = ""
    lens_model: str = ""
    orientation: int = 1
    latitude: float | None = None
    longitude: float | None = None
    altitude_m: float | None = None
    gps_void: bool = False  # the receiver says that it had no fix
    gps_error_m: float | None = None
    clock: datetime | None = None  # the camera's own, in no zone
    clock_offset: timedelta | None = None
    gps_date: date | None = None
    gps_time: timedelta | None = None  # since midnight
    direction_deg: float | None = None
    direction_ref: str = ""  # T for true, M for magnetic
    projection: str = ""
    gpano: dict[str, float] = field(default_factory=dict)
    has_broken_gpano: bool = False
    zenith_ray: tuple[float, float, float] | None = None  # right, down and out of the lens


def read_tags(path: Path) -> Tags:
    with opened(path) as image:
        return tags_of(image)


def tags_of(image: Image.Image) -> Tags:
    main, exif, gps = _directories(image)
    gpano = _gpano(image)
    altitude_m = _number(gps.get(GPS.GPSAltitude))
    if altitude_m and gps.get(GPS.GPSAltitudeRef) in (1, b"\x01"):
        altitude_m = -altitude_m
    orientation = image.info.get("original_orientation") or main.get(Base.Orientation, 1)
    gps_day = _moment(f"{_text(gps.get(GPS.GPSDateStamp))} 0:0:0")
    gps_hours = _sexagesimal(gps.get(GPS.GPSTimeStamp), largest=24)
    return Tags(
        make=_text(main.get(Base.Make)),
        model=_text(main.get(Base.Model)),
        lens_model=_text(exif.get(Base.LensModel)),
        orientation=orientation if orientation in range(1, 9) else 1,
        latitude=_coordinate(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef), "NS", 90),
        longitude=_coordinate(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef), "EW", 180),
        altitude_m=altitude_m,
        gps_void=_text(gps.get(GPS.GPSStatus)) == "V",
        gps_error_m=_number(gps.get(GPS.GPSHPositioningError)),
        clock=_moment(_text(exif.get(Base.DateTimeOriginal) or main.get(Base.DateTimeOriginal))),
        clock_offset=utc_offset(_text(exif.get(Base.OffsetTimeOriginal))),
        gps_date=gps_day.date() if gps_day else None,
        gps_time=None if gps_hours is None else timedelta(seconds=round(gps_hours * 3600)),
        direction_deg=_number(gps.get(GPS.GPSImgDirection)),
        direction_ref=_text(gps.get(GPS.GPSImgDirectionRef))[:1].upper(),
        projection=gpano.get("ProjectionType", "").strip().lower(),
        gpano={name: n for name, text in gpano.items() if (n := _number(text)) is not None},
        zenith_ray=zenith_ray(
            exif.get(Base.MakerNote), _text(exif.get(Base.LensModel)), orientation, image.size
        ),
        has_broken_gpano=not gpano and b"GPano:Pose" in (image.info.get("xmp") or b""),
    )


def _directories(image: Image.Image) -> tuple[dict[int, Any], ...]:
    try:
        exif = image.getexif()
        return dict(exif), exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
    except BROKEN_EXIF:
        return {}, {}, {}


def _gpano(image: Image.Image) -> dict[str, str]:
    """GPano's properties, which cameras write as attributes or as elements."""
    packet = image.info.get("xmp") or b""
    properties = {}
    with suppress(ElementTree.ParseError, ValueError, LookupError):
        for element in ElementTree.fromstring(packet.strip(b"\0 \n")).iter():
            for name, text in [*element.items(), (element.tag, element.text or "")]:
                if name.startswith(GPANO):
                    properties[name.removeprefix(GPANO)] = text
    return properties


def _text(value: object) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value or "")
    return text.strip("\0 ")


def _number(value: Any) -> float | None:
    try:
        result = float(value)
    except (TypeError, ValueError, ZeroDivisionError):
        return None
    return result if math.isfinite(result) else None


def _sexagesimal(value: object, largest: float) -> float | None:
    parts = [_number(part) for part in (value if isinstance(value, tuple) else [value])]
    if not parts or None in parts:
        return None
    total = sum(abs(part or 0) / 60**place for place, part in enumerate(parts[:3]))
    return total if total <= largest else None


def _coordinate(value: object, reference: object, letters: str, largest: float) -> float | None:
    """Without its hemisphere a coordinate is unknown: a guess could cross the equator."""
    degrees = _sexagesimal(value, largest)
    sign = {letters[0]: 1, letters[1]: -1}.get(_text(reference)[:1].upper())
    return None if degrees is None or sign is None else sign * degrees


def _moment(text: str) -> datetime | None:
    try:
        year, month, day, hour, minute, second = map(int, re.findall(r"\d+", text)[:6])
        moment = datetime(year, month, day, hour, minute, second)
    except (ValueError, OverflowError):
        return None
    return moment if 1980 < year < 2100 else None
