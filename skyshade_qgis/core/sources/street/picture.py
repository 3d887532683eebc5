"""A street panorama as a service describes it, and which ones the user will accept."""

import calendar
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from operator import itemgetter
from typing import Any

import numpy as np

from skyshade_qgis.core.dome.leaves import usual_leaf_months
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.months import YEAR, Months, parse_months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.street import NO_COVERAGE, NO_DATED_COVERAGE
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.clock import ClockReading
from skyshade_qgis.core.sources.photo.placing import VAGUE_POSITION_M
from skyshade_qgis.core.sources.photo.pose.compass import TRAVEL, WORKED_OUT, Compass

LARGEST_RADIUS_M = 200
AS_NEAR_M = 5  # a camera's GPS cannot tell which of two pictures is nearer by less
STEEPEST_DEG = 45  # beyond this a service has the pose wrong


def place_at(position: Sequence[Any]) -> Place:
    """Of a GeoJSON position. A null in it puts the place off the Earth."""
    return Place(*np.array([position[1], position[0]], float).tolist())


@dataclass(frozen=True)
class Picture:
    id: str
    place: Place  # of the camera
    day: str  # YYYY-MM-DD, YYYY-MM, or empty
    author: str
    licence: str
    page: str
    heading_deg: float | None = None  # of the centre column
    gpano: dict[str, float] = field(default_factory=dict)  # tilt and crop, by GPano's names
    readings: list[ClockReading] = field(default_factory=list)  # of its clock, the stated one first
    sequence: str = ""  # its pictures share a camera and how that was mounted
    link: str = ""
    revision: str = ""  # changes when the service alters the picture
    gps_error_m: float | None = None
    is_heading_worked_out: bool = False  # by the service, from the pictures; else it is as uploaded
    notes: tuple[Note, ...] = ()

    @property
    def is_usable(self) -> bool:
        leans_deg = (self.gpano.get(f"Pose{axis}Degrees", 0) for axis in ("Pitch", "Roll"))
        is_upright = all(abs(lean_deg) <= STEEPEST_DEG for lean_deg in leans_deg)
        return is_upright and self.place.is_on_earth and (self.gps_error_m or 0) <= VAGUE_POSITION_M

    @property
    def compass(self) -> Compass | None:
        if self.heading_deg is None:
            return None
        habits = WORKED_OUT if self.is_heading_worked_out else TRAVEL
        return Compass(self.heading_deg, habits, "service")

    @property
    def earliest(self) -> datetime | None:
        return datetime.combine(span[0], time()) if (span := _span(self.day)) else None

    @property
    def merit(self) -> tuple[bool, bool, str]:
        """A sure pose counts most, then trees in leaf, then the year."""
        is_posed = self.heading_deg is not None and not self.notes
        is_leafy = self.earliest and self.earliest.month in usual_leaf_months(self.place)
        return is_posed, bool(is_leafy), self.day[:4]


@dataclass(frozen=True)
class Wish:
    radius_m: float
    first: date | None = None
    last: date | None = None
    months: Months = YEAR

    @classmethod
    def from_options(cls, values: Mapping[str, Any]) -> "Wish":
        radius_m, months = values["radius"], values["picture_months"].strip()
        if not 1 <= radius_m <= LARGEST_RADIUS_M:
            raise SkyShadeError(
                "RADIUS is {radius_m:g}. Give 1 to {largest_radius_m} metres.",
                radius_m=radius_m,
                largest_radius_m=LARGEST_RADIUS_M,
            )
        first, last = _given_day(values, "date_from", 0), _given_day(values, "date_to", 1)
        if first and last and first > last:
            raise SkyShadeError("DATE_FROM is after DATE_TO. Swap them.")
        allowed = parse_months(months, "PICTURE_MONTHS") if months else YEAR
        return cls(radius_m, first, last, allowed)

    @property
    def is_dated(self) -> bool:
        return bool(self.first or self.last or self.months != YEAR)

    @property
    def interval(self) -> tuple[str | None, str | None]:
        """In RFC 3339."""
        first = f"{self.first}T00:00:00Z" if self.first else None
        return first, f"{self.last}T23:59:59Z" if self.last else None

    @property
    def unmet(self) -> Note:
        wording = NO_DATED_COVERAGE if self.is_dated else NO_COVERAGE
        return wording(radius_m=self.radius_m)

    def best(self, pictures: Iterable[Picture], place: Place) -> Picture | None:
        """Of the allowed ones that are about as near as the nearest, that of most merit."""
        allowed = [(place.distance_m(p.place), p) for p in pictures if self._allows(p.day)]
        reach_m = self.reach_m(min((distance_m for distance_m, _ in allowed), default=0))
        ranks = [((p.merit, -round(m, 1), p.day, p.id), p) for m, p in allowed if m <= reach_m]
        return max(ranks, key=itemgetter(0))[1] if ranks else None

    def reach_m(self, nearest_m: float) -> float:
        """No picture beyond this can be the best, once one is known at `nearest_m`."""
        return min(self.radius_m, nearest_m + AS_NEAR_M)

    def _allows(self, day: str) -> bool:
        if not self.is_dated:
            return True
        if not (span := _span(day)):
            return False
        is_within = (self.first or date.min) <= span[1] and span[0] <= (self.last or date.max)
        return is_within and span[0].month in self.months


def _span(text: str) -> tuple[date, date] | None:
    """The first and last day of a year, a month or a day."""
    match = re.fullmatch(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ][\d:.Z]+)?)?)?", text)
    if not match:
        return None
    year, month, day = match.groups()
    try:
        last_day = calendar.monthrange(int(year), int(month or 12))[1]
        first = date(int(year), int(month or 1), int(day or 1))
        return first, date(int(year), int(month or 12), int(day or last_day))
    except ValueError:
        return None


def _given_day(values: Mapping[str, Any], key: str, end: int) -> date | None:
    if not (text := values[key].strip()):
        return None
    if not (span := _span(text)):
        raise SkyShadeError(
            "{option} is {given}. Write it like 2022, 2022-05 or 2022-05-30.",
            option=key.upper(),
            given=text,
        )
    return span[end]
