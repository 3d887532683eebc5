"""The image circle of a fisheye photo, found without a calibration."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from skyshade_qgis.core.optics.lens import Disk

WORK_SIDE_PX = 256


@dataclass(frozen=True)
class Rim:
    """A photo's visible circle; `doubtful` where too little of it shows to be sure."""

    disk: Disk
    doubtful: bool


def find_disk(rgb: np.ndarray, neighbours: Sequence[Disk] = ()) -> Rim | None:
    """The visible rim of a circular fisheye photo; None for any other picture.

    `neighbours` are circles of other photos of the same camera and size. One is taken only where
    this photo's own rim is doubtful and agrees with it.
    """
    factor = WORK_SIDE_PX / max(rgb.shape[:2])
    small = cv2.resize(rgb, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    corners = small[[0, 0, -1, -1], [0, -1, 0, -1]].astype(int)
    scene = np.abs(small - np.median(corners, axis=0)).max(axis=-1) > 12
    if np.ptp(corners, axis=0).max() > 24 or not scene.any():
        return None
    (x_px, y_px), radius_px = cv2.minEnclosingCircle(cv2.findNonZero(scene.view(np.uint8)))
    own = Disk(x_px, y_px, radius_px).scaled(1 / factor)
    for disk in neighbours:
        if abs(disk.radius_px / own.radius_px - 1) < 0.02:
            return Rim(disk, doubtful=False)
    return Rim(own, doubtful=True)


def is_dual_fisheye(rgb: np.ndarray) -> bool:
    """Whether the picture is two unstitched disks side by side."""
    return all(find_disk(half) for half in np.array_split(rgb, 2, axis=1))
