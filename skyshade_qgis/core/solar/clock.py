"""The weather's hours as whole years of 8760 hours on a local clock."""

import math
from datetime import datetime, tzinfo
from functools import cached_property

import numpy as np
import pandas as pd

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.sun import SunSteps
from skyshade_qgis.core.sun_path import STEP_OFFSETS_H, STEPS_PER_HOUR
from skyshade_qgis.core.time_zones import civil_zone, parse_zone
from skyshade_qgis.core.weather.hours import DAYS_IN_MONTH, HOURS_IN_YEAR

TYPICAL_YEAR = 1990  # the label of a year whose months come from several, as in pvlib
FIRST_DAYS = np.cumsum(DAYS_IN_MONTH) - DAYS_IN_MONTH
MONTH_AND_HOUR = (np.repeat(np.arange(12), DAYS_IN_MONTH)[:, None] * 24 + np.arange(24)).ravel()


def chosen_zone(text: str | None) -> tzinfo | None:
    return parse_zone(text) if text and text.strip() else None


def standard_offset_h(place: Place, zone: tzinfo | None = None) -> float:
    """Hours ahead of UTC without daylight saving, in `zone` or else the place's civil zone."""
    zone, year = zone or civil_zone(place), datetime.now().year
    offsets = (zone.utcoffset(datetime(year, month, 1)) for month in (1, 7))
    return min(offset.total_seconds() for offset in offsets if offset is not None) / 3600


class Clock:
    """Sums the sun's steps by clock hour. Weather of several real years keeps them all."""

    def __init__(self, steps: SunSteps, utc_offset_h: float) -> None:
        self.utc_offset_h = utc_offset_h
        self.years = math.ceil(len(steps.recorded) / (366 * 24))
        first_year = (steps.recorded.min() + pd.Timedelta(days=1)).year
        self._first_year = first_year if self.years > 1 else TYPICAL_YEAR
        self._month_and_hour = np.tile(MONTH_AND_HOUR, self.years)
        self._hour_of_step = self._hour_at(self._elapsed_h(steps.instants))
        self._to_wh = 1000 / steps.weight
        recorded = self._hour_at(self._elapsed_h(steps.recorded)[:, None] + STEP_OFFSETS_H)
        self._coverage = np.bincount(recorded.ravel(), minlength=len(self)) / STEPS_PER_HOUR
        self._days = self.by_month_and_hour(self._coverage).ravel()

    def __len__(self) -> int:
        return self.years * HOURS_IN_YEAR

    @cached_property
    def starts(self) -> pd.DatetimeIndex:
        """Local standard time at the start of each hour."""
        first, last = self._first_year, self._first_year + self.years - 1
        hours = pd.date_range(f"{first}-01-01", f"{last}-12-31 23:00", freq="h")
        return hours[(hours.month != 2) | (hours.day != 29)]

    def hourly(self, step_kwh: np.ndarray) -> np.ndarray:
        """Wh in each hour. A gap in the weather gets that hour's mean of the month."""
        sums = np.bincount(self._hour_of_step, step_kwh * self._to_wh, len(self))
        usual = (self.by_month_and_hour(sums).ravel() / self._days)[self._month_and_hour]
        return sums / np.maximum(self._coverage, 1) + usual * np.maximum(1 - self._coverage, 0)

    def by_month_and_hour(self, hourly: np.ndarray) -> np.ndarray:
        """12 x 24 sums."""
        return np.bincount(self._month_and_hour, hourly, 12 * 24).reshape(12, 24)

    def month_of(self, hour: int | np.integer) -> int:
        """From 0."""
        return int(self._month_and_hour[hour]) // 24

    def _elapsed_h(self, instants: pd.DatetimeIndex) -> np.ndarray:
        """Since the first New Year in UTC. A leap day falls on 1 March."""
        year = instants.year.to_numpy() - self._first_year
        day = year * 365 + FIRST_DAYS[instants.month - 1] + instants.day.to_numpy() - 1
        return day * 24 + ((instants - instants.normalize()) / pd.Timedelta(hours=1)).to_numpy()

    def _hour_at(self, elapsed_h: np.ndarray) -> np.ndarray:
        return np.floor(elapsed_h + self.utc_offset_h).astype(int) % len(self)
