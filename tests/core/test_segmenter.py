import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import cv2
import numpy as np
import pytest

from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from scenes.render import fisheye
from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.runtime.progress import Cancelled
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.camera import Camera, read_photo
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.segmentation.model import Model
from skyshade_qgis.core.sources.photo.segmentation.refiner import Estimate
from skyshade_qgis.core.sources.photo.segmentation.segmenter import DOUBTFUL_BELOW, Segmenter

QUALITIES = ("fast", "balanced", "precise")
segmenter = cache(Segmenter)


def radii(side_px=1024):
    axis = (np.arange(side_px) + 0.5) / side_px * 2 - 1
    return np.hypot(axis, axis[:, None])


DISK = radii() <= 1
COSINE_WEIGHTS = DISK * np.sin(np.pi * radii()) / radii()


def svf(sky):
    return np.average(sky, weights=COSINE_WEIGHTS) / 255


def segment(picture, quality="fast"):
    chosen = segmenter(quality)
    seen = radii(chosen.side_px) <= 1
    view = cv2.resize(picture.astype(np.uint8), seen.shape)
    return chosen.segment(view * seen[..., None], seen)


def segment_file(path, quality="fast"):
    chosen = segmenter(quality)
    upward = Camera(fov_deg=180).upward_view(read_photo(path, chosen.side_px), chosen.side_px)
    return chosen.segment(upward.view, upward.seen)


@cache
def rendered(spot):
    neighbourhood = Neighbourhood.generate(77)
    return fisheye(neighbourhood, neighbourhood.spots(4)[spot], Lighting(), view_lens(1024))


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_rendered_street_gets_its_exact_sky_view_factor(quality):
    picture, true = rendered(3)
    found = segment(picture, quality)
    assert found.sky.shape == (1024, 1024)
    assert svf(found.sky) == pytest.approx(svf(true), abs=0.008)
    assert ((found.sky > 127) == (true > 127))[DISK].mean() > 0.96


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_horizon_of_30_degrees_leaves_three_quarters(quality):
    picture = np.where(radii()[..., None] < 2 / 3, (135, 206, 235), (40, 80, 30))
    assert svf(segment(picture, quality).sky) == pytest.approx(0.75, abs=0.006)


@pytest.mark.parametrize("quality", ["fast", "balanced"])
def test_the_trees_bring_the_network_nearer_the_truth(quality):
    (picture, true), model = rendered(3), Model.load(resource("models"), quality)
    logits = model.network.logits(picture, model.quality.scales_px)
    alone, refined = (
        np.mean((Estimate.of(picture, DISK, logits, trees).mask() / 255 - true / 255) ** 2)
        for trees in (None, model.trees)
    )
    assert refined < 0.9 * alone


@pytest.mark.parametrize("colour", [(255, 255, 255), (110, 160, 230), (0, 0, 255)])
def test_a_picture_of_nothing_but_sky_is_open(colour):
    found = segment(np.full((64, 64, 3), colour), "balanced")
    assert svf(found.sky) > 0.99
    assert 0 < found.confidence <= 1


def test_nothing_unseen_is_sky():
    seen = DISK.copy()
    seen[:300] = False
    sky = segmenter("fast").segment(rendered(0)[0] * seen[..., None], seen).sky
    assert not sky[~seen].any()
    assert sky[seen].mean() > 127


def test_threads_that_share_a_segmenter_get_the_masks_of_one_alone():
    pictures = [rendered(0)[0], rendered(3)[0]]
    alone = [segment(picture).sky for picture in pictures]
    with ThreadPoolExecutor(4) as pool:
        together = [found.sky for found in pool.map(segment, pictures * 3)]
    assert np.array_equal(together, alone * 3)


def test_a_mask_with_more_wrong_pixels_has_less_confidence():
    (clear, clear_true), (leafy, leafy_true) = rendered(0), rendered(3)
    cases = [(clear, clear_true), (leafy, leafy_true), (cv2.blur(leafy, (15, 15)), leafy_true)]
    found = [(segment(picture), true) for picture, true in cases]
    errors = [cv2.absdiff(each.sky, true).mean() for each, true in found]
    assert list(np.argsort(errors)) == list(np.argsort([-each.confidence for each, _ in found]))
    assert found[0][0].confidence > DOUBTFUL_BELOW


def test_a_capped_lens_is_refused():
    noise = np.random.default_rng(0).integers(0, 14, (1024, 1024, 3))
    with pytest.raises(PhotoError, match="cap"):
        segment(noise)


def test_a_dark_sky_over_a_lit_street_is_refused_as_night():
    picture, true = rendered(0)
    with pytest.raises(PhotoError, match="night"):
        segment(np.where(true[..., None] > 0, picture // 12, picture * (1, 0.8, 0.5)))


def test_dusk_gives_the_same_figure_as_day():
    picture, true = rendered(0)
    assert svf(segment(picture * 0.3).sky) == pytest.approx(svf(true), abs=0.01)


@pytest.mark.parametrize("quality", QUALITIES)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("fisheye/indi_allsky_night.jpg", "night"),
        ("panoramas/istar_heading_over_360.jpg", "indoors"),
    ],
)
def test_real_night_and_indoor_photos_are_refused(shared, name, cause, quality):
    with pytest.raises(PhotoError, match=cause):
        segment_file(shared / "samples/photos" / name, quality)


def test_a_dark_forest_and_a_dim_dawn_are_not_refused(shared):
    photos = shared / "samples/photos"
    assert 0.05 < svf(segment_file(photos / "fisheye/coolpix_fce9_forest.jpg").sky) < 0.2
    assert svf(segment_file(photos / "sun/bretigny_20250215080830.jp2").sky) > 0.9


def test_a_closed_canopy_is_doubtful_rather_than_indoors(shared):
    found = segment(read_photo(shared / "training/photos/green_sanctuary.jpg", 1024).pixels)
    assert svf(found.sky) < 0.1
    assert found.confidence < DOUBTFUL_BELOW


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(resource("models"), tmp_path / "modèle")


def edit_settings(folder, **changes):
    path = folder / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_the_shipped_files_are_small():
    assert sum(path.stat().st_size for path in resource("models").iterdir()) < 18e6


@pytest.mark.parametrize("file", ["settings.json", "network.onnx", "refiner_fast.txt"])
@pytest.mark.parametrize("kept", [None, 0, 0.5])
def test_a_missing_or_cut_model_file_is_named(folder, file, kept):
    whole = (folder / file).read_bytes()
    (folder / file).unlink()
    if kept is not None:
        (folder / file).write_bytes(whole[: int(kept * len(whole))])
    with pytest.raises(SkyShadeError, match=file):
        Segmenter("fast", folder)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "later SkyShade"),
        ({"qualities": {"precise": {"scales_px": [512], "threshold": 0.3}}}, "no quality “fast”"),
        ({"qualities": {"fast": {"scales_px": [500], "threshold": 0.3}}}, "multiples of 32"),
        ({"qualities": {"fast": {"scales_px": [512], "threshold": 30}}}, "at most 0.5"),
    ],
)
def test_impossible_settings_are_refused(folder, changes, message):
    edit_settings(folder, **changes)
    with pytest.raises(SkyShadeError, match=message):
        Segmenter("fast", folder)


def test_trees_that_need_a_scale_which_is_not_run_are_refused(folder):
    shutil.copy(folder / "refiner_precise.txt", folder / "refiner_fast.txt")
    with pytest.raises(SkyShadeError, match="needs sky_"):
        Segmenter("fast", folder)


def test_the_name_follows_what_decides_a_mask_and_not_how_it_was_saved(folder):
    settings, trees = folder / "settings.json", folder / "refiner_fast.txt"
    settings.write_text(settings.read_text(), encoding="utf-16")
    trees.write_bytes(trees.read_bytes().replace(b"\n", b"\r\n"))
    assert Segmenter("fast", folder).name == segmenter("fast").name
    shutil.copy(folder / "refiner_balanced.txt", trees)
    assert Segmenter("fast", folder).name != segmenter("fast").name


def test_cancelling_stops_a_photo_between_its_scales():
    answers = iter([False, True])
    stopping = Segmenter("precise", is_cancelled=lambda: next(answers))
    view = np.full((stopping.side_px, stopping.side_px, 3), 180, np.uint8)
    with pytest.raises(Cancelled):
        stopping.segment(view, np.ones(view.shape[:2], bool))
