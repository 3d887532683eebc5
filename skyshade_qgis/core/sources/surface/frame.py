"""Between a grid's cells and the Earth. A model keeps its own grid, whatever its CRS and unit.

A position in cells is (column, row), with whole numbers at the cells' centres.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pyproj
from affine import Affine

from skyshade_qgis.core.ground import offsets_m
from skyshade_qgis.core.io.rasters import Grid
from skyshade_qgis.core.place import Place

WGS84 = "EPSG:4326"


@dataclass(frozen=True)
class Window:
    """A rectangle of cells, which may reach beyond its grid."""

    rows: range
    columns: range

    @classmethod
    def of(cls, grid: Grid) -> "Window":
        return cls(range(grid.rows), range(grid.columns))

    @classmethod
    def around(cls, cells: np.ndarray) -> "Window":
        """The least that holds the cells on both sides of each position."""
        pairs = np.floor(cells.reshape(-1, 2)).astype(int)
        (left, top), (right, bottom) = pairs.min(axis=0).tolist(), pairs.max(axis=0).tolist()
        return cls(range(top, bottom + 2), range(left, right + 2))

    @classmethod
    def square(cls, row: int, column: int, side: int) -> "Window":
        """The so-manyth square of that side, counted down and across."""
        return cls(range(row * side, (row + 1) * side), range(column * side, (column + 1) * side))

    def __bool__(self) -> bool:
        return bool(self.rows and self.columns)

    def __and__(self, other: "Window") -> "Window":
        pairs = (self.rows, other.rows), (self.columns, other.columns)
        return Window(*(range(max(a.start, b.start), min(a.stop, b.stop)) for a, b in pairs))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    @property
    def corner(self) -> np.ndarray:
        return np.array([self.columns.start, self.rows.start])

    @property
    def centre(self) -> np.ndarray:
        return self.corner + (np.array(self.shape[::-1]) - 1) / 2

    def widened(self, by: int) -> "Window":
        return Window(*(range(r.start - by, r.stop + by) for r in (self.rows, self.columns)))

    def pooled(self, side: int) -> "Window":
        """The squares of that side that it touches, as a window of a coarser grid."""
        spans = self.rows, self.columns
        return Window(*(range(r.start // side, -(-r.stop // side)) for r in spans))

    def rounded(self, side: int) -> "Window":
        """Widened to whole squares of that side."""
        squares = self.pooled(side)
        spans = squares.rows, squares.columns
        return Window(*(range(r.start * side, r.stop * side) for r in spans))

    def squares(self, side: int) -> list["Window"]:
        """Its parts in each of the squares of that side."""
        return [Window.square(*at, side) & self for at in self.pooled(side).indices()]

    def strips(self, rows: int) -> list["Window"]:
        return [Window(range(top, top + rows), self.columns) & self for top in self.rows[::rows]]

    def indices(self) -> list[tuple[int, int]]:
        return [(row, column) for row in self.rows for column in self.columns]

    def within(self, outer: "Window") -> tuple:
        """Its index in an array whose last two axes are `outer`."""
        left, top = self.corner - outer.corner
        return ..., slice(top, top + len(self.rows)), slice(left, left + len(self.columns))


@lru_cache(maxsize=32)
def transformer(source_crs: str, target_crs: str) -> pyproj.Transformer:
    source, target = (pyproj.CRS(crs).to_2d() for crs in (source_crs, target_crs))
    return pyproj.Transformer.from_crs(source, target, always_xy=True)


def coordinates(grid: Grid, cells: np.ndarray, crs: str = WGS84) -> np.ndarray:
    """The (x, y) of positions in cells. Both arrays are ... x 2."""
    return _reprojected(_applied(grid.transform, cells + 0.5), grid.crs, crs)


def cells_at(grid: Grid, pairs: np.ndarray, crs: str = WGS84) -> np.ndarray:
    """The inverse of `coordinates`. What the grid's CRS cannot hold is not finite."""
    return _applied(~grid.transform, _reprojected(pairs, crs, grid.crs)) - 0.5


def place_of(grid: Grid, cell: np.ndarray) -> Place:
    longitude, latitude = coordinates(grid, cell).tolist()
    return Place(latitude, longitude)


def axes_m(grid: Grid, cell: np.ndarray) -> np.ndarray:
    """2 x 2: the metres east and true north of a step along a row, and of one down a column.

    These four numbers hold the CRS's unit, its scale and its grid north at that place.
    """
    ahead, behind = coordinates(grid, cell + np.array([np.eye(2), -np.eye(2)]))
    place = place_of(grid, cell)
    return (offsets_m(place, ahead) - offsets_m(place, behind)) / 2


def cell_size_m(grid: Grid) -> float:
    """The side of a square as large as the middle cell."""
    return float(np.sqrt(abs(np.linalg.det(axes_m(grid, Window.of(grid).centre)))))


def outline(window: Window, count: int = 5) -> np.ndarray:
    """A lattice of positions out to the window's very edges, which another CRS may bend."""
    spans = (np.linspace(r.start, r.stop, count) - 0.5 for r in (window.columns, window.rows))
    return np.stack(np.meshgrid(*spans), axis=-1)


def part_of(grid: Grid, window: Window) -> Grid:
    moved = _composed(grid.transform, Affine.translation(*window.corner))
    return Grid(grid.crs, moved, *window.shape)


def coarsened(grid: Grid, side: int) -> Grid:
    rows, columns = Window.of(grid).pooled(side).shape
    wider = _composed(grid.transform, Affine.scale(side))
    return replace(grid, transform=wider, rows=rows, columns=columns)


def _composed(first: Affine, second: Affine) -> Affine:
    """Affine's own operator for this differs between its versions."""
    product = np.reshape(tuple(first), (3, 3)) @ np.reshape(tuple(second), (3, 3))
    return Affine(*product[:2].ravel().tolist())


def _applied(transform: Affine, pairs: np.ndarray) -> np.ndarray:
    a, b, c, d, e, f = tuple(transform)[:6]
    with np.errstate(invalid="ignore"):
        return pairs @ np.array([[a, d], [b, e]]) + [c, f]


def _reprojected(pairs: np.ndarray, source_crs: str, target_crs: str) -> np.ndarray:
    if source_crs == target_crs:
        return pairs
    return np.stack(transformer(source_crs, target_crs).transform(*np.moveaxis(pairs, -1, 0)), -1)
