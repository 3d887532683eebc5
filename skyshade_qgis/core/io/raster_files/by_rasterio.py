"""Raster files without QGIS, through rasterio. Whatever goes wrong is an OSError."""

import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio.env import PROJDataFinder, set_proj_data_search_path
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from skyshade_qgis.core.io.raster_files.grid import (
    GEOTIFF_OPTIONS,
    NO_DATA,
    Description,
    Grid,
    WriteCells,
)

_OPENING = threading.Lock()


def describe(path: Path) -> Description:
    with _opened(path) as file:
        if not file.count:
            raise OSError("it has no band of its own")
        grid = Grid(file.crs.to_wkt() if file.crs else "", file.transform, *file.shape)
        names = tuple(name or "" for name in file.descriptions)
        return Description(grid, names, file.units[0] or "", file.tags(), file.nodata is not None)


def read(path: Path, index: int, rows: range, columns: range) -> np.ndarray:
    window = Window.from_slices((rows.start, rows.stop), (columns.start, columns.stop))
    with _opened(path) as file:
        shape = len(rows), len(columns)
        stored = file.read(index + 1, window=window, out_shape=shape, masked=True)
        values = stored.astype(np.float32).filled(np.nan)
        return values * np.float32(file.scales[index]) + np.float32(file.offsets[index])


@contextmanager
def creating(
    path: Path, grid: Grid, band_names: Sequence[str], tags: Mapping[str, str]
) -> Iterator[WriteCells]:
    profile = {"crs": grid.crs, "transform": grid.transform, "nodata": NO_DATA, "dtype": "float32"}
    size = {"height": grid.rows, "width": grid.columns, "count": len(band_names)}
    with _opened(path, "w", driver="GTiff", **profile, **size, **GEOTIFF_OPTIONS) as file:
        file.descriptions = tuple(band_names)
        file.update_tags(**tags)
        yield lambda cells, row, column: file.write(
            cells, window=Window(column, row, cells.shape[2], cells.shape[1])
        )


@contextmanager
def _opened(path: Path, mode: str = "r", **profile: Any) -> Iterator[Any]:
    try:
        with _open(path, mode, **profile) as file:
            yield file
    except RasterioError as error:
        raise OSError(str(error.__cause__ or error)) from error


def _open(path: Path, mode: str, **profile: Any) -> Any:
    """PROJ_DATA may name a database that is too old for the PROJ in rasterio's wheel.

    rasterio goes back to that variable as it enters and leaves each environment.
    """
    with _OPENING, rasterio.Env(GTIFF_REPORT_COMPD_CS=True), warnings.catch_warnings():
        warnings.simplefilter("ignore", NotGeoreferencedWarning)
        _use_own_projections()
        try:
            return rasterio.open(path, mode, **profile)
        finally:
            _use_own_projections()


def _use_own_projections() -> None:
    if folder := PROJDataFinder().search_wheel():
        set_proj_data_search_path(folder)
