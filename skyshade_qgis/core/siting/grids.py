"""Rows of whole panels inside an outline. All is in metres in the panels' plane, u along the rows
and v up them. A panel is a box: least u, least v, most u, most v.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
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


class _Row(NamedTuple):
    kind: RowKind
    v_m: float
    free_m: np.ndarray  # stretches x 2: where a panel may lie, from and to


def best_grid(
    free_m: shapely.Geometry, kinds: Sequence[RowKind], gap_m: float, may_mix: bool = False
) -> np.ndarray:
    """The most boxes that fit, and of equal counts the tidiest.

    Rows are all of one kind, though with `may_mix` the top row may be of another. Columns line up,
    unless sliding the rows makes room for more, as on a hipped roof.
    """
    if free_m.is_empty:
        return NO_BOXES
    taken_m = free_m.envelope.buffer(1, join_style="mitre") - free_m
    row_at = cache(partial(_row, taken_m))  # patterns share most of their rows
    patterns = [(kind, kind) for kind in kinds]
    if may_mix:
        patterns += [(kind, top) for kind in kinds for top in kinds if top != kind]
    tried = (
        (_filled(rows, gap_m, slides), top == kind, not slides)
        for kind, top in patterns
        for rows in _stacks(free_m, row_at, kind, top)
        for slides in ((False, True) if top == kind else (True,))
    )
    best = max(tried, key=lambda each: (len(each[0]), *each[1:]), default=(NO_BOXES,))
    return best[0]


def _stacks(
    free_m: shapely.Geometry, row_at: Callable[[RowKind, float], _Row], kind: RowKind, top: RowKind
) -> Iterator[list[_Row]]:
    """Rows from each likely start, the centred one first."""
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
        kinds = [top if at == len(starts_m) - 1 else kind for at in range(len(starts_m))]
        yield [row_at(*each) for each in zip(kinds, starts_m, strict=True)]


def _row(taken_m: shapely.Geometry, kind: RowKind, v_m: float) -> _Row:
    """What is taken surrounds the outline, so the free stretches lie between its parts."""
    left_m, _, right_m, _ = taken_m.bounds
    strip_m = shapely.box(left_m, v_m + ROUNDING_M, right_m, v_m + kind.depth_m - ROUNDING_M)
    spans_m = shapely.bounds(shapely.get_parts(taken_m & strip_m))[:, ::2]
    starts_m, ends_m = spans_m[np.argsort(spans_m[:, 0])].T
    free_m = np.column_stack([np.maximum.accumulate(ends_m)[:-1], starts_m[1:]])
    return _Row(kind, v_m, free_m[free_m[:, 1] - free_m[:, 0] + ROUNDING_M >= kind.width_m])


def _filled(rows: list[_Row], gap_m: float, slides: bool) -> np.ndarray:
    stretches = [(*free_m, row.v_m, *row.kind[:2]) for row in rows for free_m in row.free_m]
    if not stretches:
        return NO_BOXES
    from_m, to_m, v_m, width_m, depth_m = np.transpose(stretches)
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
