import numpy as np
import pytest
from PIL import Image

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from training.data.render import SPOTS_PER_PLACE, render_views
from training.data.views import View, read_views, split_by_place, write_places


def write_view(folder, name):
    view = View.named(folder, name, name)
    view.write(np.full((128, 128, 3), 200, np.uint8), np.full((128, 128), 255, np.uint8))
    return view


def test_a_view_is_read_at_any_size_with_nothing_outside_its_disk(tmp_path):
    picture, sky = write_view(tmp_path, "a").read(200)
    assert sky.sum() / 255 == pytest.approx(np.pi * 100**2, rel=0.002)
    assert np.array_equal(picture[..., 0], 200 * in_disk(200))


def test_a_photo_that_is_not_square_is_refused_rather_than_squashed(tmp_path):
    view = write_view(tmp_path, "a")
    Image.new("RGB", (200, 128)).save(view.photo)
    with pytest.raises(SkyShadeError, match="not square"):
        view.read()


def test_a_mask_of_zeros_and_ones_is_read_as_the_plugin_reads_it(tmp_path):
    view = write_view(tmp_path, "a")
    Image.new("L", (128, 128), 1).save(view.mask)
    assert view.read(128)[1][64, 64] == 255


def test_a_mask_in_colour_is_refused_rather_than_learnt(tmp_path):
    view = write_view(tmp_path, "a")
    Image.new("RGB", (128, 128), "blue").save(view.mask)
    with pytest.raises(SkyShadeError, match=r"a\.png.*in colour"):
        view.read()


def test_a_folder_without_views_is_refused(tmp_path):
    with pytest.raises(SkyShadeError, match="holds no views"):
        read_views(tmp_path)


@pytest.mark.parametrize(
    ("encoding", "separator"), [("utf-8-sig", ","), ("utf-16", "\t"), ("cp1252", ";")]
)
def test_a_manifest_saved_by_a_spreadsheet_gives_the_same_places(tmp_path, encoding, separator):
    for name in "ab":
        write_view(tmp_path, name)
    text = "File,Split_Group\r\nphotos/a.jpg,Allée des Chênes\r\n\r\n".replace(",", separator)
    (tmp_path / "manifest.csv").write_bytes(text.encode(encoding))
    assert [view.place for view in read_views(tmp_path)] == ["Allée des Chênes", "b"]


def test_a_manifest_row_without_a_place_is_refused(tmp_path):
    write_places(tmp_path, {write_view(tmp_path, "a").entry: ""})
    with pytest.raises(SkyShadeError, match="needs a file and a split_group"):
        read_views(tmp_path)


@pytest.mark.parametrize("seed", range(5))
def test_splits_share_no_place_lose_no_view_and_ignore_order(tmp_path, seed):
    rng = np.random.default_rng(seed)
    places = [*range(30), *rng.integers(30, size=70)]
    views = [View.named(tmp_path, str(n), f"{seed}-{place}") for n, place in enumerate(places)]
    splits = split_by_place(views)
    counts = {name: len({view.place for view in split}) for name, split in splits.items()}
    assert counts == {"cnn": 21, "validation": 3, "refiner": 6}
    assert sum(map(len, splits.values())) == 100
    assert set(split_by_place(views[::-1])["cnn"]) == set(splits["cnn"])


def test_the_shared_photos_are_grouped_by_their_manifest(shared):
    views = read_views(shared / "training")
    assert (len(views), len({view.place for view in views})) == (179, 144)


def test_rendering_resumes_with_the_same_views_and_keeps_those_there(tmp_path):
    render_views(tmp_path, range(1), side_px=128)
    kept, lost, *_ = views = read_views(tmp_path)
    assert [view.place for view in views] == ["suburb-0"] * SPOTS_PER_PLACE
    photo, mask = lost.photo.read_bytes(), lost.mask.read_bytes()
    lost.photo.unlink(), lost.mask.unlink()
    kept.mask.write_bytes(mask)

    render_views(tmp_path, range(1), side_px=128)
    assert (lost.photo.read_bytes(), lost.mask.read_bytes()) == (photo, mask)
    assert kept.mask.read_bytes() == mask
    assert read_views(tmp_path) == views


def test_rendering_leaves_another_folders_manifest_alone(tmp_path):
    write_places(tmp_path, {"photos/a.jpg": "my street"})
    with pytest.raises(SkyShadeError, match="not rendered"):
        render_views(tmp_path, range(1))
