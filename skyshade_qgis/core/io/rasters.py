"""Reading rasters by windows, and writing maps as GeoTIFFs. In memory, no data is NaN."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io import raster_files
from skyshade_qgis.core.io.files import check_writable, replacing
from skyshade_qgis.core.io.raster_files.grid import BLOCK, NO_DATA, Grid
from skyshade_qgis.core.io.replaceable import not_a_result
from skyshade_qgis.core.io.staging import has_content

__all__ = ["BLOCK", "Grid", "Raster", "WriteBands", "check_replaceable_map", "writing_map"]

SUFFIXES = (".tif", ".tiff")
MAKER = {"TIFFTAG_SOFTWARE": "SkyShade"}  # marks the files that a later run may replace
SIDE_FILES = (".aux.xml", ".ovr")  # statistics and pyramids, which would show the old map

# Takes each band's cells by its name, and the row and column of their top left corner.
WriteBands = Callable[[Mapping[str, np.ndarray], int, int], None]


@cache  # a script that imports QGIS later must stay with the GDAL that it began with
def driver() -> ModuleType:
    """rasterio's wheel holds a second GDAL and PROJ, whose symbols would mix with those of QGIS."""
    name = "by_osgeo" if "qgis.core" in sys.modules else "by_rasterio"
    return import_module(f"{raster_files.__name__}.{name}")


@dataclass(frozen=True)
class Raster:
    """A file's description. It holds nothing open, so threads and workers can share it."""

    path: Path
    grid: Grid
    band_names: tuple[str, ...]
    unit: str  # of the first band's values; empty if the file names none
    tags: Mapping[str, str]
    has_no_data_value: bool

    @classmethod
    def at(cls, path: Path) -> "Raster":
        with _reading(path):
            return cls(path, *driver().describe(path))

    def read(
        self, rows: range | None = None, columns: range | None = None, band: str | None = None
    ) -> np.ndarray:
        """Float32 cells of the first band, or of the named one.

        The ranges lie within the raster. With a step, about every so-manyth cell is taken.
        """
        rows, columns = rows or range(self.grid.rows), columns or range(self.grid.columns)
        index = self.band_names.index(band) if band else 0
        with _reading(self.path):
            return driver().read(self.path, index, rows, columns)


@contextmanager
def writing_map(
    path: Path, grid: Grid, band_names: Sequence[str], tags: Mapping[str, str] | None = None
) -> Iterator[WriteBands]:
    """A tiled GeoTIFF, which takes the place of `path` only once the block has ended well.

    Cells that are never written have no data. Write from one thread.
    """
    check_replaceable_map(path)

    def write(bands: Mapping[str, np.ndarray], row: int, column: int) -> None:
        cells = np.array([bands[name] for name in band_names], np.float32)
        cells[np.isnan(cells)] = NO_DATA
        write_cells(cells, row, column)

    with (
        replacing(path) as scratch,
        driver().creating(scratch, grid, band_names, {**MAKER, **(tags or {})}) as write_cells,
    ):
        yield write
    for suffix in SIDE_FILES:
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def check_replaceable_map(path: Path) -> None:
    """Only an earlier map of ours is ever written over. Call it before a long run too."""
    if path.suffix.lower() not in SUFFIXES:
        raise SkyShadeError(
            "A map is saved as a GeoTIFF. Give {name} the ending .tif.", name=path.name
        )
    check_writable(path)
    try:
        is_ours = not has_content(path) or MAKER.items() <= Raster.at(path).tags.items()
    except SkyShadeError:
        is_ours = False
    if not is_ours:
        raise not_a_result(path)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = in_brief(error).rstrip(".")
        raise SkyShadeError(
            "Cannot read {path} as a raster: {cause}. Check that the file is whole.",
            path=path,
            cause=cause,
        ) from error
