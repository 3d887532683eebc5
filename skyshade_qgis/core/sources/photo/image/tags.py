"""What a photo's EXIF and XMP tags say. Whether to believe them is decided elsewhere."""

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
XMP_EXIF = "{http://ns.adobe.com/exif/1.0/}"
DJI = "{http://www.dji.com/drone-dji/1.0/}"
JPEG_XMP_HEADER = b"http://ns.adobe.com/xap/1.0/\0"
GPS_ROLLOVER = timedelta(weeks=1024)  # after which old receivers count their weeks from 0 again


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
    packet = _xmp_packet(image)
    xmp = _xmp_properties(packet)
    gpano = {name.removeprefix(GPANO): text for name, text in xmp.items() if GPANO in name}
    latitude, longitude = _position(gps, xmp)
    direction_deg, direction_ref = _direction(gps, xmp)
    clock, clock_offset = _clock(main, exif, xmp)
    make = _text(main.get(Base.Make))
    altitude_m = _number(gps.get(GPS.GPSAltitude))
    if altitude_m and gps.get(GPS.GPSAltitudeRef) in (1, b"\x01"):
        altitude_m = -altitude_m
    orientation = image.info.get("original_orientation") or main.get(Base.Orientation, 1)
    gps_hours = _sexagesimal(gps.get(GPS.GPSTimeStamp), largest=24)
    return Tags(
        make=make,
        model=_text(main.get(Base.Model)),
        lens_model=_text(exif.get(Base.LensModel)),
        orientation=orientation if orientation in range(1, 9) else 1,
        latitude=latitude,
        longitude=longitude,
        altitude_m=altitude_m,
        # DJI's drones mark good fixes as void. Some of their cameras bear Hasselblad's name.
        gps_void=_text(gps.get(GPS.GPSStatus)) == "V"
        and not (make.upper() == "DJI" or any(DJI in name for name in xmp)),
        gps_error_m=_number(gps.get(GPS.GPSHPositioningError)),
        clock=clock,
        clock_offset=clock_offset,
        gps_date=_gps_date(gps, clock),
        gps_time=None if gps_hours is None else timedelta(seconds=round(gps_hours * 3600)),
        direction_deg=direction_deg,
        direction_ref=direction_ref[:1].upper(),
        projection=gpano.get("ProjectionType", "").strip().lower(),
        gpano={name: n for name, text in gpano.items() if (n := _number(text)) is not None},
        zenith_ray=zenith_ray(
            exif.get(Base.MakerNote), _text(exif.get(Base.LensModel)), orientation, image.size
        ),
        has_broken_gpano=not gpano and b"GPano:Pose" in packet,
    )


def _directories(image: Image.Image) -> tuple[dict[int, Any], ...]:
    try:
        exif = image.getexif()
        return dict(exif), exif.get_ifd(IFD.Exif) or {}, exif.get_ifd(IFD.GPSInfo) or {}
    except BROKEN_EXIF:
        return {}, {}, {}


def _xmp_packet(image: Image.Image) -> bytes:
    """Before version 11, Pillow leaves it where each format has it."""
    segments = (data for _, data in getattr(image, "applist", ()))
    packet = (
        image.info.get("xmp")
        or image.info.get("XML:com.adobe.xmp")
        or getattr(image, "tag_v2", {}).get(Base.XMLPacket)
        or next((data for data in segments if data.startswith(JPEG_XMP_HEADER)), b"")
    )
    if isinstance(packet, str):
        return packet.encode()
    return packet.removeprefix(JPEG_XMP_HEADER) if isinstance(packet, bytes) else b""


def _xmp_properties(packet: bytes) -> dict[str, str]:
    """Those of the picture itself, which cameras write as attributes or as elements."""
    if not packet:  # the parser's error would keep the photo in memory, through its traceback
        return {}
    properties: dict[str, str] = {}
    with suppress(ElementTree.ParseError, ValueError, LookupError):
        root = ElementTree.fromstring(packet.strip(b"\0 \n"))
        for description in root.findall("{*}RDF/{*}Description") or root.findall("{*}Description"):
            properties |= description.attrib
            properties |= {element.tag: (element.text or "").strip() for element in description}
    return properties


def _position(gps: dict[int, Any], xmp: dict[str, str]) -> tuple[float | None, float | None]:
    """EXIF's, or else XMP's, which reads like 47,12.5N, or else DJI's in signed degrees."""

    def from_xmp(name: str, letters: str, largest: float) -> float | None:
        text = xmp.get(f"{XMP_EXIF}GPS{name}", "")
        return _coordinate(tuple(text[:-1].split(",")), text[-1:], letters, largest)

    def from_dji(names: tuple[str, ...], largest: float) -> float | None:
        degrees = _number(next(filter(None, (xmp.get(DJI + name) for name in names)), None))
        return degrees if degrees is not None and abs(degrees) <= largest else None

    in_exif = (
        _coordinate(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef), "NS", 90),
        _coordinate(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef), "EW", 180),
    )
    in_xmp = from_xmp("Latitude", "NS", 90), from_xmp("Longitude", "EW", 180)
    by_dji = (
        from_dji(("GpsLatitude", "Latitude"), 90),
        from_dji(("GpsLongitude", "GpsLongtitude", "Longitude"), 180),  # some misspell it
    )
    return next((p for p in (in_exif, in_xmp, by_dji) if None not in p and any(p)), in_exif)


def _direction(gps: dict[int, Any], xmp: dict[str, str]) -> tuple[float | None, str]:
    """And its reference. A DJI drone corrects its yaw to true north."""
    stated = [
        (gps.get(GPS.GPSImgDirection), gps.get(GPS.GPSImgDirectionRef)),
        (xmp.get(f"{XMP_EXIF}GPSImgDirection"), xmp.get(f"{XMP_EXIF}GPSImgDirectionRef")),
        (_number(xmp.get(f"{DJI}GimbalYawDegree")) or None, "T"),  # some models leave it at 0
        (xmp.get(f"{DJI}FlightYawDegree"), "T"),
    ]
    for value, reference in stated:
        if (direction_deg := _number(value)) is not None:
            return direction_deg, _text(reference)
    return None, _text(stated[0][1])


def _clock(
    main: dict[int, Any], exif: dict[int, Any], xmp: dict[str, str]
) -> tuple[datetime | None, timedelta | None]:
    """And its offset from UTC."""
    if clock := _moment(_text(exif.get(Base.DateTimeOriginal) or main.get(Base.DateTimeOriginal))):
        return clock, utc_offset(_text(exif.get(Base.OffsetTimeOriginal)))
    with suppress(ValueError):
        text = xmp.get(f"{XMP_EXIF}DateTimeOriginal", "")
        moment = datetime.fromisoformat(text)
        if "T" in text:  # a bare day would pass for midnight
            return _moment(str(moment)), moment.utcoffset()
    return None, None


def _gps_date(gps: dict[int, Any], clock: datetime | None) -> date | None:
    if not (day := _moment(f"{_text(gps.get(GPS.GPSDateStamp))} 0:0:0")):
        return None
    has_rolled_over = clock and abs(clock - day - GPS_ROLLOVER) <= timedelta(days=2)
    return (day + GPS_ROLLOVER if has_rolled_over else day).date()


def _text(value: object) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value or "")
    return text.strip("\0 ")


def _number(value: Any) -> float | None:
    """Also of a fraction, as XMP writes EXIF's numbers."""
    try:
        above, slash, below = value.partition("/") if isinstance(value, str) else (value, "", "")
        result = float(above) / float(below) if slash else float(above)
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
