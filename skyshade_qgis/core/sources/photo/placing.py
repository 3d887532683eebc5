"""Where a photo was taken: as the user gave it, else by its tags, else on a GPS track."""

from skyshade_qgis.core.notes import Note, reading
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.request import PhotoSettings

VAGUE_POSITION_M, ANOTHER_SITE_KM = 100, 50


def place_of(
    given: Place | None, tags: Tags, photo_settings: PhotoSettings
) -> tuple[Place | None, Note | None]:
    """The position and any doubt about it; or None, and why there is none."""
    own, note = _own_place(tags, photo_settings)
    if given is None:
        return own, note
    # From a lost minus sign, swapped coordinates or the wrong photo.
    if own and (distance_km := given.distance_m(own) / 1000) > ANOTHER_SITE_KM:
        return given, reading.FAR_FROM_GIVEN(distance_km=distance_km)
    return given, None


def _own_place(tags: Tags, photo_settings: PhotoSettings) -> tuple[Place | None, Note | None]:
    if tags.latitude is None or tags.longitude is None:
        cause = reading.NO_GEOTAG()
    elif tags.latitude == tags.longitude == 0:
        cause = reading.LOCATION_OFF()
    elif tags.gps_void:
        cause = reading.NO_FIX()
    else:
        error_m = tags.gps_error_m or 0
        doubt = reading.VAGUE_POSITION(error_m=error_m) if error_m > VAGUE_POSITION_M else None
        return Place(tags.latitude, tags.longitude), doubt
    if not (track := photo_settings.track):
        return None, cause
    readings = clock.readings(tags, track.start, photo_settings.zone)
    if not (readings and (place := track.place_at(readings[0].utc))):
        return None, reading.OFF_TRACK()
    return place, None if clock.certain_time(readings) else reading.TRACK_BY_LOCAL_TIME()
