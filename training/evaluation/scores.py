"""How well a black and white mask agrees with its reference, within the disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX

BAND_PX = round(0.02 * 2**0.5 * MASK_PX)  # of the diagonal, for the boundary IoU
TOLERANCE_PX = 3  # for the boundary F1
DISK = in_disk(MASK_PX)


def _cosine_weights() -> np.ndarray:
    """Each pixel's part of the sky view factor, through an equidistant lens of 180°."""
    axis = (np.arange(MASK_PX) - (MASK_PX - 1) / 2) * np.pi / MASK_PX
    zenith = np.hypot(axis, axis[:, None])
    weights = DISK * np.sin(2 * zenith) / zenith
    return weights / weights.sum()


WEIGHTS = _cosine_weights()


def sky_view_factor(shares: np.ndarray) -> float:
    return float(np.vdot(WEIGHTS, shares))


@dataclass(frozen=True, eq=False)
class Score:
    confusion: np.ndarray  # pixels, by the reference's class and then the mask's; obstacle first
    boundary_iou: float
    boundary_f1: float
    svf_error: float  # the mask's less the reference's

    @classmethod
    def of(cls, mask: np.ndarray, reference: np.ndarray) -> "Score":
        mask, reference = mask & DISK, reference & DISK
        band, true_band = _edge(mask, BAND_PX), _edge(reference, BAND_PX)
        line, true_line = _edge(mask, 1), _edge(reference, 1)
        precision, recall = _share_near(line, true_line), _share_near(true_line, line)
        either = np.count_nonzero(band | true_band)
        rows = (DISK & ~reference, reference)
        return cls(
            np.array(
                [[np.count_nonzero(row & called) for called in (~mask, mask)] for row in rows]
            ),
            np.count_nonzero(band & true_band) / either if either else 1.0,
            2 * precision * recall / max(precision + recall, 1e-9),
            sky_view_factor(mask) - sky_view_factor(reference),
        )

    @property
    def wrong_share(self) -> float:
        return float(1 - self.confusion.trace() / self.confusion.sum())


def summary(scores: Sequence[Score]) -> dict[str, float]:
    """IoU and F1 pool all pixels and weigh the classes by their size; the rest are means."""
    confusion = np.sum([score.confusion for score in scores], axis=0)
    right, true, called = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    return {
        "IoU": 100 * np.average(right / np.maximum(true + called - right, 1), weights=true),
        "F1": 100 * np.average(2 * right / np.maximum(true + called, 1), weights=true),
        "boundary IoU": 100 * fmean(score.boundary_iou for score in scores),
        "boundary F1": 100 * fmean(score.boundary_f1 for score in scores),
        "false sky": 100 * confusion[0, 1] / max(true[0], 1),
        "missed sky": 100 * confusion[1, 0] / max(true[1], 1),
        "SVF error": fmean(abs(score.svf_error) for score in scores),
    }


def _edge(mask: np.ndarray, width_px: int) -> np.ndarray:
    square = np.ones((2 * width_px + 1,) * 2, np.uint8)
    return mask > cv2.erode(mask.view(np.uint8), square, borderValue=0)


def _share_near(line: np.ndarray, other: np.ndarray) -> float:
    if not line.any():
        return float(not other.any())
    steps = np.arange(-TOLERANCE_PX, TOLERANCE_PX + 1)
    reach = (np.hypot(steps, steps[:, None]) <= TOLERANCE_PX).view(np.uint8)
    return float(cv2.dilate(other.view(np.uint8), reach)[line].mean())
