"""Hourly weather on one clock, and how much of a typical year each hour stands for."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pvlib

from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.months import MONTH_NAMES
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import weather as notes
from skyshade_qgis.core.place import Place

IRRADIANCE = ["ghi", "dni", "dhi"]
DAYS_IN_MONTH = np.array([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])
HOURS_IN_YEAR = 365 * 24
LEAST_COVERAGE = 2 / 3
NOTED_MILD_HOURS = 100  # without temperature or wind; fewer cannot move a yield
SURELY_LIT_DEG = 15  # a day whose noon sun stands this high is never without light
USUAL_DARK_DAYS = 4  # PVGIS's own years have a few, and its own sums count them as dark
MILD = {"temp_air": 20.0, "wind_speed": 1.0}  # where weather says nothing: the air of NOCT
# Outside these a value is a gap marker such as -999, 9999 or 99.9.
PLAUSIBLE = {
    "ghi": (-10, 1600),
    "dni": (-10, 1600),
    "dhi": (-10, 1600),
    "temp_air": (-90, 70),
    "wind_speed": (0, 75),
}


@dataclass(frozen=True, eq=False)
class Weather:
    """`hours` is indexed by the UTC instant at the middle of each hour.

    Its columns are ghi, dni and dhi [W/m²], temp_air [°C] and wind_speed [m/s],
    `month` (0 to 11, by solar time) and `weight`, which makes every month one of normal length
    despite gaps, a leap day or several years.
    """

    name: str
    place: Place
    hours: pd.DataFrame
    notes: tuple[Note, ...] = ()
    has_hills: bool | None = False  # shade from them; None where PVGIS does not say

    def noted(self, note: Note) -> "Weather":
        return replace(self, notes=(*self.notes, note))


def solar_time(instants: pd.DatetimeIndex, longitude: float) -> pd.DatetimeIndex:
    return instants + pd.Timedelta(seconds=round(longitude * 240))


def checked_weather(name: str, place: Place | None, readings: pd.DataFrame) -> Weather:
    """Screens raw readings of an hour or less, which are indexed by their middles in UTC."""
    if place is None or not place.is_on_earth:
        raise WeatherError(notes.NO_STATION(name=name))
    hours = _by_hour(_plausible(readings))
    hours = on_calendar(hours[~_is_unlogged(hours, place)], place)
    counts = np.bincount(hours["month"] * 24 + hours.index.hour, minlength=12 * 24).reshape(12, 24)
    if (short := np.flatnonzero(counts.min(axis=1) < LEAST_COVERAGE * DAYS_IN_MONTH)).size:
        raise WeatherError(notes.SHORT_MONTH(name=name, month=MONTH_NAMES[short[0]]))

    said = []
    if (missing := max(round(len(hours) / HOURS_IN_YEAR), 1) * HOURS_IN_YEAR - len(hours)) > 0:
        said.append(notes.GAPS(name=name, hours=missing))
    for column, mild in MILD.items():
        if hours[column].notna().mean() < LEAST_COVERAGE:  # a few would stand for every season
            hours[column] = hours[column].fillna(mild)
            said.append(notes.ASSUMED[column](name=name, value=mild))
        elif (lacking := int(hours[column].isna().sum())) > NOTED_MILD_HOURS:
            said.append(notes.PATCHY[column](name=name, hours=lacking))
        hours[column] = hours[column].interpolate(limit_direction="both")
    return Weather(name, place, hours, tuple(said))


def on_calendar(hours: pd.DataFrame, place: Place) -> pd.DataFrame:
    """With the columns `month` and `weight`."""
    local = solar_time(hours.index, place.longitude)
    month, hour = local.month.to_numpy() - 1, local.hour.to_numpy()
    counts = np.bincount(month * 24 + hour, minlength=12 * 24).reshape(12, 24)
    return hours.assign(month=month, weight=DAYS_IN_MONTH[month] / counts[month, hour])


def _plausible(readings: pd.DataFrame) -> pd.DataFrame:
    kept = readings.reindex(columns=list(PLAUSIBLE)).astype(float)
    for column, (lowest, highest) in PLAUSIBLE.items():
        kept[column] = kept[column].where(kept[column].between(lowest, highest))
    kept = kept[kept.index.notna()].dropna(subset=IRRADIANCE)
    kept = kept[kept["dhi"] <= 2 * kept["ghi"] + 50]  # diffuse light is a part of the global
    kept[IRRADIANCE] = kept[IRRADIANCE].clip(lower=0)
    # Some models leave a beam in the night, when there is no light at all.
    return kept.assign(dni=kept["dni"].where(kept["ghi"] > 0, 0))


def _by_hour(readings: pd.DataFrame) -> pd.DataFrame:
    """The means of each hour's readings, at the mean of their usual minutes."""
    starts = readings.index.floor("h")
    if not starts.has_duplicates:
        return readings
    middle = (readings.index - starts).mean().round("30s")
    return readings.groupby(starts + middle, sort=False).mean()


def _is_unlogged(hours: pd.DataFrame, place: Place) -> np.ndarray:
    """The hours of days that are all zeros, which is how some loggers mark a gap."""
    local = solar_time(hours.index, place.longitude)
    day = local.day_of_year.to_numpy()
    days = (local.year.to_numpy() % 4) * 367 + day
    is_dark = np.bincount(days, hours[IRRADIANCE].to_numpy().sum(axis=1))[days] == 0
    noon_deg = 90 - abs(place.latitude - np.degrees(pvlib.solarposition.declination_cooper69(day)))
    is_whole = np.bincount(days)[days] >= 24
    is_unlogged = is_dark & is_whole & (noon_deg > SURELY_LIT_DEG)
    return is_unlogged & (is_unlogged.sum() > 24 * USUAL_DARK_DAYS)
