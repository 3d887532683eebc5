"""The jobs that take a surface model, as a script calls them."""

import json
from dataclasses import replace

import numpy as np
import pyproj
import pytest
from rasterio import Affine

from scenes.heights import cell_centres_m, write_heights
from skyshade_qgis import api
from skyshade_qgis.core.io.rasters import Grid, Raster
from tests import years
from tests.surfaces import ORIGIN, block, raster, street

UTM = "EPSG:32617"
TO_UTM = pyproj.Transformer.from_crs("EPSG:4326", UTM, always_xy=True)
WEATHER = {"weather_file": years.TMY3}


def layer(path, kind, *features):
    """In UTM, from (east, north) metres and attributes."""

    def placed(spot_m):
        return TO_UTM.transform(*ORIGIN.moved(*spot_m)[::-1])

    shapes = [placed(at) if kind == "Point" else [[*map(placed, at)]] for at, _ in features]
    listed = [
        {"type": "Feature", "properties": row, "geometry": {"type": kind, "coordinates": shape}}
        for shape, (_, row) in zip(shapes, features, strict=True)
    ]
    crs = {"type": "name", "properties": {"name": UTM}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": listed}))
    return path


@pytest.fixture
def dsm(tmp_path):
    return raster(tmp_path / "dsm.tif", street)


@pytest.fixture
def spots(tmp_path):
    features = ((1.25, -2.25), {"name": "roof"}), ((900, 0), {"name": "away"})
    return layer(tmp_path / "spots.geojson", "Point", *features)


def test_assessed_points_are_like_any_others_and_agree_with_the_map(tmp_path, dsm, spots):
    points = api.assesssurface(spots, surface=dsm, tilt=30, azimuth=180, **WEATHER)
    assert points[["name", "status"]].values.tolist() == [["roof", "ok"], ["away", "failed"]]
    again = api.recalculate(points)
    assert again["access_lo"].iloc[0] == points["access_lo"].iloc[0]
    api.solarmap(surface=dsm, output=tmp_path / "map.tif", **WEATHER)
    assert Raster.at(tmp_path / "map.tif").read()[124, 122] == pytest.approx(
        points["access"].iloc[0], abs=0.01
    )
    assert api.assesssurface(spots, surface=dsm, height=25)["svf"].iloc[0] == 1


def test_a_street_does_not_get_the_figures_of_its_middle(tmp_path, dsm):
    line = {"type": "LineString", "coordinates": [ORIGIN.moved(m, 9)[::-1] for m in (-50, 50)]}
    (streets := tmp_path / "streets.geojson").write_text(json.dumps(line))
    with pytest.raises(api.SkyShadeError, match="Points along geometry"):
        api.assesssurface(streets, surface=dsm)


def test_a_model_without_a_crs_takes_that_of_the_points_that_it_covers(tmp_path, spots):
    x, y = TO_UTM.transform(*ORIGIN[::-1])
    grid = Grid(UTM, Affine(0.5, 0, x - 60, 0, -0.5, y + 60), 240, 240)
    heights_m = street(*np.moveaxis(cell_centres_m(grid, ORIGIN), -1, 0))
    here = write_heights(tmp_path / "here.tif", replace(grid, crs=""), heights_m)
    assert api.assesssurface(spots, surface=here)["status"].iloc[0] == "ok"
    elsewhere = replace(grid, crs="", transform=Affine(0.5, 0, 120_000, 0, -0.5, 480_000))
    with pytest.raises(api.SkyShadeError, match="does not name its coordinate system"):
        api.assesssurface(spots, surface=write_heights(tmp_path / "b.tif", elsewhere, heights_m))


def test_faces_get_their_map_and_their_panels_from_a_surface(tmp_path, dsm, spots):
    outline_m = [(-6, -4), (6, -4), (6, 0), (-6, 0), (-6, -4)]
    faces = layer(tmp_path / "faces.geojson", "Polygon", (outline_m, {"tilt": 30, "azimuth": 180}))
    api.solarmap(surface=dsm, arrays=faces, output=tmp_path / "map.tif", **WEATHER)
    panels = api.layout(surface=dsm, arrays=faces, **WEATHER)
    assert len(panels) >= 18  # two rows of nine, in portrait
    access = Raster.at(tmp_path / "map.tif").read()
    assert panels["access"].mean() == pytest.approx(np.nanmean(access), abs=0.015)
    assert (
        np.nanmin(access)
        < api.assesssurface(spots, surface=dsm, tilt=30, **WEATHER)["access"].iloc[0]
        < np.nanmax(access)
    )


def test_water_beside_a_face_leaves_its_map_whole_and_lowers_only_its_range(tmp_path):
    outline_m = [(-20, -2), (20, -2), (20, 2), (-20, 2), (-20, -2)]
    faces = layer(tmp_path / "faces.geojson", "Polygon", (outline_m, {"tilt": 0, "azimuth": 180}))

    def beside(name, pond_m):
        def town(x, y):
            land_m = block(0, 0, 40, 4, 3)(x, y) + block(0, 40, 100, 14, 12)(x, y)
            return np.where(block(18, -8, 8, 8, 1)(x, y), pond_m, land_m)

        given = {"surface": raster(tmp_path / f"{name}.tif", town), "arrays": faces, **WEATHER}
        api.solarmap(output=(path := tmp_path / f"{name}_map.tif"), **given)
        access, low = (Raster.at(path).read(band=band) for band in ("access", "access_lo"))
        return access, low, api.layout(count=1, **given)["codes"].iloc[0]

    (access, low, codes), (dry_access, dry_low, dry_codes) = beside("wet", np.nan), beside("dry", 0)
    np.testing.assert_allclose(access, dry_access, atol=1e-4)
    assert np.nanmax(dry_low - low) > 0.05
    assert "face_surface_edge" in codes and "face_surface_edge" not in str(dry_codes)


def test_points_take_their_faces_plane_and_serve_the_other_jobs(tmp_path, dsm, spots):
    outline_m = [(-6, -4), (6, -4), (6, 0), (-6, 0), (-6, -4)]
    faces = layer(tmp_path / "faces.geojson", "Polygon", (outline_m, {"tilt": 22, "azimuth": 170}))
    points = api.assesssurface(spots, surface=dsm, arrays=faces, **WEATHER).iloc[:1]
    assert points[["tilt", "azimuth"]].values.tolist() == [[22, 170]]
    assert len(api.obstacles(points)) == 2  # the block and the tower


def test_a_job_says_which_input_it_lacks(tmp_path, dsm, spots):
    with pytest.raises(api.SkyShadeError, match="or buildings"):
        api.assesssurface(spots)
    with pytest.raises(api.SkyShadeError, match="Draw the roof faces"):
        api.layout(surface=dsm)
    with pytest.raises(api.SkyShadeError, match="Draw the roof faces"):  # else they go unused
        api.solarmap(keep_out=spots, surface=dsm, output=tmp_path / "map.tif")
    with pytest.raises(api.SkyShadeError, match="something other than results"):
        api.solarmap(surface=dsm, output=dsm)
