"""What stays put in the frame while the scene changes belongs to the camera, or to its holder.

Masks are compared unrolled: a row for each direction from the middle, a column for each step out.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask

SPOKES, STEPS = 360, 90  # so a cell is about a degree each way
OTHER_WAY_DEG, OTHER_PLACE_M = 25, 50  # either puts other things in each part of the frame
LEAST_CHANGE = 0.2  # of what either photo has blocked
MOST_VIEWS = 24
FLANK_DEG = 50  # beside a person's shoulders
PRESENCE = 0.9  # a fixture covers its cells in this share of the photos, for people sway
LEAST_EVIDENCE = 6.5  # the logarithm of the odds against chance
REACH_DEG = 10, 22  # how far a person goes on beyond what was found: upwards and sideways
SHOULDERS_DEG = 18  # above the view's edge
_POLAR = cv2.WARP_POLAR_LINEAR | cv2.WARP_FILL_OUTLIERS


class Viewpoint(NamedTuple):
    heading_deg: float | None
    place: Place | None

    def differs_from(self, other: "Viewpoint") -> bool:
        if self.place and other.place and self.place.distance_m(other.place) > OTHER_PLACE_M:
            return True
        if self.heading_deg is None or other.heading_deg is None:
            return False
        return abs(turn_deg(self.heading_deg - other.heading_deg)) > OTHER_WAY_DEG


def distinct(viewpoints: Sequence[Viewpoint]) -> list[int]:
    """Photos whose scenes all differ. Those of a fixed camera, or that face one way, count once."""
    chosen: list[int] = []
    for index, viewpoint in enumerate(viewpoints):
        if len(chosen) < MOST_VIEWS and all(viewpoint.differs_from(viewpoints[n]) for n in chosen):
            chosen.append(index)
    return chosen


def unrolled(pixels: np.ndarray) -> np.ndarray:
    middle = (len(pixels) - 1) / 2
    polar = cv2.warpPolar(pixels.view(np.uint8), (STEPS, SPOKES), (middle, middle), middle, _POLAR)
    return polar.view(bool)


def rolled_up(cells: np.ndarray, side_px: int) -> np.ndarray:
    return np.append(False, cells).take(_cell_numbers(side_px))


@cache
def _cell_numbers(side_px: int) -> np.ndarray:
    """Of each pixel, counted from 1; 0 outside the disk."""
    numbers = np.arange(1, SPOKES * STEPS + 1, dtype=np.uint16).reshape(SPOKES, STEPS)
    middle, flags = (side_px - 1) / 2, _POLAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPolar(numbers, (side_px,) * 2, (middle, middle), middle + 4, flags).astype(int)


def blocked_cells(mask: FrameMask) -> np.ndarray:
    return unrolled(mask.sky < mask.seen // 2)


def staying_put(masks: Iterable[FrameMask]) -> np.ndarray:
    """The cells that photos of different scenes have blocked far more often than by chance.

    The chance is that of a cell as high: all round, on both sides, or opposite. So neither a
    skyline nor the walls along a street count.
    """
    evidence = np.zeros((SPOKES, STEPS))
    for cells in _unlike(map(blocked_cells, masks)):
        left, right, opposite = (np.roll(cells, by, axis=0) for by in (-FLANK_DEG, FLANK_DEG, 180))
        nearby = np.maximum(np.mean([left, right], axis=0), opposite)
        chance = np.maximum(cells.mean(axis=0), nearby).clip(0.05, PRESENCE)
        evidence += np.log(np.where(cells, PRESENCE / chance, (1 - PRESENCE) / (1 - chance)))
    return evidence > LEAST_EVIDENCE


def _unlike(blocked: Iterable[np.ndarray]) -> list[np.ndarray]:
    """Whatever their tags say, photos with much the same mask show one scene."""
    kept: list[np.ndarray] = []
    for cells in blocked:
        if all((cells ^ other).sum() > LEAST_CHANGE * (cells | other).sum() for other in kept):
            kept.append(cells)
    return kept


def whole_intruders(found: np.ndarray, blocked: np.ndarray) -> np.ndarray:
    """The cells that were found, their body, and what is blocked near them and hangs together."""
    up, sideways = REACH_DEG
    turn = SPOKES // 2 - found.sum(axis=1).argmax()  # keeps the seam out of the way
    found, blocked = (np.roll(cells, turn, axis=0) for cells in (found, blocked))
    near = cv2.dilate(found.view(np.uint8), np.ones((2 * sideways + 1, 2 * up + 1), np.uint8))
    reach = np.maximum.accumulate(near, axis=1)
    count, patches = cv2.connectedComponents(reach & blocked.view(np.uint8))
    return np.roll(
        (np.bincount(patches[found], minlength=count) > 0)[patches] | _body(found), -turn, axis=0
    )


def _body(found: np.ndarray) -> np.ndarray:
    """Straight below, and three times as wide low down: the network can take a coat for sky."""
    below = np.maximum.accumulate(found, axis=1).view(np.uint8)
    width = min(int(found.sum(axis=0).max()), REACH_DEG[1])
    shoulders = cv2.dilate(below[:, -SHOULDERS_DEG:], np.ones((2 * width + 1, 1), np.uint8))
    below[:, -SHOULDERS_DEG:] = shoulders
    return below.view(bool)
