"""The colour and texture descriptors of the published method's Table 4, on levels of 0 to 1.

"Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient
Boosting". The table lists saturation twice, by equal formulae; here it stands once.
"""

from functools import cache

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX, Formula, Pixels

PATCH_PX = 7
HISTOGRAM_BINS = 10
CONTRAST_SIGMA_PX = 1.5  # the table leaves it open


def _mix(pixels: Pixels, red: float, green: float, blue: float) -> np.ndarray:
    return red * pixels["red"] + green * pixels["green"] + blue * pixels["blue"]


def _colours(pixels: Pixels) -> np.ndarray:
    chosen = pixels.rgb.reshape(-1, 3).take(pixels.indices, axis=0)
    return chosen.T.astype(np.float32, order="C") / 255


def _hue(colours: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(cv2.merge(list(colours[:, None])), cv2.COLOR_RGB2HSV)[0, :, 0] / 360


def _hue_disparity(pixels: Pixels) -> np.ndarray:
    semi_inverse = np.maximum(pixels["colours"], 1 - pixels["colours"])
    return np.abs(pixels["hue"] - _hue(semi_inverse))


def _patches(pixels: Pixels) -> np.ndarray:
    """Grey levels, with a row for each place in the patch and a column for each pixel."""
    reach_px = PATCH_PX // 2
    padded = np.pad(pixels["grey_picture"], reach_px, mode="reflect")
    corners = pixels.indices + 2 * reach_px * (pixels.indices // MASK_PX)
    steps = np.arange(PATCH_PX)
    offsets = (steps[:, None] * len(padded) + steps).ravel()
    return np.stack([padded.take(corners + offset) for offset in offsets]) / np.float32(255)


def _histogram(pixels: Pixels) -> np.ndarray:
    bins = pixels["grey_picture"].astype(np.uint16) * HISTOGRAM_BINS // 256
    counts = [
        cv2.boxFilter((bins == each).view(np.uint8), -1, (PATCH_PX, PATCH_PX), normalize=False)
        for each in range(HISTOGRAM_BINS)
    ]
    return np.stack([pixels.pick(count) for count in counts]) / PATCH_PX**2


def _patch_deviation(pixels: Pixels) -> np.ndarray:
    squares = cv2.sqrBoxFilter(pixels["grey_picture"], cv2.CV_32F, (PATCH_PX, PATCH_PX))
    return np.sqrt(np.maximum(pixels.pick(squares) / 255**2 - pixels["patch_mean"] ** 2, 0))


def _contrast_energy(pixels: Pixels, weights: tuple[float, ...], noise: float) -> np.ndarray:
    channel = cv2.transform(pixels.rgb.astype(np.float32), np.array([weights]))
    steps = np.arange(-5, 6) / CONTRAST_SIGMA_PX
    bell = np.exp(-(steps**2) / 2) / np.exp(-(steps**2) / 2).sum()
    curve = (steps**2 - 1) * bell / CONTRAST_SIGMA_PX**2
    curve -= curve.mean()
    energy = cv2.magnitude(
        cv2.sepFilter2D(channel, -1, curve, bell), cv2.sepFilter2D(channel, -1, bell, curve)
    )
    chosen, peak = pixels.pick(energy) / 255, max(float(energy.max()) / 255, 1e-6)
    return peak * chosen / (chosen + 0.1 * peak) - noise


def _colour_gradient(pixels: Pixels) -> np.ndarray:
    def steepness(plane: np.ndarray) -> np.ndarray:
        return np.hypot(*(pixels.pick(slope) for slope in cv2.spatialGradient(plane))) / 255

    return np.sum([steepness(plane) for plane in cv2.split(pixels.rgb)], axis=0)


def _grey_gradient(pixels: Pixels) -> np.ndarray:
    """Plain central differences, across and down."""
    grey = cv2.copyMakeBorder(pixels["grey_picture"], 1, 1, 1, 1, cv2.BORDER_REFLECT_101)
    across = cv2.absdiff(grey[1:-1, 2:], grey[1:-1, :-2])
    down = cv2.absdiff(grey[2:, 1:-1], grey[:-2, 1:-1])
    return (pixels.pick(across) + pixels.pick(down)) / 255


@cache
def _radii() -> np.ndarray:
    squares = np.linspace(-1, 1, MASK_PX, dtype=np.float32) ** 2
    return np.sqrt(squares + squares[:, None])


SHARED: dict[str, Formula] = {
    "colours": _colours,
    "grey_picture": lambda p: cv2.cvtColor(p.rgb, cv2.COLOR_RGB2GRAY),
    "patches": _patches,
    "histogram": _histogram,
}

FEATURES: dict[str, Formula] = {
    "red": lambda p: p["colours"][0],
    "green": lambda p: p["colours"][1],
    "blue": lambda p: p["colours"][2],
    "hue": lambda p: _hue(p["colours"]),
    "saturation": lambda p: (p["value"] - p["dark_channel"]) / np.maximum(p["value"], 1e-6),
    "value": lambda p: p["colours"].max(axis=0),
    "luma": lambda p: _mix(p, 0.299, 0.587, 0.114),
    "chroma_blue": lambda p: 0.564 * (p["blue"] - p["luma"]),
    "chroma_red": lambda p: 0.713 * (p["red"] - p["luma"]),
    "patch_mean": lambda p: (
        p.pick(cv2.boxFilter(p["grey_picture"], cv2.CV_32F, (PATCH_PX, PATCH_PX))) / 255
    ),
    "patch_deviation": _patch_deviation,
    "dark_channel": lambda p: p["colours"].min(axis=0),
    "scene_depth": lambda p: 0.1218 + 0.9597 * p["value"] - 0.7802 * p["saturation"],
    "hue_disparity": _hue_disparity,
    "contrast_grey": lambda p: _contrast_energy(p, (0.299, 0.587, 0.114), 0.2353),
    "contrast_yellow_blue": lambda p: _contrast_energy(p, (0.5, 0.5, -1), 0.2287),
    "contrast_red_green": lambda p: _contrast_energy(p, (1, -1, 0), 0.0528),
    "colour_gradient": _colour_gradient,
    "uniformity": lambda p: (p["histogram"] ** 2).sum(axis=0),
    "entropy": lambda p: -(p["histogram"] * np.log(np.maximum(p["histogram"], 1e-9))).sum(axis=0),
    "texture": lambda p: (
        np.abs(p["patches"] - p["patches"][PATCH_PX**2 // 2]).sum(axis=0) / (PATCH_PX**2 - 1)
    ),
    "smoothness": lambda p: 1 - 1 / (1 + p["patch_deviation"] ** 2),
    "third_moment": lambda p: np.mean(
        [np.square(gap := level - p["patch_mean"]) * gap for level in p["patches"]], axis=0
    ),
    "grey_gradient": _grey_gradient,
    "fisher_rgb": lambda p: _mix(p, -3.77, -1.25, 12.40) - 4.62,
    "fisher_hsv": lambda p: 3.35 * p["hue"] + 2.55 * p["saturation"] + 8.58 * p["value"] - 7.51,
    "excess_blue": lambda p: 1.4 * p["blue"] - p["green"],
    "radius": lambda p: p.pick(_radii()),
}
