"""Holding weather against physics: mending what it proves wrong, and refusing what cannot be.

Global light is diffuse light plus direct light times the sine of the sun's elevation. That
closure tests a file's clock and its columns.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.notes import weather as notes
from skyshade_qgis.core.sun_path import hour_of_travel, step_angles_deg, sun_angles_deg
from skyshade_qgis.core.weather.hours import Weather, on_calendar

LEAST_PEAK_W_M2 = 5  # a file in kW/m² or MJ/m² stays below this
MENDED_IMBALANCE = 0.03  # of the year's global light; published years are within 0.01
LARGEST_IMBALANCE = 0.2
STRONGEST_BEAM_W_M2 = 1100
WARMEST_YEAR_C = 38  # no place on Earth has a higher mean
TWILIGHT_W_M2 = 5
LOPSIDED_DAYS = 110  # a clock half an hour out gave up to 77 on three published years
SHIFTS_MINUTES = np.arange(-720, 720, 5)
LEAST_SHIFT_MINUTES = 10
PROVING_MISFIT = 0.5  # of the closure's error on the file's own clock
HAZY_DEG = 4  # below it, satellite data has no direct light even on a plain
# Hours of sun behind hills. Four published years without hills had up to 14.
HILLS_HOURS, MUCH_HILLS_HOURS = 40, 200


def checked_file(weather: Weather) -> Weather:
    """With its mends and doubts as notes. Raises WeatherError for what cannot be."""
    name, hours = weather.name, weather.hours
    if hours[["dni", "dhi"]].to_numpy().max() < LEAST_PEAK_W_M2:
        raise WeatherError(notes.NO_LIGHT(name=name))
    if hours["temp_air"].mean() > WARMEST_YEAR_C:
        raise WeatherError(notes.TOO_HOT(name=name))
    if minutes := _clock_error_minutes(weather):
        moved = on_calendar(hours.shift(minutes, "min"), weather.place)
        weather = replace(weather, hours=moved).noted(
            notes.CLOCK_MENDED(name=name, minutes=minutes)
        )

    hours = weather.hours
    share = (hours["dni"] * _sines(weather) + hours["dhi"]).sum() / max(hours["ghi"].sum(), 1)
    if abs(share - 1) > LARGEST_IMBALANCE:
        raise WeatherError(notes.UNBALANCED(name=name))
    if abs(share - 1) > MENDED_IMBALANCE:
        weather = closed(weather).noted(notes.BALANCED(name=name, share=share))
    if abs(surplus_days := _early_light_days(weather)) >= LOPSIDED_DAYS:
        doubt = notes.EARLY_LIGHT if surplus_days > 0 else notes.LATE_LIGHT
        weather = weather.noted(doubt(name=name))
    return weather if weather.has_hills is False else _with_hills(weather)


def closed(weather: Weather) -> Weather:
    """With each hour's direct and diffuse light scaled to add up to its global light."""
    hours, sines = weather.hours, _sines(weather)
    parts = (hours["dni"] * sines + hours["dhi"]).clip(lower=1e-9)
    dni = (hours["dni"] * hours["ghi"] / parts).clip(upper=STRONGEST_BEAM_W_M2).where(sines > 0, 0)
    dhi = (hours["ghi"] - dni * sines).clip(lower=0)
    return replace(weather, hours=hours.assign(dni=dni, dhi=dhi))


def _sines(weather: Weather) -> np.ndarray:
    """Of the sun's elevation, over the part of each hour in which it is up."""
    sines = np.sin(np.radians(step_angles_deg(weather.hours.index, weather.place)[1])).clip(0)
    return sines.sum(axis=1) / np.count_nonzero(sines, axis=1).clip(1)


def _clock_error_minutes(weather: Weather) -> int:
    """What to add to the times, where closure and the dark of night both say so; else 0."""
    hours = weather.hours[weather.hours["ghi"] > 0]
    ghi, dni, dhi = (hours[column].to_numpy() for column in ("ghi", "dni", "dhi"))
    suns = unit_vectors(*sun_angles_deg(hours.index, weather.place))
    sines = hour_of_travel(suns, weather.place.latitude, SHIFTS_MINUTES / 60)[2].clip(0)
    misfit = abs((ghi - dhi)[:, None] - dni[:, None] * sines).sum(axis=0)
    at_night = ghi @ (sines == 0)
    best, own = misfit.argmin(), abs(SHIFTS_MINUTES).argmin()
    is_proved = misfit[best] < PROVING_MISFIT * misfit[own] and at_night[best] <= at_night[own]
    minutes = int(SHIFTS_MINUTES[best])
    return minutes if is_proved and abs(minutes) >= LEAST_SHIFT_MINUTES else 0


def _early_light_days(weather: Weather) -> float:
    """Those with light before sunrise, less those with light after sunset. Twilight is even."""
    hours = weather.hours
    azimuth_deg, elevation_deg = step_angles_deg(hours.index, weather.place)
    is_stray = (elevation_deg <= 0).all(axis=1) & (hours["ghi"].to_numpy() >= TWILIGHT_W_M2)
    return hours["weight"].to_numpy()[is_stray] @ np.where(azimuth_deg[is_stray, 0] < 180, 1, -1)


def _with_hills(weather: Weather) -> Weather:
    """Behind a hill the sun never shines: count the hours below each direction's lowest beam."""
    azimuth_deg, elevation_deg = sun_angles_deg(weather.hours.index, weather.place)
    lit_deg = pd.Series(np.where(weather.hours["dni"] > 0, elevation_deg, np.nan))
    lowest_deg = lit_deg.groupby(azimuth_deg // 15).transform("min")
    hidden_hours = int(((elevation_deg > HAZY_DEG) & (elevation_deg < lowest_deg)).sum())
    weather = replace(weather, has_hills=weather.has_hills or hidden_hours > HILLS_HOURS)
    is_much = hidden_hours > MUCH_HILLS_HOURS
    return weather.noted(notes.HILLS(name=weather.name)) if is_much else weather
