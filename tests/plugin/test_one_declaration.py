"""All that is made from a job's declaration: its three faces, their files, and the docs."""

import re
import sqlite3
import zipfile
from contextlib import closing

import processing
import pytest
from qgis.core import QgsVectorLayer

from scripts import write_reference, write_styles
from skyshade_qgis import api
from skyshade_qgis.cli import main as cli
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.processing.algorithm import Algorithm
from skyshade_qgis.standalone.functions import function_for
from skyshade_qgis.standalone.styles import ARCHIVE
from tests.layers import rows, save_layer
from tests.plugin.assessed import assessed_layer
from tests.surveyed import FAILED, HERE, point


@pytest.fixture(scope="module")
def sites(qgis_app, tmp_path_factory):
    path = tmp_path_factory.mktemp("input") / "sites.gpkg"
    made = [point(Dome.from_horizon(height_deg), weather="clearsky") for height_deg in (0, 45)]
    save_layer(assessed_layer([*((HERE, row) for row in made), (None, FAILED)]), path, "sites")
    return path


def test_the_job_in_the_guide_has_all_three_faces(provider, sites, tmp_path, monkeypatch, capsys):
    guide = write_reference.PAGE.with_name("development.md").read_text()
    exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], made := {"__name__": __name__})
    job = made["SunnyPoints"]
    (algorithm := Algorithm(job)).initAlgorithm()
    results = processing.run(algorithm, {"INPUT": str(sites), "OUTPUT": "TEMPORARY_OUTPUT"})
    assert results["KEPT"] == 1 == rows(results["OUTPUT"])[0]["access"]
    assert function_for(job)(sites, least=0.1).attrs == {"kept": 2}
    monkeypatch.setattr(cli, "all_jobs", lambda: [job])
    assert cli.main(["sunny", str(sites), "--least", "0.9", "-o", str(tmp_path / "a.csv")]) == 0
    assert "Points kept: 1" in capsys.readouterr().out


@pytest.mark.parametrize("suffix", [".gpkg", ".csv", ".geojson"])
def test_the_files_of_qgis_and_of_python_agree(provider, sites, tmp_path, suffix):
    paths = [tmp_path / folder / f"town{suffix}" for folder in ("qgis", "python")]
    given = {"INPUT": str(sites), "TILT": "6/12", "OUTPUT": str(paths[0])}
    processing.run("skyshade:recalculate", given)
    api.recalculate(sites, tilt="6/12", output=paths[1])
    layers = [QgsVectorLayer(str(path)) for path in paths]
    ours, theirs = ([_plain(row) for row in rows(layer)] for layer in layers)
    assert ours == theirs and list(ours[0]) == list(theirs[0]) and ours[0]["tilt"] == 26.57
    shapes = [[f.geometry().boundingBox() for f in layer.getFeatures()] for layer in layers]
    assert shapes[0] == shapes[1]
    if suffix == ".gpkg":
        assert _columns(paths[0]) == _columns(paths[1])
        assert set(_classes(layers[0])) <= set(_classes(layers[1])) and _classes(layers[0])


def test_what_make_docs_writes_is_current(qgis_app):
    assert write_reference.PAGE.read_text() == write_reference.reference()
    assert write_reference.STUB.read_text() == write_reference.api_stub()
    with zipfile.ZipFile(ARCHIVE) as archive:
        for name, layer in write_styles.styled_layers():
            saved = re.findall(r"<rule ", archive.read(name).decode())
            assert len(saved) >= len(_classes(layer)), name


def _plain(row):
    """A CSV file may spell 1 as 1.0."""
    numeric = re.compile(r"-?[\d.]+")
    return {k: float(v) if numeric.fullmatch(str(v)) else v or None for k, v in row.items()}


def _columns(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT name, type FROM pragma_table_info('town')").fetchall()


def _classes(layer):
    renderer = layer.renderer()
    rules = renderer.rootRule().children() if renderer.type() == "RuleRenderer" else []
    return [
        (rule.filterExpression(), rule.symbol().color().name()) for rule in rules if rule.symbol()
    ]
