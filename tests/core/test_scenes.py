import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.buildings import box, house
from scenes.lighting import Lighting
from scenes.neighbourhood import STREET_WIDTH_M, STREETS_NORTH_M, Neighbourhood
from scenes.render import fisheye, panorama
from scenes.shapes import Finish, straight_rod
from scenes.trees import Tree
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

EYE = (0, 0, 1.5)
GREY = Finish((0.3, 0.3, 0.3))
CLEAR = Lighting(cloud_cover=0)
EMPTY = Neighbourhood()


def eastern_wall(elevation_deg):
    wall = box(2, 20_000, 1.5 + 10 * np.tan(np.radians(elevation_deg)), GREY)
    return Neighbourhood(buildings=(wall.placed(np.array([11, 0, 0]), 0),))


def svf_of_panorama(mask):
    zenith = (np.arange(len(mask) // 2) + 0.5) / len(mask) * np.pi
    return np.average(mask[: len(zenith)].mean(axis=1), weights=np.sin(2 * zenith)) / 255


def svf_of_view(neighbourhood, position_m, side_px=128, heading_deg=0):
    """In the orthographic projection the sky view factor is the open share of the disk."""
    lens = view_lens(side_px, "orthographic")
    _, mask = fisheye(neighbourhood, position_m, CLEAR, lens, heading_deg)
    return mask.sum() / 255 / (np.pi * side_px**2 / 4)


def centroid_px(weights):
    rows, columns = np.indices(weights.shape)
    return np.average(columns, weights=weights), np.average(rows, weights=weights)


@pytest.fixture(scope="module")
def suburb():
    return Neighbourhood.generate(1)


@settings(derandomize=True, max_examples=8, deadline=None)
@given(elevation_deg=st.floats(5, 80), heading_deg=st.floats(0, 360))
def test_an_endless_wall_hides_its_view_factor(elevation_deg, heading_deg):
    scene, expected = eastern_wall(elevation_deg), (1 + np.cos(np.radians(elevation_deg))) / 2
    assert svf_of_view(scene, EYE, 128, heading_deg) == pytest.approx(expected, abs=0.003)
    _, mask = panorama(scene, EYE, CLEAR, 256, heading_deg)
    assert svf_of_panorama(mask) == pytest.approx(expected, abs=0.003)


@pytest.mark.parametrize(
    ("heading_deg", "outwards"), [(0, (-1, 0)), (90, (0, -1)), (180, (1, 0)), (270, (0, 1))]
)
def test_east_is_on_the_left_with_north_up_and_at_the_top_when_heading_east(heading_deg, outwards):
    _, mask = fisheye(eastern_wall(45), EYE, CLEAR, view_lens(100), heading_deg)
    _, disk = fisheye(EMPTY, EYE, CLEAR, view_lens(100))
    offset_px = np.subtract(centroid_px(disk - mask), 49.5)
    assert offset_px / np.hypot(*offset_px) == pytest.approx(outwards, abs=0.01)


@pytest.mark.parametrize(("heading_deg", "column"), [(0, 270), (90, 180), (180, 90)])
def test_a_panorama_shows_the_wall_at_its_azimuth_and_elevation(heading_deg, column):
    _, mask = panorama(eastern_wall(40), EYE, CLEAR, 360, heading_deg)
    open_deg = mask.sum(axis=0) / 255
    assert open_deg[column] == pytest.approx(50, abs=0.3)
    assert open_deg[(column + 180) % 360] == pytest.approx(90, abs=0.3)


@pytest.mark.parametrize(
    ("projection", "fov_deg", "horizon_share"),
    [("equidistant", 220, 180 / 220), ("equisolid", 240, np.sin(np.pi / 4) / np.sin(np.pi / 3))],
)
def test_a_wide_lens_sees_the_ground_beyond_the_horizon(projection, fov_deg, horizon_share):
    picture, mask = fisheye(EMPTY, EYE, CLEAR, view_lens(150, projection, fov_deg))
    assert mask.sum() / 255 == pytest.approx(np.pi * (75 * horizon_share) ** 2, rel=0.003)
    assert picture[75, 2].any()
    assert not picture[:15, :15].any()


def test_eaves_hide_the_sky_from_beneath_them():
    building = house(np.random.default_rng(0))
    scene, wall_m = Neighbourhood(buildings=(building,)), building.footprint_m[:, 1].min()
    zenith = [
        fisheye(scene, (0, wall_m - gap_m, 1.5), CLEAR, view_lens(65))[1][32, 32]
        for gap_m in (0.1, 1.5)
    ]
    assert zenith == [0, 255]


@pytest.mark.parametrize("heading_deg", [0, 37, 180])
def test_a_pole_thinner_than_a_pixel_keeps_its_width_even_on_the_seam(heading_deg):
    pole = straight_rod(np.array([-3, 20, 0]), np.array([3, 20, 40]), 0.1, GREY.colour)
    _, mask = panorama(Neighbourhood(rods=(pole,)), EYE, CLEAR, 720, heading_deg)
    elevation = np.radians(90 - (np.arange(180) + 0.5) / 2)
    hidden_sr = ((1 - mask[:180] / 255).sum(axis=1) * np.cos(elevation)).sum() * (np.pi / 360) ** 2
    # A strip of width w at distance d, up to the angle a: w sin(a) / d steradians.
    assert hidden_sr == pytest.approx(0.1 * np.sin(np.arctan2(38.5, 20)) / 20, rel=0.06)


def test_a_wall_hides_the_tree_behind_it_and_not_the_one_in_front():
    wall = eastern_wall(60)
    bare, behind, in_front = (
        fisheye(Neighbourhood(wall.buildings, trees), EYE, CLEAR, view_lens(96))[0]
        for trees in [(), (Tree(30, 0, 8, 2),), (Tree(7, 0, 6, 2),)]
    )
    assert np.array_equal(behind, bare)
    assert (in_front != bare).any(axis=-1).sum() > 100


def test_leaves_hide_more_than_bare_branches_but_leave_gaps():
    bare, leafy = (
        1 - svf_of_view(Neighbourhood(trees=(Tree(2, 0, 12, 4, leafiness),)), EYE)
        for leafiness in (0, 1)
    )
    solid_crown = (4 / 6.6) ** 2  # the view factor of a ball overhead: (radius / distance)²
    assert 0 < 1.5 * bare < leafy < solid_crown


def test_the_sun_stands_at_its_azimuth_and_elevation():
    picture, _ = fisheye(EMPTY, EYE, Lighting(120, 60, cloud_cover=0), view_lens(180), 30)
    # 90° clockwise of the heading is to the left, and a pixel is a degree.
    assert centroid_px(picture.min(axis=-1) == 255) == pytest.approx((89.5 - 30, 89.5), abs=0.5)


def test_flare_washes_out_obstacles_but_leaves_the_mask():
    (plain, mask), (flared, flared_mask) = (
        fisheye(eastern_wall(45), EYE, Lighting(90, 50, 0, flare), view_lens(96))
        for flare in (0, 1)
    )
    assert flared[48, 22].min() > plain[48, 22].max() + 50
    assert np.array_equal(mask, flared_mask)


def test_a_supplied_sky_is_shown_the_right_way_round():
    sky = np.zeros((64, 64, 3), np.uint8)
    sky[:, :32] = (200, 100, 50)
    picture, _ = panorama(EMPTY, EYE, Lighting(flare=0, sky_picture=sky), 72)
    assert picture[9, 54].tolist() == [200, 100, 50]
    assert picture[9, 18].tolist() == [0, 0, 0]


def test_a_seed_fixes_the_photo_and_textures_change_only_its_colours(suburb):
    stripes = np.tile(np.repeat(np.uint8([40, 250]), 16)[:, None, None], (1, 32, 3))
    scenes = suburb, Neighbourhood.generate(1), Neighbourhood.generate(1, [stripes])
    first, again, textured, other = (
        fisheye(scene, (0, 28, 1.5), Lighting(), view_lens(96))
        for scene in (*scenes, Neighbourhood.generate(2))
    )
    assert np.array_equal(first[0], again[0])
    assert np.array_equal(first[1], textured[1])
    assert not np.array_equal(first[0], textured[0])
    assert not np.array_equal(first[1], other[1])


def test_fisheye_and_panorama_see_the_same_suburb(suburb):
    spot = suburb.spots(12)[-1]
    _, mask = panorama(suburb, spot, CLEAR, 512, 70)
    assert svf_of_view(suburb, spot, 256) == pytest.approx(svf_of_panorama(mask), abs=0.003)


def test_spots_cover_gardens_streets_and_roofs_from_open_to_shaded(suburb):
    spots = np.array(suburb.spots(12))
    on_roof = spots[:, 2] > 3
    in_street = np.abs(spots[:, 1:2] - STREETS_NORTH_M).min(axis=1) < STREET_WIDTH_M / 2
    assert len(np.unique(spots, axis=0)) == 12
    assert on_roof.any() and in_street.any() and (~on_roof & ~in_street).any()
    assert svf_of_view(suburb, spots[0]) > 0.95
    assert 0.05 < svf_of_view(suburb, spots[-1]) < 0.45
