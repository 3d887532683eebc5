"""Level cameras as grids of sample directions, and the way back from directions to samples."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from scenes.shapes import turning, unit
from skyshade_qgis.core.dome.directions import LOOKING_UP, angles_deg
from skyshade_qgis.core.sources.photo.lens.models import IdealLens
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere


class Camera(Protocol):
    def directions(self) -> np.ndarray:
        """The (height, width, 3) unit vector of each pixel; zero where no light lands."""

    def outlines_px(self, offsets_m: np.ndarray) -> np.ndarray:
        """Where (n, k, 3) corners of small shapes land; columns count on round a seam."""


@dataclass(frozen=True)
class Fisheye:
    lens: IdealLens
    heading_deg: float

    def directions(self) -> np.ndarray:
        disk = self.lens.disk
        axis = np.arange(round(2 * disk.radius_px), dtype=np.float32)
        rays = self.lens.rays(np.stack(np.meshgrid(axis, axis), axis=-1))
        rays[np.hypot(axis - disk.x_px, axis[:, None] - disk.y_px) > disk.radius_px] = 0
        return rays @ (LOOKING_UP[:, None] * turning(self.heading_deg))

    def outlines_px(self, offsets_m: np.ndarray) -> np.ndarray:
        rays = unit(offsets_m @ turning(-self.heading_deg)) * LOOKING_UP
        # Corners beyond the rim are drawn on it, so that a shape that crosses it is kept.
        rim = np.radians(self.lens.fov_deg / 2) - 1e-4
        beyond = rays[..., 2] < np.cos(rim)
        rays[beyond] = unit(rays[beyond] * [1, 1, 0]) * np.sin(rim) + [0, 0, np.cos(rim)]
        outlines_px = self.lens.pixels(rays)
        outlines_px[beyond.all(axis=1)] = 0
        return outlines_px


@dataclass(frozen=True)
class Equirectangular:
    width_px: int
    height_px: int
    heading_deg: float

    def directions(self) -> np.ndarray:
        directions = Sphere().directions(self.width_px, self.height_px)
        return directions.astype(np.float32, copy=False) @ turning(self.heading_deg)

    def outlines_px(self, offsets_m: np.ndarray) -> np.ndarray:
        azimuth_deg, elevation_deg = angles_deg(offsets_m @ turning(-self.heading_deg))
        across, down = (azimuth_deg + 180) % 360 / 360, (90 - elevation_deg) / 180
        across -= np.round(across - across[:, :1])
        return np.stack([across * self.width_px, down * self.height_px], axis=-1) - 0.5
