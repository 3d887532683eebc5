"""The costly half of a survey: from each photo alone to its sky and its clues to its pose."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from skyshade_qgis.core.errors import PhotoError, SkyShadeError, in_brief
from skyshade_qgis.core.notes import Note, reading
from skyshade_qgis.core.notes.photos import DOUBTFUL_MASK
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.runtime.threads import MOST_WORKERS, in_threads, worker_count
from skyshade_qgis.core.sources.photo.camera import Photo, read_photo
from skyshade_qgis.core.sources.photo.daylight import was_day
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask, PackedMask
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.glimpse import Glimpse
from skyshade_qgis.core.sources.photo.image.tags import Tags, read_tags
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.masks.files import find_mask, read_mask
from skyshade_qgis.core.sources.photo.panel import Panel, panel_of
from skyshade_qgis.core.sources.photo.placing import place_of
from skyshade_qgis.core.sources.photo.pose.clues import Clues, Witness
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request
from skyshade_qgis.core.sources.photo.segmentation.segmenter import DOUBTFUL_BELOW, Segmenter
from skyshade_qgis.core.sources.photo.upward_view import SKY_PX, UpwardView, ViewMapping

Kept = TypeVar("Kept")


@dataclass(slots=True)
class PhotoResult(Generic[Kept]):
    """Small enough to hold for a whole batch. A failed one has what was learnt before."""

    request: Request
    clues: Clues = field(default_factory=Clues)
    failure: Note | None = None
    no_place: Note | None = None  # apart from the notes, since placing the point ends it
    notes: tuple[Note, ...] = ()
    confidence: float | None = None
    model: str | None = None
    optics: dict[str, Any] = field(default_factory=dict)  # as a dome's provenance stores them
    square: Disk | None = None  # the rim that the view was cut to, which later steps may not keep
    glimpse: Glimpse | None = None
    kept: Kept | None = None

    def witness(self, key: Hashable) -> Witness:
        """Of a photo that did not fail."""
        mapping = ViewMapping.from_optics(self.optics)
        mapping = replace(mapping, disk=self.square or mapping.disk)
        return Witness.of(key, self.clues, mapping, self.request.angles)


Keep = Callable[[PhotoResult[Kept], UpwardView, np.ndarray], Kept]


class Task(NamedTuple):
    request: Request
    neighbours: tuple[Path, ...]  # their disks may settle a doubtful rim


def tasks_of(requests: Sequence[Request]) -> Iterator[Task]:
    for index, request in enumerate(requests):
        panel = (requests[other].path for other in panel_of(index, len(requests)))
        yield Task(request, tuple(path for path in panel if path))


def read_all(
    photo_settings: PhotoSettings, requests: Sequence[Request], keep: Keep[Kept], progress: Progress
) -> list[PhotoResult[Kept]]:
    """`keep` gets each shot and its sky, and returns what the job needs of them later."""
    reader = PhotoReader(photo_settings, len(requests), progress.is_cancelled)
    results = in_threads(lambda task: reader.read(task, keep), tasks_of(requests))
    return list(progress.over(results, len(requests)))


def keep_mask(_: PhotoResult, upward: UpwardView, sky: np.ndarray) -> PackedMask:
    return FrameMask.of(upward, sky).packed()


class PhotoReader:
    """Serves any number of threads. With a `count` of photos below the cores, each gets several."""

    def __init__(
        self,
        photo_settings: PhotoSettings,
        count: int = MOST_WORKERS,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self._photo_settings, self._threads = (
            photo_settings,
            max(1, worker_count() // max(count, 1)),
        )
        self._loading, self._is_cancelled = Lock(), is_cancelled
        self._panel = Panel()

    @property
    def segmenter(self) -> Segmenter:
        with self._loading:
            return self._segmenter

    @cached_property
    def _segmenter(self) -> Segmenter:
        return Segmenter(
            self._photo_settings.quality,
            self._photo_settings.model_folder,
            self._threads,
            self._is_cancelled,
        )

    def read(self, task: Task, keep: Keep[Kept]) -> PhotoResult[Kept]:
        """A photo in a file."""
        result: PhotoResult[Kept] = PhotoResult(task.request)
        name, masks = task.request.name, self._photo_settings.masks
        mask_path = find_mask(masks, name) if masks and task.request.path else None

        def read(side_px: int) -> Photo:
            return self._read(result, side_px)

        return self.complete(result, read, keep, mask_path, task.neighbours)

    def complete(
        self,
        result: PhotoResult[Kept],
        read: Callable[[int], Photo],
        keep: Keep[Kept],
        mask_path: Path | None = None,
        neighbours: Sequence[Path] = (),
    ) -> PhotoResult[Kept]:
        """The one way from any picture to its sky. `read` gets the side of the view in pixels."""
        try:
            side_px = SKY_PX if mask_path else self.segmenter.side_px
            photo, angles = read(side_px), result.request.angles
            upward = self._photo_settings.camera.upward_view(
                photo,
                side_px,
                (angles.camera_pitch, angles.camera_roll),
                lambda: self._panel.sketches(neighbours, photo),
                mask_path is not None,
            )
            result.kept = keep(result, upward, self._sky(result, upward, mask_path))
        except PhotoError as error:
            result.failure = error.note
        except (SkyShadeError, Cancelled):
            raise
        except Exception as error:  # whatever is in a file, the batch goes on
            result.failure = reading.UNPROCESSED(cause=f"{type(error).__name__}: {in_brief(error)}")
        return result

    def _sky(self, result: PhotoResult, upward: UpwardView, mask_path: Path | None) -> np.ndarray:
        result.notes += upward.notes
        result.optics, result.square = upward.optics, ViewMapping.from_optics(upward.optics).disk
        if mask_path:
            sky, result.model = upward.sky_from_mask(read_mask(mask_path)), "mask"
        else:
            is_day = partial(was_day, result.clues.readings, result.clues.place)
            found = self.segmenter.segment(upward.view, upward.seen, is_day)
            sky, result.model = found.sky, self.segmenter.name
            result.confidence = round(found.confidence, 3)
            if found.confidence < DOUBTFUL_BELOW:
                result.notes += (DOUBTFUL_MASK(),)
        result.clues = result.clues.with_picture(upward, sky)
        return sky

    def _read(self, result: PhotoResult, side_px: int) -> Photo:
        path = result.request.path
        if path is None:
            raise PhotoError(reading.NO_PHOTO())
        try:
            photo = read_photo(path, side_px)
        except PhotoError:
            with suppress(PhotoError):  # a cut file may still say where it was taken
                self._read_clues(result, read_tags(path))
            raise
        self._read_clues(result, photo.tags)
        result.glimpse = Glimpse.of(photo.pixels, max(photo.size_px))
        return photo

    def _read_clues(self, result: PhotoResult, tags: Tags) -> None:
        request, zone = result.request, self._photo_settings.zone
        if request.taken:
            naive, offset = request.taken.replace(tzinfo=None), request.taken.utcoffset()
            tags = replace(tags, clock=naive, clock_offset=offset, gps_date=None, gps_time=None)
        place, note = place_of(request.place, tags, self._photo_settings)
        if place is None:
            result.no_place = note
        elif note:
            result.notes += (note,)
        readings = clock.readings(tags, place, zone)
        result.clues = Clues(tags, place, readings)
