"""Enough of a picture to know it again at another size."""

from dataclasses import dataclass

import cv2
import numpy as np

GLIMPSE_PX = 16


@dataclass(frozen=True)
class Glimpse:
    levels: bytes
    long_side_px: int

    @classmethod
    def of(cls, rgb: np.ndarray, long_side_px: int) -> "Glimpse":
        sampled = cv2.resize(rgb, (16 * GLIMPSE_PX,) * 2)
        small = cv2.resize(sampled, (GLIMPSE_PX,) * 2, interpolation=cv2.INTER_AREA)
        return cls(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY).tobytes(), long_side_px)
