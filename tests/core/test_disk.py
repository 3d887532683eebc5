import csv
from dataclasses import replace
from itertools import permutations

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.rims import (
    disk_error,
    inside,
    lit_barrel,
    pasted,
    through_flawed_lens,
)
from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.sources.photo.disk.finder import find_disk, is_dual_fisheye
from skyshade_qgis.core.sources.photo.disk.sketch import Sketch
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

BLUE = (110, 160, 235)
LENS = Disk(520, 385, 340)


@pytest.fixture(scope="module")
def street():
    neighbourhood = Neighbourhood.generate(1)
    return neighbourhood, neighbourhood.spots(3)[1], Lighting()


@pytest.fixture(scope="module")
def square(street):
    return render.fisheye(*street, view_lens(512))[0]


def error(photo, truth):
    return disk_error(find_disk(photo), truth)


def painted(disk, size=(1000, 750), colour=BLUE, ground=0):
    return np.where(inside(disk, *size)[..., None], np.uint8(colour), np.uint8(ground))


def through_lens(square, disk=LENS):
    photo = np.zeros((750, 1000, 3), np.uint8)
    side = 2 * disk.radius_px
    top, left = disk.y_px - disk.radius_px, disk.x_px - disk.radius_px
    photo[top : top + side + 1, left : left + side + 1] = cv2.resize(square, (side + 1, side + 1))
    return photo


def forest(disk, reach=0.93):
    """Specks of sky among black leaves, none of them at the rim."""
    leaves = cv2.GaussianBlur(np.random.default_rng(0).random((750, 1000)), None, 3)
    gaps = leaves > np.percentile(leaves, 75)
    return painted(Disk(disk.x_px, disk.y_px, reach * disk.radius_px)) * gaps[..., None]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(ground=st.sampled_from([0, 50, 128, 255]), seed=st.integers(0, 10_000))
def test_a_disk_pasted_off_centre_cut_and_overprinted_is_found(square, ground, seed):
    assert error(*pasted(square, ground, seed)) < 0.01


def test_a_disk_that_fills_a_square_is_sure(square):
    rim = find_disk(square)
    assert not rim.doubtful
    assert disk_error(rim, Disk.filling(512, 512)) < 0.005


def test_flat_ground_below_the_horizon_is_part_of_the_disk(street):
    neighbourhood, _, lighting = street
    wide, _ = render.fisheye(neighbourhood, (0, 0, 40), lighting, view_lens(400, fov_deg=220))
    assert error(wide, Disk.filling(400, 400)) < 0.01


@pytest.mark.parametrize("gap_px", [0, 15])
def test_a_lit_barrel_is_not_the_rim(square, gap_px):
    photo = through_lens(square)
    cv2.circle(photo, (LENS.x_px, LENS.y_px), LENS.radius_px + gap_px + 20, (60, 60, 60), 40)
    assert error(photo, LENS) < 0.01


def in_barrel(square, colour):
    photo = painted(replace(LENS, radius_px=LENS.radius_px + 30), colour=colour)
    return np.where(inside(LENS, 1000, 750)[..., None], through_lens(square), photo)


def test_a_tinted_barrel_is_passed_over(square):
    assert error(in_barrel(square, (56, 63, 77)), LENS) < 0.01


def test_a_barrel_as_bright_as_the_scenes_edge_leaves_a_spread(square):
    assert find_disk(through_lens(square)).spread < 0.005
    assert find_disk(in_barrel(square, (100, 100, 100))).spread > 0.03


@pytest.mark.parametrize("ring_px", [20, 32])
def test_a_dim_ring_that_still_shows_the_scene_lies_inside_the_rim(ring_px):
    y_px, x_px = np.ogrid[:750, :1000]
    is_tree = np.sin(17 * np.arctan2(y_px - LENS.y_px, x_px - LENS.x_px)) > 0.3
    is_low = ~inside(replace(LENS, radius_px=0.7 * LENS.radius_px), 1000, 750)
    is_dim = ~inside(replace(LENS, radius_px=LENS.radius_px - ring_px), 1000, 750)
    light = np.where(is_tree & is_low, 0.5, 1) * np.where(is_dim, 0.05, 1)
    assert error((painted(LENS) * light[..., None]).astype(np.uint8), LENS) < 0.01


def test_an_open_sky_in_a_dim_barrel_ends_at_the_sky():
    barrel = painted(replace(LENS, radius_px=1.3 * LENS.radius_px), colour=(40, 36, 48))
    assert error(np.maximum(barrel, painted(LENS)), LENS) < 0.01


def test_barrels_of_any_width_and_light_leave_the_rim_in_place(square):
    errors = [error(*through_flawed_lens(square, lit_barrel, seed)) for seed in range(12)]
    assert np.median(errors) < 0.005
    assert max(errors) < 0.04


@pytest.mark.parametrize("stretch", [0.93, 1.06])
def test_a_squashed_disk_is_found_with_its_stretch(square, stretch):
    rim = find_disk(cv2.resize(through_lens(square), None, fx=1, fy=1 / stretch))
    assert rim.stretch == pytest.approx(stretch, abs=0.01)
    assert rim.disk.radius_px == pytest.approx(LENS.radius_px, rel=0.01)


def test_a_rim_that_fades_out_is_found_in_the_middle_of_its_fade(square):
    fade = cv2.blur(inside(LENS, 1000, 750).astype(np.float32), (9, 9))
    photo = through_lens(square, Disk(LENS.x_px, LENS.y_px, LENS.radius_px + 8)) * fade[..., None]
    assert error(photo.astype(np.uint8), LENS) < 0.015


@pytest.mark.parametrize("sky", [BLUE, (255, 255, 255)])
@pytest.mark.parametrize("wall", [0, 12, 60])
@pytest.mark.parametrize("shape", ["ring", "half", "canyon"])
def test_plain_walls_in_a_square_leave_the_disk_filling_it(sky, wall, shape):
    filling = Disk.filling(800, 800)
    open_sky = {
        "ring": inside(Disk(399.5, 399.5, 267), 800, 800),
        "half": np.arange(800)[:, None] < 400,
        "canyon": inside(Disk(399.5, 699.5, 500), 800, 800)
        & inside(Disk(399.5, 99.5, 500), 800, 800),
    }[shape]
    photo = np.where(open_sky[..., None], np.uint8(sky), np.uint8(wall))
    assert error(photo * inside(filling, 800, 800)[..., None], filling) < 0.01


def test_a_black_ring_in_a_square_is_doubtful():
    assert find_disk(painted(Disk(399.5, 399.5, 267), (800, 800))).doubtful


@pytest.mark.parametrize("disk", [Disk(399.5, 399.5, 370), Disk(370, 420, 267)])
def test_a_plain_disk_with_a_margin_keeps_its_own_rim(disk):
    assert error(painted(disk, (800, 800)), disk) < 0.01


def test_a_rim_hidden_by_leaves_is_doubtful():
    rim = find_disk(forest(LENS))
    assert rim.doubtful
    assert disk_error(rim, LENS) < 0.1


def others(*photos):
    return lambda: [Sketch(photo) for photo in photos]


def test_a_hidden_rim_takes_that_of_the_cameras_other_photos_in_any_order(square):
    photos = [through_lens(square, disk) for disk in (LENS, LENS, Disk(440, 385, 340))]
    for order in permutations(photos):
        rim = find_disk(forest(LENS), others(*order))
        assert disk_error(rim, LENS) < 0.01
        assert not rim.doubtful


def test_a_moved_lens_keeps_its_own_circle(square):
    moved, before = Disk(450, 385, 340), others(through_lens(square), through_lens(square))
    assert disk_error(find_disk(through_lens(square, moved), before), moved) < 0.01
    assert find_disk(forest(moved), before).disk == find_disk(forest(moved)).disk


def test_a_snapshot_takes_no_other_photos_rim(square):
    sound = others(through_lens(square))
    assert find_disk(cv2.resize(square[130:330, 120:390], (1000, 750)), sound) is None
    assert find_disk(np.full((750, 1000, 3), BLUE, np.uint8), sound) is None


@pytest.mark.parametrize("shape", [(1, 1), (3, 5000), (64, 64), (64, 150), (900, 600)])
def test_blank_and_noisy_pictures_have_no_disk(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    for picture in (noise, noise * 0, noise | 255):
        assert find_disk(picture) is None
        assert not is_dual_fisheye(picture)


def test_two_disks_are_a_dual_fisheye_and_a_panorama_is_not(street, square):
    dual, (panorama, _) = np.hstack([square, square]), render.panorama(*street, 640)
    assert is_dual_fisheye(dual)
    assert not is_dual_fisheye(panorama)
    assert not is_dual_fisheye(painted(Disk(500, 250, 240), (1000, 500)))
    assert find_disk(panorama) is None


def test_evaluation_photos_fill_their_frames(shared):
    for path in sorted((shared / "evaluation/photos").iterdir())[::4]:
        photo = read_pixels(path)
        assert error(photo, Disk.filling(len(photo), len(photo))) < 0.01, path.name


def test_real_lenses_are_centred_as_published(shared):
    photos = shared / "samples/photos"
    for row in csv.DictReader((photos / "fisheye/disks.csv").read_text().splitlines()):
        rim = find_disk(read_pixels(photos / row["file"]))
        assert rim.doubtful == ("forest" in row["file"] or "night" in row["file"])
        if row["radius"]:
            # Published radii are those of 90°, which a wider lens's rim lies beyond.
            x_px, y_px, radius_px = (float(row[key]) for key in ("centre_x", "centre_y", "radius"))
            apart_px = np.hypot(rim.disk.x_px - x_px, rim.disk.y_px - y_px)
            assert apart_px < max(0.015, rim.spread) * radius_px
            assert 0.97 < rim.disk.radius_px / radius_px < 1.09


@pytest.mark.parametrize("folder", ["geotagged", "orientation", "panoramas"])
def test_real_snapshots_and_panoramas_have_no_disk(shared, folder):
    for path in (shared / "samples/photos" / folder).iterdir():
        photo = read_pixels(path, 1000)
        assert find_disk(photo) is None, path.name
        assert is_dual_fisheye(photo) == path.name.startswith("dual"), path.name
