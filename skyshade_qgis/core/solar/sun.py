"""The sun's steps through a typical year, with the light of each split into Perez's parts."""

import warnings
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pvlib

from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.notes.weather import LIGHT_AT_NIGHT, NO_LIGHT
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sun_path import STEP_OFFSETS_H, STEPS_PER_HOUR, step_angles_deg
from skyshade_qgis.core.weather.hours import MILD, Weather, solar_time

# QGIS would show its users these, which are meant for pvlib's developers.
warnings.filterwarnings("ignore", category=DeprecationWarning, module="pvlib")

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
    temp_air: np.ndarray  # °C
    wind_speed: np.ndarray  # m/s
    weight: np.ndarray  # an energy over this is the step's own, as the weather has it
    recorded: pd.DatetimeIndex  # the middle of each of the weather's hours, dark ones too

    def power_w_m2(self, energy: np.ndarray) -> np.ndarray:
        return energy / self.weight * (1000 * STEPS_PER_HOUR)


def weather_steps(weather: Weather, latitude: float) -> SunSteps:
    """Each hour's light, shared out among those of its steps that have the sun up.

    The sun is placed at the weather's own longitude, so that its noon stays the data's noon.
    """
    hours = weather.hours[(weather.hours["dni"] > 0) | (weather.hours["dhi"] > 0)]
    if hours.empty:
        raise WeatherError(NO_LIGHT(name=weather.name))
    angles_deg = step_angles_deg(hours.index, Place(latitude, weather.place.longitude))
    sunlit_share = (angles_deg[1] > 0).mean(axis=1)
    light = (hours["dni"] + hours["dhi"]).to_numpy()
    if light[sunlit_share == 0].sum() > MOST_NIGHT_LIGHT * light.sum():
        raise WeatherError(LIGHT_AT_NIGHT(name=weather.name))
    return _split(_steps(hours.assign(sunlit=sunlit_share), *angles_deg), weather.hours.index)


def clear_sky_steps(place: Place) -> SunSteps:
    """Ineichen's cloudless year, with the place's own turbidity and altitude."""
    middles = pd.date_range("2021-01-01 00:30", periods=365 * 24, freq="h")
    hours = pd.DataFrame({**MILD, "weight": 1, "sunlit": 1}, middles).assign(
        month=solar_time(middles, place.longitude).month - 1,
        turbidity=pvlib.clearsky.lookup_linke_turbidity(middles, *place),
    )
    steps = _steps(hours, *step_angles_deg(middles, place))
    zenith_deg, altitude_m = 90 - steps["elevation_deg"], pvlib.location.lookup_altitude(*place)
    airmass = pvlib.atmosphere.get_absolute_airmass(
        pvlib.atmosphere.get_relative_airmass(zenith_deg), pvlib.atmosphere.alt2pres(altitude_m)
    )
    with np.errstate(divide="ignore"):  # by a sun that lies just on the horizon
        light = pvlib.clearsky.ineichen(
            zenith_deg, airmass, steps["turbidity"], altitude_m, steps["dni_extra"]
        )
    return _split(steps | light, middles)


def _steps(
    hours: pd.DataFrame, azimuth_deg: np.ndarray, elevation_deg: np.ndarray
) -> dict[str, np.ndarray]:
    """The hours' columns and the sun's angles, at each step with the sun up."""
    hours = hours.assign(dni_extra=pvlib.irradiance.get_extra_radiation(hours.index))
    up = elevation_deg > 0
    count = up.sum(axis=1)
    offsets = np.rint(STEP_OFFSETS_H * 3600).astype("timedelta64[s]")
    return {name: hours[name].to_numpy(np.float32).repeat(count) for name in hours} | {
        "instants": (hours.index.to_numpy()[:, None] + offsets)[up],
        "azimuth_deg": azimuth_deg[up],
        "elevation_deg": elevation_deg[up],
    }


def _split(steps: dict[str, np.ndarray], recorded: pd.DatetimeIndex) -> SunSteps:
    """Perez 1990 (doi:10.1016/0038-092X(90)90055-H), read off a wall that faces the sun."""
    zenith_deg = 90 - steps["elevation_deg"]
    wall = pvlib.irradiance.perez(
        surface_tilt=90,
        surface_azimuth=0,
        dhi=np.maximum(steps["dhi"], 1e-6),
        dni=steps["dni"],
        dni_extra=steps["dni_extra"],
        solar_zenith=zenith_deg,
        solar_azimuth=0,
        airmass=pvlib.atmosphere.get_relative_airmass(zenith_deg),
        return_components=True,
    )
    powers_w_m2 = {
        "beam": steps["dni"],
        "circumsolar": wall["poa_circumsolar"] / np.sin(np.radians(zenith_deg)).clip(1e-9),
        "isotropic": wall["poa_isotropic"] * 2,
        "horizon": wall["poa_horizon"],
        "ghi": steps["ghi"],
    }
    to_kwh = steps["weight"] / steps["sunlit"] / STEPS_PER_HOUR / 1000
    return SunSteps(
        instants=pd.DatetimeIndex(steps["instants"]),
        month=steps["month"].astype(np.int8),
        recorded=recorded,
        **{name: steps[name] for name in ("azimuth_deg", "elevation_deg", "weight", *MILD)},
        **{name: (power * to_kwh).astype(np.float32) for name, power in powers_w_m2.items()},
    )
