"""Ordinary assessed points, for places that nobody has visited."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.points import NO_PLACE
from skyshade_qgis.core.notes.surface import NEAR_THE_EDGE
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, Origin, PlaneChoice, Point
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.solar.access_range import beyond_loss
from skyshade_qgis.core.sources.surface.model import MOST_UNKNOWN, Surface
from skyshade_qgis.core.sources.surface.relief import TILE

SORTED_AT_ONCE = 20_000  # points, by tile, so that a tile is read once for all of them
ORIGIN = Origin(model="surface")


class Spot(NamedTuple):
    place: Place | None
    angles: Angles
    face: str | None = None  # the name of the roof face that the user says it is on


def assess_spots(
    surface: Surface,
    spots: Iterable[Spot],
    count: int,
    height_m: float,
    calculator: Calculator,
    progress: Progress,
) -> Iterator[Row]:
    """A row for each of `count` spots, in their order."""
    remaining, done = iter(spots), 0
    while batch := list(islice(remaining, SORTED_AT_ONCE)):
        order = _by_tile(surface, batch)
        points = in_threads(lambda spot: _point(surface, spot, height_m), [batch[i] for i in order])
        share = progress.part(done / max(count, 1), (done + len(batch)) / max(count, 1))
        rows = [calculator.row(_doubted(p, calculator)) for p in share.over(points, len(batch))]
        yield from (rows[at] for at in np.argsort(order))
        done += len(batch)


def _by_tile(surface: Surface, spots: Sequence[Spot]) -> np.ndarray:
    cells = np.array([surface.cell_of(place) if place else (0, 0) for place, *_ in spots])
    return np.lexsort(np.floor((cells.T + 0.5) / TILE))


def _point(surface: Surface, spot: Spot, height_m: float) -> Point | Failure:
    place, angles, face = spot
    if place is None:
        return Failure(NO_PLACE(), origin=ORIGIN)
    try:
        dome = surface.dome_at(place, height_m)
    except SkyShadeError as error:
        return Failure(error.note, place, ORIGIN)
    plane = PlaneChoice.given(angles.tilt, angles.azimuth)
    return Point(dome, place, plane, ORIGIN, hindrance=angles.fault, face=face)


def _doubted(point: Point | Failure, calculator: Calculator) -> Point | Failure:
    """With a note where the model's edge leaves much unknown."""
    if isinstance(point, Failure):
        return point
    try:
        site = calculator.site(point)
    except SkyShadeError:  # its row says why
        return point
    if (loss := beyond_loss(site.dome, site.sky, site.plane, site.albedo)) <= MOST_UNKNOWN:
        return point
    notes = (*point.dome.provenance.notes, NEAR_THE_EDGE(share=round(loss, 2)))
    return replace(point, dome=point.dome.described(notes=notes))
