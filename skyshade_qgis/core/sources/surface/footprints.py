"""A surface made of buildings' outlines and heights: flat-topped blocks on the ground."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from affine import Affine

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.ground import local_crs
from skyshade_qgis.core.io.rasters import Grid
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.journal import digest
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.mosaic import FOOT_M, Layer

CELL_M, MARGIN_M, WIDEST_KM = 0.5, 50, 100
STOREY_M, TALLEST_M = 3, 1000
# The metres that one of each field stands for, as OpenStreetMap, Overture and others name them.
HEIGHT_FIELDS = {
    **dict.fromkeys(["height", "height_m", "building:height", "measuredheight", "hauteur"], 1),
    **dict.fromkeys(["building:levels", "building_levels", "levels", "num_floors"], STOREY_M),
}
BAG_ROOFS, BAG_GROUND = ("b3_h_70p", "b3_h_dak_70p"), "b3_h_maaiveld"  # 3DBAG's, above sea level
_LENGTH = re.compile(r"\s*(-?\d+(?:[.,]\d+)?)\s*(?:m|(ft|'))?\s*")


@dataclass(frozen=True, eq=False)
class Blocks:
    """A building without a height is a gap, never open ground."""

    grid: Grid
    outlines: np.ndarray  # shapes in the grid's CRS
    heights_m: np.ndarray  # above the ground
    ground: Layer | None = None  # level at 0 without it

    @classmethod
    def of(
        cls,
        buildings: Iterable[tuple[shapely.Geometry | None, Row]],
        field: str = "",
        ground: Layer | None = None,
    ) -> "Blocks":
        """From polygons in WGS 84 with their rows. `field` holds metres above the ground."""
        found = [
            (shape, height_of(row, field))
            for shape, row in buildings
            if shape and shapely.get_dimensions(shape) == 2
        ]
        shapes, heights_m = np.array([s for s, _ in found]), np.array([h for _, h in found])
        if not np.isfinite(heights_m).any():
            raise SkyShadeError(
                "No polygon of BUILDINGS has a height. Name the field with their metres above "
                "the ground in BUILDING_HEIGHT, or give SURFACE."
            )
        grid = _grid_around(shapes)
        project = frame.transformer(frame.WGS84, grid.crs).transform
        outlines = shapely.transform(shapes, lambda pairs: np.stack(project(*pairs.T), -1))
        return cls(grid, outlines, heights_m, ground)

    def __repr__(self) -> str:
        """Whole, unlike an array's own, since it tells one run from another."""
        outlines = shapely.to_wkb(self.outlines).tolist()
        return f"Blocks({digest(self.grid, outlines, self.heights_m.tolist())})"

    @property
    def parts(self) -> list[Window]:
        return [Window.of(self.grid)]

    def read(self, grid: Grid) -> np.ndarray:
        """`grid` is a part of its own."""
        whole = Window.of(grid)
        ground_m = self.ground.read(grid) if self.ground else np.zeros(whole.shape, np.float32)
        surface_m = ground_m.copy()
        edges = frame.coordinates(grid, frame.outline(whole), grid.crs).reshape(-1, 2)
        for index in self._tree.query(shapely.multipoints(edges)):
            outline = self.outlines[index]
            corners = frame.cells_at(grid, np.reshape(outline.bounds, (2, 2)), grid.crs)
            if window := Window.around(corners) & whole:
                cells = np.stack(np.meshgrid(window.columns, window.rows), axis=-1)
                x, y = np.moveaxis(frame.coordinates(grid, cells, grid.crs), -1, 0)
                part_m = surface_m[window.within(whole)]
                roof_m = np.float32(ground_m[window.within(whole)].mean() + self.heights_m[index])
                np.maximum(part_m, roof_m, out=part_m, where=shapely.contains_xy(outline, x, y))
        return surface_m

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(self.outlines)


def height_of(row: Row, field: str = "") -> float:
    """Metres above the ground, or NaN."""
    cells = {name.lower(): value for name, value in row.items()}
    if field:
        guesses_m = [_metres(cells.get(field.lower()))]
    else:
        guesses_m = [_metres(cells.get(name)) * unit_m for name, unit_m in HEIGHT_FIELDS.items()]
        guesses_m += [_metres(cells.get(top)) - _metres(cells.get(BAG_GROUND)) for top in BAG_ROOFS]
    return next((height_m for height_m in guesses_m if 0 < height_m < TALLEST_M), np.nan)


def _metres(cell: object) -> float:
    if not (length := _LENGTH.fullmatch(str(cell))):
        return np.nan
    return float(length[1].replace(",", ".")) * (FOOT_M if length[2] else 1)


def _grid_around(shapes: np.ndarray) -> Grid:
    west, south, east, north = shapely.total_bounds(shapes)
    if not Place(south, west).distance_m(Place(north, east)) < WIDEST_KM * 1000:
        raise SkyShadeError(
            "BUILDINGS spans over {widest_km} km. Select one town, or check the layer's CRS.",
            widest_km=WIDEST_KM,
        )
    crs = local_crs(Place((south + north) / 2, (west + east) / 2).rounded(3)).to_wkt()
    bounds_m = frame.transformer(frame.WGS84, crs).transform_bounds(west, south, east, north)
    left, bottom, right, top = np.rint(bounds_m) + MARGIN_M * np.array([-1, -1, 1, 1])
    shape = round((top - bottom) / CELL_M), round((right - left) / CELL_M)
    return Grid(crs, Affine(CELL_M, 0, left, 0, -CELL_M, top), *shape)
