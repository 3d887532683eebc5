"""Panoramas to level, north-up fisheye views that keep their geotag."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes import Note, remarks
from skyshade_qgis.core.notes.photos import CENTRE_AT_TOP, CROPPED
from skyshade_qgis.core.notes.points import NO_DOME
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.photo.camera import read_photo
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.lens.models import IdealLens
from skyshade_qgis.core.sources.photo.lens.panorama import upward_view
from skyshade_qgis.core.sources.photo.pose.compass import NORTH_UP_MAKE
from skyshade_qgis.core.sources.photo.pose.north import North, find_norths
from skyshade_qgis.core.sources.photo.products import pictures
from skyshade_qgis.core.sources.photo.reader import PhotoResult, read_all
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request

NOT_A_PANORAMA = "This is not a 360° panorama. Only equirectangular pictures are converted."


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
    # The sky is segmented only to find the sun.
    results: list[PhotoResult[None]] = read_all(
        photo_settings, requests, lambda *_: None, progress.part(0, 0.5)
    )
    norths = find_norths([result.clues for result in results])

    def convert(pair: tuple[PhotoResult, North]) -> Row:
        result, north = pair
        name = f"{stems[result.request.name]}.jpg"
        try:
            notes = _write_view(photo_settings, result, north, lens, folder / name)
        except PhotoError as error:
            return pictures.listed_row(result.request, error.note, [], progress.voice)
        row = {"file": name, "heading": north.heading_deg, "north_from": north.north_from}
        return pictures.listed_row(result.request, None, notes, progress.voice) | row

    converted = in_threads(convert, zip(results, norths, strict=True))
    rows = list(progress.part(0.5, 1).over(converted, len(norths)))
    pictures.write_list(folder, rows)
    return rows


def _write_view(
    photo_settings: PhotoSettings, result: PhotoResult, north: North, lens: IdealLens, path: Path
) -> list[Note]:
    request, clues = result.request, result.clues
    if request.path is None:
        raise PhotoError(result.failure or NO_DOME())
    photo = read_photo(request.path, round(2 * lens.disk.radius_px))
    sphere = photo_settings.camera.sphere(
        photo, (request.angles.camera_pitch, request.angles.camera_roll)
    )
    if sphere is None:
        raise PhotoError(NOT_A_PANORAMA)
    has_north = north.heading_deg is not None
    view, _ = upward_view(photo.pixels, replace(sphere, heading_deg=north.heading_deg or 0), lens)
    taken = north.taken or clues.tags.clock
    exif = geotag(clues.place, taken, 0 if has_north else None, NORTH_UP_MAKE, clues.tags)
    if not pictures.write_jpeg(path, view, 95, exif):
        raise PhotoError(f"{path.name} is a file of yours and was left. Choose another folder.")
    is_cropped = sphere.top_deg < 89 or sphere.width_deg < 359
    notes = [
        *(remarks(north.note) if has_north else [CENTRE_AT_TOP()]),
        *remarks(north.optics_note),
    ]
    return [*notes, CROPPED()] if is_cropped else notes
