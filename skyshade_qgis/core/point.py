"""What a stored row stands for: its dome and its plane, once typed cells and new angles count."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.solar.best_plane import best_unshaded_plane
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.sources.photo.pose.north import dissent

ANGLE_FIELDS = ("tilt", "azimuth", "heading")
SUN_HEADING = "sun_heading_deg"  # among a dome's optics


@dataclass(frozen=True, slots=True)
class PlaneChoice:
    """What is None is chosen for the site. `plane_from` is as in the table of fields."""

    tilt_deg: float | None
    azimuth_deg: float | None
    plane_from: str

    @classmethod
    def given(cls, tilt_deg: float | None, azimuth_deg: float | None) -> "PlaneChoice":
        plane_from = ["best", "tilt", "azimuth", "user"]
        index = (tilt_deg is not None) + 2 * (azimuth_deg is not None)
        return cls(tilt_deg, azimuth_deg, plane_from[index])

    def plane(self, sky: Sky, place: Place, albedo: float) -> Plane:
        if self.tilt_deg is None:
            best = best_unshaded_plane(sky, albedo)
            return (
                best if self.azimuth_deg is None else Plane(best.tilt_deg, self.azimuth_deg % 360)
            )
        towards_equator_deg = 180 if place.latitude >= 0 else 0
        azimuth_deg = towards_equator_deg if self.azimuth_deg is None else self.azimuth_deg % 360
        return Plane(self.tilt_deg, azimuth_deg)


class Reading(NamedTuple):
    dome: Dome
    png: bytes
    choice: PlaneChoice
    problem: str  # angles that make no sense


def worked_for(row: Row) -> str:
    """Such as T30 A180 H12.5, which no spreadsheet takes for a date or saves otherwise."""
    return " ".join([_spelled(name, row.get(name)) for name in ANGLE_FIELDS])


def retyped(stored: Row) -> list[str]:
    """The angles whose cells have been changed since the row's figures were worked out."""
    was = str(stored.get("worked_for") or "").split()
    return [
        name
        for name, old in zip(ANGLE_FIELDS, was, strict=False)
        if old != _spelled(name, stored.get(name))
    ]


def with_own_angles(stored: Row, angles: Angles) -> Angles:
    """Those that are given anew, else those that the user once gave for this point."""
    own = _own(stored, _cells(stored))
    silent = (name for name in ANGLE_FIELDS if getattr(angles, name) is None)
    return replace(angles, **{name: getattr(own, name) for name in silent})


def read_stored(stored: Row, angles: Angles) -> Reading:
    """The table's own cells count, so that a value typed into it takes effect."""
    if not stored.get("dome"):
        had_failed = stored.get("status") == "failed" and stored.get("note")
        raise SkyShadeError(had_failed or "The point has no dome. Assess its photo again.")
    cells = _cells(stored)
    dome, png = _unpacked(stored["dome"], angles.heading, cells.heading)
    is_replaced = angles.tilt is not None and angles.azimuth is not None
    problem = angles.problem or ("" if is_replaced else cells.problem)
    return Reading(dome, png, _plane_choice(angles, cells, _own(stored, cells)), problem)


@lru_cache(maxsize=1)  # a job asks for one point's row, dome and site in turn
def _unpacked(png: bytes, heading_deg: float | None, cell_deg: float | None) -> tuple[Dome, bytes]:
    dome = Dome.from_png(png)
    if heading_deg is None and _was_retyped(cell_deg, dome.provenance.heading_deg):
        heading_deg = cell_deg
    if heading_deg is None:
        return dome, png
    made = dome.provenance
    sun_deg = made.optics.get(SUN_HEADING, made.heading_deg if made.north_from == "sun" else None)
    dome = dome.facing(heading_deg, "user", dissent(heading_deg, sun_deg))
    return dome, dome.to_png()


@lru_cache(maxsize=16)
def _spelled(name: str, cell: float | str | None) -> str:
    angle_deg = number(str(cell)) + 0.0
    return name[0].upper() + ("?" if math.isnan(angle_deg) else f"{round(angle_deg, 2):g}")


def _cells(stored: Row) -> Angles:
    return Angles.parse(**{name: stored.get(name) for name in ANGLE_FIELDS})


def _own(stored: Row, cells: Angles) -> Angles:
    """The cells that the user gave or typed."""
    plane_from, typed = stored.get("plane_from") or "user", retyped(stored)
    return Angles(
        cells.tilt if plane_from in ("user", "tilt") or "tilt" in typed else None,
        cells.azimuth if plane_from in ("user", "azimuth") or "azimuth" in typed else None,
        cells.heading if stored.get("north_from") == "user" or "heading" in typed else None,
    )


def _was_retyped(cell_deg: float | None, dome_deg: float | None) -> bool:
    return cell_deg is not None and (dome_deg is None or abs(turn_deg(cell_deg - dome_deg)) > 0.01)


def _plane_choice(new: Angles, cells: Angles, own: Angles) -> PlaneChoice:
    """A new tilt keeps only an azimuth that is the user's own, and else faces the equator."""
    tilt_deg, azimuth_deg = _first(new.tilt, own.tilt), _first(new.azimuth, own.azimuth)
    choice = PlaneChoice.given(tilt_deg, azimuth_deg)
    if new.tilt is not None:
        return choice
    return PlaneChoice(cells.tilt, _first(new.azimuth, cells.azimuth), choice.plane_from)


def _first(*angles_deg: float | None) -> float | None:
    return next((angle_deg for angle_deg in angles_deg if angle_deg is not None), None)
