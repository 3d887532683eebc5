"""What an off-grid system must supply in each hour."""

from dataclasses import dataclass
from datetime import tzinfo
from functools import lru_cache

import numpy as np
import pandas as pd

from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.clock import FIRST_DAYS, HOURS_IN_YEAR, MONTH_AND_HOUR, Clock
from skyshade_qgis.core.sun_path import step_angles_deg
from skyshade_qgis.core.time_zones import civil_zone

MOST_W = 100_000


@dataclass(frozen=True)
class DailyLoad:
    by_hour_w: tuple[float, ...]  # 24 values, from midnight in local standard time
    night_w: float | None = None  # takes their place while the sun is down
    note: Note | None = None

    def hourly_wh(self, clock: Clock, place: Place) -> np.ndarray:
        year = np.tile(self.by_hour_w, 365)
        if self.night_w is not None:
            daylight = _daylight(place.rounded(1), clock.utc_offset_h)
            year = year * daylight + self.night_w * (1 - daylight)
        return np.tile(year, clock.years)


@dataclass(frozen=True, eq=False)
class MeteredLoad:
    watts: pd.Series  # by the start of each reading; in local standard time if it has no zone
    note: Note | None = None

    def hourly_wh(self, clock: Clock, place: Place) -> np.ndarray:
        return np.tile(_metered_year(self, clock.utc_offset_h, civil_zone(place)), clock.years)


@lru_cache(maxsize=4)
def _metered_year(load: MeteredLoad, utc_offset_h: float, zone: tzinfo) -> np.ndarray:
    """A gap gets that hour's mean of the month, or else of all the readings."""
    starts = load.watts.index
    if starts.tz is None and starts.has_duplicates:  # the meter's clock went back in autumn
        starts = starts.tz_localize(zone, ambiguous="NaT", nonexistent="NaT")
    if starts.tz is not None:
        starts = starts.tz_convert(None) + pd.Timedelta(hours=utc_offset_h)
    watts, starts = load.watts[starts.notna()], starts.dropna()
    hours = (FIRST_DAYS[starts.month - 1] + starts.day - 1) * 24 + starts.hour
    year = watts.groupby(hours).mean().reindex(range(HOURS_IN_YEAR))
    for alike in (MONTH_AND_HOUR, MONTH_AND_HOUR % 24):
        year = year.fillna(year.groupby(alike).transform("mean"))
    return year.to_numpy()


@lru_cache(maxsize=32)
def _daylight(place: Place, utc_offset_h: float) -> np.ndarray:
    """The share of each hour with the sun up."""
    first = pd.Timestamp("2021-01-01 00:30") - pd.Timedelta(hours=utc_offset_h)
    middles = pd.date_range(first, periods=HOURS_IN_YEAR, freq="h")
    return (step_angles_deg(middles, place)[1] > 0).mean(axis=1)
