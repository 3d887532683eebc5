"""One dome from the photos of one spot, or of spots side by side."""

import cv2
import numpy as np

from skyshade_qgis.core.dome.grid import COLUMNS, OPEN, SOLID_ANGLE_BY_ROW, UNSEEN, Dome

LEAST_AGREEMENT = 0.88  # share of the sky; below it the shots are of different spots
LARGEST_CORRECTION_COLUMNS = 40  # 20°: more than a sound heading can be out
BORDER_CELLS = 50  # 25° around a hole
LEAST_BORDER_AGREEMENT = 0.96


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
    """With its unseen cells taken from another north-aligned dome.

    None if that saw under half of them, or if the two differ around the hole.
    """
    is_hole, is_lent = dome.cells == UNSEEN, other.cells != UNSEEN
    wrapped = np.pad(is_hole.view(np.uint8), ((0, 0), (BORDER_CELLS,) * 2), "wrap")
    around = cv2.dilate(wrapped, np.ones((2 * BORDER_CELLS + 1,) * 2, np.uint8)).view(bool)
    border = around[:, BORDER_CELLS:-BORDER_CELLS] & ~is_hole & is_lent
    if not border.any() or np.count_nonzero(is_hole & is_lent) <= is_hole.sum() / 2:
        return None
    # Blurred, so that leaves need not match one by one.
    differences = cv2.blur(border * (dome.cells - other.cells.astype(np.float32)) / OPEN, (9, 9))
    if np.abs(differences[border]).mean() > 1 - LEAST_BORDER_AGREEMENT:
        return None
    return Dome(np.where(is_hole, other.cells, dome.cells), dome.provenance)
