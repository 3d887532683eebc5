"""A photo's skyline, and how badly the skylines of a surface model fit it."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy import ndimage, sparse

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.grid import Dome

DEGREES = np.arange(360)
SOLID_BELOW, TOUCHED_BELOW = 0.6, 0.9  # the open share of a cell with a wall, and with a twig
GAP_CELLS, WIRE_CELLS = 3, 5  # narrower gaps in a crown are closed, and thinner things taken out
FRINGE_DEG = 6  # a crown's edge is this deep
UNSEEN_DEG = 3  # an unseen band that is thinner hides nothing of note
LOWEST_DEG, LONE_DEG = 2, 75  # what tells of a pose is higher, and is spread more widely
# These were set on rendered towns: see docs/methods/matching.md.
SLACK_DEG, SLACK_SHARE, CROWN_TIMES = 0.7, 0.03, 6  # the share is of the skyline's elevation
ENVELOPE_DEG, ENVELOPE_SHARE = 2.5, 0.1  # how much higher than its twigs a model has a crown
STEEP_WEIGHT, STEEPEST = 3.5, 4  # of each degree that a built edge rises in a degree of azimuth

_LEVELS_DEG = np.arange(0, 90.1, grid.CELL_DEG, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Skyline:
    """For each degree of a dome's azimuths. It lies from `low_deg` to `high_deg`."""

    low_deg: np.ndarray
    high_deg: np.ndarray  # higher where it lies in a part that the photo does not show
    crowns: np.ndarray  # from 0 for a clean edge to 1 for a ragged one

    @classmethod
    def of(cls, dome: Dome) -> "Skyline":
        solid_deg, twigs_deg = (top_deg(dome.at_most, b) for b in (SOLID_BELOW, TOUCHED_BELOW))
        is_near = np.abs(grid.ELEVATIONS_DEG[1:, None] - solid_deg.repeat(2)) < FRINGE_DEG
        flips = (np.abs(np.diff(dome.at_most / grid.OPEN, axis=0)) * is_near).sum(axis=0)
        crowns = _smoothed((flips - 1).clip(0, 1).reshape(360, -1).mean(axis=1), FRINGE_DEG + 1)
        low_deg = solid_deg + (twigs_deg - solid_deg) * (4 * crowns).clip(0, 1)
        low_deg += crowns * (ENVELOPE_DEG + ENVELOPE_SHARE * low_deg)
        unseen_deg = top_deg(dome.at_least, SOLID_BELOW) if dome.has_unseen else low_deg
        return cls(low_deg, np.maximum(low_deg, unseen_deg), crowns)

    @property
    def seen_share(self) -> float:
        return float(np.mean(self.high_deg - self.low_deg < UNSEEN_DEG))

    @property
    def is_lone(self) -> bool:
        """Whether all that it shows lies one way. A walk around one thing hardly changes that."""
        is_high = self.low_deg > LOWEST_DEG
        return not ndimage.maximum_filter1d(is_high, 360 - LONE_DEG, mode="wrap").all()

    @cached_property
    def slack_deg(self) -> np.ndarray:
        """A model is less true to what is high, and so near, and to the edge of a crown."""
        return (SLACK_DEG + SLACK_SHARE * self.low_deg) * (1 + CROWN_TIMES * self.crowns)

    def misfits(
        self,
        lines_deg: np.ndarray,
        headings_deg: np.ndarray,
        lifts_deg: np.ndarray,
        further_slack_deg: float = 0,
    ) -> np.ndarray:
        """From 0 to 1: the weighted mean of d² / (1 + d²), with d the difference over the slack.

        So a tree that the model lacks costs its own width, however tall it is.

        Parameters
        ----------
        lines_deg : ndarray
            ... x azimuths: the model's skylines, at even steps from north.
        headings_deg : ndarray
            Whole degrees to add to this skyline's azimuths.
        lifts_deg : ndarray
            Lifts x 360: what errors of the level or the lens may have added to this skyline.
        further_slack_deg : float

        Returns
        -------
        ndarray
            ... x headings x lifts.
        """
        step = 360 // lines_deg.shape[-1]
        levels_deg = _LEVELS_DEG[:, None] + lifts_deg.T[:, None]
        low_deg, high_deg = self.low_deg[:, None, None], self.high_deg[:, None, None]
        off_deg = levels_deg - levels_deg.clip(low_deg, high_deg)
        squares = np.square(off_deg / np.hypot(self.slack_deg, further_slack_deg)[:, None, None])
        costs = (self._weights(step)[:, None, None] * squares / (1 + squares)).astype(np.float32)
        # Each misfit is a sum of rows of this table, one for each azimuth.
        table = costs[(DEGREES[::step, None] - headings_deg) % 360].swapaxes(1, 2)
        table = table.reshape(-1, len(headings_deg) * len(lifts_deg))
        rows = np.rint(lines_deg / grid.CELL_DEG).astype(np.int32)
        rows += len(_LEVELS_DEG) * DEGREES[: 360 // step]
        starts = np.arange(0, rows.size + 1, 360 // step)
        entries = np.full(rows.size, step / 360, np.float32), rows.ravel(), starts
        chosen = sparse.csr_matrix(entries, (len(starts) - 1, len(table)))
        return (chosen @ table).reshape(*lines_deg.shape[:-1], len(headings_deg), len(lifts_deg))

    def gap(self, line_deg: np.ndarray) -> float:
        """The cosine-weighted share of the sky between it and another, beyond the slack."""
        nearest_deg = line_deg.clip(self.low_deg - self.slack_deg, self.high_deg + self.slack_deg)
        ours, theirs = np.sin(np.radians([nearest_deg.clip(0, 90), line_deg])) ** 2
        return float(np.abs(ours - theirs).mean())

    def _weights(self, step: int) -> np.ndarray:
        """A building's upright edge is narrow, but tells far more than a long ridge does."""
        rises = np.abs(np.roll(self.low_deg, 1) - np.roll(self.low_deg, -1)) / 2
        is_built = 1 - (3 * self.crowns).clip(0, 1)
        weights = 1 + STEEP_WEIGHT * is_built * _smoothed(rises.clip(0, STEEPEST), 2 * step + 1)
        return weights / weights.mean()


def top_deg(cells: np.ndarray, open_below: float) -> np.ndarray:
    """For each degree of azimuth, the top of what is less open than that, wires apart."""
    blocked = (cells < open_below * grid.OPEN).view(np.uint8)
    for step, size in ((cv2.MORPH_CLOSE, GAP_CELLS), (cv2.MORPH_OPEN, WIRE_CELLS)):
        blocked = cv2.morphologyEx(blocked, step, np.ones((size, size), np.uint8))
    tops_deg = blocked * (grid.ELEVATIONS_DEG[:, None] + grid.CELL_DEG / 2)
    return tops_deg.max(axis=0).reshape(360, -1).mean(axis=1, dtype=np.float32)


def _smoothed(values: np.ndarray, width_deg: int) -> np.ndarray:
    return ndimage.uniform_filter1d(values, width_deg, mode="wrap")
