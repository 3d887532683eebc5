"""The horizon of every cell, by laying shifted copies of the heights over each other.

Detail is spent where it shows. Each cell looks at its nearest cells itself. Further out, a square
of 4 x 4 cells looks once from its lowest eye and once from its highest, and its cells take what
lies between. Beyond the near ring, a square of 32 x 32 does the same along rays.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from skyshade_qgis.core.solar.batch import AZIMUTHS_DEG, SECTORS, STEP_DEG, Horizons
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.rays import KNOWN_ABOVE_M, SINKING_PER_M, Ring, strides
from skyshade_qgis.core.sources.surface.relief import NEAR_CELLS

OWN_CELLS = 32  # how far each cell looks by itself
MIDDLE, COARSE = 4, 32  # the sides of the squares
PER_DOUBLING = 4  # samples for each doubling of the distance, each the highest of its stretch
STRIP_ROWS = 128  # worked on at once, so that they stay in the processor's cache

Stride = list[float]  # a ray's step across and down, of which one is a whole cell


def sweep(surface: Surface, area: Window, eyes_m: np.ndarray) -> Iterator[tuple[Window, Horizons]]:
    """The horizons of strips of the area, whose cells come row by row.

    The area is made of whole squares of `COARSE` cells, within one tile. `eyes_m` are heights
    above the model's datum, NaN where no horizon is wanted.
    """
    near, _ = surface.relief.rings(area.centre)
    middle_eyes_m = _extremes(eyes_m[None], MIDDLE)
    distant, nearness = _far(surface, area, middle_eyes_m)
    _Squares.of(near, area).look(np.nan_to_num(middle_eyes_m), distant, nearness)
    headroom_m = surface.headroom_m(surface.relief.heights(area).ground_m, eyes_m)
    shares, eyes_m = _shares(eyes_m, middle_eyes_m), np.nan_to_num(eyes_m)
    for strip in area.strips(STRIP_ROWS):
        cells, pooled = strip.within(area), strip.pooled(MIDDLE).within(area.pooled(MIDDLE))
        layers = [
            _by_cell(_own(near, layer, strip, eyes_m[cells], tangents[pooled], shares[cells]))
            for layer, tangents in enumerate(distant)
        ]
        beyond = _by_cell(_enlarged(each, MIDDLE) * headroom_m[cells] for each in nearness[pooled])
        crowns = np.maximum(layers[0], layers[1], out=layers[1]) if len(layers) > 1 else None
        yield strip, Horizons(layers[0], crowns, beyond)


def _far(surface: Surface, area: Window, eyes_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For the middle squares: layers x SECTORS x eyes of tangents, and 1/m to the unknown."""
    nodes, side = area.pooled(COARSE), COARSE // MIDDLE
    centres = (np.stack(np.meshgrid(nodes.columns, nodes.rows), -1) + 0.5) * COARSE - 0.5
    node_eyes_m = _extremes(eyes_m, side)
    flat_eyes_m = np.nan_to_num(node_eyes_m).reshape(2, -1)
    sight = surface.far_sight(centres.reshape(-1, 2), flat_eyes_m, AZIMUTHS_DEG)

    def spread(values: np.ndarray) -> np.ndarray:
        by_node = np.moveaxis(values, -1, -2).reshape(*values.shape[:-2], SECTORS, *nodes.shape)
        return by_node.repeat(side, axis=-1).repeat(side, axis=-2)

    low, high = sight.tangents.swapaxes(0, 1)
    tangents = spread(high - low)[:, :, None] * _shares(eyes_m, node_eyes_m)
    tangents += spread(low)[:, :, None]
    return tangents, spread(1 / sight.known_m)


@dataclass(frozen=True)
class _Squares:
    """The near ring in squares of `MIDDLE` cells."""

    by_place: np.ndarray  # layers x MIDDLE x MIDDLE x the squares: each one's cell at that place
    axes_m: np.ndarray
    reach = NEAR_CELLS // MIDDLE

    @classmethod
    def of(cls, near: Ring, area: Window) -> "_Squares":
        heights_m = near.heights_m[area.widened(NEAR_CELLS).within(near.window)]
        layers, rows, columns = heights_m.shape
        split = heights_m.reshape(layers, rows // MIDDLE, MIDDLE, columns // MIDDLE, MIDDLE)
        return cls(split.transpose(0, 2, 4, 1, 3).copy(), near.axes_m * MIDDLE)

    def look(self, eyes_m: np.ndarray, tangents: np.ndarray, nearness: np.ndarray) -> None:
        """Raises what `_far` gave by what the squares see."""
        self._raise_tangents(tangents, eyes_m)
        self._raise_nearness(nearness)

    def _raise_tangents(self, tangents: np.ndarray, eyes_m: np.ndarray) -> None:
        for sector, (stride, step_m) in enumerate(_rays(self.axes_m)):
            middle = (MIDDLE - 1) / 2
            columns, rows = np.rint(middle + np.outer(stride, np.arange(MIDDLE) - middle)).astype(
                int
            )
            for layer, highest_m in enumerate(self.by_place[:, rows, columns].max(axis=1)):
                first = OWN_CELLS // MIDDLE
                for heights_m, steps in _stretches(highest_m, self.reach, stride, first):
                    for tangent, eye_m in zip(tangents[layer, sector], eyes_m, strict=True):
                        _raise(tangent, heights_m, eye_m, steps * step_m)

    def _raise_nearness(self, nearness: np.ndarray) -> None:
        is_unknown = (self.by_place[0] < KNOWN_ABOVE_M).any(axis=(0, 1)).astype(np.float32)
        if not is_unknown.any():
            return
        for nearest, (stride, step_m) in zip(nearness, _rays(self.axes_m), strict=True):
            for unknown, steps in _stretches(is_unknown, self.reach, stride, 1):
                cv2.max(nearest, unknown * np.float32(1 / ((steps - 0.5) * step_m)), dst=nearest)


def _own(
    near: Ring,
    layer: int,
    strip: Window,
    eyes_m: np.ndarray,
    distant: np.ndarray,
    shares: np.ndarray,
) -> Iterator[np.ndarray]:
    """The cells' tangents in each sector. `distant` has those from their squares' two eyes."""
    around_m = near.heights_m[layer][strip.widened(OWN_CELLS).within(near.window)]
    for (stride, step_m), (low, high) in zip(_rays(near.axes_m), distant, strict=True):
        tangents = _enlarged(low, MIDDLE) + _enlarged(high - low, MIDDLE) * shares
        for heights_m, steps in _stretches(around_m, OWN_CELLS, stride, 1):
            _raise(tangents, heights_m, eyes_m, steps * step_m)
        yield tangents


def _rays(axes_m: np.ndarray) -> Iterator[tuple[Stride, float]]:
    cells, steps_m = strides(axes_m, AZIMUTHS_DEG)
    return zip(cells.round(9).tolist(), steps_m.tolist(), strict=True)


def _stretches(
    values: np.ndarray, margin: int, stride: Stride, first: int
) -> Iterator[tuple[np.ndarray, float]]:
    """Along the ray of each cell inside the margin: the highest of a stretch, and its distance."""
    (across, down), steps, length, last = stride, first, 1, margin
    while steps < last:
        if steps >= 2 * length * PER_DOUBLING:
            further = _blended(values, length, length * across, length * down)
            values = cv2.max(_shifted(values, length, 0, 0), further)
            margin, length = margin - length, 2 * length
        yield _blended(values, margin, steps * across, steps * down), steps + (length - 1) / 2
        steps += length


def _blended(values: np.ndarray, margin: int, across: float, down: float) -> np.ndarray:
    """The values at an offset that is whole along one axis, and between two cells on the other."""
    before = _shifted(values, margin, math.floor(across), math.floor(down))
    after = _shifted(values, margin, math.ceil(across), math.ceil(down))
    share = across % 1 + down % 1
    return cv2.addWeighted(before, 1 - share, after, share, 0)


def _shifted(values: np.ndarray, margin: int, across: int, down: int) -> np.ndarray:
    rows, columns = values.shape
    return values[margin + down : rows - margin + down, margin + across : columns - margin + across]


def _raise(
    tangents: np.ndarray, heights_m: np.ndarray, eyes_m: np.ndarray, distance_m: float
) -> None:
    per_m, sunk = 1 / distance_m, SINKING_PER_M * distance_m
    cv2.max(tangents, cv2.addWeighted(heights_m, per_m, eyes_m, -per_m, -sunk), dst=tangents)


def _extremes(eyes_m: np.ndarray, side: int) -> np.ndarray:
    """2 x squares: the lowest of the first of `eyes_m` in each, and the highest of the last."""
    ends = []
    for pick, values in ((np.fmin, eyes_m[0]), (np.fmax, eyes_m[-1])):
        by_row = pick.reduce([values[row::side] for row in range(side)])
        ends.append(pick.reduce([by_row[:, column::side] for column in range(side)]))
    return np.array(ends)


def _shares(eyes_m: np.ndarray, extremes_m: np.ndarray) -> np.ndarray:
    """Where each eye lies between the lowest of its square, at 0, and the highest, at 1."""
    side = eyes_m.shape[-1] // extremes_m.shape[-1]
    low_m, high_m = (_enlarged(each, side) for each in extremes_m)
    return np.nan_to_num((eyes_m - low_m) / np.maximum(high_m - low_m, 1e-3))


def _enlarged(values: np.ndarray, side: int) -> np.ndarray:
    return cv2.resize(values, None, fx=side, fy=side, interpolation=cv2.INTER_NEAREST)


def _in_steps(tangents: np.ndarray) -> np.ndarray:
    angles_deg = cv2.phase(np.ones_like(tangents), tangents, angleInDegrees=True)
    return cv2.convertScaleAbs(angles_deg, alpha=1 / STEP_DEG)


def _by_cell(tangents_by_sector: Iterable[np.ndarray]) -> np.ndarray:
    """As `Horizons` holds them."""
    return cv2.transpose(np.reshape([*map(_in_steps, tangents_by_sector)], (SECTORS, -1)))
