"""One dome from the photos of one spot, or of spots side by side."""

import cv2
import numpy as np

from skyshade_qgis.core.dome.grid import COLUMNS, OPEN, SOLID_ANGLE_BY_ROW, UNSEEN, Dome

LEAST_AGREEMENT = 0.88  # share of the sky; below it the shots are of different spots
LARGEST_CORRECTION_COLUMNS = 40  # 20°: more than a sound heading can be out
BORDER_CELLS = 50  # 25° around a hole
BLUR_CELLS = 5  # so that leaves need not match one by one
SHIFT_ALLOWANCE = 1.5  # what a hole hides may stand nearer than what is around it
WIDEST_MARGIN_CELLS = 24


def merged(first: Dome, other: Dome) -> Dome | None:
    """Repeat shots: as in the paper's tool, sky must be sky in both. None if they differ.

    It is in the first dome's frame, or in the other's if only that has a north.
    """
    has_north = [dome.provenance.heading_deg is not None for dome in (first, other)]
    if has_north == [False, True]:
        first, other = other, first
    # Sky is +1, obstacle -1 and unseen 0, so that agreement is a correlation along the rows.
    a, b = (np.where(d.cells == UNSEEN, 0, d.cells / OPEN * 2 - 1) for d in (first, other))
    match = SOLID_ANGLE_BY_ROW @ np.fft.irfft(np.fft.rfft(a) * np.fft.rfft(b).conj(), COLUMNS)
    reach = LARGEST_CORRECTION_COLUMNS if all(has_north) else COLUMNS // 2
    turns = sorted(range(-reach, reach + 1), key=abs)
    turned = np.roll(other.cells, max(turns, key=lambda turn: match[turn].round(6)), axis=1)

    in_both = (first.cells != UNSEEN) & (turned != UNSEEN)
    differing = in_both * np.abs(first.cells.astype(int) - turned) / OPEN
    if SOLID_ANGLE_BY_ROW @ differing.mean(axis=1) > 1 - LEAST_AGREEMENT:
        return None
    notes = tuple(dict.fromkeys(first.provenance.notes + other.provenance.notes))
    # UNSEEN is the largest value, so a cell that either photo saw is kept.
    return Dome(np.minimum(first.cells, turned), first.provenance).described(notes=notes)


def filled_in(dome: Dome, other: Dome) -> Dome | None:
    """With unseen cells taken from a north-aligned dome nearby; None if it settles few of them.

    Outlines shift from spot to spot. Those around the hole show by how much, and so wide a margin
    along the other dome's outlines stays unseen.
    """
    is_hole, is_lent = dome.cells == UNSEEN, other.cells != UNSEEN
    from_hole = _distances(~is_hole)
    border = (from_hole > BLUR_CELLS) & (from_hole < BORDER_CELLS) & is_lent
    window = (BLUR_CELLS, BLUR_CELLS)
    own_sky, lent_sky = (cv2.blur(each.at_least, window) > OPEN // 2 for each in (dome, other))
    from_outline = np.maximum(_distances(lent_sky), _distances(~lent_sky))
    shifts = from_outline[border & (own_sky != lent_sky)]
    margin = SHIFT_ALLOWANCE * np.percentile(shifts, 95) if shifts.size else 0
    is_settled = is_hole & is_lent & (from_outline > margin)
    if margin > WIDEST_MARGIN_CELLS or is_settled.sum() <= is_hole.sum() / 3:
        return None
    return Dome(np.where(is_settled, other.cells, dome.cells), dome.provenance)


def _distances(chosen: np.ndarray) -> np.ndarray:
    """From each chosen cell to the nearest other one, in cells, round the seam too."""
    wrapped = np.pad(chosen.view(np.uint8), ((0, 0), (BORDER_CELLS,) * 2), "wrap")
    return cv2.distanceTransform(wrapped, cv2.DIST_L2, 3)[:, BORDER_CELLS:-BORDER_CELLS]
