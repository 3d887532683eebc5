"""Directions as unit vectors (east, north, up) on the last axis, and how cameras turn them."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

# A level camera that looks up, with north at the top of its picture, has east on the left.
# Multiplying by this takes directions to that camera's rays, and back.
LOOKING_UP = np.array([-1, -1, 1], np.float32)


def unit_vectors(azimuth_deg: ArrayLike, elevation_deg: ArrayLike) -> np.ndarray:
    azimuth, elevation = np.broadcast_arrays(np.radians(azimuth_deg), np.radians(elevation_deg))
    level = np.cos(elevation)
    return np.stack([level * np.sin(azimuth), level * np.cos(azimuth), np.sin(elevation)], axis=-1)


def angles_deg(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Azimuth (0 to 360, clockwise from north) and elevation of vectors of any length."""
    east, north, up = np.moveaxis(directions, -1, 0)
    azimuth_deg = np.degrees(np.arctan2(east, north))
    azimuth_deg += np.float32(360) * (azimuth_deg < 0)  # several times quicker than % 360
    return azimuth_deg, np.degrees(np.arctan2(up, np.sqrt(east * east + north * north)))


def levelling(pitch_deg: float, roll_deg: float, heading_deg: float = 0) -> np.ndarray:
    """The matrix from a camera's axes (right, forward, up) to level ones.

    As in GPano, pitch raises the forward side and roll lowers the right side.
    """
    turns = Rotation.from_euler("ZXY", [-heading_deg, pitch_deg, roll_deg], degrees=True)
    return turns.as_matrix().astype(np.float32)
