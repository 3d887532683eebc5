"""GeoParquet 1.1 with WKB geometries, a batch of rows at a time. Needs the parquet extra."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import shapely
import shapely.geometry
from fiona.crs import CRS

from skyshade_qgis.cli.table import WGS84, Geometry, Table
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row

BATCH_ROWS = 1000
GEOMETRY = "geometry"
# By Fiona's name: the type that is written, and the tests for those that are read.
KINDS = {
    "int": (pa.int64(), [pa.types.is_integer]),
    "float": (pa.float64(), [pa.types.is_floating]),
    "bool": (pa.bool_(), [pa.types.is_boolean]),
    "bytes": (pa.binary(), [pa.types.is_binary, pa.types.is_large_binary]),
    "date": (pa.date32(), [pa.types.is_date]),
    "datetime": (pa.timestamp("us", "UTC"), [pa.types.is_timestamp]),
}


def read_parquet(path: Path) -> Table:
    try:
        with pq.ParquetFile(path) as file:
            schema, count = file.schema_arrow, file.metadata.num_rows
            geo = json.loads(file.metadata.metadata[b"geo"])
        column = geo["primary_column"]
        described = geo["columns"][column]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SkyShadeError(f"{path} is missing or is not GeoParquet. Check the path.") from error
    if described.get("encoding") != "WKB":
        raise SkyShadeError(f"{path.name} does not hold its geometries as WKB. Save it so.")
    if "crs" in described and not described["crs"]:
        raise SkyShadeError(f"{path.name} has no coordinate system. Assign it one first.")
    crs = CRS.from_user_input(json.dumps(described["crs"])) if "crs" in described else WGS84
    boxes = described.get("covering", {}).get("bbox", {}).get("xmin", [])[:1]
    types = {f.name: _kind(f.type) for f in schema if f.name not in (column, *boxes)}

    def read() -> Iterator[tuple[Geometry, Row]]:
        with pq.ParquetFile(path) as file:
            for batch in file.iter_batches(BATCH_ROWS):
                for row in batch.to_pylist():
                    shape = shapely.from_wkb(row[column], on_invalid="ignore")
                    geometry = shapely.geometry.mapping(shape) if shape else None
                    yield geometry, {name: _read(row[name], kind) for name, kind in types.items()}

    are_points = set(described.get("geometry_types", [])) <= {"Point"}
    return Table(path, types, count, crs, read, "Point" if are_points else "Unknown")


def write_parquet(
    path: Path, types: Mapping[str, str], crs: CRS, features: Iterable[dict[str, Any]]
) -> None:
    kinds = {name: kind.partition(":")[0].rstrip("0123456789") for name, kind in types.items()}
    described = {"encoding": "WKB", "geometry_types": [], "crs": crs.to_dict(projjson=True)}
    geo = {"version": "1.1.0", "primary_column": GEOMETRY, "columns": {GEOMETRY: described}}
    columns = [(n, KINDS[kind][0] if kind in KINDS else pa.string()) for n, kind in kinds.items()]
    schema = pa.schema([*columns, (GEOMETRY, pa.binary())], {"geo": json.dumps(geo)})
    rows = (
        {name: _written(value, kinds[name]) for name, value in feature["properties"].items()}
        | {GEOMETRY: _wkb(feature["geometry"])}
        for feature in features
    )
    with pq.ParquetWriter(path, schema) as writer:
        while batch := list(islice(rows, BATCH_ROWS)):
            writer.write_table(pa.Table.from_pylist(batch, schema))


def _kind(arrow_type: pa.DataType) -> str:
    if pa.types.is_timestamp(arrow_type) and not arrow_type.tz:
        return "str"  # a clock in no zone must not become UTC
    found = (kind for kind, (_, tests) in KINDS.items() if any(t(arrow_type) for t in tests))
    return next(found, "str")


def _read(value: Any, kind: str) -> Any:
    """As Fiona gives values."""
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if kind == "str" and value is not None else value


def _written(value: Any, kind: str) -> Any:
    if value is None:
        return None
    if kind == "datetime":
        moment = datetime.fromisoformat(value)
        return moment.replace(tzinfo=moment.tzinfo or UTC)
    if kind == "date":
        return date.fromisoformat(value)
    return value if kind in KINDS else str(value)


def _wkb(geometry: Geometry) -> bytes | None:
    return shapely.to_wkb(shapely.geometry.shape(geometry), flavor="iso") if geometry else None
