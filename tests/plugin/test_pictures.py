"""The algorithms that write pictures or a lens file."""

import csv
import json

import numpy as np
import pytest
from PIL import Image

from tests.jobs import assess, monthly
from tests.painted import fisheye, garden, gpano, panorama


def listed(folder):
    lines = (folder / "skyshade_photos.csv").read_text("utf-8-sig").splitlines()
    return {row["photo"]: row for row in csv.DictReader(lines)}


def test_segment_s_masks_give_the_model_s_own_figures(run, folder, tmp_path):
    folder.add("roof/a.jpg", fisheye(garden), direction=0)
    folder.add("roof/a.png", panorama(garden, 90), direction=90)
    (folder.photos / "=empty.jpg").touch()
    masks = tmp_path / "made"
    run("segment", INPUT=folder.photos, OUTPUT=masks, QUALITY="fast")

    assert listed(masks)["'=empty.jpg"]["status"] == "failed"
    with Image.open(masks / "roof/a.png.png") as mask:
        assert mask.size == (2048, 1024)
    assert (masks / "overlays/roof/a.jpg.jpg").exists()
    by_mask, by_model = assess(folder, masks=masks), assess(folder, masks=None, quality="fast")
    for name in ("roof/a.jpg", "roof/a.png"):
        assert by_mask[name]["model"] == "mask"
        assert monthly(by_mask[name]) == pytest.approx(monthly(by_model[name]), abs=0.003)


def test_segment_replaces_its_own_mask_but_never_a_corrected_one(run, folder):
    folder.add("a.jpg", fisheye(garden))
    masks = folder.photos / "masks"  # which must not be taken for photos the second time
    for _ in range(2):
        run("segment", INPUT=folder.photos, OUTPUT=masks, QUALITY="fast")
    assert [(name, "left" in row["note"]) for name, row in listed(masks).items()] == [
        ("a.jpg", False)
    ]

    with Image.open(masks / "a.png") as mask:
        mask.paste(0, (400, 400, 600, 600))
        mask.save(masks / "a.png")
    corrected = (masks / "a.png").read_bytes()
    run("segment", INPUT=folder.photos, OUTPUT=masks, QUALITY="fast")
    assert (masks / "a.png").read_bytes() == corrected and "left" in listed(masks)["a.jpg"]["note"]


def test_the_overlay_draws_the_sun_s_paths_towards_the_equator(run, folder, tmp_path):
    folder.add("a.jpg", fisheye(garden, 90), direction=90)  # east at the top puts south on the left
    run("segment", INPUT=folder.photos, MASKS=folder.masks, FOV=180, OUTPUT=tmp_path / "made")
    red, _, blue = np.asarray(Image.open(tmp_path / "made/overlays/a.jpg"), int)[500:524].T
    columns = np.nonzero(red > blue + 40)[0]
    noon_px = [512 - zenith_deg / 90 * 512 for zenith_deg in (45 + 23.4, 45 - 23.4)]
    in_sky = columns[(columns > 100) & (columns < 900)]
    assert (in_sky.min(), in_sky.max()) == pytest.approx(noon_px, abs=5)


@pytest.mark.parametrize("lens", ["equidistant", "stereographic"])
def test_a_panorama_becomes_a_level_north_up_view_with_its_geotag(run, folder, tmp_path, lens):
    pose = gpano(PoseHeadingDegrees=75, PosePitchDegrees=-14, PoseRollDegrees=9)
    folder.add("a.jpg", panorama(garden, 75, -14, 9), xmp=pose, place=(-33.5, -70.25))
    folder.add("b.jpg", fisheye(garden))
    views = tmp_path / "views"
    run("panoramatofisheye", INPUT=folder.photos, OUTPUT=views, LENS=lens, FOV=200, SIZE=640)

    _, expected = fisheye(garden, 0, 200, lens)
    is_sky = np.asarray(Image.open(views / "a.jpg"))[..., 2] > 155
    assert (is_sky == (expected > 0)).mean() > 0.995
    assert listed(views)["b.jpg"]["status"] == "failed"
    row = assess(views, lens=lens, fov=200, quality="fast")["a.jpg"]
    assert (row["place"], row["heading"], row["taken"].hour) == ((-33.5, -70.25), 0, 9)


def test_calibrate_finds_the_published_centre(run, shared, tmp_path):
    boards = shared / "samples/photos/calibration/fish_1"
    run("calibrate", INPUT=boards, BOARD="8x6", OUTPUT=tmp_path / "lens.json")
    lens = json.loads((tmp_path / "lens.json").read_text())
    published = json.loads((boards.parent / "lens_files/pyocamcalib_fish_1.json").read_text())
    assert lens["centre"] == pytest.approx(published["distortion_center"], abs=1)
    assert lens["rms_px"] <= 0.3 and (tmp_path / "lens.coverage.jpg").exists()
