"""Horizons of single spots, by sampling the heights along rays."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.sources.surface.frame import Window

# In place of NaN, which OpenCV's maxima mishandle. A blend with it is still below `KNOWN_ABOVE_M`.
UNKNOWN_M, KNOWN_ABOVE_M = -1e6, -1e3
# Land d metres away sinks by d² times this: the Earth's curve, less the usual refraction of 0.13.
SINKING_PER_M = (1 - 0.13) / (2 * 6_371_000)
RAYS_AT_ONCE = 720  # so that their samples stay in the processor's cache


class Sight(NamedTuple):
    """What rays meet. The last two axes are spots x azimuths."""

    tangents: np.ndarray  # layers x eyes x ...: of the horizon's elevation, 0 or more
    known_m: np.ndarray  # how far each ray runs before it meets a gap or the model's edge

    def __or__(self, other: "Sight") -> "Sight":  # type: ignore[override]
        tangents = np.maximum(self.tangents, other.tangents)
        return Sight(tangents, np.minimum(self.known_m, other.known_m))


def strides(axes_m: np.ndarray, azimuths_deg: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each ray's step from one row or column to the next: in cells, and its length in metres."""
    cells_per_m = unit_vectors(azimuths_deg, 0)[:, :2] @ np.linalg.inv(axes_m)
    step_m = 1 / np.abs(cells_per_m).max(axis=1)
    return cells_per_m * step_m[:, None], step_m


@dataclass(frozen=True, eq=False)
class Ring:
    """The heights within some range of distances from the spots of one tile."""

    heights_m: np.ndarray  # layers x rows x columns: solid things, then perhaps crowns
    window: Window  # in its own cells
    pool: int  # how many of the model's cells make a side of one of its own
    axes_m: np.ndarray  # of the model's cells
    steps: np.ndarray  # the rows or columns that are sampled, from the first beyond the spot

    def repaired(self, window: Window, solid_m: np.ndarray) -> "Ring":
        """With other solid heights in a window, where they are not NaN. Crowns stay."""
        shared, heights_m = window & self.window, self.heights_m.copy()
        old_m, new_m = heights_m[shared.within(self.window)], solid_m[shared.within(window)]
        np.copyto(old_m, new_m, where=(old_m == old_m[0]) & np.isfinite(new_m))
        return replace(self, heights_m=heights_m)

    def seen_from(
        self,
        cells: np.ndarray,
        eyes_m: np.ndarray,
        azimuths_deg: np.ndarray,
        from_m: np.ndarray | float = 0,
    ) -> Sight:
        """From spots x 2 positions, at eyes x spots heights. What is within `from_m` is ignored."""
        stride, step_m = strides(self.axes_m * self.pool, azimuths_deg)
        starts = (cells + 0.5) / self.pool - 0.5 - self.window.corner
        # Samples lie on the lines through the cells' centres, so that no ridge is blunted.
        leading = np.where(np.abs(stride[:, :1]) > np.abs(stride[:, 1:]), [1, 0], [0, 1]) * stride
        leads = (0.5 - starts @ leading.T) % 1 + 0.5
        shape = leads.shape
        per_ray = [
            np.broadcast_to(part, shape).astype(np.float32).ravel()
            for part in (starts[:, :1], starts[:, 1:], *stride.T, leads, step_m, from_m)
        ]
        rays, eyes_m = np.array(per_ray), np.repeat(eyes_m, shape[1], axis=1).astype(np.float32)
        batches = (slice(at, at + RAYS_AT_ONCE) for at in range(0, leads.size, RAYS_AT_ONCE))
        sights = [self._traced(rays[:, batch], eyes_m[:, batch]) for batch in batches]
        tangents, known_m = (np.concatenate(parts, axis=-1) for parts in zip(*sights, strict=True))
        return Sight(tangents.reshape(*tangents.shape[:2], *shape), known_m.reshape(shape))

    def _traced(self, rays: np.ndarray, eyes_m: np.ndarray) -> Sight:
        column, row, across, down, lead, step_m, from_m = rays
        steps = self.steps.astype(np.float32)[:, None] + lead
        columns, rows, distances_m = column + steps * across, row + steps * down, steps * step_m
        sunk_m = np.float32(SINKING_PER_M) * distances_m * distances_m
        if from_m.any():
            sunk_m[distances_m < from_m] = -UNKNOWN_M
        samples_m = [
            cv2.remap(layer_m, columns, rows, cv2.INTER_LINEAR, borderValue=UNKNOWN_M)
            for layer_m in self.heights_m
        ]
        is_unknown = samples_m[0] < KNOWN_ABOVE_M
        known_m = distances_m.min(axis=0, initial=np.inf, where=is_unknown)
        tangents = np.empty((len(samples_m), len(eyes_m), len(lead)), np.float32)
        for eye, eye_m in enumerate(eyes_m):
            level_m = np.add(sunk_m, eye_m, out=columns)  # these two arrays are free by now
            for layer, layer_m in enumerate(samples_m):
                rises_m = np.subtract(layer_m, level_m, out=rows)
                tangents[layer, eye] = np.divide(rises_m, distances_m, out=rises_m).max(axis=0)
        return Sight(tangents.clip(0), known_m)
