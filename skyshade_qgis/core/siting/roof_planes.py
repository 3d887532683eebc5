"""The planes of one building's roof, found in a grid of heights by growing regions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sources.surface import slopes
from skyshade_qgis.core.sources.surface.frame import Window

ON_PLANE_M, ON_PLANE_CELLS = 0.1, 0.5  # noise in a height, and in where in its cell it was taken
EDGE_MISFIT = 1.5  # times that, at the edge of a face
EDGE_CELLS = 2  # so far from a ridge or a wall, a cell's own slope is blurred
ALIKE_DEG = 30  # a cell's own slope is this near to its face's
LEAST_M2, LEAST_CELLS = 3, 6  # of a face, on the map
LOWEST_CHIMNEY_M = 0.5
MOST_REFITS = 16
REACH_CELLS = 24  # by which a region may grow from one fit to the next, at first
ROUGHEST_M = 0.8  # no face grows from cells that are so far out of line with their neighbours
STRAIGHT_CELLS = 0.7  # an outline's smaller steps are the grid's, not the roof's
EAVES_M = 1  # the widest
SLIVER_M = 0.002  # off every edge, lest another CRS's rounding make two sides cross
_SQUARE = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class RoofPlane:
    outline_m: shapely.Polygon  # east and north
    fit: np.ndarray  # its rise for each metre east and north, and its height at 0, 0

    @cached_property
    def plane(self) -> Plane:
        return Plane(*map(float, slopes.planes_deg(self.fit[:2], np.eye(2))))

    def heights_m(self, ground_m: np.ndarray) -> np.ndarray:
        return ground_m @ self.fit[:2] + self.fit[2]


class _Region(NamedTuple):
    window: Window  # within the patch
    cells: np.ndarray  # which of the window's
    fit: np.ndarray


@dataclass(frozen=True, eq=False)
class Patch:
    """The heights around one building. Positions are metres east and north of its middle."""

    heights_m: np.ndarray  # rows x columns; NaN is unknown
    corner_m: np.ndarray  # the position of the first cell
    axes_m: np.ndarray  # as `frame.axes_m` gives them
    footprint_m: shapely.Geometry

    @cached_property
    def ground_m(self) -> np.ndarray:
        return self._terms[..., :2]

    @cached_property
    def is_inside(self) -> np.ndarray:
        return self._within(self.footprint_m)

    def planes(self) -> list[RoofPlane]:
        """The largest first. They do not overlap, and chimneys, dormers and crowns are cut out."""
        regions = sorted(self._regions(), key=lambda region: -region.cells.sum())
        if not regions:
            return []
        labels = np.pad(self._to_the_walls(self._labels(regions)), 1)
        fits = np.array([np.full(3, np.nan), *(region.fit for region in regions)])
        boxes = enumerate(ndimage.find_objects(labels), start=1)
        outlines_m = np.array([self._outline_m(labels, label, box, fits) for label, box in boxes])
        tree, found = shapely.STRtree(outlines_m), []
        for at, outline_m in enumerate(outlines_m):
            met = tree.query(outline_m)
            own_m = (outline_m & self.footprint_m) - shapely.union_all(outlines_m[met[met < at]])
            own_m = own_m.buffer(-SLIVER_M, join_style="mitre")
            parts_m = [part_m for part_m in shapely.get_parts(own_m) if part_m.area >= LEAST_M2]
            found += [RoofPlane(part_m, fits[at + 1]) for part_m in parts_m]
        return sorted(found, key=lambda each: -each.outline_m.area)

    def eaves_m2(self, found: RoofPlane) -> float:
        """Its area on the map beyond the footprint. A neighbour's roof runs on, and cancels out."""
        ground_m, heights_m = self._outside
        is_on = np.abs(found.heights_m(ground_m) - heights_m) < self._noise_m(found.fit)
        away_m = shapely.distance(found.outline_m, shapely.points(ground_m[is_on]))
        near, farther = np.histogram(away_m, [0, EAVES_M, 2 * EAVES_M])[0]
        return max(int(near - farther), 0) * self._cell_m**2

    def _regions(self) -> Iterator[_Region]:
        """Each grows from the smoothest cell that is left."""
        bends_m = ndimage.uniform_filter(
            np.nan_to_num(np.abs(ndimage.laplace(self.heights_m)), nan=1).clip(0, 1), 3
        )
        is_free = self.is_inside & np.isfinite(self.heights_m)
        is_waiting = is_free & (bends_m < ROUGHEST_M)
        least_cells = max(LEAST_M2 / self._cell_m**2, LEAST_CELLS)
        for row, column in np.argwhere(is_waiting)[bends_m[is_waiting].argsort()].tolist():
            if not is_waiting[row, column]:
                continue
            region = self._grown(row, column, is_free)
            is_waiting[self._at(region.window)] &= ~region.cells
            is_waiting[row - 1 : row + 2, column - 1 : column + 2] = False
            is_wide = cv2.erode(region.cells.view(np.uint8), _SQUARE[1:, 1:]).any()
            if is_wide and region.cells.sum() >= least_cells:  # a line has no plane
                is_free[self._at(region.window)] &= ~region.cells
                yield region

    def _grown(self, row: int, column: int, is_free: np.ndarray) -> _Region:
        """Only the cells within reach are looked at, so a large roof takes no longer for each."""
        rises, seed = self._rises[row, column], Window.square(row, column, 1)
        fit = np.append(rises, self.heights_m[row, column] - self.ground_m[row, column] @ rises)
        region, count = _Region(seed, np.zeros((1, 1), bool), fit), 3
        for _ in range(MOST_REFITS):
            window = seed.widened(REACH_CELLS + count // 4) & self._extent
            at = self._at(window)
            is_alike = self._normals[at] @ _normals(fit[:2]) > np.cos(np.radians(ALIKE_DEG))
            fits = is_free[at] & is_alike & (self._misfit(fit, window) < 1)
            parts = cv2.connectedComponents(fits.view(np.uint8), connectivity=4)[1]
            cells = fits & (parts == parts[seed.within(window)])
            if cells.sum() <= count:
                break
            fit = np.linalg.lstsq(self._terms[at][cells], self.heights_m[at][cells], rcond=None)[0]
            region, count = _Region(window, cells, fit), int(cells.sum())
        return region

    def _labels(self, regions: list[_Region]) -> np.ndarray:
        """With each region taken up to its ridges and walls, where cells have no clear slope."""
        labels, least = np.zeros(self._extent.shape, "i4"), np.full(self._extent.shape, EDGE_MISFIT)
        for label, (window, cells, fit) in enumerate(regions, start=1):
            at = self._at(window)
            is_near = cv2.dilate(cells.view(np.uint8), _SQUARE, iterations=EDGE_CELLS).view(bool)
            misfit = self._misfit(fit, window)
            is_better = is_near & self.is_inside[at] & (misfit < least[at])
            labels[at][is_better], least[at][is_better] = label, misfit[is_better]
        return labels

    def _to_the_walls(self, labels: np.ndarray) -> np.ndarray:
        """A cell on a wall mixes roof and street, so there the nearest clear cell counts."""
        core_m = self.footprint_m.buffer(-self._cell_m)
        beside_m = ndimage.maximum_filter(np.where(labels, self.heights_m, -np.inf), 3)
        is_chimney = self.is_inside & (self.heights_m > beside_m + LOWEST_CHIMNEY_M)
        is_clear = (labels > 0) | is_chimney | self._within(core_m)
        away, nearest = ndimage.distance_transform_edt(~is_clear, return_indices=True)
        return labels[tuple(nearest)] * (away <= EDGE_CELLS + 1)

    def _outline_m(
        self, labels: np.ndarray, label: int, box: tuple[slice, slice] | None, fits: np.ndarray
    ) -> shapely.Geometry:
        """`labels` has a margin of one cell. A hole keeps its steps, so that it stays as large."""
        if box is None:
            return shapely.Polygon()
        rows, ends = np.nonzero(np.diff(labels[box] == label, prepend=False, append=False))
        top, left = rows[::2] + box[0].start - 0.5, ends + box[1].start - 0.5
        runs = shapely.box(left[::2], top, left[1::2], top + 1)
        parts_m = []
        for part in shapely.get_parts(shapely.union_all(runs)):
            corners = shapely.get_coordinates(part.exterior.segmentize(1))
            edge_m = self._edge_m((corners[1:] + corners[:-1]) / 2, labels, label, fits)
            outer_m = _straightened(edge_m, STRAIGHT_CELLS * self._cell_m)
            holes = shapely.MultiPolygon([shapely.Polygon(ring) for ring in part.interiors])
            parts_m.append(outer_m - shapely.transform(holes, self._placed_m).buffer(0))
        return shapely.union_all(parts_m)

    def _edge_m(
        self, sides: np.ndarray, labels: np.ndarray, label: int, fits: np.ndarray
    ) -> np.ndarray:
        """The middles of cells' sides. At a ridge or valley they go to where the planes meet."""
        both = (labels[tuple(whole(sides).astype(int).T[::-1])] for whole in (np.floor, np.ceil))
        apart, edge_m = fits[label] - fits[sum(both) - label], self._placed_m(sides)
        steps_m = np.sum(apart[:, :2] * edge_m, axis=1) + apart[:, 2]
        with np.errstate(invalid="ignore", divide="ignore"):
            moves_m = apart[:, :2] * (steps_m / np.sum(apart[:, :2] ** 2, axis=1))[:, None]
        return edge_m - np.where(np.hypot(*moves_m.T)[:, None] < self._cell_m, moves_m, 0)

    def _within(self, shape_m: shapely.Geometry) -> np.ndarray:
        shapely.prepare(shape_m)
        return shapely.contains_xy(shape_m, self.ground_m[..., 0], self.ground_m[..., 1])

    def _placed_m(self, padded_cells: np.ndarray) -> np.ndarray:
        return (padded_cells - 1) @ self.axes_m + self.corner_m

    def _misfit(self, fit: np.ndarray, window: Window) -> np.ndarray:
        """Each cell's height above or below the plane, in units of what noise explains."""
        at = self._at(window)
        return np.abs(self._terms[at] @ fit - self.heights_m[at]) / self._noise_m(fit)

    def _noise_m(self, fit: np.ndarray) -> float:
        return ON_PLANE_M + ON_PLANE_CELLS * self._cell_m * np.hypot(*fit[:2])

    @staticmethod
    def _at(window: Window) -> tuple[slice, ...]:
        return tuple(slice(span.start, span.stop) for span in (window.rows, window.columns))

    @cached_property
    def _extent(self) -> Window:
        return Window(*map(range, self.heights_m.shape))

    @cached_property
    def _outside(self) -> tuple[np.ndarray, np.ndarray]:
        """The positions and heights of the cells just beyond the footprint."""
        is_beside = self._within(self.footprint_m.buffer(2 * EAVES_M)) & ~self.is_inside
        return self.ground_m[is_beside], self.heights_m[is_beside]

    @cached_property
    def _cell_m(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.axes_m))))

    @cached_property
    def _terms(self) -> np.ndarray:
        """Rows x columns x (east, north, 1), which a fit multiplies."""
        rows, columns = np.indices(self.heights_m.shape)
        ground_m = np.dstack([columns, rows]) @ self.axes_m + self.corner_m
        return np.dstack([ground_m, np.ones(self.heights_m.shape)])

    @cached_property
    def _rises(self) -> np.ndarray:
        """Rows x columns x 2: for each metre east and north."""
        rises_m = slopes.rises_m(np.pad(self.heights_m, slopes.MARGIN, mode="edge"))
        return np.moveaxis(rises_m, 0, -1) @ np.linalg.inv(self.axes_m).T.astype(np.float32)

    @cached_property
    def _normals(self) -> np.ndarray:
        return _normals(self._rises)


def _straightened(ring_m: np.ndarray, within_m: float) -> shapely.Geometry:
    """With a line fitted to each straight stretch, so that the corners are not cut off."""
    kept_m = cv2.approxPolyDP(ring_m.astype(np.float32), within_m, closed=True)[:, 0]
    starts = np.unique(KDTree(ring_m).query(kept_m)[1])
    points = np.roll(ring_m @ [1, 1j], -starts[0])  # complex numbers turn by multiplying
    starts -= starts[0]
    counts = np.diff(starts, append=len(points))
    ends = np.roll(points[starts], -1)
    middles = (np.add.reduceat(points, starts) + ends) / (counts + 1)
    spreads = (
        np.add.reduceat((points - middles.repeat(counts)) ** 2, starts) + (ends - middles) ** 2
    )
    ways = np.exp(0.5j * np.angle(spreads))
    before, way_before = np.roll(middles, 1), np.roll(ways, 1)
    with np.errstate(invalid="ignore", divide="ignore"):
        met = middles + ways * ((before - middles) / way_before).imag / (ways / way_before).imag
    corners = np.where(np.abs(met - points[starts]) < 2 * within_m, met, points[starts])
    if len(corners) < 3:
        return shapely.Polygon()
    return shapely.Polygon(np.column_stack([corners.real, corners.imag])).buffer(0)


def _normals(rises: np.ndarray) -> np.ndarray:
    upward = np.concatenate([-rises, np.ones_like(rises[..., :1])], axis=-1)
    return upward / np.linalg.norm(upward, axis=-1, keepdims=True)
