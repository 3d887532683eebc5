"""The energy that comes from each direction in each month, and what a dome lets through.

The sun is looked up cell by cell, at a dome's full 0.5°. Only then is the light pooled into patches
of 5°, which is all that the cosine of incidence needs. So another plane costs microseconds.

A stack of domes goes through the same steps as one dome, and gives each array a first axis more.
"""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, Self

import cv2
import numpy as np
from scipy import sparse

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.dome.stack import DomeStack
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.solar.memory import MOST_REMEMBERED, per_sky
from skyshade_qgis.core.solar.sun import SunSteps

PATCH_DEG = 5
HORIZON_BAND_DEG = 6.5
_PATCH_CELLS = round(PATCH_DEG / grid.CELL_DEG)
_PATCH_ROWS, _PATCH_COLUMNS = grid.ROWS // _PATCH_CELLS, grid.COLUMNS // _PATCH_CELLS
_BAND_ROWS = round(HORIZON_BAND_DEG / grid.CELL_DEG)
BAND = slice(_PATCH_ROWS * _PATCH_COLUMNS, None)  # the horizon band's patches follow the others
OPEN_DOME = grid.Dome.from_shares(1)


class Plane(NamedTuple):
    tilt_deg: float
    azimuth_deg: float

    @property
    def normal(self) -> np.ndarray:
        tilt, azimuth = math.radians(self.tilt_deg), math.radians(self.azimuth_deg)
        east, north = math.sin(tilt) * math.sin(azimuth), math.sin(tilt) * math.cos(azimuth)
        return np.array([east, north, math.cos(tilt)], np.float32)

    @property
    def ground_view(self) -> float:
        return (1 - math.cos(math.radians(self.tilt_deg))) / 2

    @property
    def spread_factors(self) -> np.ndarray:
        """Perez's: what it gets of the isotropic light and of the horizon band's, unshaded."""
        return np.array([1 - self.ground_view, math.sin(math.radians(self.tilt_deg))])


LEVEL = Plane(0, 0)


class Irradiation(NamedTuple):
    """kWh/m² on a plane, for each month."""

    beam: np.ndarray
    diffuse: np.ndarray  # from the sky: circumsolar, isotropic and horizon band
    ground: np.ndarray

    @property
    def total(self) -> np.ndarray:
        return self.beam + self.diffuse + self.ground


# What a row of open cells adds to a patch's level part, and to its upward part.
_ELEVATIONS = np.radians(grid.ELEVATIONS_DEG)
_ROW_PARTS = np.array(
    [np.cos(_ELEVATIONS), np.sin(_ELEVATIONS)] * grid.SOLID_ANGLE_BY_ROW, np.float32
)
_DEGREE_PARTS = (_ROW_PARTS[:, ::2] + _ROW_PARTS[:, 1::2]) / (grid.OPEN_DEGREE / 2)
_RING_PARTS = _DEGREE_PARTS.reshape(2, _PATCH_ROWS, PATCH_DEG).swapaxes(0, 1).copy()
_BAND_PARTS = _ROW_PARTS[:, -_BAND_ROWS:] / grid.OPEN
_BEARINGS = unit_vectors((np.arange(_PATCH_COLUMNS) + 0.5) * PATCH_DEG, 0).astype(np.float32)
_EAST, _NORTH, _ = np.tile(_BEARINGS, (_PATCH_ROWS + 1, 1)).T.copy()


def _open_patches(obstacles: grid.Cells) -> np.ndarray:
    """3 x patches: each one's direction times its open solid angle."""
    cells, degrees = obstacles.at_least, obstacles.degrees.reshape(-1, _PATCH_ROWS, PATCH_DEG, 360)
    band = cells.reshape(-1, 1, grid.ROWS, grid.COLUMNS)[:, :, -_BAND_ROWS:]
    parts = _along_rings(_RING_PARTS, degrees), _along_rings(_BAND_PARTS, band)
    level, upward = np.moveaxis(np.hstack(parts), 2, 0).reshape(2, *cells.shape[:-2], -1)
    return np.stack([level * _EAST, level * _NORTH, upward], axis=-2)


def _along_rings(row_parts: np.ndarray, rings: np.ndarray) -> np.ndarray:
    """From domes x rings x rows x columns to domes x rings x (level, upward) x patches."""
    by_column = row_parts @ rings.astype(np.float32)
    by_patch = by_column.reshape(*by_column.shape[:2], 2 * _PATCH_COLUMNS, -1)
    sums = by_patch @ np.ones(by_patch.shape[-1], np.float32)
    return sums.reshape(*by_column.shape[:-1], _PATCH_COLUMNS)


OPEN_PATCHES = _open_patches(OPEN_DOME)


def _seen(normals: np.ndarray, patches: np.ndarray) -> np.ndarray:
    """For each normal, the incidence-weighted open solid angle of the dome and of the band."""
    return np.add.reduceat(np.maximum(normals @ patches, 0), (0, BAND.start), axis=-1)


class Facing(NamedTuple):
    """A plane, and after it the level one, whose light tells how lit the ground is."""

    normals: np.ndarray  # 2 x 3
    scales: np.ndarray  # 2 x 2: from what each sees of dome and band to Perez's factors


@lru_cache(maxsize=MOST_REMEMBERED)
def facing(plane: Plane) -> Facing:
    normals = np.array([plane.normal, LEVEL.normal])
    factors = np.array([plane.spread_factors, LEVEL.spread_factors])
    return Facing(normals, factors / _seen(normals, OPEN_PATCHES))


class Sky:
    """Depends on place and weather, never on the plane."""

    def __init__(self, get_steps: Callable[[], SunSteps]) -> None:
        """The steps are not held: they weigh three times as much, and only hours need them."""
        self._get_steps, steps = get_steps, get_steps()
        month = steps.month.astype(np.int32)
        self.isotropic, self.horizon, self.ghi = (
            np.bincount(month, part, 12) for part in (steps.isotropic, steps.horizon, steps.ghi)
        )
        self.spread = np.array([self.isotropic, self.horizon])

        cell = grid.cell_indices(steps.azimuth_deg, steps.elevation_deg)
        row, column = np.divmod(cell, grid.COLUMNS)
        key = (month * _PATCH_ROWS + row // _PATCH_CELLS) * _PATCH_COLUMNS + column // _PATCH_CELLS
        is_used = np.bincount(key, minlength=12 * BAND.start) > 0
        is_used[:: BAND.start] = True  # so that a dark month has a patch too
        self._patch = (np.cumsum(is_used, dtype=np.int16) - 1)[key]
        self.sun_months = np.flatnonzero(is_used) // BAND.start
        self.month_starts = np.searchsorted(self.sun_months, np.arange(12))
        self.sun_directions = self.patch_means(
            *unit_vectors(steps.azimuth_deg, steps.elevation_deg).T
        )

        # Beam and circumsolar light share the sun's paths, so one complex sum sorts both.
        energy = (steps.beam + 1j * steps.circumsolar).astype(np.complex64) / grid.OPEN
        is_passed = np.bincount(cell) > 0
        self._sun_cells = np.flatnonzero(is_passed)
        shape = len(self.sun_months), len(self._sun_cells)
        both = sparse.csr_matrix((energy, (self._patch, np.cumsum(is_passed)[cell] - 1)), shape)
        self._energy_by_cell = sparse.vstack([both.real, both.imag], "csr")
        self._open_energy = self.through(OPEN_DOME).sun_energy
        self.ground_per_level = self.ghi / np.maximum(self.unshaded.on_level, 1e-12)

    def __reduce__(self) -> tuple[type[Self], tuple[Callable[[], SunSteps]]]:
        """A pickle takes the steps along, and leaves their cache behind."""
        return type(self), (partial(copy, self.steps),)

    @property
    def steps(self) -> SunSteps:
        return self._get_steps()

    def patch_means(self, *by_step: np.ndarray) -> np.ndarray:
        """For each sun patch, the steps' values weighted by the sun's energy."""
        steps, patch, count = self.steps, self._patch.astype(np.intp), len(self.sun_months)
        energy = (steps.beam + steps.circumsolar).astype(float)
        sums = np.array([np.bincount(patch, energy * values, count) for values in by_step])
        return (sums / np.bincount(patch, energy, count).clip(1e-30)).astype(np.float32)

    def yearly_sun_by_cell(self) -> np.ndarray:
        """kWh/m² from each of a dome's cells, on a plane that faces it: beam and circumsolar."""
        by_cell = np.zeros(grid.ROWS * grid.COLUMNS, np.float32)
        is_open = np.full(2 * len(self.sun_months), grid.OPEN, np.float32)
        by_cell[self._sun_cells] = self._energy_by_cell.T @ is_open
        return by_cell.reshape(grid.ROWS, grid.COLUMNS)

    def past(self, obstacles: grid.Dome | DomeStack) -> "Light":
        """What a dome lets through, with its crowns filled in the months when they have leaves."""
        bare = self.through(obstacles)
        if not obstacles.leaf_months:
            return bare
        leafy = self.through(obstacles.in_leaf)
        has_leaves = month_flags(obstacles.leaf_months)
        sun_energy = np.where(has_leaves[self.sun_months], leafy.sun_energy, bare.sun_energy)
        return SeasonalLight(self, sun_energy, bare.open_patches, leafy, has_leaves)

    def through(self, obstacles: grid.Cells) -> "Light":
        """The same all year."""
        cells = obstacles.at_least
        flat = cells.reshape(-1, grid.ROWS * grid.COLUMNS)
        on_suns_path = flat.take(self._sun_cells, axis=1, mode="wrap")  # the quickest of its modes
        by_dome = self._energy_by_cell @ cv2.transpose(on_suns_path).astype(np.float32)
        sun_energy = cv2.transpose(by_dome).reshape(*cells.shape[:-2], 2, -1)
        return Light(self, sun_energy, _open_patches(obstacles))

    @property
    def unshaded(self) -> "Light":
        """Not cached: a cycle would keep megabytes until Python's rare full collection."""
        return Light(self, self._open_energy, OPEN_PATCHES)


@per_sky
def sun_cosines(sky: Sky, plane: Plane) -> np.ndarray:
    """2 x sun patches: of incidence on the plane, and on the level; 0 behind them."""
    return np.maximum(facing(plane).normals @ sky.sun_directions, 0)


def month_flags(months: Months) -> np.ndarray:
    return np.isin(np.arange(1, 13), months)


@dataclass(frozen=True, eq=False)
class Light:
    """What reaches one point."""

    sky: Sky
    sun_energy: np.ndarray  # 2 x sun patches: beam, and circumsolar light
    open_patches: np.ndarray  # 3 x patches: each one's direction times its open solid angle

    def of(self, domes: list[int]) -> Self:
        """What reaches those of a stack."""
        return replace(
            self, sun_energy=self.sun_energy[domes], open_patches=self.open_patches[domes]
        )

    @cached_property
    def all_sun(self) -> np.ndarray:
        """Beam and circumsolar light together."""
        return self.sun_energy[..., 0, :] + self.sun_energy[..., 1, :]

    def on(self, plane: Plane, albedo: float) -> Irradiation:
        """The photo does not see the ground: it is taken to be as shaded as the point itself."""
        beam, diffuse = self._from_above(plane)
        on_the_ground = (beam[1] + diffuse[1]) * self.sky.ground_per_level
        return Irradiation(beam[0], diffuse[0], albedo * plane.ground_view * on_the_ground)

    @property
    def on_level(self) -> np.ndarray:
        beam, diffuse = self._from_above(LEVEL)
        return beam[0] + diffuse[0]

    def views(self, plane: Plane) -> np.ndarray:
        """What multiplies the isotropic light and the band's: (plane, level) x 2 x months or 1."""
        normals, scales = facing(plane)
        return (_seen(normals, self.open_patches) * scales)[..., None]

    def patches_in(self, is_chosen: np.ndarray) -> np.ndarray:
        """`open_patches` as they are on the whole in the chosen months."""
        return self.open_patches

    def _from_above(self, plane: Plane) -> tuple[np.ndarray, np.ndarray]:
        """Beam and sky diffuse, each (plane, level) x months; a stack's axis lies between."""
        received = self.sun_energy[..., None, :] * sun_cosines(self.sky, plane)
        sun = np.add.reduceat(received, self.sky.month_starts, axis=-1).astype(float)
        spread = (self.views(plane) * self.sky.spread).sum(axis=-2)
        beam, diffuse = sun[..., 0, :, :], np.maximum(sun[..., 1, :, :] + spread, 0)
        return beam.swapaxes(0, -2), diffuse.swapaxes(0, -2)


@dataclass(frozen=True, eq=False)
class SeasonalLight(Light):
    """`open_patches` are those of the bare months."""

    leafy: Light
    has_leaves: np.ndarray  # for each month

    def of(self, domes: list[int]) -> Self:
        return replace(super().of(domes), leafy=self.leafy.of(domes))

    def views(self, plane: Plane) -> np.ndarray:
        return np.where(self.has_leaves, self.leafy.views(plane), super().views(plane))

    def patches_in(self, is_chosen: np.ndarray) -> np.ndarray:
        share = np.average(self.has_leaves, weights=self.sky.isotropic * is_chosen + 1e-12)
        return self.open_patches + np.float32(share) * (self.leafy.open_patches - self.open_patches)
