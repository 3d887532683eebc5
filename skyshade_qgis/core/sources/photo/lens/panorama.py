"""Equirectangular panoramas, and upward fisheye views of them."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import LOOKING_UP, levelling, unit_vectors
from skyshade_qgis.core.sources.photo.lens.models import Disk, IdealLens


@dataclass(frozen=True)
class Sphere:
    """The part of the sphere that a panorama's frame holds, and the camera's tilt.

    Directions here are level, with the whole sphere's centre column at azimuth `heading_deg`.
    """

    left_deg: float = -180
    top_deg: float = 90
    width_deg: float = 360
    height_deg: float = 180
    pitch_deg: float = 0
    roll_deg: float = 0
    heading_deg: float = 0

    @property
    def _to_level(self) -> np.ndarray:
        return levelling(self.pitch_deg, self.roll_deg, self.heading_deg)

    def shares(self, directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far across and down the frame an image of directions lies: 0 to 1 inside it."""
        # OpenCV's angles are good to 0.01°, and ten times as quick as NumPy's.
        from_left_edge = self._to_level @ levelling(0, 0, self.left_deg)
        right, forward, up = cv2.split(cv2.transform(directions, from_left_edge.T))
        level, across_deg = cv2.cartToPolar(forward, right, angleInDegrees=True)
        zenith_deg = cv2.phase(up, level, angleInDegrees=True)
        return across_deg / self.width_deg, (zenith_deg - (90 - self.top_deg)) / self.height_deg

    def directions(self, width_px: int, height_px: int) -> np.ndarray:
        """The direction of each pixel of a frame of that size."""
        across = (np.arange(width_px, dtype=np.float32) + 0.5) / width_px
        down = (np.arange(height_px, dtype=np.float32)[:, None] + 0.5) / height_px
        in_camera = unit_vectors(
            self.left_deg + across * self.width_deg, self.top_deg - down * self.height_deg
        )
        return in_camera @ self._to_level.T

    def look_up(self, frame: np.ndarray, across: np.ndarray, down: np.ndarray) -> np.ndarray:
        """The frame's values at those shares."""
        height_px, width_px = frame.shape[:2]
        x_px, y_px = across * width_px - 0.5, np.clip(down * height_px - 0.5, 0, height_px - 1)
        border = cv2.BORDER_WRAP if self.width_deg >= 360 else cv2.BORDER_REPLICATE
        x_px, y_px = x_px.astype(np.float32, copy=False), y_px.astype(np.float32, copy=False)
        return cv2.remap(frame, x_px, y_px, cv2.INTER_LINEAR, borderMode=border)


def in_frame(across: np.ndarray, down: np.ndarray) -> np.ndarray:
    return (across <= 1) & (down >= 0) & (down <= 1)


def view_lens(side_px: int, projection: str = "equidistant", fov_deg: float = 180) -> IdealLens:
    """The lens of a square view that its disk fills."""
    return IdealLens(projection, fov_deg, Disk.filling(side_px, side_px))


@lru_cache(maxsize=2)
def in_disk(side_px: int) -> np.ndarray:
    """Which pixels of a square view lie in the disk that fills it."""
    axis = np.arange(side_px) - (side_px - 1) / 2
    return np.hypot(axis, axis[:, None]) <= side_px / 2


@lru_cache(maxsize=2)
def _view_directions(lens: IdealLens) -> np.ndarray:
    axis = np.arange(round(2 * lens.disk.radius_px), dtype=np.float32)
    rays = np.nan_to_num(lens.rays(np.stack(np.meshgrid(axis, axis), axis=-1)))
    return (rays * LOOKING_UP).astype(np.float32)


@lru_cache(maxsize=2)
def _view_table(sphere: Sphere, lens: IdealLens) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    across, down = sphere.shares(_view_directions(lens))
    return across, down, in_disk(len(across)) & in_frame(across, down)


def upward_view(
    panorama: np.ndarray, sphere: Sphere, lens: IdealLens
) -> tuple[np.ndarray, np.ndarray]:
    """What a level `view_lens` sees, with azimuth 0 at its top.

    Returns the picture, and which of its pixels the panorama covers; the others are black.
    """
    across, down, seen = _view_table(sphere, lens)
    view = sphere.look_up(panorama, across, down)
    return cv2.copyTo(view, seen.view(np.uint8)), seen
