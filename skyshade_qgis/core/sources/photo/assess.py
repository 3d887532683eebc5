"""The main job: photos to assessed points.

Each photo is read alone, to its mask and its clues. The batch then settles what its cameras share,
and only then is each dome made.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.dome.leaves import for_all_seasons
from skyshade_qgis.core.dome.merge import merged
from skyshade_qgis.core.notes.matching import TAKEN_ELSEWHERE
from skyshade_qgis.core.notes.points import NO_DOME
from skyshade_qgis.core.point import Failure, Origin, PlaneChoice, Point
from skyshade_qgis.core.runtime.journal import Journal, digest, file_digest
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.photo.batch import Batch, Shot
from skyshade_qgis.core.sources.photo.camera import rim_err_deg
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask
from skyshade_qgis.core.sources.photo.intruders.hiding import filled_from_beside, hide_intruders
from skyshade_qgis.core.sources.photo.masks.files import find_mask
from skyshade_qgis.core.sources.photo.pose.by_surface import tell_of_matches
from skyshade_qgis.core.sources.photo.pose.evidence import Pose
from skyshade_qgis.core.sources.photo.reader import (
    PhotoReader,
    PhotoResult,
    Task,
    keep_mask,
    tasks_of,
)
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request
from skyshade_qgis.core.sources.photo.thumbnails import set_aside_thumbnails
from skyshade_qgis.core.sources.photo.workers import Workers
from skyshade_qgis.core.sources.surface.model import Surface

NO_REQUEST = Request("", None)
ELSEWHERE_M = 3  # from a position that the user gave, to where a surface model puts the camera
# What the photos of each camera settle together, in order. Their poses are found after these.
STEPS: tuple[Callable[[Batch], None], ...] = (set_aside_thumbnails,)


@dataclass(frozen=True)
class Spot:
    """A photo with its pose settled."""

    result: PhotoResult
    pose: Pose
    dome: Dome | None
    repeats: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, result: PhotoResult, pose: Pose, mask: FrameMask | None, keep_bare: bool = False
    ) -> "Spot":
        if mask is None or pose.mapping is None:
            return cls(result, pose, None)
        dome, clues = mask.dome(pose.mapping), result.clues
        if pose.heading_deg is not None and pose.north_from is not None:
            dome = dome.facing(pose.heading_deg, pose.north_from)
        rim_deg = rim_err_deg(result.optics)
        names = {"camera": clues.camera, "compass": pose.compass_name}
        dome = dome.described(
            photo=result.request.name,
            optics=pose.mapping.written_into(result.optics) | names,
            north_err_deg=pose.north_err_deg,
            level_err_deg=pose.level_err_deg,
            horizon_err_deg=round(math.hypot(pose.horizon_err_deg or 0, rim_deg), 1),
            sun_heading_deg=pose.sun_heading_deg,
            compass_deg=pose.compass_deg,
            notes=(*result.notes, *pose.notes),
            north_notes=pose.north_notes,
        )
        taken = pose.taken or clues.tags.clock
        return cls(result, pose, for_all_seasons(dome, clues.place, taken, keep_bare))

    @property
    def point(self) -> Point | Failure:
        result, request, place = self.result, self.result.request, self.result.clues.place
        origin = Origin(
            photo=str(request.path) if request.path else None,
            taken=self.pose.taken,
            gps_err_m=None if request.place else result.clues.tags.gps_error_m,
        )
        if self.dome is None:
            return Failure(result.failure or NO_DOME(), place, origin)
        origin = replace(
            origin,
            confidence=result.confidence,
            sun_gap=self.pose.sun_gap_deg,
            model=result.model,
            merged="; ".join(self.repeats) or None,
        )
        plane = PlaneChoice.given(request.angles.tilt, request.angles.azimuth)
        hindrance = request.angles.fault or result.no_place
        return self._matched(Point(self.dome, place, plane, origin, hindrance=hindrance))

    def _matched(self, point: Point) -> Point:
        """With what a surface model says of it. A position that the user gave stays."""
        found, stated, request = self.pose.match, point.place, self.result.request
        if not (found and stated):
            return point
        point = replace(point, origin=replace(point.origin, dsm_gap=found.gap))
        if found.place_err_m is None:
            return point
        shift_m = round(stated.distance_m(found.place), 1)
        if request.place is None or request.is_place_rough:
            origin = replace(point.origin, dsm_shift=shift_m, gps_err_m=found.place_err_m)
            return replace(point, place=found.place, origin=origin)
        doubt = TAKEN_ELSEWHERE(distance_m=shift_m, bearing_deg=stated.bearing_deg(found.place))
        return replace(point, notes=(doubt,)) if shift_m >= ELSEWHERE_M else point


def assess(
    photo_settings: PhotoSettings,
    requests: Sequence[Request],
    journal: Journal,
    workers: Workers,
    progress: Progress,
    merge_m: float = 0,
    surface: Surface | None = None,
) -> Iterator[Point | Failure]:
    """A point for each request, in order; fewer if shots within `merge_m` are merged.

    No point comes until every photo has been seen, because what one shows can settle another.
    """

    def read_or_recall(task: Task) -> Shot:
        """A failure is tried again by the next run."""
        key = _key(photo_settings, task)
        if not (shot := journal.load(key, Shot)):
            result = workers.run(_read_mask, task)
            name = f"mask {key}" if result.kept else None
            shot = replace(result, request=NO_REQUEST, kept=name)
            if name:
                journal.save({key: shot, name: result.kept})
        return replace(shot, request=task.request)

    _check_masks(photo_settings, [request.name for request in requests if request.path], progress)
    files = [path for request in requests[:1] if (path := request.path) and path.exists()]
    read_share = 0.7 if surface else 0.9
    with workers.reading(photo_settings, len(requests), files):
        reading = in_threads(read_or_recall, tasks_of(requests), workers.width, 0, workers.stop)
        with closing(reading):
            shots = list(progress.part(0, read_share).over(reading, len(requests)))
        settling = progress.part(read_share, 0.92)
        batch = Batch(photo_settings, shots, read_or_recall, journal, settling)
        for step in STEPS:
            step(batch)
    poses = batch.poses(surface)
    if surface:
        tell_of_matches([pose.match for pose in poses], progress)
    hide_intruders(batch, [pose.heading_deg for pose in poses])

    def alone(index: int) -> Spot:
        mask = batch.mask(shots[index])
        return Spot.of(shots[index], poses[index], mask, photo_settings.keep_bare)

    def spot_of(index: int) -> Spot:
        spot = alone(index)
        dome = spot.dome and filled_from_beside(shots, index, spot.dome, lambda n: alone(n).dome)
        return replace(spot, dome=dome)

    with closing(in_threads(spot_of, range(len(shots)))) as made:
        spots = progress.part(0.92, 1).over(made, len(shots))
        for spot in _merging(spots, merge_m) if merge_m else spots:
            yield spot.point


def _check_masks(photo_settings: PhotoSettings, names: Sequence[str], progress: Progress) -> None:
    if (
        photo_settings.masks
        and names
        and not any(find_mask(photo_settings.masks, name) for name in names)
    ):
        progress.warn(
            progress.voice.worded(
                "No photo has a mask in {masks}, so SkyShade finds the sky in all of them itself. "
                "The mask of {photo} would be named {mask}.",
                masks=photo_settings.masks,
                photo=names[0],
                mask=PurePosixPath(names[0]).with_suffix(".png"),
            )
        )


def _read_mask(reader: PhotoReader, task: Task) -> PhotoResult[Any]:
    return reader.read(task, keep_mask)


def _key(photo_settings: PhotoSettings, task: Task) -> str:
    """By the files' content, since an edit can leave a file's size and time as they were."""
    request, angles = task.request, replace(task.request.angles, tilt=None, azimuth=None)
    mask_path = (
        find_mask(photo_settings.masks, request.name)
        if photo_settings.masks and request.path
        else None
    )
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
    here, there = first.result.clues.place, other.result.clues.place
    if not (first.dome and other.dome and here and there and here.distance_m(there) <= merge_m):
        return None
    if not (dome := merged(first.dome, other.dome)):
        return None
    repeats = (*first.repeats, *other.repeats)
    if dome.provenance.photo != first.result.request.name:
        first, other = other, first
    return replace(first, dome=dome, repeats=(*repeats, other.result.request.name))
