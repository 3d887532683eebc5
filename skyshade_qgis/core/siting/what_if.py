"""Changes to a point's dome: trees felled or in leaf, a cleared sector, planned buildings."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, OPEN, UNSEEN, Dome
from skyshade_qgis.core.dome.leaves import usual_leaf_months
from skyshade_qgis.core.dome.silhouettes import Prism, Prisms
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.months import Months, parse_months, spell_months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.photos import LEAFLESS, LEAVES_ASSUMED
from skyshade_qgis.core.notes.what_if import BEHIND, CLEARED, IN_LEAF, NOT_CHANGED, PLANNED, REMOVED
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, aligned
from skyshade_qgis.core.siting.columns import Amount
from skyshade_qgis.core.siting.faces import Drawn
from skyshade_qgis.core.siting.obstacles import difference
from skyshade_qgis.core.stored_point import read_point

HIGHEST_M = 1000
GAINS = {"gain": "access", "gain_m2": "kwh_m2", "gain_kwp": "kwh_kwp"}


def cleared(dome: Dome, from_deg: float, to_deg: float, lower_to_deg: float = 0) -> Dome:
    """Open above an elevation, clockwise between two azimuths. Unseen sky stays unseen."""
    width_deg = to_deg - from_deg + 360 * (to_deg < from_deg)
    in_sector = (AZIMUTHS_DEG - from_deg) % 360 < width_deg
    opened = Dome.from_horizon(np.where(in_sector, lower_to_deg, 90)).cells
    return _changed(
        dome,
        np.maximum(dome.cells, opened),
        CLEARED(from_deg=from_deg, to_deg=to_deg, lower_to_deg=lower_to_deg),
        BEHIND(),
    )


def without(dome: Dome, prisms: Prisms, place: Place, eye_m: float) -> Dome:
    """Open wherever the prisms stand, as seen from that place. Unseen sky stays unseen."""
    opened = Dome.from_shares(prisms.hidden(place, eye_m)).cells
    return _changed(dome, np.maximum(dome.cells, opened), REMOVED(eye_m=eye_m), BEHIND())


def with_planned(dome: Dome, prisms: Prisms, place: Place, eye_m: float) -> Dome:
    left_open = Dome.from_shares(1 - prisms.hidden(place, eye_m)).cells
    stays_unseen = (dome.cells == UNSEEN) & (left_open > OPEN // 2)
    cells = np.where(stays_unseen, dome.cells, np.minimum(dome.cells, left_open))
    return _changed(dome, cells, PLANNED(eye_m=eye_m))


def with_leaves(dome: Dome, months: Months) -> Dome:
    made = dome.provenance
    is_as_asked = made.leaf_months == months and not made.leaves_assumed
    if is_as_asked or np.array_equal(dome.in_leaf.cells, dome.cells):
        return dome
    leafy = dome.described(
        leaf_months=months,
        leaves_assumed=False,
        what_if=tuple(change for change in made.what_if if change.code != IN_LEAF.code),
        notes=tuple(
            note for note in made.notes if note.code not in (LEAFLESS.code, LEAVES_ASSUMED.code)
        ),
    )
    return _marked(leafy, IN_LEAF(months=spell_months(months)))


def _changed(dome: Dome, cells: np.ndarray, change: Note, *doubts: Note) -> Dome:
    if np.array_equal(cells, dome.cells):
        return dome
    return _marked(Dome(cells, dome.provenance), change, *doubts)


def _marked(dome: Dome, change: Note, *doubts: Note) -> Dome:
    """In the dome itself, so that no later figure can pass for a measured one."""
    made = dome.provenance
    notes = tuple(dict.fromkeys([*made.notes, *doubts]))
    return dome.described(what_if=(*made.what_if, change), notes=notes)


def read_prisms(
    features: Iterable[Drawn],
    names: Collection[str],
    written_height: str,
    written_base: str,
    layer: str = "PLANNED",
) -> Prisms:
    """From a layer's shapes in WGS 84, with their rows. `names` are its fields."""
    height = Amount("HEIGHT", written_height, names, HIGHEST_M)
    base = Amount("BASE", written_base, names, HIGHEST_M)

    def prisms() -> Iterator[Prism]:
        for number, (shape, row) in enumerate(features, start=1):
            top_m, base_m = height.of(row), base.of(row) or 0
            if shape is None or shape.is_empty:
                continue
            if shapely.get_dimensions(shape) != 2:
                raise SkyShadeError(
                    "Shape {number} of {layer} is not a polygon. Make it one with QGIS's Buffer.",
                    number=number,
                    layer=layer,
                )
            if top_m is None or top_m < base_m:
                raise SkyShadeError(
                    "Shape {number} of {layer} has no height, or a height below its underside. "
                    "Check HEIGHT and BASE.",
                    number=number,
                    layer=layer,
                )
            yield Prism(shape, top_m, base_m)

    return Prisms(prisms())


@dataclass(frozen=True)
class Asked:
    """The first four are each a number or the name of a field."""

    sector_from: str = ""
    sector_to: str = ""
    lower_to: str = "0"
    point_height: str = "0"
    fill_crowns: bool = False
    leaf_months: str = ""


class WhatIf:
    """The changes that the options ask for. `names` are the fields of the points' layer."""

    def __init__(
        self,
        asked: Asked,
        names: Collection[str],
        planned: Prisms | None,
        calculator: Calculator,
        removed: Prisms | None = None,
    ) -> None:
        self._from, self._to, self._lower_to, self._eye = (
            Amount("SECTOR_FROM", asked.sector_from, names, 360),
            Amount("SECTOR_TO", asked.sector_to, names, 360),
            Amount("LOWER_TO", asked.lower_to, names, 90),
            Amount("POINT_HEIGHT", asked.point_height, names, HIGHEST_M),
        )
        is_lowered = bool(self._lower_to.field or self._lower_to.of({}))
        if self._from.is_given != self._to.is_given or (is_lowered and not self._from.is_given):
            raise SkyShadeError(
                "To clear a part of the sky, give both SECTOR_FROM and SECTOR_TO. From 0 to 360 "
                "is all round."
            )
        self._leaf_months = (
            parse_months(asked.leaf_months, "LEAF_MONTHS") if asked.leaf_months else None
        )
        self._fills = bool(asked.fill_crowns or self._leaf_months)
        self._planned, self._removed, self._calculator = planned, removed, calculator
        self.is_asked = self._from.is_given or self._fills or bool(planned or removed)

    def is_written(self, has_destination: bool) -> bool:
        if self.is_asked and not has_destination:
            raise SkyShadeError(
                "A what-if makes a new layer of points. Say where to save it with WHAT_IF."
            )
        return self.is_asked

    def row(self, stored: Row, place: Place | None) -> Row:
        """The point after the change, on the plane that it had."""
        point, voice = read_point(stored, place), self._calculator.voice
        before = self._calculator.row(point)
        if isinstance(point, Failure):
            return before
        try:
            dome = self._dome(point.dome, aligned(point)[1], stored)
        except SkyShadeError as error:
            return voice.noted(before, NOT_CHANGED(), error.note)
        after = self._calculator.row(point.with_dome(dome))
        gains = {gain: difference(after, before, name) for gain, name in GAINS.items()}
        changes = "; ".join(map(voice.say, dome.provenance.what_if))
        return after | gains | {"what_if": changes or None}

    def _dome(self, dome: Dome, place: Place, stored: Row) -> Dome:
        from_deg, to_deg = self._from.of(stored), self._to.of(stored)
        if from_deg is not None and to_deg is not None:
            dome = cleared(dome, from_deg, to_deg, self._lower_to.of(stored) or 0)
        if self._removed is not None:
            dome = without(dome, self._removed, place, self._eye.of(stored) or 0)
        if self._planned is not None:
            dome = with_planned(dome, self._planned, place, self._eye.of(stored) or 0)
        if self._fills:
            dome = with_leaves(dome, self._leaf_months or usual_leaf_months(place))
        return dome
