"""Merging repeat shots of one spot. As in the paper's tool, sky must be sky in all of them."""

import numpy as np

from skyshade_qgis.core.dome.grid import COLUMNS, OPEN, SOLID_ANGLE_BY_ROW, UNSEEN, Dome

LEAST_AGREEMENT = 0.88  # share of the sky; below it the shots are of different spots
LARGEST_CORRECTION_COLUMNS = 40  # 20°: more than a sound heading can be out


def merged(first: Dome, other: Dome) -> Dome | None:
    """In the first dome's frame, or the other's if only that has a north. None if they differ."""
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
