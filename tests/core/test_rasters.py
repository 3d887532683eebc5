import importlib
import os
import sqlite3
import subprocess
import sys

import numpy as np
import pytest
import rasterio
from rasterio import Affine

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io import rasters
from skyshade_qgis.core.io.rasters import Grid, Raster, writing_map

GRID = Grid("EPSG:32631", Affine(0.5, 0, 600_000, 0, -0.5, 5_800_000), 300, 400)


@pytest.fixture(autouse=True, params=["by_rasterio", "by_osgeo"])
def driver(request, monkeypatch):
    module = importlib.import_module(f"skyshade_qgis.core.io.raster_files.{request.param}")
    monkeypatch.setattr(rasters, "driver", lambda: module)


def write_ones(path):
    with writing_map(path, GRID, ["access", "svf"]) as write:
        write({"svf": np.full((2, 3), 0.5), "access": np.array([[1, np.nan, 1]] * 2)}, 10, 20)


def test_a_map_keeps_its_bands_and_has_no_data_where_none_was_written(tmp_path):
    write_ones(tmp_path / "map.tif")
    raster = Raster.at(tmp_path / "map.tif")
    assert raster.band_names == ("access", "svf")
    assert raster.grid.transform == GRID.transform
    assert np.nansum(raster.read()) == 4
    window = raster.read(range(9, 11), range(20, 22), "svf")
    np.testing.assert_array_equal(window, [[np.nan, np.nan], [0.5, 0.5]])


def test_a_failed_run_leaves_the_earlier_map_whole(tmp_path):
    write_ones(path := tmp_path / "map.tif")
    before = path.read_bytes()
    with pytest.raises(KeyError), writing_map(path, GRID, ["access"]) as write:
        write({}, 0, 0)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_only_our_own_maps_are_replaced(tmp_path):
    write_ones(ours := tmp_path / "map.tif")
    write_ones(ours)
    theirs, size = tmp_path / "heights.tif", {"width": 2, "height": 2, "count": 1}
    rasterio.open(theirs, "w", dtype="uint8", transform=GRID.transform, **size).close()
    with pytest.raises(SkyShadeError, match="something other than results"):
        write_ones(theirs)


def test_a_cut_file_is_named(tmp_path):
    with writing_map(path := tmp_path / "cut.tif", GRID, ["svf"]) as write:
        write({"svf": np.random.default_rng(0).random((300, 400))}, 0, 0)
    path.write_bytes(path.read_bytes()[:100_000])
    with pytest.raises(SkyShadeError, match=r"Cannot read .*cut\.tif"):
        Raster.at(path).read()


def test_the_projections_of_an_older_qgis_do_no_harm(tmp_path):
    sqlite3.connect(tmp_path / "proj.db").execute("CREATE TABLE metadata (key, value)").close()
    script = (
        "import sys, pathlib; from tests.core.test_rasters import Raster, write_ones\n"
        "write_ones(path := pathlib.Path(sys.argv[1])); print(Raster.at(path).grid.crs)"
    )
    command = [sys.executable, "-c", script, tmp_path / "map.tif"]
    environment = os.environ | {"PROJ_DATA": str(tmp_path)}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert 'AUTHORITY["EPSG","32631"]' in ran.stdout
    assert not ran.stderr
