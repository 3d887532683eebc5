"""Files of heights, in any CRS and unit, read as one layer in metres on any grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
import pyproj
import shapely

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io.rasters import Grid, Raster
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window

LOWEST_M, HIGHEST_M = -500, 9000  # anything else marks a gap, though the file may not say so
FOOT_M, US_FOOT_M = 0.3048, 1200 / 3937
UNITS_M = {
    **dict.fromkeys(["m", "metre", "metres", "meter", "meters"], 1.0),
    **dict.fromkeys(["ft", "foot", "feet", "international foot"], FOOT_M),
    **dict.fromkeys(["us survey foot", "us-ft", "ftus", "foot_us"], US_FOOT_M),
    **dict.fromkeys(["cm", "centimetre", "centimetres"], 0.01),
}
SMALLEST_CELL_M = 0.001  # a smaller one is in degrees, whatever the file says
KNOT_CELLS = 64  # over so few, any change of CRS is as good as straight


class NoCrs(SkyShadeError):
    """A file does not name its coordinate system."""


class Layer(Protocol):
    @property
    def grid(self) -> Grid:
        """One that holds all of it."""

    @property
    def parts(self) -> list[Window]:
        """Those of its grid that may hold heights."""

    def read(self, grid: Grid) -> np.ndarray:
        """Float32 metres at the cells of any grid. NaN is unknown."""


@dataclass(frozen=True)
class Sheet:
    """One file."""

    raster: Raster
    unit_m: float
    lowest_m: float = LOWEST_M
    zero_is_gap: bool = False

    @classmethod
    def of(cls, raster: Raster, crs: str = "", unit: str = "") -> "Sheet":
        """`crs` holds if the file names none. `unit` overrides that of the file's heights."""
        path = raster.path
        if raster.grid.transform.is_identity or raster.grid.transform.is_degenerate:
            raise SkyShadeError(
                "{path} does not say where it lies. Georeference it first.", path=path
            )
        if len(raster.band_names) > 2:
            raise SkyShadeError(
                "{path} has {count} bands. Give a raster with one band of heights.",
                path=path,
                count=len(raster.band_names),
            )
        grid = replace(raster.grid, crs=usable_crs(path, raster.grid.crs, crs))
        if not frame.place_of(grid, Window.of(grid).centre).is_on_earth:
            raise SkyShadeError(
                "{path} lies off the Earth in its CRS. Assign it the right one.", path=path
            )
        if frame.cell_size_m(grid) < SMALLEST_CELL_M:
            raise SkyShadeError(
                "The cells of {path} are under a millimetre wide. Assign it the right CRS.",
                path=path,
            )
        unit_m = UNITS_M.get((unit or raster.unit).lower()) or height_unit_m(grid.crs)
        return cls(replace(raster, grid=grid), unit_m)

    def read(self, grid: Grid) -> np.ndarray:
        knots = _knots_in(self.raster.grid, grid)
        window = Window.around(knots) & Window.of(self.raster.grid)
        if not window:
            return np.full((grid.rows, grid.columns), np.nan, np.float32)
        stride = max(1, int(np.linalg.norm(knots[0, 1] - knots[0, 0]) / KNOT_CELLS / 2))
        heights_m = self.raster.read(window.rows[::stride], window.columns[::stride]) * self.unit_m
        heights_m[(heights_m < self.lowest_m) | (heights_m > HIGHEST_M)] = np.nan
        if self.zero_is_gap:
            heights_m[heights_m == 0] = np.nan
        scale = np.divide(heights_m.shape, window.shape)[::-1]
        places = _between((knots - window.corner + 0.5) * scale - 0.5, grid)
        smooth, nearest = (
            cv2.remap(heights_m, places, None, method, borderValue=np.nan)
            for method in (cv2.INTER_LINEAR, cv2.INTER_NEAREST)
        )
        return np.where(np.isnan(smooth), nearest, smooth)


@dataclass(frozen=True)
class Mosaic:
    """Where sheets overlap, the higher value holds."""

    sheets: Sequence[Sheet]
    finest_m: float = 0  # smaller cells are thinned to about this size

    @cached_property
    def grid(self) -> Grid:
        """The finest sheet's, widened to hold them all."""
        grids = (sheet.raster.grid for sheet in self.sheets)
        finest = min(grids, key=lambda grid: round(frame.cell_size_m(grid), 2))
        corners = np.concatenate([_outline_in(finest, sheet.raster.grid) for sheet in self.sheets])
        thinning = max(1, int(round(self.finest_m / frame.cell_size_m(finest), 1)))
        return frame.coarsened(frame.part_of(finest, _window_within(corners)), thinning)

    @cached_property
    def parts(self) -> list[Window]:
        return [_window_within(outline) & Window.of(self.grid) for outline in self._outlines]

    def read(self, grid: Grid) -> np.ndarray:
        heights_m = np.full((grid.rows, grid.columns), np.nan, np.float32)
        for sheet in self.meets(grid):
            np.fmax(heights_m, sheet.read(grid), out=heights_m)
        return heights_m

    def meets(self, grid: Grid) -> list[Sheet]:
        wanted = _outline_in(self.grid, grid)
        if not np.isfinite(wanted).all():
            return []
        return [self.sheets[index] for index in self._extents.query(shapely.multipoints(wanted))]

    @cached_property
    def _outlines(self) -> list[np.ndarray]:
        return [_outline_in(self.grid, sheet.raster.grid) for sheet in self.sheets]

    @cached_property
    def _extents(self) -> shapely.STRtree:
        return shapely.STRtree(shapely.multipoints(self._outlines))


def usable_crs(path: Path, *choices: str) -> str:
    """The first that lies on the Earth."""
    for crs in filter(None, choices):
        try:
            if _is_on_earth(crs):
                return crs
        except pyproj.exceptions.CRSError as error:
            raise SkyShadeError(
                "{cause}. Give SURFACE_CRS as a code, such as EPSG:28992.", cause=in_brief(error)
            ) from error
    raise NoCrs(
        "{path} does not name its coordinate system. Give SURFACE_CRS, such as EPSG:28992.",
        path=path,
    )


@lru_cache(maxsize=32)
def height_unit_m(crs: str) -> float:
    """That of the CRS's heights. If it has none, that of its map, as a model in feet has it."""
    system = pyproj.CRS(crs)
    has_length = len(system.axis_info) > 2 or system.is_projected
    return system.axis_info[-1].unit_conversion_factor if has_length else 1.0


@lru_cache(maxsize=32)
def _is_on_earth(crs: str) -> bool:
    return pyproj.CRS(crs).geodetic_crs is not None


def _outline_in(grid: Grid, other: Grid) -> np.ndarray:
    pairs = frame.coordinates(other, frame.outline(Window.of(other)), grid.crs)
    return frame.cells_at(grid, pairs, grid.crs).reshape(-1, 2)


def _window_within(outline: np.ndarray) -> Window:
    (left, top), (right, bottom) = (
        np.rint(end(outline, axis=0) + 0.5).astype(int).tolist() for end in (np.min, np.max)
    )
    return Window(range(top, bottom), range(left, right))


def _knots_in(grid: Grid, other: Grid) -> np.ndarray:
    """Where a sparse lattice of the other grid's cells lies, from just before it to just past."""
    squares = Window.of(other).pooled(KNOT_CELLS).widened(1)
    lattice = (np.stack(np.meshgrid(squares.columns, squares.rows), -1) + 0.5) * KNOT_CELLS - 0.5
    return frame.cells_at(grid, frame.coordinates(other, lattice, grid.crs), grid.crs)


def _between(knots: np.ndarray, grid: Grid) -> np.ndarray:
    """The positions of all its cells."""
    every = cv2.resize(knots.astype(np.float32), None, fx=KNOT_CELLS, fy=KNOT_CELLS)
    return every[KNOT_CELLS : KNOT_CELLS + grid.rows, KNOT_CELLS : KNOT_CELLS + grid.columns]
