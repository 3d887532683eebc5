"""The batch's steps: sky behind an intruder becomes unseen, and nearby photos may fill it in.

Unseen sky counts as blocked in the figures and as open in the range, so taking a real obstacle for
an intruder widens the range but hardly moves a figure.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.dome.merge import filled_in
from skyshade_qgis.core.notes.photos import FILLED_IN, INTRUDER
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.photo.batch import Batch, Shot
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask
from skyshade_qgis.core.sources.photo.intruders import fixtures
from skyshade_qgis.core.sources.photo.intruders.heads import heads_in

FEWEST_CELLS = 12  # square degrees; less is chance, and costs nothing
MOST_SAMPLED, USUALLY = 16, 0.75
BESIDE_M, MOST_HELPERS, LOOKED_AT = 8, 4, 50


def hide_intruders(batch: Batch, headings_deg: Sequence[float | None]) -> None:
    """`headings_deg` are those of the batch's shots."""
    heading_of = {id(shot): each for shot, each in zip(batch.shots, headings_deg, strict=True)}
    for shots in batch.cameras():
        viewpoints = [fixtures.Viewpoint(heading_of[id(s)], s.clues.place) for s in shots]
        masks = filter(None, (batch.mask(shots[n]) for n in fixtures.distinct(viewpoints)))
        sample = filter(None, map(batch.mask, shots[:: 1 + len(shots) // MOST_SAMPLED]))
        _hide(batch, shots, fixtures.staying_put(masks) | _usual_head(list(sample)))


def _usual_head(masks: Sequence[FrameMask]) -> np.ndarray:
    """Where one photo shows a head and most others are blocked: there it stands before trees."""
    heads = np.any([_head_cells(mask) for mask in masks], axis=0)
    return heads & (np.mean([fixtures.blocked_cells(mask) for mask in masks], axis=0) > USUALLY)


def _head_cells(mask: FrameMask) -> np.ndarray:
    return fixtures.unrolled(heads_in(mask.sky > 127))


def _hide(batch: Batch, shots: Sequence[Shot], fixed: np.ndarray) -> None:
    def cleared(shot: Shot) -> FrameMask | None:
        mask = batch.mask(shot)
        return mask and without_intruders(mask, fixed)

    masks = batch.progress.over(in_threads(cleared, shots), len(shots))
    for shot, mask in zip(shots, masks, strict=True):
        if mask:
            batch.replace_mask(shot, mask)
            shot.notes += (INTRUDER(),)


def without_intruders(mask: FrameMask, fixed: np.ndarray) -> FrameMask | None:
    """None if it shows none. `fixed` is what stays put in its camera's frame, unrolled."""
    blocked = fixtures.blocked_cells(mask)
    found = blocked & (fixed | _head_cells(mask))
    if np.count_nonzero(found) < FEWEST_CELLS:
        return None
    cells = fixtures.whole_intruders(found, blocked)
    hidden = fixtures.rolled_up(cells, len(mask.sky))
    fringe = cv2.dilate(hidden.view(np.uint8), np.ones((7, 7), np.uint8)).view(bool)
    is_kept = ~(hidden | fringe & (mask.sky < mask.seen))
    return replace(mask, sky=mask.sky * is_kept, seen=mask.seen * is_kept)


def filled_from_beside(
    shots: Sequence[Shot], index: int, dome: Dome, dome_of: Callable[[int], Dome | None]
) -> Dome:
    """A shot's dome, with what an intruder hid taken from the nearest photos that agree with it."""
    place, notes = shots[index].clues.place, dome.provenance.notes
    if INTRUDER() not in notes or place is None or dome.provenance.heading_deg is None:
        return dome
    around = range(max(index - LOOKED_AT, 0), min(index + LOOKED_AT, len(shots)))
    apart_m = {n: place.distance_m(there) for n in around if (there := shots[n].clues.place)}
    beside = [n for n in sorted(apart_m, key=apart_m.__getitem__) if apart_m[n] <= BESIDE_M]
    for other in filter(None, map(dome_of, [n for n in beside if n != index][:MOST_HELPERS])):
        if other.provenance.heading_deg is not None and (filled := filled_in(dome, other)):
            note = FILLED_IN(photo=other.provenance.photo)
            dome = filled.described(notes=(*dome.provenance.notes, note))
    return dome
