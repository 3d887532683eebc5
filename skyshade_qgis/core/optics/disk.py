"""The image circle of a fisheye photo, found without a calibration.

A rim is a circle that edges follow and that has no scene outside it. Where dark leaves or the
night hide it, the smallest circle around all that is lit stands in, and is marked as doubtful.
"""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import cv2
import numpy as np

from skyshade_qgis.core.optics.circle_fit import centre_of
from skyshade_qgis.core.optics.lens import Disk
from skyshade_qgis.core.optics.rim_evidence import Sketch
from skyshade_qgis.core.optics.rim_profile import TONE, RimProfile

SMALLEST_SIDE_PX = 64
WIDEST_ASPECT = 2.5
DARK, DULL = int(TONE[48]), int(TONE[80])


@dataclass(frozen=True)
class Rim:
    """A photo's visible circle; `doubtful` where too little of it shows to be sure."""

    disk: Disk
    doubtful: bool


def find_disk(rgb: np.ndarray, neighbours: Sequence[Disk] = ()) -> Rim | None:
    """The visible rim of a circular fisheye photo; None for any other picture.

    `neighbours` are sure circles of other photos of the same camera and size, in any order. One is
    taken only where this photo's own rim is doubtful or missing, and the photo agrees with it.
    """
    short_px, long_px = sorted(rgb.shape[:2])
    if short_px < SMALLEST_SIDE_PX or long_px > WIDEST_ASPECT * short_px:
        return None
    sketch = Sketch(rgb)
    own = _traced_rim(rgb, sketch)
    if own is None and is_dual_fisheye(rgb):
        return None
    if own is None or own.doubtful:
        own = _square_crop(sketch, own) or own or _rim_around_light(sketch)
    elif _may_be_skyline(sketch, own.disk.scaled(sketch.scale)):
        own = Rim(Disk.filling(long_px, short_px), doubtful=True)
    if own is None or own.doubtful:
        return _borrowed_rim(sketch, own, neighbours) or own
    return own


def is_dual_fisheye(rgb: np.ndarray) -> bool:
    """Whether the picture is two unstitched disks side by side."""
    height_px, width_px = rgb.shape[:2]
    if not 1.7 <= width_px / height_px <= 2.3 or height_px < SMALLEST_SIDE_PX:
        return False
    return all(_holds_one_disk(Sketch(half)) for half in np.array_split(rgb, 2, axis=1))


def _holds_one_disk(sketch: Sketch) -> bool:
    filling = Disk.filling(sketch.width, sketch.height)
    return any(
        _gap(disk, filling) < 0.25
        and sketch.support(disk) > 0.45
        and (sketch.has_dark_corners or _is_bare_outside(sketch, disk, support=1))
        for disk in sketch.circles()
    )


def _gap(disk: Disk, other: Disk) -> float:
    """The widest distance between two circles, as a share of the second's radius."""
    apart_px = abs(centre_of(disk) - centre_of(other)) + abs(disk.radius_px - other.radius_px)
    return apart_px / other.radius_px


def _is_bare_outside(sketch: Sketch, disk: Disk, support: float) -> bool:
    """Whether the circle is surrounded by one plain ground, give or take text and a lit barrel."""
    near, far = sketch.band(disk, 3, 14), sketch.band(disk, 14, 45)
    if near is None or near.alike < 0.6 or (far is not None and far.alike < 0.45):
        return False
    # The better a circle is traced, the more text and flare it may have around it.
    return near.detail < 0.1 + 0.7 * support


def _traced_rim(rgb: np.ndarray, sketch: Sketch) -> Rim | None:
    """The rim where edges trace it."""
    supports = {disk: sketch.support(disk) for disk in sketch.circles()}
    # A skyline can be as round as the rim and more distinct, so the outer of two equals wins.
    least = max(0.25, 0.6 * max(supports.values(), default=0))
    traced = [disk for disk, support in supports.items() if support >= least]
    traced.sort(key=lambda disk: -supports[disk] - 10 * np.log(disk.radius_px))
    for rough in traced:
        profile = RimProfile(rgb, rough.scaled(1 / sketch.scale))
        cut = profile.cut_edge()
        outer, support = (cut.scaled(sketch.scale), 1.0) if cut else (rough, supports[rough])
        if not _is_bare_outside(sketch, outer, support):
            continue
        # A barrel is a ring without any detail, or a dark one around a better traced circle.
        # Inside a clean cut, a light ring is more likely flat ground below the horizon.
        suspects = [(disk, DULL if cut else 255) for disk in sketch.end_of_detail(outer)]
        suspects += [(disk, DARK) for disk in traced if supports[disk] > support]
        for inner, brightest in suspects:
            if _is_barrel_between(sketch, inner, outer, brightest):
                disk = inner.scaled(1 / sketch.scale)
                return Rim(disk if cut else _faded(sketch, RimProfile(rgb, disk)), bool(cut))
        if cut:
            return Rim(cut, doubtful=False)
        return Rim(_faded(sketch, profile), doubtful=not sketch.is_pinned(rough))
    return None


def _faded(sketch: Sketch, profile: RimProfile) -> Disk:
    """Where the picture fades into a dark surround, if edges follow that about as well."""
    faded, rough = profile.fading_edge(), profile.rough
    faded_support, rough_support = (sketch.support(d.scaled(sketch.scale)) for d in (faded, rough))
    return faded if sketch.surround.max() < DARK and faded_support > 0.55 * rough_support else rough


def _is_barrel_between(sketch: Sketch, inner: Disk, outer: Disk, brightest: int) -> bool:
    """Whether a colourless ring, too wide to count as the rim itself, parts two traced circles."""
    if inner.radius_px > 0.96 * outer.radius_px or sketch.support(inner) < 0.55:
        return False
    ring = sketch.band(inner, 3, outer.radius_px - inner.radius_px - 3)
    return ring is not None and np.ptp(ring.colour) < 16 and ring.colour.max() <= brightest


def _is_square(sketch: Sketch) -> bool:
    return abs(sketch.width - sketch.height) <= 2


def _may_be_skyline(sketch: Sketch, disk: Disk) -> bool:
    """Whether a small, bare circle in the very middle of a black square is sky inside a wall.

    Squares are cropped to fit their disk, and taking the wall for the rim would hide all shade.
    """
    filling = Disk.filling(sketch.width, sketch.height)
    if not _is_square(sketch) or disk.radius_px > 0.85 * filling.radius_px:
        return False
    if abs(centre_of(disk) - centre_of(filling)) > 1 or sketch.surround.max() >= DARK:
        return False
    inside = sketch.band(disk, -12, -3)
    return inside is not None and inside.detail < 0.05


def _square_crop(sketch: Sketch, own: Rim | None) -> Rim | None:
    """The disk that fills a square frame with dark corners, unless edges trace another."""
    filling = Disk.filling(sketch.width, sketch.height)
    if not _is_square(sketch) or not sketch.has_dark_corners:
        return None
    if own is not None and _gap(own.disk.scaled(sketch.scale), filling) < 0.015:
        return Rim(own.disk, doubtful=False)
    if own is not None and sketch.support(own.disk.scaled(sketch.scale)) > 0.4:
        return None
    if not len(sketch.lit_outline) or not _holds_the_scene(sketch, filling):
        return None
    return Rim(filling.scaled(1 / sketch.scale), doubtful=True)


def _holds_the_scene(sketch: Sketch, disk: Disk) -> bool:
    outside = sketch.band(disk, 2.5, 14)
    if outside is None or outside.detail > 0.25 or outside.alike < 0.85:
        return False
    return bool(np.abs(outside.colour - sketch.surround).max() < 30)


def _rim_around_light(sketch: Sketch) -> Rim | None:
    """The smallest circle around what is lit, if that is roundish and lies in the dark."""
    if not sketch.has_dark_corners or len(sketch.lit_outline) < 3:
        return None
    (x_px, y_px), radius_px = cv2.minEnclosingCircle(sketch.lit_outline)
    disk = Disk(x_px, y_px, radius_px)
    if not sketch.could_be_lens(disk) or not _holds_the_scene(sketch, disk):
        return None
    if cv2.contourArea(sketch.lit_outline) < 0.75 * sketch.framed_area(disk):
        return None
    return Rim(disk.scaled(1 / sketch.scale), doubtful=True)


def _borrowed_rim(sketch: Sketch, own: Rim | None, neighbours: Sequence[Disk]) -> Rim | None:
    """The neighbour's circle that holds this photo's scene and fits its edges best.

    A lens that was moved leaves scene outside the old circle, or traces its own circle better.
    """
    supports = {disk: sketch.support(disk.scaled(sketch.scale)) for disk in neighbours}
    own_support = sketch.support(own.disk.scaled(sketch.scale)) if own else 0
    for disk in sorted(supports, key=lambda disk: (-supports[disk], astuple(disk))):
        if supports[disk] >= own_support - 0.15 and _holds_the_scene(
            sketch, disk.scaled(sketch.scale)
        ):
            confirmed = supports[disk] > 0.15 or (own is not None and _gap(own.disk, disk) < 0.05)
            return Rim(disk, doubtful=not confirmed)
    return None
