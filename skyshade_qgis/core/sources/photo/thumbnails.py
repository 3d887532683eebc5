"""A small copy of another photo, as galleries and sync programs leave them, is no second point."""

import numpy as np

from skyshade_qgis.core.notes.photos import THUMBNAIL
from skyshade_qgis.core.sources.photo.batch import Batch

LARGEST_PX = 1024  # a thumbnail's long side; its photo's is at least twice its own
SAME_WITHIN = 2.5  # levels, on average. Two shots of one spot differ by more


def set_aside_thumbnails(batch: Batch) -> None:
    """Each gets a failed row that names its photo. A copy that is placed elsewhere is a point."""
    shots = [shot for shot in batch.shots if shot.glimpse]
    glimpses = [shot.glimpse for shot in shots if shot.glimpse]
    levels = np.array([np.frombuffer(each.levels, np.uint8) for each in glimpses], np.int16)
    sides_px = np.array([each.long_side_px for each in glimpses])
    for small in np.flatnonzero(sides_px <= LARGEST_PX):
        larger = np.flatnonzero(sides_px >= 2 * sides_px[small])
        alike = larger[np.abs(levels[larger] - levels[small]).mean(axis=1) < SAME_WITHIN]
        if not alike.size:
            continue
        copy, photo = shots[small], shots[alike[sides_px[alike].argmax()]]
        if copy.clues.place in (None, photo.clues.place):
            copy.failure, copy.kept = THUMBNAIL(photo=photo.request.name), None
