"""Refusing photos that show no daylit sky, for which any figure would be wrong."""

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.segment.network import SURE_LOGIT

STEP_PX = 4
DARK_LEVEL, DIM_LEVEL = 32, 128
LEAST_SURE_SKY = 0.001  # of the view
LEAST_SURE_SHARE = 0.05  # of what is called sky
LEAFY_ABOVE = 0.25

BLACK = "The photo is nearly black. Take the cap off the lens, and take it again by daylight."
NIGHT = (
    "The sky is too dark to tell from obstacles: it looks like night. Take it again by daylight."
)
INDOORS = (
    "No sky was found: the photo looks taken indoors or under a roof. Take it again outside, "
    "pointing up, or give a mask."
)


def check_exposed(rgb: np.ndarray, seen: np.ndarray) -> None:
    """A canopy photo is black too, but for its gaps."""
    colours = _sample(rgb, seen)
    if np.count_nonzero(colours.max(axis=0) > DARK_LEVEL) <= 0.002 * colours.shape[1]:
        raise PhotoError(BLACK)


def check_daylit_sky(rgb: np.ndarray, seen: np.ndarray, logit: np.ndarray) -> None:
    (red, green, blue), (logits,) = _sample(rgb, seen), _sample(logit, seen)
    levels, is_sure = np.maximum(np.maximum(red, green), blue), logits > SURE_LOGIT
    if is_sure.mean() >= max(LEAST_SURE_SKY, LEAST_SURE_SHARE * (logits > 0).mean()):
        if (levels[is_sure] > DARK_LEVEL).mean() < 0.1:
            raise PhotoError(NIGHT)
    elif ((green > red) & (green > 1.1 * blue)).mean() < LEAFY_ABOVE:  # else a closed canopy
        raise PhotoError(NIGHT if (levels > DIM_LEVEL).mean() < 0.05 else INDOORS)


def _sample(picture: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """A row for each channel."""
    chosen = seen[::STEP_PX, ::STEP_PX]
    return np.array([plane.T[chosen] for plane in np.atleast_3d(picture)[::STEP_PX, ::STEP_PX].T])
