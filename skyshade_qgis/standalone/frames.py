"""Layers as pandas frames: points by latitude and longitude, other shapes in `geometry`."""

from collections.abc import Hashable
from datetime import date, datetime
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from skyshade_qgis.core.changes import SAME_PLACE_DEG
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.layers import WGS84
from skyshade_qgis.core.io.text import excerpt
from skyshade_qgis.standalone.reading import read_table
from skyshade_qgis.standalone.table import Rows, Schema, Table, moved, place_of

POSITION = ["latitude", "longitude"]
DTYPES = {"double": "float64", "float": "float32", "bool": "boolean", "binary": "object"}
DTYPES |= {"int16": "Int16", "int32": "Int32", "int64": "Int64"}
TYPES = {bool: "bool", int: "int64", float: "double", bytes: "binary", date: "date32"}


def read(path: str | Path) -> pd.DataFrame:
    """A saved layer as a frame. `town.gpkg|layername=roofs` names one of several.

    Examples
    --------
    >>> points = api.read("survey.gpkg")
    """
    table = read_table(path)
    table.features()  # refuses a damaged file
    return to_frame(table.schema, table.rows())


def to_frame(schema: Schema, rows: Rows) -> pd.DataFrame:
    rows = list(rows)
    frame = pd.DataFrame([values for values, _ in rows], columns=list(schema.types), dtype=object)
    frame = frame.astype({n: DTYPES[kind] for n, kind in schema.types.items() if kind in DTYPES})
    for name in (name for name, kind in schema.types.items() if kind == "timestamp"):
        frame[name] = pd.to_datetime(frame[name], utc=True)
    shapes = [moved(shapely.from_wkb(wkb), schema.crs, WGS84) for _, wkb in rows]
    if schema.geometry_type.split()[0] == "Point":
        places = [place_of(shape) or (None, None) for shape in shapes]
        where = pd.DataFrame(places, columns=POSITION, dtype=float)
        frame = frame.drop(columns=[name for name in where if _repeats(frame, where[name])])
    else:
        where = pd.DataFrame({"geometry": pd.Series(shapes, dtype=object)})
    frame = frame.rename(columns={name: f"{name}_in" for name in where})
    return pd.concat([frame, where], axis=1)


def _repeats(frame: pd.DataFrame, degrees: pd.Series) -> bool:
    """As a GeoDataFrame does that was made of a result's latitude and longitude."""
    own = frame.get(degrees.name)
    is_numbers = own is not None and own.dtype == float
    return is_numbers and np.allclose(own, degrees, 0, SAME_PLACE_DEG, equal_nan=True)


def as_frame(given: Any) -> pd.DataFrame:
    """Also of a GeoSeries or a shape, and of one row as a Series, a dict or a named tuple."""
    if isinstance(given, pd.DataFrame):
        return given
    if isinstance(given, pd.Series) and given.dtype.name == "geometry":
        return pd.DataFrame({"geometry": given})
    if isinstance(given, shapely.Geometry):
        return pd.DataFrame({"geometry": [given]})
    return pd.DataFrame(given if isinstance(given, list) else [given])


def index_columns(frame: pd.DataFrame) -> list[Hashable]:
    """Those that `set_index` has taken out of the frame's columns."""
    return [name for name in frame.index.names if name is not None and name not in frame]


def from_frame(frame: pd.DataFrame) -> Table:
    """The shapes of GeoPandas bring their own CRS; any others are in WGS 84."""
    crs, column = WGS84, getattr(frame, "active_geometry_name", None) or "geometry"
    frame = pd.DataFrame(frame).reset_index(index_columns(frame))
    if column in frame:
        shapes = list(map(_shape, frame[column]))
        if own_crs := getattr(frame[column].array, "crs", None):
            crs = own_crs.to_wkt()
        else:
            _check_degrees(shapes)
        frame = frame.drop(columns=column)
    elif set(POSITION) <= set(frame):
        pairs = frame[POSITION[::-1]].to_numpy(float, na_value=float("nan"))
        shapes = [None if pd.isna(pair).any() else shapely.Point(pair) for pair in pairs]
        frame = frame.drop(columns=POSITION)
    else:
        raise SkyShadeError("The frame needs the columns latitude and longitude, or geometry.")
    kinds = {shape.geom_type for shape in shapes if shape is not None} or {"Point"}
    columns = {str(name): _column(series) for name, series in frame.items()}
    types = {name: kind for name, (kind, _) in columns.items()}
    cells = zip(*(values for _, values in columns.values()), shapely.to_wkb(shapes), strict=True)
    rows = [(values, wkb) for *values, wkb in cells]
    schema = Schema(types, kinds.pop() if len(kinds) == 1 else "Unknown", crs)
    return Table(None, schema, len(rows), lambda: rows)


def _check_degrees(shapes: list[shapely.Geometry | None]) -> None:
    is_off = (abs(shapely.get_coordinates(shapes)) > (180, 90)).any(axis=1)
    if is_off.size and is_off.all():
        raise SkyShadeError(
            "The frame names no CRS, and as degrees its shapes lie off the Earth. Give a "
            "GeoDataFrame that has one. A row loses it, so write frame.iloc[[0]] for frame.iloc[0]."
        )


def _shape(cell: Any) -> shapely.Geometry | None:
    """A frame that was saved and read again holds its shapes as text or bytes."""
    if isinstance(cell, str | bytes):
        parse = shapely.from_wkt if isinstance(cell, str) else shapely.from_wkb
        cell = parse(cell, on_invalid="ignore") or cell
    if isinstance(cell, shapely.Geometry):
        return cell
    if pd.isna(cell) is not True:
        raise SkyShadeError(f"The frame has {excerpt(str(cell))} as a geometry. Give a shape.")
    return None


def _column(series: pd.Series) -> tuple[str, list]:
    """Its type, and its values with None for whatever pandas counts as missing."""
    values = series.astype(object).where(series.notna(), None).tolist()
    found = {type(value) for value in values if value is not None}
    if found and all(issubclass(each, datetime) for each in found):
        return "timestamp", [value and pd.Timestamp(value).to_pydatetime() for value in values]
    if series.name in ("dome", "written") and str not in found:
        return "binary", values
    if len(found) == 1 and (kind := TYPES.get(found.pop())):
        return kind, values
    if pd.api.types.is_numeric_dtype(series):
        return "double", values
    return "string", [None if value is None else str(value) for value in values]
