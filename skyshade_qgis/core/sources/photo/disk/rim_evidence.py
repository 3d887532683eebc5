"""What a photo shows for and against a circle being its rim."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skyshade_qgis.core.sources.photo.disk.circle_fit import Edges, centre_of, likely_circles
from skyshade_qgis.core.sources.photo.disk.rim_profile import (
    BLACK,
    TONE,
    strongest_channel,
    unrolled,
)
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.lens.polar import in_frame, sample, spokes

SKETCH_SIDE_PX = 320
TOLERANCE_PX = 1.0
SECTORS = 120


@dataclass(frozen=True)
class Band:
    """What lies in a ring around a circle."""

    detail: float  # the share of its sectors with a scene's detail
    colour: np.ndarray  # its median, toned
    alike: float  # the share of it that has about that colour

    @property
    def level(self) -> float:
        return float(self.colour.max())

    @property
    def tint(self) -> float:
        return float(np.ptp(self.colour))


class Sketch:
    """A small copy of a photo with its shadows lifted. Circles are in the copy's pixels."""

    def __init__(self, rgb: np.ndarray) -> None:
        self.photo, self.scale = rgb, SKETCH_SIDE_PX / max(rgb.shape[:2])
        double = cv2.resize(rgb, None, fx=2 * self.scale, fy=2 * self.scale)
        self._double_green = cv2.extractChannel(double, 1)
        toned = cv2.LUT(double, TONE)
        small = cv2.resize(toned, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        self.picture = cv2.GaussianBlur(small, (3, 3), 0)
        self.height, self.width = small.shape[:2]
        self.filling = Disk.filling(self.width, self.height)
        self.is_square = abs(self.width - self.height) <= 2
        self.radii_px = (min(self.width, self.height) / 5, 0.6 * np.hypot(self.width, self.height))

        side = min(self.height, self.width) // 16
        ends = (slice(side), slice(-side, None))
        corners = np.array([self.picture[y, x] for y in ends for x in ends], np.int16)
        corner_colours = np.median(corners.reshape(4, -1, 3), axis=1)
        self.surround = np.median(corner_colours, axis=0)
        # One corner may lie inside the disk, or under a caption.
        black_corners = int((corner_colours.max(axis=1) < BLACK).sum())
        self.has_dark_corners = black_corners >= 3 and float(np.ptp(self.surround)) < 20
        self.least_step = _step_above_noise(corners)
        self.edges, self.outer_edges = self._find_edges()

    def _find_edges(self) -> tuple[Edges, Edges]:
        """All edges, and those that could be the rim."""
        dx, dy = (cv2.Sobel(self.picture, cv2.CV_16S, *order) for order in ((1, 0), (0, 1)))
        marks = cv2.Canny(dx, dy, 1.5 * self.least_step, 2.5 * self.least_step, L2gradient=True)
        at = np.flatnonzero(marks > 0)
        slopes = np.empty((len(at), 3), np.complex64)
        slopes.real, slopes.imag = (d.reshape(-1, 3).take(at, axis=0) for d in (dx, dy))
        slopes = slopes.take(3 * np.arange(len(at)) + np.abs(slopes).argmax(axis=1))
        y, x = np.divmod(at, self.width)
        edges = Edges((x + 1j * y).astype(np.complex64), slopes / np.abs(slopes))
        return edges, _facing_emptiness(edges[_among_first_met(marks // 255, x, y)], marks)

    def circles(self) -> list[Disk]:
        """The circles that the outer edges suggest."""
        found = likely_circles(self.outer_edges, self.radii_px, TOLERANCE_PX, 3)
        return [disk for disk in found if self.could_be_lens(disk)]

    def could_be_lens(self, disk: Disk) -> bool:
        """Whether a lens could throw a circle of that size and place."""
        centred = in_frame(self.picture, np.array(centre_of(disk)), 0.25 * disk.radius_px)
        return bool(centred) and self.radii_px[0] < disk.radius_px < self.radii_px[1]

    def framed_area(self, disk: Disk) -> int:
        """How many pixels the disk covers."""
        blank = np.zeros((self.height, self.width), np.uint8)
        centre = (round(disk.x_px), round(disk.y_px))
        return cv2.countNonZero(cv2.circle(blank, centre, round(disk.radius_px), 1, cv2.FILLED))

    def support(self, disk: Disk) -> float:
        """The share of the circle's framed length that edges follow."""
        framed, followed = self._sectors(disk)
        return float(followed.sum() / max(framed.sum(), SECTORS / 6))

    def is_one_sided(self, disk: Disk) -> bool:
        """Whether the edges that follow the circle form one arc, too short to fix its radius."""
        followed = spokes(SECTORS)[self._sectors(disk)[1]]
        return bool(abs(followed.sum()) >= 0.8 * len(followed))

    def _sectors(self, disk: Disk) -> tuple[np.ndarray, np.ndarray]:
        """Which sectors of the circle lie in the frame, and which of those an edge follows."""
        offsets = self.edges.points[self.edges.on(disk, TOLERANCE_PX)] - centre_of(disk)
        sectors = ((np.angle(offsets) / (2 * np.pi) + 0.5) * SECTORS).astype(int) % SECTORS
        length_px = 2 * np.pi * disk.radius_px / SECTORS
        followed = np.bincount(sectors, minlength=SECTORS) >= 0.4 * length_px
        framed = in_frame(self.picture, centre_of(disk) + disk.radius_px * spokes(SECTORS))
        return framed, framed & followed

    def band(self, disk: Disk, inner_px: float, outer_px: float) -> Band | None:
        """The ring between those distances outside the circle; None if the frame holds none."""
        radii_px = np.linspace(inner_px, outer_px, 6, dtype=np.float32) + disk.radius_px
        points = centre_of(disk) + spokes(3 * SECTORS)[:, None] * radii_px
        colours = sample(self.picture, points)
        framed = in_frame(self.picture, points, 0)
        busy = (strongest_channel(_bends(colours)) > self.least_step) & framed
        framed_counts, busy_counts = np.reshape([framed, busy], (2, SECTORS // 2, -1)).sum(axis=2)
        seen = framed_counts > 3
        if not seen.any():
            return None
        shown = colours[framed][::3]
        usual = np.median(shown, axis=0)
        alike = strongest_channel(np.abs(shown - usual)) < 30
        detail = busy_counts[seen] > 0.1 * framed_counts[seen]
        return Band(float(detail.mean()), usual, float(alike.mean()))

    def is_bare_outside(self, disk: Disk, support: float) -> bool:
        """Whether one plain ground surrounds the circle, give or take text and a lit barrel."""
        near, far = self.band(disk, 3, 14), self.band(disk, 14, 45)
        if near is None or near.alike < 0.6 or (far is not None and far.alike < 0.45):
            return False
        # The better a circle is traced, the more text and flare it may have around it.
        return near.detail < 0.1 + 0.7 * support

    def holds_the_scene(self, disk: Disk) -> bool:
        """Stricter, for a circle that no edges vouch for: the corners' colour surrounds it."""
        outside = self.band(disk, 2.5, 14)
        if outside is None or outside.detail > 0.25 or outside.alike < 0.85:
            return False
        return bool(np.abs(outside.colour - self.surround).max() < 30)

    def end_of_detail(self, outer: Disk) -> list[Disk]:
        """Circles in `outer` that part a detailed scene from a smooth ring, the likelier first."""
        radii_px = outer.radius_px * np.arange(0.56, 0.99, 0.005)
        strip, framed = unrolled(self._double_green, centre_of(outer.scaled(2)), 2 * radii_px)
        busy = ((_bends(strip) > 8) & framed).sum(axis=0) / np.maximum(framed.sum(axis=0), 1)
        drops = {
            float(radii_px[at]): scene - busy[at : at + 3].mean()
            for at, scene in enumerate(sliding_window_view(busy[:-4], 8).mean(axis=1), start=8)
            if scene > 0.2 and busy[at:].sum() < 0.1 * len(busy[at:])
        }
        return self._circles_at(max(drops, key=drops.__getitem__), outer) if drops else []

    def _circles_at(self, radius_px: float, outer: Disk) -> list[Disk]:
        near = self.edges[self.edges.on(replace(outer, radius_px=radius_px + 1), 5)]
        near = near[np.abs(near.points - centre_of(outer)) < outer.radius_px - 1.5]
        found = likely_circles(near, (radius_px - 3, radius_px + 7), TOLERANCE_PX, 2)
        # A barrel may stand a little clear of the rim, and be traced as well.
        return sorted(found, key=lambda circle: 0.25 * circle.radius_px - self.support(circle))

    @cached_property
    def lit_outline(self) -> np.ndarray:
        """The convex hull of what is brighter than the corners, less stray text, as cv2 points."""
        ceiling = self.surround + 2 * self.least_step
        lit = cv2.bitwise_not(cv2.inRange(self.picture, (0, 0, 0), tuple(ceiling.tolist())))
        joined = cv2.dilate(lit, np.ones((9, 9), np.uint8))
        patches, _ = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        if not patches:
            return np.empty((0, 1, 2), np.int32)
        scene = cv2.fillPoly(np.zeros_like(lit), [max(patches, key=cv2.contourArea)], 255)
        return cv2.convexHull(cv2.findNonZero(lit & scene))


def _step_above_noise(corners: np.ndarray) -> float:
    """Text may cover most of the corners, so their calmest lines tell the noise."""
    lines = np.concatenate([corners, corners.swapaxes(1, 2)])
    noise = np.percentile(np.abs(np.diff(lines, axis=2)).mean(axis=(2, 3)), 10)
    return float(np.clip(7 * noise, 6, 24))


def _bends(strip: np.ndarray) -> np.ndarray:
    """Detail, by spoke. A barrel or housing changes outwards, and only slowly round the circle."""
    strip = strip.astype(np.int16)
    return np.abs(2 * strip - np.roll(strip, 1, axis=0) - np.roll(strip, -1, axis=0))


def _among_first_met(marks: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Which edges have only a few others between them and some side of the frame."""
    sums = cv2.integral(marks)
    left, above = sums[y + 1, x] - sums[y, x], sums[y, x + 1] - sums[y, x]
    right, below = np.diff(sums[:, -1])[y] - left - 1, np.diff(sums[-1])[x] - above - 1
    return np.minimum(np.minimum(left, right), np.minimum(above, below)) < 4


def _facing_emptiness(edges: Edges, marks: np.ndarray) -> Edges:
    """The edges that run round the frame's middle, with hardly an edge just outside them."""
    height, width = marks.shape
    offsets = edges.points - complex(width, height) / 2
    facing = (offsets.conj() * edges.normals).real
    outside = edges.points + 5 * np.sign(facing) * edges.normals
    x, y = outside.real.clip(0, width - 1), outside.imag.clip(0, height - 1)
    crowding = cv2.blur(marks, (5, 5))[np.rint(y).astype(int), np.rint(x).astype(int)]
    empty = (crowding < 25) & in_frame(marks, outside, -2)
    return edges[empty & (np.abs(facing) > 0.75 * np.abs(offsets))]
