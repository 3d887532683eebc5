"""Reading surface models, and the dome of one spot."""

import math
from dataclasses import replace

import laspy
import numpy as np
import pyproj
import pytest
import rasterio
import shapely
from rasterio import Affine

from scenes.heights import grid_around, write_heights
from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.dome.horizon_line import equal_line_deg
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.ground import positions_deg
from skyshade_qgis.core.io.rasters import Grid, Raster
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.solar.sky import LEVEL
from skyshade_qgis.core.sources.surface.assess import Spot, assess_spots
from skyshade_qgis.core.sources.surface.footprints import height_of
from skyshade_qgis.core.sources.surface.relief import tiles_of
from tests import sites, years
from tests.surfaces import GRID, ORIGIN, block, figures, figures_at, opened, raster, street

FOOT_M = 1200 / 3937
COMPARED = ("svf", "access", "shade_03", "shade_12")


def line_deg(surface, east_m=0, north_m=0, height_m=0.2):
    return equal_line_deg(surface.dome_at(ORIGIN.moved(east_m, north_m), height_m))


def assert_alike(one, other, within):
    assert [one[n] for n in COMPARED] == pytest.approx([other[n] for n in COMPARED], abs=within)


def codes(notes):
    return [note.code for note in notes]


@pytest.fixture(scope="module")
def on_the_roof(tmp_path_factory):
    return figures_at(opened(raster(tmp_path_factory.mktemp("s") / "dsm.tif", street)), 1, -2)


def test_a_wall_stands_as_high_as_geometry_says(tmp_path):
    surface = opened(raster(tmp_path / "dsm.tif", block(0, -25, 200, 10, 12)))
    for azimuth_deg in (150, 180, 220):
        way_m = 20.25 / abs(math.cos(math.radians(azimuth_deg)))  # to the first cells' centres
        expected_deg = math.degrees(math.atan((12 - 2) / way_m))
        assert line_deg(surface, height_m=2)[azimuth_deg] == pytest.approx(expected_deg, abs=0.2)
    assert line_deg(surface)[0] == 0


@pytest.mark.parametrize(
    ("crs", "cell", "turn_deg", "unit_m"),
    [
        ("EPSG:32617", 0.5, 0, 1),
        ("EPSG:32619", 0.5, 0, 1),  # two zones away: grid north is 6.5° out
        ("EPSG:32617", 0.5, 35, 1),
        ("EPSG:3857", 0.6, 0, 1),
        ("EPSG:4326", 5e-6, 0, 1),
        ("EPSG:2264", 1.5, 0, FOOT_M),
        ("EPSG:32617+6360", 0.5, 0, FOOT_M),  # a map in metres, with heights in feet
    ],
)
def test_any_crs_gives_the_same_figures(tmp_path, on_the_roof, crs, cell, turn_deg, unit_m):
    x, y = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(*ORIGIN[::-1])
    cos, sin = cell * math.cos(math.radians(turn_deg)), cell * math.sin(math.radians(turn_deg))
    transform = Affine(cos, sin, x - 130 * (cos + sin), sin, -cos, y - 130 * (sin - cos))
    grid = Grid(crs, transform, 260, 260)
    path = raster(tmp_path / "dsm.tif", lambda x, y: (street(x, y) + 250) / unit_m, grid)
    assert_alike(figures_at(opened(path), 1, -2), on_the_roof, 0.015)


def test_tiles_in_a_folder_or_by_a_pattern_are_one_model(tmp_path, on_the_roof):
    for top in (60, 0):
        grid = replace(GRID, transform=Affine(0.5, 0, -60, 0, -0.5, top), rows=120)
        raster(tmp_path / f"tile{top}.tif", street, grid)
    for path in (tmp_path, tmp_path / "tile*.tif"):
        assert_alike(figures_at(opened(path), 1, -2), on_the_roof, 1e-4)


def test_a_point_cloud_loses_its_noise_and_may_lack_a_crs(tmp_path, on_the_roof):
    x, y = np.random.default_rng(0).uniform(-50, 50, (2, 100_000))
    cloud, is_bird = laspy.create(point_format=6), np.arange(len(x)) % 50 == 0
    cloud.x, cloud.y, cloud.z = x, y, street(x, y) + 40 * is_bird
    cloud.classification = np.where(is_bird, 18, 1).astype(np.uint8)
    cloud.write(path := tmp_path / "cloud.laz")
    with pytest.raises(SkyShadeError, match="Give SURFACE_CRS"):
        opened(path, tmp_path)
    assert_alike(figures_at(opened(path, tmp_path, crs=GRID.crs), 1, -2), on_the_roof, 0.03)
    path.write_bytes(path.read_bytes()[:200_000])
    with pytest.raises(SkyShadeError, match="Check that the file is whole"):
        opened(path, tmp_path, crs=GRID.crs)


def test_footprints_with_heights_will_do(tmp_path):
    box = shapely.transform(shapely.box(3, -25, 17, -15), lambda m: positions_deg(ORIGIN, m))
    model = opened(raster(tmp_path / "dsm.tif", block(10, -20, 14, 10, 18)))
    blocks = opened(buildings=[(box, {"Height": "18 m"}), (None, {})])
    assert_alike(figures_at(blocks, 5, 0), figures_at(model, 5, 0), 0.015)
    with pytest.raises(SkyShadeError, match="BUILDING_HEIGHT"):
        opened(buildings=[(box, {"tall": 18})])


@pytest.mark.parametrize(
    ("row", "height_m"),
    [
        ({"height": "7,5"}, 7.5),
        ({"height": "30 ft"}, 9.144),
        ({"height": None, "building:levels": 4}, 12),
        ({"b3_h_70p": 11.0, "b3_h_maaiveld": -1.5}, 12.5),
        ({"height": -9999}, math.nan),
    ],
)
def test_heights_as_maps_write_them(row, height_m):
    assert height_of(row) == pytest.approx(height_m, nan_ok=True)


@pytest.mark.parametrize("in_surface", [False, True])
def test_a_crown_lets_half_through_when_bare_and_little_in_leaf(tmp_path, in_surface):
    def ring(x, y):
        return 15.0 * (abs(np.hypot(x, y) - 15) < 5)

    surface = raster(tmp_path / "dsm.tif", lambda x, y: 100 + ring(x, y) * in_surface)
    model = opened(surface, canopy=raster(tmp_path / "canopy.tif", ring))
    dome = Dome.from_png(model.dome_at(ORIGIN).png)
    solid = figures(opened(raster(tmp_path / "solid.tif", ring)).dome_at(ORIGIN), LEVEL)
    veiled = figures(dome, LEVEL)
    assert veiled["shade_01"] == pytest.approx(solid["shade_01"] / 2, abs=0.01)
    assert veiled["shade_07"] == pytest.approx(solid["shade_07"] * 31 / 32, abs=0.01)


@pytest.mark.parametrize("surface_ground_m", [500, 0])
def test_distant_hills_sink_with_the_earth(tmp_path, surface_ground_m):
    hills = raster(
        tmp_path / "hills.tif",
        lambda x, y: 500 + 3000.0 * (y < -40_000),
        grid_around(ORIGIN, 90_000, 250),
    )
    town = raster(tmp_path / "dsm.tif", lambda x, y: street(x, y) + surface_ground_m)
    sunk_m = 40_125**2 / (2 * 6_371_000) * (1 - 0.13)
    surface = opened(town, terrain=hills)
    eye_m = np.array([surface_ground_m + 40.0])
    lines = surface.skylines(surface.cell_of(ORIGIN)[None], eye_m, np.array([0, 180]))
    expected_deg = math.degrees(math.atan((2960 - sunk_m) / 40_125))
    assert lines.solid_deg[0] == pytest.approx([0, expected_deg], abs=0.1)


def rows_at(surface, *spots_m):
    spots = [Spot(spot and ORIGIN.moved(*spot), Angles()) for spot in spots_m]
    calculator = sites.calculator(str(years.TMY3))
    return list(assess_spots(surface, spots, len(spots), 0.2, calculator, Progress()))


def town(x, y):
    return 12.0 * ((x % 20 < 8) & (y % 30 < 10))


def test_a_gap_or_an_edge_is_never_passed_off_as_open_sky(tmp_path):
    whole = opened(raster(tmp_path / "whole.tif", town))
    holed = raster(tmp_path / "holed.tif", lambda x, y: np.where(abs(y) < 13, np.nan, town(x, y)))
    (truth,), rows = (
        rows_at(whole, (4, 17)),
        rows_at(opened(holed), (4, 17), (0, 0), None, (900, 0)),
    )
    assert rows[0]["access_lo"] <= truth["access"] < rows[0]["access"] - 0.1
    assert [row["codes"] for row in rows] == [
        *("surface_edge", "off_surface", "no_position", "off_surface")
    ]


def test_a_narrow_gap_and_an_undeclared_no_data_value_do_no_harm(tmp_path, on_the_roof):
    def speckled(x, y):
        return np.where(
            block(3, -2, 1, 1, 1)(x, y) + block(0, -9, 1, 1, 1)(x, y), 3e38, street(x, y)
        )

    assert_alike(
        figures_at(opened(raster(tmp_path / "a.tif", speckled)), 1, -2), on_the_roof, 0.003
    )


def test_a_coarse_model_and_bare_ground_say_so(tmp_path):
    coarse = raster(tmp_path / "coarse.tif", street, grid_around(ORIGIN, 120, 2))
    bare = raster(tmp_path / "bare.tif", lambda x, y: 0.3 * x + 5 * np.sin(y / 9))
    assert codes(opened(coarse).dome_at(ORIGIN).provenance.notes) == ["coarse_surface"]
    assert codes(opened(bare).notes) == ["bare_surface"]
    assert not opened(raster(tmp_path / "dsm.tif", street)).notes


@pytest.mark.parametrize("unit_m", [0.01, FOOT_M])
def test_heights_in_centimetres_or_feet_say_so(tmp_path, unit_m):
    path = raster(tmp_path / "dsm.tif", lambda x, y: town(x, y) / unit_m + 20)
    assert codes(opened(path).notes) == ["tall_surface"]


def test_a_rim_of_zeros_around_high_land_is_a_gap(tmp_path):
    path = raster(tmp_path / "dsm.tif", lambda x, y: (400 + town(x, y)) * (y > 13))
    assert [row["codes"] for row in rows_at(opened(path), (4, 17), (0, 0))] == [
        *("surface_edge", "off_surface")
    ]


@pytest.mark.parametrize(
    ("heights_m", "no_data", "expected"),
    [
        (lambda x, y: (1 + town(x, y)) * (y > -25), None, "off_surface"),
        (lambda x, y: (town(x, y) - 4) * (y > -25), None, "off_surface"),
        (lambda x, y: (1 + town(x, y)) * (y > -25), -9999, None),
        (lambda x, y: (1 + town(x, y)) * (y > -15), None, None),
        (town, None, None),
    ],
    ids=["clipped", "a clipped polder", "with its own mark", "a quay", "heights above the ground"],
)
def test_zeros_on_low_land_are_a_gap_if_they_cut_through_houses(
    tmp_path, heights_m, no_data, expected
):
    with rasterio.open(path := raster(tmp_path / "dsm.tif", heights_m), "r+") as file:
        file.nodata = no_data
    [row] = rows_at(opened(path), (14, -40))
    assert (row["codes"] if row["status"] == "failed" else None) == expected


def test_a_drones_fine_cells_still_show_a_far_tower(tmp_path):
    grid = replace(GRID, transform=Affine(0.025, 0, -4, 0, -0.025, 4), rows=5200, columns=320)
    surface = opened(raster(tmp_path / "dsm.tif", block(0, -120, 8, 8, 40), grid))
    assert line_deg(surface)[180] == pytest.approx(math.degrees(math.atan(39.8 / 116)), abs=0.5)


def test_tiles_of_two_towns_are_read_without_the_land_between(tmp_path, on_the_roof):
    here = Raster.at(raster(tmp_path / "here.tif", street))
    away = replace(GRID, transform=Affine(0.5, 0, 60_000, 0, -0.5, -60_000))
    write_heights(tmp_path / "away.tif", away, here.read())
    surface = opened(tmp_path)
    assert len(tiles_of(surface.relief.cover.surface)) <= 1 + 4
    assert_alike(figures_at(surface, 1, -2), on_the_roof, 1e-3)


def test_a_point_on_top_of_a_tree_says_so(tmp_path):
    def with_a_tree(x, y):
        leaves_m = np.random.default_rng(0).uniform(8, 10, x.shape)
        return street(x, y) + leaves_m * (np.hypot(x + 20, y - 20) < 4)

    on_the_tree, at_the_eaves, on_the_ridge, beside_the_tree = (-20, 20), (5, -3), (0, 0), (-20, 15)
    surface = opened(raster(tmp_path / "dsm.tif", with_a_tree))
    rows = rows_at(surface, on_the_tree, at_the_eaves, on_the_ridge, beside_the_tree)
    assert [row["codes"] for row in rows] == ["on_crown", None, None, None]


def test_a_steep_roof_whose_cells_were_hit_anywhere_is_no_tree(tmp_path):
    def steep(x, y):
        east_m, north_m = np.random.default_rng(0).uniform(-0.25, 0.25, (2, *x.shape))
        from_ridge_m = abs(x + east_m + y + north_m) / math.sqrt(2)
        return np.maximum(20 - from_ridge_m * math.tan(math.radians(60)), 0) * (abs(x - y) < 30)

    on_the_roof = [(2 + along_m, 2 - along_m) for along_m in range(-8, 9, 2)]
    rows = rows_at(opened(raster(tmp_path / "dsm.tif", steep)), *on_the_roof)
    assert not any("on_crown" in (row["codes"] or "") for row in rows)


def test_files_that_are_no_model_are_refused_by_name(tmp_path):
    empty = write_heights(tmp_path / "empty.tif", GRID, np.full((240, 240), np.nan))
    lost = write_heights(tmp_path / "lost.tif", replace(GRID, crs=""), np.zeros((240, 240)))
    wrong_grid = Grid("EPSG:4326", Affine(1, 0, 120_000, 0, -1, 480_000), 9, 9)
    wrong = write_heights(tmp_path / "wrong.tif", wrong_grid, np.zeros((9, 9)))
    tiny_grid = Grid("EPSG:28992", Affine(6e-6, 0, 4.9, 0, -6e-6, 52.3), 9, 9)
    tiny = write_heights(tmp_path / "tiny.tif", tiny_grid, np.zeros((9, 9)))
    size = {"width": 9, "height": 9, "count": 3, "dtype": "uint8"}
    rasterio.open(tmp_path / "rgb.tif", "w", crs=GRID.crs, transform=GRID.transform, **size).close()
    for path, cause in [
        (empty, "holds no heights"),
        (lost, "Give SURFACE_CRS"),
        (wrong, "off the Earth"),
        (tiny, "the right CRS"),
        (tmp_path / "rgb.tif", "3 bands"),
        (tmp_path / "none.tif", "no raster or point cloud"),
    ]:
        with pytest.raises(SkyShadeError, match=cause):
            opened(path)


def test_real_models_are_judged_rightly(shared, tmp_path):
    folder = shared / "samples" / "surfaces"
    amsterdam = folder / "amsterdam"
    assert codes(opened(amsterdam / "dtm.tif").notes) == ["bare_surface"]
    adjoining = opened(folder / "cambridgeshire")
    assert (adjoining.relief.extent.shape, adjoining.notes) == ((2000, 1000), ())
    southern_m = Raster.at(folder / "cambridgeshire" / "tl3555_dsm_1m.tif").read()
    joined_m = adjoining.relief.heights(adjoining.relief.extent).solid_m
    np.testing.assert_allclose(joined_m[1000:], southern_m, atol=1e-3)
