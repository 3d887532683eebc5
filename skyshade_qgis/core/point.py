"""A point: its dome, its place and the choices that its figures are for."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from skyshade_qgis.core.changes import NO_CHANGES, Changes
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.points import NO_NORTH, NO_PLACE
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.best_plane import best_unshaded_plane
from skyshade_qgis.core.solar.sky import Plane, Sky


@dataclass(frozen=True, slots=True)
class PlaneChoice:
    """What is None is chosen for the site. `plane_from` is as in the table of fields."""

    tilt_deg: float | None = None
    azimuth_deg: float | None = None
    plane_from: str = "best"

    @classmethod
    def given(cls, tilt_deg: float | None, azimuth_deg: float | None) -> "PlaneChoice":
        if tilt_deg is None:
            return cls(None, azimuth_deg, "best" if azimuth_deg is None else "azimuth")
        return cls(tilt_deg, azimuth_deg, "tilt" if azimuth_deg is None else "user")

    def plane(self, sky: Sky, place: Place, albedo: float) -> Plane:
        if self.tilt_deg is None:
            best = best_unshaded_plane(sky, albedo)
            return (
                best if self.azimuth_deg is None else Plane(best.tilt_deg, self.azimuth_deg % 360)
            )
        towards_equator_deg = 180 if place.latitude >= 0 else 0
        azimuth_deg = towards_equator_deg if self.azimuth_deg is None else self.azimuth_deg % 360
        return Plane(self.tilt_deg, azimuth_deg)


@dataclass(frozen=True, slots=True)
class Origin:
    """What a point's row says of its source, under the fields' own names."""

    photo: str | None = None
    taken: datetime | None = None
    confidence: float | None = None
    gps_err_m: float | None = None
    sun_gap: float | None = None
    model: str | None = None
    merged: str | None = None
    dsm_gap: float | None = None
    dsm_shift: float | None = None


@dataclass(frozen=True, slots=True)
class Point:
    """Its own weather, albedo and months hold where a run gives none."""

    dome: Dome
    place: Place | None
    plane: PlaneChoice = field(default_factory=PlaneChoice)
    origin: Origin = field(default_factory=Origin)
    weather: str | None = None
    albedo: float | None = None
    months: Months | None = None  # for the best plane
    hindrance: Note | None = None  # a cause to give no sun figures
    notes: tuple[Note, ...] = ()  # on this run alone; those of the dome are stored with it
    face: str | None = None  # the name of the roof face that the user says it is on
    changes: Changes = NO_CHANGES  # that a person made to its row
    earlier: Row | None = None  # its row, if that was worked out for this very dome and place

    def with_dome(self, dome: Dome) -> "Point":
        return replace(self, dome=dome, earlier=None)


@dataclass(frozen=True, slots=True)
class Failure:
    """What stands in for a point whose dome could not be had."""

    cause: Note
    place: Place | None = None
    origin: Origin = field(default_factory=Origin)
    unread_dome: bytes | None = None  # a later release may well read it
    changes: Changes = NO_CHANGES


def aligned(point: Point | Failure) -> tuple[Point, Place]:
    """The point, if it has all that the sun's figures need but weather; else an error says why."""
    if isinstance(point, Failure):
        raise SkyShadeError(point.cause)
    if point.hindrance or point.place is None:
        raise SkyShadeError(point.hindrance or NO_PLACE())
    if point.dome.provenance.heading_deg is None:
        raise SkyShadeError(NO_NORTH())
    return point, point.place
