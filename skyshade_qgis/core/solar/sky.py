"""The energy that comes from each direction in each month, and what a dome lets through.

A dome is looked up cell by cell, at its full 0.5°. Only then is the light pooled into patches of
5°, which is all that the cosine of incidence needs. So another plane costs microseconds.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from scipy import sparse

from skyshade_qgis.core.optics.directions import unit_vectors
from skyshade_qgis.core.solar import dome
from skyshade_qgis.core.solar.sun import SunSteps

PATCH_DEG = 5
HORIZON_BAND_DEG = 6.5
_PATCH_CELLS = round(PATCH_DEG / dome.CELL_DEG)
_PATCH_ROWS, _PATCH_COLUMNS = dome.ROWS // _PATCH_CELLS, dome.COLUMNS // _PATCH_CELLS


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


LEVEL = Plane(0, 0)


class Irradiation(NamedTuple):
    """kWh/m² on a plane, for each month."""

    beam: np.ndarray
    diffuse: np.ndarray  # from the sky: circumsolar, isotropic and horizon band
    ground: np.ndarray

    @property
    def total(self) -> np.ndarray:
        return self.beam + self.diffuse + self.ground


def _rings() -> tuple[np.ndarray, np.ndarray]:
    """How the dome's rows pool into rings of patches; the last ring is the horizon band.

    Returns each row's weight in each ring's level and upward part, and the patches' azimuths.
    """
    rows = np.arange(dome.ROWS)
    member = np.vstack(
        [
            rows // _PATCH_CELLS == np.arange(_PATCH_ROWS)[:, None],
            dome.ELEVATIONS_DEG < HORIZON_BAND_DEG,
        ]
    )
    elevation = np.radians(dome.ELEVATIONS_DEG)
    parts = np.stack([np.cos(elevation), np.sin(elevation)]) * dome.SOLID_ANGLE_BY_ROW
    azimuths_deg = (np.arange(_PATCH_COLUMNS) + 0.5) * PATCH_DEG
    weights = (parts[:, None] * member).reshape(-1, dome.ROWS)
    return weights.astype(np.float32), unit_vectors(azimuths_deg, 0).astype(np.float32)


_RING_WEIGHTS, _PATCH_BEARINGS = _rings()
_SPAN = np.ones(_PATCH_CELLS, np.float32)


class Sky:
    """Depends on place and weather, never on the plane."""

    def __init__(self, steps: SunSteps) -> None:
        self.steps = steps
        self.isotropic, self.horizon, self.ghi = (
            np.bincount(steps.month, part, 12)
            for part in (steps.isotropic, steps.horizon, steps.ghi)
        )
        # Beam and circumsolar light share the sun's paths, as groups 0-11 and 12-23.
        energy = np.concatenate([steps.beam, steps.circumsolar])
        lit = energy > 0
        energy, group = energy[lit], np.concatenate([steps.month, steps.month + 12])[lit]
        cell = np.tile(dome.cell_indices(steps.azimuth_deg, steps.elevation_deg), 2)[lit]
        row, column = np.divmod(cell, dome.COLUMNS)
        key = (group * _PATCH_ROWS + row // _PATCH_CELLS) * _PATCH_COLUMNS + column // _PATCH_CELLS
        keys, patch = np.unique(key, return_inverse=True)

        towards = np.tile(unit_vectors(steps.azimuth_deg, steps.elevation_deg), (2, 1))[lit]
        pooled = np.stack([np.bincount(patch, energy * axis) for axis in towards.T])
        self.sun_directions = (pooled / np.bincount(patch, energy)).astype(np.float32)
        self.sun_groups = keys // (_PATCH_ROWS * _PATCH_COLUMNS)
        self._energy_by_cell = sparse.csr_matrix(
            (energy.astype(np.float32), (patch, cell)), (len(keys), dome.ROWS * dome.COLUMNS)
        )

    def through(self, cells: np.ndarray) -> "Light":
        """`cells` are a dome's `at_least` or `at_most`."""
        share = cv2.multiply(cells, 1 / dome.OPEN, dtype=cv2.CV_32F)
        by_patch_column = (share.reshape(-1, _PATCH_CELLS) @ _SPAN).reshape(dome.ROWS, -1)
        level, upward = (_RING_WEIGHTS @ by_patch_column).reshape(2, -1, _PATCH_COLUMNS)
        patches = np.stack([level * _PATCH_BEARINGS[:, 0], level * _PATCH_BEARINGS[:, 1], upward])
        return Light(self, self._energy_by_cell @ share.ravel(), patches.reshape(3, -1))

    @cached_property
    def unshaded(self) -> "Light":
        return self.through(np.full((dome.ROWS, dome.COLUMNS), dome.OPEN, np.uint8))


@dataclass(frozen=True, eq=False)
class Light:
    """What reaches one point."""

    sky: Sky
    sun_energy: np.ndarray  # for each of the sky's sun patches
    open_patches: np.ndarray  # 3 x patches: each one's direction times its open solid angle

    def on(self, plane: Plane, albedo: float) -> Irradiation:
        """The photo does not see the ground: it is taken to be as shaded as the point itself."""
        beam, diffuse = self.from_above(plane)
        return Irradiation(beam, diffuse, albedo * plane.ground_view * self.on_the_ground)

    def from_above(self, plane: Plane) -> tuple[np.ndarray, np.ndarray]:
        """Beam and sky diffuse for each month."""
        received = np.maximum(plane.normal @ self.sky.sun_directions, 0) * self.sun_energy
        beam, circumsolar = np.bincount(self.sky.sun_groups, received, 24).reshape(2, 12)
        dome_view, band_view = self.views(plane)
        spread = self.sky.isotropic * dome_view + self.sky.horizon * band_view
        return beam, np.maximum(circumsolar + spread, 0)

    def views(self, plane: Plane) -> tuple[float, float]:
        """What multiplies the isotropic light, and the horizon band's."""
        normal = plane.normal
        dome_open, band_open = (self.seen_by(normal) / self.sky.unshaded.seen_by(normal)).tolist()
        sin_tilt = math.sin(math.radians(plane.tilt_deg))
        return dome_open * (1 - plane.ground_view), band_open * sin_tilt

    def seen_by(self, normal: np.ndarray) -> np.ndarray:
        """The incidence-weighted open solid angle of the whole dome, and of the horizon band."""
        facing = np.maximum(normal @ self.open_patches, 0)
        return np.add.reduceat(facing, [0, len(facing) - _PATCH_COLUMNS])

    @cached_property
    def on_level(self) -> np.ndarray:
        beam, diffuse = self.from_above(LEVEL)
        return beam + diffuse

    @cached_property
    def on_the_ground(self) -> np.ndarray:
        return self.sky.ghi * self.on_level / np.maximum(self.sky.unshaded.on_level, 1e-12)
