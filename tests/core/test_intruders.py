"""People and things on the camera, through the whole job with exact masks."""

from datetime import UTC, datetime
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from skyshade_qgis.core.dome.grid import UNSEEN, Dome
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.intruders.heads import heads_in
from tests import painted
from tests.jobs import assess, monthly

SUMMER = datetime(2026, 6, 21, 10, tzinfo=UTC)
METRE_DEG = 1 / 111_000


def street(azimuth, elevation):
    """Hedges, and a house to the south-east."""
    return (elevation > 6) & ~((azimuth > 100) & (azimuth < 150) & (elevation < 35))


def mast(azimuth, elevation):
    return (abs(azimuth - 180) < 3) & (elevation < 55)


def person(azimuth, elevation):
    head = painted.separation_deg(azimuth, elevation, 180, 38) < 12
    neck = (abs(azimuth - 180) < 9) & (elevation < 38)
    return head | neck | ((abs(azimuth - 180) < 30) & (elevation < 18))


def carrying(thing, scene, heading):
    """The thing stays at the picture's foot, whichever way the camera faces."""
    return lambda az, el: scene(az, el) & ~thing((az - heading) % 360, el)


def assessed(folder, scenes, headings, apart_m):
    survey = SimpleNamespace(photos=folder / "photos", masks=folder / "masks")
    survey.photos.mkdir(parents=True), survey.masks.mkdir()
    for n, (scene, heading) in enumerate(zip(scenes, headings, strict=True)):
        picture, mask = painted.fisheye(scene, heading, side=512)
        exif = geotag(Place(45 + n * apart_m * METRE_DEG, 8), SUMMER, heading)
        Image.fromarray(picture).save(survey.photos / f"{n}.jpg", exif=exif)
        Image.fromarray(mask).save(survey.masks / f"{n}.png")
    return list(assess(survey, tilt=30, azimuth=180).values())


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return assessed(tmp_path_factory.mktemp("alone"), [street], [0], 0)[0]


@pytest.mark.parametrize("thing", [mast, person])
def test_what_turns_with_the_camera_is_filled_in_from_the_photos_beside(tmp_path, alone, thing):
    headings = [0, 100, 190, 270]
    rows = assessed(tmp_path, [carrying(thing, street, each) for each in headings], headings, 1)
    for row in rows:
        assert "filled_in" in row["codes"]
        np.testing.assert_allclose(monthly(row), monthly(alone), atol=0.02)


def houses(seed):
    """A street that runs north, with houses of any height on both sides."""
    slopes = np.random.default_rng(seed).uniform(0.2, 1.4, 12)

    def scene(azimuth, elevation):
        slope = slopes[(azimuth // 30).astype(int) % 12]
        return np.tan(np.radians(elevation)) > slope * abs(np.sin(np.radians(azimuth)))

    return scene


def test_on_a_straight_drive_the_antenna_is_unseen_and_the_houses_stay(tmp_path):
    scenes = [carrying(mast, houses(seed), 0) for seed in range(8)]
    for row in assessed(tmp_path, scenes, [0] * 8, 80):
        unseen = Dome.from_png(row["dome"]).cells == UNSEEN
        assert unseen[80:, 357:363].all()  # the mast, below 50°
        assert not unseen[:170, :290].any() and not unseen[:170, 430:].any()


def test_one_picture_under_many_headings_and_places_stays_whole(tmp_path):
    headings = [0, 70, 140, 210, 280]
    scenes = [carrying(mast, lambda az, el: el > 5, heading) for heading in headings]
    assert all(row["unseen"] < 0.002 for row in assessed(tmp_path, scenes, headings, 80))


def test_a_head_in_a_single_photo_is_unseen_rather_than_shade(tmp_path, alone):
    [row] = assessed(tmp_path, [carrying(person, street, 0)], [0], 0)
    assert "intruder" in row["codes"]
    assert row["access"] < alone["access"] - 0.05
    assert alone["access"] - 0.005 <= row["access_max"] < alone["access"] + 0.05


def test_a_head_that_one_photo_shows_is_found_where_a_wall_is_behind_it(tmp_path):
    def by_wall(azimuth, elevation):
        return street(azimuth, elevation) & ~((abs(azimuth - 200) < 40) & (elevation < 47))

    scenes = [carrying(person, scene, 0) for scene in (street, by_wall, by_wall)]
    assert all("intruder" in row["codes"] for row in assessed(tmp_path, scenes, [0] * 3, 20))


@pytest.mark.parametrize("apart_m", [0, 3])
def test_a_real_mast_stays_when_every_photo_faces_one_way(tmp_path, apart_m):
    for row in assessed(tmp_path, [carrying(mast, street, 0)] * 5, [0] * 5, apart_m):
        assert row["unseen"] < 0.002
        assert "intruder" not in (row["codes"] or "")


@settings(derandomize=True, deadline=None, max_examples=5)
@given(heading=st.floats(0, 360))
def test_a_head_is_found_at_any_edge_but_a_round_crown_on_no_body_is_not(heading):
    with_person, with_crown = (
        painted.fisheye(scene, heading, side=512)[1] > 127
        for scene in (carrying(person, street, 0), painted.garden)
    )
    assert heads_in(with_person).any()
    assert not heads_in(with_crown).any()
