"""Panoramas to level, north-up fisheye views that keep their geotag."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.camera import read_photo
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.optics.lens import IdealLens
from skyshade_qgis.core.optics.panorama import upward_view
from skyshade_qgis.core.photo.compass import NORTH_UP_MAKE
from skyshade_qgis.core.photo.geotag import geotag
from skyshade_qgis.core.progress import Progress
from skyshade_qgis.core.survey import pictures
from skyshade_qgis.core.survey.batch import in_threads
from skyshade_qgis.core.survey.north import North, find_norths
from skyshade_qgis.core.survey.observe import Observation, observe_all
from skyshade_qgis.core.survey.request import Request, Survey

NOT_A_PANORAMA = "This is not a 360° panorama. Only equirectangular pictures are converted."
NO_NORTH = "North is unknown, so the panorama's centre column is at the top. Give HEADING."
CROPPED = "The panorama lacks part of the sky, which is black here: assess the panorama itself."


def fisheye_views(
    survey: Survey,
    requests: Sequence[Request],
    source: Path,
    folder: Path,
    lens: IdealLens,
    progress: Progress,
) -> list[Row]:
    """Writes STEM.jpg through a `view_lens`, and a list with a row for each photo."""
    stems = pictures.output_stems(requests, source, folder)
    # The sky is segmented only to find the sun.
    observations: list[Observation[None]] = observe_all(
        survey, requests, lambda *_: None, progress.part(0, 0.5)
    )
    norths = find_norths([observation.clues for observation in observations])

    def convert(pair: tuple[Observation, North]) -> Row:
        observation, north = pair
        name = f"{stems[observation.request.name]}.jpg"
        try:
            notes = _write_view(survey, observation, north, lens, folder / name)
        except PhotoError as error:
            return pictures.listed_row(observation.request, str(error), [])
        row = {"file": name, "heading": north.heading_deg, "north_from": north.north_from}
        return pictures.listed_row(observation.request, "", notes) | row

    converted = in_threads(convert, zip(observations, norths, strict=True))
    rows = list(progress.part(0.5, 1).over(converted, len(norths)))
    pictures.write_list(folder, rows)
    return rows


def _write_view(
    survey: Survey, observation: Observation, north: North, lens: IdealLens, path: Path
) -> list[str]:
    request, clues = observation.request, observation.clues
    if request.path is None:
        raise PhotoError(observation.failure)
    photo = read_photo(request.path, round(2 * lens.disk.radius_px))
    sphere = survey.camera.sphere(photo, (request.angles.camera_pitch, request.angles.camera_roll))
    if sphere is None:
        raise PhotoError(NOT_A_PANORAMA)
    has_north = north.heading_deg is not None
    view, _ = upward_view(photo.pixels, replace(sphere, heading_deg=north.heading_deg or 0), lens)
    taken = north.taken or clues.tags.clock
    exif = geotag(clues.place, taken, 0 if has_north else None, NORTH_UP_MAKE, clues.tags)
    if not pictures.write_jpeg(path, view, 95, exif):
        raise PhotoError(f"{path.name} is a file of yours and was left. Choose another folder.")
    is_cropped = sphere.top_deg < 89 or sphere.width_deg < 359
    return [north.note if has_north else NO_NORTH, north.optics_note, CROPPED * is_cropped]
