"""What later runs do with corrections."""

import numpy as np
import pytest
from PIL import Image
from qgis.core import QgsProcessingException, QgsProcessingFeedback, QgsProject, QgsVectorLayer

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.sources.photo.editing.inspection import Inspection
from skyshade_qgis.gui.points import read_point, write_points
from tests import years
from tests.layers import rows
from tests.painted import fisheye, horizon, panorama

LEFT_HALF = [(489.5, 0), (0, 0), (0, 720), (489.5, 720)]
WEATHER = {"WEATHER_FILE": years.TMY3}
CALCULATOR = Calculator(Skies(WebClient(Settings())))


def inspect(layer):
    return Inspection(*read_point(layer, layer.getFeature(1)), CALCULATOR)


def correct(layer):
    point = inspect(layer)
    point.try_paint(LEFT_HALF, False, None)
    write_points(layer, {1: point.row()})


@pytest.fixture
def job(folder, tmp_path):
    for name in ("a.jpg", "b.jpg"):
        folder.add(name, fisheye(horizon(0)), direction=30, place=years.GREENSBORO)
    return {
        "INPUT": folder.photos,
        "MASKS": folder.masks,
        "FOV": 180,
        "OUTPUT": tmp_path / "s.gpkg",
    }


@pytest.fixture
def corrected(run, job):
    correct(run("assessphotos", **job))
    return job["OUTPUT"]


def test_a_new_run_keeps_a_correction(run, job, corrected):
    before = rows(QgsVectorLayer(str(corrected)))
    again = rows(run("assessphotos", **job))
    assert (again[0]["edited"], again[0]["dome"]) == (1, before[0]["dome"])
    beside = f"ogr:dbname='{corrected}' table=\"other\" (geom)"
    assert len(rows(run("assessphotos", **job | {"OUTPUT": beside}))) == 2
    assert rows(QgsVectorLayer(f"{corrected}|layername=s")) == again


def test_a_new_run_stops_for_a_correction_in_the_edit_buffer(run, job, qgis_new_project):
    layer = QgsProject.instance().addMapLayer(run("assessphotos", **job))
    layer.startEditing()
    correct(layer)
    with pytest.raises(QgsProcessingException, match="unsaved edits"):
        run("assessphotos", **job)
    layer.rollBack()


def test_recalculate_keeps_a_correction_and_the_way_back(run, corrected, tmp_path):
    again = {"INPUT": corrected, "OUTPUT": tmp_path / "again.gpkg", "TILT": 10, "HEADING": 80}
    run("recalculate", **again)
    layer = run("recalculate", **again)  # over its own copy, which loses nothing
    assert [(row["edited"], round(row["svf"], 2)) for row in rows(layer)] == [(1, 0.5), (0, 1)]
    point = inspect(layer)
    point.try_uncorrected()
    assert (point.row()["edited"], point.row()["heading"]) == (0, 30)

    point.try_heading(5)
    write_points(layer, {1: point.row()})
    with pytest.raises(QgsProcessingException, match="by hand"):
        run("recalculate", **again)


def test_assessing_the_layer_anew_says_what_it_leaves_behind(run, job, corrected):
    feedback = QgsProcessingFeedback()
    run("assesslayer", feedback, INPUT=corrected, MASKS=job["MASKS"], FOV=180)
    assert "at 1 of the points stay in the input" in feedback.textLog()


def test_corrected_masks_export_as_pairs_that_can_be_assessed(run, corrected, tmp_path):
    pairs = tmp_path / "pairs"
    run("exportmasks", INPUT=corrected, OUTPUT=pairs)
    assert sorted(path.name for path in pairs.rglob("*.*")) == ["a_1.jpg", "a_1.png"]
    mask = np.asarray(Image.open(pairs / "masks" / "a_1.png"))
    assert mask[512, 300] == 0 and mask[512, 700] == 255
    given = {"MASKS": pairs / "masks", "FOV": 180, "DISK": "full", "HEADING": 30}
    (row,) = rows(run("assessphotos", INPUT=pairs / "photos", **given))
    assert row["access"] == pytest.approx(
        rows(QgsVectorLayer(str(corrected)))[0]["access"], abs=0.01
    )


def test_a_pair_shows_no_sky_below_the_horizon_where_its_mask_has_none(run, folder, tmp_path):
    folder.add("a.jpg", panorama(horizon(-20)), direction=0, place=years.GREENSBORO)
    layer = run("assessphotos", INPUT=folder.photos, MASKS=folder.masks, OUTPUT=tmp_path / "s.gpkg")
    point = inspect(layer)
    point.try_heading(5)
    write_points(layer, {1: point.row()})
    run("exportmasks", INPUT=layer, OUTPUT=tmp_path / "pairs")
    photo, mask = (
        np.asarray(Image.open(tmp_path / "pairs" / name).convert("L"))
        for name in ("photos/a_1.jpg", "masks/a_1.png")
    )
    assert np.mean((photo > 40) != (mask > 127)) < 0.005


def test_a_correction_empties_the_battery_s_figures(run, job):
    given = {"LOAD_W": 2}
    layer = run("battery", INPUT=run("assessphotos", **job, **WEATHER), **given)
    correct(layer)
    assert [row["soc_min"] is None for row in rows(layer)] == [True, False]


def test_an_export_of_nothing_says_why(run, job, tmp_path):
    with pytest.raises(QgsProcessingException, match="Correct points"):
        run("exportmasks", INPUT=run("assessphotos", **job), OUTPUT=tmp_path / "pairs")
