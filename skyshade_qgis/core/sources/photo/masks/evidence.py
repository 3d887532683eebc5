"""Holding a user's mask against its photo, for the two slips that give plausible figures."""

import math
from dataclasses import astuple

import cv2
import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes.masks import INVERTED, WHOLE_FRAME
from skyshade_qgis.core.sources.photo.lens.models import Disk

SIDE_PX = 128
DARKEST_SKY = 0.7  # in blue, against the obstacles
SAME_DISK = 0.02  # of the radius
_AXIS = np.linspace(-1, 1, SIDE_PX, dtype=np.float32)
_RADII = np.hypot(_AXIS, _AXIS[:, None])


class MaskEvidence:
    def __init__(self, view: np.ndarray, seen: np.ndarray) -> None:
        self._seen = _sampled(seen.view(np.uint8)) > 0
        self._blue = _sampled(view)[..., 2][self._seen].astype(float)

    def refuse_inverted(self, sky: np.ndarray) -> None:
        """A canopy is open at its rim, and a white wall outshines the sky; both at once is rare."""
        is_sky, radii = _sampled(sky)[self._seen] > 127, _RADII[self._seen]
        if is_sky.all() or not is_sky.any():
            return
        is_dark = self._blue[is_sky].mean() < DARKEST_SKY * self._blue[~is_sky].mean()
        if is_dark and radii[is_sky].mean() > radii[~is_sky].mean():
            raise PhotoError(INVERTED())

    def refuse_whole_frame(self, mask: np.ndarray, disk: Disk) -> None:
        """For a mask of a square photo's own size, whose shape cannot tell what it covers."""
        filling = Disk.filling(*mask.shape[::-1])
        if math.dist(astuple(disk), astuple(filling)) < SAME_DISK * disk.radius_px:
            return
        if self._fit(mask, disk) > self._fit(mask, filling):
            raise PhotoError(WHOLE_FRAME())

    def _fit(self, mask: np.ndarray, disk: Disk) -> float:
        """How well it follows the photo's brightness if the disk lies there in it."""
        x_px, y_px = np.meshgrid(*(centre + _AXIS * disk.radius_px for centre in astuple(disk)[:2]))
        sky = cv2.remap(mask, np.float32(x_px), np.float32(y_px), cv2.INTER_LINEAR)[self._seen]
        return float(np.corrcoef(sky, self._blue)[0, 1]) if np.ptp(sky) * np.ptp(self._blue) else 0


def _sampled(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_NEAREST_EXACT)
