"""GeoParquet 1.1 with WKB geometries, a batch of rows at a time. Needs the parquet extra."""

import json
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pyproj

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.layers import WGS84
from skyshade_qgis.standalone import arrow
from skyshade_qgis.standalone.table import Rows, Schema, Table


def read_parquet(path: Path) -> Table:
    try:
        with pq.ParquetFile(path) as file:
            types, count = arrow.types_of(file.schema_arrow), file.metadata.num_rows
            geo = json.loads(file.metadata.metadata[b"geo"])
        column = geo["primary_column"]
        described = geo["columns"][column]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SkyShadeError(f"{path} is missing or is not GeoParquet. Check the path.") from error
    if described.get("encoding") != "WKB":
        raise SkyShadeError(f"{path.name} does not hold its geometries as WKB. Save it so.")
    crs = described.get("crs", WGS84) or ""
    boxes = described.get("covering", {}).get("bbox", {}).get("xmin", [])[:1]
    types = {name: kind for name, kind in types.items() if name not in (column, *boxes)}

    def read() -> Rows:
        with pq.ParquetFile(path) as file:
            for batch in file.iter_batches(arrow.BATCH_ROWS):
                columns = arrow.columns_of(batch)
                yield from arrow.rows_of(columns, types, columns[column])

    kinds = described.get("geometry_types", [])
    geometry_type = kinds[0] if len(kinds) == 1 else "Unknown"
    crs_text = crs if isinstance(crs, str) else json.dumps(crs)
    return Table(path, Schema(types, geometry_type, crs_text), count, read)


def write_parquet(path: Path, schema: Schema, rows: Rows) -> None:
    kinds = [] if schema.geometry_type == "Unknown" else [schema.geometry_type]
    crs = pyproj.CRS(schema.crs).to_json_dict()
    column = {"encoding": "WKB", "geometry_types": kinds, "crs": crs}
    geo = {"version": "1.1.0", "primary_column": "geometry", "columns": {"geometry": column}}
    batches = map(pa.record_batch, arrow.batches_of(rows, schema.types, "geometry", False))
    first = next(batches)
    with pq.ParquetWriter(path, first.schema.with_metadata({"geo": json.dumps(geo)})) as writer:
        for batch in chain([first], batches):
            writer.write_batch(batch)
