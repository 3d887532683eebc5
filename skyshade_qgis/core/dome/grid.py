"""The share of open sky in each direction around one point."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike

from skyshade_qgis.core.dome import stored
from skyshade_qgis.core.dome.crowns import PASSED_BARE, PASSED_IN_LEAF, crown_cells
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.dome.stored import COLUMNS, OPEN, ROWS, UNSEEN
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.pose import SUN_DISSENTS
from skyshade_qgis.core.place import turn_deg

CELL_DEG = 0.5
OPEN_DEGREE = 4 * OPEN  # the sum of a square degree of open cells
DISSENT_DEG = 20  # a sound heading is nearer than this to the sun's
TOLD_SPREAD_DEG = 2.0  # of a heading that the user gives: read off a map, a compass or the sun
ELEVATIONS_DEG = 90 - (np.arange(ROWS) + 0.5) * CELL_DEG  # the zenith is the top row
AZIMUTHS_DEG = (np.arange(COLUMNS) + 0.5) * CELL_DEG
DIRECTIONS = unit_vectors(AZIMUTHS_DEG, ELEVATIONS_DEG[:, None]).astype(np.float32)


_ROW_EDGE_SINES = np.sin(np.radians(90 - np.arange(ROWS + 1) * CELL_DEG))
SOLID_ANGLE_BY_ROW = -np.diff(_ROW_EDGE_SINES)
COSINE_WEIGHT_BY_ROW = -np.diff(_ROW_EDGE_SINES**2)
_VIEW_WEIGHTS = np.array([COSINE_WEIGHT_BY_ROW, SOLID_ANGLE_BY_ROW])
_VEIL_IN_LEAF = (
    np.interp(range(UNSEEN + 1), [0, PASSED_BARE * OPEN, OPEN], [0, PASSED_IN_LEAF * OPEN, OPEN])
    .round()
    .astype(np.uint8)
)


class Cells:
    """What follows from a dome's cells alone. For a stack of domes, each has a first axis more."""

    cells: np.ndarray

    @cached_property
    def has_unseen(self) -> bool:
        return bool(self.cells.max() == UNSEEN)

    @cached_property
    def at_least(self) -> np.ndarray:
        """The cells with unseen sky counted as blocked."""
        return self._thresholded(cv2.THRESH_TOZERO_INV) if self.has_unseen else self.cells

    @cached_property
    def at_most(self) -> np.ndarray:
        """The cells with unseen sky counted as open."""
        return self._thresholded(cv2.THRESH_TRUNC) if self.has_unseen else self.cells

    @cached_property
    def unseen(self) -> np.ndarray:
        """The cells with only unseen sky counted as open."""
        return self._thresholded(cv2.THRESH_BINARY)

    @cached_property
    def degrees(self) -> np.ndarray:
        """`at_least`, `by_degree`."""
        return by_degree(self.at_least)

    @cached_property
    def view_factors(self) -> np.ndarray:
        """The `sky_view_factors` at least, and the cosine-weighted one at most."""
        svf, svf_solid = sky_view_factors(self.at_least)
        unseen = sky_view_factors(self.unseen)[0] if self.has_unseen else 0
        return np.transpose([svf, svf_solid, svf + unseen])

    def _thresholded(self, rule: int) -> np.ndarray:
        tall = self.cells.reshape(-1, COLUMNS)
        return cv2.threshold(tall, OPEN, OPEN, rule)[1].reshape(self.cells.shape)


@dataclass(frozen=True, eq=False)
class Dome(Cells):
    cells: np.ndarray  # uint8, ROWS x COLUMNS
    provenance: Provenance = field(default_factory=Provenance)

    @classmethod
    def from_shares(cls, open_share: ArrayLike, seen: ArrayLike = True) -> "Dome":
        cells = np.where(seen, np.rint(np.clip(open_share, 0, 1) * OPEN), UNSEEN)
        return cls(np.broadcast_to(cells, (ROWS, COLUMNS)).astype(np.uint8, order="C"))

    @classmethod
    def from_horizon(cls, height_deg: ArrayLike) -> "Dome":
        """Open above a horizon: one height for all azimuths, or one for each column."""
        tops, heights = (
            np.rint(np.clip(angle_deg, 0, 90) * OPEN / CELL_DEG).astype(np.int16)
            for angle_deg in (ELEVATIONS_DEG + CELL_DEG / 2, np.broadcast_to(height_deg, COLUMNS))
        )
        return cls((tops[:, None] - heights).clip(0, OPEN).astype(np.uint8))

    @property
    def leaf_months(self) -> Months:
        return self.provenance.leaf_months

    @cached_property
    def in_leaf(self) -> "Dome":
        """With see-through crowns filled, all year."""
        all_year = replace(self.provenance, leaf_months=())
        if self.provenance.source == "surface":  # its crowns are an even veil, not twigs
            return (
                Dome(_VEIL_IN_LEAF[self.cells], all_year) if self.provenance.leaf_months else self
            )
        return Dome(self.cells * ~self._crowns, all_year)

    @cached_property
    def _crowns(self) -> np.ndarray:
        """They take ten times as long to find as all the figures, so `png` keeps them."""
        return crown_cells(self.at_most * np.float32(1 / OPEN)) & (self.cells != UNSEEN)

    @property
    def built_up(self) -> "Dome":
        """With the land beyond a surface model's edge built up."""
        if not (beyond_deg := self.provenance.beyond_deg):
            return self
        beyond = Dome.from_horizon(np.repeat(beyond_deg, COLUMNS // len(beyond_deg)))
        return Dome(np.minimum(self.cells, beyond.cells), self.provenance)

    @property
    def turned_columns(self) -> int:
        """How far the cells have been rolled from the photo's own alignment."""
        return round((self.provenance.heading_deg or 0) / CELL_DEG)

    def described(self, **changes: Any) -> "Dome":
        return Dome(self.cells, replace(self.provenance, **changes))

    def facing(self, heading_deg: float, north_from: str, **changes: Any) -> "Dome":
        """North-aligned for that heading. It turns by whole cells, so nothing is ever blurred.

        The doubts of the last heading go with it, unless `changes` to the provenance say otherwise.
        """
        heading_deg = float(heading_deg % 360)
        columns = round(heading_deg / CELL_DEG) - self.turned_columns
        settled = {"north_notes": (), "north_err_deg": None}
        return Dome(np.roll(self.cells, columns, axis=1), self.provenance).described(
            heading_deg=heading_deg, north_from=north_from, **settled | changes
        )

    def facing_as_told(self, heading_deg: float) -> "Dome":
        """The user's heading wins, but the sun may have something to say of it."""
        notes = sun_dissent(heading_deg, self.provenance.sun_heading_deg)
        return self.facing(heading_deg, "user", north_notes=notes, north_err_deg=TOLD_SPREAD_DEG)

    @cached_property
    def png(self) -> bytes:
        needs_crowns = self.leaf_months and self.provenance.source != "surface"
        return stored.encode(self.cells, self.provenance, self._crowns if needs_crowns else None)

    @classmethod
    def from_png(cls, png: bytes) -> "Dome":
        cells, provenance, crowns = stored.decode(png)
        dome = cls(cells, provenance)
        if crowns is not None:
            vars(dome)["_crowns"] = crowns
        vars(dome)["png"] = png  # an unchanged dome is saved as it came
        return dome


def sun_dissent(heading_deg: float, sun_heading_deg: float | None) -> tuple[Note, ...]:
    if sun_heading_deg is None or abs(turn_deg(sun_heading_deg - heading_deg)) <= DISSENT_DEG:
        return ()
    return (SUN_DISSENTS(heading_deg=sun_heading_deg),)


def cell_indices(azimuth_deg: np.ndarray, elevation_deg: np.ndarray) -> np.ndarray:
    """Where directions above the horizon fall in the flattened grid."""
    row = np.clip((90 - elevation_deg) / CELL_DEG, 0, ROWS - 1).astype(np.int32)
    return row * COLUMNS + (azimuth_deg / CELL_DEG).astype(np.int32) % COLUMNS


def halved(cells: np.ndarray) -> np.ndarray:
    """The mean of each four cells, of one grid or of a stack. OpenCV does nothing more quickly."""
    *stack, rows, columns = cells.shape
    tall = cells.reshape(-1, columns)
    means = cv2.resize(tall, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return means.reshape(*stack, rows // 2, columns // 2)


def by_degree(cells: np.ndarray) -> np.ndarray:
    """The sums of `at_least`, `at_most` or `unseen` over whole degrees: from 0 to OPEN_DEGREE."""
    return halved(cells * np.uint8(OPEN_DEGREE // OPEN))


def sky_view_factors(cells: np.ndarray) -> np.ndarray:
    """The open share of the hemisphere: cosine-weighted, and by solid angle."""
    sums = cv2.reduce(cells.reshape(-1, COLUMNS), 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)
    by_row = sums.reshape(*cells.shape[:-2], 1, ROWS) / (COLUMNS * OPEN)
    return (by_row * _VIEW_WEIGHTS).sum(axis=-1).T
