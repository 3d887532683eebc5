"""One sensor, many pictures: the eight ways to turn and flip a frame, by their EXIF numbers."""

import numpy as np
from numpy.typing import ArrayLike

Size = tuple[int, int]  # width and height in pixels

# From offsets in the stored picture to offsets in the upright one.
TURNS = {
    1: np.array([[1, 0], [0, 1]]),
    2: np.array([[-1, 0], [0, 1]]),
    3: np.array([[-1, 0], [0, -1]]),
    4: np.array([[1, 0], [0, -1]]),
    5: np.array([[0, 1], [1, 0]]),
    6: np.array([[0, -1], [1, 0]]),
    7: np.array([[0, -1], [-1, 0]]),
    8: np.array([[0, 1], [-1, 0]]),
}


def turned_size(size: Size, orientation: int) -> Size:
    return size if orientation < 5 else (size[1], size[0])


def middle(size: Size) -> np.ndarray:
    return (np.array(size) - 1) / 2


def possible_turns(orientation: int) -> list[int]:
    """How a sensor may lie in a photo with this tag, likeliest first.

    Cameras and editors also turn the pixels themselves, and leave no tag.
    """
    rotations = (1, 3, 6, 8)
    alike = rotations if orientation in rotations else (2, 4, 5, 7)
    return list(dict.fromkeys([orientation, 1, *alike]))


def to_upright(pixels: ArrayLike, sensor: Size, orientation: int) -> np.ndarray:
    offsets = (np.asarray(pixels) - middle(sensor)) @ TURNS[orientation].T
    return offsets + middle(turned_size(sensor, orientation))


def to_sensor(pixels: ArrayLike, upright: Size, orientation: int) -> np.ndarray:
    offsets = (np.asarray(pixels) - middle(upright)) @ TURNS[orientation]
    return offsets + middle(turned_size(upright, orientation))


def resized(pixels: ArrayLike, factor: ArrayLike) -> np.ndarray:
    return (np.asarray(pixels) + 0.5) * np.asarray(factor) - 0.5


def corner_distance_px(centre: ArrayLike, size: Size) -> float:
    """From a point to the farthest corner of the frame."""
    return float(np.hypot(*(np.abs(np.asarray(centre) - middle(size)) + np.array(size) / 2)))
