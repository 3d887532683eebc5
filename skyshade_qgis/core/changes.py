"""What a person has changed in a row, so that it outlives every later run.

Each row carries a copy of its cells and its place as SkyShade wrote them, in the field `written`.
Whatever differs from that copy is the person's, and from then on the field `typed` names it.
Emptying a cell hands it back, as does taking its name out of `typed`.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import msgspec

from skyshade_qgis.core.fields import FIELDS, Row
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.place import Place

POSITION = "position"  # in `typed`, for a point that was moved
# What figures are worked out from. A typed one takes effect, where a typed figure just stays.
CHOICES = {"tilt", "azimuth", "heading", "albedo", "weather", "best_for", "taken", POSITION}
REMARKS = {"status", "note"}
SAME_PLACE_DEG = 1e-6  # a tenth of a metre, which is more than a change of CRS there and back

_BOOKKEEPING = {"photo", "codes", "plane_from", "north_from", "worked_for", "edited", "typed"}
_WATCHED = [f.name for f in FIELDS if f.type is not bytes and f.name not in _BOOKKEEPING]
_TEXTS = [f.name for f in FIELDS if f.type is str and f.name in _WATCHED]


class _Written(msgspec.Struct):
    cells: dict[str, Any]
    place: tuple[float, float] | None = None
    own_note: str = ""  # the part of the note that is the person's
    codes: str | None = None
    version: int = 1


@dataclass(frozen=True)
class Changes:
    cells: Mapping[str, Any] = field(default_factory=dict)  # by field name, and POSITION
    own_note: str = ""
    dismissed: frozenset[str] = frozenset()  # the codes of a note that the person took out

    @property
    def figures(self) -> list[str]:
        return [name for name in self.cells if name not in CHOICES and name not in REMARKS]

    def kept_in(self, row: Row, place: Place | None) -> Row:
        """A row that was just worked out, with the person's cells put back and its copy made."""
        kept = {name: value for name, value in self.cells.items() if name not in CHOICES}
        if "note" in kept:
            has_news = not self.dismissed.issuperset((row["codes"] or "").split())
            kept["note"] = f"{self.own_note} {row['note'] if has_news else ''}".strip() or None
        row = row | kept | {"typed": " ".join(self.cells) or None}
        return row | {"written": _packed(row, place, self.own_note)}


NO_CHANGES = Changes()


def changes_in(stored: Row, place: Place | None) -> Changes | None:
    """None for a row without a copy, of which it cannot be told in this way."""
    if not (written := _unpacked(stored)):
        return None
    was, named = written.cells, str(stored.get("typed") or "").split()
    stored = stored | {"taken": to_the_second(stored.get("taken"))}
    cells = {
        name: stored[name]
        for name in _WATCHED
        if name in stored
        and (name in named or stored[name] != was.get(name))
        and (stored[name] not in (None, "") or name == "note")
    }
    if place and (POSITION in named or not is_same_place(place, written.place)):
        cells[POSITION] = place
    if "note" not in cells:
        return Changes(cells)
    ours = (was.get("note") or "").removeprefix(written.own_note).strip()
    note = str(stored["note"] or "")
    if ours and ours in note:
        return Changes(cells, note.replace(ours, "").strip())
    return Changes(cells, note, frozenset(str(stored.get("codes") or "").split()))


def as_written(row: Row) -> Row:
    """With its copy brought up to date, since a job may add to the note of a finished row."""
    if not (written := _unpacked(row)) or written.codes == row.get("codes"):
        return row
    ours = str(row["note"]).replace(written.own_note, "", 1).strip()
    row = row | {"note": f"{written.own_note} {ours}".strip()}
    return row | {"written": _packed(row, written.place, written.own_note)}


def was_moved(stored: Row, place: Place | None) -> bool:
    """Since the row's figures were worked out."""
    written = _unpacked(stored)
    return bool(written and place and not is_same_place(place, written.place))


def is_same_place(one: tuple[float, float], other: tuple[float, float] | None) -> bool:
    return other is not None and math.dist(one, other) < SAME_PLACE_DEG


def to_the_second(cell: datetime | str | None) -> datetime | None:
    """Layers keep times more or less finely, and some as ISO text."""
    try:
        moment = datetime.fromisoformat(cell) if isinstance(cell, str) else cell
    except ValueError:
        return None
    return moment and moment.replace(microsecond=0, tzinfo=moment.tzinfo or UTC)


def _packed(row: Row, place: tuple[float, float] | None, own_note: str) -> bytes:
    cells = {name: value for name in _WATCHED if (value := row.get(name)) is not None}
    cells |= {name: legible(cells[name]) for name in _TEXTS if name in cells}
    if "taken" in cells:
        cells["taken"] = to_the_second(cells["taken"])
    written = _Written(cells, place and (place[0], place[1]), own_note, row.get("codes"))
    return msgspec.msgpack.encode(written, enc_hook=float)


def _unpacked(row: Row) -> _Written | None:
    try:
        return msgspec.msgpack.decode(row["written"], type=_Written)
    except (KeyError, TypeError, msgspec.DecodeError):
        return None
