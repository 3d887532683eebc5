"""A roof face, garden or field: an outline on the map, and the plane that it lies in.

A face has two frames in metres, both with its centre at 0. *Ground* coordinates are east and true
north. *Slope* coordinates lie in the plane: along the eave, to the right for someone who looks at
the face, and up the slope.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.ground import offsets_m, positions_deg
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import siting as notes
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.columns import find_field
from skyshade_qgis.core.siting.matching import id_text
from skyshade_qgis.core.siting.overlaps import LEAST_OVERLAP, rests
from skyshade_qgis.core.solar.sky import Plane

STEEPEST_DEG = 80  # a steeper face has next to no outline on a map
WIDEST_M = 3000
TOUCHING = 1e-4  # of a face; a lesser overlap is the rounding of a shared edge
MOSTLY = 0.9  # of a face; what is left then is the fringe of one that was traced twice

Drawn = tuple[shapely.Geometry | None, Row]  # a layer's feature, in WGS 84


@dataclass(frozen=True, eq=False)
class Face:
    name: str
    shape: shapely.Geometry  # valid polygons in WGS 84
    plane: Plane

    @cached_property
    def centre(self) -> Place:
        middle = self.shape.centroid
        return Place(middle.y, middle.x)

    @cached_property
    def outline_m(self) -> shapely.Geometry:
        """In ground coordinates."""
        return self.to_ground(self.shape)

    @property
    def area_m2(self) -> float:
        """Along the slope."""
        return self.outline_m.area / math.cos(math.radians(self.plane.tilt_deg))

    def to_ground(self, shapes: shapely.Geometry) -> shapely.Geometry:
        """From WGS 84. It takes an array of shapes too."""
        return shapely.transform(shapes, lambda pairs: offsets_m(self.centre, pairs))

    def to_map(self, shapes_m: shapely.Geometry) -> shapely.Geometry:
        """From ground coordinates to WGS 84."""
        return shapely.transform(shapes_m, lambda pairs_m: positions_deg(self.centre, pairs_m))

    def heights_m(self, ground_m: np.ndarray) -> np.ndarray:
        """How far the plane is above the face's centre at each (east, north)."""
        normal = np.cross(*plane_axes(self.plane))
        return -(ground_m @ normal[:2]) / normal[2]

    def spots_m(self, ground_m: np.ndarray, above_m: float | np.ndarray = 0) -> np.ndarray:
        """Each (east, north) as (east, north, up), that far straight above the plane."""
        up_m = self.heights_m(ground_m) + above_m
        return np.concatenate([ground_m, up_m[..., None]], axis=-1)

    def rise_to_m(self, other: "Face") -> float:
        """How far the other's centre is above this one's, if they meet where they are nearest."""
        nearest_m = shapely.shortest_line(self.outline_m, self.to_ground(other.shape))
        ours_m, theirs_m = shapely.get_coordinates(nearest_m)
        centre_m = offsets_m(self.centre, np.array(other.centre[::-1]))
        return float(self.heights_m(ours_m) - other.heights_m(theirs_m - centre_m))


def to_slope(shapes_m: shapely.Geometry, plane: Plane) -> shapely.Geometry:
    """From ground coordinates, straight up onto a plane."""
    if plane.tilt_deg > STEEPEST_DEG:
        raise SkyShadeError(
            "A map cannot show panels steeper than {steepest_deg}°. Lower TILT.",
            steepest_deg=STEEPEST_DEG,
        )
    inverse = np.linalg.inv(plane_axes(plane)[:, :2])
    return shapely.transform(shapes_m, lambda pairs_m: pairs_m @ inverse)


def from_slope(shapes_m: shapely.Geometry, plane: Plane) -> shapely.Geometry:
    return shapely.transform(shapes_m, lambda pairs_m: pairs_m @ plane_axes(plane)[:, :2])


def plane_axes(plane: Plane) -> np.ndarray:
    """2 x 3: the unit vectors along the eave and up the slope, as (east, north, up)."""
    tilt, azimuth = np.radians(plane)
    along = [-math.cos(azimuth), math.sin(azimuth), 0]
    uphill = -np.array([math.sin(azimuth), math.cos(azimuth)])
    return np.array([along, [*(uphill * math.cos(tilt)), math.sin(tilt)]])


def face_name(row: Row, number: int) -> str:
    """Its field name, else id, else its number in the layer, from 1."""
    names = (id_text(row[field]) for key in ("name", "id") if (field := find_field(row, key)))
    return next(filter(None, names), f"#{number}")


def numbered(features: Iterable[Drawn]) -> Iterator[tuple[shapely.Geometry | None, Row, int]]:
    """Those of ARRAYS, but for the rows in which rooffaces says why a building has no face."""
    for number, (shape, row) in enumerate(features, start=1):
        if row.get("status") != "failed" or id_text(row.get("tilt")):
            yield shape, row, number


def read_face(shape: shapely.Geometry | None, row: Row, number: int) -> Face:
    """From a feature of ARRAYS in WGS 84. A SkyShadeError with a note says what is wrong."""
    name = face_name(row, number)
    return Face(name, checked_outline(shape, name), _plane(row, name))


def apart(faces: Sequence[Face]) -> tuple[list[Face], list[Note]]:
    """Each spot on one face only, lest it take two panels. The smaller face keeps it."""
    kept, found = dict(enumerate(faces)), []
    for at, (shape, lost_share) in rests([face.shape for face in faces], TOUCHING):
        face = kept[at] = replace(faces[at], shape=shape)
        if lost_share > MOSTLY:
            del kept[at]
            found.append(notes.COVERED(face=face.name))
        elif lost_share > LEAST_OVERLAP:
            found.append(notes.PARTLY_COVERED(face=face.name, share=lost_share))
    return list(kept.values()), found


def read_faces(features: Iterable[Drawn]) -> list[Face]:
    """All those of ARRAYS, as the roof map has them."""
    return apart([read_face(*drawn) for drawn in numbered(features)])[0]


def checked_outline(shape: shapely.Geometry | None, name: str) -> shapely.Geometry:
    if shape is None or shape.is_empty or shapely.get_dimensions(shape) != 2:
        raise SkyShadeError(notes.NO_OUTLINE(face=name))
    west, south, east, north = shape.bounds
    corners = Place(south, west), Place(north, east)
    if not all(c.is_on_earth for c in corners) or corners[0].distance_m(corners[1]) > WIDEST_M:
        raise SkyShadeError(notes.TOO_WIDE(face=name, widest_m=WIDEST_M))
    if not shape.is_valid:
        raise SkyShadeError(notes.CROSSED(face=name))
    return shapely.force_2d(shape)


def _plane(row: Row, name: str) -> Plane:
    angles = Angles.parse(**{a: row.get(find_field(row, a) or a) for a in ("tilt", "azimuth")})
    if angles.fault:
        raise SkyShadeError(notes.BAD_PLANE(face=name, problem=angles.fault))
    if angles.tilt is None or (angles.azimuth is None and angles.tilt > 0):
        raise SkyShadeError(notes.NO_PLANE(face=name))
    if angles.tilt > STEEPEST_DEG:
        raise SkyShadeError(notes.TOO_STEEP(face=name, steepest_deg=STEEPEST_DEG))
    return Plane(angles.tilt, 180 if angles.azimuth is None else angles.azimuth % 360)
