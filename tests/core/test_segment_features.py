import colorsys
from dataclasses import replace

import numpy as np
import pytest

from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.segmentation.cnn import Cnn
from skyshade_qgis.core.sources.photo.segmentation.model import Model
from skyshade_qgis.core.sources.photo.segmentation.refiner import (
    Estimate,
    feature_names,
    unsure_pixels,
)

SEEN, UNSURE = np.ones((1024, 1024), bool), np.zeros((1024, 1024), np.float32)
NOISE = np.random.default_rng(0).integers(0, 256, (1024, 1024, 3), np.uint8)
ROW, COLUMN = 300, 701


def at(rgb, *places, logit=UNSURE):
    indices = np.array([row * 1024 + column for row, column in places or [(ROW, COLUMN)]])
    return replace(unsure_pixels(rgb, SEEN, {512: logit}), indices=indices)


def test_colour_descriptors_follow_the_published_table():
    r, g, b = NOISE[ROW, COLUMN] / 255
    h, s, v = colorsys.rgb_to_hsv(r, g, b)
    y = 0.299 * r + 0.587 * g + 0.114 * b
    expected = {
        "hue": h,
        "saturation": s,
        "value": v,
        "chroma_blue": 0.564 * (b - y),
        "chroma_red": 0.713 * (r - y),
        "dark_channel": min(r, g, b),
        "scene_depth": 0.1218 + 0.9597 * v - 0.7802 * s,
        "hue_disparity": abs(h - colorsys.rgb_to_hsv(*(max(c, 1 - c) for c in (r, g, b)))[0]),
        "fisher_rgb": -3.77 * r - 1.25 * g + 12.40 * b - 4.62,
        "fisher_hsv": 3.35 * h + 2.55 * s + 8.58 * v - 7.51,
        "excess_blue": 1.4 * b - g,
        "radius": np.hypot(ROW - 511.5, COLUMN - 511.5) / 511.5,
    }
    pixels = at(NOISE)
    assert {name: pixels[name][0] for name in expected} == pytest.approx(expected, abs=1e-4)


def test_patch_descriptors_follow_the_published_table():
    grey = NOISE[..., 0]
    patch = grey[ROW - 3 : ROW + 4, COLUMN - 3 : COLUMN + 4] / 255
    shares = np.histogram(patch * 255, 10, (0, 256))[0] / 49
    expected = {
        "patch_mean": patch.mean(),
        "patch_deviation": patch.std(),
        "uniformity": (shares**2).sum(),
        "entropy": -sum(share * np.log(share) for share in shares if share),
        "texture": np.abs(patch - patch[3, 3]).sum() / 48,
        "smoothness": 1 - 1 / (1 + patch.var()),
        "third_moment": ((patch - patch.mean()) ** 3).mean(),
        "grey_gradient": abs(patch[3, 2] - patch[3, 4]) + abs(patch[2, 3] - patch[4, 3]),
    }
    pixels = at(np.dstack([grey] * 3))
    assert {name: pixels[name][0] for name in expected} == pytest.approx(expected, abs=1e-4)


def test_a_half_covered_pixel_lies_half_way_between_obstacle_and_sky():
    rgb, logit = np.full((1024, 1024, 3), 40, np.uint8), UNSURE - 9
    rgb[:, COLUMN], rgb[:, COLUMN + 1 :], logit[:, COLUMN + 1 :] = 140, 240, 9
    pixels = at(rgb, (ROW, COLUMN - 1), (ROW, COLUMN), (ROW, COLUMN + 1), logit=logit)
    assert pixels["place_near"] == pytest.approx([0, 0.5, 1], abs=0.02)
    assert pixels["guided_wide"] == pytest.approx([0, 0.5, 1], abs=0.03)


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (0, 0, 255)])
def test_a_flat_colour_gives_finite_features_even_in_the_corners(colour):
    pixels = at(np.full((1024, 1024, 3), colour, np.uint8), (0, 0), (512, 512), (1023, 1023))
    for name in feature_names([512]):
        assert pixels[name].dtype == np.float32, name
        assert pixels[name].shape == (3,) and np.isfinite(pixels[name]).all(), name


def test_each_grey_of_a_mask_is_its_pixels_share_of_sky():
    shares = np.random.default_rng(0).beta(0.5, 0.8, SEEN.size).astype(np.float32)
    sky = Estimate(unsure_pixels(NOISE, SEEN, {512: UNSURE}), SEEN, shares).mask().ravel()
    np.testing.assert_allclose(sky / 255, shares, atol=0.002)


@pytest.mark.parametrize(
    ("brightness", "logit", "level"), [(150, 0.5, 255), (150, -0.5, 0), (200, -2, 255)]
)
def test_a_doubtful_flat_patch_is_one_thing_and_needs_an_outline_to_be_an_obstacle(
    brightness, logit, level
):
    rgb, logits = np.full((1024, 1024, 3), 200, np.uint8), UNSURE + 9
    rgb[401:499, 401:499], logits[401:499, 401:499] = brightness, logit
    assert (Estimate.of(rgb, SEEN, {512: logits}, None).mask()[410:490, 410:490] == level).all()


class PixelByPixel(Cnn):
    """Its logit is the red level, so tiles must join without a seam."""

    def __init__(self):
        self.shapes = []

    def run(self, rgb):
        self.shapes.append(rgb.shape[:2])
        return rgb[..., 0].astype(np.float32) - 100


def test_the_largest_scale_is_run_only_on_unsure_tiles():
    view, network = np.full((2048, 2048, 3), 200, np.uint8), PixelByPixel()
    view[600:1000, 1100:1500] = 100
    view[700:702, 1200:1202] = 0
    logit = network.logits(view, [512, 2048])[2048]
    assert network.shapes == [(512, 512), (576, 576)]
    assert np.array_equal(logit, view[::2, ::2, 0] - 100.0)


def test_a_network_that_is_sure_everywhere_leaves_the_trees_nothing():
    trees = Model.load(resource("models"), "fast").trees
    estimate = Estimate.of(NOISE, SEEN, {512: UNSURE + 9}, trees)
    assert (estimate.mask() == 255).all()
    assert estimate.doubt() == 0
