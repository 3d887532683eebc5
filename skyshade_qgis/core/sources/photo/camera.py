"""Telling what kind of picture a photo is, and making an upward view of it."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import photos as notes
from skyshade_qgis.core.notes.pose import BROKEN_POSE
from skyshade_qgis.core.sources.photo.calibration.model import Calibration
from skyshade_qgis.core.sources.photo.disk.finder import Rim, find_disk, is_dual_fisheye
from skyshade_qgis.core.sources.photo.disk.sketch import Sketch
from skyshade_qgis.core.sources.photo.image.pixels import decode, opaque_part, opened
from skyshade_qgis.core.sources.photo.image.tags import Tags, tags_of
from skyshade_qgis.core.sources.photo.lens.models import Disk, IdealLens, Lens, check_field_of_view
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere
from skyshade_qgis.core.sources.photo.upward_view import (
    SHAPE_TOLERANCE,
    UpwardView,
    ViewMapping,
    fisheye_view,
    panorama_view,
)

PitchAndRoll = tuple[float | None, float | None]  # None where the user is silent

HEADROOM = 1.2  # a disk is rarely as large as the frame's short side
CROPPED_TO_DISK = 0.01  # of the radius: a circle this near to filling a square does fill it
PADDING_LEVEL, RINGING_PX = 6, 2  # black as JPEG leaves it, and how far its edge is smeared


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: np.ndarray  # upright RGB, reduced if the file is larger than is needed
    scale: float  # of `pixels` against the file
    tags: Tags
    opaque: np.ndarray | None = None  # 0 to 255, if any of it is transparent

    @property
    def size_px(self) -> list[int]:
        """The file's width and height."""
        return [round(side_px / self.scale) for side_px in self.pixels.shape[1::-1]]

    def stretched(self, stretch: float) -> "Photo":
        """So many times as high."""
        if stretch == 1:
            return self
        resize = partial(cv2.resize, dsize=None, fx=1, fy=stretch)
        opaque = None if self.opaque is None else resize(self.opaque)
        return replace(self, pixels=resize(self.pixels), opaque=opaque)


def read_photo(path: Path, side_px: int) -> Photo:
    """Large enough for a view of `side_px`."""
    with opened(path) as image:
        tags, long_side_px = tags_of(image), max(image.size)
        pixels = decode(image, round(side_px * HEADROOM))
        opaque = opaque_part(image, (pixels.shape[1], pixels.shape[0]))
    return Photo(pixels, max(pixels.shape[:2]) / long_side_px, tags, opaque)


def parse_disk(text: str) -> str | Disk:
    """auto, full, diagonal, or a circle as x,y,radius in the upright photo's pixels."""
    word = text.strip().lower() or "auto"
    if word in ("auto", "full", "diagonal"):
        return word
    values = [number(cell) for cell in re.split(r"[,;\s]+", word.strip("()[]"))]
    if len(values) != 3 or not math.isfinite(sum(values)) or not 20 <= values[2] <= 1e5:
        raise SkyShadeError(
            "DISK is “{given}”. Write auto, full, diagonal, or x,y,radius in pixels.", given=text
        )
    return Disk(*values)


@dataclass(frozen=True)
class Camera:
    """What the user says of the fisheye photos. Panoramas need none of it."""

    projection: str = "equidistant"
    fov_deg: float | None = None
    calibration: Calibration | None = None
    disk: str | Disk = "auto"
    mirror: bool = False

    def __post_init__(self) -> None:
        if self.fov_deg is not None and not self.calibration:
            check_field_of_view(self.projection, self.fov_deg)

    @property
    def knows_lens(self) -> bool:
        return self.fov_deg is not None or self.calibration is not None

    def upward_view(
        self,
        photo: Photo,
        side_px: int,
        tilt_deg: PitchAndRoll = (None, None),
        others: Callable[[], Sequence[Sketch]] = tuple,
        has_mask: bool = False,
    ) -> UpwardView:
        """`others` gives a few more photos of the same camera, which may settle the rim."""
        if sphere := self.sphere(photo, tilt_deg):
            is_unlevelled = photo.tags.has_broken_gpano and None in tilt_deg
            view_of = partial(panorama_view, sphere=sphere, side_px=side_px)
            upward = _shown_view(view_of, photo.pixels, _unpadded(photo))
            return replace(upward, notes=(BROKEN_POSE(),) if is_unlevelled else ())
        rim = self._rim(photo, others, has_mask)
        stretch = 1 if self.calibration else rim.stretch  # a calibration has its own
        found = {"size_px": photo.size_px, "stretch": stretch, "rim_spread": round(rim.spread, 4)}
        photo = photo.stretched(stretch)
        disk = replace(rim.disk, y_px=(rim.disk.y_px + 0.5) * stretch - 0.5)
        lens, lens_notes = self._lens(photo, disk)
        mapping = ViewMapping(lens, disk, tilt_deg[0] or 0, tilt_deg[1] or 0, self.mirror)
        view_of = partial(fisheye_view, mapping=mapping, side_px=side_px)
        return replace(
            _shown_view(view_of, photo.pixels, photo.opaque),
            optics=mapping.scaled(1 / photo.scale).to_optics() | found,
            notes=(*lens_notes, notes.DOUBTFUL_RIM()) if rim.doubtful else lens_notes,
        )

    def sphere(self, photo: Photo, tilt_deg: PitchAndRoll) -> Sphere | None:
        """What a panorama's frame holds; None for any other picture."""
        height_px, width_px = photo.pixels.shape[:2]
        given = zip(("PosePitchDegrees", "PoseRollDegrees"), tilt_deg, strict=True)
        gpano = photo.tags.gpano | {tag: angle for tag, angle in given if angle is not None}
        if photo.tags.projection == "equirectangular":
            return _tagged_sphere(gpano, width_px / height_px)
        if isinstance(self.disk, Disk) or not 1.7 <= width_px / height_px <= 2.3:
            return None
        if is_dual_fisheye(photo.pixels):
            raise PhotoError(notes.UNSTITCHED())
        if abs(width_px / height_px - 2) > 0.02 or not _ends_meet(photo.pixels):
            return None
        rim = find_disk(photo.pixels)
        return None if rim and not rim.doubtful else _tagged_sphere(gpano, 2)

    def _rim(self, photo: Photo, others: Callable[[], Sequence[Sketch]], has_mask: bool) -> Rim:
        height_px, width_px = photo.pixels.shape[:2]
        filling = Disk.filling(width_px, height_px)
        if isinstance(self.disk, Disk):
            return Rim(self.disk.scaled(photo.scale))
        if self.disk == "full":
            return Rim(filling)
        if self.disk == "diagonal":
            return Rim(replace(filling, radius_px=math.hypot(width_px, height_px) / 2))
        rim = find_disk(photo.pixels, others)
        gap_px = math.dist(astuple(rim.disk), astuple(filling)) if rim else 0
        if width_px == height_px and gap_px < CROPPED_TO_DISK * filling.radius_px:
            if has_mask:  # which vouches for a square picture
                return Rim(filling)
            rim = rim and Rim(filling, rim.spread)
        if rim is None:
            raise PhotoError(notes.ORDINARY_PHOTO())
        return rim

    def _lens(self, photo: Photo, disk: Disk) -> tuple[Lens, tuple[Note, ...]]:
        if self.calibration:
            height_px, width_px = photo.pixels.shape[:2]
            rim = None if self.disk == "diagonal" else disk
            lens = self.calibration.lens_for(
                width_px, height_px, rim, photo.tags.orientation, photo.scale
            )
            return lens, lens.notes
        if self.fov_deg is None:
            raise PhotoError(notes.NO_FOV())
        return IdealLens(self.projection, self.fov_deg, disk), ()


def rim_err_deg(optics: dict[str, Any]) -> float:
    """The spread of the horizon's height that a photo's rim leaves."""
    return optics.get("rim_spread", 0) * optics.get("fov_deg", 0) / 2


def _shown_view(
    view_of: Callable[[np.ndarray], UpwardView], pixels: np.ndarray, shown: np.ndarray | None
) -> UpwardView:
    """What a picture leaves blank was not seen, and is no obstacle."""
    upward = view_of(pixels)
    if shown is None:
        return upward
    seen = view_of(shown).view > 200
    if not seen.any():
        raise PhotoError(notes.BLACK())
    return replace(upward, view=upward.view * seen[..., None], seen=seen)


def _unpadded(panorama: Photo) -> np.ndarray | None:
    """0 where it is transparent, or black from the top edge down, as drones leave the zenith."""
    if panorama.pixels[0].max() > PADDING_LEVEL:
        return panorama.opaque
    is_black = cv2.inRange(panorama.pixels, (0, 0, 0), (PADDING_LEVEL,) * 3)
    patches = cv2.connectedComponents(is_black, connectivity=4)[1]
    shown = (patches != patches[0, 0]).view(np.uint8) * np.uint8(255)
    shown = cv2.erode(shown, np.ones((2 * RINGING_PX + 1,) * 2, np.uint8))
    return shown if panorama.opaque is None else np.minimum(shown, panorama.opaque)


def _tagged_sphere(gpano: dict[str, float], aspect: float) -> Sphere:
    """Only ratios of the GPano sizes are used, since a resized file keeps the old ones."""
    full_width = gpano.get("FullPanoWidthPixels") or 360
    full_height = gpano.get("FullPanoHeightPixels") or full_width / 2
    sphere = Sphere(
        left_deg=gpano.get("CroppedAreaLeftPixels", 0) / full_width * 360 - 180,
        top_deg=90 - gpano.get("CroppedAreaTopPixels", 0) / full_height * 180,
        width_deg=(gpano.get("CroppedAreaImageWidthPixels") or full_width) / full_width * 360,
        height_deg=(gpano.get("CroppedAreaImageHeightPixels") or full_height) / full_height * 180,
        pitch_deg=gpano.get("PosePitchDegrees", 0),
        roll_deg=gpano.get("PoseRollDegrees", 0),
    )
    is_possible = (
        1 < sphere.width_deg <= 361 and 1 < sphere.height_deg <= sphere.top_deg + 91 <= 182
    )
    if not is_possible or abs(sphere.width_deg / sphere.height_deg / aspect - 1) > SHAPE_TOLERANCE:
        raise PhotoError(notes.RESHAPED_PANORAMA())
    return sphere


def _ends_meet(pixels: np.ndarray) -> bool:
    """A full circle has no worse a jump at its seam than elsewhere; a 2:1 snapshot does."""
    rows = pixels[:: max(1, len(pixels) // 64), :, 1].astype(np.int16)
    jumps = np.abs(rows - np.roll(rows, 1, axis=1)).mean(axis=0)
    return bool(jumps[0] <= 1.2 * jumps[1:].max() + 5)
