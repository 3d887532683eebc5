"""Any photo as one thing: a square upward view, and where each direction falls in it."""

from dataclasses import asdict, astuple, dataclass, field, replace
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.directions import LOOKING_UP, levelling
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes import Note, reading
from skyshade_qgis.core.sources.photo.calibration.curve import RadialCurve
from skyshade_qgis.core.sources.photo.calibration.model import CalibratedLens
from skyshade_qgis.core.sources.photo.lens.models import Disk, IdealLens, Lens
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere, in_disk, upward_view, view_lens
from skyshade_qgis.core.sources.photo.masks.evidence import MaskEvidence

PANORAMA_VIEW_DEG = 190  # the network is weakest at the rim, so that goes below the horizon
SKY_PX = 1024
SHARES_PX = 512  # a pixel is then a little smaller than a dome's cell
LEAST_SEEN = 64  # of 255
PANORAMA_MASK_WIDTH_PX = 2048
SHAPE_TOLERANCE = 0.03


@dataclass(frozen=True)
class ViewMapping:
    """Between level directions, with "north" at the photo's heading, and a view of the disk.

    The view is the square around `disk`; `lens` and `disk` share one photo's pixels.
    """

    lens: Lens
    disk: Disk
    pitch_deg: float = 0  # raises the picture's top edge
    roll_deg: float = 0  # raises its right edge
    mirror: bool = False

    @property
    def _to_rays(self) -> np.ndarray:
        flip = np.array([-1 if self.mirror else 1, 1, 1], np.float32)
        return levelling(self.pitch_deg, self.roll_deg) * LOOKING_UP * flip

    def pixels(self, directions: np.ndarray, side_px: int) -> np.ndarray:
        """Where directions fall in a view of that size; NaN outside the lens's field."""
        in_photo = self.lens.pixels(directions @ self._to_rays)
        scale = side_px / (2 * self.disk.radius_px)
        in_view = in_photo * scale + (side_px - 1) / 2
        in_view[..., 0] -= self.disk.x_px * scale
        in_view[..., 1] -= self.disk.y_px * scale
        return in_view

    def directions(self, pixels: np.ndarray, side_px: int) -> np.ndarray:
        scale = 2 * self.disk.radius_px / side_px
        in_photo = (pixels - (side_px - 1) / 2) * scale + (self.disk.x_px, self.disk.y_px)
        return self.lens.rays(in_photo) @ self._to_rays.T

    def scaled(self, factor: float) -> "ViewMapping":
        """The same aim once the photo is resized by `factor`."""
        disk, lens = self.disk.scaled(factor), self.lens
        if isinstance(lens, CalibratedLens):
            axis = Disk(*lens.centre_px, 0).scaled(factor)
            xx, xy, yx, yy = (value * factor for value in lens.stretch)
            lens = replace(lens, centre_px=(axis.x_px, axis.y_px), stretch=(xx, xy, yx, yy))
        elif isinstance(lens, IdealLens):
            lens = replace(lens, disk=disk)
        return replace(self, lens=lens, disk=disk)

    def moved(self, disk: Disk) -> "ViewMapping":
        """With the rim elsewhere in the photo. A calibrated lens moves along, at its own scale."""
        lens, old = self.lens, self.disk
        if isinstance(lens, CalibratedLens):
            x_px, y_px = lens.centre_px
            rim_px = float(lens.curve.radius_px(np.radians(lens.fov_deg / 2)))
            lens = replace(
                lens,
                centre_px=(x_px + disk.x_px - old.x_px, y_px + disk.y_px - old.y_px),
                fov_deg=lens.curve.fov_deg(rim_px * disk.radius_px / old.radius_px),
            )
        elif isinstance(lens, IdealLens):
            lens = replace(lens, disk=disk)
        return replace(self, lens=lens, disk=disk)

    def to_optics(self) -> dict[str, Any]:
        """As a dome's provenance stores it. A calibration is stored as it lies on this photo."""
        lens: Any = asdict(self.lens)  # type: ignore[call-overload]
        placed = {name: lens.get(name) for name in ("curve", "centre_px", "stretch")}
        return {
            "disk": [round(float(value), 2) for value in astuple(self.disk)],
            "lens": lens.get("projection", placed),
            "fov_deg": self.lens.fov_deg,
            "mirror": self.mirror,
            "pitch_deg": self.pitch_deg,
            "roll_deg": self.roll_deg,
        }

    def written_into(self, optics: dict[str, Any]) -> dict[str, Any]:
        """The optics that it came from, with its lens, lean and mirror."""
        if "sphere" not in optics:
            return optics | self.to_optics() | {"disk": optics["disk"]}
        sphere = Sphere(**optics["sphere"])
        by_tags = levelling(sphere.pitch_deg, sphere.roll_deg, sphere.heading_deg)
        whole = Rotation.from_matrix(levelling(self.pitch_deg, self.roll_deg) @ by_tags)
        turn_deg, pitch_deg, roll_deg = whole.as_euler("ZXY", degrees=True).round(3).tolist()
        sphere = replace(sphere, pitch_deg=pitch_deg, roll_deg=roll_deg, heading_deg=-turn_deg)
        return optics | {"sphere": asdict(sphere)}

    @classmethod
    def from_optics(cls, optics: dict[str, Any]) -> "ViewMapping":
        if "sphere" in optics:  # whose view has been levelled already
            view = view_lens(SKY_PX, fov_deg=PANORAMA_VIEW_DEG)
            return cls(view, view.disk)
        disk, stored, fov_deg = Disk(*optics["disk"]), optics["lens"], optics["fov_deg"]
        lens: Lens
        if isinstance(stored, str):
            lens = IdealLens(stored, fov_deg, disk)
        else:
            curve = stored["curve"] | {"polynomial": tuple(stored["curve"]["polynomial"])}
            lens = CalibratedLens(
                RadialCurve(**curve), tuple(stored["centre_px"]), tuple(stored["stretch"]), fov_deg
            )
        return cls(lens, disk, optics["pitch_deg"], optics["roll_deg"], optics["mirror"])


@dataclass(frozen=True, eq=False)
class UpwardView:
    view: np.ndarray  # RGB; the disk fills the square, black where not seen
    seen: np.ndarray
    mapping: ViewMapping
    sphere: Sphere | None = None  # a panorama's
    optics: dict[str, Any] = field(default_factory=dict)  # for the dome's provenance
    notes: tuple[Note, ...] = ()

    def sky_from_mask(self, mask: np.ndarray) -> np.ndarray:
        """A user's mask as the share of sky in the view."""
        wanted = self.sphere.width_deg / self.sphere.height_deg if self.sphere else 1
        height_px, width_px = mask.shape
        if abs(width_px / height_px / wanted - 1) > SHAPE_TOLERANCE:
            wording = reading.MASK_NOT_FRAME if self.sphere else reading.MASK_NOT_SQUARE
            raise PhotoError(wording(width=width_px, height=height_px))
        if not self.sphere:
            sky = resampled(mask, (SKY_PX, SKY_PX))
        else:
            frame = resampled(mask, self._mask_size_px(self.sphere))
            sky = upward_view(frame, self.sphere, view_lens(SKY_PX, fov_deg=PANORAMA_VIEW_DEG))[0]
        evidence = MaskEvidence(self.view, self.seen)
        if self.optics.get("size_px") == [width_px, height_px]:
            evidence.refuse_whole_frame(mask, Disk(*self.optics["disk"]))
        evidence.refuse_inverted(sky)
        return sky

    def mask_from_sky(self, sky: np.ndarray) -> np.ndarray:
        if not self.sphere:
            return sky
        directions = self.sphere.directions(*self._mask_size_px(self.sphere))
        return look_up(sky, self.mapping.pixels(directions, len(sky)))

    def shares(self, sky: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How much of each of SHARES_PX pixels is seen sky, and how much is seen: 0 to 255."""
        seen = cv2.resize(
            self.seen.view(np.uint8), sky.shape, interpolation=cv2.INTER_NEAREST_EXACT
        )
        size_px = SHARES_PX, SHARES_PX
        return resampled(seen * sky, size_px), resampled(seen * 255, size_px)

    def dome(self, sky: np.ndarray) -> grid.Dome:
        """Aligned to the photo."""
        cells = dome_cells(*self.shares(sky), self.mapping)
        return grid.Dome(cells, Provenance(notes=self.notes, optics=self.optics))

    @staticmethod
    def _mask_size_px(sphere: Sphere) -> tuple[int, int]:
        px_per_deg = PANORAMA_MASK_WIDTH_PX / 360
        return round(sphere.width_deg * px_per_deg), round(sphere.height_deg * px_per_deg)


def fisheye_view(pixels: np.ndarray, mapping: ViewMapping, side_px: int) -> UpwardView:
    disk = mapping.disk
    while disk.radius_px >= side_px:  # bilinear sampling would skip pixels
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        disk = disk.scaled(0.5)
    step = 2 * disk.radius_px / side_px
    left, top = (centre - (side_px - 1) / 2 * step for centre in (disk.x_px, disk.y_px))
    view = cv2.warpAffine(
        pixels,
        np.array([[step, 0, left], [0, step, top]]),
        (side_px, side_px),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    offsets = np.arange(side_px) * step
    seen = in_disk(side_px).copy()
    seen[(top + offsets < -0.5) | (top + offsets > pixels.shape[0] - 0.5)] = False
    seen[:, (left + offsets < -0.5) | (left + offsets > pixels.shape[1] - 0.5)] = False
    if not seen.any():
        raise PhotoError(reading.DISK_OUTSIDE())
    return UpwardView(cv2.copyTo(view, seen.view(np.uint8)), seen, mapping)


def panorama_view(pixels: np.ndarray, sphere: Sphere, side_px: int) -> UpwardView:
    lens = view_lens(side_px, fov_deg=PANORAMA_VIEW_DEG)
    view, seen = upward_view(pixels, sphere, lens)
    if not seen.any():
        raise PhotoError(reading.BELOW_HORIZON())
    return UpwardView(view, seen, ViewMapping(lens, lens.disk), sphere, {"sphere": asdict(sphere)})


def dome_cells(sky: np.ndarray, seen: np.ndarray, mapping: ViewMapping) -> np.ndarray:
    """From a view's `shares`. Only seen pixels vote, so that the rim does not darken the sky."""
    at = dome_pixels(mapping, len(sky))
    votes, voters = look_up(sky, at), look_up(seen, at)
    cells = cv2.divide(votes, voters, scale=grid.OPEN)
    cells[voters < LEAST_SEEN] = grid.UNSEEN
    return cells


@lru_cache(maxsize=4)
def dome_pixels(mapping: ViewMapping, side_px: int) -> np.ndarray:
    return mapping.pixels(grid.DIRECTIONS, side_px)


def look_up(picture: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    at = cv2.patchNaNs(pixels.astype(np.float32), -9)
    return cv2.remap(picture, at, None, cv2.INTER_LINEAR)


def resampled(pixels: np.ndarray, size_px: tuple[int, int]) -> np.ndarray:
    while pixels.shape[1] > 2 * size_px[0] and not any(side % 2 for side in pixels.shape[:2]):
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)  # quicker
    method = cv2.INTER_AREA if pixels.shape[1] > size_px[0] else cv2.INTER_LINEAR
    return cv2.resize(pixels, size_px, interpolation=method)
