"""When a photo was taken: every reading that its clocks allow."""

from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.time_zones import civil_zone

SAME_MOMENT = timedelta(minutes=15)  # a GPS fix can be some minutes older than the shot
STATED, LIKELY, POSSIBLE, UNLIKELY = range(4)
# Against the first reading's weight of 1. Clocks are set by hand, and miss the change of season.
RIVAL_WEIGHTS = {STATED: 1.0, LIKELY: 0.3, POSSIBLE: 0.14, UNLIKELY: 0.02}
HOUR_OUT_WEIGHT, OTHER_ZONE_WEIGHT, BY_GPS_FACTOR = 0.012, 0.0001, 0.1


class ClockReading(NamedTuple):
    doubt: int
    utc: datetime


def readings(tags: Tags, place: Place | None, zone: tzinfo | None = None) -> list[ClockReading]:
    """The least doubtful first. `zone` is the user's word on a camera clock that names none."""
    own_zone = zone if tags.clock_offset is None else timezone(tags.clock_offset)
    by_camera = _utc(tags.clock, own_zone) if tags.clock and own_zone else None
    local_zone = own_zone or (civil_zone(place) if place else None)
    found = [ClockReading(STATED, by_camera)] if by_camera else []
    if gps := _gps_moment(tags):
        found += _gps_readings(gps, tags.clock, local_zone, is_settled=by_camera is not None)
    elif tags.clock and local_zone and not by_camera:
        found += _zoneless_readings(tags.clock, local_zone)
    return _distinct(sorted(found, key=lambda reading: reading.doubt))


def certain_time(found: list[ClockReading]) -> datetime | None:
    """The time, unless it is a guess or has a serious rival."""
    serious = [reading for reading in found if reading.doubt <= LIKELY]
    return found[0].utc if len(serious) == 1 and found[0].doubt == STATED else None


def shift_chances(found: list[ClockReading], tags: Tags) -> dict[timedelta, float]:
    """What may have to be added to the first reading, with its usual chance."""
    weights = {timedelta(0): 1.0}
    for hours in range(-12, 13):
        if hours:
            weight = HOUR_OUT_WEIGHT if abs(hours) == 1 else OTHER_ZONE_WEIGHT
            weights[timedelta(hours=hours)] = weight * (BY_GPS_FACTOR if tags.gps_time else 1)
    for reading in found[1:]:
        weights[reading.utc - found[0].utc] = RIVAL_WEIGHTS[reading.doubt]
    return {shift: weight / sum(weights.values()) for shift, weight in weights.items()}


def assumed_offset(found: list[ClockReading], tags: Tags) -> timedelta | None:
    """The zone in which a clock that names none was read."""
    if not (found and tags.clock) or found[0].doubt == STATED:
        return None
    return tags.clock - found[0].utc.replace(tzinfo=None)


def _gps_readings(
    gps: datetime, clock: datetime | None, zone: tzinfo | None, is_settled: bool
) -> list[ClockReading]:
    as_written = ClockReading(STATED, _utc(gps, UTC))
    if not (clock and zone):
        return [as_written]
    if abs(_utc(clock, zone) - as_written.utc) <= SAME_MOMENT:
        return [as_written]
    if abs(clock - gps) <= SAME_MOMENT:  # the camera is set to UTC, or its GPS time is local
        if is_settled:
            return []
        return [as_written, ClockReading(LIKELY, _utc(gps, zone))]
    found = [as_written, ClockReading(UNLIKELY, _utc(clock, zone))]
    if abs(clock - gps) > timedelta(days=1):  # one of the two dates is wrong
        found.append(ClockReading(POSSIBLE, _utc(_nearest_day(gps, clock), UTC)))
    return found


def _zoneless_readings(clock: datetime, zone: tzinfo) -> list[ClockReading]:
    """Local time; else a clock that missed the change of season, or is set to UTC."""
    seasons = (zone.utcoffset(datetime(clock.year, month, 1)) for month in (1, 7))
    others = [UTC, *(timezone(offset) for offset in seasons if offset is not None)]
    return [
        ClockReading(LIKELY, _utc(clock, zone)),
        *(ClockReading(POSSIBLE, _utc(clock, z)) for z in others),
    ]


def _gps_moment(tags: Tags) -> datetime | None:
    if tags.gps_time is None:
        return None
    if tags.gps_date:
        return datetime.combine(tags.gps_date, time()) + tags.gps_time
    if tags.clock:
        return _nearest_day(datetime.combine(tags.clock, time()) + tags.gps_time, tags.clock)
    return None


def _nearest_day(moment: datetime, near: datetime) -> datetime:
    return moment + timedelta(days=round((near - moment) / timedelta(days=1)))


def _utc(clock: datetime, zone: tzinfo) -> datetime:
    return clock.replace(tzinfo=zone).astimezone(UTC)


def _distinct(found: list[ClockReading]) -> list[ClockReading]:
    kept: list[ClockReading] = []
    for reading in found:
        if all(abs(reading.utc - other.utc) > SAME_MOMENT for other in kept):
            kept.append(reading)
    return kept
