"""The sun in an upward view, judged from the picture alone.

Clouds, walls and overcast burn out too. Only the sun fades away in concentric circles, and only
the sun throws flare over the leaves and roofs beside it. A wrong sun turns every monthly figure,
so a patch that shows neither is passed over.
"""

from dataclasses import dataclass

import numpy as np

from skyshade_qgis.core.sources.photo.lens.models import IdealLens
from skyshade_qgis.core.sources.photo.lens.polar import spokes
from skyshade_qgis.core.sources.photo.pose.bright_patches import (
    BURNT_WITHIN,
    LEAST_PEAK,
    SPOKES,
    BrightView,
    Patch,
    Surroundings,
)

LEAST_DAYLIGHT = 40
CORE_RADII_DEG = (0.45, 16)
MOST_UNCERTAINTY_DEG = 3
RINGS = 48
# Contours are traced at these shares of the way from the peak down to the sky around it.
CONTOUR_DEPTHS = (0, 0.15, 0.35, 0.6)


@dataclass(frozen=True)
class SunSpot:
    """The sun's centre in the view's pixels, and about how far off it may be."""

    x_px: float
    y_px: float
    uncertainty_deg: float
    side_px: int  # of that view


@dataclass(frozen=True)
class _Contour:
    """The circle through a line of equal whiteness, where that line lies in open sky."""

    centre_deg: complex  # from the patch's middle
    radius_deg: float
    roughness: float  # the line's RMS distance from the circle, in radii
    seen: float  # the share of spokes on which it is in open sky
    roundness: float  # the share of spokes on which it follows the circle


@dataclass(frozen=True)
class _Bloom:
    contours: list[_Contour]
    contrast: float  # in whiteness, from the peak down to the sky around
    fading: float  # the share of the sky around in which it still dims outwards


def find_sun(view: np.ndarray, sky: np.ndarray, lens: IdealLens) -> SunSpot | None:
    """The sun in a square RGB `view` that the disk fills; `sky` is its mask, at any size."""
    bright = BrightView(view, sky, lens)
    if bright.peak < LEAST_PEAK or bright.daylight < LEAST_DAYLIGHT:
        return None
    suns = []
    for patch in bright.patches[:3]:
        thickest = bright.patches[0]
        if patch.radius_deg < max(CORE_RADII_DEG[0], thickest.radius_deg / 4):
            break
        found = _by_bloom(bright, patch, patch is thickest)
        if found := found or _by_flare(bright, patch):
            suns.append((patch, *found))
    # Of two alike, one is a reflection or a lamp, and nothing tells which.
    if not suns or (len(suns) > 1 and suns[1][0].radius_deg > 0.7 * suns[0][0].radius_deg):
        return None
    patch, offset_deg, uncertainty_deg = suns[0]
    x_px, y_px = lens.pixels(patch.rays(np.array(offset_deg))).tolist()
    is_placed = np.isfinite(x_px) and uncertainty_deg <= MOST_UNCERTAINTY_DEG
    return SunSpot(x_px, y_px, uncertainty_deg, len(view)) if is_placed else None


def _by_bloom(bright: BrightView, patch: Patch, is_thickest: bool) -> tuple[complex, float] | None:
    """The sun's offset from the patch's middle and its uncertainty, if the sky fades around it."""
    bloom = _bloom(bright, patch)
    if bloom is None or not _is_sun(patch, bloom, is_thickest):
        return None
    # Wider contours lean towards the bright horizon, so the smoothest of the inner ones is used.
    best, second, _ = sorted(bloom.contours[:3], key=lambda c: (c.roughness + 0.03) * c.radius_deg)
    rough_deg = best.roughness * best.radius_deg
    apart_deg = min(abs(best.centre_deg - second.centre_deg), 0.2 * best.radius_deg)
    return best.centre_deg, float(0.2 + 0.6 * np.hypot(rough_deg, apart_deg) / best.seen**2)


def _bloom(bright: BrightView, patch: Patch) -> _Bloom | None:
    """None where the patch hardly stands out from the sky, or too little sky lies around it."""
    if patch.radius_deg > CORE_RADII_DEG[1]:
        return None
    around = bright.around(patch, np.linspace(0, min(3 * patch.radius_deg + 7, 50), RINGS))
    far_sky = around.whiteness[:, -RINGS // 4 :][around.is_sky[:, -RINGS // 4 :]]
    contrast = bright.peak - float(np.median(far_sky)) if len(far_sky) >= 10 else 0
    # Overcast has bright places too, but they are wide and shallow, or tiny, or not quite white.
    is_slight = patch.radius_deg < 1 or bright.peak < 250
    if contrast < (70 if is_slight else 25 + 3 * patch.radius_deg):
        return None
    levels = [bright.peak - max(depth * contrast, BURNT_WITHIN) for depth in CONTOUR_DEPTHS]
    contours = [contour for level in levels if (contour := _contour(around, level))]
    return _Bloom(contours, contrast, _fading(around)) if len(contours) == len(levels) else None


def _is_sun(patch: Patch, bloom: _Bloom, is_thickest: bool) -> bool:
    core, _, middle, outer = bloom.contours
    # One contour may run into a cloud or the horizon's haze.
    roundness = float(np.mean(sorted(contour.roundness for contour in bloom.contours)[1:]))
    if outer.radius_deg < 1.25 * core.radius_deg or bloom.fading < 0.5:
        # Without a glow, as through a filter, only a small, clean and lonely disk will do.
        is_lonely = patch.burnt_share > 0.9 and patch.sky_share > 0.8
        is_round_in_pixels = patch.sprawl < 1.4 and patch.radius_deg > 0.9 and roundness > 0.45
        is_disk = (roundness > 0.9 or is_round_in_pixels) and patch.radius_deg < 6
        return is_lonely and is_disk and bloom.contrast > 50
    if not is_thickest:
        return roundness > 0.9 and bloom.fading > 0.85
    is_nested = abs(middle.centre_deg - core.centre_deg) < 0.3 * middle.radius_deg
    is_round = is_nested and roundness > 0.76 and bloom.fading > 0.7
    is_dazzling = bloom.contrast > 80 and patch.sprawl < 1.5 and bloom.fading > 0.6
    # Treetops cut into a low sun's outline, which its strong glow makes up for.
    least_roundness = 0.4 if bloom.contrast > 120 and bloom.fading > 0.8 else 0.6
    has_round_core = is_dazzling and min(core.roundness - 0.1, roundness) > least_roundness
    # Some lenses draw a ghost that stretches the core. So does a cloud that touches it, but then
    # the core is wider, and the sky around is not deep blue.
    is_glowing = bloom.fading > 0.93 and bloom.contrast > 130 and patch.sprawl < 2.5
    has_ghost = is_glowing and patch.radius_deg < 4.5 and roundness > 0.4
    # Beside a roof only arcs show, and they have to be all the cleaner.
    has_clean_arcs = (
        all(contour.roughness < 0.05 and contour.seen > 0.4 for contour in bloom.contours[:3])
        and abs(middle.centre_deg - core.centre_deg) < 0.12 * middle.radius_deg
        and 2 < core.radius_deg < 20
    )
    return is_round or has_round_core or has_ghost or has_clean_arcs


def _contour(around: Surroundings, level: float) -> _Contour | None:
    """Traced where each spoke's open sky first falls below the level."""
    every = np.arange(SPOKES)
    first = (around.is_sky & (around.whiteness < level)).argmax(axis=1)
    seen = (first > 0) & around.is_sky[every, first - 1]
    if seen.sum() < SPOKES // 4:
        return None
    before, after = (around.whiteness[every, at].astype(float) for at in (first - 1, first))
    steps = first - (level - after) / np.maximum(before - after, 1)
    points = (spokes(SPOKES) * steps * around.angles_deg[1])[seen]
    centre, radius = _circle_through(points)
    for _ in range(2):
        misses = np.abs(np.abs(points - centre) - radius)
        centre, radius = _circle_through(points[misses.argsort()[: len(points) * 4 // 5]])
    misses = np.abs(np.abs(points - centre) / max(radius, 1e-3) - 1)
    roughness, roundness = float(np.sqrt(np.mean(misses**2))), float((misses < 0.15).sum() / SPOKES)
    return _Contour(centre, radius, roughness, float(seen.mean()), roundness)


def _fading(around: Surroundings) -> float:
    """Away from a cloud the sky dims as often as it brightens; away from the sun, it dims."""
    rings = np.linspace(RINGS // 2, RINGS - 1, 4).astype(int)
    is_open = around.is_sky[:, rings]
    drops = -np.diff(around.whiteness[:, rings].astype(int), axis=1)
    pairs = is_open[:, 1:] & is_open[:, :-1]
    return float((drops[pairs] > 0).mean()) if pairs.sum() > SPOKES // 2 else 0


def _by_flare(bright: BrightView, patch: Patch) -> tuple[complex, float] | None:
    """The same, for a lone compact patch that washes out the darkest leaves near it."""
    if not 1.2 < patch.radius_deg < 5.5 or patch.sprawl > 2.6:
        return None
    if patch.burnt_share < 0.6 or patch.sky_share < 0.5 or bright.peak < 252:
        return None
    beyond_deg = np.arange(1, 20, 0.5)
    around = bright.around(patch, patch.radius_deg + beyond_deg)
    zones = np.digitize(beyond_deg, [6, 10])
    shades = [around.whiteness[around.is_obstacle & (zones == zone)] for zone in range(3)]
    if min(map(len, shades)) < 20:
        return None
    near, middle, far = (np.percentile(shade, 20) for shade in shades)
    is_washed_out = near > max(2 * far, far + 25) and near > 1.15 * middle > 1.3 * far
    return (0j, 0.6 * patch.radius_deg) if is_washed_out else None


def _circle_through(points: np.ndarray) -> tuple[complex, float]:
    """The centre and radius of the least-squares circle (Kåsa's algebraic fit)."""
    mean = complex(points.mean())
    local = points.astype(np.complex128) - mean
    terms = np.array([2 * local.real, 2 * local.imag, np.ones(len(local))])
    fit = np.linalg.lstsq(terms @ terms.T, terms @ np.abs(local) ** 2, rcond=None)[0]
    x, y, rest = fit.tolist()
    return mean + complex(x, y), (rest + x * x + y * y) ** 0.5
