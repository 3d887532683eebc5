"""Where the sun stands, from the glow of the sky, when it is burnt out, veiled or hidden.

For each place that the sun might have, the sky's red is fitted as a glow that fades with the angle
from there, plus a change towards the rim for haze and vignetting. The glow has the form of the
scattering indicatrix of the CIE standard general sky (ISO 15469), exp(-3 angle).
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.pose.products import product
from skyshade_qgis.core.sources.photo.upward_view import resampled

SIDE_PX, PATCHES, PLACES = 256, 32, 21  # across the view
REACH = 1.05  # of the places, in the disk's radii
LARGEST_RADIUS = 0.93  # beyond it the rim darkens the sky
CLOUDLET_PX = 7
BURNT = 0.965
BLUE_SKY_RED = 0.8  # against its blue
FEWEST_PATCHES, MOST_PATCHES = 20, 400
ROUNDS, RIDGE = 4, 1e-3 * np.eye(3, dtype=np.float32)
# These were chosen for the best log score on training photos whose sun was then hidden.
LEAST_MISFIT, LEAST_BLUE_MISFIT = 0.006, 0.001  # no real sky follows the fit better
WITNESSES = 9  # the independent pieces of sky that 300 patches amount to, for clouds are wide
EVEN_ODDS_SHARE, DOUBLING_SHARE = 0.55, 0.045  # of the sky's variance, explained by the glow
LEAST_TRUST, MOST_TRUST = 0.02, 0.99


@dataclass(frozen=True, eq=False)
class Glow:
    log_odds: np.ndarray  # that the sun stands at each of PLACES x PLACES, if the glow is the sun's
    trust: float  # the chance that it is, and not a bright cloud's

    def odds_at(self, radii: np.ndarray) -> np.ndarray:
        """At an image of (x, y) from the view's middle, in radii. Nothing is known at a NaN."""
        at = ((radii / REACH + 1) * PLACES / 2 - 0.5).astype(np.float32)
        log_odds = cv2.remap(
            self.log_odds, np.nan_to_num(at), None, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE
        )
        return np.where(np.isnan(at[..., 0]), 1, self.trust * np.exp(log_odds) + 1 - self.trust)


def find_glow(view: np.ndarray, sky: np.ndarray) -> Glow | None:
    """The glow in a square RGB `view` that the disk fills; `sky` is its mask, at any size.

    None where there is none, too little of the sky shows, or all of it is burnt out.
    """
    size_px = SIDE_PX, SIDE_PX
    red, blue = (resampled(cv2.extractChannel(view, channel), size_px) for channel in (0, 2))
    is_sky = _shrunk(resampled(sky, size_px) > 240, 2)
    glow = _fitted(red, is_sky, LEAST_MISFIT)
    if glow and glow.trust > 0.5:
        return glow
    # White clouds drown a faint glow, which the blue between them still shows.
    is_blue = _shrunk((red < BLUE_SKY_RED * blue) | ~is_sky, CLOUDLET_PX - 2) & is_sky
    glows = filter(None, [glow, _fitted(red, is_blue, LEAST_BLUE_MISFIT)])
    return max(glows, key=lambda each: each.trust, default=None)


def _fitted(red_image: np.ndarray, is_sky: np.ndarray, least_misfit: float) -> Glow | None:
    patches, red = _sky_patches(red_image, is_sky)
    unburnt = np.count_nonzero(red <= BURNT)
    if unburnt < FEWEST_PATCHES:
        return None
    if len(patches) > MOST_PATCHES:
        is_kept = (patches // PATCHES + patches) % 2 == 0
        patches, red = patches[is_kept], red[is_kept]
    misfits, without_glow = (misfit + least_misfit for misfit in _misfits(patches, red))
    is_in_disk = abs(_grid(PLACES) * REACH) < 1
    best = misfits[is_in_disk].min()
    log_odds = -WITNESSES * np.sqrt(unburnt / 300) * np.log(np.maximum(misfits / best, 1))
    log_odds -= np.log(np.exp(log_odds[is_in_disk]).mean())
    explained = 1 - best / without_glow
    trust = MOST_TRUST / (1 + 2 ** ((EVEN_ODDS_SHARE - explained) / DOUBLING_SHARE))
    if trust < LEAST_TRUST:
        return None
    return Glow(log_odds.reshape(PLACES, PLACES).astype(np.float32), float(trust))


def _sky_patches(red: np.ndarray, is_sky: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The numbers of the patches that hold pure sky, and its red there, from 0 to 1."""
    cloudlet = np.ones((CLOUDLET_PX, CLOUDLET_PX), np.uint8)
    red = cv2.morphologyEx(np.where(is_sky, red, np.uint8(255)), cv2.MORPH_OPEN, cloudlet)
    sums, shares = (
        resampled(part.astype(np.float32), (PATCHES, PATCHES)).ravel()
        for part in (red * is_sky, is_sky)
    )
    patches = np.flatnonzero((shares > 0.1) & (abs(_grid(PATCHES)) < LARGEST_RADIUS))
    return patches, sums[patches] / shares[patches] / 255


def _shrunk(region: np.ndarray, by_px: int) -> np.ndarray:
    return cv2.erode(region.view(np.uint8), np.ones((by_px, by_px), np.uint8)).view(bool)


def _misfits(patches: np.ndarray, red: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean squared error for each place of the sun, and that of a sky without one."""
    light = -np.log(1.04 - np.minimum(red, BURNT))  # undoes a camera's roll-off towards white
    glows = _glows().take(patches, axis=1)
    plain = np.column_stack([np.ones_like(red), abs(_grid(PATCHES)[patches]) ** 2]).astype("f4")
    counts, normal = np.ones_like(glows), np.empty((len(glows), 3, 3), np.float32)
    plain_pairs = (plain[:, :, None] * plain[:, None]).reshape(-1, 4)
    for _ in range(ROUNDS if red.max() > BURNT else 1):  # of least squares, for all places at once
        counted = counts * glows
        normal[:, 0, 0] = np.einsum("ij,ij->i", counted, glows)
        normal[:, 0, 1:] = normal[:, 1:, 0] = product(counted, plain)
        normal[:, 1:, 1:] = product(counts, plain_pairs).reshape(-1, 2, 2)
        moments = np.column_stack(
            [np.einsum("ij,j", counted, light), product(counts, plain * light[:, None])]
        )
        fits = np.linalg.solve(normal + RIDGE, moments[..., None])[..., 0]
        errors = light - fits[:, :1] * glows - product(fits[:, 1:], plain.T)
        counts = ((red <= BURNT) | (errors > 0)).astype(np.float32)  # burnt: at least this bright
    without_glow = np.mean((light - plain @ np.linalg.lstsq(plain, light, rcond=None)[0]) ** 2)
    misfits = np.where(fits[:, 0] > 0, (counts * errors**2).mean(axis=1), np.inf)
    return np.minimum(misfits, without_glow), without_glow


@cache
def _glows() -> np.ndarray:
    """Places x patches. The glow is so broad that any fisheye lens may pass for this one."""
    lens = view_lens(2)
    places, patches = (
        lens.rays(np.column_stack([points.real, points.imag]) + 0.5)
        for points in (_grid(PLACES) * REACH, _grid(PATCHES))
    )
    cosines = product(places, patches.T).clip(-1, 1)
    return (np.exp(-3 * np.arccos(cosines)) + 0.15 * cosines).astype(np.float32)


@cache
def _grid(count: int) -> np.ndarray:
    """The middles of the cells of a square from -1 to 1, row by row, as x + iy."""
    axis = (np.arange(count) + 0.5) / count * 2 - 1
    return (axis + 1j * axis[:, None]).ravel()
