"""From an upward view to its sky mask."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.segmentation import screening
from skyshade_qgis.core.sources.photo.segmentation.cnn import resized
from skyshade_qgis.core.sources.photo.segmentation.model import Model
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX
from skyshade_qgis.core.sources.photo.segmentation.refiner import Estimate

DOUBTFUL_BELOW = 0.6  # about one street photo in fifteen
HALVING_DOUBT = 0.05


@dataclass(frozen=True, eq=False)
class Segmentation:
    # uint8, MASK_PX square. Above 127 is sky. Greys are mixed pixels: average the values for a
    # share of sky, and keep them in a saved mask, for black and white alone overstates it.
    sky: np.ndarray
    confidence: float  # 0 to 1


def confidence_of(estimate: Estimate) -> float:
    """1 with no doubt, and halved by each HALVING_DOUBT of it."""
    return math.pow(0.5, estimate.doubt() / HALVING_DOUBT)


class Segmenter:
    """One instance serves any number of threads; `threads` are those of each network run."""

    def __init__(
        self,
        quality: str = "balanced",
        model_folder: Path | None = None,
        threads: int = 1,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self._model = Model.load(model_folder or resource("models"), quality, threads)
        self._model.network.is_cancelled = is_cancelled
        self.side_px = self._model.side_px
        self.name = f"{self._model.name} {quality}"

    def segment(self, view: np.ndarray, seen: np.ndarray) -> Segmentation:
        """`view` is uint8 RGB of `side_px`, which the disk fills, and black where not `seen`.

        Raises PhotoError for a night, lens-cap or indoor photo.
        """
        model, rgb = self._model, resized(view, MASK_PX)
        seen = cv2.resize(seen.view(np.uint8), rgb.shape[:2], interpolation=cv2.INTER_NEAREST) > 0
        screening.check_exposed(rgb, seen)
        logits = model.network.logits(view, model.quality.scales_px)
        estimate = Estimate.of(rgb, seen, logits, model.trees)
        sky = estimate.mask(model.quality.threshold)
        if not screening.shows_sure_sky(seen, estimate.pixels.logit):
            screening.check_canopy(rgb, seen)
            return Segmentation(sky, confidence=0)  # the network misses such small gaps unawares
        screening.check_daylight(rgb, seen, estimate.pixels.logit)
        return Segmentation(sky, confidence_of(estimate))
