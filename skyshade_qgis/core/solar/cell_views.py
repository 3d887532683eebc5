"""How a plane sees each cell of the coarse grid."""

import numpy as np

from skyshade_qgis.core.dome import coarse
from skyshade_qgis.core.solar.sky import HORIZON_BAND_DEG, Plane

_AXES = coarse.DIRECTIONS.reshape(-1, 3).T.astype(np.float32, order="C")
_ELEVATIONS_DEG = coarse.ELEVATIONS_DEG.repeat(coarse.COLUMNS)
_SOLID_ANGLES = np.cos(np.radians(_ELEVATIONS_DEG))
_IN_BAND = ((HORIZON_BAND_DEG - _ELEVATIONS_DEG) / coarse.CELL_DEG + 0.5).clip(0, 1)
_SPREADS = np.array([_SOLID_ANGLES, _SOLID_ANGLES * _IN_BAND], np.float32)


def cell_cosines(plane: Plane) -> np.ndarray:
    """Of the incidence from each cell; 0 behind the plane."""
    return np.maximum(plane.normal @ _AXES, 0)


def spread_views(plane: Plane) -> np.ndarray:
    """2 x cells: what each gives the plane of the isotropic light, and of the horizon band's."""
    seen = _SPREADS * cell_cosines(plane)
    return seen * (plane.spread_factors / seen.sum(axis=1)).astype(np.float32)[:, None]
