"""Corrections by hand, each from a dome to a new dome.

A corrected dome carries the one from before its first correction, so it can always be reverted.
Pixels are those of the photo that `mapping` is in.
"""

import base64
import math
import uuid
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from skyshade_qgis.core.dome.grid import OPEN, TOLD_SPREAD_DEG, UNSEEN, Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes import Wording
from skyshade_qgis.core.notes.photos import DOUBTFUL_MASK, DOUBTFUL_RIM
from skyshade_qgis.core.notes.pose import (
    BROKEN_POSE,
    CLOCK_OUT,
    LENS_FOUND,
    MIRRORED,
    NOT_LEVEL,
    PERHAPS_MIRRORED,
)
from skyshade_qgis.core.sources.photo.editing.backdrop import Backdrop, sky_in_view
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.pose.compass import UPWARD
from skyshade_qgis.core.sources.photo.upward_view import (
    SKY_PX,
    ViewMapping,
    dome_pixels,
    fisheye_view,
    look_up,
)

SUBPIXEL_BITS = 4
# A phone's, once its quarter turn is known. The eye does no worse.
COMPASS_SPREAD_DEG = math.hypot(UPWARD.bias_deg, UPWARD.noise_deg)
# The notes that ask for a look at the photo. The others say what the figures assume, and stay.
SETTLED_BY_A_LOOK = (
    *(DOUBTFUL_MASK, DOUBTFUL_RIM, NOT_LEVEL, BROKEN_POSE),
    *(LENS_FOUND, MIRRORED, PERHAPS_MIRRORED, CLOCK_OUT),
)

Pixel = tuple[float, float]


def correction_id(dome: Dome) -> str | None:
    """Tells one correction from another through any recalculation. None if there is none."""
    record = dome.provenance.correction
    return record["id"] if record else None


def uncorrected(dome: Dome) -> Dome:
    record = dome.provenance.correction
    return Dome.from_png(base64.b64decode(record["before"])) if record else dome


def corrections_in(pngs: Iterable[bytes]) -> list[str]:
    """The ids of the corrections among stored domes."""
    found = []
    for png in pngs:
        try:
            found.append(correction_id(Dome.from_png(png)))
        except SkyShadeError:  # a later release's dome may well hold one
            found.append(str(hash(png)))
    return list(filter(None, found))


def painted(
    dome: Dome,
    mapping: ViewMapping,
    outline: Sequence[Pixel],
    is_sky: bool,
    brush_px: float | None = None,
) -> Dome:
    """Along a brush's stroke, or without a brush inside a polygon. Unseen sky stays unseen."""
    scale = SKY_PX / (2 * mapping.disk.radius_px)
    in_view = (
        np.subtract(outline, (mapping.disk.x_px, mapping.disk.y_px)) * scale + (SKY_PX - 1) / 2
    )
    corners = np.rint(in_view * 2**SUBPIXEL_BITS).astype(np.int32)
    cover = np.zeros((SKY_PX, SKY_PX), np.uint8)
    if brush_px is None:
        cv2.fillPoly(cover, [corners], 255, shift=SUBPIXEL_BITS)
    else:
        line = np.vstack([corners[:1], corners])  # so that one click leaves a dot
        width_px = int(np.clip(round(brush_px * scale), 1, SKY_PX))
        cv2.polylines(cover, [line], False, 255, width_px, shift=SUBPIXEL_BITS)
    # At the very rim the view ends, and its last pixel speaks for what is beyond.
    at = np.clip(dome_pixels(mapping, SKY_PX), 0, SKY_PX - 1)
    share = np.roll(look_up(cv2.blur(cover, (3, 3)), at), dome.turned_columns, axis=1) / 255
    blended = np.rint(dome.cells * (1 - share) + OPEN * is_sky * share).astype(np.uint8)
    cells = np.where(dome.cells == UNSEEN, dome.cells, blended)
    if np.array_equal(cells, dome.cells):
        return dome
    return _recorded(Dome(cells, dome.provenance), dome, DOUBTFUL_MASK)


def turned(
    dome: Dome, heading_deg: float, north_from: str = "user", spread_deg: float = TOLD_SPREAD_DEG
) -> Dome:
    facing = dome.facing(round(heading_deg, 2), north_from, north_err_deg=round(spread_deg, 1))
    return _recorded(facing, dome)


def has_doubts(dome: Dome) -> bool:
    """Whether `confirmed` would change anything."""
    return _without_doubts(dome).provenance != dome.provenance


def confirmed(dome: Dome) -> Dome:
    """After the user has looked at it. A point without north still has none."""
    return _recorded(_without_doubts(dome), dome) if has_doubts(dome) else dome


def _without_doubts(dome: Dome) -> Dome:
    made, looked_at = dome.provenance, _settled(dome, *SETTLED_BY_A_LOOK)
    if made.heading_deg is None:
        return looked_at
    if made.north_notes and made.north_err_deg:
        looked_at = looked_at.described(
            north_err_deg=round(min(made.north_err_deg, COMPASS_SPREAD_DEG), 1)
        )
    return looked_at.described(north_notes=())


def with_disk(dome: Dome, photo: Backdrop, disk: Disk) -> Dome:
    """The mask stays on its pixels, which now look elsewhere. A newly enclosed ring is obstacle."""
    old = photo.mapping_of(dome)
    new, step = old.moved(disk), disk.radius_px / old.disk.radius_px
    shift = np.subtract((disk.x_px, disk.y_px), (old.disk.x_px, old.disk.y_px))
    left, top = shift * SKY_PX / (2 * old.disk.radius_px) + (SKY_PX - 1) / 2 * (1 - step)
    sky = cv2.warpAffine(
        sky_in_view(dome, old, SKY_PX)[0],
        np.array([[step, 0, left], [0, step, top]]),
        (SKY_PX, SKY_PX),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    as_taken = fisheye_view(photo.pixels, new, SKY_PX).dome(sky).cells
    optics = dome.provenance.optics | new.scaled(1 / (photo.scale or 1)).to_optics()
    moved = Dome(np.roll(as_taken, dome.turned_columns, axis=1), dome.provenance)
    return _recorded(moved.described(optics=optics), dome, DOUBTFUL_RIM)


def _settled(dome: Dome, *doubts: Wording) -> Dome:
    codes = {doubt.code for doubt in doubts}
    return dome.described(notes=tuple(n for n in dome.provenance.notes if n.code not in codes))


def _recorded(new: Dome, old: Dome, *settled: Wording) -> Dome:
    """`settled` are the doubts that the user has now dealt with."""
    record = old.provenance.correction
    before = record["before"] if record else base64.b64encode(old.png).decode()
    return _settled(new, *settled).described(correction={"id": uuid.uuid4().hex, "before": before})
