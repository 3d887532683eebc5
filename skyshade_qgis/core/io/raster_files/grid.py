"""Where a raster's cells lie, and how a map is stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from affine import Affine

NO_DATA = -9999.0
BLOCK = 256  # cells along a stored tile's side
GEOTIFF_OPTIONS = {
    "TILED": "YES",
    "BLOCKXSIZE": str(BLOCK),
    "BLOCKYSIZE": str(BLOCK),
    "INTERLEAVE": "BAND",
    "COMPRESS": "DEFLATE",
    "ZLEVEL": "1",
    "SPARSE_OK": "YES",
    "BIGTIFF": "IF_SAFER",
}

# Takes float32 cells, bands x rows x columns, and the row and column of their top left corner.
WriteCells = Callable[[np.ndarray, int, int], None]


@dataclass(frozen=True)
class Grid:
    """`transform` takes (column, row) to the CRS's (x, y)."""

    crs: str  # WKT or "EPSG:…"; empty if the file names none
    transform: Affine
    rows: int
    columns: int


class Description(NamedTuple):
    grid: Grid
    band_names: tuple[str, ...]
    unit: str  # of the first band's values; empty if the file names none
    tags: Mapping[str, str]
    has_no_data_value: bool
