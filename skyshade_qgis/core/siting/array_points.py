"""One point for each roof face, since a simulator takes one shading for a whole array."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import mode

import numpy as np

from skyshade_qgis.core.dome.grid import OPEN, UNSEEN, Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes import faces as notes
from skyshade_qgis.core.point import Failure, Origin, Point, aligned
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.on_face import FaceFinder


def array_points(
    points: Iterable[Point | Failure], finder: FaceFinder
) -> Iterator[Point | Failure]:
    """The faces in their order, and then each point that could not count, with the cause."""
    on_face: dict[Face, list[Point]] = defaultdict(list)
    left_out = []
    for point in points:
        try:
            usable, place = aligned(finder.on_its_face(point))
            face = finder.find(place, usable.face).face
            if face is None:
                raise SkyShadeError(notes.IN_NO_ARRAY())
            on_face[face].append(usable)
        except SkyShadeError as error:
            left_out.append(Failure(error.note, point.place, point.origin))
    yield from (_mean_point(face, on_face[face]) for face in finder.faces)
    yield from left_out


def _mean_point(face: Face, points: Sequence[Point]) -> Point | Failure:
    if not points:
        return Failure(notes.NO_POINTS(face=face.name), face.centre, Origin(photo=face.name))
    doubts = [note for point in points for note in point.notes]
    if any(point.dome.provenance.leaf_months for point in points):
        doubts.append(notes.IN_LEAF_ALL_YEAR())
    dome = mean_dome([point.dome for point in points])
    return Point(
        dome.described(notes=(*dome.provenance.notes, *doubts)),
        face.centre,
        points[0].plane,
        Origin(photo=face.name),
        weather=mode(point.weather for point in points),
        albedo=mode(point.albedo for point in points),
    )


def mean_dome(domes: Sequence[Dome]) -> Dome:
    """In each direction, the share of the array that sees open sky.

    Light is linear in those shares, so this dome's figures are the mean of the domes' figures.
    A mean of their horizon lines would not give that.
    """
    fullest = [dome.in_leaf if dome.provenance.leaf_months else dome for dome in domes]
    shares = np.mean([dome.at_least for dome in fullest], axis=0) / OPEN
    is_seen = np.any([dome.cells != UNSEEN for dome in domes], axis=0)
    made = [dome.provenance for dome in domes]
    return Dome.from_shares(shares, is_seen).described(
        source="between",
        heading_deg=0,
        notes=tuple(dict.fromkeys(n for each in made for n in (*each.north_notes, *each.notes))),
        what_if=tuple(dict.fromkeys(change for each in made for change in each.what_if)),
    )
