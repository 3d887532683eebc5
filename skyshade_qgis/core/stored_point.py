"""From a layer's row to a point. Its cells count, so that a value typed into one takes effect."""

import math
from contextlib import suppress
from dataclasses import fields, replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from skyshade_qgis.core.angles import NO_ANGLES, Angles
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.months import Months, parse_months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.points import NO_DOME
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.point import Failure, Origin, PlaneChoice, Point

ANGLE_FIELDS = ("tilt", "azimuth", "heading")
ORIGIN_FIELDS = tuple(field.name for field in fields(Origin))
# What `read_point` needs of a row.
STORED_FIELDS = (
    *ORIGIN_FIELDS,
    *ANGLE_FIELDS,
    *("status", "note", "codes", "plane_from", "albedo", "weather", "dome", "edited"),
    *("best_for", "north_from", "worked_for"),
)

StoredPoint = tuple[Row, Place | None, Angles]  # with the angles that are given anew


def read_point(stored: Row, place: Place | None, angles: Angles = NO_ANGLES) -> Point | Failure:
    """It keeps whatever `angles` does not give anew."""
    origin = Origin(*map(stored.get, ORIGIN_FIELDS))
    origin = replace(origin, taken=_time(origin.taken))
    if not stored.get("dome"):
        return Failure(_earlier_cause(stored), place, origin)
    try:
        dome = Dome.from_png(stored["dome"])
    except SkyShadeError as error:
        return Failure(error.note, place, origin, stored["dome"])
    cells, albedo = _cells(stored), number(str(stored.get("albedo")))
    is_plane_replaced = angles.tilt is not None and angles.azimuth is not None
    return Point(
        _turned(dome, angles.heading, cells.heading),
        place,
        _plane_choice(angles, cells, _own(stored, cells)),
        origin,
        weather=stored.get("weather"),
        albedo=albedo if 0 <= albedo <= 1 else None,
        months=_months(str(stored.get("best_for") or "year")),
        hindrance=angles.fault or (None if is_plane_replaced else cells.fault),
    )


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


def _earlier_cause(stored: Row) -> Note:
    if stored.get("status") != "failed" or not stored.get("note"):
        return NO_DOME()
    code = str(stored.get("codes") or "failed").split()[0]
    return Note(code, {"text": str(stored["note"])})


def _time(cell: Any) -> datetime | None:
    """Tables without a type for times hold them as ISO text."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(cell) if isinstance(cell, str) else cell
        return moment and moment.replace(tzinfo=moment.tzinfo or UTC)
    return None


def _months(cell: str) -> Months | None:
    with suppress(SkyShadeError):  # the new row says which months were used
        return parse_months(cell)
    return None


def _turned(dome: Dome, given_deg: float | None, cell_deg: float | None) -> Dome:
    stored_deg = dome.provenance.heading_deg
    if given_deg is not None:
        return dome.facing_as_told(given_deg)
    if cell_deg is not None and (stored_deg is None or abs(turn_deg(cell_deg - stored_deg)) > 0.01):
        return dome.facing_as_told(cell_deg)
    return dome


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


def _plane_choice(new: Angles, cells: Angles, own: Angles) -> PlaneChoice:
    """A new tilt keeps only an azimuth that is the user's own, and else faces the equator."""
    tilt_deg, azimuth_deg = _first(new.tilt, own.tilt), _first(new.azimuth, own.azimuth)
    choice = PlaneChoice.given(tilt_deg, azimuth_deg)
    if new.tilt is not None:
        return choice
    return PlaneChoice(cells.tilt, _first(new.azimuth, cells.azimuth), choice.plane_from)


def _first(*angles_deg: float | None) -> float | None:
    return next((angle_deg for angle_deg in angles_deg if angle_deg is not None), None)
