"""Each direction's share of a plane's yearly light, on the coarse grid.

Solar access is then one product with a dome, so it is cheap to ask what it would be if the dome
were turned, tipped or raised a little.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import sparse

from skyshade_qgis.core.dome import coarse, grid
from skyshade_qgis.core.dome.directions import angles_deg, levelling
from skyshade_qgis.core.solar.cell_views import cell_cosines, spread_views
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.sky import LEVEL, Plane, Sky

NUDGE_DEG = 4  # about as large as the errors are, since access is not linear in them

_SHAPE = coarse.ROWS, coarse.COLUMNS
_DIRECTIONS = coarse.DIRECTIONS.reshape(-1, 3)


def _cells_at(azimuth_deg: np.ndarray, elevation_deg: np.ndarray) -> np.ndarray:
    row = ((90 - elevation_deg) // coarse.CELL_DEG).clip(0, coarse.ROWS - 1)
    return (row * coarse.COLUMNS + azimuth_deg // coarse.CELL_DEG % coarse.COLUMNS).astype(np.intp)


def _nudged_cells(size_deg: float) -> list[np.ndarray]:
    """Where each cell comes to lie after a pitch, a roll, and a rise of the whole horizon."""
    azimuth_deg, elevation_deg = angles_deg(_DIRECTIONS)
    return [
        _cells_at(*angles_deg(_DIRECTIONS @ levelling(size_deg, 0))),
        _cells_at(*angles_deg(_DIRECTIONS @ levelling(0, size_deg))),
        _cells_at(azimuth_deg, elevation_deg - size_deg),
    ]


def _moving_to(cells: np.ndarray) -> sparse.csc_matrix:
    """The matrix that takes each cell's weight there."""
    entries = np.ones(coarse.CELLS, np.float32), (cells, np.arange(coarse.CELLS))
    return sparse.csc_matrix(entries, (coarse.CELLS, coarse.CELLS))


_NUDGED_CELLS = [*_nudged_cells(NUDGE_DEG), *_nudged_cells(-NUDGE_DEG)]
_NUDGING = sparse.vstack(list(map(_moving_to, _NUDGED_CELLS)), "csc")


def coarse_shares(degrees: np.ndarray) -> np.ndarray:
    """The open shares of a dome or a stack, from its cells `by_degree`."""
    return grid.halved(degrees) * np.float32(1 / grid.OPEN_DEGREE)


@dataclass(frozen=True, eq=False)
class YearWeights:
    """Its methods take `coarse_shares`."""

    _weights: np.ndarray  # one for each cell; they add up to 1
    _nudges: np.ndarray  # 6 x cells: how each nudge changes them

    def access(self, shares: np.ndarray) -> float:
        return float(self._weights @ shares.ravel())

    def access_by_turn(self, shares: np.ndarray, columns: int) -> np.ndarray:
        """With the dome turned by each whole number of columns, from `columns` clockwise to as
        many anticlockwise. Laid end to end, the rows slide along their weights all at once.
        """
        wrapped = cv2.copyMakeBorder(shares, 0, 0, columns, columns, cv2.BORDER_WRAP)
        weights = self._weights.reshape(_SHAPE)
        spaced = cv2.copyMakeBorder(weights, 0, 0, 0, 2 * columns, cv2.BORDER_CONSTANT)
        return np.correlate(wrapped.ravel(), spaced.ravel()[: -2 * columns])

    def change_per_deg(self, shares: np.ndarray) -> np.ndarray:
        """Of access, one way and the other x pitch, roll and the horizon's height."""
        return (self._nudges @ shares.ravel()).reshape(2, 3) / NUDGE_DEG


@per_sky
def year_weights(sky: Sky, plane: Plane, albedo: float) -> YearWeights:
    """As in `Light.on`, the ground is as shaded as the point itself."""
    light = _from_above(sky, plane) + albedo * plane.ground_view * _off_the_ground(sky)
    weights = (light / max(light.sum(), 1e-12)).astype(np.float32)
    return YearWeights(weights, (_NUDGING @ weights).reshape(6, -1) - weights)


def _from_above(sky: Sky, plane: Plane) -> np.ndarray:
    """The year's kWh/m² on the plane from each cell."""
    spread_kwh_m2 = sky.spread.sum(axis=1, dtype=np.float32)
    return _sun_by_cell(sky) * cell_cosines(plane) + spread_kwh_m2 @ spread_views(plane)


@per_sky
def _off_the_ground(sky: Sky) -> np.ndarray:
    """The year's kWh/m² on the ground, by the cell that it comes from."""
    on_level = _from_above(sky, LEVEL)
    return on_level * float(sky.ghi.sum() / max(on_level.sum(), 1e-12))


@per_sky
def _sun_by_cell(sky: Sky) -> np.ndarray:
    return coarse.pooled(sky.yearly_sun_by_cell()).ravel()
