"""The main job: photos to assessed points."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.progress import Progress
from skyshade_qgis.core.shot import Shot
from skyshade_qgis.core.solar.dome import Dome
from skyshade_qgis.core.survey.batch import Spool, Ticket
from skyshade_qgis.core.survey.merge import merged
from skyshade_qgis.core.survey.north import North, find_norths
from skyshade_qgis.core.survey.observe import Observation, observe_all
from skyshade_qgis.core.survey.point import Calculator, PlaneChoice, failed_row
from skyshade_qgis.core.survey.request import Request, Survey


@dataclass(frozen=True)
class _Spot:
    observation: Observation
    north: North
    dome: Dome | None
    repeats: tuple[str, ...] = ()


def assess(
    survey: Survey,
    requests: Sequence[Request],
    calculator: Calculator,
    progress: Progress,
    merge_m: float = 0,
) -> Iterator[tuple[Place | None, Row]]:
    """A row for each request, in order; fewer if shots within `merge_m` are merged.

    No row comes until every photo has been seen, because one photo's sun can mend another's north.
    """
    with closing(Spool()) as spool:

        def keep(_: Observation, shot: Shot, sky: np.ndarray) -> Ticket:
            return spool.put(shot.dome(sky).to_png())

        observations = observe_all(survey, requests, keep, progress.part(0, 0.95))
        norths = find_norths([o.clues for o in observations], survey.heading_offset_deg)
        pairs = progress.part(0.95, 1).over(zip(observations, norths, strict=True), len(norths))
        spots = (_Spot(o, n, _dome(o, n, spool)) for o, n in pairs)
        for spot in _merging(spots, merge_m) if merge_m else spots:
            yield spot.observation.clues.place, _row(spot, calculator)


def _dome(observation: Observation[Ticket], north: North, spool: Spool) -> Dome | None:
    if observation.kept is None:
        return None
    dome = Dome.from_png(spool.get(observation.kept)).described(
        photo=observation.request.name,
        north_note=north.note,
        notes=(*observation.notes, *filter(None, [north.optics_note])),
    )
    if north.heading_deg is None or north.north_from is None:
        return dome
    return dome.facing(north.heading_deg, north.north_from, north.note)


def _merging(spots: Iterable[_Spot], merge_m: float) -> Iterator[_Spot]:
    """Repeat shots follow one another, so only neighbours in the list are compared."""
    held = None
    for spot in spots:
        if held and (joined := _joined(held, spot, merge_m)):
            held = joined
            continue
        if held:
            yield held
        held = spot
    if held:
        yield held


def _joined(first: _Spot, other: _Spot, merge_m: float) -> _Spot | None:
    here, there = first.observation.clues.place, other.observation.clues.place
    if not (first.dome and other.dome and here and there and here.distance_m(there) <= merge_m):
        return None
    if not (dome := merged(first.dome, other.dome)):
        return None
    repeats = (*first.repeats, *other.repeats)
    if dome.provenance.photo != first.observation.request.name:
        first, other = other, first
    return replace(first, dome=dome, repeats=(*repeats, other.observation.request.name))


def _row(spot: _Spot, calculator: Calculator) -> Row:
    observation, request = spot.observation, spot.observation.request
    row = {
        "photo": str(request.path) if request.path else None,
        "taken": spot.north.taken,
        "gps_err_m": None if request.place else observation.clues.tags.gps_error_m,
    }
    if spot.dome is None:
        return row | failed_row(observation.failure)
    angles, place = request.angles, observation.clues.place
    choice = PlaneChoice.given(angles.tilt, angles.azimuth)
    obstacle = angles.problem or observation.no_place
    return (
        row
        | calculator.row(spot.dome, place, choice, obstacle)
        | {
            "confidence": observation.confidence,
            "sun_gap": spot.north.sun_gap_deg,
            "model": observation.model,
            "merged": "; ".join(spot.repeats) or None,
            "dome": spot.dome.to_png(),
        }
    )
