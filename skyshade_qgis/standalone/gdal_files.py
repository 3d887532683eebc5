"""Reading any of GDAL's vector formats, and writing GeoPackages, a batch of rows at a time."""

import math
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nanoarrow as na
import pyogrio
import pyogrio.raw
from pyogrio.errors import DataLayerError, DataSourceError

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.standalone import arrow
from skyshade_qgis.standalone.table import Rows, Schema, Table

LAST_STRAIGHT_TYPE = 7  # in WKB: a collection of geometries
GDAL_ERRORS = (DataLayerError, DataSourceError)
warnings.filterwarnings("ignore", module="pyogrio")  # they are for programmers
warnings.filterwarnings("ignore", r"Measured \(M\) geometry")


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
    geometry_name = about["geometry_name"] or "wkb_geometry"
    key = "" if about["fid_column"] in about["fields"] else about["fid_column"]

    @contextmanager
    def opened() -> Iterator[tuple[Path, Any]]:
        asked = {"return_fids": True, "datetime_as_string": True, "batch_size": arrow.BATCH_ROWS}
        with _reading(path) as file, pyogrio.open_arrow(file, layer_name, **asked) as (_, batches):
            yield file, na.c_array_stream(batches)

    with opened() as (_, batches):
        schema = na.Schema(batches.get_schema())
    ids, types = schema.fields[0].name, arrow.types_of(schema)
    types = {name: types[name] for name in [*filter(None, [key]), *about["fields"]]}
    # Arrow gives a coded field's descriptions, and GDAL's own rows its codes.
    coded = [field.name for field in schema.fields if field.type is na.Type.DICTIONARY]
    types |= dict.fromkeys(coded, "int64")

    def read() -> Rows:
        with opened() as (file, batches):
            for columns in map(arrow.columns_of, batches):
                geometries = columns.get(geometry_name) or [None] * len(columns[ids])
                if coded or any(map(_is_curved, geometries)):  # GDAL's own rows are straightened
                    found = pyogrio.raw.read(file, layer_name, columns=coded, fids=columns[ids])
                    geometries = geometries if found[2] is None else found[2].tolist()
                    for name, codes in zip(coded, found[3], strict=True):
                        columns[name] = [None if math.isnan(code) else int(code) for code in codes]
                yield from arrow.rows_of(columns, types, geometries)

    kind = about["geometry_type"]  # a table without any counts as points in WGS 84, as in QGIS
    described = Schema(types, kind, about["crs"] or "") if kind else Schema(types, "None")
    table = Table(path, described, about["features"], read)
    table.key, table.layer_name = key, layer_name
    return table


def _is_curved(wkb: bytes | None) -> bool:
    """Shapely reads no arcs. The thousands of a type's code stand for Z and M."""
    code = int.from_bytes(wkb[1:5], "little" if wkb[0] else "big") if wkb else 0
    return code % 1000 > LAST_STRAIGHT_TYPE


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
