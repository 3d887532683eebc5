"""Many domes at once, on a coarser grid: the form in which maps and layouts use them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.months import Months

CELL_DEG = 2
CELLS_ACROSS = round(CELL_DEG / grid.CELL_DEG)  # a full dome's, along each side of a coarse one
ROWS, COLUMNS = grid.ROWS // CELLS_ACROSS, grid.COLUMNS // CELLS_ACROSS
CELLS = ROWS * COLUMNS
ELEVATIONS_DEG = 90 - (np.arange(ROWS, dtype=np.float32) + 0.5) * CELL_DEG
AZIMUTHS_DEG = (np.arange(COLUMNS, dtype=np.float32) + 0.5) * CELL_DEG
DIRECTIONS = unit_vectors(AZIMUTHS_DEG, ELEVATIONS_DEG[:, None])


@dataclass(frozen=True, eq=False)
class CoarseDomes:
    """North-aligned, and laid out as a full dome is. Unseen sky counts as blocked."""

    shares: np.ndarray  # float32, spots x seasons x ROWS x COLUMNS: how open each cell is
    leaf_months: Months = ()  # these have the second season; without any there is only one

    @classmethod
    def of(cls, domes: Sequence[grid.Dome]) -> "CoarseDomes":
        leaf_months = leaf_months_of(domes)
        shares = np.array([seasons(dome, leaf_months) for dome in domes])
        return cls(pooled(shares) / CELLS_ACROSS**2, leaf_months)

    def changed(self, change: Callable[[np.ndarray], np.ndarray]) -> "CoarseDomes":
        return CoarseDomes(change(self.shares), self.leaf_months)

    def behind(self, skylines_deg: np.ndarray) -> "CoarseDomes":
        """With all blocked that is below a skyline, spots x COLUMNS."""
        return self.changed(lambda shares: shares * open_above(skylines_deg)[:, None])


OPEN_COARSE = CoarseDomes(np.ones((1, 1, ROWS, COLUMNS), np.float32))


def open_above(skylines_deg: np.ndarray) -> np.ndarray:
    """From ... x COLUMNS elevations to ... x ROWS x COLUMNS open shares."""
    cell_tops = ELEVATIONS_DEG[:, None] / CELL_DEG + 0.5
    shares = cell_tops - (skylines_deg[..., None, :] / CELL_DEG).astype(np.float32)
    return shares.clip(0, 1, out=shares)


def leaf_months_of(domes: Sequence[grid.Dome]) -> Months:
    return tuple(sorted({month for dome in domes for month in dome.provenance.leaf_months}))


def seasons(dome: grid.Dome, leaf_months: Months) -> np.ndarray:
    """A full dome's open shares: as it is, and then in leaf if there are months for that."""
    in_leaf = dome.in_leaf if dome.provenance.leaf_months else dome
    each = (dome, in_leaf) if leaf_months else (dome,)
    return np.array([season.at_least for season in each]) * np.float32(1 / grid.OPEN)


def pooled(cells: np.ndarray) -> np.ndarray:
    """The sum, for each coarse cell, of values on a full dome's grid: the last two axes."""
    blocks = cells.reshape(*cells.shape[:-2], ROWS, CELLS_ACROSS, COLUMNS, CELLS_ACROSS)
    return blocks.sum(axis=-3).sum(axis=-1)
