"""The photos of one calibration: their boards and rims, brought into one sensor's frame."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.optics.calibration.boards import Board, find_corners
from skyshade_qgis.core.optics.calibration.frames import (
    Size,
    possible_turns,
    to_sensor,
    turned_size,
)
from skyshade_qgis.core.optics.disk import find_disk
from skyshade_qgis.core.optics.lens import Disk
from skyshade_qgis.core.photo.pixels import read_pixels
from skyshade_qgis.core.photo.tags import read_tags


@dataclass(frozen=True, eq=False)
class View:
    """One upright photo of the board. `orientation` is how the sensor lies in it."""

    path: Path
    size: Size
    orientation: int
    corners_px: np.ndarray
    disk: Disk | None

    @property
    def sensor(self) -> Size:
        return turned_size(self.size, self.orientation)

    @property
    def sensor_corners_px(self) -> np.ndarray:
        return to_sensor(self.corners_px, self.size, self.orientation)

    def turns_onto(self, sensor: Size) -> list[int]:
        """The orientations in which that sensor could have given this photo, likeliest first."""
        turns = possible_turns(self.orientation)
        return [turn for turn in turns if turned_size(sensor, turn) == self.size]


def read_view(path: Path, board: Board) -> View:
    """Raises PhotoError if the photo is unreadable or shows no board."""
    rgb = read_pixels(path)
    corners_px = find_corners(rgb, board)
    if corners_px is None:
        raise PhotoError(
            f"No board of {board} inner corners was found. "
            "The whole board must show, sharp and free of glare."
        )
    rim = find_disk(rgb)
    disk = rim.disk if rim and not rim.doubtful else None
    return View(path, (rgb.shape[1], rgb.shape[0]), read_tags(path).orientation, corners_px, disk)


def commonest_sensor(views: Sequence[View]) -> Size:
    sensors = Counter(view.sensor for view in views)
    return max(
        sensors, key=lambda size: (sum(sensors[s] for s in {size, size[::-1]}), sensors[size])
    )


def pooled_rim(views: Sequence[View]) -> Disk | None:
    """The rim in the sensor's frame, if the photos agree on one."""
    circles = np.array(
        [
            [*to_sensor(astuple(view.disk)[:2], view.size, view.orientation), view.disk.radius_px]
            for view in views
            if view.disk
        ]
    )
    if len(circles) < 2:
        return None
    median = np.median(circles, axis=0)
    agreeing = np.abs(circles - median).max(axis=1) < 0.02 * median[2]
    return Disk(*median.tolist()) if agreeing.mean() > 0.5 else None
