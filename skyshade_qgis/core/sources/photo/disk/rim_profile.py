"""A rough circle placed exactly, from the photo's brightness along its spokes."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skyshade_qgis.core.sources.photo.disk.circle_fit import Edges, centre_of, likely_circles
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.lens.polar import in_frame, sample, spokes

STRIP_SPOKES = 144
REACH_STEPS = 20
STEP_SHARE = 0.0035

# Half logarithmic, so that dark leaves stand out from a black surround.
_LEVELS = np.arange(256)
TONE = np.round(_LEVELS / 2 + 127.5 * np.log1p(_LEVELS / 8) / np.log1p(255 / 8)).astype(np.uint8)
BLACK, DARK, DULL, LIGHT = TONE[[32, 48, 80, 112]].tolist()


def strongest_channel(values: np.ndarray) -> np.ndarray:
    return np.maximum(np.maximum(values[..., 0], values[..., 1]), values[..., 2])


def unrolled(picture: np.ndarray, centre: complex, radii_px: np.ndarray) -> tuple[np.ndarray, ...]:
    """The picture as a toned strip, by spoke and by radius, and which of that lies in the frame."""
    points = centre + spokes(5 * STRIP_SPOKES)[:, None] * radii_px.astype(np.float32)
    # Five spokes make one, which calms the noise of a dark surround.
    strip = cv2.blur(cv2.LUT(sample(picture, points), TONE), (1, 5))[2::5]
    return strip, in_frame(picture, points[2::5], 0)


def is_lit_beyond(rgb: np.ndarray, disk: Disk) -> bool:
    """Whether the picture goes on darkening outside the circle, so that its rim may lie farther."""
    strip, framed = unrolled(rgb, centre_of(disk), disk.radius_px * np.array([1.018, 1.07]))
    levels = strongest_channel(strip)[framed.all(axis=1)]
    near, far = levels.sum(axis=0) / max(len(levels), 1)
    return bool(near > 1.8 * far + 6)


class RimProfile:
    """The photo unrolled along a rough circle, to 7 % of the radius on either side.

    Circles go in and come out in the pixels of a copy that is `scale` times the photo's size.
    """

    def __init__(self, rgb: np.ndarray, rough: Disk, scale: float) -> None:
        self.rough, self.scale = rough, scale
        full_size = rough.scaled(1 / scale)
        self.centre = centre_of(full_size)
        self.step_px = max(STEP_SHARE * full_size.radius_px, 0.7)
        steps = np.arange(-REACH_STEPS, REACH_STEPS + 1, dtype=np.float32)
        self.radii = full_size.radius_px + self.step_px * steps
        strip, self.framed = unrolled(rgb, self.centre, self.radii)
        self.strip = cv2.GaussianBlur(strip, (3, 1), 0)

    def cut_edge(self) -> Disk | None:
        """The circle of the outermost steps, where the disk was cut out against a plain ground."""
        framed = self.framed[:, REACH_STEPS + 3]
        if not framed.any():
            return None
        # On painted grey the faintest step counts, and may show on part of the rim only.
        # Against black, faint steps are glints in a real lens's barrel.
        low, high = np.percentile(self.strip[framed, REACH_STEPS + 12, 1], [30, 70])
        is_painted = high - low < 3 and low > BLACK
        least_step, ripple_ratio, tries = (4, 12, 2) if is_painted else (7, 6, 1)
        edges = self._outermost_steps(least_step, ripple_ratio)[framed]
        found = likely_circles(edges, (self.radii[0], self.radii[-1]), self.step_px, tries)
        shares = {disk: len(edges.on(disk, self.step_px)) / framed.sum() for disk in found}
        if sum(shares.values()) < 0.7:
            return None
        best, outer = max(found, key=shares.__getitem__), max(found, key=lambda d: d.radius_px)
        encloses = outer.radius_px - best.radius_px > abs(centre_of(outer) - centre_of(best))
        return (outer if encloses and shares[outer] > 0.3 else best).scaled(self.scale)

    def _outermost_steps(self, least_step: int, ripple_ratio: int) -> Edges:
        """One edge for each spoke; one without a step has no normal, and so lies on no circle.

        Steps `ripple_ratio` times weaker than the spoke's strongest are taken for JPEG ripples.
        """
        steps = strongest_channel(cv2.absdiff(self.strip[:, 2:], self.strip[:, :-2]))
        least = np.maximum(steps.max(axis=1, keepdims=True) // ripple_ratio, least_step)
        peaks = (steps == cv2.dilate(steps, np.ones((1, 5), np.uint8))) & (steps >= least)
        outermost = steps.shape[1] - peaks[:, ::-1].argmax(axis=1)
        outwards = spokes(STRIP_SPOKES)
        return Edges(self.centre + outwards * self.radii[outermost], outwards * peaks.any(axis=1))

    def fading_edge(self) -> Disk:
        """The circle across which the picture darkens most widely, as at a real lens's rim."""
        grey = cv2.cvtColor(self.strip, cv2.COLOR_RGB2GRAY)
        # The logarithm lets a faint edge all round outvote a strong one in places.
        darkening = np.log1p(cv2.subtract(grey[:, :-2], grey[:, 2:]) / np.float32(3))
        darkening *= self.framed[:, 2:]
        shown = self.framed.any(axis=1)
        # Every shift of the centre is tried; each slides the spokes in or out by whole steps.
        reach = REACH_STEPS // 2 - 1
        axis = np.arange(-reach, reach + 1)
        shifts = (axis + 1j * axis[:, None]).ravel()
        shifts = shifts[np.abs(shifts) <= reach]
        outwards = np.rint((shifts[:, None] * spokes(STRIP_SPOKES)[shown].conj()).real).astype(int)
        windows = sliding_window_view(darkening[shown], darkening.shape[1] - 2 * reach, axis=1)
        totals = np.einsum("ijk->ik", windows[np.arange(shown.sum()), outwards + reach])
        shift, step = np.unravel_index(totals.argmax(), totals.shape)
        centre = self.centre + complex(shifts[shift]) * self.step_px
        radius_px = float(self.radii[step + reach + 1])
        return Disk(centre.real, centre.imag, radius_px).scaled(self.scale)
