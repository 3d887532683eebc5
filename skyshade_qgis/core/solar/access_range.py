"""The range that holds a point's true solar access nine times in ten."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.dome import coarse
from skyshade_qgis.core.dome.grid import TOLD_SPREAD_DEG, Dome, by_degree
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.solar.year_weights import YearWeights, coarse_shares, year_weights

NINE_IN_TEN = 1.645  # standard deviations to either side
HALF_TURN = coarse.COLUMNS // 2
# For a picture whose dome does not say: one of format 1.
USUAL_NORTH_DEG, HAND_HELD_DEG, STITCHED_DEG, USUAL_HORIZON_DEG = 5.0, 3.5, 1.5, 1.0
# A mask errs along its outline, which is longest where half the light is lost.
MASK_FLOOR, MASK_SHARE = 0.003, 0.1
# So much of a surface model's shade may be false: light passes through and under real crowns.
FALSE_SHADE = 0.5


class AccessRange(NamedTuple):
    lo: float
    hi: float


@dataclass(frozen=True)
class Spreads:
    """Standard deviations in degrees, with the usual ones where a dome gives none."""

    north_deg: float
    level_deg: float
    horizon_deg: float
    has_mask: bool
    is_modelled: bool

    @classmethod
    def of(cls, made: Provenance) -> "Spreads":
        is_picture = made.source in ("photo", "street")
        if is_picture:
            north_deg = TOLD_SPREAD_DEG if made.north_from == "user" else USUAL_NORTH_DEG
            level_deg = HAND_HELD_DEG if "disk" in made.optics else STITCHED_DEG
            usual = north_deg, level_deg, USUAL_HORIZON_DEG
        else:
            usual = 0.0, 0.0, 0.0
        known = made.north_err_deg, made.level_err_deg, made.horizon_err_deg
        north_deg, level_deg, horizon_deg = (
            default if spread is None else spread
            for spread, default in zip(known, usual, strict=True)
        )
        return cls(north_deg, level_deg, horizon_deg, is_picture, made.source == "surface")


def modelled_gain(gain: np.ndarray | float, access: np.ndarray | float) -> np.ndarray:
    """How far the truth may lie above a surface model's access, from what its horizon may gain."""
    return np.hypot(gain, FALSE_SHADE * (1 - access))


def access_range(
    dome: Dome, shares: np.ndarray, sky: Sky, plane: Plane, albedo: float, figures: AccessRange
) -> AccessRange:
    """The range of a north-aligned dome.

    Errors of north, level, the horizon's height and the mask are independent, so what each costs
    or gains adds up in squares.

    Parameters
    ----------
    dome, sky, plane, albedo
        As for `sun_figures`.
    shares : numpy.ndarray
        The `coarse_shares` of the dome's `degrees`, in leaf if it has months for that.
    figures : AccessRange
        The point's `access` and `access_max`. Its range always holds both.
    """
    weights, spreads = year_weights(sky, plane, albedo), Spreads.of(dome.provenance)
    access, highest = figures
    loss, gain = _margins(weights, shares, spreads, access)
    turn_loss, turn_gain = _turn_margins(weights, shares, NINE_IN_TEN * spreads.north_deg)
    if dome.provenance.leaves_assumed:
        highest = max(highest, weights.access(coarse_shares(by_degree(dome.at_most))))
    lowest = access - beyond_loss(dome, sky, plane, albedo)
    return _within_bounds(
        lowest - math.hypot(loss, turn_loss), highest + math.hypot(gain, turn_gain)
    )


def beyond_loss(dome: Dome, sky: Sky, plane: Plane, albedo: float) -> float:
    """The access that is lost if the land beyond a surface model's edge is built up."""
    if not dome.provenance.beyond_deg:
        return 0
    weights, leafy = year_weights(sky, plane, albedo), _leafy(dome)
    as_given, built_up = (
        weights.access(coarse_shares(by_degree(each.at_most))) for each in (leafy, leafy.built_up)
    )
    return as_given - built_up


def range_without_north(dome: Dome, sky: Sky, plane: Plane, albedo: float) -> AccessRange:
    """From the worst heading, with unseen sky blocked and crowns in leaf, to the very best."""
    weights, spreads = year_weights(sky, plane, albedo), Spreads.of(dome.provenance)

    def at_turn(shares: np.ndarray, pick: Callable[[np.ndarray], np.intp]) -> AccessRange:
        by_turn = weights.access_by_turn(shares, HALF_TURN)
        at = int(pick(by_turn))
        access, turn = float(by_turn[at]), HALF_TURN - at
        loss, gain = _margins(weights, np.roll(shares, turn, axis=1), spreads, access)
        return AccessRange(access - loss, access + gain)

    worst = at_turn(coarse_shares(_leafy(dome).degrees), np.argmin)
    best = at_turn(coarse_shares(by_degree(dome.at_most)), np.argmax)
    return _within_bounds(worst.lo, best.hi)


def _leafy(dome: Dome) -> Dome:
    return dome.in_leaf if dome.provenance.leaf_months else dome


def _margins(
    weights: YearWeights, shares: np.ndarray, spreads: Spreads, access: float
) -> tuple[float, float]:
    """What the level, the horizon's height and the mask may cost, and what they may gain."""
    mask = MASK_FLOOR + MASK_SHARE * access * (1 - access) if spreads.has_mask else 0
    losses, gains = [mask], [mask]
    spreads_deg = spreads.level_deg, spreads.level_deg, spreads.horizon_deg
    for changes, spread_deg in zip(
        weights.change_per_deg(shares).T.tolist(), spreads_deg, strict=True
    ):
        losses.append(NINE_IN_TEN * spread_deg * min(*changes, 0))
        gains.append(NINE_IN_TEN * spread_deg * max(*changes, 0))
    loss, gain = math.hypot(*losses), math.hypot(*gains)
    return loss, float(modelled_gain(gain, access)) if spreads.is_modelled else gain


def _turn_margins(
    weights: YearWeights, shares: np.ndarray, reach_deg: float
) -> tuple[float, float]:
    """The most that any turn within reach costs, and gains."""
    if not reach_deg:
        return 0, 0
    columns = min(math.ceil(reach_deg / coarse.CELL_DEG), HALF_TURN)
    reached = weights.access_by_turn(shares, columns).tolist()
    share = min(reach_deg / (columns * coarse.CELL_DEG), 1)  # whole columns reach a little too far
    return share * (reached[columns] - min(reached)), share * (max(reached) - reached[columns])


def _within_bounds(lo: float, hi: float) -> AccessRange:
    return AccessRange(min(max(lo, 0), 1), min(max(hi, 0), 1))
