"""A layer in a file of any format, as the command line reads it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import fiona.errors
import fiona.transform
from fiona.crs import CRS

from skyshade_qgis.core.fields import Row

WGS84 = CRS.from_epsg(4326)
Geometry = Mapping[str, Any] | None  # GeoJSON


@dataclass(frozen=True)
class Table:
    path: Path
    types: dict[str, str]  # of the fields, as Fiona names them
    count: int
    crs: CRS
    read: Callable[[], Iterator[tuple[Geometry, Row]]]  # in `crs`
    geometry_type: str = "Point"  # as Fiona names it

    def features(self) -> Iterator[tuple[Geometry, Row]]:
        """In WGS 84."""
        move = mover(self.crs, WGS84)
        return ((move(geometry), row) for geometry, row in self.read())


def mover(source: CRS, target: CRS) -> Callable[[Geometry], Geometry]:
    if source == target:
        return lambda geometry: geometry

    def move(geometry: Geometry) -> Geometry:
        try:
            return geometry and fiona.transform.transform_geom(source, target, geometry)
        except fiona.errors.TransformError:  # an empty point, or one that is off the Earth
            return None

    return move
