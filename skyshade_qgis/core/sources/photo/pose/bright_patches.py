"""The burnt-out patches of an upward view, and their surroundings in true angles."""

from dataclasses import dataclass

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.lens.models import IdealLens
from skyshade_qgis.core.sources.photo.lens.polar import in_frame, sample, spokes

SIDE_PX = 512
SPOKES = 48
LEAST_PEAK = 170  # some cameras and editors make even the sun grey
BURNT_WITHIN = 5

_SQUARE = np.ones((3, 3), np.uint8)


@dataclass(frozen=True)
class Patch:
    """A burnt-out patch, with the middle and radius of the largest circle that it holds."""

    middle: np.ndarray  # a ray
    radius_deg: float
    sprawl: float  # the radius of the smallest circle around it, in its own radii
    burnt_share: float  # of all that is burnt out
    sky_share: float  # of its pixels, by the mask

    def rays(self, offsets_deg: np.ndarray) -> np.ndarray:
        """The rays that lie so far, and that way, from the middle. Offsets are complex."""
        right = np.cross([0, 1, 1e-3], self.middle)
        right /= np.linalg.norm(right)
        angles, turns = np.radians(np.abs(offsets_deg)), np.angle(offsets_deg)
        local = [np.sin(angles) * np.cos(turns), np.sin(angles) * np.sin(turns), np.cos(angles)]
        return np.stack(local, axis=-1) @ [right, np.cross(self.middle, right), self.middle]


@dataclass(frozen=True)
class Surroundings:
    """What lies around a patch, by spoke and by angle from its middle."""

    angles_deg: np.ndarray
    whiteness: np.ndarray
    is_sky: np.ndarray
    is_obstacle: np.ndarray


class BrightView:
    """A reduced view as whiteness: the lesser of red and green, low for blue sky, high for sun."""

    def __init__(self, view: np.ndarray, sky: np.ndarray, lens: IdealLens) -> None:
        self.scale = SIDE_PX / len(view)
        self.lens = IdealLens(lens.projection, lens.fov_deg, lens.disk.scaled(self.scale))
        red, green, blue = cv2.split(cv2.resize(view, (SIDE_PX, SIDE_PX)))
        self.whiteness = cv2.min(red, green)
        self.sky = cv2.inRange(cv2.resize(sky, (SIDE_PX, SIDE_PX)), 128, 255)
        self.daylight = cv2.mean(cv2.max(blue, red), self.sky)[0]
        near_sky = cv2.dilate(self.sky, _SQUARE, iterations=2)
        # Not of single pixels, which sharpening lifts above a sun that the camera has made grey.
        self.peak = int(cv2.erode(self.whiteness & near_sky, _SQUARE).max())
        burnt = cv2.inRange(self.whiteness, max(self.peak, LEAST_PEAK) - BURNT_WITHIN, 255)
        self.patches = self._patches(cv2.morphologyEx(burnt & near_sky, cv2.MORPH_CLOSE, _SQUARE))
        # The mask's edge is loose by a pixel or so.
        self._sure_sky = cv2.erode(self.sky, _SQUARE)
        self._near_sky = cv2.dilate(self.sky, _SQUARE)

    def _patches(self, burnt: np.ndarray) -> list[Patch]:
        """The largest patches, the thickest first."""
        outlines, _ = cv2.findContours(burnt, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        largest = sorted(outlines, key=cv2.contourArea, reverse=True)[:5]
        patches = [self._painted_over(outline, cv2.countNonZero(burnt)) for outline in largest]
        in_field = [patch for patch in patches if np.isfinite(patch.middle).all()]
        return sorted(in_field, key=lambda patch: -patch.radius_deg)

    def _painted_over(self, outline: np.ndarray, burnt_px: int) -> Patch:
        """Measures a patch, and makes white sky of the twigs or the sensor's black dot in it."""
        left, top, width, height = cv2.boundingRect(outline)
        padded = np.zeros((height + 2, width + 2), np.uint8)
        cv2.drawContours(padded, [outline], 0, 1, cv2.FILLED, offset=(1 - left, 1 - top))
        _, radius_px, _, (x, y) = cv2.minMaxLoc(cv2.distanceTransform(padded, cv2.DIST_L2, 5))
        window, filled = np.s_[top : top + height, left : left + width], padded[1:-1, 1:-1]
        patch = Patch(
            middle=self.lens.rays(np.array([left - 1.0 + x, top - 1.0 + y])),
            radius_deg=float(np.degrees(radius_px / self.lens.focal_px)),
            sprawl=(cv2.minEnclosingCircle(outline)[1] + 0.5) / radius_px,
            burnt_share=cv2.countNonZero(filled) / burnt_px,
            sky_share=cv2.mean(self.sky[window], filled)[0] / 255,
        )
        white = filled * np.uint8(self.peak - 2)
        self.whiteness[window] = np.maximum(self.whiteness[window], white)
        self.sky[window] |= filled * np.uint8(255)
        return patch

    def around(self, patch: Patch, angles_deg: np.ndarray) -> Surroundings:
        pixels = self.lens.pixels(patch.rays(spokes(SPOKES)[:, None] * angles_deg))
        points = np.nan_to_num(pixels[..., 0] + 1j * pixels[..., 1], nan=-9)
        whiteness = sample(self.whiteness, points)
        # Pure black is what lies beyond the photo's frame.
        near_sky = sample(self._near_sky, points) > 0
        seen = in_frame(self.sky, points, 0) & (near_sky | (whiteness > 0))
        is_burnt = (whiteness >= self.peak - BURNT_WITHIN) & near_sky
        is_sky = is_burnt | (sample(self._sure_sky, points) == 255)
        return Surroundings(angles_deg, whiteness, seen & is_sky, seen & ~near_sky)
