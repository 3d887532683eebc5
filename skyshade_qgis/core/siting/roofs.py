"""Faces with all that shades them, under their sky: what maps and layouts are worked out from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome import coarse, grid
from skyshade_qgis.core.dome.coarse import CoarseDomes
from skyshade_qgis.core.dome.edges import NO_EDGES, skylines_deg
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.siting import OFF_THE_FACES, TAKEN_AS_LEVEL
from skyshade_qgis.core.notes.surface import FACE_NEAR_THE_EDGE
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, PlaneChoice, Point
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.columns import find_field
from skyshade_qgis.core.siting.faces import Drawn, Face, apart, face_name, numbered, read_face
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.matching import id_text
from skyshade_qgis.core.siting.on_face import FaceFinder
from skyshade_qgis.core.siting.surroundings import Source, Surroundings
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import OPEN_DOME, Plane
from skyshade_qgis.core.sources.surface.model import MOST_UNKNOWN

DRAWN_DOUBT = 0.25  # of the shade of what was drawn: its outline and height are rough
FLAT_DEG = 5  # a lesser slope is for the rain, and racks do not follow it
ROOFS_KEPT = 8
MOST_CAUSES = 3  # in one message
AS_THE_FACE = PlaneChoice()


class Shade(NamedTuple):
    domes: CoarseDomes
    margins: np.ndarray  # 2 x spots: how far the yearly access may lie below and above theirs


@dataclass(frozen=True, eq=False)
class Roof:
    """One face, ready for figures."""

    face: Face
    surroundings: Surroundings
    keep_out: KeepOut
    site: Site  # unshaded, on the panels' plane
    _exposures: dict[Plane, Exposure] = field(default_factory=dict)

    @property
    def notes(self) -> tuple[Note, ...]:
        return (*self.shade_notes, *self.site.local.notes)

    @cached_property
    def shade_notes(self) -> tuple[Note, ...]:
        """The corners are lowest and nearest to whatever a surface model lacks."""
        corners_m = shapely.get_coordinates(self.face.outline_m.convex_hull)
        spots_m, around = self.face.spots_m(corners_m, SPOT_HEIGHT_M), self.surroundings
        unknown = around.unknown(spots_m, self.exposure(self.site.plane))
        edge = [FACE_NEAR_THE_EDGE(face=self.face.name)] if unknown.max() > MOST_UNKNOWN else []
        return (*around.notes, *edge)

    def exposure(self, plane: Plane) -> Exposure:
        return self._exposures.setdefault(plane, Exposure(replace(self.site, plane=plane)))

    def shade(self, spots_m: np.ndarray, plane: Plane, racks_m: np.ndarray = NO_EDGES) -> Shade:
        """For up to a few hundred spots. `racks_m` are the top edges of rows of panels."""
        exposure, around = self.exposure(plane), self.surroundings.coarse(spots_m)
        margins, domes = self.surroundings.margins(spots_m, around, exposure), around
        if len(self._drawn_m):
            domes = domes.behind(skylines_deg(spots_m, self._drawn_m, coarse.AZIMUTHS_DEG))
            drawn = exposure.access(around) - exposure.access(domes)
            margins = np.hypot(margins, DRAWN_DOUBT * drawn)
        if len(racks_m):
            domes = domes.behind(skylines_deg(spots_m, racks_m, coarse.AZIMUTHS_DEG))
        return Shade(domes, margins)

    def dome(self, spot_m: np.ndarray) -> grid.Dome:
        dome = self.surroundings.dome(spot_m)
        skyline_deg = skylines_deg(spot_m[None], self._drawn_m, grid.AZIMUTHS_DEG)[0]
        left_open = grid.Dome.from_horizon(skyline_deg).cells
        cells = np.where(left_open < grid.OPEN, np.minimum(dome.cells, left_open), dome.cells)
        return grid.Dome(cells, dome.provenance).described(height_m=SPOT_HEIGHT_M)

    @cached_property
    def _drawn_m(self) -> np.ndarray:
        return self.keep_out.edges_m(self.face)


class Skipped:
    """A face that cannot be used never stops the others."""

    def __init__(self) -> None:
        self.causes: list[Note] = []

    @contextmanager
    def noting(self, progress: Progress) -> Iterator[None]:
        """An error in the block becomes a warning."""
        try:
            yield
        except SkyShadeError as error:
            self.causes.append(error.note)
            progress.warn(progress.voice.say(error.note))

    def error(self, voice: Voice) -> SkyShadeError:
        """For when no face is left."""
        causes = " ".join(map(voice.say, self.causes[:MOST_CAUSES]))
        return SkyShadeError(causes or voice.worded("ARRAYS holds no roof face. Draw one."))


def usable_faces(
    features: Iterable[Drawn], racks: PlaneChoice, skipped: Skipped, progress: Progress
) -> list[Face]:
    """Those of ARRAYS. Under racks, a face that gives no tilt is level ground."""
    faces = []
    for shape, row, number in numbered(features):
        level: Row = {}
        if racks.tilt_deg is not None and not id_text(row.get("tilt")):
            progress.warn(progress.voice.say(TAKEN_AS_LEVEL(face=face_name(row, number))))
            level = {find_field(row, "tilt") or "tilt": 0}
        with skipped.noting(progress):
            faces.append(read_face(shape, row | level, number))
    if not faces:
        raise skipped.error(progress.voice)
    faces, overlaps = apart(faces)
    for note in overlaps:
        progress.warn(progress.voice.say(note))
    return faces


@dataclass(frozen=True)
class Roofs:
    faces: Sequence[Face]
    source: Source
    keep_out: KeepOut
    calculator: Calculator
    racks: PlaneChoice = AS_THE_FACE  # the panels' angles where they are not the face's
    skipped: Skipped = field(default_factory=Skipped)
    photographed: Sequence[Place] = ()
    gap_at: Callable[[Place], float] | None = None  # where photos have checked a surface model

    def each(self, progress: Progress) -> Iterator[tuple[Roof, Progress]]:
        """With its share of the progress. A face that can have no figures gets a warning."""
        said: set[str] = set()  # a doubt of the model or the weather comes with every face
        for done, face in enumerate(self.faces):
            with self.skipped.noting(progress):
                roof = self.of(face)
                for text in map(progress.voice.say, roof.notes):
                    if text not in said:
                        said.add(text)
                        progress.warn(text)
                yield roof, progress.part(done / len(self.faces), (done + 1) / len(self.faces))

    @cached_property
    def of(self) -> Callable[[Face], Roof]:
        """A face's roof. Each weighs megabytes, so only the last few are kept."""
        return lru_cache(ROOFS_KEPT)(self._new_roof)

    def point_at(self, place: Place) -> Point | Failure:
        """The spot of a map at that place, as a point like any other."""
        face = FaceFinder(self.faces, snap_m=0).find(place).face
        if face is None:
            return Failure(OFF_THE_FACES(), place)
        try:
            roof = self.of(face)
        except SkyShadeError as error:
            return Failure(error.note, place)
        ground_m = shapely.get_coordinates(face.to_ground(shapely.Point(place[::-1])))[0]
        dome = roof.dome(face.spots_m(ground_m, SPOT_HEIGHT_M))
        site, notes = roof.site, roof.shade_notes
        plane = PlaneChoice.given(*site.plane)
        return Point(dome, place, plane, weather=site.local.source, albedo=site.albedo, notes=notes)

    def _new_roof(self, face: Face) -> Roof:
        unshaded = Point(OPEN_DOME.facing(0, "user"), face.centre, self._plane(face))
        return Roof(face, self.source(face), self.keep_out, self.calculator.site(unshaded))

    def _plane(self, face: Face) -> PlaneChoice:
        """Racks on a level face look towards the equator."""
        tilt_deg, azimuth_deg = self.racks.tilt_deg, self.racks.azimuth_deg
        if azimuth_deg is None and (face.plane.tilt_deg >= FLAT_DEG or not tilt_deg):
            azimuth_deg = face.plane.azimuth_deg
        return PlaneChoice.given(face.plane.tilt_deg if tilt_deg is None else tilt_deg, azimuth_deg)
