"""The sky's light: blue gradient, clouds and sun. A radiance of 1 is the picture's white."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import LOOKING_UP, unit_vectors
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

GAMMA = 2.2
LINEAR = ((np.arange(256) / 255) ** GAMMA).astype(np.float32)
ZENITH_BLUE = np.array([0.13, 0.28, 0.66], np.float32)
HORIZON_HAZE = np.array([0.62, 0.73, 0.86], np.float32)
SUNLIGHT = np.array([1, 0.95, 0.85], np.float32)


@dataclass(frozen=True, eq=False)
class Lighting:
    sun_azimuth_deg: float = 180
    sun_elevation_deg: float = 45
    cloud_cover: float = 0.3  # 0 is clear, 1 is a white overcast
    flare: float = 0.3  # how much a visible sun veils what lies near it, 0 to 1
    seed: int = 0  # of the clouds
    # In place of the painted sky and its sun: uint8 RGB, a square 180° equidistant view, north up.
    sky_picture: np.ndarray | None = None

    @property
    def sun(self) -> np.ndarray:
        return unit_vectors(self.sun_azimuth_deg, self.sun_elevation_deg).astype(np.float32)

    @property
    def sunshine(self) -> float:
        return (1 - self.cloud_cover**4) * (self.sun_elevation_deg > 0)

    @cached_property
    def mean_sky(self) -> np.ndarray:
        directions = unit_vectors(np.arange(0, 360, 10), np.arange(10, 80, 10)[:, None])
        return self.sky(directions.astype(np.float32)).clip(0, 1.2).mean(axis=(0, 1))

    def on(self, normals: np.ndarray) -> np.ndarray:
        """The radiance of white surfaces that face those ways. Nothing casts a shadow."""
        diffuse = (self.mean_sky + 2 * self.mean_sky.mean() * SUNLIGHT) / 3
        direct = self.sunshine * (normals @ self.sun).clip(0)[..., None] * SUNLIGHT
        return diffuse * (0.85 + 0.45 * normals[..., 2:]) + 0.85 * direct

    def sky(self, directions: np.ndarray) -> np.ndarray:
        """The radiance in (height, width, 3) directions."""
        if self.sky_picture is not None:
            return _look_up(self.sky_picture, directions)
        height = directions[..., 2].clip(0)
        from_sun = self.from_sun(directions)
        haze = np.exp(-4 * height) + 0.55 * np.exp(-3.5 * from_sun)
        blue = ZENITH_BLUE + haze[..., None] * (HORIZON_HAZE - ZENITH_BLUE)

        density = self._cloud_density(directions, height)
        # The logistic curve stands in for the quantiles of the normally distributed density.
        cover = np.clip(self.cloud_cover, 1e-4, 1 - 1e-4)
        thickness = density + float(np.log(cover / (1 - cover)) / 1.7) + 0.3
        opacity = (thickness * 1.3).clip(0, 1) * np.minimum(height * 8 + self.cloud_cover**2, 1)
        depth = np.minimum(thickness - 0.6, density + 1).clip(0, 2)
        whiteness = 1.05 - 0.35 * (1 - 0.7 * self.cloud_cover) * depth
        cloud = whiteness[..., None] * np.array([0.9, 0.93, 1], np.float32)
        glare = self.sunshine * (12 * np.exp(-70 * from_sun) + 0.7 * np.exp(-11 * from_sun))
        return blue + opacity[..., None] * (cloud - blue) + glare[..., None] * SUNLIGHT

    def from_sun(self, directions: np.ndarray) -> np.ndarray:
        """The chord to the sun: near it, the angle in radians."""
        return np.sqrt(np.abs(2 - 2 * (directions @ self.sun)))

    def _cloud_density(self, directions: np.ndarray, height: np.ndarray) -> np.ndarray:
        """Where the directions meet a layer of noise overhead."""
        field = noise(self.seed, side_px=1024, roughness=0.58)
        x_px, y_px = (512 + 170 * directions[..., axis] / (height + 0.25) for axis in (0, 1))
        return cv2.remap(field, x_px, y_px, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def noise(seed: int, side_px: int, roughness: float) -> np.ndarray:
    """A fractal square of mean 0 and deviation 1. Each octave is `roughness` times the last."""
    rng = np.random.default_rng(seed)
    field, strength = rng.standard_normal((8, 8), np.float32), 1.0
    while len(field) < side_px:
        field, strength = cv2.resize(field, None, None, 2, 2, cv2.INTER_CUBIC), strength * roughness
        field += strength * rng.standard_normal(field.shape, np.float32)
    return (field - field.mean()) / field.std()


def _look_up(picture: np.ndarray, directions: np.ndarray) -> np.ndarray:
    rays = directions * LOOKING_UP
    rays[..., 2] = rays[..., 2].clip(0.03)  # the picture's own horizon may hold land
    pixels = view_lens(len(picture)).pixels(rays).astype(np.float32)
    return LINEAR[cv2.remap(picture, pixels, None, cv2.INTER_LINEAR)]
