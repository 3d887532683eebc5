"""Where the sun stands."""

import numpy as np
import pandas as pd
import pvlib

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.place import Place

STEPS_PER_HOUR = 12

STEP_OFFSETS_H = (np.arange(STEPS_PER_HOUR) + 0.5) / STEPS_PER_HOUR - 0.5  # from an hour's middle


def sun_angles_deg(instants: pd.DatetimeIndex, place: Place) -> tuple[np.ndarray, np.ndarray]:
    """Azimuth and apparent elevation; within 0.01° of SPA, in an eighth of its time."""
    sun = pvlib.solarposition.ephemeris(instants, place.latitude, place.longitude)
    return sun["azimuth"].to_numpy(), sun["apparent_elevation"].to_numpy()


def step_angles_deg(middles: pd.DatetimeIndex, place: Place) -> tuple[np.ndarray, np.ndarray]:
    """As `sun_angles_deg`, hours x steps: the sun of each hour's middle, turned with the sky."""
    sun = pvlib.solarposition.ephemeris(middles, place.latitude, place.longitude)
    towards = unit_vectors(sun["azimuth"].to_numpy(), sun["elevation"].to_numpy())
    east, north, up = hour_of_travel(towards, place.latitude, STEP_OFFSETS_H)
    elevation_deg = np.degrees(np.arcsin(up.clip(-1, 1)))
    elevation_deg += pvlib.spa.atmospheric_refraction_correction(1013.25, 12, elevation_deg, 0.5667)
    return np.degrees(np.arctan2(-east, -north)) + 180, elevation_deg


def hour_of_travel(towards: np.ndarray, latitude: float, offsets_h: np.ndarray) -> np.ndarray:
    """Where the turning sky carries directions (n x 3) in those times: 3 x n x offsets."""
    pole, turn = unit_vectors(0, latitude), np.radians(15 * offsets_h)
    along = np.outer(towards @ pole, pole)
    axes = np.stack([along, towards - along, np.cross(towards, pole)]).T.astype(np.float32)
    return axes @ np.stack([np.ones_like(turn), np.cos(turn), np.sin(turn)]).astype(np.float32)
