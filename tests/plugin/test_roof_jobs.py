"""The roof map and the layout, in Processing and in Python."""

import processing
import pytest
import shapely
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
)

from skyshade_qgis import api
from skyshade_qgis.gui.roof_styles import style_map
from skyshade_qgis.gui.style_menu import style_menu
from tests import roofs
from tests.layers import make_layer, rows, save_layer
from tests.plugin.assessed import assessed_layer
from tests.surveyed import point

OUTLINE = shapely.box(-3, -1.5, 3, 1.5)
BOW_TIE = shapely.Polygon([(9, 0), (13, 4), (13, 0), (9, 4)])
TREE = (-2, -10, 2, -7, 8)


def polygons(path, fields, *features):
    placed = [(roofs.on_map(shape_m).wkt, *cells) for shape_m, *cells in features]
    save_layer(make_layer(f"Polygon?crs=EPSG:4326&{fields}", placed), path, path.stem)
    return path


@pytest.fixture
def site(provider, tmp_path):
    photos = roofs.photos(roofs.face(OUTLINE), [(-2.5, -1), (2.5, -1), (0, 1)], [TREE])
    points = [(photo.place, point(photo.dome)) for photo in photos]
    save_layer(assessed_layer(points), tmp_path / "points.gpkg", "points")
    faces = [(OUTLINE, "south", "7/12", 180), (BOW_TIE, "crossed", "30", 180)]
    fields = "field=name:string&field=tilt:string&field=azimuth:double"
    return {
        "INPUT": tmp_path / "points.gpkg",
        "ARRAYS": polygons(tmp_path / "faces.gpkg", fields, *faces),
    }


def test_the_map_has_its_bands_and_opens_on_the_chosen_month(run, site, tmp_path):
    run("solarmap", **site, MONTH=12, OUTPUT=tmp_path / "map.tif", NEXT_PHOTO=tmp_path / "n.gpkg")
    layer = QgsRasterLayer(str(tmp_path / "map.tif"))
    for month, band in ((None, "shade_12"), (0, "access")):
        style_map(layer, month)
        assert layer.bandName(layer.renderer().usesBands()[0]).endswith(band)
    styles = style_menu(lambda: layer, None)
    styles.actions()[1].trigger()
    assert layer.bandName(layer.renderer().usesBands()[0]).endswith("tsrf")
    assert 0.5 < layer.dataProvider().bandStatistics(1).mean < 0.9


def test_a_cancelled_map_says_so_and_does_not_load_the_earlier_one(site, tmp_path):
    given = {name: str(path) for name, path in site.items()}
    given["OUTPUT"] = QgsProcessingOutputLayerDefinition(
        str(tmp_path / "map.tif"), QgsProject.instance()
    )
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    feedback.progressChanged.connect(feedback.cancel)
    processing.run("skyshade:solarmap", given, None, feedback, context, is_child_algorithm=True)
    assert "Cancelled." in feedback.textLog() and not context.layersToLoadOnCompletion()


def test_deleted_panels_stay_deleted_and_a_felled_tree_shows_in_the_rest(run, site, tmp_path):
    panels = run("layout", **site, MODULE_W=400, OUTPUT=tmp_path / "panels.gpkg")
    panels.dataProvider().deleteFeatures([1, 2])
    before = rows(panels)
    crown = shapely.box(*TREE[:4]).buffer(0.3), 8.5
    oak = polygons(tmp_path / "oak.gpkg", "field=height:double", crown)
    run("obstacles", INPUT=site["INPUT"], REMOVED=oak, WHAT_IF=tmp_path / "felled.gpkg")

    after = api.layout(tmp_path / "felled.gpkg", arrays=site["ARRAYS"], panels=panels.source())
    assert after.attrs["kwp"] == pytest.approx(0.4 * len(before))
    assert after["access"].min() > 0.995
    gain_kwh = after.attrs["kwh"] - sum(row["kwh"] for row in before)
    assert 100 < gain_kwh == pytest.approx(after["gain_kwh"].sum(), abs=0.1)


@pytest.mark.parametrize(
    "other_m", [shapely.box(-3, -1.5, 3.05, 1.5), shapely.box(0, -1.5, 3, 1.5)]
)
def test_faces_that_overlap_take_no_panel_on_top_of_another(site, tmp_path, other_m):
    fields = "field=name:string&field=tilt:double&field=azimuth:double"
    faces = (OUTLINE, "south", 30, 180), (other_m, "other", 30, 180)
    panels = api.layout(site["INPUT"], arrays=polygons(tmp_path / "two.gpkg", fields, *faces))
    shapes = list(panels.geometry)
    assert shapely.union_all(shapes).area / sum(each.area for each in shapes) == pytest.approx(1)
    assert set(panels["array"]) == (
        {"south"} if other_m.area > OUTLINE.area else {"south", "other"}
    )


def test_a_field_without_a_plane_takes_racks_and_is_refused_without(run, site, tmp_path):
    site["ARRAYS"] = polygons(tmp_path / "field.gpkg", "field=name:string", (OUTLINE, "lawn"))
    with pytest.raises(QgsProcessingException, match="Roof face lawn has no tilt"):
        run("layout", **site)
    assert {(row["tilt"], row["on_rack"]) for row in rows(run("layout", **site, TILT=20))} == {
        (20, 1)
    }


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"SETBACK": 1.4}, "No panel of 1.722 m by 1.134 m fits"),
        ({"MODULE": "1722x1134"}, "metres"),
    ],
)
def test_a_layout_without_panels_says_why(run, site, given, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("layout", **site, **given)
