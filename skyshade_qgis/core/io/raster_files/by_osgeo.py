"""Raster files inside QGIS, through its own GDAL. Whatever goes wrong is an OSError."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from affine import Affine
from osgeo import gdal, osr

from skyshade_qgis.core.io.raster_files.grid import (
    GEOTIFF_OPTIONS,
    NO_DATA,
    Description,
    Grid,
    WriteCells,
)

# Whether GDAL raises is for QGIS to choose, as it holds for every plugin. Both ways are met here.
warnings.filterwarnings("ignore", "Neither .*UseExceptions", FutureWarning)


def describe(path: Path) -> Description:
    with _checked():
        file = _made(gdal.OpenEx(str(path), gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR))
        bands = [file.GetRasterBand(number + 1) for number in range(file.RasterCount)]
        if not bands:
            raise OSError("it has no band of its own")
        crs = file.GetSpatialRef()
        wkt = crs.ExportToWkt(["FORMAT=WKT2"]) if crs else ""
        transform = Affine.from_gdal(*file.GetGeoTransform())
        grid = Grid(wkt, transform, file.RasterYSize, file.RasterXSize)
        names = tuple(band.GetDescription() for band in bands)
        unit, no_data = bands[0].GetUnitType(), bands[0].GetNoDataValue()
        return Description(grid, names, unit, file.GetMetadata(), no_data is not None)


def read(path: Path, index: int, rows: range, columns: range) -> np.ndarray:
    window = columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start
    size = len(columns), len(rows)
    with _checked():
        file = _made(gdal.OpenEx(str(path), gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR))
        band = file.GetRasterBand(index + 1)
        stored = _made(band.ReadRaster(*window, *size, gdal.GDT_Float32))
        valid = _made(band.GetMaskBand().ReadRaster(*window, *size, gdal.GDT_Byte))
        scale, offset = np.float32(band.GetScale() or 1), np.float32(band.GetOffset() or 0)
    values = np.where(np.frombuffer(valid, np.uint8), np.frombuffer(stored, np.float32), np.nan)
    return values.reshape(size[::-1]) * scale + offset


@contextmanager
def creating(
    path: Path, grid: Grid, band_names: Sequence[str], tags: Mapping[str, str]
) -> Iterator[WriteCells]:
    options = [f"{name}={value}" for name, value in GEOTIFF_OPTIONS.items()]
    size = grid.columns, grid.rows, len(band_names)
    with _checked():
        file = _made(
            gdal.GetDriverByName("GTiff").Create(str(path), *size, gdal.GDT_Float32, options)
        )

    def write(cells: np.ndarray, row: int, column: int) -> None:
        with _checked():
            file.WriteRaster(int(column), int(row), cells.shape[2], cells.shape[1], cells.tobytes())
            file.FlushCache()  # an older GDAL would hold a twentieth of the memory

    try:
        with _checked():
            _describe_in(file, grid, band_names, tags)
        yield write
    finally:
        with _checked():
            file.FlushCache()
            file = None  # which closes it


def _describe_in(file: Any, grid: Grid, band_names: Sequence[str], tags: Mapping[str, str]) -> None:
    if grid.crs:
        (crs := osr.SpatialReference()).SetFromUserInput(grid.crs)
        file.SetSpatialRef(crs)
    file.SetGeoTransform(grid.transform.to_gdal())
    file.SetMetadata(dict(tags))
    for number, name in enumerate(band_names, start=1):
        file.GetRasterBand(number).SetDescription(name)
        file.GetRasterBand(number).SetNoDataValue(NO_DATA)


def _made(result: Any) -> Any:
    if result is None:
        raise OSError(gdal.GetLastErrorMsg())
    return result


@contextmanager
def _checked() -> Iterator[None]:
    gdal.ErrorReset()
    gdal.SetThreadLocalConfigOption("GTIFF_REPORT_COMPD_CS", "YES")  # the unit of the heights
    try:
        yield
    except RuntimeError as error:
        raise OSError(str(error)) from error
    finally:
        gdal.SetThreadLocalConfigOption("GTIFF_REPORT_COMPD_CS", None)
    if gdal.GetLastErrorType() >= gdal.CE_Failure:
        raise OSError(gdal.GetLastErrorMsg())
