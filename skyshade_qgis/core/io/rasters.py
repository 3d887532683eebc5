"""Reading rasters by windows, and writing maps as GeoTIFFs. In memory, no data is NaN.

rasterio's wheels hold a GDAL of their own, so this works inside QGIS and without it.
"""

import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio import Affine
from rasterio.env import PROJDataFinder, set_proj_data_search_path
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io.files import cannot_write, check_writable, replacing
from skyshade_qgis.core.io.replaceable import not_a_result
from skyshade_qgis.core.io.staging import has_content

SUFFIXES = (".tif", ".tiff")
NO_DATA = -9999.0
BLOCK = 256  # cells along a stored tile's side
MAKER = {"TIFFTAG_SOFTWARE": "SkyShade"}  # marks the files that a later run may replace
SIDE_FILES = (".aux.xml", ".ovr")  # statistics and pyramids, which would show the old map

_LAYOUT = {"tiled": True, "blockxsize": BLOCK, "blockysize": BLOCK, "interleave": "band"}
_PACKING = {"compress": "deflate", "zlevel": 1, "sparse_ok": True, "bigtiff": "if_safer"}
_OPENING = threading.Lock()

# Takes each band's cells by its name, and the row and column of their top left corner.
WriteBands = Callable[[Mapping[str, np.ndarray], int, int], None]


@dataclass(frozen=True)
class Grid:
    """Where a raster's cells lie. `transform` takes (column, row) to the CRS's (x, y)."""

    crs: str  # WKT or "EPSG:…"; empty if the file names none
    transform: Affine
    rows: int
    columns: int


@dataclass(frozen=True)
class Raster:
    """A file's description. It holds nothing open, so threads and workers can share it."""

    path: Path
    grid: Grid
    band_names: tuple[str, ...]
    unit: str  # of the first band's values; empty if the file names none
    tags: Mapping[str, str]

    @classmethod
    def at(cls, path: Path) -> "Raster":
        with _reading(path) as file:
            if not file.count:
                raise RasterioError("it has no band of its own")
            grid = Grid(file.crs.to_wkt() if file.crs else "", file.transform, *file.shape)
            names = tuple(name or "" for name in file.descriptions)
            return cls(path, grid, names, file.units[0] or "", file.tags())

    def read(
        self, rows: range | None = None, columns: range | None = None, band: str | None = None
    ) -> np.ndarray:
        """Float32 cells of the first band, or of the named one.

        The ranges lie within the raster. With a step, about every so-manyth cell is taken.
        """
        rows, columns = rows or range(self.grid.rows), columns or range(self.grid.columns)
        window = Window.from_slices((rows.start, rows.stop), (columns.start, columns.stop))
        index = self.band_names.index(band) if band else 0
        with _reading(self.path) as file:
            shape = len(rows), len(columns)
            stored = file.read(index + 1, window=window, out_shape=shape, masked=True)
            values = stored.astype(np.float32).filled(np.nan)
            return values * np.float32(file.scales[index]) + np.float32(file.offsets[index])


@contextmanager
def writing_map(
    path: Path, grid: Grid, band_names: Sequence[str], tags: Mapping[str, str] | None = None
) -> Iterator[WriteBands]:
    """A tiled GeoTIFF, which takes the place of `path` only once the block has ended well.

    Cells that are never written have no data. Write from one thread.
    """
    check_replaceable_map(path)
    profile = {"crs": grid.crs, "transform": grid.transform, "nodata": NO_DATA, "dtype": "float32"}
    size = {"height": grid.rows, "width": grid.columns, "count": len(band_names)}

    def write(bands: Mapping[str, np.ndarray], row: int, column: int) -> None:
        cells = np.array([bands[name] for name in band_names], np.float32)
        cells[np.isnan(cells)] = NO_DATA
        file.write(cells, window=Window(column, row, cells.shape[2], cells.shape[1]))

    try:
        with (
            replacing(path) as scratch,
            _open(scratch, "w", driver="GTiff", **profile, **size, **_LAYOUT, **_PACKING) as file,
        ):
            file.descriptions = tuple(band_names)
            file.update_tags(**MAKER, **tags or {})
            yield write
    except RasterioError as error:
        raise cannot_write(path, error) from error
    for suffix in SIDE_FILES:
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def check_replaceable_map(path: Path) -> None:
    """Only an earlier map of ours is ever written over. Call it before a long run too."""
    if path.suffix.lower() not in SUFFIXES:
        raise SkyShadeError(f"A map is saved as a GeoTIFF. Give {path.name} the ending .tif.")
    check_writable(path)
    try:
        is_ours = not has_content(path) or MAKER.items() <= Raster.at(path).tags.items()
    except SkyShadeError:
        is_ours = False
    if not is_ours:
        raise not_a_result(path)


@contextmanager
def _reading(path: Path) -> Iterator[rasterio.DatasetReader]:
    try:
        with _open(path) as file:
            yield file
    except RasterioError as error:
        cause = in_brief(error.__cause__ if isinstance(error.__cause__, Exception) else error)
        raise SkyShadeError(
            f"Cannot read {path} as a raster: {cause.rstrip('.')}. Check that the file is whole."
        ) from error


def _open(path: Path, mode: str = "r", **profile: Any) -> Any:
    """QGIS's PROJ_DATA names a database that may be too old for the PROJ in rasterio's wheel.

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
