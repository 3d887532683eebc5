import numpy as np
import pytest
from PIL import Image

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.voice import PLAIN
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from training.data.collect import collect, name_places
from training.data.views import read_views

BLUE, BROWN = np.uint8([120, 170, 240]), np.uint8([90, 60, 40])


def save(tmp_path, name, is_sky, inside=1):
    picture = np.where(is_sky[..., None], BLUE, BROWN) * np.atleast_3d(np.uint8(inside))
    for folder, pixels in (("photos", picture), ("masks", is_sky * np.uint8(255))):
        (tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(tmp_path / folder / name)


def save_fisheye(tmp_path, name, skyline_px=100):
    save(tmp_path, name, np.indices((200, 200))[0] < skyline_px, in_disk(200))


def collected(tmp_path):
    collect(tmp_path / "photos", tmp_path / "masks", tmp_path / "views")
    return read_views(tmp_path / "views")


def sky_share(view):
    picture, sky = view.read(256)
    assert ((picture[..., 2] > 140) != (sky > 127)).mean() < 0.005
    return sky.sum() / 255 / (np.pi * 128**2)


def test_a_panorama_gives_both_projections_of_one_place(tmp_path):
    save(tmp_path, "street.png", np.indices((360, 720))[0] < 120)  # a horizon 30° high
    equidistant, equisolid = collected(tmp_path)
    assert sky_share(equidistant) == pytest.approx((60 / 90) ** 2, abs=0.005)
    assert sky_share(equisolid) == pytest.approx(1 - np.sin(np.radians(30)), abs=0.005)
    assert equidistant.place == equisolid.place


def test_collecting_again_follows_corrected_and_withdrawn_masks(tmp_path):
    for name in ("garden/a.png", "roof/a.png"):
        save_fisheye(tmp_path, name)
    assert [view.place for view in collected(tmp_path)] == ["garden", "roof"]

    (tmp_path / "masks/roof/a.png").unlink()
    save_fisheye(tmp_path, "garden/a.png", skyline_px=150)
    [view] = collected(tmp_path)
    segment_share = (np.pi / 3 - np.sqrt(3) / 4) / np.pi  # beyond a chord at half the radius
    assert sky_share(view) == pytest.approx(1 - segment_share, abs=0.005)


def test_a_mask_of_the_wrong_shape_is_reported_and_the_rest_go_on(tmp_path):
    save_fisheye(tmp_path, "bad.png"), save_fisheye(tmp_path, "good.png")
    Image.new("L", (300, 200)).save(tmp_path / "masks/bad.png")
    bad, good = collect(tmp_path / "photos", tmp_path / "masks", tmp_path / "views")
    assert "300 × 200" in PLAIN.say(bad.failure)
    assert [view.photo for view in read_views(tmp_path / "views")] == [good.kept[0].photo]


def test_views_are_not_written_among_the_users_files(tmp_path):
    save_fisheye(tmp_path, "a.png")
    with pytest.raises(SkyShadeError, match="holds other files"):
        collect(tmp_path / "photos", tmp_path / "masks", tmp_path)


def test_a_walk_is_one_place_however_far_it_leads():
    walk = [Place(45 + 0.0004 * step, 5) for step in range(4)]  # steps of 44 m
    names = ["a", "b", "c", "d", "far", "loose", "yard/1", "yard/2"]
    places = name_places(names, [*walk, Place(45.003, 5), None, None, None])
    assert places == ["a", "a", "a", "a", "far", "loose", "yard", "yard"]
