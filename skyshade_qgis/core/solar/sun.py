"""The sun's steps through a typical year, with the light of each split into Perez's parts."""

import warnings
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pvlib

from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.weather import Weather, solar_time

# QGIS would show its users these, which are meant for pvlib's developers.
warnings.filterwarnings("ignore", category=DeprecationWarning, module="pvlib")

STEP = pd.Timedelta(minutes=5)
STEPS_PER_HOUR = 12
STEP_OFFSETS_H = (np.arange(STEPS_PER_HOUR) + 0.5) / STEPS_PER_HOUR - 0.5  # from an hour's middle
MOST_NIGHT_LIGHT = 0.01  # share of a year's light; more means that the clock is wrong


@dataclass(frozen=True, eq=False)
class SunSteps:
    """One entry for each step with the sun up. Energies are in kWh/m² of a typical year."""

    instants: pd.DatetimeIndex  # UTC
    month: np.ndarray  # 0 to 11
    azimuth_deg: np.ndarray
    elevation_deg: np.ndarray  # apparent
    beam: np.ndarray  # on a plane that faces the sun
    circumsolar: np.ndarray  # on a plane that faces the sun
    isotropic: np.ndarray  # on a level plane
    horizon: np.ndarray  # on a vertical plane; may be negative
    ghi: np.ndarray
    weight: np.ndarray  # an energy over this is the step's own, as the weather has it
    recorded: pd.DatetimeIndex  # the middle of each of the weather's hours, dark ones too


def sun_angles_deg(instants: pd.DatetimeIndex, place: Place) -> tuple[np.ndarray, np.ndarray]:
    """Azimuth and apparent elevation; within 0.01° of SPA, in an eighth of its time."""
    sun = pvlib.solarposition.ephemeris(instants, place.latitude, place.longitude)
    return sun["azimuth"].to_numpy(), sun["apparent_elevation"].to_numpy()


def weather_steps(weather: Weather, latitude: float) -> SunSteps:
    """Each hour's light, shared out among those of its steps that have the sun up.

    The sun is placed at the weather's own longitude, so that its noon stays the data's noon.
    """
    hours = weather.hours[(weather.hours["dni"] > 0) | (weather.hours["dhi"] > 0)]
    if hours.empty:
        raise WeatherError(f"{weather.name} holds no light. Use other weather.")
    hour = np.repeat(np.arange(len(hours)), STEPS_PER_HOUR)
    offsets = (np.arange(STEPS_PER_HOUR) - (STEPS_PER_HOUR - 1) / 2) * STEP.to_timedelta64()
    instants = hours.index[hour] + np.tile(offsets, len(hours))
    azimuth_deg, elevation_deg = sun_angles_deg(instants, Place(latitude, weather.place.longitude))
    up = elevation_deg > 0

    sunlit_share = up.reshape(-1, STEPS_PER_HOUR).mean(axis=1)
    light = (hours["dni"] + hours["dhi"]).to_numpy()
    if light[sunlit_share == 0].sum() > MOST_NIGHT_LIGHT * light.sum():
        raise WeatherError(
            f"{weather.name} has daylight while the sun is down. Check its time zone and place."
        )
    steps = hours.iloc[hour[up]].set_axis(instants[up])
    steps = steps.assign(up=sunlit_share[hour[up]])
    return _split(steps, azimuth_deg[up], elevation_deg[up], weather.hours.index)


def clear_sky_steps(place: Place) -> SunSteps:
    """Ineichen's cloudless year, with the place's own turbidity and altitude."""
    instants = pd.date_range("2021-01-01 00:02:30", periods=365 * 24 * STEPS_PER_HOUR, freq=STEP)
    azimuth_deg, elevation_deg = sun_angles_deg(instants, place)
    up = elevation_deg > 0
    instants, azimuth_deg, elevation_deg = instants[up], azimuth_deg[up], elevation_deg[up]

    altitude_m = pvlib.location.lookup_altitude(*place)
    airmass = pvlib.atmosphere.get_absolute_airmass(
        pvlib.atmosphere.get_relative_airmass(90 - elevation_deg),
        pvlib.atmosphere.alt2pres(altitude_m),
    )
    turbidity = pvlib.clearsky.lookup_linke_turbidity(instants, *place).to_numpy()
    light = pvlib.clearsky.ineichen(
        90 - elevation_deg, airmass, turbidity, altitude_m, _above_the_air(instants)
    )
    month = solar_time(instants, place.longitude).month - 1
    steps = pd.DataFrame({**light, "month": month, "weight": 1.0, "up": 1.0}, index=instants)
    return _split(
        steps, azimuth_deg, elevation_deg, pd.date_range("2021-01-01 00:30", periods=8760, freq="h")
    )


def _above_the_air(instants: pd.DatetimeIndex) -> np.ndarray:
    by_day = pvlib.irradiance.get_extra_radiation(np.arange(367))
    return by_day[instants.day_of_year]


def _split(
    steps: pd.DataFrame,
    azimuth_deg: np.ndarray,
    elevation_deg: np.ndarray,
    recorded: pd.DatetimeIndex,
) -> SunSteps:
    """Perez 1990 (doi:10.1016/0038-092X(90)90055-H), read off a wall that faces the sun."""
    dni, dhi, zenith_deg = steps["dni"].to_numpy(), steps["dhi"].to_numpy(), 90 - elevation_deg
    wall = pvlib.irradiance.perez(
        surface_tilt=90,
        surface_azimuth=azimuth_deg,
        dhi=np.maximum(dhi, 1e-6),
        dni=dni,
        dni_extra=_above_the_air(steps.index),
        solar_zenith=zenith_deg,
        solar_azimuth=azimuth_deg,
        airmass=pvlib.atmosphere.get_relative_airmass(zenith_deg),
        return_components=True,
    )
    to_kwh = steps["weight"].to_numpy() / steps["up"].to_numpy() / STEPS_PER_HOUR / 1000
    return SunSteps(
        instants=steps.index,
        month=steps["month"].to_numpy(),
        azimuth_deg=azimuth_deg,
        elevation_deg=elevation_deg,
        beam=dni * to_kwh,
        circumsolar=wall["poa_circumsolar"] / np.sin(np.radians(zenith_deg)).clip(1e-9) * to_kwh,
        isotropic=wall["poa_isotropic"] * 2 * to_kwh,
        horizon=wall["poa_horizon"] * to_kwh,
        ghi=steps["ghi"].to_numpy() * to_kwh,
        weight=steps["weight"].to_numpy(),
        recorded=recorded,
    )
