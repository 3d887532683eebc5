"""Telling what kind of picture a photo is, and making a shot of it."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from pathlib import Path

import numpy as np

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import remarks
from skyshade_qgis.core.notes.photos import DOUBTFUL_RIM
from skyshade_qgis.core.notes.pose import BROKEN_POSE
from skyshade_qgis.core.sources.photo.calibration.model import Calibration
from skyshade_qgis.core.sources.photo.disk.finder import Rim, find_disk, is_dual_fisheye
from skyshade_qgis.core.sources.photo.image.pixels import UNSTITCHED, decode, opened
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
EXTRAPOLATION_NOTED_DEG = 10
NOT_A_SKY_PHOTO = (
    "No fisheye disk was found and it is not a 360° panorama: it looks like an ordinary photo. "
    "If it is a fisheye photo, say where its disk is with DISK."
)


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: np.ndarray  # upright RGB, reduced if the file is larger than is needed
    scale: float  # of `pixels` against the file
    tags: Tags


def read_photo(path: Path, side_px: int) -> Photo:
    """Large enough for a view of `side_px`."""
    with opened(path) as image:
        tags, long_side_px = tags_of(image), max(image.size)
        pixels = decode(image, round(side_px * HEADROOM))
    return Photo(pixels, max(pixels.shape[:2]) / long_side_px, tags)


def parse_disk(text: str) -> str | Disk:
    """auto, full, diagonal, or a circle as x,y,radius in the upright photo's pixels."""
    word = text.strip().lower() or "auto"
    if word in ("auto", "full", "diagonal"):
        return word
    values = [number(cell) for cell in re.split(r"[,;\s]+", word.strip("()[]"))]
    if len(values) != 3 or not math.isfinite(sum(values)) or not 20 <= values[2] <= 1e5:
        raise SkyShadeError(
            f"DISK is {text!r}. Write auto, full, diagonal, or x,y,radius in pixels."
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
        neighbours: Callable[[], Sequence[Disk]] = tuple,
        has_mask: bool = False,
    ) -> UpwardView:
        """`neighbours` gives the sure circles of the same camera's other photos."""
        if sphere := self.sphere(photo, tilt_deg):
            is_unlevelled = photo.tags.has_broken_gpano and None in tilt_deg
            upward = panorama_view(photo.pixels, sphere, side_px)
            return replace(upward, notes=(BROKEN_POSE(),) if is_unlevelled else ())
        rim = self._rim(photo, neighbours, has_mask)
        lens, lens_notes = self._lens(photo, rim.disk)
        mapping = ViewMapping(lens, rim.disk, tilt_deg[0] or 0, tilt_deg[1] or 0, self.mirror)
        upward = fisheye_view(photo.pixels, mapping, side_px)
        size_px = [round(side_px / photo.scale) for side_px in photo.pixels.shape[1::-1]]
        optics = mapping.scaled(1 / photo.scale).to_optics() | {"size_px": size_px}
        return replace(
            upward,
            optics=optics,
            notes=remarks(*lens_notes) + ((DOUBTFUL_RIM(),) if rim.doubtful else ()),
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
            raise PhotoError(UNSTITCHED)
        if abs(width_px / height_px - 2) > 0.02 or not _ends_meet(photo.pixels):
            return None
        rim = find_disk(photo.pixels)
        return None if rim and not rim.doubtful else _tagged_sphere(gpano, 2)

    def _rim(self, photo: Photo, neighbours: Callable[[], Sequence[Disk]], has_mask: bool) -> Rim:
        height_px, width_px = photo.pixels.shape[:2]
        filling = Disk.filling(width_px, height_px)
        if isinstance(self.disk, Disk):
            return Rim(self.disk.scaled(photo.scale), False)
        if self.disk == "full":
            return Rim(filling, False)
        if self.disk == "diagonal":
            return Rim(replace(filling, radius_px=math.hypot(width_px, height_px) / 2), False)
        rim = find_disk(photo.pixels)
        if (rim is None or rim.doubtful) and (circles := neighbours()):
            rim = find_disk(photo.pixels, circles)
        gap_px = math.dist(astuple(rim.disk), astuple(filling)) if rim else 0
        if width_px == height_px and gap_px < CROPPED_TO_DISK * filling.radius_px:
            if has_mask:  # which vouches for a square picture
                return Rim(filling, False)
            rim = rim and replace(rim, disk=filling)
        if rim is None:
            raise PhotoError(NOT_A_SKY_PHOTO)
        return rim

    def _lens(self, photo: Photo, disk: Disk) -> tuple[Lens, tuple[str, ...]]:
        if self.calibration:
            height_px, width_px = photo.pixels.shape[:2]
            rim = None if self.disk == "diagonal" else disk
            lens = self.calibration.lens_for(
                width_px, height_px, rim, photo.tags.orientation, photo.scale
            )
            used_deg = min(90, lens.fov_deg / 2)
            measured_deg = lens.measured_to_deg or used_deg
            extrapolated = (
                f"The lens was measured to {measured_deg:.0f}° off its axis and is extrapolated "
                "beyond. Calibrate with boards nearer the rim."
            )
            is_noted = used_deg - measured_deg > EXTRAPOLATION_NOTED_DEG
            return lens, (*lens.warnings, *[extrapolated] * is_noted)
        if self.fov_deg is None:
            raise PhotoError(
                "The lens's field of view is not known. Give FOV (the angle across the visible "
                "rim) or a lens file."
            )
        return IdealLens(self.projection, self.fov_deg, disk), ()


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
        raise PhotoError(
            "The panorama's shape does not match its GPano tags: it was cropped or stretched "
            "after stitching. Use the original."
        )
    return sphere


def _ends_meet(pixels: np.ndarray) -> bool:
    """A full circle has no worse a jump at its seam than elsewhere; a 2:1 snapshot does."""
    rows = pixels[:: max(1, len(pixels) // 64), :, 1].astype(np.int16)
    jumps = np.abs(rows - np.roll(rows, 1, axis=1)).mean(axis=0)
    return bool(jumps[0] <= 1.2 * jumps[1:].max() + 5)
