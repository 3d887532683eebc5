"""LAS and LAZ files, gridded once into the cache: each cell takes its highest point."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
from affine import Affine

from skyshade_qgis.core.errors import Malformed, SkyShadeError, cause_of
from skyshade_qgis.core.io.optional import optional_package
from skyshade_qgis.core.io.rasters import Grid, writing_map
from skyshade_qgis.core.runtime.journal import digest, surplus
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.surface.cover import WIDEST_MENDED, mended
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.mosaic import usable_crs

SUFFIXES = (".las", ".laz")
IGNORED_CLASSES = (7, 13, 14, 16, 18)  # noise and wires, which a grid would turn into walls
CELLS_M, POINTS_PER_CELL = (0.5, 1.0, 2.0), 1.5  # the first size that gets so many is taken
POINTS_AT_ONCE, SIDE_AT_ONCE, MOST_CELLS = 1_000_000, 1024, 10**9
LARGEST_BYTES, LONGEST_DAYS = 5 * 10**9, 30  # of the cached grids


def gridded(paths: list[Path], crs: str, cache_folder: Path, progress: Progress) -> list[Path]:
    """A raster for each cloud, all with cells of one size. `crs` holds where one names none."""
    folder = cache_folder / "clouds"
    grids = _grids(paths, crs)
    rasters = [
        folder / f"{digest(path.resolve(), path.stat().st_size, path.stat().st_mtime, grid)}.tif"
        for path, grid in zip(paths, grids, strict=True)
    ]
    for old in set(surplus(folder.glob("*.tif"), LARGEST_BYTES, LONGEST_DAYS)) - set(rasters):
        with suppress(OSError):
            old.unlink()
    for path, grid, raster in zip(paths, grids, rasters, strict=True):
        if not raster.exists():
            progress.inform(
                progress.voice.worded(
                    "Turning {name} into a raster. This is done only once.", name=path.name
                )
            )
            _write(path, grid, raster, progress.part(0, 0))
    return rasters


def _grids(paths: list[Path], crs: str) -> list[Grid]:
    headers = []
    for path in paths:
        with _opened(path) as cloud:
            if not cloud.header.point_count:
                raise SkyShadeError("{path} holds no points. Leave it out.", path=path)
            own = cloud.header.parse_crs()
            headers.append((usable_crs(path, own.to_wkt() if own else "", crs), cloud.header))
    system = pyproj.CRS(headers[0][0])
    if system.is_geographic:
        raise SkyShadeError(
            "{path} is in degrees. Reproject it, or check SURFACE_CRS.", path=paths[0]
        )
    unit_m = system.axis_info[0].unit_conversion_factor
    area_m2 = sum(np.prod((h.maxs - h.mins)[:2]) for _, h in headers) * unit_m**2
    least_m2 = POINTS_PER_CELL * area_m2 / sum(header.point_count for _, header in headers)
    cell = next((side_m for side_m in CELLS_M if side_m**2 >= least_m2), CELLS_M[-1]) / unit_m
    grids = []
    for path, (own_crs, header) in zip(paths, headers, strict=True):
        (left, bottom), (right, top) = header.mins[:2] // cell, header.maxs[:2] // cell + 1
        if not (top - bottom) * (right - left) < MOST_CELLS:
            raise SkyShadeError(
                "{path} covers too large an area to be read at once. Cut it into tiles.", path=path
            )
        transform = Affine(cell, 0, left * cell, 0, -cell, top * cell)
        grids.append(Grid(own_crs, transform, int(top - bottom), int(right - left)))
    return grids


def _write(path: Path, grid: Grid, raster: Path, progress: Progress) -> None:
    """The grid is built in a temporary file, since a national tile would fill the memory."""
    whole = Window.of(grid)
    with tempfile.TemporaryFile() as scratch, writing_map(raster, grid, ["height"]) as write:
        highest = np.memmap(scratch, np.float32, "w+", shape=whole.shape)
        highest[:] = -np.inf
        for cells, heights in _points(path, grid, progress):
            np.maximum.at(highest.reshape(-1), cells, heights)
        for window in whole.squares(SIDE_AT_ONCE):
            wider = window.widened(WIDEST_MENDED) & whole
            part = highest[wider.within(whole)]
            filled = mended(np.where(np.isfinite(part), part, np.nan))[window.within(wider)]
            write({"height": filled}, window.rows.start, window.columns.start)


def _points(path: Path, grid: Grid, progress: Progress) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Batches of flat cell indices, and heights."""
    cell, left, top = grid.transform.a, grid.transform.c, grid.transform.f
    with _opened(path) as cloud:
        unread = cloud.header.point_count
        for points in progress.over(cloud.chunk_iterator(POINTS_AT_ONCE), 1):
            unread -= len(points)
            is_ignored = np.isin(np.asarray(points.classification), IGNORED_CLASSES)
            kept = ~is_ignored & ~np.asarray(points.withheld, bool)
            x, y, z = (np.asarray(values)[kept] for values in (points.x, points.y, points.z))
            rows = ((top - y) / cell).astype(int).clip(0, grid.rows - 1)
            columns = ((x - left) / cell).astype(int).clip(0, grid.columns - 1)
            yield rows * grid.columns + columns, z.astype(np.float32)
        if unread:
            raise Malformed("{count} of its points are missing", count=unread)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    laspy = optional_package("laspy", path)
    try:
        with laspy.open(path) as cloud:
            yield cloud
    except (laspy.LaspyException, OSError, ValueError, RuntimeError) as error:
        raise SkyShadeError(
            "Cannot read {path} as a point cloud: {cause}. Check that the file is whole.",
            path=path,
            cause=cause_of(error),
        ) from error
