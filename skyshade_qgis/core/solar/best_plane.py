"""The plane that gets the most light, under a point's own shade or under none.

Light on a plane is a sum of max(0, normal · v) over vectors v. While the same vectors face the
plane, the best normal is simply their sum. Taking it, and looking again which ones face it, can
only gain; starting from all sides finds the highest of several peaks.
"""

import math

import cv2
import numpy as np
from scipy import sparse

from skyshade_qgis.core.dome.directions import angles_deg, unit_vectors
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.sky import BAND, OPEN_PATCHES, Light, Plane, Sky, facing, month_flags

POOL_DEG = 15
CLIMBS = 4
NO_LIGHT_KWH_M2 = 1e-3
_POOL_COLUMNS = 360 // POOL_DEG
_POOLS = (90 // POOL_DEG + 1) * _POOL_COLUMNS  # the horizon band has a ring of its own
_STARTS = np.array(
    [
        unit_vectors(azimuth_deg, 90 - tilt_deg)
        for tilt_deg, count in ((0, 1), (15, 8), (30, 12), (50, 16), (75, 16))
        for azimuth_deg in np.arange(count) * 360 / count
    ],
    np.float32,
)


def best_plane(light: Light, albedo: float, months: Months = YEAR) -> Plane | None:
    """To whole degrees; None if no light comes in those months."""
    return best_planes(light, albedo, months)[0]


def best_planes(light: Light, albedo: float, months: Months = YEAR) -> list[Plane | None]:
    """The same for each dome of a stack."""
    vectors, ground = _vectors(light, albedo, months)

    def climbed(normals: np.ndarray) -> np.ndarray:
        sums = (normals @ vectors > 0).astype(np.float32) @ vectors.swapaxes(1, 2)
        sums[..., 2] = np.maximum(sums[..., 2] - ground, 0)
        return sums

    sums = climbed(_STARTS)
    highest = np.einsum("dsi,dsi->ds", sums, sums).argmax(axis=1)
    best = np.take_along_axis(sums, highest[:, None, None], axis=1)
    for _ in range(CLIMBS):
        best = climbed(best)
    return [_plane_facing(*normal) for normal in best[:, 0].tolist()]


def _plane_facing(east: float, north: float, up: float) -> Plane | None:
    if math.hypot(east, north, up) < NO_LIGHT_KWH_M2:
        return None
    tilt_deg = round(math.degrees(math.atan2(math.hypot(east, north), up)))
    return Plane(tilt_deg, round(math.degrees(math.atan2(east, north))) % 360)


@per_sky
def best_unshaded_plane(sky: Sky, albedo: float) -> Plane:
    """The site's best plane for the year."""
    return best_plane(sky.unshaded, albedo) or Plane(0, 0)


def _vectors(light: Light, albedo: float, months: Months) -> tuple[np.ndarray, np.ndarray]:
    """The light as domes x 3 x pools, and what the ground's part loses as a normal rises to 1."""
    pooling, chosen = _pooling(light.sky, months)
    patches = light.patches_in(chosen).reshape(-1, OPEN_PATCHES.size)
    by_dome = cv2.transpose(np.hstack([patches, np.atleast_2d(light.all_sun)]))
    vectors = cv2.transpose(pooling @ by_dome).reshape(-1, 3, _POOLS)
    return vectors, albedo / 2 * vectors[:, 2:].sum(axis=2)  # the ground is lit as a level plane is


@per_sky
def _pooling(sky: Sky, months: Months) -> tuple[sparse.csr_matrix, np.ndarray]:
    """The matrix from open patches and sun energies to the pools' vectors; the months' flags."""
    chosen = month_flags(months)
    whole_scale, band_scale = facing(Plane(90, 0)).scales[0]
    weights = np.full(OPEN_PATCHES.shape, chosen @ sky.isotropic * whole_scale)
    weights[:, BAND] = np.array([[1], [1], [0]]) * (chosen @ sky.horizon * band_scale)
    pools = _pool_of(OPEN_PATCHES)
    pools[BAND] += _POOL_COLUMNS

    axes, patches, suns = np.arange(3)[:, None], len(pools), len(sky.sun_months)
    values = np.hstack([weights, sky.sun_directions * chosen[sky.sun_months]])
    rows = axes * _POOLS + np.concatenate([pools, _pool_of(sky.sun_directions)])
    sun_columns = np.tile(3 * patches + np.arange(suns), (3, 1))
    columns = np.hstack([axes * patches + np.arange(patches), sun_columns])
    entries = values.ravel(), (rows.ravel(), columns.ravel())
    return sparse.csr_matrix(entries, (3 * _POOLS, 3 * patches + suns), np.float32), chosen


def _pool_of(directions: np.ndarray) -> np.ndarray:
    azimuth_deg, elevation_deg = angles_deg(directions.T)
    ring, column = (90 - elevation_deg).clip(0, 89) // POOL_DEG, azimuth_deg // POOL_DEG
    return (ring * _POOL_COLUMNS + column % _POOL_COLUMNS).astype(int)
