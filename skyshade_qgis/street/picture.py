"""A street panorama as a service describes it, and which ones the user will accept."""

import calendar
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.months import YEAR, Months, parse_months
from skyshade_qgis.core.photo.clock import Reading
from skyshade_qgis.core.place import Place

LARGEST_RADIUS_M = 200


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
    readings: list[Reading] = field(default_factory=list)  # of its clock, the stated one first
    sequence: str = ""  # its pictures share a camera and how that was mounted
    link: str = ""
    revision: str = ""  # changes when the service alters the picture
    gps_error_m: float | None = None
    north_note: str = ""
    notes: tuple[str, ...] = ()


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
            raise SkyShadeError(f"RADIUS is {radius_m:g}. Give 1 to {LARGEST_RADIUS_M} metres.")
        first, last = _given_day(values, "date_from", 0), _given_day(values, "date_to", 1)
        if first and last and first > last:
            raise SkyShadeError("DATE_FROM is after DATE_TO. Swap them.")
        try:
            return cls(radius_m, first, last, parse_months(months) if months else YEAR)
        except SkyShadeError as error:
            raise SkyShadeError(f"PICTURE_{error}") from error

    @property
    def is_dated(self) -> bool:
        return bool(self.first or self.last or self.months != YEAR)

    @property
    def interval(self) -> tuple[str | None, str | None]:
        """In RFC 3339."""
        first = f"{self.first}T00:00:00Z" if self.first else None
        return first, f"{self.last}T23:59:59Z" if self.last else None

    @property
    def unmet(self) -> str:
        dated, dates = " of those dates and months" * self.is_dated, " or the dates" * self.is_dated
        return (
            f"No coverage: the service has no panorama{dated} within {self.radius_m:g} m. "
            f"Widen RADIUS{dates}, or try another PROVIDER."
        )

    def best(self, pictures: Iterable[Picture], place: Place) -> Picture | None:
        """The nearest one that is allowed; of those equally near, the latest."""
        allowed = [
            picture
            for picture in pictures
            if place.distance_m(picture.place) <= self.radius_m and self._allows(picture.day)
        ]
        return max(
            allowed, key=lambda p: (-round(place.distance_m(p.place), 1), p.day, p.id), default=None
        )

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
        raise SkyShadeError(f"{key.upper()} is {text}. Write it like 2022, 2022-05 or 2022-05-30.")
    return span[end]
