"""The light on every cell of a surface model, and on faces from one."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio import Affine

from scenes.heights import grid_around, write_heights
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.ground import positions_deg
from skyshade_qgis.core.io.rasters import Raster
from skyshade_qgis.core.point import PlaneChoice
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.from_surface import SurfaceSource
from skyshade_qgis.core.siting.surface_map import BAND_NAMES, Mapper, write_surface_map
from skyshade_qgis.core.solar.batch import SECTORS, STEP_DEG, Horizons, Planes, SkyTable
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.solar.sky import LEVEL, Plane
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.cells import CellLight
from skyshade_qgis.core.sources.surface.frame import Window
from tests import marching, sites, years
from tests.street.running import dask_cluster
from tests.surfaces import GRID, ORIGIN, SOUTH, block, figures, opened, raster, sky, street

# Two tiles, which meet 20 m east of the house.
STRIP = replace(GRID, transform=Affine(0.5, 0, -236, 0, -0.5, 16), rows=96, columns=600)


@pytest.fixture(scope="module")
def table():
    return SkyTable.of(sky(), 0.2, 2.5)


def mapped(surface, path, plane=None, weather=years.TMY3, progress=None, **more):
    calculator, plane = sites.calculator(str(weather)), plane or PlaneChoice()
    write_surface_map(surface, plane, calculator, path, Settings(), progress or Progress(), **more)
    return {name: Raster.at(path).read(band=name) for name in BAND_NAMES}


@pytest.mark.parametrize("plane", [LEVEL, SOUTH, Plane(45, 100), Plane(90, 250), Plane(35, 0)])
def test_the_batch_gives_the_figures_of_a_single_point(table, plane):
    horizon = np.random.default_rng(1).integers(0, 70, SECTORS // 4).repeat(4).astype(np.uint8)
    point = figures(Dome.from_horizon(horizon.repeat(10) * STEP_DEG).facing(0, "user"), plane)
    planes = Planes(table, *np.array([plane]).T)
    batch = planes.figures(Horizons(np.array([horizon, 0 * horizon])), np.zeros(2, int))
    for name in ("svf", "access", "tsrf", *SHADE_FIELDS[:12]):
        assert batch[name][0] == pytest.approx(point[name], abs=0.004), name
    assert batch["kwh_m2"][0] == pytest.approx(point["kwh_m2"], rel=0.004)
    assert batch["kwh_kwp"][0] == pytest.approx(point["kwh_kwp"], rel=0.025)
    assert batch["access"][1] == pytest.approx(1, abs=1e-6)


def test_cells_agree_with_ray_marching(tmp_path):
    path = raster(tmp_path / "dsm.tif", street)
    bands, heights_m = mapped(opened(path), tmp_path / "map.tif"), Raster.at(path).read()
    year, errors = marching.Year(years.hours(), ORIGIN), []
    on_the_roof, on_the_ground = (
        [(124, 112), (126, 128), (115, 120)],
        [(140, 130), (100, 60), (135, 80)],
    )
    for cell in on_the_roof + on_the_ground:
        plane = marching.plane_deg(heights_m, 0.5, *cell)
        access, months = year.shares(marching.horizon_deg(heights_m, 0.5, *cell), *plane)
        shade = [bands[name][cell] for name in SHADE_FIELDS[:12]]
        errors.append([bands["access"][cell] - access, *(1 - months - shade)])
    yearly, monthly = np.hsplit(np.abs(errors), [1])
    assert yearly[:3].mean() < 0.005
    assert yearly.max() < 0.015
    assert monthly.mean() < 0.01


def test_a_roof_keeps_its_plane_out_to_its_eaves_and_ridge(tmp_path, table):
    light = CellLight(opened(raster(tmp_path / "dsm.tif", street)), table)
    south_roof = light.figures(Window(range(120, 128), range(108, 132)))
    unshaded_kwh_m2 = figures(sites.OPEN.facing(0, "user"))["kwh_m2"]
    assert south_roof["kwh_m2"] / south_roof["access"] == pytest.approx(unshaded_kwh_m2, rel=0.002)


def test_cells_agree_with_points_under_crowns_far_towers_and_hills(tmp_path):
    grid = grid_around(ORIGIN, 400)
    surface = opened(
        raster(
            tmp_path / "dsm.tif",
            lambda x, y: street(x, y) + block(90, -160, 50, 20, 70)(x, y),
            grid,
        ),
        canopy=raster(tmp_path / "canopy.tif", block(-12, -14, 8, 8, 16), grid),
        terrain=raster(
            tmp_path / "hills.tif",
            lambda x, y: (abs(x) - 500).clip(0) * 0.3,
            grid_around(ORIGIN, 9000, 50),
        ),
    )
    window = Window(range(384, 416), range(384, 416))
    bands = CellLight.under(surface, sky(), 0.2, SOUTH).figures(window)
    for row, column in [(20, 10), (31, 31), (2, 3)]:
        place = frame.place_of(grid, np.add(window.corner, (column, row)))
        point = figures(surface.dome_at(place))
        for name in ("svf", "access", "access_lo", "access_hi", "shade_07", "shade_12"):
            within = 0.012 if name in ("svf", "access") else 0.03
            assert bands[name][row, column] == pytest.approx(point[name], abs=within), name


def test_tiles_leave_no_seam(tmp_path):
    moved = replace(STRIP, transform=Affine(0.5, 0, -76, 0, -0.5, 16), columns=280)
    two, one = (
        mapped(opened(raster(tmp_path / f"{i}.tif", street, grid)), tmp_path / f"map{i}.tif")
        for i, grid in enumerate((STRIP, moved))
    )
    for name in ("access", "svf", "shade_12"):
        np.testing.assert_allclose(two[name][:, 480:560], one[name][:, 160:240], atol=2e-3)


def test_cells_in_a_gap_or_near_a_built_up_edge_have_no_data(tmp_path):
    def town(x, y):
        return np.where(np.hypot(x - 14, y - 50) < 1, np.nan, 12.0 * ((x % 20 < 8) & (y % 30 < 10)))

    bands = mapped(
        opened(raster(tmp_path / "dsm.tif", town)), tmp_path / "map.tif", weather="clearsky"
    )
    access = bands["access"]
    assert np.isnan([access[20, 148], access[238, 148]]).all()  # the gap; the southern street
    assert np.isfinite([access[238, 128], access[140, 148]]).all()  # a roof there; the middle
    assert np.isnan(bands["kwh_m2"]).all()
    known = np.isfinite(access)
    assert ((bands["access_lo"] <= access) & (access <= bands["access_hi"]))[known].all()


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(0, 999))
def test_a_taller_surface_never_gives_more_light(tmp_path_factory, table, seed):
    rng, folder, grid = (
        np.random.default_rng(seed),
        tmp_path_factory.mktemp("s"),
        grid_around(ORIGIN, 48),
    )
    low_m, added_m = (rng.random((2, 12, 12)) ** 6 * 20).repeat(8, axis=1).repeat(8, axis=2)
    added_m[32:64, 32:64] = 0
    light = []
    for name, heights_m in (("low", low_m), ("tall", low_m + added_m)):
        surface = replace(opened(write_heights(folder / f"{name}.tif", grid, heights_m)), built_m=0)
        light.append(CellLight(surface, table, SOUTH).figures(Window.square(1, 1, 32))["kwh_m2"])
    assert (light[1] <= light[0] + 0.01).all()
    assert light[1].mean() < light[0].mean()


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.integers(0, 60), st.integers(0, 359))
def test_a_map_agrees_with_single_points(tmp_path_factory, table, seed, tilt_deg, azimuth_deg):
    rng, plane = np.random.default_rng(seed), Plane(tilt_deg, azimuth_deg)
    heights_m = (rng.random((16, 16)) ** 6 * 15).repeat(15, axis=0).repeat(15, axis=1)
    path = write_heights(tmp_path_factory.mktemp("s") / "dsm.tif", GRID, heights_m)
    surface, window = replace(opened(path), built_m=0), Window.square(1, 1, 64)
    bands, cells = CellLight(surface, table, plane).figures(window), rng.integers(64, size=(8, 2))
    domes = [surface.dome_at(frame.place_of(GRID, window.corner + cell)) for cell in cells]
    access, (columns, rows) = [figures(dome, plane)["access"] for dome in domes], cells.T
    errors = np.abs(bands["access"][rows, columns] - access)
    assert errors.mean() < 0.01
    assert errors.max() < 0.03
    assert (bands["access_lo"] <= bands["access"]).all()
    assert (bands["access"] <= bands["access_hi"]).all()


def test_a_cancelled_map_resumes_and_leaves_no_file(tmp_path, monkeypatch):
    surface, path, shares = (
        opened(raster(tmp_path / "a.tif", street, STRIP)),
        tmp_path / "m.tif",
        [],
    )
    with pytest.raises(Cancelled):
        mapped(surface, path, progress=Progress(shares.append, lambda: bool(shares)))
    assert not path.exists()
    with monkeypatch.context() as patch:
        patch.setattr(Mapper, "packed", lambda *_: pytest.fail("a tile was worked out again"))
        resumed = mapped(opened(tmp_path / "a.tif"), path)
    np.testing.assert_array_equal(resumed["access"], mapped(surface, path)["access"])


def test_dask_gives_the_same_map(tmp_path):
    surface = opened(raster(tmp_path / "dsm.tif", street, STRIP))
    with dask_cluster(tmp_path) as cluster:
        there = mapped(surface, tmp_path / "there.tif", scheduler=cluster[0])
    np.testing.assert_array_equal(there["tsrf"], mapped(surface, tmp_path / "here.tif")["tsrf"])


def face(west_m, south_m, east_m, north_m, plane=SOUTH):
    box_m = shapely.box(west_m, south_m, east_m, north_m)
    return Face("south", shapely.transform(box_m, lambda m: positions_deg(ORIGIN, m)), plane)


def test_a_rough_roof_does_not_shade_its_own_face_but_its_chimney_does(tmp_path):
    def rough(x, y):
        bumps_m = np.random.default_rng(0).uniform(-0.2, 0.2, x.shape) * block(0, 0, 12, 8, 1)(x, y)
        return street(x, y) + bumps_m + block(4, -3, 1, 1, 2)(x, y)

    south, exposure = face(-6, -4, 6, 0), Exposure(sites.site(sites.OPEN))
    spots_m = south.spots_m(np.array([[-4, 0], [-2, 1], [4, 0]]), 0.2)
    access = []
    for heights_of in (street, rough):
        around = SurfaceSource(opened(raster(tmp_path / "dsm.tif", heights_of)))(south)
        assert around.centre_m == pytest.approx(8 - 2 * np.tan(np.radians(30)), abs=0.05)
        access.append(exposure.access(around.coarse(spots_m)))
        assert access[-1][1] == pytest.approx(figures(around.dome(spots_m[1]))["access"], abs=0.004)
    assert access[1][:2] == pytest.approx(access[0][:2], abs=0.012)
    assert access[1][2] < access[0][2] - 0.1


def test_a_face_that_the_model_lacks_says_so(tmp_path):
    source = SurfaceSource(opened(raster(tmp_path / "dsm.tif", street)))
    assert [note.code for note in source(face(-6, -4, 6, 0, Plane(40, 90))).notes] == [
        "face_differs"
    ]
    with pytest.raises(SkyShadeError, match="no heights on roof face south"):
        source(face(500, 0, 510, 5))
