"""Where a photo was taken and which way it faced, from its skyline and a surface model's.

Every heading is tried roughly at every spot near the stated one. The best spots are then tried
finely, and the poses are averaged by how well each fits. The result counts only if it fits far
better than chance, and no other heading is nearly as likely.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import ndimage, special
from scipy.spatial import KDTree

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.skyline import DEGREES, Skyline

USUAL_ERR_M, MOST_ERR_M, REACH_ERRS = 4, 8, 2  # of a stated position; the search goes this far
ROUGH_M, ROUGH_DEG, ROUGH_SLACK_DEG = 0.8, 3, 2
FINE_M, FINE_SPOTS, FINE_REACH_DEG = 0.4, 130, 5
# Of a camera, from lying on a ridge that the model has blunted to standing on a car.
HEIGHTS_M = np.array([0.05, 0.2, 0.35, 0.55, 0.8, 1.1, 1.45, 1.8, 2.2, 2.6])
LEAST_SEEN = 0.4  # of the skyline
RIVAL_DEG = 12  # a heading that is this far from the best is another answer
# These were set on rendered towns: see docs/methods/matching.md.
FEATURES, LEAST_MISFIT = 27, 0.1  # a pose's odds are (misfit + LEAST_MISFIT) ** -FEATURES
CHANCE_LEAD, RIVAL_LEAD = 6.5, 4.8  # the least natural logarithms of those odds
LEAST_SPREAD_DEG, LEAST_SPREAD_M, MOST_SPREAD_M = 0.6, 0.3, 1.6

_STEPS = np.unique(np.geomspace(1, 255, 90).round()) - 1  # farther cells are sampled more thinly
_NO_LIFT = np.zeros((1, 360), np.float32)
_LIFT_SPREADS = 1.5  # the errors of level and lens that are tried, in standard deviations


@dataclass(frozen=True)
class Match:
    """The pose in which photo and model agree best, whether or not that is well enough."""

    heading_deg: float  # to be added to the dome's azimuths
    place: Place
    height_m: float  # above the model
    gap: float  # as `Skyline.gap`
    north_err_deg: float | None  # None where the skyline leaves it open
    place_err_m: float | None


def match(
    surface: Surface,
    dome: Dome,
    place: Place,
    err_m: float | None = None,
    heading_odds: np.ndarray | None = None,
) -> Match | None:
    """The best fit of a photo's skyline to a model's.

    Parameters
    ----------
    surface : Surface
    dome : Dome
        Levelled to within a few degrees. Its provenance may say how well.
    place : Place
        Where the photo is said to have been taken.
    err_m : float, optional
        The stated error of that. A large one widens the search.
    heading_odds : ndarray, optional
        From other clues, for each whole degree. They choose between headings that fit alike, and
        are no part of the result's spread.

    Returns
    -------
    Match or None
        None if the model has no heights there, or the photo shows too little of its skyline.
    """
    cell, skyline = surface.cell_of(place), Skyline.of(dome)
    if np.isnan(surface.height_m(cell)) or skyline.seen_share < LEAST_SEEN:
        return None
    site = _Site(surface, cell, float(np.clip(err_m or 0, USUAL_ERR_M, MOST_ERR_M)))
    rough = site.rough(skyline)
    best_deg, is_clear = rough.best_heading(np.ones(360) if heading_odds is None else heading_odds)
    is_clear = is_clear and not skyline.is_lone
    fine = site.fine(skyline, rough.best_spots_m(best_deg, site.disk_m(FINE_M)), best_deg, dome)
    offset_m, spread_m = _mean(fine.offsets_m, fine.chances.sum(axis=(0, 2)), LEAST_SPREAD_M)
    heading_deg, spread_deg = _mean(
        fine.headings_deg[:, None], fine.chances.sum(axis=(0, 1)), LEAST_SPREAD_DEG
    )
    up, spot, turn = np.unravel_index(fine.chances.argmax(), fine.chances.shape)
    line_deg = np.roll(fine.lines_deg[up, spot], -fine.headings_deg[turn])
    return Match(
        float(heading_deg[0] % 360),
        place.moved(*offset_m),
        float(fine.chances.sum(axis=(1, 2)) @ HEIGHTS_M),
        round(skyline.gap(line_deg), 3),
        round(spread_deg, 1) if is_clear else None,
        round(spread_m, 1) if is_clear and spread_m <= MOST_SPREAD_M else None,
    )


@dataclass(frozen=True, eq=False)
class _Poses:
    offsets_m: np.ndarray  # spots x (east, north)
    headings_deg: np.ndarray
    lines_deg: np.ndarray  # the model's: heights x spots x azimuths
    log_odds: np.ndarray  # heights x spots x headings

    @cached_property
    def chances(self) -> np.ndarray:
        return special.softmax(self.log_odds)

    def best_heading(self, odds: np.ndarray) -> tuple[int, bool]:
        """And whether it is clear. Most headings are wrong, so they show what chance can fit."""
        own = special.logsumexp(self.log_odds, axis=(0, 1))
        weighed = own + np.log(ndimage.maximum_filter1d(odds, ROUGH_DEG)[self.headings_deg])
        best = weighed.argmax()
        is_rival = np.abs(turn_deg(self.headings_deg - self.headings_deg[best])) > RIVAL_DEG
        over_chance = own[best] - np.quantile(own[is_rival], 0.8)
        over_rivals = weighed[best] - weighed[is_rival].max()
        return int(self.headings_deg[best]), over_chance > CHANCE_LEAD and over_rivals > RIVAL_LEAD

    def best_spots_m(self, heading_deg: int, offsets_m: np.ndarray) -> np.ndarray:
        """Those of some finer spots that lie nearest to the best of these."""
        is_near = np.abs(turn_deg(self.headings_deg - heading_deg)) <= FINE_REACH_DEG
        _, nearest = KDTree(self.offsets_m).query(offsets_m, 3)
        merits = self.log_odds[:, :, is_near].max(axis=(0, 2))[nearest].mean(axis=1)
        return offsets_m[np.argsort(-merits)[:FINE_SPOTS]]


@dataclass(frozen=True, eq=False)
class _Site:
    """The model around the stated position."""

    surface: Surface
    cell: np.ndarray
    err_m: float

    def rough(self, skyline: Skyline) -> _Poses:
        offsets_m, degrees = self.disk_m(ROUGH_M), DEGREES[::ROUGH_DEG]
        lines_deg = self._lines_deg(offsets_m, HEIGHTS_M[1::2], degrees)
        misfits = skyline.misfits(lines_deg, degrees, _NO_LIFT, ROUGH_SLACK_DEG)[..., 0]
        return _Poses(offsets_m, degrees, lines_deg, self._log_odds(offsets_m, misfits))

    def fine(self, skyline: Skyline, offsets_m: np.ndarray, heading_deg: int, dome: Dome) -> _Poses:
        headings_deg = heading_deg + np.arange(-FINE_REACH_DEG, FINE_REACH_DEG + 1)
        lines_deg = self._lines_deg(offsets_m, HEIGHTS_M, DEGREES)
        misfits = skyline.misfits(lines_deg, headings_deg, _lifts_deg(dome))
        log_odds = self._log_odds(offsets_m, np.moveaxis(misfits, -1, 0))
        log_odds[1:] -= _LIFT_SPREADS**2 / 2
        return _Poses(offsets_m, headings_deg, lines_deg, special.logsumexp(log_odds, axis=0))

    def disk_m(self, step_m: float) -> np.ndarray:
        """Spots x (east, north), as far as the search goes."""
        radius_m = REACH_ERRS * self.err_m
        side_m = np.arange(-(radius_m // step_m), radius_m / step_m) * step_m
        offsets_m = np.dstack(np.meshgrid(side_m, side_m)).reshape(-1, 2)
        return offsets_m[np.hypot(*offsets_m.T) <= radius_m]

    def _log_odds(self, offsets_m: np.ndarray, misfits: np.ndarray) -> np.ndarray:
        """By the misfits' ratios, so that the worse a model is, the less it is believed."""
        squares = np.square(offsets_m / self.err_m).sum(axis=1, keepdims=True, dtype=np.float32)
        return -FEATURES * np.log(misfits + LEAST_MISFIT) - squares / 2

    def _lines_deg(
        self, offsets_m: np.ndarray, heights_m: np.ndarray, degrees: np.ndarray
    ) -> np.ndarray:
        """Heights x spots x azimuths, with the crowns. In a gap of the model, all is blocked."""
        cells = self.cell + offsets_m @ np.linalg.inv(frame.axes_m(self.surface.grid, self.cell))
        solid_m = self.surface.relief.heights(window := Window.around(cells)).solid_m
        feet_m = ndimage.map_coordinates(solid_m, (cells - window.corner).T[::-1], order=1)
        near, _ = self.surface.relief.rings(self.cell)
        near = replace(near, heights_m=near.heights_m[-1:], steps=_STEPS)
        tangents = near.seen_from(cells, feet_m + heights_m[:, None], degrees + 0.5).tangents[0]
        tangents = np.maximum(np.nan_to_num(tangents, nan=np.inf), self._far_tangents[degrees])
        return np.degrees(np.arctan(tangents))

    @cached_property
    def _far_tangents(self) -> np.ndarray:
        """What is far looks the same from all the spots."""
        eye_m = np.array([[self.surface.height_m(self.cell) + HEIGHTS_M.mean()]])
        return self.surface.far_sight(self.cell[None], eye_m, DEGREES + 0.5).tangents[-1, 0, 0]


def _lifts_deg(dome: Dome) -> np.ndarray:
    """What may have been added to its skyline: nothing, a lean each way, or the lens's error."""
    level_deg, lens_deg = dome.provenance.level_err_deg or 0, dome.provenance.horizon_err_deg or 0
    leans_deg = level_deg * np.cos(np.radians(DEGREES - DEGREES[::90, None]))
    lifts_deg = np.vstack([_NO_LIFT, leans_deg, np.outer([lens_deg, -lens_deg], np.ones(360))])
    return (_LIFT_SPREADS * lifts_deg).astype(np.float32)


def _mean(values: np.ndarray, weights: np.ndarray, least_spread: float) -> tuple[np.ndarray, float]:
    mean = np.average(values, axis=0, weights=weights)
    variance = np.average(np.square(values - mean).sum(axis=1), weights=weights)
    return mean, float(np.sqrt(variance + least_spread**2))
