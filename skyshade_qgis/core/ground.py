"""Metres on the ground around a place: x is east and y is true north, with the place at 0, 0."""

import numpy as np
import pyproj
import shapely

from skyshade_qgis.core.place import Place, earth, turn_deg

SPOT_HEIGHT_M = 0.2  # of a map's spots and of a panel's lower edge, above the roof or ground


def local_crs(place: Place) -> pyproj.CRS:
    """The frame of `offsets_m`, for libraries that reproject rasters and layers."""
    return pyproj.CRS(proj="aeqd", lat_0=place.latitude, lon_0=place.longitude, datum="WGS84")


def offsets_m(place: Place, longitudes_latitudes: np.ndarray) -> np.ndarray:
    """How far east and north of the place each pair lies. Both arrays are ... x 2."""
    bearing_deg, _, distance_m = earth().inv(*_from(place, longitudes_latitudes))
    bearing = np.radians(bearing_deg)
    return np.stack([distance_m * np.sin(bearing), distance_m * np.cos(bearing)], axis=-1)


def positions_deg(place: Place, easts_norths_m: np.ndarray) -> np.ndarray:
    """The inverse of `offsets_m`. Longitudes run on past 180°, so that a shape stays whole."""
    longitudes, latitudes, east_m, north_m = _from(place, easts_norths_m)
    bearing_deg = np.degrees(np.arctan2(east_m, north_m))
    distance_m = np.hypot(east_m, north_m)
    longitude, latitude, _ = earth().fwd(longitudes, latitudes, bearing_deg, distance_m)
    return np.stack([place.longitude + turn_deg(longitude - place.longitude), latitude], axis=-1)


def boxes_around(place: Place, reach_m: float) -> list[tuple[float, float, float, float]]:
    """West, south, east and north: one box, or one on each side of the date line."""
    east_deg = turn_deg(place.moved(reach_m, 0).longitude - place.longitude)
    north_deg = abs(place.moved(0, -np.copysign(reach_m, place.latitude)).latitude - place.latitude)
    south, north = max(place.latitude - north_deg, -90), min(place.latitude + north_deg, 90)
    return [
        (max(middle - east_deg, -180), south, min(middle + east_deg, 180), north)
        for middle in (place.longitude, place.longitude - 360, place.longitude + 360)
        if abs(middle) < 180 + east_deg
    ]


def shapes_near(tree: shapely.STRtree, place: Place, reach_m: float) -> np.ndarray:
    """The indices of those that may lie within reach."""
    return np.unique(tree.query([shapely.box(*box) for box in boxes_around(place, reach_m)])[1])


def _from(place: Place, pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """pyproj wants the place repeated for each pair."""
    first, second = np.moveaxis(np.asarray(pairs, float), -1, 0)
    return np.full_like(first, place.longitude), np.full_like(first, place.latitude), first, second
