"""Where a calibrated sensor lies in a photo that was resized or turned, or whose lens has moved."""

from dataclasses import dataclass, replace

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes import Note, lenses
from skyshade_qgis.core.sources.photo.calibration.frames import (
    Size,
    middle,
    possible_turns,
    resized,
    to_sensor,
    to_upright,
    turned_size,
)
from skyshade_qgis.core.sources.photo.lens.models import Disk

Point = tuple[float, float]

# Shares of the disk's radius. One hundredth is about one degree.
_RIM_NOISE = 0.005  # even a sharp rim is found only this exactly
_RIM_OFF_AXIS = 0.04  # a rim's centre lies this near the optical axis
_FARTHEST_MOVE = 0.3
_NOTABLE_GROWTH = 0.04
_LARGEST_GROWTH = 0.12
# Shares of the frame's shorter side.
_AXIS_OFF_MIDDLE = 0.08
_HARMLESS_DOUBT = 0.01


@dataclass(frozen=True)
class Sensor:
    """What a calibration knows of its own frame."""

    size: Size | None
    centre_px: Point
    rim: Disk | None
    rim_scatter_px: float

    @property
    def rim_noise(self) -> float:
        """How far from its expected place, in radii, a disk is found on a lens that stayed put."""
        if self.rim is None:
            return _RIM_OFF_AXIS
        return max(_RIM_NOISE, 2 * self.rim_scatter_px / self.rim.radius_px)


@dataclass(frozen=True)
class Placement:
    """The sensor is turned as by this EXIF orientation, then scaled; its axis meets `centre_px`."""

    orientation: int
    scale: float
    centre_px: Point
    rim_centre_px: Point  # where the calibration expects the centre of the visible rim
    notes: tuple[Note, ...] = ()


def place(
    sensor: Sensor, photo: Size, disk: Disk | None, orientation: int, scale: float
) -> Placement:
    """Lay a sensor on an upright photo with this disk and EXIF orientation."""
    turns = possible_turns(orientation)
    if sensor.size is None:
        options = _guess_frames(sensor, photo, disk, turns, scale)
    else:
        turns = [turn for turn in turns if _same_shape(turned_size(sensor.size, turn), photo)]
        if not turns:
            raise PhotoError(lenses.OTHER_SHAPE(width_px=sensor.size[0], height_px=sensor.size[1]))
        options = [_laid(sensor, sensor.size, photo, turn) for turn in turns]
    if disk is None:
        return _without_disk(options, photo, orientation)
    # What the tag says stands unless the disk clearly says otherwise.
    noise_px = sensor.rim_noise * disk.radius_px
    best = min(options, key=lambda o: _miss_px(o, disk) - noise_px * (o.orientation == orientation))
    if sensor.rim:
        best = _compared(best, sensor.rim, disk)
    if _miss_px(best, disk) < noise_px:
        return best
    # A clip-on lens that was put back on carries its axis along with its rim.
    moved = _moved_onto(best, disk)
    return moved if sensor.rim else replace(moved, notes=(lenses.TAKEN_AS_MOVED(),))


def _same_shape(sensor: Size, photo: Size) -> bool:
    """Equal but for the rounding of a resize."""
    return abs(sensor[0] * photo[1] / (sensor[1] * photo[0]) - 1) < 0.002 + 1 / min(photo)


def _laid(sensor: Sensor, size: Size, photo: Size, turn: int) -> Placement:
    factors = np.divide(photo, turned_size(size, turn))
    rim = sensor.rim
    points = [sensor.centre_px, (rim.x_px, rim.y_px) if rim else sensor.centre_px]
    centre, rim_centre = resized(to_upright(points, size, turn), factors).tolist()
    return Placement(turn, float(factors.mean()), tuple(centre), tuple(rim_centre))


def _guess_frames(
    sensor: Sensor, photo: Size, disk: Disk | None, turns: list[int], scale: float
) -> list[Placement]:
    """For a file without an image size: the photo's own, or else the one that the disk implies."""
    axis = np.array([disk.x_px, disk.y_px]) if disk else middle(photo)
    in_file = (round(photo[0] / scale), round(photo[1] / scale))
    options = [_laid(sensor, turned_size(in_file, turn), photo, turn) for turn in turns]
    reach_px = _AXIS_OFF_MIDDLE * min(photo)
    if near := [option for option in options if np.hypot(*(option.centre_px - axis)) < reach_px]:
        return near
    if disk and (scaled := _scaled_to(sensor, photo, disk, turns)):
        return [replace(scaled, notes=(lenses.SIZE_GUESSED(share=scaled.scale / scale),))]
    raise PhotoError(lenses.OTHER_CENTRE())


def _scaled_to(sensor: Sensor, photo: Size, disk: Disk, turns: list[int]) -> Placement | None:
    """The resize that brings the centre onto the disk's, if there is one."""
    centre = np.add(sensor.centre_px, 0.5)
    for turn in turns:
        stored = to_sensor((disk.x_px, disk.y_px), photo, turn) + 0.5
        scale = max(float(stored @ centre / (centre @ centre)), 1e-3)
        width_px, height_px = (max(round(side / scale), 1) for side in turned_size(photo, turn))
        option = _laid(sensor, (width_px, height_px), photo, turn)
        if _miss_px(option, disk) < _RIM_OFF_AXIS / 2 * disk.radius_px:
            return option
    return None


def _without_disk(options: list[Placement], photo: Size, orientation: int) -> Placement:
    first, last = options[0], options[-1]
    doubt_px = np.hypot(*np.subtract(first.centre_px, last.centre_px))
    if first.orientation in (orientation, 1) or doubt_px < _HARMLESS_DOUBT * min(photo):
        return first
    raise PhotoError(lenses.UNKNOWN_TURN())


def _miss_px(placement: Placement, disk: Disk) -> float:
    x_px, y_px = placement.rim_centre_px
    return float(np.hypot(disk.x_px - x_px, disk.y_px - y_px))


def _moved_onto(placement: Placement, disk: Disk) -> Placement:
    if _miss_px(placement, disk) > _FARTHEST_MOVE * disk.radius_px:
        raise PhotoError(lenses.OTHER_PLACE(share=_miss_px(placement, disk) / disk.radius_px))
    (x_px, y_px), (rim_x_px, rim_y_px) = placement.centre_px, placement.rim_centre_px
    return replace(placement, centre_px=(x_px + disk.x_px - rim_x_px, y_px + disk.y_px - rim_y_px))


def _compared(placement: Placement, rim: Disk, disk: Disk) -> Placement:
    """Warn of a disk whose size is not the rim's, or refuse it."""
    share = float(disk.radius_px / (rim.radius_px * placement.scale))
    if abs(share - 1) > _LARGEST_GROWTH:
        raise PhotoError(lenses.OTHER_SIZE(share=share))
    if abs(share - 1) > _NOTABLE_GROWTH:
        return replace(placement, notes=(lenses.ZOOMED(share=share),))
    return placement
