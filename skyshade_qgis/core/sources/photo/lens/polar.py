"""Pictures sampled along spokes. Points are complex numbers, x + iy."""

from functools import cache

import cv2
import numpy as np


@cache
def spokes(count: int) -> np.ndarray:
    """Unit steps through the middles of equal sectors, from -180° to 180°."""
    turns = (np.arange(count) + 0.5) / count - 0.5
    return np.exp(2j * np.pi * turns).astype(np.complex64)


def sample(picture: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The picture's values at a 2-D grid of points; beyond the frame, those of its border."""
    pixels = points.astype(np.complex64, copy=False)[..., None].view(np.float32)
    return cv2.remap(picture, pixels, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def in_frame(picture: np.ndarray, points: np.ndarray, margin_px: float = 1) -> np.ndarray:
    height, width = picture.shape[:2]
    across = (points.real >= margin_px) & (points.real <= width - 1 - margin_px)
    return across & (points.imag >= margin_px) & (points.imag <= height - 1 - margin_px)
