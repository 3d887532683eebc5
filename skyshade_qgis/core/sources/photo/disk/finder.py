"""The image circle of a fisheye photo, found without a calibration.

A rim is a circle that edges follow and that has no scene outside it. Where dark leaves or the
night hide it, the smallest circle around all that is lit stands in, and is marked as doubtful.
So is a rim that a lit barrel surrounds, or beyond which some light is left.
"""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.disk.circle_fit import centre_of, gap
from skyshade_qgis.core.sources.photo.disk.rim_evidence import Band, Sketch
from skyshade_qgis.core.sources.photo.disk.rim_profile import (
    DARK,
    DULL,
    LIGHT,
    RimProfile,
    is_lit_beyond,
)
from skyshade_qgis.core.sources.photo.lens.models import Disk

SMALLEST_SIDE_PX = 64
WIDEST_ASPECT = 2.5
# Between a colour's strongest and weakest channel, toned: under these it is grey, or nearly so.
_GREY, _TINTED = 16, 32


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
    own = _traced_rim(sketch)
    is_central = own and abs(own.disk.x_px - sketch.filling.x_px) < sketch.width / 8
    if not is_central and is_dual_fisheye(rgb):
        return None
    if own is None or own.doubtful or _may_be_skyline(sketch, own.disk):
        own = _square_crop(sketch, own) or own or _rim_around_light(sketch)
    if own is None or own.doubtful:
        own = _borrowed_rim(sketch, own, neighbours) or own
    if own is None:
        return None
    # Whole hundredths, so that a circle comes back from the sketch's scale as it went in.
    circle = own.disk.scaled(1 / sketch.scale)
    return Rim(Disk(*(round(float(value), 2) for value in astuple(circle))), own.doubtful)


def is_dual_fisheye(rgb: np.ndarray) -> bool:
    """Whether the picture is two unstitched disks side by side."""
    height_px, width_px = rgb.shape[:2]
    if not 1.7 <= width_px / height_px <= 2.3 or height_px < SMALLEST_SIDE_PX:
        return False
    return all(_is_filled_by_disk(Sketch(half)) for half in np.array_split(rgb, 2, axis=1))


def _is_filled_by_disk(sketch: Sketch) -> bool:
    return any(
        gap(disk, sketch.filling) < 0.25
        and sketch.support(disk) > 0.45
        and (sketch.has_dark_corners or sketch.is_bare_outside(disk, support=1))
        for disk in sketch.circles()
    )


def _traced_rim(sketch: Sketch) -> Rim | None:
    """The rim where edges trace it. From here on, circles are in the sketch's pixels."""
    supports = _traced_circles(sketch)
    for rough in supports:
        profile = RimProfile(sketch.photo, rough, sketch.scale)
        cut = profile.cut_edge()
        outer, support = (cut, 1.0) if cut else (rough, supports[rough])
        if not sketch.is_bare_outside(outer, support) or not (cut or _is_unlit(sketch, outer)):
            continue
        better_traced = [disk for disk in supports if supports[disk] > support]
        if barrel := _barrel(sketch, outer, better_traced):
            return _rim_in_barrel(sketch, outer, *barrel, is_cut=cut is not None)
        doubtful = support < 0.45 or sketch.is_one_sided(outer)
        return Rim(cut, doubtful) if cut else _faded_rim(sketch, profile, doubtful)
    return None


def _traced_circles(sketch: Sketch) -> dict[Disk, float]:
    """The circles that edges follow well, each with its support, the likeliest rim first."""
    supports = {disk: sketch.support(disk) for disk in sketch.circles()}
    least = max(0.25, 0.6 * max(supports.values(), default=0))
    traced = [disk for disk, support in supports.items() if support >= least]
    # A skyline can be as round as the rim and more distinct, so outer circles come first.
    traced.sort(key=lambda disk: -supports[disk] - 10 * np.log(disk.radius_px))
    return {disk: supports[disk] for disk in sorted(traced, key=sketch.is_one_sided)}


def _is_unlit(sketch: Sketch, disk: Disk) -> bool:
    """Whether dark or pure grey is around it, not the grass or sand below a skyline."""
    ground = sketch.band(disk, 3, 30)
    return ground is not None and ground.tint < (_GREY if ground.level < DULL else 2)


def _faded_rim(sketch: Sketch, profile: RimProfile, doubtful: bool) -> Rim:
    """Where the picture fades into a dark surround, if edges follow that about as well."""
    disk = profile.rough
    if sketch.surround.max() < DARK:
        faded = profile.fading_edge()
        disk = faded if sketch.support(faded) > 0.55 * sketch.support(disk) else disk
    return Rim(disk, doubtful or is_lit_beyond(sketch.photo, disk.scaled(1 / sketch.scale)))


def _barrel(sketch: Sketch, outer: Disk, better_traced: list[Disk]) -> tuple[Disk, Band] | None:
    """A ring at the edge of `outer` that looks like a lens's barrel, and the circle inside it.

    Such a ring is greyish and without any detail, or dark grey around a better traced circle.
    """
    for inner in sketch.end_of_detail(outer):
        if (ring := _ring_between(sketch, inner, outer, 0.97)) and ring.tint < _TINTED:
            return inner, ring
    for inner in better_traced:
        ring = _ring_between(sketch, inner, outer, 0.96)
        if ring and ring.tint < _GREY and ring.level <= DARK:
            return inner, ring
    return None


def _ring_between(sketch: Sketch, inner: Disk, outer: Disk, most: float) -> Band | None:
    """None unless the inner circle is well traced, and too small to count as the same rim."""
    width_px = outer.radius_px - inner.radius_px
    if inner.radius_px > most * outer.radius_px or sketch.support(inner) < 0.5:
        return None
    return sketch.band(inner, 0.3 * width_px, 0.7 * width_px)


def _rim_in_barrel(sketch: Sketch, outer: Disk, inner: Disk, ring: Band, is_cut: bool) -> Rim:
    """Flat ground below the horizon looks much the same, and is the likelier if it is light."""
    if is_cut or ring.tint >= _GREY:
        return Rim(outer if ring.level > LIGHT else inner, doubtful=True)
    return _faded_rim(sketch, RimProfile(sketch.photo, inner, sketch.scale), doubtful=False)


def _may_be_skyline(sketch: Sketch, disk: Disk) -> bool:
    """Whether a small, bare circle in the very middle of the frame could be sky inside a wall."""
    is_small = disk.radius_px < 0.85 * sketch.filling.radius_px
    if not is_small or abs(centre_of(disk) - centre_of(sketch.filling)) > 1:
        return False
    inside = sketch.band(disk, -12, -3)
    return inside is not None and inside.detail < 0.05


def _square_crop(sketch: Sketch, own: Rim | None) -> Rim | None:
    """The disk that fills a square frame with dark corners, unless edges trace another rim.

    Squares are cropped to fit their disk, and a skyline taken for the rim would hide all shade.
    """
    if not sketch.is_square or not sketch.has_dark_corners:
        return None
    if own and gap(own.disk, sketch.filling) < 0.015:
        return Rim(own.disk, doubtful=False)
    if own and sketch.support(own.disk) > 0.4 and not _may_be_skyline(sketch, own.disk):
        return None
    if len(sketch.lit_outline) and sketch.holds_the_scene(sketch.filling):
        return Rim(sketch.filling, doubtful=True)
    return None


def _rim_around_light(sketch: Sketch) -> Rim | None:
    """The smallest circle around what is lit, if that is roundish and lies in the dark."""
    if not sketch.has_dark_corners or len(sketch.lit_outline) < 3:
        return None
    (x_px, y_px), radius_px = cv2.minEnclosingCircle(sketch.lit_outline)
    disk = Disk(x_px, y_px, radius_px)
    if not sketch.could_be_lens(disk) or not sketch.holds_the_scene(disk):
        return None
    is_roundish = cv2.contourArea(sketch.lit_outline) > 0.75 * sketch.framed_area(disk)
    return Rim(disk, doubtful=True) if is_roundish else None


def _borrowed_rim(sketch: Sketch, own: Rim | None, neighbours: Sequence[Disk]) -> Rim | None:
    """The neighbour's circle that holds this photo's scene and fits its edges best.

    A lens that was moved leaves scene outside the old circle, or traces its own circle better.
    One that was taken off leaves no dark corners.
    """
    if own is None and not sketch.has_dark_corners:
        return None
    circles = [neighbour.scaled(sketch.scale) for neighbour in sorted(neighbours, key=astuple)]
    least = sketch.support(own.disk) - 0.15 if own else 0
    fitting = [
        disk for disk in circles if sketch.support(disk) >= least and sketch.holds_the_scene(disk)
    ]
    if not fitting:
        return None
    best = max(fitting, key=sketch.support)
    is_confirmed = sketch.support(best) > 0.15 or (own is not None and gap(own.disk, best) < 0.05)
    return Rim(best, doubtful=not is_confirmed)
