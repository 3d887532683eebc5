"""The convolutional network in onnxruntime: a view's logit of sky, at one or several scales."""

import hashlib
from collections.abc import Callable, Sequence
from itertools import product

import cv2
import numpy as np
import onnxruntime

from skyshade_qgis.core.runtime.progress import Cancelled
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX

INPUT = "rgb"  # uint8, height x width x 3; the output is float32, height x width
STRIDE_PX = 32
GPU_PROVIDERS = ("CUDAExecutionProvider", "MIGraphXExecutionProvider")
TILE_PX, TILE_MARGIN_PX = 512, 32
SURE_LOGIT = 3

Logits = dict[int, np.ndarray]  # MASK_PX square, by the scale that they were found at


class Cnn:
    def __init__(self, onnx: bytes, threads: int = 1) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 4  # failures are raised, and need not be printed as well
        providers = [
            name for name in onnxruntime.get_available_providers() if name in GPU_PROVIDERS
        ]
        self._session = onnxruntime.InferenceSession(
            onnx, options, providers=[*providers, "CPUExecutionProvider"]
        )
        self.is_cancelled: Callable[[], bool] = lambda: False
        self.digest = hashlib.sha256(onnx).hexdigest()
        if self.run(np.zeros((64, 96, 3), np.uint8)).shape != (64, 96):
            raise ValueError("it does not give one logit for each pixel")

    def run(self, rgb: np.ndarray) -> np.ndarray:
        if self.is_cancelled():
            raise Cancelled
        return self._session.run(None, {INPUT: np.ascontiguousarray(rgb)})[0]

    def logits(self, view: np.ndarray, scales_px: Sequence[int]) -> Logits:
        logits: Logits = {}
        for side_px in sorted(scales_px):
            rgb = resized(view, side_px)
            if side_px > MASK_PX and logits:
                logits[side_px] = resized(self._tiled(rgb, blend(logits)), MASK_PX)
            else:
                size_px = (MASK_PX, MASK_PX)
                logits[side_px] = cv2.resize(self.run(rgb), size_px, interpolation=cv2.INTER_CUBIC)
        return logits

    def _tiled(self, rgb: np.ndarray, coarse: np.ndarray) -> np.ndarray:
        """Only where the smaller scales are unsure; tiles also keep the memory small."""
        logit = resized(coarse, len(rgb))
        for corner in product(range(0, len(rgb), TILE_PX), repeat=2):
            tile = tuple(slice(at, at + TILE_PX) for at in corner)
            if (np.abs(logit[tile]) < SURE_LOGIT).any():
                top, left = (min(at, TILE_MARGIN_PX) for at in corner)
                window = tuple(
                    slice(max(0, at - TILE_MARGIN_PX), at + TILE_PX + TILE_MARGIN_PX)
                    for at in corner
                )
                logit[tile] = self.run(rgb[window])[top:, left:][:TILE_PX, :TILE_PX]
        return logit


def blend(logits: Logits) -> np.ndarray:
    first, *others = logits.values()
    return sum(others, first) / len(logits) if others else first


def resized(picture: np.ndarray, side_px: int) -> np.ndarray:
    """Halving is exact and quick; bilinear sampling skips no pixel of what is left."""
    while len(picture) >= 2 * side_px:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return picture if len(picture) == side_px else cv2.resize(picture, (side_px, side_px))
