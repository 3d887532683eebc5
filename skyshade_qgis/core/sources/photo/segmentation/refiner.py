"""The second stage: trees correct the network's logit where it is unsure, and a mask is made."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.segmentation import descriptors, surroundings
from skyshade_qgis.core.sources.photo.segmentation.cnn import SURE_LOGIT, Logits, blend
from skyshade_qgis.core.sources.photo.segmentation.pixels import Pixels, probability
from skyshade_qgis.core.sources.photo.segmentation.trees import Trees

SURE_OBSTACLE_LOGIT = -4  # further out than for sky: small gaps in a crown are easily missed
FLAT_BELOW, EVEN_BELOW = 0.04, 0.006  # of blue's range nearby
CLIPPED_ABOVE = 0.97


def scale_feature(side_px: int) -> str:
    return f"sky_{side_px}"


def feature_names(scales_px: Iterable[int]) -> list[str]:
    return [*map(scale_feature, scales_px), *descriptors.FEATURES, *surroundings.FEATURES]


def _sky_at(logit: np.ndarray, pixels: Pixels) -> np.ndarray:
    return probability(pixels.pick(logit))


def unsure_pixels(rgb: np.ndarray, seen: np.ndarray, logits: Logits) -> Pixels:
    logit = blend(logits)
    indices = np.flatnonzero((logit > SURE_OBSTACLE_LOGIT) & (logit < SURE_LOGIT) & seen)
    formulas = {scale_feature(side_px): partial(_sky_at, at) for side_px, at in logits.items()}
    shared = descriptors.SHARED | surroundings.SHARED
    features = descriptors.FEATURES | surroundings.FEATURES | formulas
    return Pixels(rgb, logit, indices, shared | features)


@dataclass(frozen=True, eq=False)
class Estimate:
    """The expected share of sky in each of the unsure pixels."""

    pixels: Pixels
    seen: np.ndarray
    shares: np.ndarray

    @classmethod
    def of(
        cls, rgb: np.ndarray, seen: np.ndarray, logits: Logits, trees: Trees | None
    ) -> "Estimate":
        pixels = unsure_pixels(rgb, seen, logits)
        logit = pixels["logit"]
        if trees and logit.size:
            logit = logit + trees.total([pixels[name] for name in trees.feature_names])
        return cls(pixels, seen, probability(logit))

    def mask(self) -> np.ndarray:
        """Each pixel's share of sky, from 0 to 255.

        On an outline a pixel can be a mix, and stays grey. A flat area is no mix but one thing or
        the other, so there the likelier one wins, unless no outline parts it from the open sky.
        """
        levels = np.rint(255 * self.shares).astype(np.uint8)
        flat = np.flatnonzero(self.pixels["blue_range"] < FLAT_BELOW)
        is_open = _open_sky(self.pixels).take(self.pixels["cells"][flat])
        levels[flat] = 255 * ((levels[flat] > 127) | is_open)
        sky = ((self.pixels.logit > 0) & self.seen).view(np.uint8) * np.uint8(255)
        sky.ravel()[self.pixels.indices] = levels
        return sky

    def doubt(self) -> float:
        """The expected share of the seen pixels that are misjudged."""
        return float(np.minimum(self.shares, 1 - self.shares).sum() / np.count_nonzero(self.seen))


def _open_sky(pixels: Pixels) -> np.ndarray:
    """The grid's cells in even regions that are mostly sky, where the network can imagine things.

    Clipped blue is left out, since a white wall there has no outline either.
    """
    blue = pixels["blue_grid"]
    spread = cv2.morphologyEx(blue, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    is_even = (spread < EVEN_BELOW) & (blue < CLIPPED_ABOVE)
    labels = cv2.connectedComponents(is_even.view(np.uint8), connectivity=4)[1].ravel()
    is_sky = np.bincount(labels, pixels["sky_grid"].ravel()) > 0.8 * np.bincount(labels)
    return is_even.ravel() & is_sky[labels]
