"""Reading any of GDAL's vector formats, and writing GeoPackages, a batch of rows at a time."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nanoarrow as na
import pyogrio
from pyogrio.errors import DataLayerError, DataSourceError

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.standalone import arrow
from skyshade_qgis.standalone.table import Rows, Schema, Table

GDAL_ERRORS = (DataLayerError, DataSourceError)
warnings.filterwarnings("ignore", module="pyogrio")  # they are for programmers


def layer_names(path: Path) -> list[str]:
    """Empty for a file that cannot be read."""
    try:
        with _for_gdal(path) as file:
            return [str(name) for name, _ in pyogrio.list_layers(file)]
    except GDAL_ERRORS:
        return []


def read_layer(path: Path, layer_name: str) -> Table:
    with _reading(path) as file:
        about = pyogrio.read_info(file, layer_name, force_feature_count=True)
    key = "" if about["fid_column"] in about["fields"] else about["fid_column"]

    @contextmanager
    def stream() -> Iterator[Any]:
        asked = {"return_fids": bool(key), "batch_size": arrow.BATCH_ROWS}
        with (
            _reading(path) as file,
            pyogrio.open_arrow(file, layer_name, datetime_as_string=True, **asked) as (_, batches),
        ):
            yield na.c_array_stream(batches)

    geometry_name = about["geometry_name"] or "wkb_geometry"
    with stream() as batches:
        types = arrow.types_of(batches.get_schema())
    types.pop(geometry_name, None)

    def read() -> Rows:
        with stream() as batches:
            for batch in batches:
                yield from arrow.rows_of(batch, list(types), geometry_name)

    schema = Schema(types, about["geometry_type"] or "None", about["crs"] or "")
    table = Table(path, schema, about["features"], read)
    table.key, table.layer_name = key, layer_name
    return table


def write_geopackage(path: Path, layer_name: str, schema: Schema, rows: Rows) -> int:
    """Returns how many rows the layer then holds: GDAL may close a full disk silently."""
    layer = {"layer": layer_name, "driver": "GPKG", "crs": schema.crs, "geometry_name": "geom"}
    layer["geometry_type"] = schema.geometry_type
    try:
        with _for_gdal(path) as file:
            for number, batch in enumerate(arrow.batches_of(rows, schema.types, "geom", True)):
                pyogrio.write_arrow(na.ArrayStream(batch), file, append=number > 0, **layer)
            return pyogrio.read_info(file, layer_name)["features"]
    except GDAL_ERRORS as error:
        raise OSError(error) from error


@contextmanager
def _reading(path: Path) -> Iterator[Path]:
    try:
        with _for_gdal(path) as file:
            yield file
    except GDAL_ERRORS as error:
        raise SkyShadeError(f"{path} is missing or is not a map layer. Check the path.") from error


@contextmanager
def _for_gdal(path: Path) -> Iterator[Path]:
    """pyogrio reads a path as a URL and cuts it at ! or ;, so such a file is reached by a link."""
    with ExitStack() as stack:
        path = path.absolute()
        if not path.drive and {"!", ";"} & set(str(path)):
            link = Path(stack.enter_context(TemporaryDirectory()), f"link{path.suffix}")
            is_name_plain = not {"!", ";"} & set(path.name)
            link.symlink_to(path.parent if is_name_plain else path)
            path = link / path.name if is_name_plain else link
        yield path
