"""The ovals that a photo suggests for its rim, and what it shows for and against each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import NamedTuple

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from skyshade_qgis.core.sources.photo.disk.ovals import (
    ALONG,
    MINOR,
    TOLERANCE_PX,
    Edges,
    Oval,
    likely_ovals,
)
from skyshade_qgis.core.sources.photo.lens.polar import in_frame, sample, spokes

SIDE_PX, SECTORS = 320, 90
INSIDE, OUTSIDE = (0.94, 0.99), (1.02, 1.1)  # the rings that are looked at, in radii
BETWEEN = (0.45, 0.75)  # of the way from one oval to the next, clear of the blur of both
SLOW_DEG = 16
STRETCHES = (0.92, 0.95, 1.05, 1.08)
PLAINLY_ROUND = 0.85  # a circle that is traced this well spares a longer search
LONGER_SEARCH = 8  # among foliage, few of the edges are the rim's
FAINTEST_SLOPE = 18  # Sobel's, on the toned picture: above a dark surround's noise
ACROSS = float(np.cos(np.radians(38)))  # a barrel's edges all run round the lens; a scene's do not
DIM, BRIGHT = 0.15, 0.4  # contrasts with the surround, against the sky's: a barrel's, a scene's
FAINTEST_LIGHT = 4  # levels beyond the surround's
OUTERMOST = 5  # text, a housing and a barrel's sides may lie between the rim and the frame
# Half logarithmic, so that dark leaves stand out from a black surround.
_LEVELS = np.arange(256)
TONE = np.round(_LEVELS / 2 + 127.5 * np.log1p(_LEVELS / 8) / np.log1p(255 / 8)).astype(np.uint8)


class Evidence(NamedTuple):
    """Shares of the part of an oval that lies in the frame."""

    traced: float  # an edge follows it
    fading: float  # and the picture turns towards the surround's grey there
    detail_inside: float
    detail_outside: float
    light_inside: float
    light_outside: float


class Sketch:
    """A small copy of a photo. Ovals are in the copy's pixels."""

    def __init__(self, rgb: np.ndarray) -> None:
        self.scale = SIDE_PX / max(rgb.shape[:2])
        double = cv2.resize(rgb, None, fx=2 * self.scale, fy=2 * self.scale)
        small = cv2.resize(double, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        height, width = small.shape[:2]
        self.filling = Oval(complex(width - 1, height - 1) / 2, min(width, height) / 2)
        self._weighed: dict[Oval, Evidence] = {}
        self.is_square = abs(width - height) <= 2
        self._contrast = reduce(np.maximum, cv2.split(cv2.absdiff(small, (*_surround(small), 0))))
        self._sky_contrast = max(float(np.percentile(self._contrast[::4, ::4], 97)), 1)
        self._edges, self._outer_edges = self._find_edges(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY))

    def _find_edges(self, grey: np.ndarray) -> tuple[Edges, Edges]:
        """All edges, with normals towards the surround's grey; and those that could be the rim."""
        toned = cv2.GaussianBlur(cv2.LUT(grey, TONE), (3, 3), 0)
        dx, dy = (cv2.Sobel(toned, cv2.CV_16S, *order) for order in ((1, 0), (0, 1)))
        marks = cv2.Canny(dx, dy, FAINTEST_SLOPE, 1.6 * FAINTEST_SLOPE, L2gradient=True)
        y, x = np.divmod(np.flatnonzero(marks > 0), grey.shape[1])
        slopes = (dx[y, x] + 1j * dy[y, x]) * np.where(toned[y, x] < _surround(toned), 1, -1)
        edges = Edges(*np.array([x + 1j * y, slopes / np.abs(slopes)], np.complex64))
        is_outer = _edges_to_frame(marks // 255, x, y) < OUTERMOST
        return edges, edges[is_outer & (edges.facing(self.filling.centre) > ACROSS)]

    @cached_property
    def candidates(self) -> list[Oval]:
        """Ovals that edges suggest, the circle that fills the frame, and that around the light."""
        if not (around_light := self._around_light()):
            return []
        traced = self._traced([1], 3)
        if not traced or self.evidence(traced[0]).traced < PLAINLY_ROUND:
            traced += self._traced([1], 1, LONGER_SEARCH) + self._traced(STRETCHES, 2)
        distinct: list[Oval] = []
        for oval in (*traced, self.filling, around_light):
            if self._could_be_lens(oval) and all(oval.gap(other) > 0.003 for other in distinct):
                distinct.append(oval)
        return distinct

    def _traced(self, stretches: Sequence[float], count: int, effort: int = 1) -> list[Oval]:
        found = likely_ovals(self._outer_edges, stretches, count, effort)
        found = [oval.settled(self._outer_edges) for oval in found if self._could_be_lens(oval)]
        return found + [
            ring.settled(self._edges) for best in found[:1] for ring in self._rings(best)
        ]

    def _could_be_lens(self, oval: Oval) -> bool:
        half_px, middle = self.filling.radius_px, self.filling.centre
        is_central = abs(oval.centre - middle) < 0.7 * half_px
        leaves_corners = oval.radius_px < 0.94 * abs(middle)
        is_round = abs(oval.stretch - 1) < 0.13
        return is_central and is_round and leaves_corners and oval.radius_px > 0.4 * half_px

    def _rings(self, oval: Oval) -> list[Oval]:
        """The best traced ovals of the same centre and shape: a barrel shares them with its rim."""
        along = self._edges[np.abs(self._edges.facing(oval.centre)) > ALONG]
        radii_px = np.abs(oval.offsets(along.points)) * oval.radius_px
        counts = np.convolve(np.bincount(np.rint(radii_px).astype(int), minlength=1), [1, 1])
        peaks = np.flatnonzero((counts >= np.roll(counts, 1)) & (counts > np.roll(counts, -1)))
        peaks = peaks[counts[peaks] > 2 * MINOR * counts.max()]
        best_px = peaks[np.argsort(-counts[peaks])[:3]] - 0.5
        others_px = best_px[np.abs(best_px - oval.radius_px) > TOLERANCE_PX]
        return [replace(oval, radius_px=radius_px) for radius_px in others_px.tolist()]

    def _around_light(self) -> Oval | None:
        """The smallest circle around what stands out from the surround, less stray text."""
        lit = (self._contrast > FAINTEST_LIGHT).view(np.uint8)
        joined = cv2.dilate(lit, np.ones((7, 7), np.uint8))
        patches, _ = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        if not patches:
            return None
        centre, radius_px = cv2.minEnclosingCircle(max(patches, key=cv2.contourArea))
        return Oval(complex(*centre), radius_px - 3.5)

    def evidence(self, oval: Oval) -> Evidence:
        if oval not in self._weighed:
            self._weighed[oval] = self._evidence(oval)
        return self._weighed[oval]

    def _evidence(self, oval: Oval) -> Evidence:
        radii = np.abs(oval.offsets(self._edges.points))
        near = (radii > INSIDE[0]) & (radii < OUTSIDE[1])
        edges, radii = self._edges[near], radii[near]
        facing = edges.facing(oval.centre)
        is_on, is_across = (
            np.abs(radii - 1) * oval.radius_px < TOLERANCE_PX,
            np.abs(facing) < ACROSS,
        )
        sectors = ((np.angle(edges.points - oval.centre) / (2 * np.pi) + 0.5) * SECTORS).astype(int)
        framed = in_frame(self._contrast, oval.at(spokes(SECTORS)))

        def share(chosen: np.ndarray, least: float = 1) -> float:
            counts = np.bincount(sectors[chosen] % SECTORS, minlength=SECTORS)
            return np.count_nonzero(counts[framed] >= least) / max(framed.sum(), SECTORS / 4)

        half_sector_px = np.pi * oval.radius_px / SECTORS
        return Evidence(
            traced=share(is_on & (np.abs(facing) > ALONG), half_sector_px),
            fading=share(is_on & (facing > ALONG), half_sector_px),
            detail_inside=share(is_across & (radii < INSIDE[1])),
            detail_outside=share(is_across & (radii > OUTSIDE[0])),
            light_inside=self._light(oval, INSIDE),
            light_outside=self._light(oval, OUTSIDE),
        )

    def echo(self, inner: Oval, outer: Oval) -> float:
        """How closely the ring between them follows the scene inside it, as a correlation."""
        around = spokes(2 * SECTORS)[:, None]
        start, end = inner.at(around), outer.at(around)
        between = start + (end - start) * np.linspace(*BETWEEN, 4, dtype=np.float32)
        inside = inner.at(around * np.linspace(*INSIDE, 4, dtype=np.float32))
        framed = in_frame(self._contrast, between, 0).all(axis=1)
        scene, ring = (self._ripples(points)[framed] for points in (inside, between))
        return float(scene @ ring / (np.linalg.norm(scene) * np.linalg.norm(ring) + 1e-6))

    def _ripples(self, points: np.ndarray) -> np.ndarray:
        """Round a ring, less the slow changes, which a barrel that is lit from one side has too."""
        levels = np.log(sample(self._contrast, points).mean(axis=1) + FAINTEST_LIGHT)
        return levels - gaussian_filter1d(levels, len(levels) * SLOW_DEG / 360, mode="wrap")

    def _light(self, oval: Oval, ring: tuple[float, float]) -> float:
        points = oval.at(spokes(SECTORS)[:, None] * np.array([*ring, sum(ring) / 2], np.float32))
        contrast = sample(self._contrast, points)[in_frame(self._contrast, points, 0)]
        light = np.interp(contrast / self._sky_contrast, (DIM, BRIGHT), (0, 1))
        return float(light.mean()) if light.size else 1


def _surround(picture: np.ndarray) -> np.ndarray:
    """The usual colour of the corners."""
    side = min(picture.shape[:2]) // 16
    ends = (slice(side), slice(-side, None))
    return np.median([picture[y, x] for y in ends for x in ends], axis=(0, 1, 2))


def _edges_to_frame(marks: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """How few other edges lie between each edge and some side of the frame."""
    sums = cv2.integral(marks)
    left, above = sums[y + 1, x] - sums[y, x], sums[y, x + 1] - sums[y, x]
    right, below = np.diff(sums[:, -1])[y] - left - 1, np.diff(sums[-1])[x] - above - 1
    return np.minimum(np.minimum(left, right), np.minimum(above, below))
