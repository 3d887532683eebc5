"""How a camera leant: from vertical edges, from a visible horizon, and from a phone's gravity."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from skyshade_qgis.core.dome.directions import LOOKING_UP, angles_deg
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.pose.edges import SPOKES, Edges
from skyshade_qgis.core.sources.photo.pose.products import product
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping

LARGEST_LEAN_DEG = 16
PLUMB_DEG = 0.6  # how truly walls and poles stand, and a lens draws them
LOWEST_EDGE_DEG, HIGHEST_EDGE_DEG = -15, 60  # overhead, wires and eaves pass for verticals
VOTE_DEG = 4.0  # an edge whose spread is this small doubles the odds of the leans that it fits
EDGES_PER_WITNESS = 2.0  # those of one wall or trunk err together
VAGUEST_DEG = 1.5  # edges that leave more doubt than this are no clue
STRAY_DEG = 10  # an edge within this of the zenith that still misses it is a leaning trunk
MOST_DISORDER = 0.055  # between what streets and woods give
HORIZON_BAND_DEG = 1.2  # far land stays this near to the horizon
LEAST_HORIZON_SHARE = 0.6  # of the way round: the ridge of a roof reaches up to half
HORIZON_SPREAD_DEG = 0.8
GRAVITY_SPREAD_DEG = 1.2  # the hand's tremor, and how squarely a clip-on lens sits
HORIZON_DIP_DEG = 3.5  # even from a summit the horizon dips less
SKY_BELOW_SHARE, SURE_SKY_BELOW_SHARE = 0.1, 0.43  # of the way round, as from a lean of 16°

_AXIS_DEG = np.arange(-LARGEST_LEAN_DEG, LARGEST_LEAN_DEG + 1.0)
_COARSE_DEG = np.stack(np.meshgrid(_AXIS_DEG, _AXIS_DEG), axis=-1).reshape(-1, 2)
_FINE_DEG = _COARSE_DEG[abs(_COARSE_DEG).max(axis=1) <= 6] / 4


@dataclass(frozen=True, eq=False)
class Lean:
    """Pitch and roll as a `ViewMapping` takes them."""

    pitch_deg: float
    roll_deg: float
    covariance: np.ndarray  # 2 x 2, in square degrees

    @classmethod
    def within(cls, spread_deg: float, pitch_deg: float = 0, roll_deg: float = 0) -> "Lean":
        return cls(pitch_deg, roll_deg, spread_deg**2 * np.eye(2))

    @property
    def angles_deg(self) -> np.ndarray:
        return np.array([self.pitch_deg, self.roll_deg])

    @property
    def spread_deg(self) -> float:
        """The standard deviation along each axis, on the whole."""
        return math.sqrt(np.trace(self.covariance) / 2)


def combined(leans: Iterable[Lean | None]) -> Lean:
    """The clues weighed by their precision. There must be at least one.

    Where they disagree by more than their spreads explain, the result's grows by Birge's ratio.
    """
    clues = [(lean.angles_deg, np.linalg.inv(lean.covariance)) for lean in leans if lean]
    covariance = np.linalg.inv(np.sum([weight for _, weight in clues], axis=0))
    mean_deg = covariance @ np.sum([weight @ angles for angles, weight in clues], axis=0)
    misfit = sum((angles - mean_deg) @ weight @ (angles - mean_deg) for angles, weight in clues)
    growth = max(1, misfit / max(2 * len(clues) - 2, 1))
    return Lean(float(mean_deg[0]), float(mean_deg[1]), covariance * growth)


@lru_cache(maxsize=256)  # a photo is asked again for each thing that its camera settles
def lean_from_edges(edges: Edges, mapping: ViewMapping) -> Lean | None:
    """What vertical edges and a visible horizon say of the lean.

    Parameters
    ----------
    edges : Edges
    mapping : ViewMapping
        Gives the lens, the disk and the mirror. Its own pitch and roll are ignored.

    Returns
    -------
    Lean or None
        None where the picture holds no clear clue, as in most woods and under an open sky.
    """
    unlevelled = replace(mapping, pitch_deg=0, roll_deg=0)
    clues = _from_verticals(edges, unlevelled), _from_horizon(edges, unlevelled)
    return combined(clues) if any(clues) else None


def lean_from_gravity(tags: Tags, mirror: bool = False) -> Lean | None:
    """From the zenith that the camera's accelerometer recorded, if it looked up."""
    if tags.zenith_ray is None:
        return None
    right, forward, up = np.array(tags.zenith_ray) * LOOKING_UP * [-1 if mirror else 1, 1, 1]
    if up < math.cos(math.radians(45)):
        return None
    pitch_deg, roll_deg = math.degrees(math.asin(forward)), math.degrees(math.atan2(-right, up))
    return Lean.within(GRAVITY_SPREAD_DEG, pitch_deg, roll_deg)


def shows_sky_below_horizon(edges: Edges, mapping: ViewMapping) -> bool:
    """Whether the mapping, with its lean, must be wrong.

    Sea, haze and far hills pass for sky too, above all from a mountainside. So low sky on one side
    counts only if the vertical edges are tipped as well, or if it is seen to end at the land while
    the far side is raised to match. Too wide a field of view lowers all sides.
    """
    foot_deg = angles_deg(edges.sky_foot(mapping))[1]
    is_below = foot_deg < -HORIZON_DIP_DEG
    if is_below.mean() <= SKY_BELOW_SHARE:
        return False
    if is_below.mean() > SURE_SKY_BELOW_SHARE:
        return True
    least_lean_deg = HORIZON_DIP_DEG - HORIZON_BAND_DEG
    if lean := lean_from_edges(edges, mapping):
        return math.dist(lean.angles_deg, (mapping.pitch_deg, mapping.roll_deg)) > least_lean_deg
    is_far_side_raised = ~(np.roll(foot_deg, SPOKES // 2) < least_lean_deg)
    return bool((is_below & edges.is_foot_seen & is_far_side_raised).mean() > SKY_BELOW_SHARE)


def votes(
    targets: np.ndarray, poles: np.ndarray, spreads_deg: np.ndarray, reach: np.ndarray
) -> np.ndarray:
    """For each target direction, the log of the odds that the segments point at it.

    `reach` is the sine of each segment's distance from the targets. Most edges point elsewhere, so
    one that misses costs nothing.
    """
    scaled = (poles.T / (np.radians(spreads_deg) * reach)).astype(np.float32)
    misses = np.minimum(product(targets.astype(np.float32), scaled) ** 2, 30)
    gains = (VOTE_DEG / spreads_deg).astype(np.float32)
    return np.log(1 + gains * np.exp(-misses / 2)).sum(axis=1) / EDGES_PER_WITNESS


def _from_verticals(edges: Edges, mapping: ViewMapping) -> Lean | None:
    middles, poles = edges.circles(mapping)
    elevation_deg = angles_deg(middles)[1]
    may_stand = (
        poles.any(axis=1)
        & (abs(poles[:, 2]) < math.sin(math.radians(LARGEST_LEAN_DEG)))
        & (elevation_deg > LOWEST_EDGE_DEG)
        & (elevation_deg < HIGHEST_EDGE_DEG)
    )
    spreads_deg = np.hypot(PLUMB_DEG, edges.blur_deg[may_stand])
    reach = np.cos(np.radians(elevation_deg[may_stand]))

    def fitted(leans_deg: np.ndarray) -> Lean:
        odds = votes(_zeniths(leans_deg), poles[may_stand], spreads_deg, reach)
        weights = np.exp(odds - odds.max())
        pitch_deg, roll_deg = np.average(leans_deg, axis=0, weights=weights).tolist()
        return Lean(pitch_deg, roll_deg, np.cov(leans_deg.T, aweights=weights, bias=True))

    rough = fitted(_COARSE_DEG)
    if rough.spread_deg > VAGUEST_DEG:
        return None
    best = fitted(rough.angles_deg + _FINE_DEG)
    misses_deg = np.degrees(abs(poles[may_stand] @ _zeniths(best.angles_deg)[0])) / reach
    if _disorder(misses_deg, spreads_deg) > MOST_DISORDER:
        return None
    return replace(best, covariance=rough.covariance + PLUMB_DEG**2 * np.eye(2))


def _disorder(misses_deg: np.ndarray, spreads_deg: np.ndarray) -> float:
    """The share of strays among the upright edges, over the root of the others' weight.

    Walls are plumb or plainly not, while trunks scatter, and on a slope they all lean one way.
    """
    weights = spreads_deg**-2.0
    plumb = weights[misses_deg < 1.5 * spreads_deg].sum()
    upright = weights[misses_deg < STRAY_DEG].sum()
    return float((1 - plumb / upright) / math.sqrt(plumb)) if plumb and upright else math.inf


def _from_horizon(edges: Edges, mapping: ViewMapping) -> Lean | None:
    """The foot of the sky, where most of it lies on one great circle."""
    if edges.is_foot_seen.mean() < LEAST_HORIZON_SHARE:
        return None
    foot = edges.sky_foot(mapping)[edges.is_foot_seen]
    heights_deg = np.degrees(
        product(_zeniths(_COARSE_DEG).astype(np.float32), foot.T.astype(np.float32))
    )
    is_on = abs(heights_deg - HORIZON_BAND_DEG / 2) < HORIZON_BAND_DEG
    horizon = foot[is_on[is_on.sum(axis=1).argmax()]]
    if len(horizon) < LEAST_HORIZON_SHARE * SPOKES:
        return None
    # A plane that need not pass through the camera, so that the horizon's own height cancels.
    plane = np.column_stack([horizon[:, :2], np.ones(len(horizon))])
    (rise_right, rise_forward, _), *_ = np.linalg.lstsq(plane, horizon[:, 2], rcond=None)
    pitch_deg, roll_deg = np.degrees(np.arctan([-rise_forward, rise_right])).tolist()
    return Lean.within(HORIZON_SPREAD_DEG, pitch_deg, roll_deg)


def _zeniths(leans_deg: np.ndarray) -> np.ndarray:
    """For each pitch and roll, the zenith in the camera's axes: right, forward and up."""
    pitch, roll = np.radians(leans_deg.T)
    return np.column_stack(
        [-np.cos(pitch) * np.sin(roll), np.sin(pitch), np.cos(pitch) * np.cos(roll)]
    )
