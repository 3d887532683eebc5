"""Photos to masks, and to overlays that show the mask, north and the sun's paths."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.photos import MASK_KEPT, NO_OVERLAY
from skyshade_qgis.core.notes.pose import NORTH_FROM
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import Spool, Ticket, in_threads
from skyshade_qgis.core.sources.photo import overlay
from skyshade_qgis.core.sources.photo.batch import poses_of
from skyshade_qgis.core.sources.photo.image.listing import OVERLAYS
from skyshade_qgis.core.sources.photo.masks.files import write_mask
from skyshade_qgis.core.sources.photo.pose.evidence import Pose
from skyshade_qgis.core.sources.photo.products import pictures
from skyshade_qgis.core.sources.photo.reader import PhotoResult, read_all
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request
from skyshade_qgis.core.sources.photo.upward_view import UpwardView, ViewMapping

DRAWN_FOV_DEG = 180  # a mask needs no field of view; the overlay says when it assumed one


def segment(
    photo_settings: PhotoSettings,
    requests: Sequence[Request],
    source: Path,
    folder: Path,
    progress: Progress,
    threshold: float | None = None,
) -> list[Row]:
    """Writes STEM.png, overlays/STEM.jpg and a list with a row for each photo.

    With a `threshold`, masks are black and white: sky where its share is above that.
    """
    stems = pictures.output_stems(requests, source, folder)
    knows_lens = photo_settings.camera.knows_lens
    if not knows_lens:
        photo_settings = replace(
            photo_settings, camera=replace(photo_settings.camera, fov_deg=DRAWN_FOV_DEG)
        )
    spool = Spool()

    def keep(result: PhotoResult, upward: UpwardView, sky: np.ndarray) -> Ticket:
        path = folder / f"{stems[result.request.name]}.png"
        mask = upward.mask_from_sky(sky)
        if threshold is not None:
            mask, sky = (_black_and_white(shares, threshold) for shares in (mask, sky))
        if not write_mask(path, mask):
            result.notes += (MASK_KEPT(name=path.name),)
        tinted = overlay.tinted(upward.view, upward.seen, sky)
        return spool.put(cv2.imencode(".jpg", tinted)[1].tobytes())

    def finish(pair: tuple[PhotoResult[Ticket], Pose]) -> Row:
        result, pose = pair
        notes, stem = [*result.notes], stems[result.request.name]
        row = {}
        if result.kept and pose.mapping:
            picture = cv2.imdecode(
                np.frombuffer(spool.get(result.kept), np.uint8), cv2.IMREAD_COLOR
            )
            _annotate(picture, pose.mapping, result, pose, knows_lens, progress.voice)
            if not pictures.write_jpeg(folder / OVERLAYS / f"{stem}.jpg", picture, quality=85):
                notes.append(NO_OVERLAY())
            row = {"file": f"{stem}.png", "confidence": result.confidence}
            row |= {"heading": pose.heading_deg, "north_from": pose.north_from}
        return pictures.listed_row(result.request, result.failure, notes, progress.voice) | row

    with closing(spool):
        results = read_all(photo_settings, requests, keep, progress.part(0, 0.9))
        poses = poses_of(results, photo_settings)
        finished = in_threads(finish, zip(results, poses, strict=True))
        rows = list(progress.part(0.9, 1).over(finished, len(poses)))
    pictures.write_list(folder, rows)
    return rows


def _black_and_white(shares: np.ndarray, threshold: float) -> np.ndarray:
    return np.where(shares > 255 * threshold, np.uint8(255), np.uint8(0))


def _annotate(
    picture: np.ndarray,
    mapping: ViewMapping,
    result: PhotoResult,
    pose: Pose,
    knows_lens: bool,
    voice: Voice,
) -> None:
    caption = [voice.worded("North is unknown")]
    if pose.heading_deg is not None:
        caption = [voice.worded("Top edge: {heading_deg:.0f}°", heading_deg=pose.heading_deg)]
        if pose.north_from in NORTH_FROM:
            caption.append(voice.say(NORTH_FROM[pose.north_from]))
        if place := result.clues.place:
            overlay.draw_sun_paths(picture, mapping, pose.heading_deg, place, voice)
        overlay.draw_compass(picture, mapping, pose.heading_deg, voice)
        if not (knows_lens or result.clues.is_panorama):
            caption.append(voice.worded("{fov_deg}° lens assumed", fov_deg=DRAWN_FOV_DEG))
    overlay.draw_caption(picture, caption)
