"""Fisheye lenses: where a ray of light lands in the upright photo.

Pixel coordinates run right and down, with the centre of the top left pixel at (0, 0).
Rays are unit vectors on the last axis: x to the photo's right, y to its bottom, z out of the lens.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from skyshade_qgis.core.errors import SkyShadeError

Curve = Callable[[np.ndarray], np.ndarray]

# Distance from the centre, in focal lengths, of a ray so many radians off the axis; and back.
PROJECTIONS: dict[str, tuple[Curve, Curve]] = {
    "equidistant": (lambda angle: angle, lambda radius: radius),
    "equisolid": (lambda angle: 2 * np.sin(angle / 2), lambda radius: 2 * np.arcsin(radius / 2)),
    "stereographic": (
        lambda angle: 2 * np.tan(angle / 2),
        lambda radius: 2 * np.arctan(radius / 2),
    ),
    "orthographic": (np.sin, np.arcsin),
}


@dataclass(frozen=True)
class Disk:
    """The visible image circle. It may reach beyond the frame."""

    x_px: float
    y_px: float
    radius_px: float

    @classmethod
    def filling(cls, width_px: int, height_px: int) -> "Disk":
        """The largest circle that the frame holds."""
        return cls((width_px - 1) / 2, (height_px - 1) / 2, min(width_px, height_px) / 2)

    def scaled(self, factor: float) -> "Disk":
        """The same circle once the photo is resized by `factor`."""
        x_px, y_px = ((value + 0.5) * factor - 0.5 for value in (self.x_px, self.y_px))
        return Disk(x_px, y_px, self.radius_px * factor)


class Lens(Protocol):
    """A hashable mapping between rays and the pixels of one photo size."""

    @property
    def fov_deg(self) -> float:
        """The angle across the field in which the mapping holds."""

    def pixels(self, rays: np.ndarray) -> np.ndarray:
        """(..., 3) rays to (..., 2) pixels; NaN outside the field."""

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """(..., 2) pixels to (..., 3) rays; NaN where no ray lands."""


def landing(rays: np.ndarray, to_radius: Curve, fov_deg: float) -> tuple[np.ndarray, np.ndarray]:
    """How far right of the axis and below it rays land on a round image; NaN outside the field."""
    x, y, z = np.moveaxis(rays, -1, 0).copy()  # NumPy is far quicker on contiguous values
    sideways = np.maximum(np.sqrt(x * x + y * y), 1e-12)
    off_axis = np.arctan2(sideways, z)
    in_field = off_axis <= np.radians(fov_deg / 2) + 1e-9
    scale = np.where(in_field, to_radius(off_axis) / sideways, np.nan)
    return x * scale, y * scale


def rays_landing_at(right: np.ndarray, down: np.ndarray, to_angle: Curve) -> np.ndarray:
    """The way back from `landing`."""
    radius = np.maximum(np.sqrt(right * right + down * down), 1e-12)
    with np.errstate(invalid="ignore"):
        off_axis = to_angle(radius).astype(radius.dtype, copy=False)
    scale = np.sin(off_axis) / radius
    return np.stack([right * scale, down * scale, np.cos(off_axis)], axis=-1)


def check_field_of_view(projection: str, fov_deg: float) -> None:
    widest_deg = 180 if projection == "orthographic" else 300
    if not 60 <= fov_deg <= widest_deg:
        raise SkyShadeError(
            "A field of view of {fov_deg:g}° does not fit the {projection} projection. Give the "
            "whole angle across the photo's circle, from 60° to {widest_deg}°.",
            fov_deg=fov_deg,
            projection=projection,
            widest_deg=widest_deg,
        )


@dataclass(frozen=True)
class IdealLens:
    """One of the textbook projections, with `fov_deg` across the disk."""

    projection: str
    fov_deg: float
    disk: Disk

    def __post_init__(self) -> None:
        check_field_of_view(self.projection, self.fov_deg)

    @property
    def focal_px(self) -> float:
        to_radius, _ = PROJECTIONS[self.projection]
        return self.disk.radius_px / float(to_radius(np.radians(self.fov_deg / 2)))

    def pixels(self, rays: np.ndarray) -> np.ndarray:
        to_radius, _ = PROJECTIONS[self.projection]
        right, down = landing(rays, lambda angle: self.focal_px * to_radius(angle), self.fov_deg)
        return np.stack([self.disk.x_px + right, self.disk.y_px + down], axis=-1)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        _, to_angle = PROJECTIONS[self.projection]
        right, down = pixels[..., 0] - self.disk.x_px, pixels[..., 1] - self.disk.y_px
        return rays_landing_at(right, down, lambda radius_px: to_angle(radius_px / self.focal_px))
