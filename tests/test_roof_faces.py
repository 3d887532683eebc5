"""Roof faces from a surface model, on roofs whose planes are known."""

import math

import numpy as np
import pandas as pd
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis import api
from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.runtime.progress import Cancelled
from skyshade_qgis.core.siting.building import Surveyor
from skyshade_qgis.core.siting.roof_planes import Patch
from skyshade_qgis.core.siting.town import Ranks, Town
from skyshade_qgis.core.solar.sky import Plane
from tests import boxes
from tests.street.running import dask_cluster
from tests.surfaces import block, figures, figures_at, opened, raster, street
from tests.test_surface_jobs import WEATHER, layer

AXES_M = np.array([[0.5, 0], [0, -0.5]])


def footprint(east_m, north_m, width_m, depth_m, **row):
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * (width_m, depth_m) / 2
    return np.add(corners, (east_m, north_m)).tolist(), row


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.floats(15, 55), st.floats(0, 90))
def test_a_noisy_hipped_roof_gives_its_four_planes(tilt_deg, turned_deg):
    east_m, north_m = np.meshgrid(np.arange(-11, 11, 0.5), np.arange(11, -11, -0.5))
    sine, cosine = math.sin(math.radians(turned_deg)), math.cos(math.radians(turned_deg))
    along_m, across_m = east_m * cosine - north_m * sine, east_m * sine + north_m * cosine
    inwards_m = np.minimum(8 - abs(along_m), 5 - abs(across_m))
    heights_m = (inwards_m > 0) * (5 + inwards_m * math.tan(math.radians(tilt_deg)))
    heights_m += np.random.default_rng(0).normal(0, 0.03, heights_m.shape)
    outline_m = shapely.affinity.rotate(shapely.box(-8, -5, 8, 5), -turned_deg)

    found = Patch(heights_m, np.array([-11, 11]), AXES_M, outline_m).planes()

    turns_deg = np.array([each.plane.azimuth_deg for each in found]) - turned_deg
    assert sorted(np.rint(turns_deg / 90) % 4) == [0, 1, 2, 3]
    assert np.abs(turn_deg(4 * turns_deg) / 4).max() < 3
    assert [each.plane.tilt_deg for each in found] == pytest.approx([tilt_deg] * 4, abs=2)
    assert sum(each.outline_m.area for each in found) == pytest.approx(160, rel=0.1)


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("town")
    lift_house = block(10, -20, 3, 3, 2)
    dsm = raster(folder / "dsm.tif", lambda x, y: street(x, y) + lift_house(x, y))
    buildings = layer(
        folder / "buildings.geojson",
        "Polygon",
        footprint(0, 0, 12, 8, owner="house"),
        footprint(10, -20, 14, 10, owner="block"),
        footprint(-20, 25, 10, 10, owner="not yet built"),
        footprint(900, 0, 10, 10, owner="far away"),
        footprint(0, 0, 5000, 5000, owner="the parish"),
        footprint(0, 0, 0, 0, owner="a dot"),
    )
    return {"surface": dsm, "buildings": buildings, **WEATHER}


@pytest.fixture(scope="module")
def arrays(inputs):
    return inputs["surface"].with_name("faces.gpkg")


@pytest.fixture(scope="module")
def faces(inputs, arrays):
    return api.rooffaces(**inputs, output=arrays)


def test_faces_have_their_planes_areas_and_ranks(faces):
    house = faces[faces["owner"] == "house"].sort_values("rank")
    assert house["tilt"].tolist() == pytest.approx([30, 30], abs=0.1)
    assert turn_deg(house["azimuth"].to_numpy() - [180, 0]) == pytest.approx(0, abs=0.1)
    pitch_m2 = 48 / math.cos(math.radians(30))
    assert house["area_m2"].tolist() == pytest.approx([pitch_m2] * 2, rel=0.02)
    usable_m2 = (12 - 0.6) * (pitch_m2 / 12 - 0.6)
    assert house["usable_m2"].tolist() == pytest.approx([usable_m2] * 2, rel=0.02)
    assert house["roof_kwh"].tolist() == pytest.approx([house["kwh"].sum()] * 2)
    assert house["rank"].tolist() == [2, 3]
    assert house["roof_rank"].tolist() == [2, 2]
    flats = faces[faces["owner"] == "block"]
    assert flats["area_m2"].tolist() == pytest.approx([140 - 9, 9], rel=0.1)
    assert flats["rank"].tolist() == [1, 4]
    assert (house["kwh_lo"] < house["kwh"]).all()
    assert (house["kwh"] < house["kwh_hi"]).all()


def test_an_open_face_yields_what_a_point_on_it_does(inputs, faces):
    on_top = figures_at(opened(inputs["surface"]), 10, -20, Plane(0, 180))
    [lift_house] = faces[faces["name"] == "2-2"].itertuples()
    assert lift_house.kwh == pytest.approx(2 * 0.43 * on_top["kwh_kwp"], rel=0.01)


def test_a_building_without_a_face_says_why(faces):
    failed = faces[faces["status"] == "failed"]
    assert dict(zip(failed["owner"], failed["codes"], strict=True)) == {
        "not yet built": "no_roof",
        "far away": "building_off_surface",
        "the parish": "footprint_too_wide",
        "a dot": "no_footprint",
    }


def test_a_layout_on_the_faces_bears_them_out(inputs, arrays, faces):
    panels = api.layout(surface=inputs["surface"], arrays=arrays, **WEATHER).groupby("array")["kwh"]
    found = faces.dropna(subset="tilt").set_index("name")
    assert found["panels"].tolist() == panels.count().tolist()
    assert found["kwh"].tolist() == pytest.approx(panels.sum().tolist(), rel=0.02)


@pytest.mark.usefixtures("faces")
def test_a_point_takes_its_face_and_a_failed_row_is_no_face(inputs, arrays, tmp_path):
    spots = layer(tmp_path / "spots.geojson", "Point", ((1, 2), {}))
    point = api.assesssurface(spots, surface=inputs["surface"], arrays=arrays, **WEATHER)
    assert point["tilt"].tolist() == [30]
    racks = api.layout(surface=inputs["surface"], arrays=arrays, tilt=30, **WEATHER)
    assert set(racks["array"].str[0]) == {"1", "2"}


def test_footprints_alone_give_flat_roofs_and_say_so(tmp_path):
    blocks = layer(tmp_path / "a.geojson", "Polygon", footprint(0, 0, 12, 8, height=6))
    [face] = api.rooffaces(buildings=blocks).itertuples()
    assert (face.tilt, face.area_m2) == pytest.approx((0, 96), rel=0.03)
    assert "taken_as_flat" in face.codes
    assert face.rank == 1
    assert pd.isna(face.kwh)  # under the cloudless year


def test_the_range_allows_for_light_through_a_tree_and_stays_narrow_in_the_open(tmp_path):
    shed, tree = (0, 0, 3, 3, 3), (0, -7, 12, 6, 14)
    dsm = boxes.model(tmp_path / "dsm.tif", [shed, tree])
    solid = boxes.dome((0, 0, 3.2), [tree]).at_least / grid.OPEN
    porous = grid.Dome.from_shares(solid + 0.3 * (1 - solid)).facing(0, "user")
    truth = figures(porous, Plane(0, 180))["access"]
    roofs = layer(tmp_path / "a.geojson", "Polygon", *(footprint(*b[:4]) for b in (shed, tree)))
    spots = layer(tmp_path / "spots.geojson", "Point", ((0, 0), {}), ((0, -7), {}))
    arrays = layer(tmp_path / "face.geojson", "Polygon", footprint(*shed[:4], tilt=0))

    faces = api.rooffaces(surface=dsm, buildings=roofs, **WEATHER)
    points = api.assesssurface(spots, surface=dsm, tilt=0, **WEATHER)
    panels = api.layout(surface=dsm, arrays=arrays, **WEATHER)

    for shaded in (found.iloc[0] for found in (faces, points, panels)):
        assert shaded["access"] + 0.05 < truth < shaded["access_hi"]
    for on_top in (faces.iloc[1], points.iloc[1]):
        assert on_top["access_hi"] - on_top["access_lo"] < 0.02


@pytest.mark.parametrize(("width_m", "has_eaves"), [(12, True), (40, False)])
def test_the_high_end_allows_for_eaves_but_not_for_a_neighbours_roof(tmp_path, width_m, has_eaves):
    dsm = raster(tmp_path / "dsm.tif", block(0, 0, width_m, 10, 6))
    drawn = layer(tmp_path / "a.geojson", "Polygon", footprint(0, 0, 10, 10))
    [walls] = api.rooffaces(surface=dsm, buildings=drawn, **WEATHER).itertuples()
    beyond_the_usual_doubt = (walls.kwh_hi - walls.kwh) - (walls.kwh - walls.kwh_lo)
    eaves = 2 * 10 / 9.4**2 * has_eaves  # of what the setback leaves
    assert beyond_the_usual_doubt / walls.kwh == pytest.approx(eaves, abs=0.02)


def test_a_roof_under_several_footprints_counts_once(inputs, faces, tmp_path):
    house, wing = footprint(0, 0, 12, 8), footprint(6, -20, 6, 10)
    drawn = layer(tmp_path / "a.geojson", "Polygon", house, house, footprint(10, -20, 14, 10), wing)
    found = api.rooffaces(**inputs | {"buildings": drawn})
    assert found["area_m2"].sum() == pytest.approx(faces["area_m2"].sum(), rel=0.02)
    first = found.drop_duplicates("building")
    assert first["status"].tolist() == ["ok", "failed", "warning", "ok"]
    assert first["codes"].tolist()[1:3] == ["overlapped"] * 2
    assert "43%" in first["note"].iloc[2]  # 6 m of 14


def test_a_terrain_model_is_named_as_the_cause(inputs, tmp_path):
    found = api.rooffaces(**inputs | {"surface": raster(tmp_path / "dtm.tif", lambda x, y: x / 50)})
    assert found["codes"].tolist()[:3] == ["bare_surface"] * 3


def test_footprints_that_are_all_elsewhere_are_refused(inputs, tmp_path):
    elsewhere = layer(tmp_path / "a.geojson", "Polygon", footprint(5000, 0, 12, 8))
    with pytest.raises(SkyShadeError, match="Check the CRS"):
        api.rooffaces(**inputs | {"buildings": elsewhere})


def test_a_stopped_run_resumes(inputs, faces, monkeypatch):
    def cancel(*_):
        raise Cancelled

    with monkeypatch.context() as patch:
        patch.setattr(Town, "_records", cancel)
        with pytest.raises(Cancelled):
            api.rooffaces(**inputs | {"setback": 0.4})
    worked, roofs = [], Surveyor.roofs
    monkeypatch.setattr(Surveyor, "roofs", lambda s, wkbs: worked.extend(wkbs) or roofs(s, wkbs))
    resumed = api.rooffaces(**inputs | {"setback": 0.4})
    assert worked == []
    assert resumed["name"].tolist() == faces["name"].tolist()


def test_dask_gives_the_same_faces(inputs, faces, tmp_path):
    with dask_cluster(tmp_path) as (address, _):
        there = api.rooffaces(**inputs, scheduler=address)
    pd.testing.assert_frame_equal(there, faces)


@given(st.permutations([0, 0, 5.5, 5.5, 5.5, 7, 90]))
def test_ranks_are_one_each_in_any_order(yields_kwh):
    ranks = Ranks(sorted(yields_kwh))
    given_out = {ranks.next(kwh): kwh for kwh in yields_kwh}
    assert given_out == {1: 90, 2: 7, 3: 5.5, 4: 5.5, 5: 5.5, None: 0}
