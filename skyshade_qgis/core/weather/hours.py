"""Hourly weather on one clock, and how much of a typical year each hour stands for."""

import calendar
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pvlib

from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.place import Place

IRRADIANCE = ["ghi", "dni", "dhi"]
DAYS_IN_MONTH = np.array([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])
LEAST_COVERAGE = 2 / 3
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
    missing_hours: int = 0
    has_terrain_shade: bool = False
    assumed: tuple[str, ...] = ()  # the columns that are mostly filled in from MILD
    doubt: str = ""


def solar_time(instants: pd.DatetimeIndex, longitude: float) -> pd.DatetimeIndex:
    return instants + pd.Timedelta(seconds=round(longitude * 240))


def checked_weather(
    name: str, place: Place, readings: pd.DataFrame, has_terrain_shade: bool = False
) -> Weather:
    """Screens raw readings, which are indexed like `Weather.hours`."""
    if not place.is_on_earth:
        raise WeatherError(f"{name} does not say where it was measured. Use the original file.")
    hours = readings.reindex(columns=list(PLAUSIBLE)).astype(float)
    for column, (lowest, highest) in PLAUSIBLE.items():
        hours[column] = hours[column].where(hours[column].between(lowest, highest))
    hours = hours[hours.index.notna()].dropna(subset=IRRADIANCE)
    hours[IRRADIANCE] = hours[IRRADIANCE].clip(lower=0)
    hours = hours[~_is_unlogged(hours, place)]

    local = solar_time(hours.index, place.longitude)
    month, hour = local.month.to_numpy() - 1, local.hour.to_numpy()
    counts = np.bincount(month * 24 + hour, minlength=12 * 24).reshape(12, 24)
    short = np.flatnonzero(counts.min(axis=1) < LEAST_COVERAGE * DAYS_IN_MONTH)
    if short.size:
        raise WeatherError(
            f"{name} lacks too many hours of {calendar.month_name[short[0] + 1]}. "
            "Use a whole year of hourly global, direct and diffuse irradiance."
        )
    hours["month"], hours["weight"] = month, DAYS_IN_MONTH[month] / counts[month, hour]
    missing_hours = max(len(readings), 365 * 24) - len(hours)
    assumed = tuple(column for column in MILD if hours[column].notna().mean() < LEAST_COVERAGE)
    for column, mild in MILD.items():
        if column in assumed:  # a few readings would stand for every season
            hours[column] = hours[column].fillna(mild)
        else:
            hours[column] = hours[column].interpolate(limit_direction="both")
    return Weather(name, place, hours, missing_hours, has_terrain_shade, assumed)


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
