"""The sun in an upward view, judged from the picture alone."""

from dataclasses import dataclass

import cv2
import numpy as np

from skyshade_qgis.core.optics.lens import IdealLens


@dataclass(frozen=True)
class SunSpot:
    """The sun's centre in the view's pixels, and about how far off it may be."""

    x_px: float
    y_px: float
    uncertainty_deg: float


def find_sun(view: np.ndarray, sky: np.ndarray, lens: IdealLens) -> SunSpot | None:
    """The sun in a square RGB `view` that the disk fills; `sky` is its mask, at any size."""
    in_sky = cv2.resize(sky, view.shape[1::-1]) > 127
    burnt = (view.min(axis=-1) >= 250) & in_sky
    depth_px = cv2.distanceTransform(burnt.view(np.uint8), cv2.DIST_L2, 5)
    _, radius_px, _, (x_px, y_px) = cv2.minMaxLoc(depth_px)
    radius_deg = float(np.degrees(radius_px / lens.focal_px))
    if not 0.5 < radius_deg < 15 or burnt.sum() > 1.5 * np.pi * radius_px**2:
        return None
    return SunSpot(x_px, y_px, radius_deg / 5)
