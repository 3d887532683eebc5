"""Which array, street or district a point belongs to."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import shapely

from skyshade_qgis.core.angles import Angles, as_one_fault
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.ground import offsets_m, shapes_near
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.columns import find_field, named_field

LONGEST_SNAP_M = 1000
TIE_M = 0.01


class Unmatched(SkyShadeError):
    """A point belongs to nothing. The message says why."""


@dataclass(frozen=True, slots=True)
class Area:
    shape: shapely.Geometry | None  # in WGS 84
    name: str = ""  # its id
    angles: Angles = field(default_factory=Angles)  # its own plane


def id_text(value: object) -> str:
    """So that 7, 7.0 and " 7" are one id."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


class Matcher:
    """An id decides where the point has one. Else the nearest area does, or all that hold it."""

    def __init__(self, areas: Sequence[Area], snap_m: float) -> None:
        if not 0 <= snap_m <= LONGEST_SNAP_M:
            raise SkyShadeError(
                "SNAP is {snap_m:g}. Give 0 to {longest_snap_m} metres.",
                snap_m=snap_m,
                longest_snap_m=LONGEST_SNAP_M,
            )
        self._snap_m = snap_m
        self._tree = shapely.STRtree([area.shape for area in areas])
        shapely.prepare(self._tree.geometries)
        self._by_id = defaultdict(list)
        for at, area in enumerate(areas):
            self._by_id[area.name.casefold()].append(at)

    def match(self, name: str, place: Place | None) -> list[int]:
        if name:
            if name.casefold() not in self._by_id:
                raise Unmatched("No array has the id {name}.", name=name)
            return self._by_id[name.casefold()]
        if place is None:
            raise Unmatched("The point has neither a position nor an array id.")
        near = shapes_near(self._tree, place, self._snap_m + TIE_M)
        shapes = self._tree.geometries[near]
        holds = shapely.intersects_xy(shapes, place.longitude, place.latitude)
        if holds.any():
            return near[holds].tolist()
        in_metres = shapely.transform(shapes, partial(offsets_m, place))
        distances_m = shapely.distance(in_metres, shapely.Point(0, 0))
        nearest_m = distances_m.min(initial=float("inf"))
        if nearest_m > self._snap_m + TIE_M:
            raise Unmatched("No array lies within {snap_m:g} m.", snap_m=self._snap_m)
        return near[distances_m <= nearest_m + TIE_M].tolist()


class AreaFields:
    """Which fields of the two layers hold the ids, and the arrays' planes."""

    def __init__(
        self,
        point_id: str | None,
        array_id: str | None,
        given_angles: Collection[str],
        point_names: Collection[str],
        area_names: Collection[str] | None,
    ) -> None:
        """`given_angles` win over the fields of their names. Without arrays there are no names."""
        if not all(find_field(point_names, name) for name in ("svf", "access")):
            raise SkyShadeError("The points have no figures. Assess them first.")
        self.point_id = named_field("POINT_ID", point_id, point_names)
        if area_names is None and not self.point_id:
            raise SkyShadeError(
                "Give ARRAYS, or choose a field as POINT_ID to group the points by."
            )
        names = area_names or ()
        self._id = named_field("ARRAY_ID", array_id, names) or find_field(
            names, self.point_id or "name", "name", "id"
        )
        if area_names is not None and self.point_id and not self._id:
            raise SkyShadeError(
                "The points have an id, so choose the arrays' matching field as ARRAY_ID."
            )
        self._planes = {
            angle: name
            for angle in ("tilt", "azimuth")
            if angle not in given_angles and (name := find_field(names, angle))
        }

    def area(self, shape: shapely.Geometry | None, row: Row, given: Angles) -> Area:
        """`given` are the options' angles for this feature."""
        own = Angles.parse(**{angle: row[name] for angle, name in self._planes.items()})
        fault = as_one_fault(given.fault, own.fault)
        angles = replace(given, **{a: getattr(own, a) for a in self._planes}, fault=fault)
        return Area(shape, id_text(row[self._id]) if self._id else "", angles)
