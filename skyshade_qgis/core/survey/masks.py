"""Photos to masks, and to overlays that show the mask, north and the sun's paths."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from skyshade_qgis.core import overlay
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.photo.listing import OVERLAYS
from skyshade_qgis.core.progress import Progress
from skyshade_qgis.core.shot import Aim, Shot
from skyshade_qgis.core.survey import pictures
from skyshade_qgis.core.survey.batch import Spool, Ticket, in_threads
from skyshade_qgis.core.survey.mask_files import write_mask
from skyshade_qgis.core.survey.north import North, find_norths
from skyshade_qgis.core.survey.observe import Observation, observe_all
from skyshade_qgis.core.survey.request import Request, Survey

DRAWN_FOV_DEG = 180  # a mask needs no field of view; the overlay says when it assumed one


class _Kept(NamedTuple):
    tinted: Ticket
    aim: Aim


def segment(
    survey: Survey, requests: Sequence[Request], source: Path, folder: Path, progress: Progress
) -> list[Row]:
    """Writes STEM.png, overlays/STEM.jpg and a list with a row for each photo."""
    stems = pictures.output_stems(requests, source, folder)
    knows_lens = survey.camera.knows_lens
    if not knows_lens:
        survey = replace(survey, camera=replace(survey.camera, fov_deg=DRAWN_FOV_DEG))
    spool = Spool()

    def keep(observation: Observation, shot: Shot, sky: np.ndarray) -> _Kept:
        path = folder / f"{stems[observation.request.name]}.png"
        if not write_mask(path, shot.mask_from_sky(sky)):
            observation.notes += (
                f"{path.name} is yours or was corrected, so it was left as it is.",
            )
        tinted = overlay.tinted(shot.view, shot.seen, sky)
        return _Kept(spool.put(cv2.imencode(".jpg", tinted)[1].tobytes()), shot.aim)

    def finish(pair: tuple[Observation[_Kept], North]) -> Row:
        observation, north = pair
        notes, stem = [*observation.notes], stems[observation.request.name]
        row = {}
        if kept := observation.kept:
            picture = cv2.imdecode(
                np.frombuffer(spool.get(kept.tinted), np.uint8), cv2.IMREAD_COLOR
            )
            _annotate(picture, kept.aim, observation, north, knows_lens)
            if not pictures.write_jpeg(folder / OVERLAYS / f"{stem}.jpg", picture, quality=85):
                notes.append("A file of yours has the overlay's name, so none was written.")
            row = {"file": f"{stem}.png", "confidence": observation.confidence}
            row |= {"heading": north.heading_deg, "north_from": north.north_from}
        return pictures.listed_row(observation.request, observation.failure, notes) | row

    with closing(spool):
        observations = observe_all(survey, requests, keep, progress.part(0, 0.9))
        norths = find_norths([o.clues for o in observations], survey.heading_offset_deg)
        finished = in_threads(finish, zip(observations, norths, strict=True))
        rows = list(progress.part(0.9, 1).over(finished, len(norths)))
    pictures.write_list(folder, rows)
    return rows


def _annotate(
    picture: np.ndarray, aim: Aim, observation: Observation, north: North, knows_lens: bool
) -> None:
    caption = ["North unknown"]
    if north.heading_deg is not None:
        caption = [f"North from {north.north_from}", f"Heading {north.heading_deg:.0f}"]
        if place := observation.clues.place:
            overlay.draw_sun_paths(picture, aim, north.heading_deg, place)
        overlay.draw_compass(picture, aim, north.heading_deg)
        if not (knows_lens or observation.clues.is_panorama):
            caption.append(f"FOV {DRAWN_FOV_DEG} assumed")
    overlay.draw_caption(picture, caption)
