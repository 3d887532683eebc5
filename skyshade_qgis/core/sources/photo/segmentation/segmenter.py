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
    sky: np.ndarray  # each pixel's share of sky from 0 to 255, MASK_PX square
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

    def segment(
        self, view: np.ndarray, seen: np.ndarray, is_day: Callable[[], bool | None] = lambda: None
    ) -> Segmentation:
        """`view` is uint8 RGB of `side_px`, which the disk fills, and black where not `seen`.

        `is_day` asks time and place. A night, lens-cap or indoor photo raises PhotoError.
        """
        model, rgb = self._model, resized(view, MASK_PX)
        seen = cv2.resize(seen.view(np.uint8), rgb.shape[:2], interpolation=cv2.INTER_NEAREST) > 0
        colours = screening.sparse_colours(rgb, seen)
        screening.check_exposed(colours)
        logits = model.network.logits(view, model.quality.scales_px)
        estimate = Estimate.of(rgb, seen, logits, model.trees)
        screening.Sight.of(colours, seen, estimate.pixels.logit).check(is_day)
        if not screening.shows_sure_sky(seen, estimate.pixels.logit):
            return Segmentation(estimate.mask(), 0)  # the network misses such small gaps unawares
        return Segmentation(estimate.mask(), confidence_of(estimate))
