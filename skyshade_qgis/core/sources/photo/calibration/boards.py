"""The inner corners of a checkerboard, found in a photo."""

import re
from dataclasses import dataclass

import cv2
import numpy as np

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.photo.calibration.frames import resized

# The search is slow on large photos and misses squares that are very large or very small, so it
# runs on copies: each with this long side, but enlarged by no more than this.
_SEARCH_SIZES = ((1280, 1), (640, 1), (2048, 2))
_FEWEST_CORNERS, _MOST_CORNERS = 3, 40


@dataclass(frozen=True)
class Board:
    """A checkerboard, by the number of its inner corners each way."""

    columns: int
    rows: int

    @classmethod
    def parse(cls, text: str) -> "Board":
        match = re.fullmatch(r"\s*(\d{1,3})\s*[xX×*, ]\s*(\d{1,3})\s*", text)
        counts = [int(count) for count in match.groups()] if match else [0]
        if min(counts) < _FEWEST_CORNERS or max(counts) > _MOST_CORNERS:
            raise SkyShadeError(
                "'{given}' is not a board size. Count the inner corners each way, from "
                "{fewest_corners} to {most_corners}: a board of 9 by 7 squares is 8x6.",
                given=text,
                fewest_corners=_FEWEST_CORNERS,
                most_corners=_MOST_CORNERS,
            )
        return cls(*counts)

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def points(self) -> np.ndarray:
        """The (n, 3) corners, row by row, in squares from the board's middle."""
        down, across = np.mgrid[: self.rows, : self.columns].reshape(2, -1)
        return np.column_stack([across - across.mean(), down - down.mean(), 0 * down])


def find_corners(rgb: np.ndarray, board: Board) -> np.ndarray | None:
    """The (n, 2) pixels of `board.points`; None unless the whole board shows."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    height_px, width_px = grey.shape
    factors = [min(side_px / max(grey.shape), most) for side_px, most in _SEARCH_SIZES]
    for factor in dict.fromkeys(factors):
        size = (round(width_px * factor), round(height_px * factor))
        if min(size) < 32:
            continue
        interpolation = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
        corners = _search(cv2.resize(grey, size, interpolation=interpolation), board)
        if corners is not None:
            return _sharpened(grey, resized(corners, np.divide((width_px, height_px), size)))
    return None


def _search(grey: np.ndarray, board: Board) -> np.ndarray | None:
    """OpenCV's first detector is quick and copes with bent rows; its second with small squares."""
    pattern = (board.columns, board.rows)
    found, corners = cv2.findChessboardCorners(grey, pattern)
    if not found:
        flags = cv2.CALIB_CB_EXHAUSTIVE | cv2.CALIB_CB_NORMALIZE_IMAGE
        found, corners = cv2.findChessboardCornersSB(grey, pattern, flags)
    return corners.reshape(-1, 2) if found else None


def _sharpened(grey: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Squares shrink towards the rim, so each corner gets a window that suits its own."""
    distances_px = np.linalg.norm(corners[:, None] - corners, axis=-1)
    spacings_px = np.sort(distances_px, axis=1)[:, 1]
    widest_px = max(10, max(grey.shape) // 100)
    stop = (cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_COUNT, 40, 0.005)
    sharp = []
    for corner, spacing_px in zip(corners.astype(np.float32), spacings_px, strict=True):
        reach_px = int(np.clip(0.4 * spacing_px, 2, widest_px))
        sharp.append(cv2.cornerSubPix(grey, corner[None], (reach_px, reach_px), (-1, -1), stop))
    return np.array(sharp, float).reshape(-1, 2)
