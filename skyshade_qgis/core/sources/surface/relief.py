"""A model of any size, read block by block, with the latest blocks and a coarse copy remembered."""

import threading
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.cover import Cover, Heights
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.mosaic import Layer
from skyshade_qgis.core.sources.surface.rays import UNKNOWN_M, Ring

TILE = 512  # cells along the side of what is read, and worked on, at once
NEAR_CELLS = 256  # so far, every cell counts by itself
FAR_POOL, FAR_CELLS = 8, 4096  # from there to here, the highest of 8 x 8 cells counts
FAR_GROWTH = 1.02  # from one far sample's distance to the next
BLOCKS_KEPT, POOLS_KEPT, RINGS_KEPT = 16, 1000, 2  # up to 3 MB, 32 kB and 20 MB each

_NEAR_STEPS = np.r_[:160, 160 : NEAR_CELLS - 1 : 2]  # so far out, one cell lowers no roof much
_FAR_STEPS = np.unique(
    np.geomspace(
        NEAR_CELLS / FAR_POOL,
        FAR_CELLS / FAR_POOL,
        round(np.log(FAR_CELLS / NEAR_CELLS) / np.log(FAR_GROWTH)),
    ).round()
)


def tiles_of(layer: Layer) -> list[Window]:
    """Those that may hold heights, row by row. Files can lie far apart."""
    found = {at for part in layer.parts for at in part.pooled(TILE).indices()}
    return [Window.square(*at, TILE) & Window.of(layer.grid) for at in sorted(found)]


class Relief:
    """Any thread may use it. A copy for another process starts with nothing remembered."""

    def __init__(self, cover: Cover) -> None:
        self.cover, self.grid, self.extent = cover, cover.grid, Window.of(cover.grid)
        self._layers = 2 if cover.canopy else 1
        self._block = lru_cache(BLOCKS_KEPT)(self._read_block)
        self._pooled_block = lru_cache(POOLS_KEPT)(self._pool_block)
        self._rings = lru_cache(RINGS_KEPT)(self._make_rings)
        self._making_rings = threading.Lock()

    def __reduce__(self) -> tuple:
        return Relief, (self.cover,)

    def heights(self, window: Window) -> Heights:
        """NaN beyond the model too."""
        return Heights(*self._joined(self._block, window, 1, 3, np.nan))

    def rings(self, cell: np.ndarray) -> tuple[Ring, Ring]:
        """The near and the far surroundings of all the spots in that cell's tile."""
        column, row = (np.rint(cell) // TILE).astype(int).tolist()
        with self._making_rings:  # so that two threads in one tile do not both read it
            return self._rings(row, column)

    @staticmethod
    def by_tile(cells: np.ndarray) -> list[np.ndarray]:
        """The indices of the positions in each tile."""
        tiles = (np.rint(cells) // TILE) @ [1, 1j]
        return [np.flatnonzero(tiles == tile) for tile in np.unique(tiles)]

    def _make_rings(self, row: int, column: int) -> tuple[Ring, Ring]:
        tile = Window.square(row, column, TILE)
        axes_m = frame.axes_m(self.grid, ((tile & self.extent) or tile).centre)
        near = tile.widened(NEAR_CELLS)
        near_m = self._joined(self._block, near, 1, self._layers, np.nan)
        near_m[np.isnan(near_m)] = UNKNOWN_M
        far = ((tile.widened(FAR_CELLS) & self.extent) or tile).pooled(FAR_POOL).widened(1)
        far_m = self._joined(self._pooled_block, far, FAR_POOL, self._layers, UNKNOWN_M)
        near_ring = Ring(near_m, near, 1, axes_m, _NEAR_STEPS)
        return near_ring, Ring(far_m, far, FAR_POOL, axes_m, _FAR_STEPS)

    def _joined(
        self, block_at: Callable, window: Window, pool: int, layers: int, beyond: float
    ) -> np.ndarray:
        joined, side = np.full((layers, *window.shape), beyond, np.float32), TILE // pool
        for row, column in (window.pooled(side) & self.extent.pooled(TILE)).indices():
            square = Window.square(row, column, side) & self.extent.pooled(pool)
            shared = square & window
            joined[shared.within(window)] = block_at(row, column)[:layers][shared.within(square)]
        return joined

    def _read_block(self, row: int, column: int) -> np.ndarray:
        return np.array(self.cover.read(Window.square(row, column, TILE) & self.extent))

    def _pool_block(self, row: int, column: int) -> np.ndarray:
        heights_m = self.cover.shading_m(Window.square(row, column, TILE) & self.extent)
        for axis in (1, 2):
            starts = np.arange(0, heights_m.shape[axis], FAR_POOL)
            heights_m = np.fmax.reduceat(heights_m, starts, axis)
        return np.fmax(heights_m, UNKNOWN_M)
