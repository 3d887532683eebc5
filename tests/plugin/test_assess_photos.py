import csv
import gc
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import processing
import pytest
from qgis.core import (
    QgsNetworkAccessManager,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
)

from skyshade_qgis.core.fields import FIELDS
from tests import painted, years
from tests.jobs import monthly
from tests.layers import make_layer, rows, save_layer, symbols
from tests.painted import fisheye, garden, horizon, panorama
from tests.servers import serving

OBVIOUS = {"INPUT", "OUTPUT"}
PROFILE = Path(__file__).parents[2] / ".environment/profile"  # pytest-qgis sets one of its own


@pytest.fixture
def survey(folder):
    folder.add("garden.jpg", fisheye(garden, 40), direction=40, place=years.GREENSBORO)
    return {"INPUT": str(folder.photos), "MASKS": str(folder.masks), "FOV": 180}


@pytest.mark.parametrize("paint", [fisheye, panorama])
def test_a_30_degree_horizon_has_the_closed_form_view_factors(run, folder, paint):
    folder.add("a.jpg", paint(horizon(30)), direction=0)
    layer = run("assessphotos", INPUT=folder.photos, MASKS=folder.masks, FOV=180)
    (row,) = rows(layer)
    assert (row["svf"], row["svf_solid"]) == pytest.approx((0.75, 0.5), abs=0.002)
    assert layer.fields().names() == [field.name for field in FIELDS]
    assert row["taken"] == datetime(2024, 6, 1, 9, tzinfo=UTC)
    assert next(layer.getFeatures()).geometry().asWkt() == "Point (8 45)"


@pytest.mark.parametrize("paint", [fisheye, panorama])
@pytest.mark.parametrize("heading", [0, 250])
def test_an_eastern_wall_takes_the_morning(run, folder, paint, heading):
    folder.add("a.jpg", paint(painted.eastern_wall, heading), direction=heading)
    given = {"INPUT": folder.photos, "MASKS": folder.masks, "FOV": 180, "TILT": 90}
    (east,), (west,) = (rows(run("assessphotos", **given, AZIMUTH=a)) for a in (90, 270))
    assert monthly(east, "beam") == pytest.approx(np.ones(12), abs=0.002)
    assert monthly(west, "beam") == pytest.approx(np.zeros(12), abs=0.002)


def test_the_model_measures_a_rendered_neighbourhood(run, tmp_path):
    from scenes import render
    from scenes.lighting import Lighting
    from scenes.neighbourhood import Neighbourhood

    town = Neighbourhood.generate(41)
    picture, mask = render.panorama(town, town.spots(3)[1], Lighting(), 1024)
    painted.save(tmp_path / "photos/a.jpg", picture)
    elevation = np.radians(90 - (np.arange(256) + 0.5) * 90 / 256)
    exact_svf = np.average(mask[:256].mean(axis=1) / 255, weights=np.sin(2 * elevation))
    (row,) = rows(run("assessphotos", INPUT=tmp_path / "photos"))
    assert row["svf"] == pytest.approx(exact_svf, abs=0.02) and "balanced" in row["model"]


def test_the_style_is_saved_and_draws_every_kind_of_point(run, folder, survey, tmp_path):
    folder.add("no_north.jpg", fisheye(horizon(0)))
    folder.add("open.jpg", fisheye(horizon(0)), direction=0)
    folder.add("wrong_mask.jpg", (fisheye(garden)[0], np.zeros((9, 99), np.uint8)))
    layer = run("assessphotos", **survey, OUTPUT=tmp_path / "sites.gpkg")
    shaded, no_north, opened, failed = symbols(layer)
    assert shaded[0] == opened[0] == "circle" and shaded[1] != opened[1]
    assert (no_north[0], failed[0]) == ("diamond", "cross_fill")
    assert "ideal tilt" in layer.renderer().rootRule().children()[0].label()


def test_a_result_loads_styled(provider, survey, qgis_new_project):
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    output = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", QgsProject.instance())
    results, _ = provider.algorithm("assessphotos").run(
        {**survey, "TILT": 30, "OUTPUT": output}, context, feedback
    )
    gc.collect()  # the post-processor must outlive the algorithm
    layer = context.getMapLayer(results["OUTPUT"])
    details = context.layerToLoadOnCompletionDetails(results["OUTPUT"])
    details.postProcessor().postProcessLayer(layer, context, feedback)
    assert "each point's tilt" in layer.renderer().rootRule().children()[0].label()


def test_a_geopackage_keeps_its_other_layers(run, survey, tmp_path):
    path = tmp_path / "client's.gpkg"
    roofs = save_layer(
        make_layer("Point?crs=EPSG:4326&field=id:int", [("Point(1 2)", 7)]), path, "roofs"
    )
    for _ in range(2):
        assert len(rows(run("assessphotos", **survey, OUTPUT=path))) == 1
    assert rows(QgsVectorLayer(roofs))[0]["id"] == 7


def test_a_csv_keeps_text_as_text(run, folder, survey, tmp_path):
    layer = make_layer(
        "Point?crs=EPSG:4326&field=photo:string&field=who:string", [(None, "x", "=1+1")]
    )
    run("assesslayer", INPUT=layer, OUTPUT=tmp_path / "out.csv")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert row["who"] == "'=1+1" and "dome" not in row


def test_weather_comes_through_the_qgis_network_stack(run, survey, monkeypatch):
    with serving(lambda *_: (200, years.pvgis_json().encode())) as (url, requests):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        seen_by_qgis = []
        watcher = QgsNetworkAccessManager.setRequestPreprocessor(lambda _: seen_by_qgis.append(1))
        (served,) = rows(run("assessphotos", **survey, WEATHER="pvgis"))
        QgsNetworkAccessManager.removeRequestPreprocessor(watcher)
    (from_file,) = rows(run("assessphotos", **survey, WEATHER_FILE=years.TMY3))
    assert served["weather"] == "pvgis" and len(requests) == len(seen_by_qgis) == 1
    assert served["kwh_m2"] == pytest.approx(from_file["kwh_m2"], rel=0.001)


def test_a_refusal_by_the_service_leaves_the_dome(run, survey, monkeypatch):
    with serving(lambda *_: (403, b"no")) as (url, _):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        (row,) = rows(run("assessphotos", **survey, WEATHER="pvgis"))
    assert "HTTP 403" in row["note"] and row["access"] is None and row["dome"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"TILT": 120}, "TILT is 120"),
        ({"AZIMUTH": "south"}, "AZIMUTH is south"),
        ({"FOV": 220, "LENS": "orthographic"}, "does not fit"),
        ({"WEATHER_FILE": "missing.epw"}, "missing.epw"),
        ({"ALBEDO": 20}, "ALBEDO is 20"),
        ({"DISK": "round"}, "x,y,radius"),
        ({"INPUT": "missing"}, "was not found"),
    ],
)
def test_a_bad_setting_stops_the_run_and_spares_earlier_results(
    run, survey, tmp_path, given, cause
):
    earlier = tmp_path / "sites.gpkg"
    run("assessphotos", **survey, OUTPUT=earlier)
    before = earlier.read_bytes()
    with pytest.raises(QgsProcessingException, match=cause):
        run("assessphotos", **survey | given, OUTPUT=earlier)
    assert earlier.read_bytes() == before


def test_cancel_stops_the_run_and_writes_nothing(provider, folder, survey, tmp_path):
    folder.add("second.jpg", fisheye(garden))
    feedback, output = QgsProcessingFeedback(), tmp_path / "sites.gpkg"
    feedback.progressChanged.connect(feedback.cancel)
    processing.run("skyshade:assessphotos", {**survey, "OUTPUT": str(output)}, feedback=feedback)
    assert 0 < feedback.progress() < 100 and not output.exists()


def test_the_algorithms_chain_in_a_model(provider, survey):
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("chain")
    steps = {
        "assessphotos": {name: source.fromStaticValue(value) for name, value in survey.items()},
        "recalculate": {
            "INPUT": source.fromChildOutput("assessphotos", "OUTPUT"),
            "TILT": source.fromStaticValue("12"),
        },
    }
    for name, parameters in steps.items():
        child = QgsProcessingModelChildAlgorithm(f"skyshade:{name}")
        child.setChildId(name)
        for parameter, value in parameters.items():
            child.addParameterSources(parameter, [value])
        if name == "recalculate":
            output = QgsProcessingModelOutput("result")
            output.setChildOutputName("OUTPUT")
            child.setModelOutputs({"result": output})
        model.addChildAlgorithm(child)
    model.updateDestinationParameters()
    (key,) = (definition.name() for definition in model.destinationParameterDefinitions())
    (row,) = rows(processing.run(model, {key: "memory:"})[key])
    assert (row["tilt"], row["azimuth"]) == (12, 180) and 0.5 < row["access"] < 1


def test_qgis_process_runs_the_main_job(survey, tmp_path):
    given = survey | {"OUTPUT": tmp_path / "sites.gpkg", "LENS": "equisolid", "TILT": 30}
    arguments = [f"{name}={value}" for name, value in given.items()]
    command = ["qgis_process", "run", "skyshade:assessphotos", "--", *arguments]
    environment = os.environ | {"QGIS_CUSTOM_CONFIG_PATH": str(PROFILE)}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    assert "1 ok" in done.stdout and rows(QgsVectorLayer(str(given["OUTPUT"])))[0]["tilt"] == 30


def test_every_algorithm_and_option_has_help(provider):
    for algorithm in provider.algorithms():
        assert len(algorithm.shortHelpString()) > 100
        options = (o for o in algorithm.job.options.values() if o.in_qgis)
        assert all(
            algorithm.parameterDefinition(o.name).help() for o in options if o.name not in OBVIOUS
        )


def test_the_provider_loads_without_the_heavy_packages_and_names_them():
    script = """
import sys
sys.modules.update(dict.fromkeys(["cv2", "onnxruntime", "lightgbm", "pvlib", "scipy", "PIL"]))
from qgis.core import QgsApplication
app = QgsApplication([], False)
import skyshade_qgis
plugin = skyshade_qgis.classFactory(None)
plugin.initProcessing()
print(app.processingRegistry().algorithmById("skyshade:assessphotos").canExecute(), flush=True)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "False" in done.stdout and "onnxruntime" in done.stdout, done.stderr
