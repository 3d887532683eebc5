"""A layer without QGIS: rows of plain values, each with its geometry as WKB."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyproj
import shapely

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import WGS84, Feature, Layer
from skyshade_qgis.core.place import Place

# A column's type is one of these, or bool, int16, int64, float or date32, as Arrow names them.
TYPES = {str: "string", float: "double", int: "int32", datetime: "timestamp", bytes: "binary"}
Rows = Iterable[tuple[Sequence[Any], bytes | None]]


class Schema(NamedTuple):
    types: dict[str, str]  # by column
    geometry_type: str = "Point"  # as GDAL names it, such as MultiPolygon Z
    crs: str = WGS84  # empty if unknown


class Table(Layer):
    def __init__(
        self, path: Path | None, schema: Schema, count: int, read: Callable[[], Rows]
    ) -> None:
        self.path, self.schema, self.count, self.rows = path, schema, count, read
        self.title, self.names = path.name if path else "The frame", list(schema.types)
        self.geometry = schema.geometry_type.split()[0].removeprefix("Multi")
        self.has_domes = any((n.lower(), t) == ("dome", "binary") for n, t in schema.types.items())
        self.folders = [(path.parent if path else Path()).absolute()]

    @property
    def crs(self) -> str:
        if not self.schema.crs:
            raise SkyShadeError(f"{self.title} has no coordinate system. Assign it one first.")
        try:
            _transformer(self.schema.crs, WGS84)
        except pyproj.exceptions.ProjError as error:
            raise SkyShadeError(
                f"The coordinate system of {self.title} is tied to no place on Earth. "
                "Assign it one that is."
            ) from error
        return self.schema.crs

    def unchecked_features(self) -> Iterator["TableFeature"]:
        return (TableFeature(number, *row, self) for number, row in enumerate(self.rows(), 1))


class TableFeature(Feature):
    def __init__(
        self, number: int, attributes: Sequence[Any], wkb: bytes | None, table: Table
    ) -> None:
        self.id = attributes[table.indices[table.key]] if table.key else number
        self.attributes, self.wkb, self._table = attributes, wkb, table

    @cached_property
    def row(self) -> Row:
        return {name: self.attributes[at] for name, at in self._table.indices.items()}

    @cached_property
    def place(self) -> Place | None:
        return place_of(self.shape)

    @cached_property
    def shape(self) -> shapely.Geometry | None:
        return moved(self.own_shape, self._table.schema.crs, WGS84)

    @cached_property
    def own_shape(self) -> shapely.Geometry | None:
        shape = shapely.from_wkb(self.wkb, on_invalid="ignore")
        return None if shape is None or shape.is_empty else shape


def place_of(shape: shapely.Geometry | None) -> Place | None:
    """The middle of any geometry in WGS 84."""
    if shape is None or shape.is_empty:
        return None
    middle = shape if isinstance(shape, shapely.Point) else shape.centroid
    place = Place(*shapely.get_coordinates(middle)[0, ::-1].tolist())
    return place if place.is_on_earth and any(place) else None


def moved(shape: shapely.Geometry | None, source: str, target: str) -> shapely.Geometry | None:
    """None if it lies off the Earth."""
    if shape is None or source == target:
        return shape

    def move(points: np.ndarray) -> np.ndarray:
        points[:, 0], points[:, 1] = _transformer(source, target).transform(*points.T[:2].tolist())
        return points

    shape = shapely.transform(shape, move, include_z=shape.has_z)
    return shape if np.isfinite(shapely.get_coordinates(shape)).all() else None


@cache
def _transformer(source: str, target: str) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs(source, target, always_xy=True)
