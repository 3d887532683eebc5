"""The straight edges and the foot of the sky in one photo: small enough to keep for a whole batch.

Points in a picture are complex numbers here, x + iy.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.lens.polar import sample, spokes
from skyshade_qgis.core.sources.photo.segmentation.cnn import resized
from skyshade_qgis.core.sources.photo.upward_view import UpwardView, ViewMapping

SIDE_PX = 640  # of the view in which the edges are found and kept
FAINT, STRONG = 64, 128  # Canny's thresholds: 2 and 4 grey levels a pixel, as Scharr scales them
CORNER_DEG = 35  # an edge is cut where it turns by this much within three pixels
LONGEST_PX = 64  # and at a grid of this size, since a fisheye bends long lines
SHORTEST_PX, ROUGHEST_PX = 5, 0.5
MOST_SEGMENTS = 500
SPOKES = 120

_POINTS = (np.arange(SIDE_PX) + 1j * np.arange(SIDE_PX)[:, None]).astype(np.complex64)


@dataclass(frozen=True, eq=False)
class Edges:
    """In the pixels of a view of `SIDE_PX`, so they hold for any lens, lean or mirror."""

    ends_px: np.ndarray  # segments x 2 ends x (x, y), the sharpest first
    blur_deg: np.ndarray  # the spread of each segment's direction, from its length and roughness
    sky_foot_px: np.ndarray  # spokes x (x, y): where the sky ends on each spoke; NaN without sky
    is_foot_seen: np.ndarray  # for each spoke: the sky ends at an obstacle, and not at the rim

    def sharpest(self, count: int) -> "Edges":
        return replace(self, ends_px=self.ends_px[:count], blur_deg=self.blur_deg[:count])

    def circles(self, mapping: ViewMapping) -> tuple[np.ndarray, np.ndarray]:
        """Each segment's middle, and the pole of the great circle it lies on, as directions."""
        first, second = np.moveaxis(mapping.directions(self.ends_px.astype(float), SIDE_PX), 1, 0)
        return _unit(first + second), _unit(np.cross(first, second))

    def sky_foot(self, mapping: ViewMapping) -> np.ndarray:
        return mapping.directions(self.sky_foot_px, SIDE_PX)


def find_edges(upward: UpwardView, sky: np.ndarray) -> Edges:
    """`sky` is the view's mask, from 0 to 255, at any size."""
    size_px = SIDE_PX, SIDE_PX
    grey = resized(cv2.cvtColor(upward.view, cv2.COLOR_RGB2GRAY), SIDE_PX)
    seen = cv2.resize(upward.seen.view(np.uint8), size_px, interpolation=cv2.INTER_NEAREST_EXACT)
    inside = cv2.erode(seen, np.ones((5, 5), np.uint8), borderValue=0)
    return Edges(*_segments(*_chains(grey, inside)), *_sky_foot(sky, inside))


def _chains(grey: np.ndarray, inside: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Edge points to a fraction of a pixel, and for each the number of its cornerless chain."""
    slopes = cv2.Scharr(grey, cv2.CV_16S, 1, 0), cv2.Scharr(grey, cv2.CV_16S, 0, 1)
    is_edge = cv2.Canny(*slopes, FAINT, STRONG, L2gradient=True) & inside
    is_edge[::LONGEST_PX] = is_edge[:, ::LONGEST_PX] = 0
    at = np.flatnonzero(is_edge.view(bool))
    if not len(at):
        return at.astype(complex), at
    points, field = _POINTS.take(at), cv2.merge(slopes).astype(np.float32)

    def slope_at(points: np.ndarray) -> np.ndarray:
        rows = np.pad(points, (0, SIDE_PX - len(points) % SIDE_PX)).reshape(
            -1, SIDE_PX
        )  # for OpenCV
        return sample(field, rows).view(np.complex64).ravel()[: len(points)]

    slope = field.view(np.complex64).take(at)
    steepness = abs(slope)
    across = slope * (1 / steepness)
    bend = slope_at(points + 1.5j * across) * slope_at(points - 1.5j * across).conj()
    is_smooth = bend.real > np.cos(np.radians(CORNER_DEG)) * abs(bend)
    is_edge.put(at[~is_smooth], 0)
    chains = cv2.connectedComponents(is_edge)[1].take(at)
    kept = np.flatnonzero(is_smooth & (np.bincount(chains)[chains] >= SHORTEST_PX - 1))
    points, across, steepness = points[kept], across[kept], steepness[kept]
    before, after = abs(slope_at(points - across)), abs(slope_at(points + across))
    to_crest = (after - before) / np.maximum(2 * steepness - before - after, 1) / 2
    return points + across * to_crest.clip(-0.7, 0.7), chains[kept]


def _segments(points: np.ndarray, chains: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The ends and blur of the best straight chains, each fitted by its second moments."""
    counts = np.bincount(chains).clip(1)

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(chains, values) / counts

    middles = mean(points.real) + 1j * mean(points.imag)
    squares = (points - middles[chains]) ** 2
    stretch, size = mean(squares.real) + 1j * mean(squares.imag), mean(abs(squares))
    length_px = np.sqrt(6 * (size + abs(stretch)))
    rough_px = np.sqrt((size - abs(stretch)).clip(0) / 2)
    blur_deg = np.degrees(7 * (rough_px + 0.05) / length_px.clip(1) ** 1.5)
    straight = np.flatnonzero((length_px >= SHORTEST_PX) & (rough_px < ROUGHEST_PX))
    best = straight[np.argsort(blur_deg[straight])[:MOST_SEGMENTS]]
    halves = np.exp(0.5j * np.angle(stretch[best])) * length_px[best] / 2
    ends = middles[best, None] + halves[:, None] * [-1, 1]
    return _as_pixels(ends), blur_deg[best].astype(np.float32)


def _sky_foot(sky: np.ndarray, inside: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The outermost sky on each spoke, and whether the photo goes on beyond it."""
    inwards = spokes(SPOKES)[:, None] * np.arange(SIDE_PX // 2, 0, -1, dtype=np.float32)
    points = _middle(inside) + inwards
    is_inside = sample(inside, points) > 0
    is_sky = is_inside & (sample(sky, _middle(sky) + inwards * len(sky) / SIDE_PX) > 127)
    foot = np.arange(SPOKES), is_sky.argmax(axis=1)
    is_seen = is_sky[foot] & (foot[1] > is_inside.argmax(axis=1) + 1)
    return _as_pixels(np.where(is_sky[foot], points[foot], np.nan)), is_seen


def _middle(picture: np.ndarray) -> complex:
    return (len(picture) - 1) / 2 * (1 + 1j)


def _as_pixels(points: np.ndarray) -> np.ndarray:
    return np.stack([points.real, points.imag], axis=-1).astype(np.float32)


def _unit(vectors: np.ndarray) -> np.ndarray:
    """What lies outside the lens's field becomes zero, and so counts for nothing."""
    return np.nan_to_num(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
