"""Writing a geotag into a picture of our own."""

from datetime import UTC, datetime

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.tags import Tags


def geotag(
    place: Place | None,
    taken: datetime | None = None,
    heading_deg: float | None = None,
    make: str = "",
    original: Tags | None = None,
) -> bytes:
    """An EXIF block. The altitude and the position's error are those of the `original`."""
    exif = Image.Exif()
    gps: dict[int, object] = {}
    times: dict[int, object] = {}
    if make:
        exif[Base.Make] = make
    if place:
        gps[GPS.GPSLatitude] = _sexagesimal(place.latitude)
        gps[GPS.GPSLatitudeRef] = "NS"[place.latitude < 0]
        gps[GPS.GPSLongitude] = _sexagesimal(place.longitude)
        gps[GPS.GPSLongitudeRef] = "EW"[place.longitude < 0]
    if original and original.altitude_m is not None:
        gps[GPS.GPSAltitude] = abs(original.altitude_m)
        gps[GPS.GPSAltitudeRef] = bytes([original.altitude_m < 0])
    if original and original.gps_error_m is not None:
        gps[GPS.GPSHPositioningError] = abs(original.gps_error_m)
    if heading_deg is not None:
        gps[GPS.GPSImgDirection], gps[GPS.GPSImgDirectionRef] = float(heading_deg), "T"
    if taken and taken.tzinfo:
        taken, times[Base.OffsetTimeOriginal] = taken.astimezone(UTC), "+00:00"
    if taken:
        times[Base.DateTimeOriginal] = f"{taken:%Y:%m:%d %H:%M:%S}"
    exif[IFD.GPSInfo], exif[IFD.Exif] = gps, times
    return exif.tobytes()


def _sexagesimal(degrees: float) -> tuple[float, float, float]:
    minutes, seconds = divmod(round(abs(degrees) * 3600, 4), 60)
    return (*divmod(minutes, 60), round(seconds, 4))
