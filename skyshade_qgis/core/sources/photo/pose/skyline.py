"""The turn between two photos that were taken a few metres apart, from the skyline they share.

Each short stretch of one skyline is compared with every stretch of the other. A step sideways moves
near things by `parallax · sin(bearing from the step)`, always away from where the step leads, so
each stretch may pick its own parallax, but all must agree on the turn and on the step's direction.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import gaussian_filter1d

from skyshade_qgis.core.dome.grid import CELL_DEG, OPEN, UNSEEN, Dome
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.pose.products import product

BIN_DEG = 2
BINS = 360 // BIN_DEG
STRETCH_BINS = 2  # the standard deviation of a stretch's bell
BROAD_BINS = 8  # broader shapes are those of the roof itself, or of the camera's lean
HEIGHT_OFFSET_DEG = 8  # heights are compared as ratios, except near the horizon
HEIGHT_TOLERANCE = 0.3  # of that ratio's logarithm: things grow as one nears them
LEAFINESS_WEIGHT = 0.4  # tells a crown from a chimney of the same outline
FAINTEST_DETAIL = 0.03  # a plain horizon matches nothing
PARALLAXES_DEG = np.array([0, 3, 6, 10, 15, 21, 28])
PARALLAX_COST_PER_DEG = 0.005  # far things are the better witnesses
RIVAL_DEG = 25  # a turn this far from the best is another reading of the skyline
LEAST_MARGIN = 4.0  # matching stretches by which the best turn must beat its rivals
# Roofs and streets can look the same both ways, and then the wrong way may well fit best.
MOST_HALF_TURN_SHARE = 0.3  # of the best turn's support
SPREAD_DEG, WEAKEST_SPREAD_DEG = 3.0, 5.5  # of clear turns, and at the least margin

_BEARINGS_DEG = np.arange(BINS) * BIN_DEG
_STRETCHES_DEG, _STEPS_DEG = np.arange(0, 360, 10), np.arange(0, 360, 30)
_BELLS = gaussian_filter1d(np.eye(BINS, dtype=np.float32), STRETCH_BINS, mode="wrap")
_STRETCHES = _BELLS[_STRETCHES_DEG // BIN_DEG]  # stretches x bins
_TURNED = (np.arange(BINS)[:, None] - np.arange(BINS)) % BINS  # bins x turns
_SHIFTS_DEG = PARALLAXES_DEG[:, None, None] * np.sin(
    np.radians(_STRETCHES_DEG - _STEPS_DEG[:, None])
)
_SHIFTS = np.rint(_SHIFTS_DEG / BIN_DEG).astype(int) % BINS  # parallaxes x steps x stretches
_PARALLAX_WEIGHTS = (1 - PARALLAX_COST_PER_DEG * PARALLAXES_DEG).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Outline:
    """A skyline in bins of azimuth, clockwise from the photo's own heading."""

    log_height: np.ndarray
    detail: np.ndarray  # 2 x bins: of the height and of the leafiness, without their broad shapes


@dataclass(frozen=True)
class Turn:
    turn_deg: float  # the second photo's heading less the first's, from -180 to 180
    spread_deg: float


def outline_of(dome: Dome) -> Outline:
    """The same for a dome with north or without."""
    open_cells = np.roll(dome.at_least, -dome.turned_columns, axis=1).astype(np.int16)
    is_unseen = np.roll(dome.cells, -dome.turned_columns, axis=1) == UNSEEN
    height_deg = _binned(90 - open_cells.sum(axis=0) * CELL_DEG / OPEN)
    crossings = _binned(np.abs(np.diff(open_cells, axis=0)).sum(axis=0) / OPEN)
    log_height = np.log(height_deg + HEIGHT_OFFSET_DEG)
    features = np.array([log_height, LEAFINESS_WEIGHT * np.log(crossings.clip(1))])
    # Where sky ends at the edge of the picture, the outline is the camera's and not the site's.
    meets_unseen = (is_unseen[1:] & (open_cells[:-1] > 0)).any(axis=0)
    weights = (_binned(meets_unseen) == 0).astype(np.float32)
    broad = _smoothed(features * weights) / _smoothed(weights).clip(1e-6)
    return Outline(log_height, (features - broad) * weights)


def turn_between(first: Outline, second: Outline) -> Turn | None:
    """How far the second photo is turned clockwise from the first.

    Returns
    -------
    Turn or None
        None where no turn is clearly the best: on a bare horizon, between the two sides of a ridge,
        and for photos of different places.
    """
    support = _support(first, second)
    best_deg = float(_BEARINGS_DEG[support.argmax()])
    apart_deg = np.abs(turn_deg(_BEARINGS_DEG - best_deg))
    margin = float(support.max() - support[apart_deg > RIVAL_DEG].max())
    by_half_turn = support[apart_deg > 180 - RIVAL_DEG].max()
    if margin < LEAST_MARGIN or by_half_turn > MOST_HALF_TURN_SHARE * support.max():
        return None
    spread_deg = max(SPREAD_DEG, WEAKEST_SPREAD_DEG * LEAST_MARGIN / margin)
    return Turn(float(turn_deg(best_deg)), spread_deg)


def lead_over_mirror_image(first: Outline, second: Outline, turn: Turn) -> float:
    """How many more stretches match for that turn than for the same turn anticlockwise."""
    support = _support(first, second)
    as_given, mirrored = (
        support[np.abs(turn_deg(_BEARINGS_DEG - each_deg)) <= 2 * turn.spread_deg].max()
        for each_deg in (turn.turn_deg, -turn.turn_deg)
    )
    return float(as_given - mirrored)


def _support(first: Outline, second: Outline) -> np.ndarray:
    """For each turn, how many more stretches match than do by chance."""
    likeness = _likeness(first, second)
    by_shift = sliding_window_view(np.hstack([likeness, likeness]), BINS, axis=1)
    shifted = by_shift[np.arange(len(likeness)), _SHIFTS]  # parallaxes x steps x stretches x turns
    shifted *= _PARALLAX_WEIGHTS[:, None, None, None]
    matching = shifted.max(axis=0).sum(axis=1).max(axis=0)
    return matching - np.percentile(matching, 25)


def _likeness(first: Outline, second: Outline) -> np.ndarray:
    """Stretches of the first x turns of the second: 1 where they are the same, down to 0."""
    turned = second.detail[:, _TURNED]
    common = product(_STRETCHES, (first.detail[..., None] * turned).sum(axis=0))
    energy = product(_STRETCHES, (first.detail[..., None] ** 2 + turned**2).sum(axis=0))
    shape = (2 * common / (energy + FAINTEST_DETAIL**2)).clip(0)
    growth = product(_STRETCHES, first.log_height[:, None] - second.log_height[_TURNED])
    return shape * shape * shape * np.exp(-0.5 * (growth / HEIGHT_TOLERANCE) ** 2)


def _smoothed(by_bin: np.ndarray) -> np.ndarray:
    return gaussian_filter1d(by_bin, BROAD_BINS, mode="wrap")


def _binned(by_column: np.ndarray) -> np.ndarray:
    return by_column.reshape(BINS, -1).mean(axis=1, dtype=np.float32)
