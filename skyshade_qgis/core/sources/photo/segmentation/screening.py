"""Refusing photos that show no daylit sky, for which any figure would be wrong.

The network has seen no rooms and no nights, and takes a plain ceiling, a lamp or a billboard for
sky. But it is less sure of them than of real sky, and they lack daylight's look.
"""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes.photos import BLACK, INDOORS, NIGHT, NIGHT_BY_CLOCK
from skyshade_qgis.core.sources.photo.segmentation.cnn import SURE_LOGIT

SPARSE = np.s_[::4, ::4]
BLACK_LEVEL, DUSK_LEVEL, DAY_LEVEL = 32, 60, 140
PLAIN_LOGIT, LIKELY_LOGIT = 7, 5  # open sky gets about 10, and a ceiling up to 6
LAMP_SHARE = 0.12  # lamps and windows cover less of the view than this
BLUE, WARM = 0.2, -0.04  # blue less red, over the brightest
OUTSHONE = 0.07  # a grey sky is darker than hardly any obstacle, since it lights them all
LEAFY_SHARE, FEWEST_GAPS = 0.25, 80


@dataclass(frozen=True)
class Sight:
    """What the network calls sky in a view, and what lies around it."""

    share: float  # of the seen pixels
    logit: float  # its median, like the next two
    level: float
    blueness: float
    outshone: float  # the share of the obstacles that are brighter in blue
    is_canopy: bool  # leaves or twigs all over: the one place outdoors that shows no plain sky
    is_dim: bool  # more of the view is black, or dark, than in a lit room

    @classmethod
    def of(cls, colours: np.ndarray, seen: np.ndarray, logit: np.ndarray) -> "Sight":
        is_sky = seen[SPARSE] & (logit[SPARSE] > 0)
        gaps = cv2.connectedComponents(is_sky.view(np.uint8))[0] - 1
        red, green, blue = colours
        logits = logit[SPARSE][seen[SPARSE]]
        chosen = logits >= min(0, logits.max())
        sky_colour = np.median(colours.take(np.flatnonzero(chosen)[::4], axis=1), axis=1)
        is_green = (green > red) & (green > 1.1 * blue)
        levels = colours.max(axis=0)
        return cls(
            share=float((logits > 0).mean()),
            logit=float(np.median(logits[chosen][::4])),
            level=float(sky_colour.max()),
            blueness=float((sky_colour[2] - sky_colour[0]) / max(sky_colour.max(), 1)),
            outshone=float(np.mean(blue[~chosen] > sky_colour[2])) if not chosen.all() else 0,
            is_canopy=bool(gaps >= FEWEST_GAPS or is_green.mean() >= LEAFY_SHARE),
            is_dim=bool((levels < BLACK_LEVEL).mean() > 0.2 or (levels < DUSK_LEVEL).mean() > 0.5),
        )

    @property
    def is_daylit(self) -> bool:
        if self.logit >= PLAIN_LOGIT:
            return self.level > BLACK_LEVEL
        if self.level < DUSK_LEVEL:
            return False
        if self.blueness < BLUE and (self.outshone > OUTSHONE or self.blueness < WARM):
            return self.is_canopy and self.share < LAMP_SHARE
        return self.is_canopy or self.share > LAMP_SHARE or self.logit >= LIKELY_LOGIT

    def check(self, by_clock: Callable[[], bool | None]) -> None:
        """`by_clock` tells whether it was day, by what time and place say if they are sure.

        A bright sky that outshines the scene overrules them, since clocks can be wrong.
        """
        if self.is_daylit and self.level > DAY_LEVEL:
            return
        if (is_day := by_clock()) is False:
            raise PhotoError(NIGHT_BY_CLOCK())
        if not self.is_daylit:
            looks_like_night = self.is_dim or self.level < DUSK_LEVEL
            raise PhotoError(NIGHT() if looks_like_night and not is_day else INDOORS())


def check_exposed(colours: np.ndarray) -> None:
    """A canopy photo is black too, but for its gaps."""
    if (colours.max(axis=0) > BLACK_LEVEL).mean() <= 0.002:
        raise PhotoError(BLACK())


def shows_sure_sky(seen: np.ndarray, logit: np.ndarray) -> bool:
    logits = logit[SPARSE][seen[SPARSE]]
    return bool((logits > SURE_LOGIT).mean() >= max(0.001, 0.05 * (logits > 0).mean()))


def sparse_colours(rgb: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """A row for each channel."""
    return np.array([plane[seen[SPARSE]] for plane in np.moveaxis(rgb[SPARSE], 2, 0)])
