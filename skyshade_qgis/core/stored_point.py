"""From a layer's row to a point. Its cells count, so that a value typed into one takes effect."""

import math
from contextlib import suppress
from dataclasses import fields, replace
from functools import lru_cache

from skyshade_qgis.core.angles import NO_ANGLES, Angles
from skyshade_qgis.core.changes import NO_CHANGES, Changes, changes_in, to_the_second, was_moved
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.first_layers import own_words
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.months import Months, parse_months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.points import NO_DOME
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.point import Failure, Origin, PlaneChoice, Point

FACE_FIELD = "face"  # the user's own, as the field project records it
ANGLE_FIELDS = ("tilt", "azimuth", "heading")
ORIGIN_FIELDS = tuple(field.name for field in fields(Origin))

StoredPoint = tuple[Row, Place | None, Angles]  # with the angles that are given anew


def read_point(stored: Row, place: Place | None, angles: Angles = NO_ANGLES) -> Point | Failure:
    """It keeps whatever `angles` does not give anew."""
    origin = Origin(*map(stored.get, ORIGIN_FIELDS))
    origin = replace(origin, taken=to_the_second(origin.taken))
    changes = changes_in(stored, place)
    if not stored.get("dome"):
        return Failure(_earlier_cause(stored), place, origin, None, changes or NO_CHANGES)
    try:
        dome = Dome.from_png(stored["dome"])
    except SkyShadeError as error:
        return Failure(error.note, place, origin, stored["dome"], changes or NO_CHANGES)
    cells, albedo = _cells(stored), number(str(stored.get("albedo")))
    is_plane_replaced = angles.tilt is not None and angles.azimuth is not None
    turned = _turned(dome, angles.heading, cells.heading)
    return Point(
        turned,
        place,
        _plane_choice(angles, cells, _own(stored, cells)),
        origin,
        weather=stored.get("weather"),
        albedo=albedo if 0 <= albedo <= 1 else None,
        months=_months(str(stored.get("best_for") or "year")),
        hindrance=angles.fault or (None if is_plane_replaced else cells.fault),
        face=stored.get(FACE_FIELD),
        changes=changes or _changes_without_a_copy(stored, dome),
        earlier=stored if turned is dome and not was_moved(stored, place) else None,
    )


def unpacked(stored: StoredPoint) -> Point | Failure:
    """`read_point` for a second thread, which also takes on the slow parts of a dome.

    Quick steps are left to the first, since handing Python's lock to and fro costs more than they.
    """
    point = read_point(*stored)
    if isinstance(point, Point):
        _ = point.dome.png, point.dome.leaf_months and point.dome.in_leaf
    return point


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


def _changes_without_a_copy(stored: Row, dome: Dome) -> Changes:
    """As far as the row itself shows them."""
    cells = {name: stored[name] for name in retyped(stored) if stored.get(name) is not None}
    if stored.get("codes") or not stored.get("status"):  # not from the first releases
        return Changes(cells)
    note = str(stored.get("note") or "")
    if stored["status"] != ("warning" if note else "ok"):
        cells["status"] = stored["status"]
    has_unknown_cause = stored.get("access") is None and "status" not in cells
    if has_unknown_cause or not (own_note := own_words(note, dome.provenance)):
        return Changes(cells)
    if own_note == note and stored["status"] == "ok":  # only the note was typed
        del cells["status"]
    return Changes(cells | {"note": note}, own_note)


def _earlier_cause(stored: Row) -> Note:
    if stored.get("status") != "failed" or not stored.get("note"):
        return NO_DOME()
    code = str(stored.get("codes") or "failed").split()[0]
    return Note(code, {"text": str(stored["note"])})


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
