"""The head and shoulders of whoever holds the camera, painted into an upward view."""

import cv2
import numpy as np

from scenes.shapes import lengths, unit
from skyshade_qgis.core.sources.photo.lens.models import IdealLens

SKIN, HAIR, COAT = (150, 110, 90), (40, 30, 25), (35, 50, 80)


def with_surveyor(view: np.ndarray, lens: IdealLens, seed: int) -> np.ndarray:
    """They stand at the picture's foot, and never quite alike. The lens is a `view_lens`."""
    rng = np.random.default_rng(seed)
    # In metres from the lens: to the picture's right, to its foot, and up.
    neck_m = np.array([0, 0.42, 0.17]) + rng.normal(0, 0.025, 3)
    parts = [
        (COAT, (0, 0.04, -0.2), (0.27, 0.13, 0.2)),
        (SKIN, (0, 0.01, 0), (0.06, 0.06, 0.1)),
        (HAIR, (0, 0, 0.15), (0.083, 0.1, 0.11)),
        (SKIN, (0, -0.015, 0.12), (0.075, 0.095, 0.11)),
    ]
    axis = np.arange(len(view), dtype=np.float32)
    rays = np.nan_to_num(lens.rays(np.stack(np.meshgrid(axis, axis), axis=-1)))
    in_disk = np.hypot(axis - lens.disk.x_px, axis[:, None] - lens.disk.y_px) <= lens.disk.radius_px
    for colour, offset_m, radii_m in parts:
        centre, towards = (neck_m + offset_m) / radii_m, unit(rays / radii_m)
        along = towards @ centre
        depth = np.sqrt((1 - lengths(centre) ** 2 + along**2).clip(0)) * (along > 0) * in_disk
        cover = cv2.blur((depth > 0).astype(np.float32), (3, 3))[..., None]
        shaded = (0.5 + 0.5 * depth[..., None]) * colour + rng.normal(0, 2, view.shape)
        view = (view + cover * (shaded - view)).clip(0, 255).astype(np.uint8)
    return view
