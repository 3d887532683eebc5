import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.dome.directions import LOOKING_UP, unit_vectors
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk, view_lens
from skyshade_qgis.core.sources.photo.pose.glow import find_glow
from skyshade_qgis.core.sources.photo.pose.sun_spot import find_sun

SIDE = 512
LENS = view_lens(SIDE)
SEEN = in_disk(SIDE)
WHITE = (255, 255, 255)
SUN = unit_vectors(130, 45) * LOOKING_UP
SUN_PX = tuple(np.rint(LENS.pixels(SUN)).astype(int).tolist())


def blue_sky(*suns, lens=LENS, glow_deg=5):
    """A view and its mask; each sun burns out a core and glows around it."""
    rays = np.nan_to_num(lens.rays(np.dstack(np.meshgrid(*[np.arange(SIDE, dtype=float)] * 2))))
    light = np.full((SIDE, SIDE, 3), (100.0, 150.0, 220.0))
    for sun in suns:
        apart_deg = np.degrees(np.arccos((rays @ sun).clip(-1, 1)))
        light += 300 * np.exp(-apart_deg / glow_deg)[..., None]
    return light.clip(0, 255).astype(np.uint8) * SEEN[..., None], SEEN * np.uint8(255)


def error_deg(view, sky, sun=SUN, lens=LENS):
    spot = find_sun(view, sky, lens)
    return np.degrees(np.arccos(min(lens.rays(np.array([spot.x_px, spot.y_px])) @ sun, 1)))


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    azimuth=st.integers(0, 359),
    elevation=st.integers(5, 90),
    glow_deg=st.integers(2, 15),
    projection=st.sampled_from(["equidistant", "equisolid", "stereographic"]),
)
def test_a_clear_sun_is_placed_within_half_a_degree(azimuth, elevation, glow_deg, projection):
    sun, lens = unit_vectors(azimuth, elevation), view_lens(SIDE, projection, 190)
    assert error_deg(*blue_sky(sun, lens=lens, glow_deg=glow_deg), sun, lens) < 0.5


def test_the_spot_is_in_the_pixels_of_a_view_larger_than_its_mask():
    view, sky = blue_sky(SUN)
    assert error_deg(cv2.resize(view, (2048, 2048)), sky, lens=view_lens(2048)) < 0.3


@pytest.mark.parametrize("elevation", [20, 45, 70])
@pytest.mark.parametrize("radius_px", [3, 8, 16])
def test_a_plain_white_disk_is_the_sun(elevation, radius_px):
    (view, sky), sun = blue_sky(), unit_vectors(130, elevation)
    cv2.circle(view, np.rint(LENS.pixels(sun)).astype(int).tolist(), radius_px, WHITE, cv2.FILLED)
    assert error_deg(view, sky, sun) < 0.5


def test_a_black_overexposure_dot_does_not_hide_the_sun():
    view, sky = blue_sky(SUN)
    for picture in (view, sky):
        cv2.circle(picture, SUN_PX, 3, 0, cv2.FILLED)
    assert error_deg(view, sky) < 0.5


def test_a_bloom_half_behind_a_roof_keeps_its_centre():
    view, sky = blue_sky(SUN, glow_deg=12)
    view[SUN_PX[1] + 2 :], sky[SUN_PX[1] + 2 :] = 70, 0
    assert error_deg(view, sky) < 0.5


def test_branches_across_the_bloom_do_not_move_it():
    view, sky = blue_sky(SUN, glow_deg=10)
    for row in SUN_PX[1] + np.array([-9, 4, 22]):
        view[row : row + 2], sky[row : row + 2] = 90, 0
    assert error_deg(view, sky) < 1


def test_a_rendered_street_shows_its_sun():
    neighbourhood, lighting = Neighbourhood.generate(1), Lighting(130, 45, cloud_cover=0.1)
    assert error_deg(*render.fisheye(neighbourhood, neighbourhood.spots(3)[0], lighting, LENS)) < 1


@pytest.mark.parametrize("seed", range(8))
def test_burnt_out_clouds_are_not_the_sun(seed):
    directions = np.nan_to_num(LENS.rays(np.dstack(np.meshgrid(*[np.arange(SIDE)] * 2))))
    sunless = Lighting(0, -10, cloud_cover=[0.05, 0.2, 0.6, 1][seed % 4], seed=seed)
    view = cv2.convertScaleAbs(sunless.sky(directions.astype(np.float32)) ** 0.45, alpha=290)
    assert view[SEEN].min(axis=-1).max() == 255
    assert find_sun(view * SEEN[..., None], SEEN * np.uint8(255), LENS) is None


@pytest.mark.parametrize("blur_px", [0.5, 4])
def test_a_lone_oval_cloud_is_not_the_sun(blur_px):
    view, sky = blue_sky()
    cv2.ellipse(view, SUN_PX, (36, 18), 20, 0, 360, WHITE, cv2.FILLED)
    assert find_sun(cv2.GaussianBlur(view, None, blur_px), sky, LENS) is None


@pytest.mark.parametrize("level", [0, 200, 255])
def test_an_even_sky_has_no_sun(level):
    view = np.dstack([SEEN * np.uint8(level)] * 3)
    assert find_sun(view, SEEN * np.uint8(255), LENS) is None


def test_a_reflection_in_a_facade_is_not_the_sun():
    view, sky = blue_sky(SUN)
    sky[SUN_PX[1] - 25 :] = 0
    assert find_sun(view, sky, LENS) is None


def test_a_white_globe_that_the_mask_calls_an_obstacle_is_not_the_sun():
    view, sky = blue_sky()
    cv2.circle(view, SUN_PX, 10, WHITE, cv2.FILLED)
    cv2.circle(sky, SUN_PX, 10, 0, cv2.FILLED)
    assert find_sun(view, sky, LENS) is None


def test_a_lamp_at_night_is_not_the_sun():
    view, sky = blue_sky(SUN)
    lamp = cv2.convertScaleAbs(cv2.subtract(view[..., 0], 100), alpha=1.7)
    assert find_sun(np.dstack([lamp] * 3), sky, LENS) is None


def test_two_suns_are_none():
    assert find_sun(*blue_sky(SUN, SUN * LOOKING_UP), LENS) is None


def test_a_sun_that_the_camera_made_grey_is_found():
    view, sky = blue_sky(SUN)
    assert error_deg(cv2.convertScaleAbs(view, alpha=0.85), sky) < 0.5


def glow_error_deg(view, sky, azimuth=130, elevation=45):
    """Along the circle on which the clock puts the sun."""
    ring = LENS.pixels(unit_vectors(np.arange(360), elevation) * LOOKING_UP)
    odds = find_glow(view, sky).odds_at((ring[None] + 0.5) / SIDE * 2 - 1)
    return abs(turn_deg(odds.argmax() - azimuth))


def test_a_glow_shows_a_sun_that_has_burnt_out_much_of_the_sky():
    view, sky = blue_sky(SUN, glow_deg=60)
    assert (view[SEEN] == 255).all(axis=1).mean() > 0.15 and find_sun(view, sky, LENS) is None
    assert glow_error_deg(view, sky) <= 4


@pytest.mark.parametrize("cloud_cover", [0, 0.2])
def test_a_glow_shows_a_sun_behind_a_building(cloud_cover):
    rays = np.nan_to_num(LENS.rays(np.dstack(np.meshgrid(*[np.arange(SIDE)] * 2))))
    light = Lighting(130, 45, cloud_cover).sky((rays * LOOKING_UP).astype(np.float32))
    view, sky = cv2.convertScaleAbs(light.clip(0, 1) ** 0.45, alpha=255), SEEN * np.uint8(255)
    for picture in (view, sky):
        cv2.rectangle(picture, (0, SUN_PX[1] - 40), (SUN_PX[0] + 30, SIDE), 0, cv2.FILLED)
    assert glow_error_deg(view, sky) <= 8


@pytest.mark.parametrize("level", [200, 255])
def test_an_even_sky_has_no_glow(level):
    assert find_glow(np.dstack([SEEN * np.uint8(level)] * 3), SEEN * np.uint8(255)) is None


@pytest.mark.parametrize("name", ["bretigny_overcast.jp2", "wolf_overcast.jpg"])
def test_real_overcast_has_no_sun(shared, name):
    photo = read_pixels(shared / "samples/photos/fisheye" / name)
    left = (photo.shape[1] - len(photo)) // 2
    view = photo[:, left : left + len(photo)]
    assert find_sun(view, SEEN * np.uint8(255), view_lens(len(view))) is None
