"""Features that compare a pixel with what lies around it.

A colour says little by itself: a lit leaf is brighter than dusk. Its place between the darkest and
the brightest pixel nearby says how much of it is sky. Blue parts the two best.
"""

import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.segmentation.pixels import (
    MASK_PX,
    Formula,
    Pixels,
    probability,
)

CELL_PX = 4  # wide surroundings are measured on a grid of such cells
NEAR_PX, AROUND_PX = 5, 13


def _square(side: int) -> np.ndarray:
    return np.ones((side, side), np.uint8)


def _on_grid(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, None, fx=1 / CELL_PX, fy=1 / CELL_PX).astype(np.float32)


def _cells(pixels: Pixels) -> np.ndarray:
    rows = pixels.indices // MASK_PX
    return rows // CELL_PX * (MASK_PX // CELL_PX) + (pixels.indices - rows * MASK_PX) // CELL_PX


def _blue_above(pixels: Pixels, picture: np.ndarray) -> np.ndarray:
    return pixels["blue"] - pixels.pick(picture) / 255


def _above_darkest(pixels: Pixels, side_px: int) -> np.ndarray:
    return _blue_above(pixels, cv2.erode(pixels["blue_picture"], _square(side_px)))


def _below_brightest(pixels: Pixels, side_px: int) -> np.ndarray:
    return -_blue_above(pixels, cv2.dilate(pixels["blue_picture"], _square(side_px)))


def _place_between(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    return (above + 0.01) / (above + below + 0.02)


def _detail(pixels: Pixels) -> np.ndarray:
    """What the network cannot see at half the size."""
    smooth = cv2.GaussianBlur(pixels["blue_picture"], (NEAR_PX, NEAR_PX), 0)
    return _blue_above(pixels, smooth) / (pixels["blue_range"] + 0.05)


def _guided(pixels: Pixels, guide: str, side_cells: int, noise: float) -> np.ndarray:
    """The probability of sky that a straight line, fitted nearby, gives for the pixel's colour.

    He, Sun and Tang's guided filter, doi:10.1109/TPAMI.2012.213.
    """
    window, colour, sky = (side_cells, side_cells), pixels[f"{guide}_grid"], pixels["sky_grid"]
    mean_colour, mean_sky = cv2.blur(colour, window), cv2.blur(sky, window)
    covariance = cv2.blur(colour * sky, window) - mean_colour * mean_sky
    slope = covariance / (cv2.blur(colour**2, window) - mean_colour**2 + noise**2)
    offset = mean_sky - slope * mean_colour
    return slope.take(pixels["cells"]) * pixels[guide] + offset.take(pixels["cells"])


SHARED: dict[str, Formula] = {
    "cells": _cells,
    "blue_picture": lambda p: cv2.extractChannel(p.rgb, 2),
    "rgb_grid": lambda p: _on_grid(p.rgb),
    "blue_grid": lambda p: p["rgb_grid"][..., 2] / 255,
    "tint_grid": lambda p: p["blue_grid"] - p["rgb_grid"][..., 0] / 255,
    "logit_grid": lambda p: _on_grid(p.logit),
    "sky_grid": lambda p: probability(p["logit_grid"]),
}

FEATURES: dict[str, Formula] = {
    "logit": lambda p: p.pick(p.logit),
    "highest_logit": lambda p: cv2.dilate(p["logit_grid"], _square(5)).take(p["cells"]),
    "lowest_logit": lambda p: cv2.erode(p["logit_grid"], _square(5)).take(p["cells"]),
    "sky_around": lambda p: cv2.blur(p["sky_grid"], (9, 9)).take(p["cells"]),
    "tint": lambda p: p["blue"] - p["red"],
    "above_darkest_near": lambda p: _above_darkest(p, NEAR_PX),
    "below_brightest_near": lambda p: _below_brightest(p, NEAR_PX),
    "place_near": lambda p: _place_between(p["above_darkest_near"], p["below_brightest_near"]),
    "above_darkest": lambda p: _above_darkest(p, AROUND_PX),
    "below_brightest": lambda p: _below_brightest(p, AROUND_PX),
    "place_around": lambda p: _place_between(p["above_darkest"], p["below_brightest"]),
    "blue_range": lambda p: p["above_darkest"] + p["below_brightest"],
    "detail": _detail,
    "guided_near": lambda p: _guided(p, "blue", 7, noise=0.03),
    "guided_wide": lambda p: _guided(p, "blue", 25, noise=0.03),
    "guided_tint": lambda p: _guided(p, "tint", 9, noise=0.015),
}
