import argparse
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("torch")

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from skyshade_qgis.core.sources.photo.segmentation.cnn import resized
from skyshade_qgis.core.sources.photo.segmentation.segmenter import Segmenter
from training.cnn import ablation
from training.cnn.checkpoint import (
    BASELINE,
    SHIPPED_WEIGHTS,
    Design,
    load_network,
    read_design,
    save_network,
)
from training.cnn.pooling import GridMeans
from training.cnn.recipes import RECIPES, Recipe, add_options, chosen_recipe
from training.cnn.run import Run, learning_rate
from training.cnn.samples import TrainingSamples
from training.cnn.scores import loss_of, score
from training.data.views import View, read_views
from training.export import export

TINY = Recipe(
    architecture="unet",
    encoder="tu-test_efficientnet",
    decoder_options='{"decoder_channels": [8, 8, 8, 8, 8]}',
    encoder_weights="none",
    disk_px=(64, 64),
    crop_px=64,
    batch=2,
    epochs=2,
    epoch_steps=2,
)


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    """Four places, each a blue sky over a brown wall of another height."""
    folder = tmp_path_factory.mktemp("views")
    for skyline_px in (48, 64, 72, 88):
        is_sky = np.indices((128, 128))[0] < skyline_px
        picture = np.where(is_sky[..., None], np.uint8([120, 170, 240]), np.uint8([90, 60, 40]))
        View.named(folder, str(skyline_px)).write(picture, is_sky * np.uint8(255))
    return folder


def finished(folder, recipe, views):
    run = Run(folder, recipe, [views])
    run.finish()
    return run


def recipe_from(*arguments):
    parser = argparse.ArgumentParser()
    add_options(parser, "paper")
    return chosen_recipe(parser.parse_args(arguments))


def test_the_papers_recipe_builds_a_network_of_the_published_size():
    network = RECIPES["paper"].design.build()
    trained = sum(weight.numel() for weight in network.parameters())
    assert trained / 1e6 == pytest.approx(20.81, abs=0.005)  # the paper's Table 2


@pytest.mark.parametrize(
    "decoder",
    ["unet", "unetplusplus", "manet", "linknet", "fpn", "pspnet", "pan", "upernet", "segformer"],
)
def test_each_decoder_of_the_paper_comes_back_from_its_checkpoint(tmp_path, decoder):
    design, path = Design(decoder, "efficientnet-b0"), tmp_path / "network.safetensors"
    network, picture = design.build().eval(), torch.rand(1, 3, 128, 128)
    save_network(path, network, design)
    with torch.no_grad():
        logits = load_network(path)(picture)
        assert logits.shape == (1, 1, 128, 128)
        assert torch.equal(logits, network(picture))


@pytest.mark.parametrize("size", [(2, 2), (7, 10), (12, 18)])
def test_grid_means_equal_torchs_adaptive_pooling(size):
    features = torch.rand(2, 3, *size, generator=torch.Generator().manual_seed(0))
    expected = torch.nn.AdaptiveAvgPool2d((3, 6))(features)
    assert torch.allclose(GridMeans(3, 6)(features), expected, atol=1e-6)


def test_a_checkpoint_without_metadata_is_the_baseline(shared):
    path = SHIPPED_WEIGHTS
    views = read_views(shared / "training")[:2]
    assert read_design(path) == BASELINE
    assert score(load_network(path), views, replace(TINY, disk_px=(256, 256))).sky_iou > 0.8


def test_a_file_that_is_no_checkpoint_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("not a network")
    with pytest.raises(SkyShadeError, match="safetensors"):
        load_network(tmp_path / "notes.txt")


def test_another_programs_weights_are_refused(tmp_path):
    save_file({"weight": torch.zeros(3)}, tmp_path / "other.safetensors")
    with pytest.raises(SkyShadeError, match="does not hold"):
        load_network(tmp_path / "other.safetensors")


def test_the_loss_is_the_papers_mix_and_ignores_what_is_outside_the_disk():
    target, logits = torch.zeros(1, 2, 200, 200), torch.zeros(1, 1, 200, 200)
    target[:, 1, :100], target[:, 0, :50], logits[:, :, 100:] = 1, 1, 9
    # Half is sky and the guess is one half everywhere: BCE is ln 2 and Dice is one half.
    assert loss_of(logits, target, Recipe()) == pytest.approx(0.05 * np.log(2) + 0.475, abs=1e-4)


def test_the_rate_warms_up_and_then_falls_along_a_cosine():
    rates = [learning_rate(Recipe(), step, 300) for step in (0, 100, 150, 300)]
    assert rates == pytest.approx([4e-4, 3e-4, 2e-4, 0])
    assert learning_rate(Recipe(warmup_steps=9), 0, 300) == pytest.approx(4e-5)


def test_options_change_only_what_they_name():
    assert recipe_from() == RECIPES["paper"]
    assert recipe_from("--encoder", "resnet50", "--seed", "3") == Recipe(encoder="resnet50", seed=3)
    other_decoder = recipe_from("--recipe", "baseline", "--architecture", "fpn")
    assert other_decoder.design == Design("fpn", BASELINE.encoder)


@pytest.mark.parametrize(
    "arguments", ["--crop-px 100", "--batch 0", "--recipe finetune --encoder resnet50"]
)
def test_options_that_cannot_work_are_refused(arguments):
    with pytest.raises(SkyShadeError):
        recipe_from(*arguments.split())


def test_a_small_folder_gets_as_many_samples_as_a_large_one(views):
    low, *_, high = read_views(views)
    samples = TrainingSamples([[low], [high] * 50], replace(TINY, augmentations=()))
    from_low = [samples[n][1][0].mean() < 0.4 for n in range(60)]
    assert 20 < sum(from_low) < 40


def test_a_trained_network_tells_sky_from_wall_in_the_plugin(tmp_path, views):
    pyramid = {"architecture": "pspnet", "decoder_options": '{"psp_out_channels": 8}'}
    recipe = replace(TINY, **pyramid, epochs=1, epoch_steps=40, learning_rate=0.02)
    run = finished(tmp_path, recipe, views)
    assert score(load_network(run.checkpoint), read_views(views), recipe).sky_iou > 0.85
    with safe_open(run.checkpoint, "pt") as file:
        assert file.metadata()["encoder"] == "tu-test_efficientnet"

    export(run.checkpoint, tmp_path / "model", "mine")
    segmenter = Segmenter("fast", model_folder=tmp_path / "model")
    picture, sky = read_views(views)[0].read(segmenter.side_px)
    found = segmenter.segment(picture, in_disk(segmenter.side_px)).sky
    assert np.abs(resized(found, len(sky)) / 255 - sky / 255).mean() < 0.05


def test_a_resumed_run_equals_an_unbroken_one_and_another_seed_does_not(tmp_path, views):
    broken = Run(tmp_path / "broken", TINY, [views])
    broken.advance()
    broken.advance(workers=1)
    resumed, unbroken = (finished(tmp_path / name, TINY, views) for name in ("broken", "whole"))
    assert resumed.history == unbroken.history
    assert len(resumed.history) == 3
    assert finished(tmp_path / "other", replace(TINY, seed=1), views).history != resumed.history


def test_a_run_that_does_not_improve_stops_early_and_keeps_its_start(tmp_path, views):
    start = tmp_path / "start.safetensors"
    save_network(start, TINY.design.build(), TINY.design)
    recipe = replace(TINY, start=str(start), learning_rate=0, frozen_statistics=True, epochs=9)
    run = finished(tmp_path / "run", replace(recipe, patience=2), views)
    assert (len(run.history), run.best_epoch) == (3, 0)
    kept = load_file(run.checkpoint)
    assert all(torch.equal(kept[name], weight) for name, weight in load_file(start).items())


def test_another_runs_folder_is_not_overwritten(tmp_path, views):
    Run(tmp_path, TINY, [views]).advance()
    with pytest.raises(SkyShadeError, match="other settings"):
        Run(tmp_path, replace(TINY, seed=1), [views])


def test_a_run_on_masks_that_were_corrected_since_does_not_pass_for_finished(tmp_path, views):
    own = shutil.copytree(views, tmp_path / "views")
    Run(tmp_path / "run", TINY, [own]).advance()
    shutil.copyfile(own / "masks/48.png", own / "masks/64.png")
    shutil.copyfile(own / "masks/48.png", own / "masks/72.png")
    with pytest.raises(SkyShadeError, match="other settings or views"):
        Run(tmp_path / "run", TINY, [own])


def test_the_history_is_strict_json_even_with_no_limit_on_gradients(tmp_path, views):
    Run(tmp_path, TINY, [views]).advance()
    history = json.loads((tmp_path / "history.json").read_bytes(), parse_constant=pytest.fail)
    assert history["recipe"]["largest_gradient"] is None


def test_an_unknown_encoder_is_named(tmp_path, views):
    with pytest.raises(SkyShadeError, match="efficientnet-b99"):
        Run(tmp_path, replace(TINY, encoder="efficientnet-b99"), [views])


def test_the_ablation_trains_each_arm_with_its_own_augmentations(tmp_path, views):
    results = ablation.ablate(tmp_path, replace(TINY, epochs=1), [views], views, runs=1)
    assert list(results) == ["all", "no-lens", "none"]
    saved = [(tmp_path / f"{arm}-0" / "history.json").read_text() for arm in results]
    used = [("chromatic" in text, "flips" in text) for text in saved]
    assert used == [(True, True), (False, True), (False, False)]
    assert "| all | 92.0 ± 2.0 | 90.0, 92.0, 94.0 |" in ablation.table({"all": [0.9, 0.92, 0.94]})
