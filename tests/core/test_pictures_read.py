"""Pictures as they come: blank parts, odd shapes, copies, links, missing codecs and nights."""

from datetime import UTC, datetime

import numpy as np
import pytest
from PIL import Image, features

from skyshade_qgis import api
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo import overlay
from skyshade_qgis.core.sources.photo.camera import read_photo
from skyshade_qgis.core.sources.photo.editing.backdrop import backdrop_of
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.image.listing import list_photos
from tests import painted
from tests.jobs import assess

TURIN = Place(*painted.TURIN)


def assess_one(folder, picture, name="a.png", **saving):
    Image.fromarray(picture).save(folder / name, **saving)
    return assess(folder, quality="fast")[name]


def open_panorama():
    return np.repeat(np.uint8([painted.SKY, painted.WALL]), 300, axis=0)[:, None].repeat(1200, 1)


def test_a_padded_zenith_is_unseen(tmp_path):
    picture = open_panorama()
    picture[:150] = 0  # above 45°, which is half of the sky view factor
    row = assess_one(tmp_path, picture, "a.jpg")
    assert (row["svf"], row["unseen"]) == pytest.approx((0.5, 0.5), abs=0.02)
    assert row["svf_max"] > 0.99


def test_transparent_pixels_are_unseen_whatever_colour_they_hide(tmp_path):
    picture = np.dstack([open_panorama(), np.full((600, 1200), 255, np.uint8)])
    picture[:, 450:750, 3] = 0
    row = assess_one(tmp_path, picture)
    assert (row["svf"], row["unseen"]) == pytest.approx((0.75, 0.25), abs=0.01)


def test_a_disk_cut_out_by_transparency_is_found(tmp_path):
    _, inside = painted.fisheye(painted.horizon(-1))
    sky = np.full((*inside.shape, 3), painted.SKY, np.uint8)
    assert assess_one(tmp_path, np.dstack([sky, inside]))["svf"] > 0.995


def test_a_squashed_disk_gives_the_round_ones_figure_and_is_shown_round(tmp_path):
    picture = Image.fromarray(painted.fisheye(painted.horizon(30))[0])
    row = assess_one(tmp_path, np.asarray(picture.resize((picture.width, 675))))
    assert row["svf"] == pytest.approx(0.75, abs=0.01)
    shown = backdrop_of(tmp_path / "a.png", Dome.from_png(row["dome"]))
    assert shown.pixels.shape[0] == pytest.approx(picture.height, rel=0.01)


def test_a_thumbnail_names_its_photo_and_a_small_photo_is_a_point(tmp_path):
    garden, wall = (
        Image.fromarray(painted.fisheye(scene)[0])
        for scene in (painted.garden, painted.eastern_wall)
    )
    garden.save(tmp_path / "garden.jpg")
    garden.reduce(3).save(tmp_path / "t_01.jpg")
    wall.reduce(3).save(tmp_path / "wall.jpg")
    rows = assess(tmp_path, quality="fast")
    assert rows["t_01.jpg"]["codes"] == "thumbnail"
    assert "garden.jpg" in rows["t_01.jpg"]["note"]
    assert rows["garden.jpg"]["svf"] and rows["wall.jpg"]["svf"]


@pytest.mark.parametrize(
    ("hour", "brightness", "code"),
    [(23, 0.4, "night_by_clock"), (11, 0.4, None), (23, 1, None)],
    ids=["a long exposure", "a dull day", "a wrong clock"],
)
def test_time_and_place_tell_a_dim_sky_from_night(tmp_path, hour, brightness, code):
    picture = np.uint8(brightness * painted.fisheye(painted.garden)[0])
    exif = geotag(TURIN, datetime(2026, 6, 21, hour, tzinfo=UTC))
    row = assess_one(tmp_path, picture, "a.jpg", exif=exif)
    assert (row["codes"] if row["status"] == "failed" else None) == code


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("indoor/indoor_056", "indoors"),
        ("indoor/indoor_076", "indoors"),
        ("night/night_260", "night"),
    ],
)
def test_real_ceilings_and_nights_are_refused(shared, name, code):
    [row] = assess(shared / f"wild/photos/{name}.jpg").values()
    assert (row["status"], row["codes"]) == ("failed", code)


def test_linked_folders_are_listed_once_and_a_loop_ends(tmp_path):
    survey, elsewhere = tmp_path / "survey", tmp_path / "card"
    for folder in (survey / "roof", elsewhere):
        folder.mkdir(parents=True)
        (folder / "a.jpg").touch()
    for name, target in {"garden": elsewhere, "again": survey / "roof", "loop": survey}.items():
        (survey / name).symlink_to(target, target_is_directory=True)
    assert list(list_photos(survey)) == ["garden/a.jpg", "roof/a.jpg"]


@pytest.mark.parametrize("suffix", [".webp", ".jp2"])
def test_a_format_that_pillow_lacks_is_read_all_the_same(tmp_path, monkeypatch, suffix):
    path, picture = tmp_path / f"a{suffix}", painted.fisheye(painted.garden, side=200)[0]
    Image.fromarray(picture).save(path, lossless=True, exif=geotag(TURIN))
    tags = read_photo(path, 512).tags
    monkeypatch.setattr(features, "check", lambda _: False)
    monkeypatch.delattr(Image, "open")
    photo = read_photo(path, 512)
    assert np.array_equal(photo.pixels, picture)
    assert photo.tags == tags
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(PhotoError, match="damaged"):
        read_photo(path, 512)


def test_masks_are_grey_unless_a_threshold_is_given(tmp_path):
    Image.fromarray(painted.fisheye(painted.garden)[0]).save(tmp_path / "a.jpg")
    api.segment(tmp_path / "a.jpg", output=tmp_path / "grey", quality="fast")
    api.segment(tmp_path / "a.jpg", output=tmp_path / "plain", quality="fast", threshold=0.3)
    grey, plain = (np.asarray(Image.open(tmp_path / name / "a.png")) for name in ("grey", "plain"))
    assert len(np.unique(grey)) > 100
    assert np.array_equal(plain, 255 * (grey > 0.3 * 255))


def test_the_overlay_tints_a_pixel_by_its_blocked_share():
    view, seen = np.zeros((64, 64, 3), np.uint8), np.ones((64, 64), bool)
    blocked, quarter_open, clear = (
        overlay.tinted(view, seen, np.full((64, 64), sky, np.uint8), 64)[0, 0]
        for sky in (0, 64, 255)
    )
    assert blocked.any() and not clear.any()
    np.testing.assert_allclose(quarter_open, 0.75 * blocked, atol=1)
