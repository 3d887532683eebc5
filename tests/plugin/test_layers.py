"""The algorithms that take a layer."""

import processing
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProperty,
    QgsVectorLayer,
)

from tests import years
from tests.jobs import monthly
from tests.layers import make_layer, rows, save_layer
from tests.painted import fisheye, garden

FIELDS = "field=picture:string&field=slope:double&field=facing:double&field=Note:string"
TURIN_UTM = "Point (421185 4983437)"


@pytest.fixture
def photo(folder):
    return folder.add("DCIM/a.jpg", fisheye(garden, 40), place=years.GREENSBORO)


@pytest.fixture
def given(folder, photo):
    return {"MASKS": folder.masks, "FOV": 180}


@pytest.fixture
def assessed(run, folder, given, tmp_path):
    def assessed(**more):
        output = tmp_path / f"assessed{len(list(tmp_path.iterdir()))}.gpkg"
        return run("assessphotos", INPUT=folder.photos, OUTPUT=output, **given, **more)

    return assessed


def test_a_field_app_s_layer_keeps_its_points_and_attributes(run, folder, given):
    features = [
        (TURIN_UTM, "DCIM/a.jpg", 20, 40, "QField"),
        (TURIN_UTM, "/DCIM/a.jpg", 35, 220, "Mergin"),
        (TURIN_UTM, "DCIM\\a.jpg", None, None, "Windows"),
        (TURIN_UTM, "DCIM/a.jpg", 135, 40, "steep"),
        (TURIN_UTM, "DCIM/gone.jpg", 20, 40, "gone"),
        (None, None, 20, 40, "blank"),
    ]
    source = save_layer(
        make_layer(f"Point?crs=EPSG:32632&{FIELDS}", features), folder.photos / "s.gpkg", "s"
    )
    angles = {"TILT": '"slope"', "HEADING": QgsProperty.fromField("facing")}
    layer = run("assesslayer", INPUT=source, PHOTO_FIELD="picture", **angles, **given)
    qfield, mergin, windows, steep, gone, blank = found = rows(layer)

    assert [row["Note_in"] for row in found] == [feature[4] for feature in features]
    assert layer.crs().authid() == "EPSG:32632"
    assert next(layer.getFeatures()).geometry().asWkt() == TURIN_UTM
    assert [(r["tilt"], r["heading"], r["model"]) for r in (qfield, mergin)] == [
        (20, 40, "mask"),
        (35, 220, "mask"),
    ]
    assert windows["svf"] == qfield["svf"] and windows["access"] is None
    assert "TILT is 135" in steep["note"] and steep["access"] is None
    assert "not found" in gone["note"] and "No photo" in blank["note"]

    folder.add("DCIM/a.jpg", fisheye(garden, 40), direction=40)
    (in_turin,) = rows(run("assessphotos", INPUT=folder.photos, TILT=20, **given))
    assert monthly(qfield) == pytest.approx(monthly(in_turin), abs=1e-4)


def test_imported_geotagged_photos_are_taken_as_they_are(run, folder, given):
    imported = processing.run(
        "native:importphotos",
        {"FOLDER": str(folder.photos), "RECURSIVE": True, "OUTPUT": "memory:"},
    )["OUTPUT"]
    layer = run("assesslayer", INPUT=imported, HEADING=40, PHOTO_FOLDER=folder.photos, **given)
    (row,) = rows(layer)
    assert row["status"] == "ok" and row.items() >= rows(imported)[0].items()
    assert layer.wkbType() == imported.wkbType()


def test_a_point_without_geometry_takes_its_photo_s(run, folder, photo, given):
    source = make_layer("MultiPoint?crs=EPSG:4326&field=photo:string", [(None, str(photo))])
    layer = run("assesslayer", INPUT=source, PHOTO_FOLDER=folder.photos, **given)
    assert next(layer.getFeatures()).geometry().asWkt(2) == "MultiPoint ((-79.95 36.1))"


@pytest.mark.parametrize("crs", ["", 'WKT:LOCAL_CS["site grid",UNIT["metre",1]]', "IAU_2015:49900"])
def test_a_layer_without_a_crs_on_earth_is_refused(run, photo, crs):
    source = make_layer("Point?field=photo:string", [("Point (8 45)", str(photo))])
    source.setCrs(QgsCoordinateReferenceSystem(crs))
    with pytest.raises(QgsProcessingException, match="coordinate reference system"):
        run("assesslayer", INPUT=source)


def figures(layer):
    """The rows, but for their record of what was typed."""
    return [row | {"typed": None, "written": None} for row in rows(layer)]


def test_recalculating_with_nothing_new_changes_nothing(run, folder, assessed):
    (folder.photos / "empty.jpg").touch()
    before = assessed(HEADING=40, TILT=25, AZIMUTH=200, ALBEDO=0.5, WEATHER_FILE=years.TMY3)
    assert figures(run("recalculate", INPUT=before)) == figures(before)


def test_recalculating_equals_assessing_anew_without_the_photo(run, assessed, photo):
    new = {"HEADING": 40, "TILT": 50, "AZIMUTH": 120, "WEATHER_FILE": years.TMY3}
    (expected,), unturned, misturned = figures(assessed(**new)), assessed(), assessed(HEADING=311)
    photo.unlink()
    for stored in (unturned, misturned):
        assert figures(run("recalculate", INPUT=stored, **new)) == [expected]


@pytest.mark.parametrize(("first", "azimuth"), [({}, 180), ({"TILT": 9, "AZIMUTH": 95}, 95)])
def test_a_new_tilt_keeps_only_an_azimuth_that_the_user_gave(run, assessed, first, azimuth):
    stored = assessed(HEADING=40, WEATHER_FILE=years.TMY3, **first)
    (row,) = figures(run("recalculate", INPUT=stored, TILT=30))
    assert (row["tilt"], row["azimuth"]) == (30, azimuth)


def test_a_heading_typed_into_the_table_takes_effect(run, assessed):
    stored = assessed()
    stored.dataProvider().changeAttributeValues({1: {stored.fields().indexOf("heading"): 40}})
    assert figures(run("recalculate", INPUT=stored)) == figures(assessed(HEADING=40))


def test_a_damaged_dome_fails_its_own_row(run, assessed):
    from qgis.PyQt.QtCore import QByteArray

    stored = assessed(HEADING=40)
    cut = QByteArray(figures(stored)[0]["dome"][:500])
    stored.dataProvider().changeAttributeValues({1: {stored.fields().indexOf("dome"): cut}})
    (row,) = figures(run("recalculate", INPUT=stored))
    assert (row["status"], row["svf"], row["access"]) == ("failed", None, None)


def test_the_output_may_not_be_the_input(run, assessed):
    path = assessed().source()
    with pytest.raises(QgsProcessingException, match="is the input"):
        run("recalculate", INPUT=path, OUTPUT=path)
    assert QgsVectorLayer(path).featureCount() == 1


def test_a_shapefile_has_figures_but_cannot_be_recalculated(run, folder, given, tmp_path):
    shapes = run(
        "assessphotos", INPUT=folder.photos, HEADING=40, OUTPUT=tmp_path / "s.shp", **given
    )
    assert 0 < figures(shapes)[0]["shade_12"] < 1
    with pytest.raises(QgsProcessingException, match="has no stored skies"):
        run("recalculate", INPUT=shapes)


def test_a_plane_typed_into_the_table_becomes_the_user_s_own(run, assessed):
    stored = assessed(HEADING=40)
    cells = {stored.fields().indexOf("tilt"): 15, stored.fields().indexOf("azimuth"): 250}
    stored.dataProvider().changeAttributeValues({1: cells})
    again = run("recalculate", INPUT=stored)
    assert figures(again) == figures(assessed(HEADING=40, TILT=15, AZIMUTH=250))
    assert figures(run("recalculate", INPUT=again, TILT=20))[0]["azimuth"] == 250


def test_a_new_azimuth_keeps_the_tilt(run, assessed):
    stored = assessed(HEADING=40)
    (row,) = figures(run("recalculate", INPUT=stored, AZIMUTH=270))
    assert [row] == figures(assessed(HEADING=40, AZIMUTH=270))
    assert (row["tilt"], row["azimuth"]) == (figures(stored)[0]["tilt"], 270) and row["tilt"] > 25


def test_assessing_again_keeps_the_angles_that_the_user_gave(run, folder, given, assessed):
    stored = assessed(HEADING=40, TILT=35, AZIMUTH=200)
    (row,) = rows(run("assesslayer", INPUT=stored, PHOTO_FOLDER=folder.photos, TILT=10, **given))
    assert (row["tilt"], row["azimuth"], row["heading"]) == (10, 200, 40)


def test_a_field_of_angles_that_is_not_used_is_told_of(run, photo, given):
    source = make_layer("Point?crs=EPSG:4326&field=photo:string&field=Tilt:int", [(None, "a", 9)])
    for more, count in (({}, 1), ({"TILT": "Tilt"}, 0)):
        run("assesslayer", feedback := QgsProcessingFeedback(), INPUT=source, **more, **given)
        assert feedback.textLog().count("The field Tilt is not used") == count
