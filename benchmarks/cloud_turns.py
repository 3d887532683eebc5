"""How a camera turned between the frames of a drive, from the clouds, which are all but still."""

from collections.abc import Sequence

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping, look_up, resampled

SIDE_PX = 256
RINGS = unit_vectors(np.arange(360), np.arange(25.0, 82)[:, None]).astype(np.float32)
TURNS_DEG = np.arange(-45, 46)
LEAST_LIKENESS = 0.45


def turns_deg(frames: Sequence[tuple[np.ndarray, np.ndarray, ViewMapping]]) -> np.ndarray:
    """Each frame's heading, less the first's. A frame is its red, its mask and its mapping.

    Each is held against the likest of those before it. NaN where none is like it, as when the frame
    could not be levelled.
    """
    clouds, found = [_clouds(*frame) for frame in frames], [0.0]
    for later in clouds[1:]:
        matches = [
            (likeness, heading_deg + turn_deg)
            for earlier, heading_deg in zip(clouds, found, strict=False)
            for likeness, turn_deg in [_turn(earlier, later)]
            if np.isfinite(heading_deg)
        ]
        likeness, heading_deg = max(matches)
        found.append(heading_deg if likeness >= LEAST_LIKENESS else np.nan)
    return np.array(found)


def _clouds(red: np.ndarray, mask: np.ndarray, mapping: ViewMapping) -> tuple[np.ndarray, ...]:
    """The sky's detail and where there is sky, by elevation and azimuth."""
    red, mask = (resampled(each, (SIDE_PX, SIDE_PX)) for each in (red, mask))
    sky = (cv2.erode(mask, np.ones((3, 3))) > 245).astype(np.float32)
    glow = cv2.GaussianBlur(red * sky, (0, 0), 6) / (cv2.GaussianBlur(sky, (0, 0), 6) + 1e-4)
    at = mapping.pixels(RINGS, SIDE_PX)
    return look_up((red - glow) * sky, at), look_up(sky, at)


def _turn(first: tuple[np.ndarray, ...], second: tuple[np.ndarray, ...]) -> tuple[float, int]:
    def correlated(a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return np.fft.irfft((np.fft.rfft(a) * np.fft.rfft(b).conj()).sum(axis=0))[TURNS_DEG]

    (a, in_a), (b, in_b) = first, second
    likeness = correlated(a, b) / np.sqrt(correlated(a * a, in_b) * correlated(in_a, b * b) + 1e7)
    return float(likeness.max()), int(TURNS_DEG[likeness.argmax()])
