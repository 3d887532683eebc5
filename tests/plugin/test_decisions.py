"""Summarise and Obstacles, in Processing and on the command line."""

import csv

import pytest
import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingException,
    QgsVectorLayer,
)

from skyshade_qgis.core.dome.grid import Dome
from tests.layers import make_layer, rows, save_layer, symbols
from tests.plugin.assessed import assessed_layer
from tests.sites import wall
from tests.surveyed import FAILED, GEOD, HERE, mapped, place_at, point
from tests.test_cli import skyshade

OPEN_SKY = Dome.from_shares(1)
HOUSE = wall(100, 160, 40)
BEST = (None, None)


@pytest.fixture
def survey(tmp_path):
    points = [
        (place_at(-6, 4), point(OPEN_SKY, BEST, photo="corner.jpg")),
        (HERE, point(HOUSE, BEST, photo="middle.jpg")),
        (place_at(80, 0), point(OPEN_SKY, BEST, photo="stray.jpg")),
        (None, FAILED | {"roof": "=shed"}),
        (place_at(-90, 0), point(OPEN_SKY, BEST, photo="drifted.jpg", roof="=shed")),
    ]
    save_layer(assessed_layer(points, "roof"), tmp_path / "sites.gpkg", "sites")
    return tmp_path / "sites.gpkg"


@pytest.fixture
def arrays(provider, tmp_path):
    import processing

    layer = make_layer(
        "Polygon?crs=EPSG:4326&field=roof:string&field=tilt:double&field=azimuth:double",
        [
            (mapped(shapely.box(-5, -3, 5, 3)).wkt, "house", 30, 180),
            (mapped(shapely.box(20, -3, 25, 3)).wkt, "=shed", 10, 90),
            (mapped(shapely.box(20, 30, 25, 36)).wkt, "barn", None, None),
        ],
    )
    utm, path = QgsCoordinateReferenceSystem("EPSG:32617"), tmp_path / "arrays.gpkg"
    given = {"INPUT": layer, "TARGET_CRS": utm, "OUTPUT": str(path)}
    processing.run("native:reprojectlayer", given)
    return path


def is_all_drawn(layer):
    return layer.renderer().type() == "RuleRenderer" and len(symbols(layer)) > 0


def test_arrays_are_judged_on_their_own_planes_and_strays_are_listed(run, survey, arrays, tmp_path):
    strays, output = tmp_path / "strays.gpkg", tmp_path / "summary.gpkg"
    layer = run(
        "summarise", INPUT=survey, ARRAYS=arrays, POINT_ID="roof", UNMATCHED=strays, OUTPUT=output
    )
    house, shed, barn = rows(layer)
    assert (house["points"], house["worst"], house["verdict"]) == (2, "middle.jpg", "pass")
    assert (shed["label"], shed["tilt"], shed["verdict"]) == ("=shed", 10, "undecided")
    assert (barn["points"], barn["verdict"], barn["rank"]) == (0, None, None)
    assert layer.crs().authid() == "EPSG:32617" and is_all_drawn(layer)
    (stray,) = rows(QgsVectorLayer(str(strays)))
    assert stray["photo"] == "stray.jpg" and "within 5 m" in stray["unmatched"]


def test_a_plane_may_be_an_expression_of_the_arrays(run, survey, arrays):
    house, *_ = rows(run("summarise", INPUT=survey, ARRAYS=arrays, AZIMUTH='"azimuth" - 180'))
    assert (house["tilt"], house["azimuth"], house["verdict"]) == (30, 0, "fail")


def test_a_table_without_domes_is_summed_up_by_street(run, tmp_path):
    points = make_layer(
        "Point?crs=EPSG:4326&field=street:string&field=svf:double&field=access:double",
        [("POINT(8 45)", "Elm", 0.4, None), ("POINT(8.1 45)", "elm", 0.8, None)],
    )
    layer = run("summarise", INPUT=points, POINT_ID="street", OUTPUT=tmp_path / "streets.gpkg")
    assert [(r["label"], r["svf"], r["svf_min"]) for r in rows(layer)] == [("Elm", 0.6, 0.4)]
    assert is_all_drawn(layer)
    with pytest.raises(QgsProcessingException, match="no stored skies"):
        run("summarise", INPUT=points, POINT_ID="street", TILT=30)


@pytest.mark.parametrize(
    ("given", "message"),
    [({}, "Give ARRAYS"), ({"POINT_ID": "rof"}, "no such field")],
)
def test_summarise_says_what_it_lacks(run, survey, given, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("summarise", INPUT=survey, **given)


def test_a_wedge_points_at_its_obstacle_on_the_map(run, survey, tmp_path):
    layer = run("obstacles", INPUT=survey, RADIUS=20, OUTPUT=tmp_path / "wedges.gpkg")
    (row,), (wedge,) = rows(layer), layer.getFeatures()
    assert (row["point"], row["photo"], row["rank"]) == (2, "middle.jpg", 1)
    assert shapely.from_wkt(row["outline"]).bounds == (100, 0, 160, 40)
    tip, left, *_, right, _ = wedge.geometry().asPolygon()[0]
    assert (tip.y(), tip.x()) == pytest.approx(HERE)
    for corner, azimuth_deg in ((left, 100), (right, 160)):
        measured = GEOD.inv(*HERE[::-1], corner.x(), corner.y())[::2]
        assert measured == pytest.approx((azimuth_deg, 20), abs=0.01)
    assert is_all_drawn(layer)


def test_a_what_if_is_a_new_layer_that_recalculates(run, survey, arrays, tmp_path):
    before, after = survey.read_bytes(), tmp_path / "after.gpkg"
    plan = {"PLANNED": arrays, "HEIGHT": "20", "POINT_HEIGHT": "20"}
    wedges = run("obstacles", INPUT=survey, SECTOR_FROM=90, SECTOR_TO=170, WHAT_IF=after, **plan)
    assert rows(wedges) == [] and survey.read_bytes() == before
    corner, middle, _, failed, _ = rows(QgsVectorLayer(str(after)))
    assert (corner["gain"], corner["what_if"], failed["status"]) == (0, None, "failed")
    assert middle["access"] == 1 and middle["gain"] > 0.1
    again = rows(run("recalculate", INPUT=after, TILT=90))[1]
    assert again["access"] == 1 and "What if: cleared from 90° to 170°" in again["note"]
    assert "gain" not in again  # it was the old plane's


def test_a_what_if_s_warnings_are_logged_once_and_counted(survey, tmp_path):
    given = ["--sector-from", 90, "--sector-to", 170, "--what-if", tmp_path / "after.gpkg"]
    done = skyshade("obstacles", survey, *given, "-o", tmp_path / "wedges.gpkg")
    assert "3 ok, 1 with a warning, 1 failed" in done.stdout
    assert (done.stderr.count(": warning."), done.stderr.count(": failed.")) == (1, 1)


def test_a_what_if_needs_a_destination_of_its_own(run, survey, tmp_path):
    with pytest.raises(QgsProcessingException, match="WHAT_IF"):
        run("obstacles", INPUT=survey, FILL_CROWNS=True)
    for path, message in ((tmp_path / "one.gpkg", "the same"), (survey, "is the input")):
        with pytest.raises(QgsProcessingException, match=message):
            run(
                "obstacles",
                INPUT=survey,
                FILL_CROWNS=True,
                WHAT_IF=path,
                OUTPUT=tmp_path / "one.gpkg",
            )


def test_the_command_line_sums_up_as_processing_does(run, survey, arrays, tmp_path):
    table, strays = tmp_path / "arrays.csv", tmp_path / "strays.geojson"
    given = ["--arrays", arrays, "--point-id", "roof", "--unmatched", strays]
    assert not skyshade("summarise", survey, *given, "-o", table).returncode
    with table.open(encoding="utf-8-sig") as file:
        written = list(csv.DictReader(file))
    expected = rows(run("summarise", INPUT=survey, ARRAYS=arrays, POINT_ID="roof"))
    assert [row["tsrf"] for row in written] == [str(row["tsrf"] or "") for row in expected]
    assert written[1]["label"] == "'=shed" and "stray.jpg" in strays.read_text()
    assert not skyshade(
        "summarise", survey, "--point-id", "roof", "-o", tmp_path / "ids.gpkg"
    ).returncode
    assert [row["points"] for row in rows(QgsVectorLayer(str(tmp_path / "ids.gpkg")))] == [2]


def test_the_command_line_plans_a_building_as_processing_does(run, survey, arrays, tmp_path):
    wedges, after = tmp_path / "wedges.gpkg", tmp_path / "after.gpkg"
    given = ["--planned", arrays, "--height", "12", "--what-if", after]
    assert not skyshade("obstacles", survey, *given, "-o", wedges).returncode
    expected = run("obstacles", INPUT=survey, PLANNED=arrays, HEIGHT=12, WHAT_IF="memory:")
    losses = [row["loss"] for row in rows(QgsVectorLayer(str(wedges)))]
    assert losses == pytest.approx([row["loss"] for row in rows(expected)], abs=0.001)
    assert rows(QgsVectorLayer(str(after)))[1]["access"] == 0  # it stands on this point
