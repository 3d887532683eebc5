"""The plane that each cell lies in, kept true at eaves and ridges."""

import numpy as np

MARGIN = 2  # cells
# A cell is at an eave or a ridge if it is further out of line with its two neighbours than this,
# and so many times what its straighter side is.
BREAK_M, BREAK_TIMES = 0.2, 4


def rises_m(heights_m: np.ndarray) -> np.ndarray:
    """2 x rows x columns: how far each cell's plane rises along a row, and down a column.

    It is the central difference, except at a break, where the side that runs straight is taken.
    Otherwise every cell along an eave would tip towards the street. `heights_m` has a margin of
    `MARGIN` cells, which the result lacks.
    """
    inner = slice(MARGIN, -MARGIN)
    return np.array([_rises_down(heights_m.T[:, inner]).T, _rises_down(heights_m[:, inner])])


def _rises_down(heights_m: np.ndarray) -> np.ndarray:
    steps_m = np.diff(heights_m, axis=0)
    bends_m = np.abs(np.diff(steps_m, axis=0))
    bends_m[np.isnan(bends_m)] = np.inf
    before_m, after_m = steps_m[1:-2], steps_m[2:-1]
    bend_before_m, bend_m, bend_after_m = bends_m[:-2], bends_m[1:-1], bends_m[2:]
    straightest_m = np.minimum(bend_before_m, bend_after_m)
    is_break = bend_m > BREAK_M + BREAK_TIMES * straightest_m
    one_side_m = np.where(bend_before_m < bend_after_m, before_m, after_m)
    rises_m = np.where(is_break, one_side_m, (before_m + after_m) / 2)
    return np.where(np.isnan(rises_m), 0, rises_m)


def planes_deg(rises_m: np.ndarray, axes_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Tilt and true azimuth. `axes_m` are as `frame.axes_m` gives them."""
    east, north = np.tensordot(np.linalg.inv(axes_m).astype(np.float32), rises_m, 1)
    return np.degrees(np.arctan(np.hypot(east, north))), np.degrees(np.arctan2(-east, -north)) % 360
