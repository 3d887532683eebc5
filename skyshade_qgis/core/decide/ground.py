"""Metres on the ground around a place."""

import math

import numpy as np

from skyshade_qgis.core.place import Place

WGS84_RADIUS_M, WGS84_ECCENTRICITY_SQUARED = 6_378_137, 6.694_379_99e-3


def metres_per_degree(latitude: float) -> np.ndarray:
    """Eastwards and northwards."""
    squeeze = 1 - WGS84_ECCENTRICITY_SQUARED * math.sin(math.radians(latitude)) ** 2
    across_m = math.radians(WGS84_RADIUS_M) / math.sqrt(squeeze)
    along_m = across_m * (1 - WGS84_ECCENTRICITY_SQUARED) / squeeze
    return np.array([across_m * math.cos(math.radians(latitude)), along_m])


def offsets_m(place: Place, longitudes_latitudes: np.ndarray) -> np.ndarray:
    """How far east and north of the place each pair lies."""
    return (longitudes_latitudes - place[::-1]) * metres_per_degree(place.latitude)


def surroundings(place: Place, reach_m: float) -> tuple[float, float, float, float]:
    """West, south, east and north of a box that reaches so far."""
    east_deg, north_deg = reach_m / metres_per_degree(place.latitude)
    latitude, longitude = place
    return longitude - east_deg, latitude - north_deg, longitude + east_deg, latitude + north_deg
