"""From an upward view to its sky mask."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.resources import resource

MASK_PX = 1024
DOUBTFUL_BELOW = 0.5


@dataclass(frozen=True)
class Segmentation:
    sky: np.ndarray
    confidence: float


class Segmenter:
    def __init__(
        self, quality: str = "balanced", model_folder: Path | None = None, threads: int = 1
    ) -> None:
        folder = model_folder or resource("models")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        try:
            settings = json.loads((folder / "settings.json").read_bytes())
            network = (folder / "network.onnx").read_bytes()
            self._session = onnxruntime.InferenceSession(network, options)
            self._scales_px = settings["scales_px"][quality]
        except Exception as error:
            raise SkyShadeError(f"The model in {folder} cannot be loaded: {error}") from error
        self.side_px = MASK_PX
        self.name = f"{settings['name']}-{hashlib.sha256(network).hexdigest()[:6]} {quality}"

    def segment(self, view: np.ndarray, seen: np.ndarray) -> Segmentation:
        if np.percentile(view[::8, ::8][seen[::8, ::8]], 99) < 30:
            raise PhotoError("The photo is nearly black. Take it again by daylight.")
        logit = np.mean([self._logit(view, side_px) for side_px in self._scales_px], axis=0)
        sky = (logit > -0.6) & seen
        unsure = float((np.abs(logit[seen]) < 1).mean())
        return Segmentation(sky.astype(np.uint8) * 255, max(0.0, 1 - 5 * unsure))

    def _logit(self, view: np.ndarray, side_px: int) -> np.ndarray:
        small = cv2.resize(view, (side_px, side_px), interpolation=cv2.INTER_AREA)
        return cv2.resize(self._session.run(None, {"rgb": small})[0], (MASK_PX, MASK_PX))
