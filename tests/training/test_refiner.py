import argparse
import runpy
import shutil
from collections import OrderedDict

import numpy as np
import pandas as pd
import pytest

pytest.importorskip("optuna")
pytest.importorskip("torch")

import cv2
import torch

from scenes.render import fisheye
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.segmentation import descriptors
from skyshade_qgis.core.sources.photo.segmentation.model import Model, load_network
from training.cnn.checkpoint import BASELINE, SHIPPED_WEIGHTS
from training.data.render import scene
from training.data.views import View
from training.eight_bits import round_weights
from training.evaluation import photos, threshold
from training.evaluation.scores import DISK, Score, sky_view_factor, summary
from training.export import export
from training.refiner import selection
from training.refiner.explain import explain
from training.refiner.fit import fit
from training.refiner.sample import Work, sample_views
from training.subpixel import SubpixelUnet


def test_the_subpixel_decoder_gives_the_unets_logits():
    torch.manual_seed(0)
    unet, image = BASELINE.build(), torch.randn(1, 3, 64, 96)
    with torch.no_grad():
        unet(image)  # moves the batch norms off the identity
        expected = unet.eval()(image)
        found = SubpixelUnet(unet)(image)
    assert expected.std() > 0.01
    torch.testing.assert_close(found[..., 2:-2, 2:-2], expected[..., 2:-2, 2:-2])


def test_rounded_weights_leave_each_channels_mean_as_it_was():
    torch.manual_seed(0)
    layer = torch.nn.Conv2d(16, 8, 1, bias=False)
    network = torch.nn.Sequential(OrderedDict(network=torch.nn.Sequential(OrderedDict(tail=layer))))
    picture = 6 * torch.rand(1, 16, 32, 32)
    exact = network(picture)
    round_weights(network, [picture.numpy()])
    error = network(picture) - exact
    assert error.abs().max() > 1e-3
    assert error.mean((2, 3)).abs().max() < 1e-5


def test_the_shipped_network_is_the_baseline_within_rounding(tmp_path):
    export(SHIPPED_WEIGHTS, tmp_path, "exact", floating=True)
    picture = fisheye(*scene(5), view_lens(384))[0]
    exact, shipped = (load_network(at).run(picture) for at in (tmp_path, resource("models")))
    assert np.abs(exact - shipped)[np.abs(exact) < 3].mean() < 0.2
    assert Model.load(tmp_path, "precise").name.startswith("exact-")


def test_two_stage_selection_drops_the_irrelevant_and_then_the_collinear():
    rng, names = np.random.default_rng(0), list(descriptors.FEATURES)
    table = pd.DataFrame(rng.normal(size=(5000, len(names))), columns=names)
    table["share"] = table["blue"] - 0.9 * table["entropy"] + 0.3 * table["hue"]
    table["value"] = table["blue"] + 0.2 * table["value"]
    assert selection.two_stage(table, [512, 1024]) == ["sky_512", "sky_1024", "blue", "entropy"]


def test_a_slow_feature_does_not_earn_a_place_whatever_it_gains():
    worth = {"entropy": 9, "blue": 2, "detail": 3}

    def gains(names):
        return pd.Series({name: worth.get(name, 0) for name in names})

    assert selection.earned(gains, [512], 3) == ["logit", "detail", "blue"]


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    folder = tmp_path_factory.mktemp("views")
    views = [View.named(folder, str(seed), str(seed)) for seed in (3, 4, 5)]
    for view in views:
        view.write(*fisheye(*scene(int(view.place)), view_lens(512)))
    return views


@pytest.fixture
def work(tmp_path):
    folder = shutil.copytree(resource("models"), tmp_path / "model")
    (work,) = Work.each(argparse.Namespace(model=folder, quality="fast", work=tmp_path / "work"))
    return work


def test_a_corrected_mask_is_sampled_again(views, work, tmp_path):
    view, (picture, sky) = View.named(tmp_path, "a"), views[0].read()
    view.write(picture, sky)
    sample_views([view], work)
    assert work.samples()["share"].any()
    view.write(picture, 0 * sky)
    sample_views([view], work)
    assert not work.samples()["share"].any()


def test_too_few_places_to_leave_one_for_the_trees_are_refused(work):
    with pytest.raises(SkyShadeError, match="--all-places"):
        sample_views([], work)


def test_fresh_trees_are_sampled_fitted_explained_and_scored(views, work, tmp_path):
    with pytest.raises(SkyShadeError, match="no samples"):
        fit(work)
    sample_views(views[:2], work)
    done = {path: path.stat().st_mtime_ns for path in work.folder.iterdir()}
    sample_views(views, work)
    assert done == {path: path.stat().st_mtime_ns for path in done}

    booster = fit(work, "paper", trials=2)
    assert fit(work, "paper", trials=2).model_to_string() == booster.model_to_string()
    model = Model.load(work.model_folder, "fast")
    assert model.trees.feature_names == tuple(booster.feature_name())

    explain(work, tmp_path / "shap.png")
    report = photos.evaluate(model, views[0].photo.parents[1], tmp_path / "worst.png")
    assert float(report.split("whole method")[1].split()[0]) > 90
    assert all(cv2.imread(tmp_path / name).std() > 10 for name in ("shap.png", "worst.png"))


def circle(radius_px):
    return cv2.circle(np.zeros(DISK.shape, np.uint8), (512, 512), radius_px, 1, -1) > 0


def test_scores_of_concentric_circles_follow_their_areas():
    near, far = (summary([Score.of(circle(radius), circle(256))]) for radius in (258, 384))
    assert sky_view_factor(circle(256)) == pytest.approx(0.5, abs=0.002)
    assert (near["boundary F1"], far["boundary F1"]) == (100, 0)
    assert far["false sky"] == pytest.approx(100 * (9 - 4) / (16 - 4), abs=0.1)
    assert far["IoU"] == pytest.approx(100 * (4 / 9 / 4 + 7 / 12 * 3 / 4), abs=0.1)


def test_scores_equal_the_reference_tools(shared):
    tool = runpy.run_path(str(shared / "tools/score_masks.py"))
    reference = tool["read_mask"](shared / "evaluation/masks/280489a.png")
    mask = np.roll(reference, 3, axis=(0, 1)) & DISK
    ours = summary([Score.of(mask, reference)])
    theirs = tool["summarise"]([tool["score_one"](mask, reference)])
    for name in ("IoU", "F1", "boundary IoU", "boundary F1", "false sky"):
        assert ours[name] == pytest.approx(theirs[name.lower().replace(" ", "_")], abs=0.006)
    assert ours["SVF error"] == pytest.approx(theirs["svf_mae"], abs=6e-5)


def test_of_equally_good_thresholds_the_one_with_least_false_sky_is_chosen():
    curve = pd.DataFrame(
        {"false sky": [3, 1.9, 1.7, 1], "SVF error": [0.005, 0.007, 0.0072, 0.02]},
        [0.2, 0.25, 0.3, 0.4],
    )
    assert threshold.choose(curve) == 0.3
