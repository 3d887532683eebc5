"""Refusing photos that show no daylit sky, for which any figure would be wrong."""

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.sources.photo.segmentation.cnn import SURE_LOGIT

STEP_PX = 4
DARK_LEVEL, DIM_LEVEL = 32, 110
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


def shows_sure_sky(seen: np.ndarray, logit: np.ndarray) -> bool:
    logits = _sample(logit, seen)
    least = max(LEAST_SURE_SKY, LEAST_SURE_SHARE * (logits > 0).mean())
    return bool((logits > SURE_LOGIT).mean() >= least)


def check_daylight(rgb: np.ndarray, seen: np.ndarray, logit: np.ndarray) -> None:
    """Only the sky counts, since street lamps can light all the rest."""
    levels = _sample(rgb, seen & (logit > SURE_LOGIT)).max(axis=0)
    if (levels > DARK_LEVEL).mean() < 0.1:
        raise PhotoError(NIGHT)


def check_canopy(rgb: np.ndarray, seen: np.ndarray) -> None:
    """A closed canopy is the one daylit place outdoors that shows no sure sky."""
    red, green, blue = colours = _sample(rgb, seen)
    if ((green > red) & (green > 1.1 * blue)).mean() < LEAFY_ABOVE:
        raise PhotoError(NIGHT if (colours.max(axis=0) > DIM_LEVEL).mean() < 0.05 else INDOORS)


def _sample(picture: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """A row for each channel."""
    sparse = np.s_[::STEP_PX, ::STEP_PX]
    planes = np.moveaxis(np.atleast_3d(picture)[sparse], 2, 0)
    return np.array([plane[chosen[sparse]] for plane in planes])
