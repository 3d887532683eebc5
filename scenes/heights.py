"""A neighbourhood as a surveyor's aircraft would have it: rasters of heights."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyproj
import rasterio

from scenes.neighbourhood import Neighbourhood
from scenes.shapes import Face
from scenes.trees import Tree
from skyshade_qgis.core.ground import local_crs, offsets_m
from skyshade_qgis.core.io.rasters import Grid
from skyshade_qgis.core.place import Place


def grid_around(origin: Place, side_m: float = 240, cell_m: float = 0.5) -> Grid:
    """North up, in metres from the scene's origin."""
    transform = rasterio.Affine(cell_m, 0, -side_m / 2, 0, -cell_m, side_m / 2)
    return Grid(local_crs(origin).to_wkt(), transform, *[round(side_m / cell_m)] * 2)


def cell_centres_m(grid: Grid, origin: Place) -> np.ndarray:
    """Rows x columns x (east, north) in the scene, for a grid in any CRS."""
    columns, rows = np.meshgrid(np.arange(grid.columns) + 0.5, np.arange(grid.rows) + 0.5)
    a, b, c, d, e, f = tuple(grid.transform)[:6]
    x, y = a * columns + b * rows + c, d * columns + e * rows + f
    if grid.crs == local_crs(origin).to_wkt():
        return np.dstack([x, y])
    to_earth = pyproj.Transformer.from_crs(grid.crs, "EPSG:4326", always_xy=True)
    return offsets_m(origin, np.dstack(to_earth.transform(x, y)))


def solid_heights_m(faces: Sequence[Face], spots_m: np.ndarray) -> np.ndarray:
    """Of the highest face over each (east, north)."""
    heights_m = np.zeros(spots_m.shape[:-1])
    east_m, north_m = np.moveaxis(spots_m, -1, 0).copy()
    for face in (face for face in faces if face.normal[2] > 0.01):
        corners_m, normal = face.corners_m, face.normal
        (west, south), (east, north) = corners_m.min(axis=0)[:2], corners_m.max(axis=0)[:2]
        near = (west <= east_m) & (east_m <= east) & (south <= north_m) & (north_m <= north)
        edges_m = (np.roll(corners_m, -1, axis=0) - corners_m)[:, :2]
        away_m = spots_m[near][:, None] - corners_m[:, :2]
        inside = (edges_m[:, 0] * away_m[..., 1] >= edges_m[:, 1] * away_m[..., 0]).all(axis=1)
        on_plane_m = corners_m[0, 2] - away_m[:, 0] @ normal[:2] / normal[2]
        heights_m[near] = np.maximum(heights_m[near], np.where(inside, on_plane_m, 0))
    return heights_m


def crown_heights_m(trees: Sequence[Tree], spots_m: np.ndarray) -> np.ndarray:
    """Each crown as the upper half of an ellipsoid; 0 beside them."""
    heights_m = np.zeros(spots_m.shape[:-1])
    for tree in trees:
        *middle_m, waist_m = tree.crown_m
        out = np.linalg.norm(spots_m - middle_m, axis=-1) / tree.radius_m
        top_m = waist_m + (tree.height_m - waist_m) * np.sqrt((1 - out**2).clip(0))
        heights_m = np.maximum(heights_m, np.where(out < 1, top_m, 0))
    return heights_m


def write_heights(path: Path, grid: Grid, heights: np.ndarray) -> Path:
    """NaN is stored as no data."""
    size = {"height": grid.rows, "width": grid.columns, "count": 1, "dtype": "float32"}
    with rasterio.open(
        path, "w", crs=grid.crs or None, transform=grid.transform, nodata=-9999, **size
    ) as file:
        file.write(np.nan_to_num(heights, nan=-9999).astype(np.float32), 1)
    return path


def write_surface(
    path: Path, scene: Neighbourhood, origin: Place, grid: Grid | None = None, trees: bool = True
) -> Path:
    """A surface model of the scene, with its trees as solid lumps or without them."""
    grid = grid or grid_around(origin)
    spots_m = cell_centres_m(grid, origin)
    crowns_m = crown_heights_m(scene.trees if trees else (), spots_m)
    return write_heights(path, grid, np.maximum(solid_heights_m(scene.faces(), spots_m), crowns_m))
