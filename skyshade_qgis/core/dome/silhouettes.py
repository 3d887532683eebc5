"""What upright prisms on a map hide of a point's sky. The ground is taken as level."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely

from skyshade_qgis.core.dome.grid import COLUMNS, ROWS
from skyshade_qgis.core.ground import offsets_m, shapes_near
from skyshade_qgis.core.place import Place, turn_deg

RAYS_PER_COLUMN = 2
_RAYS = COLUMNS * RAYS_PER_COLUMN
_RAY_DEG = 360 / _RAYS
_LOWEST_DEG = 0.1  # what stays below this is not looked for


class Prism(NamedTuple):
    footprint: shapely.Geometry  # polygons in WGS 84
    top_m: float
    base_m: float = 0  # above 0, the sky shows under it, as under a crown


class _Crossings(NamedTuple):
    """Each stretch of a ray, seen from above, that runs through a footprint."""

    ray: np.ndarray
    near_m: np.ndarray
    far_m: np.ndarray
    prism: np.ndarray


class Prisms:
    def __init__(self, prisms: Iterable[Prism]) -> None:
        listed = list(prisms)
        self._parts, owner = shapely.get_parts(
            np.array([prism.footprint for prism in listed], object), return_index=True
        )
        self._tops_m = np.array([prism.top_m for prism in listed], float)[owner]
        self._bases_m = np.array([prism.base_m for prism in listed], float)[owner]
        self._tree = shapely.STRtree(self._parts)

    def hidden(self, place: Place, eye_m: float) -> np.ndarray:
        """The share of each of the dome's cells that they hide from that height."""
        reach_m = (self._tops_m.max(initial=eye_m) - eye_m) / math.tan(math.radians(_LOWEST_DEG))
        ray, near_m, far_m, prism = self._crossings(place, reach_m)
        top_m, base_m = self._tops_m[prism] - eye_m, self._bases_m[prism] - eye_m
        upper, lower = (
            np.rint((90 - np.degrees(np.arctan2(m.clip(0), away_m))) / _RAY_DEG).astype(int)
            for m, away_m in ((top_m, near_m), (base_m, far_m))
        )
        edges = np.zeros((ROWS * RAYS_PER_COLUMN + 1, _RAYS), np.int16)
        np.add.at(edges, (upper, ray), 1)
        np.add.at(edges, (lower, ray), -1)
        is_hidden = edges.cumsum(axis=0, dtype=np.int16)[:-1] > 0
        by_cell = is_hidden.reshape(ROWS, RAYS_PER_COLUMN, COLUMNS, RAYS_PER_COLUMN)
        return by_cell.sum(axis=1, dtype=np.uint8).sum(axis=2, dtype=np.uint8) / RAYS_PER_COLUMN**2

    def _crossings(self, place: Place, reach_m: float) -> _Crossings:
        near = shapes_near(self._tree, place, reach_m)
        rings, part_of_ring = shapely.get_rings(self._parts[near], return_index=True)
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        ray, distance_m, corner = _wall_hits(offsets_m(place, corners), ring)
        prism = near[part_of_ring[ring[corner]]]

        # Coming in from afar, a ray enters and leaves by turns. It need not leave the last time.
        order = np.lexsort((-distance_m, ray, prism))
        ray, distance_m, prism = ray[order], distance_m[order], prism[order]
        key = prism * _RAYS + ray
        enters = np.flatnonzero((np.arange(len(key)) - np.searchsorted(key, key)) % 2 == 0)
        leaves = np.append(key, -1)[enters + 1] == key[enters]
        near_m = np.append(distance_m, 0)[enters + 1] * leaves
        return _Crossings(ray[enters], near_m, distance_m[enters], prism[enters])


def _wall_hits(corners_m: np.ndarray, ring: np.ndarray) -> tuple[np.ndarray, ...]:
    """Wherever a ray meets a wall: the ray, the distance and the wall's first corner."""
    azimuths_deg = np.degrees(np.arctan2(*corners_m.T))
    next_ray = np.ceil(azimuths_deg / _RAY_DEG - 0.5).astype(int)
    start = np.flatnonzero(ring[1:] == ring[:-1])
    is_clockwise = turn_deg(azimuths_deg[start + 1] - azimuths_deg[start]) >= 0
    left, right = start + ~is_clockwise, start + is_clockwise
    counts = (next_ray[right] - next_ray[left]) % _RAYS
    wall = np.repeat(np.arange(len(start)), counts)
    ray = (next_ray[left][wall] + np.arange(len(wall)) - (counts.cumsum() - counts)[wall]) % _RAYS

    (east_m, north_m), towards = corners_m[start[wall]].T, np.radians((ray + 0.5) * _RAY_DEG)
    run_east_m, run_north_m = np.diff(corners_m, axis=0)[start[wall]].T
    slant_m = np.sin(towards) * run_north_m - np.cos(towards) * run_east_m
    distance_m = np.abs(east_m * run_north_m - north_m * run_east_m) / np.abs(slant_m).clip(1e-12)
    return ray, distance_m, start[wall]
