"""Where a calibrated sensor lies in a photo that was resized or turned, or whose lens has moved."""

from dataclasses import dataclass, replace

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.optics.calibration.frames import (
    Size,
    middle,
    possible_turns,
    resized,
    to_sensor,
    to_upright,
    turned_size,
)
from skyshade_qgis.core.optics.lens import Disk

Point = tuple[float, float]

# Shares of the disk's radius. One hundredth is about one degree.
_RIM_NOISE = 0.005  # a found rim wanders this much on a lens that stays put
_RIM_OFF_AXIS = 0.04  # a rim's centre lies this near the optical axis
_FARTHEST_MOVE = 0.3
_NOTABLE_GROWTH = 0.04
_LARGEST_GROWTH = 0.12
# Shares of the frame's shorter side.
_AXIS_OFF_MIDDLE = 0.08
_HARMLESS_DOUBT = 0.01

_OTHER_CAMERA = "Use the lens file of the camera and lens that took it, or calibrate them."
_ADD_SIZE = "Add image_size, the [width, height] of the calibration's photos, to the lens file."


@dataclass(frozen=True)
class Placement:
    """The sensor is turned as by this EXIF orientation, then scaled; its axis meets `centre_px`."""

    orientation: int
    scale: float
    centre_px: Point
    rim_centre_px: Point  # where the calibration expects the centre of the visible rim
    warnings: tuple[str, ...] = ()


def place(
    centre_px: Point,
    sensor: Size | None,
    rim: Disk | None,
    photo: Size,
    disk: Disk | None,
    orientation: int,
) -> Placement:
    """Lay a calibration's centre, frame and rim on an upright photo and its disk."""
    turns = possible_turns(orientation)
    if sensor is None:
        options = _guess_frames(centre_px, photo, disk, turns)
    else:
        options = [
            _laid(centre_px, rim, sensor, photo, turn)
            for turn in turns
            if _same_shape(turned_size(sensor, turn), photo)
        ]
        if not options:
            raise PhotoError(
                f"The photo is {photo[0]} × {photo[1]} pixels, another shape than the "
                f"{sensor[0]} × {sensor[1]} of the lens file. Use uncropped photos, taken in the "
                "same camera mode as the calibration's."
            )
    if disk is None:
        return _without_disk(options, photo, orientation)
    # What the tag says stands unless the disk clearly says otherwise.
    benefit_px = disk.radius_px * (2 * _RIM_NOISE if rim else _RIM_OFF_AXIS / 2)
    best = min(options, key=lambda o: _miss_px(o, disk) - benefit_px * (o.orientation == turns[0]))
    return _follow_rim(best, rim, disk) if rim else _follow_disk(best, disk)


def _same_shape(sensor: Size, photo: Size) -> bool:
    """Equal but for the rounding of a resize."""
    return abs(sensor[0] * photo[1] / (sensor[1] * photo[0]) - 1) < 0.002 + 1 / min(photo)


def _laid(centre_px: Point, rim: Disk | None, sensor: Size, photo: Size, turn: int) -> Placement:
    factors = np.divide(photo, turned_size(sensor, turn))
    points = [centre_px, (rim.x_px, rim.y_px) if rim else centre_px]
    centre, rim_centre = resized(to_upright(points, sensor, turn), factors).tolist()
    return Placement(turn, float(factors.mean()), tuple(centre), tuple(rim_centre))


def _guess_frames(
    centre_px: Point, photo: Size, disk: Disk | None, turns: list[int]
) -> list[Placement]:
    """For a file without an image size: the photo's own, or else the one that the disk implies."""
    axis = np.array([disk.x_px, disk.y_px]) if disk else middle(photo)
    options = [_laid(centre_px, None, turned_size(photo, turn), photo, turn) for turn in turns]
    reach_px = _AXIS_OFF_MIDDLE * min(photo)
    if near := [option for option in options if np.hypot(*(option.centre_px - axis)) < reach_px]:
        return near
    if disk and (scaled := _scaled_to(centre_px, photo, disk, turns)):
        return [scaled]
    raise PhotoError(
        f"The lens file gives no image size, and its centre ({centre_px[0]:.0f}, "
        f"{centre_px[1]:.0f}) is not that of this photo of {photo[0]} × {photo[1]} pixels. "
        f"{_ADD_SIZE}"
    )


def _scaled_to(centre_px: Point, photo: Size, disk: Disk, turns: list[int]) -> Placement | None:
    """The resize that brings the centre onto the disk's, if there is one."""
    options = []
    for turn in turns:
        stored = to_sensor((disk.x_px, disk.y_px), photo, turn) + 0.5
        centre = np.add(centre_px, 0.5)
        scale = max(float(stored @ centre / (centre @ centre)), 1e-3)
        width_px, height_px = (max(round(side / scale), 1) for side in turned_size(photo, turn))
        options.append(_laid(centre_px, None, (width_px, height_px), photo, turn))
    for option in options:
        if _miss_px(option, disk) < _RIM_OFF_AXIS / 2 * disk.radius_px:
            warning = (
                "The lens file gives no image size. Going by its disk, the photo is taken to be "
                f"{option.scale:.0%} of that size, which may put angles a few degrees out. "
                f"{_ADD_SIZE}"
            )
            return replace(option, warnings=(warning,))
    return None


def _without_disk(options: list[Placement], photo: Size, orientation: int) -> Placement:
    first, last = options[0], options[-1]
    doubt_px = np.hypot(*np.subtract(first.centre_px, last.centre_px))
    if first.orientation in (orientation, 1) or doubt_px < _HARMLESS_DOUBT * min(photo):
        return first
    raise PhotoError(
        "The photo is turned a quarter turn from the calibration, and neither a tag nor a visible "
        "rim tells which way. Use the camera's original file, or turn the photo back."
    )


def _miss_px(placement: Placement, disk: Disk) -> float:
    x_px, y_px = placement.rim_centre_px
    return float(np.hypot(disk.x_px - x_px, disk.y_px - y_px))


def _moved_onto(placement: Placement, disk: Disk) -> Placement:
    if _miss_px(placement, disk) > _FARTHEST_MOVE * disk.radius_px:
        raise PhotoError(
            f"The photo's disk lies {_miss_px(placement, disk):.0f} pixels from where the lens "
            f"file expects it. {_OTHER_CAMERA}"
        )
    (x_px, y_px), (rim_x_px, rim_y_px) = placement.centre_px, placement.rim_centre_px
    return replace(placement, centre_px=(x_px + disk.x_px - rim_x_px, y_px + disk.y_px - rim_y_px))


def _follow_rim(placement: Placement, rim: Disk, disk: Disk) -> Placement:
    """A clip-on lens that was put back on carries its axis along with its rim."""
    growth = disk.radius_px / (rim.radius_px * placement.scale) - 1
    change = (
        f"The photo's disk is {abs(growth):.0%} {'larger' if growth > 0 else 'smaller'} "
        "than in the calibration."
    )
    if abs(growth) > _LARGEST_GROWTH:
        raise PhotoError(f"{change} {_OTHER_CAMERA}")
    if abs(growth) > _NOTABLE_GROWTH:
        warning = f"{change} If the zoom differs, angles are out by as much: calibrate again."
        placement = replace(placement, warnings=(warning,))
    stayed = _miss_px(placement, disk) < _RIM_NOISE * disk.radius_px
    return placement if stayed else _moved_onto(placement, disk)


def _follow_disk(placement: Placement, disk: Disk) -> Placement:
    """With no rim on record, only a disk well off the axis shows that the lens has moved."""
    if _miss_px(placement, disk) < _RIM_OFF_AXIS * disk.radius_px:
        return placement
    warning = (
        f"The photo's disk lies {_miss_px(placement, disk):.0f} pixels from the lens file's "
        "centre, so the lens is taken to have moved there. If it has not, check that the file "
        "is this camera's."
    )
    return replace(_moved_onto(placement, disk), warnings=(warning,))
