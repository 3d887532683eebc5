"""Between rows and Arrow's batches, through which GDAL and Parquet keep every field's type."""

import json
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import islice
from typing import Any

import nanoarrow as na

from skyshade_qgis.standalone.table import Rows

BATCH_ROWS = 1000  # with their domes, 5 to 20 MB
# As text, GDAL keeps a time's zone, or its lack of one.
TIME_AS_TEXT = na.Schema(na.string(), metadata={"GDAL:OGR:type": "DateTime"})
KEPT_TYPES = ("string", "binary", "bool", "int16", "int32", "int64", "float", "double", "date32")
WIDER_TYPES = {"large_binary": "binary", "int8": "int16", "uint8": "int16", "uint16": "int32"}
WIDER_TYPES |= {"uint32": "int64", "uint64": "int64"}


def types_of(schema: Any) -> dict[str, str]:
    """What no format of ours has, such as a list, becomes text."""
    return {field.name: _type_of(field) for field in na.Schema(schema).fields}


def _type_of(field: na.Schema) -> str:
    name = (field.extension.storage if field.extension else field).type.name.lower()
    if (b"GDAL:OGR:type", b"DateTime") in list(field.metadata.items()):
        return "timestamp"
    if name == "timestamp" and field.timezone:  # a clock in no zone must not become UTC
        return name
    return name if name in KEPT_TYPES else WIDER_TYPES.get(name, "string")


def columns_of(batch: Any) -> dict[str, list]:
    array, types = na.Array(batch), types_of(na.Array(batch).schema)
    with warnings.catch_warnings(action="ignore"):  # that it does not know geometries as such
        return {
            name: [_plain(value, kind) for value in column.to_pylist()]
            for (name, kind), column in zip(types.items(), array.iter_children(), strict=True)
        }


def rows_of(columns: dict[str, list], names: Iterable[str], geometries: list) -> Rows:
    cells = zip(*(columns[name] for name in names), geometries, strict=True)
    return ((values, wkb) for *values, wkb in cells)


def _plain(value: Any, kind: str) -> Any:
    if kind == "timestamp" and isinstance(value, str):
        return datetime.fromisoformat(value)
    if kind != "string" or value is None:
        return value
    return json.dumps(value, default=str) if isinstance(value, list | dict) else str(value)


def batches_of(
    rows: Rows, types: dict[str, str], geometry_name: str, times_as_text: bool
) -> Iterator[Any]:
    """At least one, so that a layer without rows has its columns."""
    remaining, kinds = iter(rows), [*types.values(), "binary"]
    batch = list(islice(remaining, BATCH_ROWS))
    while True:
        cells = list(zip(*((*values, wkb) for values, wkb in batch), strict=True))
        columns = [
            _column(cells[at] if cells else (), kind, times_as_text)
            for at, kind in enumerate(kinds)
        ]
        named = zip([*types, geometry_name], columns, strict=True)
        schema = na.struct({name: column.schema for name, column in named})
        yield na.c_array_from_buffers(schema, len(batch), [None], children=columns)
        if not (batch := list(islice(remaining, BATCH_ROWS))):
            return


def _column(values: Sequence[Any], kind: str, times_as_text: bool) -> Any:
    if kind == "date32":
        values = [day and (day - date(1970, 1, 1)).days for day in values]
    if kind != "timestamp":
        return na.c_array(list(values), na.Schema(na.Type[kind.upper()]))
    if times_as_text:
        return na.c_array([time and time.isoformat() for time in values], TIME_AS_TEXT)
    zoned = [time and time.replace(tzinfo=time.tzinfo or UTC) for time in values]
    stamps_us = [time and round(time.timestamp() * 1e6) for time in zoned]
    return na.c_array(stamps_us, na.timestamp("us", "UTC"))
