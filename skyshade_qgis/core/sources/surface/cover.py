"""From heights as they were measured to what casts shade: solid things, and crowns above them."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from scipy import ndimage

from skyshade_qgis.core.io.rasters import Grid
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.mosaic import Layer

WIDEST_MENDED = 4  # cells; a wider gap could hide a house
WIDEST_BUILDING_M = 40  # what is wider is taken for ground
WIDEST_CELLS = (20, 400)  # the bounds of that; so in a coarse model, ridges stand on the ground
STANDING_M = 2  # above the ground: a building or a tree
ROUGH_BEND, ROUGH_SHARE = 0.7, 0.75  # a crown's slope changes by more at so many of its cells


class Heights(NamedTuple):
    """Metres above the model's datum, as float32 rows x columns. NaN is unknown."""

    solid_m: np.ndarray  # ground and buildings, with narrow gaps mended
    top_m: np.ndarray  # the same, with the crowns
    ground_m: np.ndarray  # an estimate; NaN in the mended gaps too


@dataclass(frozen=True)
class Cover:
    grid: Grid
    surface: Layer
    canopy: Layer | None = None  # the crowns' heights above the ground
    surface_has_trees: bool = False  # those of `canopy`, as solid lumps

    def shading_m(self, window: Window) -> np.ndarray:
        """The solid heights, and the tops if there are crowns. It is quicker than `read`."""
        if self.canopy:
            return np.array(self.read(window)[:2])
        wider = window.widened(WIDEST_MENDED) & Window.of(self.grid)
        return mended(self.surface.read(frame.part_of(self.grid, wider)))[None][
            window.within(wider)
        ]

    def read(self, window: Window) -> Heights:
        width = round(np.clip(WIDEST_BUILDING_M / frame.cell_size_m(self.grid), *WIDEST_CELLS))
        wider = window.widened(width + WIDEST_MENDED) & Window.of(self.grid)
        grid = frame.part_of(self.grid, wider)
        measured_m = self.surface.read(grid)
        if np.isnan(measured_m).all():
            return Heights(*[measured_m[window.within(wider)]] * 3)
        solid_m = top_m = mended(measured_m)
        ground_m = _ground_under(solid_m, width | 1)
        if self.canopy:
            solid_m, top_m = self._with_crowns(solid_m, ground_m, self.canopy.read(grid))
        ground_m[np.isnan(measured_m)] = np.nan
        return Heights(*(part[window.within(wider)] for part in (solid_m, top_m, ground_m)))

    def _with_crowns(
        self, surface_m: np.ndarray, ground_m: np.ndarray, crowns_m: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        crowns_m = np.fmax(crowns_m, 0)
        if self.surface_has_trees:
            beneath_m = np.maximum(surface_m - crowns_m, ground_m)
            return np.where(crowns_m > 0, beneath_m, surface_m), surface_m
        foot_m = np.where(surface_m - ground_m > STANDING_M, ground_m, surface_m)
        return surface_m, np.maximum(surface_m, foot_m + crowns_m)


def mended(heights_m: np.ndarray) -> np.ndarray:
    """With narrow gaps filled from their rims. Lidar leaves them on glass and wet roofs."""
    is_known = np.isfinite(heights_m)
    if is_known.all():
        return heights_m
    square = np.ones((WIDEST_MENDED + 1,) * 2, np.uint8)
    is_enclosed = cv2.morphologyEx(is_known.view(np.uint8), cv2.MORPH_CLOSE, square).view(bool)
    for _ in range(WIDEST_MENDED // 2):
        is_known = np.isfinite(heights_m)
        total_m, count = (
            cv2.filter2D(part, cv2.CV_32F, np.ones((3, 3)))
            for part in (np.nan_to_num(heights_m), is_known.view(np.uint8))
        )
        is_filled = is_enclosed & ~is_known & (count > 0)
        heights_m = np.divide(total_m, count, out=heights_m.copy(), where=is_filled)
    return heights_m


def shows_crowns(surface_m: np.ndarray, crowns_m: np.ndarray) -> np.ndarray:
    """For each step at the edge of a crown, whether the surface steps with it."""
    crown_steps_m, steps_m = np.diff(np.fmax(crowns_m, 0)), np.diff(surface_m)
    is_edge = (np.abs(crown_steps_m) > STANDING_M) & np.isfinite(steps_m)
    return steps_m[is_edge] / crown_steps_m[is_edge] > 0.5


def is_crown(around: Heights, cell_m: float) -> bool:
    """Whether the middle of a square stands high and is rough nearly all over, as no roof is."""
    solid_m, middle = around.solid_m, (len(around.solid_m) // 2,) * 2
    bends = np.maximum(_bends_down(solid_m / cell_m), _bends_down(solid_m.T / cell_m).T)
    is_rough = np.mean(bends > ROUGH_BEND) > ROUGH_SHARE
    return bool(is_rough and solid_m[middle] - around.ground_m[middle] > STANDING_M)


def _bends_down(heights_cells: np.ndarray) -> np.ndarray:
    """Square to the slope: the steeper a roof, the more it matters where lidar hit each cell."""
    slopes = np.diff(heights_cells[:, 1:-1], axis=0)
    gentler = np.minimum(abs(slopes[1:]), abs(slopes[:-1]))
    return abs(np.diff(slopes, axis=0)) / np.hypot(1, gentler)


def _ground_under(heights_m: np.ndarray, width: int) -> np.ndarray:
    """A morphological opening, which leaves slopes as they are and takes off what is narrower."""
    lowest_m = ndimage.minimum_filter(np.where(np.isnan(heights_m), np.inf, heights_m), width)
    return np.minimum(ndimage.maximum_filter(lowest_m, width), heights_m)
