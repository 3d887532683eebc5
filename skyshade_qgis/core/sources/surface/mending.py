"""A surface model brought up to date by photos. It takes two of them to change anything.

What photos see the sky through is cut down. What a photo shows above the model's skyline is put up
where the other photos' skylines meet it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, Point
from skyshade_qgis.core.runtime.journal import digest
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.checks import Check, checked
from skyshade_qgis.core.sources.surface.cover import STANDING_M, Cover, Heights
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.relief import Relief
from skyshade_qgis.core.sources.surface.skyline import DEGREES

REACH_M, MOST_NEIGHBOURS = 50, 8  # of a photo
RANGES_M = np.arange(3, REACH_M, 0.5)
TOLD_OF_M, TELLING_PHOTOS = 30, 4  # the photos whose disagreement counts for a spot
LEAST_CHANGE_M = 1.5
TALLEST_M = 30  # above the camera; what would have to be taller is farther off, and left out
MEETING_M = 1.0  # two skylines that pass within this meet
LEAST_PARALLAX_DEG = 12
POOLED, LEAST_VOTES = (3, 9), 0.5  # over ranges and degrees: the mean number of photos that meet
DEPTH_M = 3  # of what is put up
ROOF_BEND_M = 0.05  # over a metre; a crown bends more


class Changes(NamedTuple):
    cells: np.ndarray  # indices in the flattened grid
    heights_m: np.ndarray

    @classmethod
    def joined(cls, parts: Sequence["Changes"], rank: int, sign: int) -> "Changes":
        """In the cells' order. `rank` counts from the lowest height, or by `sign` the highest."""
        cells, heights_m = map(np.concatenate, zip(*parts, strict=True))
        order = np.lexsort([sign * heights_m, cells])
        _, starts, counts = np.unique(cells[order], return_index=True, return_counts=True)
        chosen = order[starts[counts > rank] + rank]
        return cls(cells[chosen], heights_m[chosen])

    def in_window(self, window: Window, columns: int) -> np.ndarray:
        """NaN where there is none."""
        ends = np.searchsorted(
            self.cells, np.array([window.rows.start, window.rows.stop]) * columns
        )
        row, column = np.divmod(self.cells[slice(*ends)], columns) - window.corner[::-1, None]
        is_in = (column >= 0) & (column < len(window.columns))
        heights_m = np.full(window.shape, np.nan, np.float32)
        heights_m[row[is_in], column[is_in]] = self.heights_m[slice(*ends)][is_in]
        return heights_m


NO_CHANGES = Changes(np.empty(0, int), np.empty(0, np.float32))


@dataclass(frozen=True)
class MendedCover(Cover):
    cut: Changes = field(kw_only=True)
    raised: Changes = field(kw_only=True)

    def shading_m(self, window: Window) -> np.ndarray:
        return np.array(self.read(window)[: 2 if self.canopy else 1])

    def read(self, window: Window) -> Heights:
        solid_m, top_m, ground_m = super().read(window)
        cut_m, raised_m = (c.in_window(window, self.grid.columns) for c in (self.cut, self.raised))
        is_crown = top_m > solid_m  # and so it stays
        solid_m, top_m = (np.where(cut_m < each_m, cut_m, each_m) for each_m in (solid_m, top_m))
        solid_m = np.where(is_crown, solid_m, np.fmax(solid_m, raised_m))
        return Heights(solid_m, np.fmax(top_m, raised_m), ground_m)


@dataclass(frozen=True, eq=False)
class Mending:
    """The mended model, and how far the photos disagreed with the one that was given."""

    surface: Surface
    lowered: Surface  # with nothing put up
    checks: Sequence[Check]

    @classmethod
    def by(
        cls,
        surface: Surface,
        points: Sequence[Point | Failure],
        camera_height_m: float,
        progress: Progress,
    ) -> tuple[list[Point | Failure], "Mending"]:
        """With the points, each in the pose that its skyline shows."""
        results = in_threads(lambda point: checked(surface, point, camera_height_m), points)
        found = list(progress.part(0, 0.8).over(results, len(points)))
        if not (checks := [check for _, check in found if check]):
            progress.warn(
                progress.voice.worded(
                    "No point of INPUT could check the surface model. That takes a photo or a "
                    "street panorama that has north, and lies on the model near the site."
                )
            )
        cut, raised = _changes(surface, checks, progress.part(0.8, 1))
        mended, lowered = (_changed(surface, cut, each) for each in (raised, NO_CHANGES))
        return [point for point, _ in found], cls(mended, lowered, checks)

    def gap_at(self, place: Place) -> float:
        return float(self.gaps(self.surface.cell_of(place)))

    def gaps(self, cells: np.ndarray) -> np.ndarray:
        """The mean of the nearest photos', by inverse square distance. NaN far from any."""
        if not (self.checks and np.isfinite(cells).all()):
            return np.full(cells.shape[:-1], np.nan)
        reach = TOLD_OF_M / self.surface.cell_m
        distances, nearest = self._tree.query(cells, TELLING_PHOTOS, distance_upper_bound=reach)
        gaps = np.array([*(check.gap for check in self.checks), 0])[nearest]
        weights = 1 / (np.square(distances) + 1)
        with np.errstate(invalid="ignore"):
            return (weights * gaps).sum(axis=-1) / weights.sum(axis=-1)

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree([check.cell for check in self.checks])


def _changes(
    surface: Surface, checks: Sequence[Check], progress: Progress
) -> tuple[Changes, Changes]:
    """What is cut down, and what is put up."""
    placed = [check for check in checks if check.is_placed]
    if len(placed) < 2:
        return NO_CHANGES, NO_CHANGES
    tree = KDTree([check.cell for check in placed])
    reach = 1.5 * REACH_M / surface.cell_m

    def changes_by(check: Check) -> tuple[Changes, Changes]:
        _, nearest = tree.query(check.cell, MOST_NEIGHBOURS + 1, distance_upper_bound=reach)
        view = _View(surface, check, [placed[at] for at in nearest if at < len(placed)])
        return view.cut(), view.raised()

    by_tile = [placed[at] for tile in Relief.by_tile(tree.data) for at in tile]
    cuts, raises = zip(*progress.over(in_threads(changes_by, by_tile), len(placed)), strict=True)
    cut, raised = Changes.joined(cuts, 1, 1), Changes.joined(raises, 0, -1)
    if cut.cells.size or raised.cells.size:
        progress.inform(
            progress.voice.worded(
                "The photos lower the surface model over {cut:.0f} m² and raise it over "
                "{raised:.0f} m². Its file is not changed.",
                cut=cut.cells.size * surface.cell_m**2,
                raised=raised.cells.size * surface.cell_m**2,
            )
        )
    return cut, raised


def _changed(surface: Surface, cut: Changes, raised: Changes) -> Surface:
    if not (cut.cells.size or raised.cells.size):
        return surface
    cover = MendedCover(**vars(surface.relief.cover), cut=cut, raised=raised)
    identity = digest(surface.identity, [part.tobytes() for part in (*cut, *raised)])
    return replace(surface, relief=Relief(cover), identity=identity)


@dataclass(frozen=True, eq=False)
class _View:
    """The model's cells around one photo."""

    surface: Surface
    check: Check
    neighbours: Sequence[Check]

    def cut(self) -> Changes:
        top_m, ground_m = self._heights.top_m, self._heights.ground_m
        most_m = np.maximum(self._clear_m(self.check), ground_m)
        return self._changes(most_m, top_m - most_m > LEAST_CHANGE_M)

    def raised(self) -> Changes:
        if not self.check.is_grown.any():
            return self._changes(self._heights.top_m, np.False_)
        distances_m, degrees = _polar(self._offsets_m)
        is_there = np.abs(distances_m - self._ranges_m()[degrees]) < DEPTH_M / 2
        top_m = self.check.eye_m + distances_m * _tan(self.check.solid_deg)[degrees]
        for other in self.neighbours:
            top_m = np.minimum(top_m, self._clear_m(other))
        is_higher = top_m - self._heights.top_m > LEAST_CHANGE_M
        return self._changes(top_m, is_there & is_higher & ~self._is_roof())

    def _ranges_m(self) -> np.ndarray:
        """For each degree, how far off the photo's new skyline is. NaN if nothing shows that."""
        rays = unit_vectors(DEGREES + 0.5, 0)[:, :2]
        ground_m = RANGES_M[:, None, None] * rays
        up_m = RANGES_M[:, None] * _tan(self.check.solid_deg)
        is_possible, votes = (up_m < TALLEST_M) & self.check.is_grown, np.zeros(up_m.shape)
        for other in self.neighbours:
            offsets_m = ground_m - self._offset_m(other)
            distances_m, degrees = _polar(offsets_m)
            above_m = up_m + self.check.eye_m - other.eye_m
            is_possible &= above_m <= distances_m * _tan(other.clear_deg)[degrees]
            miss_m = above_m - distances_m * _tan(other.solid_deg)[degrees]
            cosines = (offsets_m * rays).sum(axis=-1) / distances_m.clip(0.1)
            is_apart = cosines < np.cos(np.radians(LEAST_PARALLAX_DEG))
            votes += is_apart * other.is_grown[degrees] * np.exp(-np.square(miss_m / MEETING_M))
        votes = ndimage.uniform_filter(votes * is_possible, POOLED, mode=("nearest", "wrap"))
        votes *= is_possible
        return np.where(votes.max(axis=0) > LEAST_VOTES, RANGES_M[votes.argmax(axis=0)], np.nan)

    def _is_roof(self) -> np.ndarray:
        """A crown that was put up over a roof would reach down to it, and take its place."""
        solid_m, _, ground_m = self._heights
        step = max(1, round(0.5 / self.surface.cell_m))
        bends_m = np.abs(ndimage.uniform_filter(np.nan_to_num(solid_m), 2 * step + 1) - solid_m)
        is_flat = (solid_m - ground_m > STANDING_M) & (bends_m < ROOF_BEND_M)
        return ndimage.binary_dilation(ndimage.binary_erosion(is_flat), iterations=3 * step)

    def _clear_m(self, check: Check) -> np.ndarray:
        """The height of each cell above which that photo shows nothing."""
        distances_m, degrees = _polar(self._offsets_m - self._offset_m(check))
        return check.eye_m + distances_m * _tan(check.clear_deg)[degrees]

    def _changes(self, heights_m: np.ndarray, is_changed: np.ndarray | np.bool_) -> Changes:
        rows, columns = np.nonzero(is_changed & (np.hypot(*self._offsets_m.T).T < REACH_M))
        left, top = self._window.corner
        cells = (rows + top) * self.surface.grid.columns + columns + left
        return Changes(cells, heights_m[rows, columns].astype(np.float32))

    def _offset_m(self, other: Check) -> np.ndarray:
        return (other.cell - self.check.cell) @ self._axes_m

    @cached_property
    def _axes_m(self) -> np.ndarray:
        return frame.axes_m(self.surface.grid, self.check.cell)

    @cached_property
    def _window(self) -> Window:
        reach = int(REACH_M / np.linalg.norm(self._axes_m, axis=1).min())
        return Window.around(self.check.cell).widened(reach) & self.surface.relief.extent

    @cached_property
    def _heights(self) -> Heights:
        return self.surface.relief.heights(self._window)

    @cached_property
    def _offsets_m(self) -> np.ndarray:
        cells = np.dstack(np.meshgrid(self._window.columns, self._window.rows))
        return ((cells - self.check.cell) @ self._axes_m).astype(np.float32)


def _polar(offsets_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Distances, and whole degrees of azimuth."""
    east_m, north_m = np.moveaxis(offsets_m, -1, 0)
    degrees = np.floor(np.degrees(np.arctan2(east_m, north_m))).astype(int) % 360
    return np.hypot(east_m, north_m), degrees


def _tan(elevations_deg: np.ndarray) -> np.ndarray:
    return np.tan(np.radians(elevations_deg.clip(0, 89.9)))
