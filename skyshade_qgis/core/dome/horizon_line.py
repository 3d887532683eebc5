"""Between a dome and a horizon line: one height for each whole degree of azimuth, from north."""

import numpy as np
from numpy.typing import ArrayLike

from skyshade_qgis.core.dome.grid import (
    AZIMUTHS_DEG,
    CELL_DEG,
    COLUMNS,
    COSINE_WEIGHT_BY_ROW,
    OPEN,
    ROWS,
    Dome,
)
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.place import Angle, turn_deg

LINE_AZIMUTHS_DEG = np.arange(360)
_ROW_WEIGHTS = (COSINE_WEIGHT_BY_ROW / OPEN).astype(np.float32)
_DEGREE_OF_COLUMN = np.rint(AZIMUTHS_DEG).astype(int) % 360
_COLUMNS_OF_DEGREE = np.roll(np.arange(COLUMNS), 1).reshape(360, -1).T.copy()  # those around it
_ROW_TOPS = np.arange(ROWS, 0, -1, dtype=np.uint8)[:, None]  # in cells above the horizon
_FROM_A_LINE = Provenance(source="horizon", heading_deg=0.0, north_from="file")


def equal_line_deg(dome: Dome) -> np.ndarray:
    """Leaves as much cosine-weighted sky at each azimuth as the dome does, and so keeps its SVF."""
    by_column = _ROW_WEIGHTS @ dome.at_least.astype(np.float32)
    open_share = by_column[_COLUMNS_OF_DEGREE].mean(axis=0)
    return np.degrees(np.arccos(np.sqrt(open_share.astype(float).round(6).clip(0, 1))))


def equal_light_line_deg(dome: Dome, light_by_cell: np.ndarray) -> np.ndarray:
    """Lets as much of that light through at each azimuth as the dome does. All must be positive."""
    blocked = (light_by_cell * (1 - dome.at_least / OPEN)).sum(axis=0)[_COLUMNS_OF_DEGREE].sum(0)
    by_row = light_by_cell[::-1, _COLUMNS_OF_DEGREE].sum(axis=1)  # from the horizon up
    below = by_row.cumsum(axis=0) - by_row
    return ((blocked - below) / by_row).clip(0, 1).sum(axis=0).round(6) * CELL_DEG


def top_line_deg(dome: Dome) -> np.ndarray:
    """Follows the highest cell that is mostly blocked."""
    by_column = ((dome.at_least < OPEN // 2) * _ROW_TOPS).max(axis=0)
    return by_column[_COLUMNS_OF_DEGREE].max(axis=0) * CELL_DEG


def line_through(azimuths_deg: ArrayLike, heights_deg: ArrayLike) -> np.ndarray:
    """Straight between the points. Two at one azimuth make a vertical edge, in their order."""
    order = np.argsort(azimuths_deg, kind="stable")
    azimuths, heights = np.asarray(azimuths_deg, float)[order], np.asarray(heights_deg)[order]
    around = np.concatenate([[azimuths[-1] - 360], azimuths, [azimuths[0] + 360]])
    wanted = (LINE_AZIMUTHS_DEG - azimuths[0]) % 360 + azimuths[0]
    return np.interp(wanted, around, np.concatenate([heights[-1:], heights, heights[:1]]))


def dome_above(line_deg: np.ndarray) -> Dome:
    """Each height holds for its own degree, so that the dome gives the same line back."""
    return Dome(Dome.from_horizon(line_deg[_DEGREE_OF_COLUMN]).cells, _FROM_A_LINE)


def from_south(azimuth_deg: Angle) -> Angle:
    """South is 0 and east is -90."""
    return turn_deg(azimuth_deg - 180)


def from_equator(azimuth_deg: Angle, latitude: float) -> Angle:
    """PVsyst's: the equator is 0 and east is -90, so south of it the angles run anticlockwise."""
    return from_south(azimuth_deg) if latitude >= 0 else turn_deg(-azimuth_deg)
