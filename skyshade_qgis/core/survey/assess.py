"""The main job: photos to assessed points."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.progress import Progress
from skyshade_qgis.core.solar.dome import Dome
from skyshade_qgis.core.solar.leaves import leafless_note
from skyshade_qgis.core.survey.batch import in_threads
from skyshade_qgis.core.survey.journal import Journal, digest, file_digest
from skyshade_qgis.core.survey.mask_files import find_mask
from skyshade_qgis.core.survey.merge import merged
from skyshade_qgis.core.survey.north import North, find_norths
from skyshade_qgis.core.survey.observe import Observation, Observer, Task, keep_dome, tasks_of
from skyshade_qgis.core.survey.point import Calculator, failed_row
from skyshade_qgis.core.survey.request import Request, Survey
from skyshade_qgis.core.survey.stored import SUN_HEADING, PlaneChoice
from skyshade_qgis.core.survey.workers import Workers

NO_REQUEST = Request("", None)


@dataclass(frozen=True)
class Spot:
    """An observation with its north settled."""

    observation: Observation
    north: North
    dome: Dome | None
    repeats: tuple[str, ...] = ()

    @classmethod
    def of(cls, observation: Observation, north: North, png: bytes | None) -> "Spot":
        if png is None:
            return cls(observation, north, None)
        dome, clues = Dome.from_png(png), observation.clues
        leafless = leafless_note(dome, clues.place, north.taken or clues.tags.clock)
        dome = dome.described(
            photo=observation.request.name,
            north_note=north.note,
            notes=(*observation.notes, *filter(None, [north.optics_note, leafless])),
        )
        if north.sun_heading_deg is not None:  # against which a later heading is checked
            optics = dome.provenance.optics | {SUN_HEADING: north.sun_heading_deg}
            dome = dome.described(optics=optics)
        if north.heading_deg is not None and north.north_from is not None:
            dome = dome.facing(north.heading_deg, north.north_from, north.note)
        return cls(observation, north, dome)

    def row(self, calculator: Calculator) -> Row:
        observation, request = self.observation, self.observation.request
        row = {
            "photo": str(request.path) if request.path else None,
            "taken": self.north.taken,
            "gps_err_m": None if request.place else observation.clues.tags.gps_error_m,
        }
        if self.dome is None:
            return row | failed_row(observation.failure)
        angles, place = request.angles, observation.clues.place
        choice = PlaneChoice.given(angles.tilt, angles.azimuth)
        obstacle = angles.problem or observation.no_place
        return (
            row
            | calculator.row(self.dome, place, choice, obstacle)
            | {
                "confidence": observation.confidence,
                "sun_gap": self.north.sun_gap_deg,
                "model": observation.model,
                "merged": "; ".join(self.repeats) or None,
                "dome": self.dome.to_png(),
            }
        )


def assess(
    survey: Survey,
    requests: Sequence[Request],
    calculator: Calculator,
    journal: Journal,
    workers: Workers,
    progress: Progress,
    merge_m: float = 0,
) -> Iterator[tuple[Place | None, Row]]:
    """A row for each request, in order; fewer if shots within `merge_m` are merged.

    No row comes until every photo has been seen, because one photo's sun can mend another's north.
    """

    def observed(task: Task) -> tuple[Observation, str]:
        """And its dome's name in the journal. A failure is tried again by the next run."""
        key = _key(survey, task)
        if not (observation := journal.load(key, Observation[bytes])):
            observation = workers.run(_observe, task)
            png, observation.kept = observation.kept, None
            if png:
                journal.save({key: replace(observation, request=NO_REQUEST), f"dome {key}": png})
        return replace(observation, request=task.request), f"dome {key}"

    _check_masks(survey, [request.name for request in requests if request.path], progress)
    files = [path for request in requests[:1] if (path := request.path) and path.exists()]
    with (
        workers.observing(survey, len(requests), files),
        closing(in_threads(observed, tasks_of(requests), workers.width, 0, workers.stop)) as found,
    ):
        seen = list(progress.part(0, 0.95).over(found, len(requests)))
    norths = find_norths([o.clues for o, _ in seen], survey.heading_offset_deg)
    pairs = progress.part(0.95, 1).over(zip(seen, norths, strict=True), len(norths))
    spots = (Spot.of(o, north, journal.load(name, bytes)) for (o, name), north in pairs)
    for spot in _merging(spots, merge_m) if merge_m else spots:
        yield spot.observation.clues.place, spot.row(calculator)


def _check_masks(survey: Survey, names: Sequence[str], progress: Progress) -> None:
    if survey.masks and names and not any(find_mask(survey.masks, name) for name in names):
        progress.warn(
            f"No photo has a mask in {survey.masks}, so the model is used for all. That of "
            f"{names[0]} would be {PurePosixPath(names[0]).with_suffix('.png')} there."
        )


def _observe(observer: Observer, task: Task) -> Observation[bytes]:
    return observer.observe(task, keep_dome)


def _key(survey: Survey, task: Task) -> str:
    """By the files' content, since an edit can leave a file's size and time as they were."""
    request, angles = task.request, replace(task.request.angles, tilt=None, azimuth=None)
    mask_path = find_mask(survey.masks, request.name) if survey.masks and request.path else None
    contents = [file_digest(path) for path in (request.path, mask_path) if path]
    return digest(replace(request, angles=angles), task.neighbours, contents)


def _merging(spots: Iterable[Spot], merge_m: float) -> Iterator[Spot]:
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


def _joined(first: Spot, other: Spot, merge_m: float) -> Spot | None:
    here, there = first.observation.clues.place, other.observation.clues.place
    if not (first.dome and other.dome and here and there and here.distance_m(there) <= merge_m):
        return None
    if not (dome := merged(first.dome, other.dome)):
        return None
    repeats = (*first.repeats, *other.repeats)
    if dome.provenance.photo != first.observation.request.name:
        first, other = other, first
    return replace(first, dome=dome, repeats=(*repeats, other.observation.request.name))
