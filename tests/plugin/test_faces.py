"""Roof faces in the jobs that work on points, and in the project for the field."""

import shutil

import numpy as np
import pandas as pd
import pytest
from qgis.core import QgsFeature, QgsProcessingException, QgsProject

from skyshade_qgis.bridge.features import point_at
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.exports.job import INDEX
from skyshade_qgis.core.siting.array_points import mean_dome
from tests.layers import rows
from tests.painted import fisheye, garden
from tests.plugin.assessed import assessed_layer, two_faces
from tests.sites import OPEN, blotches, wall
from tests.surveyed import HERE, place_at, point


def test_an_array_averages_open_sky_and_not_horizons():
    """Under a horizon of height h the sky view factor is cos² h."""
    svf, _, _ = mean_dome([OPEN, Dome.from_horizon(60)]).view_factors
    assert svf == pytest.approx((1 + 0.25) / 2, abs=0.001)


def test_each_face_gets_one_export_with_the_mean_of_its_points(run, tmp_path):
    domes = [wall(200, 280, 50), blotches(1), OPEN]
    points = [(place_at(-2, north_m), point(dome)) for north_m, dome in enumerate(domes)]
    stray = place_at(0, 40), point(OPEN, photo="stray.jpg")
    run("export", INPUT=assessed_layer([*points, stray]), ARRAYS=two_faces(), OUTPUT=tmp_path)

    index = pd.read_csv(tmp_path / INDEX).set_index("photo")
    singly = [point(dome, (30, 270))["access"] for dome in domes]
    assert index.access["West"] == pytest.approx(np.mean(singly), abs=0.003)
    assert tuple(index.loc["West", ["tilt", "azimuth"]]) == (30, 270)
    assert list(index.codes[["East", "stray.jpg"]]) == ["face_no_points", "in_no_array"]
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == ["001_West"]


def test_a_face_s_horizon_leaves_it_the_mean_light_of_its_points(run, tmp_path):
    def exported(name, *domes):
        points = [(place_at(-2, north_m), point(dome)) for north_m, dome in enumerate(domes)]
        run("export", INPUT=assessed_layer(points), ARRAYS=two_faces(), OUTPUT=tmp_path / name)
        index = pd.read_csv(tmp_path / name / INDEX).set_index("photo")
        return index.loc["West"], np.loadtxt(tmp_path / name / "001_West/pvgis_horizon.txt")

    domes = [wall(120, 300, 85), OPEN, OPEN, OPEN]
    row, line_deg = exported("one_beside_a_wall", *domes)
    under_the_line = point(Dome.from_horizon(line_deg.repeat(2)), (30, 270))["access"]
    singly = [point(dome, (30, 270))["access"] for dome in domes]
    assert under_the_line == pytest.approx(np.mean(singly), abs=0.005)
    assert row["codes"] == "partly_shaded" and "overhang" not in row["note"]

    row, line_deg = exported("alike", *[Dome.from_horizon(20)] * 2)
    assert row["status"] == "ok" and (line_deg == 20).all()


def test_recalculating_gives_each_point_its_faces_plane_but_racks_their_own_tilt(run):
    points = assessed_layer((place_at(east_m, 0), point(OPEN)) for east_m in (-2, 2, 30))

    def planes(**given):
        made = rows(run("recalculate", INPUT=points, ARRAYS=two_faces(), **given))
        return [(row["tilt"], row["azimuth"], row["codes"]) for row in made]

    assert planes()[:2] == [(30, 270, None), (20, 90, None)]
    assert planes(TILT=10)[:2] == [(10, 270, None), (10, 90, None)]
    assert planes()[2][2] == "off_faces"


def test_the_field_projects_layer_is_assessed_with_no_fields_to_name(run, folder):
    folder.add("a.jpg", fisheye(garden, 40), place=HERE)
    home = folder.root / "field"
    run("fieldproject", OUTPUT=home)
    shutil.copytree(folder.photos, home / "DCIM")
    project = QgsProject()
    assert project.read(str(home / "survey.qgz"))
    (layer,) = project.mapLayersByName("Sky photos")
    assert layer.editorWidgetSetup(layer.fields().lookupField("photo")).config()["RelativeStorage"]
    spot = QgsFeature(layer.fields())
    spot.setGeometry(point_at(place_at(-2, 0)))
    spot.setAttributes([None, "DCIM/a.jpg", "East", "6/12", 135.0, 40.0])
    layer.dataProvider().addFeature(spot)

    given = {"INPUT": layer, "FOV": 180, "MASKS": folder.masks}
    (alone,) = rows(run("assesslayer", **given))
    assert (round(alone["tilt"], 1), alone["azimuth"], alone["heading"]) == (26.6, 135, 40)
    (on_face,) = rows(run("assesslayer", ARRAYS=two_faces(), **given))
    assert (on_face["tilt"], on_face["azimuth"]) == (20, 90) and "beside_face" in on_face["codes"]
    with pytest.raises(QgsProcessingException, match="already holds a survey"):
        run("fieldproject", OUTPUT=home)
    project.clear()
