"""One estimate of each photo's pose, from its clues and from what its camera's photos settle."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from skyshade_qgis.core.runtime.progress import UNHEARD, Cancelled, Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.pose import steadiness
from skyshade_qgis.core.sources.photo.pose.camera_fit import (
    fit_camera,
)
from skyshade_qgis.core.sources.photo.pose.clues import Witness
from skyshade_qgis.core.sources.photo.pose.compass import (
    NORTH_UP_MAKE,
    Compass,
    Habits,
    is_turning_track,
)
from skyshade_qgis.core.sources.photo.pose.evidence import Evidence, Pose, weigh
from skyshade_qgis.core.sources.photo.pose.neighbours import Skylines
from skyshade_qgis.core.sources.photo.pose.skyline import Outline
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping

Outliner = Callable[[Witness, ViewMapping], Outline | None]


def estimate_poses(
    witnesses: Sequence[Witness],
    heading_offset_deg: float | None = None,
    is_projection_given: bool = False,
    outliner: Outliner | None = None,
    progress: Progress = UNHEARD,
    further: Callable[[Evidence], Evidence] | None = None,
) -> list[Pose]:
    """The poses of a batch of photos, in order.

    Parameters
    ----------
    witnesses : sequence of Witness
        Each with a key of its own.
    heading_offset_deg : float, optional
        What the user says must be added to the compass of fisheye photos.
    is_projection_given : bool
        Whether the user named the lens's projection, which then stays.
    outliner : callable, optional
        Gives a photo's skyline through a mapping. Without it, neighbours tell each other nothing.
    progress : Progress, optional
    further : callable, optional
        Adds costly clues to one photo's evidence, in any thread, before neighbours hear of it.
    """
    cameras = defaultdict(list)
    for witness in witnesses:
        # A clock that names no zone may be right in one season and an hour out in the other.
        season = clock.assumed_offset(witness.clues.readings, witness.clues.tags)
        cameras[witness.clues.camera, season].append(_with_offset(witness, heading_offset_deg))
    skylines = _skylines(witnesses, outliner, progress)
    numbers = {witness.key: at for at, witness in enumerate(witnesses)}

    def weighed() -> Iterator[Evidence]:
        for group in map(_with_stuck_compasses_marked, cameras.values()):
            side_log_odds = sum(map(skylines.side_log_odds, _compasses(group, numbers)))
            yield from weigh(group, fit_camera(group, is_projection_given, side_log_odds))

    found = in_threads(further, weighed()) if further else weighed()
    by_key = {each.witness.key: each for each in progress.over(found, len(witnesses))}
    batch = [by_key[witness.key] for witness in witnesses]
    mirrored = {at for at, evidence in enumerate(batch) if evidence.camera.is_mirrored}
    for at, odds in skylines.heading_odds([each.own_odds for each in batch], mirrored).items():
        batch[at].add("skyline", odds)
    return [evidence.pose() for evidence in batch]


def _skylines(
    witnesses: Sequence[Witness], outliner: Outliner | None, progress: Progress
) -> Skylines:
    def outline(at: int) -> Outline | None:
        if progress.is_cancelled():
            raise Cancelled
        witness = witnesses[at]
        lean = steadiness.lean_of(witness, steadiness.usual_chances(witness))
        return outliner(witness, witness.leaning(lean)) if outliner else None

    return Skylines([witness.clues.place for witness in witnesses], outline)


def _compasses(camera: list[Witness], numbers: dict[Hashable, int]) -> list[dict[int, Compass]]:
    """The readings of each compass of a fisheye camera, by the photo's number in the batch."""
    by_name: dict[str, dict[int, Compass]] = defaultdict(dict)
    for witness in camera:
        if isinstance(witness.compass, Compass) and not witness.clues.is_panorama:
            by_name[witness.compass_name][numbers[witness.key]] = witness.compass
    return list(by_name.values())


def _with_offset(witness: Witness, offset_deg: float | None) -> Witness:
    if offset_deg is None or witness.clues.is_panorama:
        return witness
    return witness.with_habits(lambda _: Habits.with_offset(offset_deg))


def _with_stuck_compasses_marked(witnesses: list[Witness]) -> list[Witness]:
    """A tag that stays the same along a turning track is a placeholder."""
    tracks = defaultdict(list)
    for witness in witnesses:
        tags = witness.clues.tags
        if isinstance(witness.compass, Compass) and tags.make != NORTH_UP_MAKE:
            tracks[tags.gpano.get("PoseHeadingDegrees"), tags.direction_deg].append(witness)
    stuck = set()
    for track in tracks.values():
        shots = [(c.readings[0].utc, c.place) for w in track if (c := w.clues).readings and c.place]
        if is_turning_track(shots):
            stuck.update(track)
    return [w.with_habits(partial(replace, is_stuck=True)) if w in stuck else w for w in witnesses]
