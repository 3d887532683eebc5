"""Panoramas to level, north-up fisheye views that keep their geotag."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes import Note, reading
from skyshade_qgis.core.notes.photos import CENTRE_AT_TOP, CROPPED
from skyshade_qgis.core.notes.points import NO_DOME
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.photo.batch import poses_of
from skyshade_qgis.core.sources.photo.camera import read_photo
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.lens.models import IdealLens
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere, upward_view
from skyshade_qgis.core.sources.photo.pose.compass import NORTH_UP_MAKE
from skyshade_qgis.core.sources.photo.pose.evidence import Pose
from skyshade_qgis.core.sources.photo.products import pictures
from skyshade_qgis.core.sources.photo.reader import PhotoResult, read_all
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request


def fisheye_views(
    photo_settings: PhotoSettings,
    requests: Sequence[Request],
    source: Path,
    folder: Path,
    lens: IdealLens,
    progress: Progress,
) -> list[Row]:
    """Writes STEM.jpg through a `view_lens`, and a list with a row for each photo."""
    stems = pictures.output_stems(requests, source, folder)
    # The sky is segmented only to find the pose.
    results: list[PhotoResult[None]] = read_all(
        photo_settings, requests, lambda *_: None, progress.part(0, 0.5)
    )
    poses = poses_of(results, photo_settings)

    def convert(pair: tuple[PhotoResult, Pose]) -> Row:
        result, pose = pair
        name = f"{stems[result.request.name]}.jpg"
        try:
            notes = _write_view(photo_settings, result, pose, lens, folder / name)
        except PhotoError as error:
            return pictures.listed_row(result.request, error.note, [], progress.voice)
        row = {"file": name, "heading": pose.heading_deg, "north_from": pose.north_from}
        return pictures.listed_row(result.request, None, notes, progress.voice) | row

    converted = in_threads(convert, zip(results, poses, strict=True))
    rows = list(progress.part(0.5, 1).over(converted, len(poses)))
    pictures.write_list(folder, rows)
    return rows


def _write_view(
    photo_settings: PhotoSettings, result: PhotoResult, pose: Pose, lens: IdealLens, path: Path
) -> list[Note]:
    request, clues = result.request, result.clues
    if request.path is None:
        raise PhotoError(result.failure or NO_DOME())
    photo = read_photo(request.path, round(2 * lens.disk.radius_px))
    sphere = photo_settings.camera.sphere(
        photo, (request.angles.camera_pitch, request.angles.camera_roll)
    )
    if sphere is None:
        raise PhotoError(reading.NOT_A_PANORAMA())
    has_north = pose.heading_deg is not None
    if pose.mapping:
        sphere = Sphere(**pose.mapping.written_into(result.optics)["sphere"])
    north_up = replace(sphere, heading_deg=sphere.heading_deg + (pose.heading_deg or 0))
    view, _ = upward_view(photo.pixels, north_up, lens)
    taken = pose.taken or clues.tags.clock
    exif = geotag(clues.place, taken, 0 if has_north else None, NORTH_UP_MAKE, clues.tags)
    if not pictures.write_jpeg(path, view, 95, exif):
        raise PhotoError(reading.VIEW_KEPT(name=path.name))
    is_cropped = sphere.top_deg < 89 or sphere.width_deg < 359
    notes = [*(pose.north_notes if has_north else [CENTRE_AT_TOP()]), *pose.notes]
    return [*notes, CROPPED()] if is_cropped else notes
