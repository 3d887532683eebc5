"""Rows of whole panels inside an outline. All is in metres in the panels' plane, u along the rows
and v up them. A panel is a box: least u, least v, most u, most v.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

ROUNDING_M = 1e-3  # what fits to within this fits
SHIFTS = 12  # starts that are tried for the first row, besides those at the outline's corners
MOST_CORNERS = 24
MOST_ROWS, MOST_COLUMNS = 1000, 400  # that are tried; on a very large face the start matters little
NO_BOXES = np.empty((0, 4))


class RowKind(NamedTuple):
    """Portrait or landscape."""

    width_m: float  # of a panel, along the row
    depth_m: float
    pitch_m: float  # from this row's lower edge to the next one's


def best_grid(
    free_m: shapely.Geometry, kinds: Sequence[RowKind], gap_m: float, may_mix: bool = False
) -> np.ndarray:
    """The most boxes that fit, and of equal counts the tidiest.

    Rows are all of one kind, though with `may_mix` the top row may be of another. Columns line up,
    unless sliding the rows makes room for more, as on a hipped roof.
    """
    if free_m.is_empty:
        return NO_BOXES
    patterns = [(kind, kind) for kind in kinds]
    if may_mix:
        patterns += [(kind, top) for kind in kinds for top in kinds if top != kind]
    stacks = [rows for kind, top in patterns for rows in _stacks(free_m, kind, top)]
    if not stacks:
        return NO_BOXES
    row_of, stretches = _stretches(free_m, np.concatenate(stacks))
    if not len(stretches):
        return NO_BOXES
    stack_of = np.repeat(np.arange(len(stacks)), [len(rows) for rows in stacks])[row_of]
    from_m, to_m, _, width_m, _ = stretches.T
    counts = np.bincount(stack_of, (to_m - width_m + ROUNDING_M - from_m) // (width_m + gap_m) + 1)
    fullest = np.flatnonzero(counts == counts.max())  # with sliding rows, which hold the most
    for at in fullest:
        if np.ptp(stacks[at][:, 1]) == 0:
            lined_up = _filled(stretches[stack_of == at], gap_m, slides=False)
            if len(lined_up) == counts[at]:
                return lined_up
    return _filled(stretches[stack_of == fullest[0]], gap_m, slides=True)


def _stacks(free_m: shapely.Geometry, kind: RowKind, top: RowKind) -> Iterator[np.ndarray]:
    """Rows x (v, width, depth) from each likely start, the centred one first."""
    _, low_m, _, high_m = free_m.bounds
    room_m = high_m - low_m - top.depth_m + ROUNDING_M
    if room_m < 0:
        return
    corners_m = np.unique(shapely.get_coordinates(free_m)[:, 1].round(4)) - low_m
    shifts_m = [
        room_m % kind.pitch_m / 2,
        *corners_m[:MOST_CORNERS] % kind.pitch_m,
        *np.linspace(0, kind.pitch_m, SHIFTS, endpoint=False),
    ]
    most_shifts = 1 + int(MOST_ROWS / (1 + room_m / kind.pitch_m))
    for shift_m in list(dict.fromkeys(shifts_m))[:most_shifts]:
        starts_m = low_m + np.arange(shift_m, room_m, kind.pitch_m)
        rows = np.column_stack([starts_m, np.full((len(starts_m), 2), kind[:2])])
        rows[-1:, 1:] = top[:2]
        yield rows


def _stretches(free_m: shapely.Geometry, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where a panel may lie: each stretch's row, and stretches x (from, to, v, width, depth).

    They are the gaps between the outline's sides in a row, if they are inside and wide enough.
    """
    row_of, starts_m, ends_m = _crossings(
        free_m, rows[:, 0] + ROUNDING_M, rows[:, 0] + rows[:, 2] - ROUNDING_M
    )
    order = np.lexsort([starts_m, row_of])
    row_of, starts_m, ends_m = row_of[order], starts_m[order], ends_m[order]
    left_m, _, right_m, _ = free_m.bounds
    offsets_m = row_of * (right_m - left_m + 1)  # so one running maximum serves all the rows
    reached_m = np.maximum.accumulate(ends_m + offsets_m) - offsets_m
    gaps = np.column_stack([reached_m[:-1], starts_m[1:], rows[row_of[1:]]])
    from_m, to_m, v_m, width_m, depth_m = gaps.T
    is_free = (np.diff(row_of) == 0) & (to_m - width_m + ROUNDING_M >= from_m)
    middles_m = np.column_stack([(from_m + to_m) / 2, v_m + depth_m / 2])
    is_free[is_free] = shapely.contains_xy(free_m, middles_m[is_free])
    return row_of[1:][is_free], gaps[is_free]


def _crossings(
    shape_m: shapely.Geometry, lows_m: np.ndarray, highs_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each side of the shape in each strip of v: the strip's index, the least and most u."""
    corners_m, ring = shapely.get_coordinates(
        shapely.get_rings(shapely.get_parts(shape_m)), return_index=True
    )
    sides_m = np.stack([corners_m[:-1], corners_m[1:]], axis=1)[np.diff(ring) == 0]
    left_m, _, right_m, _ = shape_m.bounds
    strips_m = shapely.box(left_m, lows_m, right_m, highs_m)
    strip, side = shapely.STRtree(shapely.linestrings(sides_m)).query(strips_m)
    u_m, v_m = sides_m[side].T  # each is 2 ends x crossings
    run_m, rise_m = u_m[1] - u_m[0], v_m[1] - v_m[0]
    cut_m = v_m.clip(lows_m[strip], highs_m[strip]) - v_m
    u_m = u_m + cut_m * run_m / np.where(rise_m, rise_m, 1)
    return strip, u_m.min(axis=0), u_m.max(axis=0)


def _filled(stretches: np.ndarray, gap_m: float, slides: bool) -> np.ndarray:
    from_m, to_m, v_m, width_m, depth_m = stretches.T
    step_m, last_m = width_m + gap_m, to_m - width_m + ROUNDING_M  # the last start that fits
    centred_m = from_m + (last_m - from_m) % step_m / 2
    first_m = centred_m
    if not slides:  # each stretch's own start in turn sets the columns of all
        columns_m = np.concatenate([centred_m, from_m + ROUNDING_M / 2])
        columns_m = columns_m[:: 1 + len(columns_m) // MOST_COLUMNS, None]
        firsts_m = from_m + (columns_m - from_m) % step_m
        first_m = firsts_m[((last_m - firsts_m) // step_m).sum(axis=1).argmax()]
    counts = ((last_m - first_m) // step_m + 1).astype(int)
    of = np.repeat(np.arange(len(counts)), counts)
    u_m = first_m[of] + step_m[of] * (np.arange(len(of)) - (counts.cumsum() - counts)[of])
    return np.column_stack([u_m, v_m[of], u_m + width_m[of], v_m[of] + depth_m[of]])
