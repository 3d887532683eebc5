"""Photos with a surface model, as a script gives them."""

import numpy as np
import pytest

from skyshade_qgis import api
from skyshade_qgis.core.io.rasters import Raster
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sources.surface.frame import cells_at
from tests import boxes, painted
from tests.street import stand_in
from tests.street.services import Pano, Scene, Town
from tests.surfaces import figures
from tests.test_surface_jobs import WEATHER, layer

EYE_M, STATED_M, HEADING_DEG = (1, 2, 2), (3, -0.5), 130


@pytest.fixture(autouse=True)
def by_colour(monkeypatch):
    stand_in.install(monkeypatch.setattr)


@pytest.fixture
def dsm(tmp_path):
    return boxes.model(tmp_path / "dsm.tif")


@pytest.fixture
def photos(tmp_path):
    picture = boxes.panorama(EYE_M, heading_deg=HEADING_DEG)
    painted.save(tmp_path / "photos" / "a.jpg", picture, boxes.place(STATED_M))
    return tmp_path / "photos"


def only(frame):
    (row,) = frame.itertuples()
    return row


def off_m(row, spot_m=EYE_M):
    return Place(row.latitude, row.longitude).distance_m(boxes.place(spot_m))


def test_a_sunless_photo_gets_north_and_its_position_and_keeps_them(tmp_path, photos, dsm):
    survey = tmp_path / "survey.gpkg"
    for model in (dsm, None, None):
        row = only(api.assess(photos, surface=model, output=survey))
        assert (row.north_from, row.status) == ("surface", "ok")
        assert row.heading == pytest.approx(HEADING_DEG, abs=1)
        assert off_m(row) < min(0.5, row.gps_err_m)
        assert row.dsm_shift == pytest.approx(3.2, abs=0.5)
        assert row.dsm_gap < 0.01


def test_the_users_heading_and_position_win_and_are_questioned(tmp_path, photos, dsm):
    latitude, longitude = boxes.place((4, -1))
    table = tmp_path / "positions.csv"
    table.write_text(f"photo,latitude,longitude\na.jpg,{latitude},{longitude}\n")
    row = only(api.assess(photos, surface=dsm, positions=table, heading=HEADING_DEG + 90))
    assert (row.north_from, row.heading) == ("user", HEADING_DEG + 90)
    assert off_m(row, (4, -1)) < 0.01
    assert set(row.codes.split()) == {"skyline_dissents", "taken_elsewhere"}


def test_a_layers_point_is_moved_unless_the_user_has_moved_it(tmp_path, photos, dsm):
    points = layer(tmp_path / "in.geojson", "Point", (STATED_M, {"photo": str(photos / "a.jpg")}))
    assessed = api.assesslayer(points, surface=dsm)
    assert off_m(only(assessed)) < 0.5
    assessed["latitude"], assessed["longitude"] = boxes.place((2, 3))
    again = api.assesslayer(assessed.drop(columns="geometry", errors="ignore"), surface=dsm)
    assert off_m(only(again), (2, 3)) < 0.01


def test_a_model_of_another_place_gives_no_north_and_says_so(tmp_path, photos):
    other = boxes.model(tmp_path / "other.tif", [(0, 20, 60, 8, 20)])
    row = only(api.assess(photos, surface=other))
    assert row.north_from is None
    assert "no_match" in row.codes
    assert off_m(row, STATED_M) < 0.05
    assert row.dsm_gap > 0.05


@pytest.mark.parametrize("wrong_deg", [8, 180])
def test_a_street_services_heading_is_checked(tmp_path, monkeypatch, dsm, wrong_deg):
    scene, told_deg = Scene(boxes.panorama(EYE_M)), HEADING_DEG + wrong_deg
    pano = Pano("p", boxes.place(STATED_M), scene, (HEADING_DEG, 0, 0), told_deg)
    with Town([pano]).online() as town:
        for name, value in town.environment.items():
            monkeypatch.setenv(name, value)
        row = only(api.street(layer(tmp_path / "in.geojson", "Point", ((0, 0), {})), surface=dsm))
    assert row.north_from == "surface"
    assert row.heading == pytest.approx(HEADING_DEG, abs=1.5)
    assert off_m(row) < 0.5
    assert ("heading_overruled" in (row.codes or "")) == (wrong_deg == 180)


ROOF = [(-2.5, -14), (2.5, -14), (2.5, -10), (-2.5, -10), (-2.5, -14)]
ON_THE_ROOF_M = [(x, y, 3.2) for x in (-2.2, 2.2) for y in (-13.5, -10.5)]
IN_THE_STREET_M = [(x, y, 2.2) for x, y in [(-12, -17), (14, -14), (12, -32), (-10, -33)]]
WITHOUT_TREE = [*boxes.HOUSES, boxes.SHED]


def visit(tmp_path, eyes_m, town):
    for number, eye_m in enumerate(eyes_m):
        path = tmp_path / "visit" / f"{number}.jpg"
        painted.save(path, boxes.panorama(eye_m, town), boxes.place(eye_m))
    return api.assess(tmp_path / "visit", heading=0)


def in_the_middle(path, *bands):
    """Of the roof."""
    raster = Raster.at(path)
    column, row = np.rint(cells_at(raster.grid, np.array(boxes.place((0, -12))[::-1]))).astype(int)
    return [float(raster.read(band=band)[row, column]) for band in bands]


def true_access(town):
    return figures(boxes.dome((0, -12, 3.2), town).facing(0, "user"), Plane(0, 180))["access"]


@pytest.mark.parametrize(
    ("modelled", "real"),
    [(WITHOUT_TREE, boxes.TOWN), (boxes.TOWN, WITHOUT_TREE), (boxes.TOWN, boxes.TOWN)],
    ids=["grown", "felled", "as it was"],
)
def test_photos_on_a_face_bring_its_map_up_to_date(tmp_path, modelled, real):
    given = {
        "surface": boxes.model(tmp_path / "dsm.tif", modelled),
        "arrays": layer(tmp_path / "roof.geojson", "Polygon", (ROOF, {"tilt": 0})),
    }
    points = visit(tmp_path, ON_THE_ROOF_M, real)
    path = api.solarmap(points, **given, **WEATHER, output=tmp_path / "map.tif")
    access, gap = in_the_middle(path, "access", "dsm_gap")
    assert abs(true_access(boxes.TOWN) - true_access(WITHOUT_TREE)) > 0.08
    assert access == pytest.approx(true_access(real), abs=0.015)
    assert (gap > 0.02) == (modelled != real)


@pytest.mark.parametrize("is_grown", [True, False])
def test_photos_from_the_street_mend_the_map_of_every_cell_and_a_layout(tmp_path, is_grown):
    modelled, real = (WITHOUT_TREE, boxes.TOWN)[:: 1 if is_grown else -1]
    dsm, points = (
        boxes.model(tmp_path / "dsm.tif", modelled),
        visit(tmp_path, IN_THE_STREET_M, real),
    )
    path = api.solarmap(points, surface=dsm, **WEATHER, output=tmp_path / "map.tif")
    access, low, high, gap = in_the_middle(path, "access", "access_lo", "access_hi", "dsm_gap")
    assert abs(access - true_access(real)) < 0.35 * abs(true_access(modelled) - true_access(real))
    assert low <= true_access(real) <= high
    assert gap > 0.02
    roof = layer(tmp_path / "roof.geojson", "Polygon", (ROOF, {"tilt": 0}))
    before, after = (api.layout(p, surface=dsm, arrays=roof, **WEATHER) for p in (None, points))
    assert (after.attrs["kwh"] / before.attrs["kwh"] - 1) * (-1 if is_grown else 1) > 0.05
