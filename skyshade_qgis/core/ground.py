"""Metres on the ground around a place."""

import math

import numpy as np
import shapely

from skyshade_qgis.core.place import Place, turn_deg

WGS84_RADIUS_M, WGS84_ECCENTRICITY_SQUARED = 6_378_137, 6.694_379_99e-3


def metres_per_degree(latitude: float) -> np.ndarray:
    """Eastwards and northwards."""
    squeeze = 1 - WGS84_ECCENTRICITY_SQUARED * math.sin(math.radians(latitude)) ** 2
    across_m = math.radians(WGS84_RADIUS_M) / math.sqrt(squeeze)
    along_m = across_m * (1 - WGS84_ECCENTRICITY_SQUARED) / squeeze
    return np.array([across_m * math.cos(math.radians(latitude)), along_m])


def offsets_m(place: Place, longitudes_latitudes: np.ndarray) -> np.ndarray:
    """How far east and north of the place each pair lies."""
    offsets_deg = turn_deg(longitudes_latitudes - place[::-1])
    return offsets_deg * metres_per_degree(place.latitude)


def shapes_near(tree: shapely.STRtree, place: Place, reach_m: float) -> np.ndarray:
    """The indices of those that may lie within reach, also across the date line."""
    east_deg, north_deg = reach_m / metres_per_degree(place.latitude)
    south, north = place.latitude - north_deg, place.latitude + north_deg
    west, east = place.longitude - east_deg, place.longitude + east_deg
    if west > -180 and east < 180:
        return tree.query(shapely.box(west, south, east, north))
    turns_deg = np.array([-360, 0, 360])
    return np.unique(tree.query(shapely.box(west + turns_deg, south, east + turns_deg, north))[1])
