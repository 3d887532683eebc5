"""The plane that each cell lies in, kept true at eaves and ridges."""

import cv2
import numpy as np

MARGIN = 2  # cells
# A square beside the cell is preferred only if it fits clearly better, not by the noise's chance.
CLEARLY_TIMES, CLEARLY_M2 = 2, 0.0005

_MEAN, _ACROSS = np.full((3, 3), 1 / 9), np.tile([-1 / 6, 0, 1 / 6], (3, 1))
_SHIFTS = [(1, 1), (0, 1), (1, 0), (1, 2), (2, 1), (0, 0), (0, 2), (2, 0), (2, 2)]


def rises_m(heights_m: np.ndarray) -> np.ndarray:
    """2 x rows x columns: how far each cell's plane rises along a row, and down a column.

    Of the nine squares of 3 x 3 cells that hold a cell, the one most like a plane is fitted by
    least squares. A plain gradient would tip every cell along an eave towards the street.
    `heights_m` has a margin of `MARGIN` cells, which the result lacks.
    """
    heights_m = heights_m.astype(float)
    mean_m, across_m, down_m = (
        cv2.filter2D(heights_m, -1, kernel)[1:-1, 1:-1] for kernel in (_MEAN, _ACROSS, _ACROSS.T)
    )
    square_m2 = cv2.filter2D(heights_m**2, -1, _MEAN)[1:-1, 1:-1]
    misfit_m2 = square_m2 - mean_m**2 - (across_m**2 + down_m**2) * 2 / 3
    misfit_m2, fits_m = misfit_m2.astype(np.float32), np.array([across_m, down_m], np.float32)

    rows, columns = np.subtract(heights_m.shape, 2 * MARGIN)
    best_m = np.zeros((2, rows, columns), np.float32)
    least_m2 = np.full((rows, columns), np.inf, np.float32)
    for top, left in _SHIFTS:
        shifted = np.s_[..., top : top + rows, left : left + columns]
        is_better = misfit_m2[shifted] * CLEARLY_TIMES + CLEARLY_M2 < least_m2
        np.copyto(best_m, fits_m[shifted], where=is_better)
        np.copyto(least_m2, misfit_m2[shifted], where=is_better)
    return best_m


def planes_deg(rises_m: np.ndarray, axes_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Tilt and true azimuth. `axes_m` are as `frame.axes_m` gives them."""
    east, north = np.tensordot(np.linalg.inv(axes_m).astype(np.float32), rises_m, 1)
    return np.degrees(np.arctan(np.hypot(east, north))), np.degrees(np.arctan2(-east, -north)) % 360
