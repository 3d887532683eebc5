"""A calibration, and the lens that it makes of one photo."""

from dataclasses import dataclass

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.lenses import EXTRAPOLATED, IMPOSSIBLE_FIELD, LIKE_A_MIRROR
from skyshade_qgis.core.sources.photo.calibration.curve import RadialCurve
from skyshade_qgis.core.sources.photo.calibration.frames import TURNS, Size, corner_distance_px
from skyshade_qgis.core.sources.photo.calibration.placing import Sensor, place
from skyshade_qgis.core.sources.photo.lens.models import Disk, landing, rays_landing_at

Matrix = tuple[float, float, float, float]  # 2 x 2, row by row

WIDEST_FIELD_DEG = 300.0
_NARROWEST_FIELD_DEG = 60.0
# Hardly any fisheye is wider than this, and most mirrors are.
_WIDEST_FISHEYE_DEG = 255.0
_NOTED_EXTRAPOLATION_DEG = 10


@dataclass(frozen=True)
class CalibratedLens:
    """A calibration in the pixels of one upright photo."""

    curve: RadialCurve
    centre_px: tuple[float, float]
    stretch: Matrix  # from the curve's round image to offsets in the photo
    fov_deg: float
    placing_notes: tuple[Note, ...] = ()

    @property
    def notes(self) -> tuple[Note, ...]:
        used_deg = min(90, self.fov_deg / 2)
        measured_deg = float(self.measured_to_deg or used_deg)
        if used_deg - measured_deg > _NOTED_EXTRAPOLATION_DEG:
            return (*self.placing_notes, EXTRAPOLATED(measured_deg=measured_deg))
        return self.placing_notes

    @property
    def measured_to_deg(self) -> float | None:
        """The angle off the axis beyond which the lens is extrapolated; None when unknown."""
        if self.curve.measured_to_deg is None and self.curve.sound_to_deg < self.fov_deg / 2:
            return self.curve.sound_to_deg
        return self.curve.measured_to_deg

    def pixels(self, rays: np.ndarray) -> np.ndarray:
        x, y = landing(rays, self.curve.radius_px, self.fov_deg)
        (xx, xy, yx, yy), (x_px, y_px) = self.stretch, self.centre_px
        pixels = [x_px + xx * x + xy * y, y_px + yx * x + yy * y]
        return np.stack(pixels, axis=-1, dtype=np.result_type(rays, np.float32))

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        # Single precision is good to 0.0001°, and a whole view is traced for each moved disk.
        right, down = ((pixels[..., n] - self.centre_px[n]).astype(np.float32) for n in (0, 1))
        xx, xy, yx, yy = np.linalg.inv(np.reshape(self.stretch, (2, 2))).ravel().tolist()
        x, y = xx * right + xy * down, yx * right + yy * down
        return rays_landing_at(x, y, self.curve.off_axis_rad)


@dataclass(frozen=True)
class Calibration:
    """One camera with one lens, in the pixels of its sensor (a photo before its EXIF turn).

    Other programs' files leave much of this unknown, which is None.
    """

    curve: RadialCurve
    centre_px: tuple[float, float]
    stretch: Matrix = (1.0, 0.0, 0.0, 1.0)
    size_px: Size | None = None
    rim: Disk | None = None
    rms_px: float | None = None
    heading_offset_deg: float | None = None  # to add to the compass tag of an upward photo
    looks_like_mirror: bool = False
    rim_scatter_px: float = 0  # of the rim's centre, over photos in which the lens stayed put

    @property
    def measured_to_deg(self) -> float | None:
        """The angle off the axis that the boards' corners reached."""
        return self.curve.measured_to_deg

    @property
    def fov_deg(self) -> float | None:
        """The angle across the visible rim, or across the frame's diagonal if there is no rim."""
        if self.rim:
            return self._field_deg(self.rim.radius_px)
        if self.size_px is None:
            return None
        diagonal_deg = self._field_deg(corner_distance_px(self.centre_px, self.size_px))
        corners_are_dark = diagonal_deg >= WIDEST_FIELD_DEG
        return (
            2 * self.measured_to_deg if corners_are_dark and self.measured_to_deg else diagonal_deg
        )

    def lens_for(
        self,
        width_px: int,
        height_px: int,
        disk: Disk | None,
        orientation: int = 1,
        scale: float = 1,
    ) -> CalibratedLens:
        """The lens of an upright photo with this visible rim and this EXIF orientation.

        `scale` is its size over its file's, if it was reduced on reading: a calibration with no
        image size is taken to be in the file's pixels.
        Raises PhotoError if the photo cannot be from the calibrated camera.
        """
        size = (width_px, height_px)
        sensor = Sensor(self.size_px, self.centre_px, self.rim, self.rim_scatter_px)
        placed = place(sensor, size, disk, orientation, scale)
        if disk:
            fov_deg = self._field_deg(disk.radius_px / placed.scale)
            _check_rim(fov_deg)
        else:
            corner_px = corner_distance_px(placed.centre_px, size) / placed.scale
            fov_deg = self.fov_deg or self._field_deg(corner_px)
        mirror = self.looks_like_mirror or (disk is not None and fov_deg > _WIDEST_FISHEYE_DEG)
        turn = TURNS[placed.orientation]
        xx, xy, yx, yy = (placed.scale * turn @ np.reshape(self.stretch, (2, 2)) @ turn.T).flat
        return CalibratedLens(
            self.curve,
            placed.centre_px,
            (float(xx), float(xy), float(yx), float(yy)),
            fov_deg,
            (*placed.notes, LIKE_A_MIRROR()) if mirror else placed.notes,
        )

    def _field_deg(self, radius_px: float) -> float:
        xx, xy, yx, yy = self.stretch
        return min(self.curve.fov_deg(radius_px / (xx * yy - xy * yx) ** 0.5), WIDEST_FIELD_DEG)


def _check_rim(fov_deg: float) -> None:
    if not _NARROWEST_FIELD_DEG <= fov_deg < WIDEST_FIELD_DEG:
        raise PhotoError(IMPOSSIBLE_FIELD(fov_deg=float(fov_deg)))
