"""Holding a weather file against physics, for the slips that give plausible figures."""

import numpy as np

from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.sun_path import step_angles_deg
from skyshade_qgis.core.weather.hours import Weather

LEAST_PEAK_W_M2 = 5  # a file in kW/m² or MJ/m² stays below this
LARGEST_IMBALANCE = 0.2  # of the year's global light; published years are within 0.01
WARMEST_YEAR_C = 38  # no place on Earth has a higher mean
TWILIGHT_W_M2 = 5
LOPSIDED_DAYS = 110  # a clock half an hour out gave up to 77 on three published years


def checked_file(weather: Weather) -> str:
    """Raises WeatherError for what cannot be, and returns any doubt."""
    name, hours = weather.name, weather.hours
    if hours[["dni", "dhi"]].to_numpy().max() < LEAST_PEAK_W_M2:
        raise WeatherError(f"{name} holds next to no light. Give the irradiance in W/m².")
    if hours["temp_air"].mean() > WARMEST_YEAR_C:
        raise WeatherError(f"{name} is hotter than any place on Earth. Give temperatures in °C.")

    azimuth_deg, elevation_deg = step_angles_deg(hours.index, weather.place)
    sines = np.sin(np.radians(elevation_deg)).clip(0).mean(axis=1)
    parts_wh, global_wh = (hours["dni"] * sines + hours["dhi"]).sum(), hours["ghi"].sum()
    if abs(parts_wh - global_wh) > LARGEST_IMBALANCE * global_wh:
        raise WeatherError(
            f"In {name}, direct and diffuse light do not add up to the global light. "
            "Use a file that has all three, and check its time zone and place."
        )

    # Real twilight is as long at dawn as at dusk.
    is_stray = (sines == 0) & (hours["ghi"].to_numpy() >= TWILIGHT_W_M2)
    sides = np.where(azimuth_deg[is_stray, 0] < 180, 1, -1)
    surplus_days = hours["weight"].to_numpy()[is_stray] @ sides
    if abs(surplus_days) < LOPSIDED_DAYS:
        return ""
    return (
        f"{name} often has daylight {'before sunrise' if surplus_days > 0 else 'after sunset'}, "
        "as if its clock were an hour out. Check its time zone."
    )
