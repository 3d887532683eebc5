"""Each job, from the values of its options. Processing and the command line both call these."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.point import Failure, Point
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.journal import digest, resuming
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo import assess
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.products import fisheye_views, masks
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request
from skyshade_qgis.core.sources.photo.workers import workers_for
from skyshade_qgis.core.sources.surface.model import Surface

Values = Mapping[str, Any]  # by each option's `key`
AnglesOf = Callable[[Path], Angles]  # the angles that the user gave for one photo


def folder_requests(
    source: Path, values: Values, angles_of: AnglesOf, progress: Progress
) -> list[Request]:
    return PhotoSettings.from_options(values).requests(source, angles_of, progress=progress)


def photo_points(
    requests: Sequence[Request],
    values: Values,
    network: WebClient,
    progress: Progress,
    writing: ExitStack,
    surface: Surface | None = None,
) -> Iterator[Point | Failure]:
    """The run can be resumed until `writing` closes without error."""
    photo_settings = PhotoSettings.from_options(values)
    workers = workers_for(values, network.settings, progress)
    folder = next((request.path.parent for request in requests if request.path), None)
    name = digest(folder, photo_settings.fingerprint())
    journal = writing.enter_context(resuming(network.settings.cache_folder, name, progress))
    merge_m = values.get("merge", 0)
    yield from assess.assess(photo_settings, requests, journal, workers, progress, merge_m, surface)


def segment_folder(
    source: Path, folder: Path, values: Values, angles_of: AnglesOf, progress: Progress
) -> list[Row]:
    photo_settings = PhotoSettings.from_options(values)
    requests = photo_settings.requests(source, angles_of, folder, progress)
    return masks.segment(photo_settings, requests, source, folder, progress, values["threshold"])


def convert_panoramas(
    source: Path, folder: Path, values: Values, angles_of: AnglesOf, progress: Progress
) -> list[Row]:
    lens = view_lens(values["size"], values["lens"], values["fov"])
    photo_settings = PhotoSettings.from_options({**values, "fov": None, "quality": "fast"})
    requests = photo_settings.requests(source, angles_of, folder, progress)
    return fisheye_views.fisheye_views(photo_settings, requests, source, folder, lens, progress)
