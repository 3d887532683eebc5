"""Which roof face a point is on. A point takes its face's plane here, and nowhere else."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely

from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.faces import BESIDE_FACE, OFF_FACES, UNKNOWN_FACE
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, PlaneChoice, Point
from skyshade_qgis.core.siting.columns import find_field
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.matching import Area, Matcher, Unmatched, id_text
from skyshade_qgis.core.stored_point import FACE_FIELD

SNAP_M = 5  # a phone's position errs by about this much
AT_THE_EDGE_M = 0.3  # no outline is traced more closely than this


class Found(NamedTuple):
    face: Face | None = None
    note: Note | None = None


class FaceFinder:
    """A face's name decides where the point has one. Else the nearest face within reach does."""

    def __init__(
        self, faces: Sequence[Face] = (), snap_m: float = SNAP_M, given_angles: Collection[str] = ()
    ) -> None:
        """Of `tilt` and `azimuth`, those in `given_angles` stay as the point has them."""
        self.faces, self._given_angles = faces, given_angles
        self._matcher = Matcher([Area(face.shape, face.name) for face in faces], snap_m)

    def find(self, place: Place | None, name: object = None) -> Found:
        name = id_text(name)
        if not self.faces or not (place or name):
            return Found()
        try:
            faces = [self.faces[at] for at in self._matcher.match(name, place)]
        except Unmatched:
            return Found(note=UNKNOWN_FACE(face=name) if name else OFF_FACES())
        if place is None:
            return Found(faces[0])
        face = min(faces, key=lambda face: _distance_m(face, place))
        if (distance_m := _distance_m(face, place)) > AT_THE_EDGE_M:
            return Found(face, BESIDE_FACE(face=face.name, distance_m=distance_m))
        return Found(face)

    def on_its_face(self, point: Point | Failure) -> Point | Failure:
        """The point with its face's plane, and with a note if it lies off the face."""
        if isinstance(point, Failure):
            return point
        face, note = self.find(point.place, point.face)
        plane = self._plane(face, point) if face else point.plane
        return replace(point, plane=plane, notes=(*point.notes, note) if note else point.notes)

    def _plane(self, face: Face, point: Point) -> PlaneChoice:
        """An angle that was typed into the point's row stays too."""
        own = {*self._given_angles, *point.changes.cells}
        return PlaneChoice.given(
            point.plane.tilt_deg if "tilt" in own else face.plane.tilt_deg,
            point.plane.azimuth_deg if "azimuth" in own else face.plane.azimuth_deg,
        )


def face_field(point_names: Collection[str], face_names: Collection[str] | None) -> str | None:
    """The points' field that names their faces, unless there are faces and they have no names."""
    can_be_named = face_names is None or find_field(face_names, FACE_FIELD, "name", "id")
    return find_field(point_names, FACE_FIELD) if can_be_named else None


def _distance_m(face: Face, place: Place) -> float:
    return face.outline_m.distance(face.to_ground(shapely.Point(place[::-1])))
