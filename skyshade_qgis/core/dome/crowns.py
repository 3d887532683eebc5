"""See-through crowns in a dome's grid: where sky and obstacle alternate finely, over some width."""

from functools import lru_cache

import cv2
import numpy as np

GAP_DEG = 6  # the widest hole that leaves close; a crown is at least this wide
LEAST_TEXTURE = 0.4  # share of rough cells; a wire or the edge of a roof gives half of this
LEAST_DISORDER = 0.35  # twigs run every way, while wires and railings run side by side
TOUCHED = 0.9  # a cell that is less open than this holds a twig
# What a surface model's crowns let through. Konarska et al. (2014, doi:10.1007/s00704-013-1000-3)
# measured 1 to 5 % of the sun under town trees in leaf, and 40 to 52 % under bare ones.
PASSED_IN_LEAF, PASSED_BARE = 1 / 32, 1 / 2


def crown_cells(open_share: np.ndarray) -> np.ndarray:
    """For a float32 grid of elevations, zenith first, by azimuths.

    The work is done in an upward view, where a degree is about as long in every direction.
    """
    to_view, to_grid = _projections(*open_share.shape)
    view = cv2.remap(open_share, to_view, None, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    gap_px = round(GAP_DEG * len(open_share) / 90) | 1
    disk = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (gap_px, gap_px))

    touched = (view < TOUCHED).view(np.uint8)
    is_mixed = touched & (view > 1 - TOUCHED)
    rough = cv2.morphologyEx(touched, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) | is_mixed
    is_textured = cv2.blur(rough.astype(np.float32), (gap_px, gap_px)) > LEAST_TEXTURE
    is_textured &= _disorder(view, gap_px) > LEAST_DISORDER
    bulk = cv2.morphologyEx(cv2.morphologyEx(touched, cv2.MORPH_CLOSE, disk), cv2.MORPH_OPEN, disk)
    crowns = bulk & cv2.dilate(is_textured.view(np.uint8) & bulk, disk)
    return cv2.remap(crowns, to_grid, None, cv2.INTER_NEAREST).view(bool)


def _disorder(view: np.ndarray, window_px: int) -> np.ndarray:
    """0 where the edges all run one way, 1 where they have no direction."""
    strengths = cv2.cornerEigenValsAndVecs(view, window_px, 3)
    return strengths[..., 1] / np.maximum(strengths[..., 0], 1e-9)


@lru_cache(maxsize=1)
def _projections(rows: int, columns: int) -> tuple[np.ndarray, np.ndarray]:
    """Each view pixel's place in the grid, and each cell's place in the view."""
    x, y = np.meshgrid(*[np.arange(-rows, rows) + 0.5] * 2)
    column = np.arctan2(y, x) / (2 * np.pi) % 1 * columns
    to_view = np.dstack([column, np.hypot(x, y)]) - 0.5
    angle = (np.arange(columns) + 0.5) / columns * 2 * np.pi
    radius = np.arange(rows)[:, None] + 0.5
    to_grid = np.dstack([radius * np.cos(angle), radius * np.sin(angle)]) + rows - 0.5
    return to_view.astype(np.float32), to_grid.astype(np.float32)
