"""The battery, export and import jobs, in Processing and on the command line."""

import csv
from pathlib import Path

import processing
import pytest
from qgis.core import QgsRenderContext, QgsVectorLayer

from skyshade_qgis.cli.main import main
from tests import years
from tests.layers import rows


@pytest.fixture
def points(run, tmp_path):
    """An open point, one behind a southern hill, and a failed one."""
    horizons = tmp_path / "horizons"
    horizons.mkdir()
    for name, text in {"a": "0\n0\n0\n0", "b": "0\n20\n45\n20", "c": "none"}.items():
        (horizons / f"{name}.txt").write_text(text)
    given = {"LATITUDE": 36.1, "LONGITUDE": -79.95, "WEATHER_FILE": years.TMY3, "TILT": "40"}
    run("importhorizons", INPUT=horizons, OUTPUT=tmp_path / "points.gpkg", **given)
    return tmp_path / "points.gpkg"


def test_imported_horizons_are_recalculated_like_any_point(run, points):
    opened, hidden, failed = rows(run("recalculate", INPUT=points, MONTHS="Jun-Aug"))
    assert opened["access"] == 1 and hidden["kwh_kwp"] < 0.8 * opened["kwh_kwp"]
    assert opened["best_tilt"] < 15 and (opened["tilt"], opened["edited"]) == (40, 0)
    assert failed["status"] == "failed" and "no table of numbers" in failed["note"]


def test_the_battery_s_layer_is_styled_and_has_its_chart(run, points, tmp_path):
    given = {"INPUT": str(points), "OUTPUT": str(tmp_path / "b.gpkg"), "CHART": "TEMPORARY_OUTPUT"}
    results = processing.run("skyshade:battery", given)
    layer = QgsVectorLayer(results["OUTPUT"])
    assert [row["lasts"] for row in rows(layer)] == [1, 0, None]
    assert "lasts" in layer.renderer().usedAttributes(QgsRenderContext())
    assert Path(results["CHART"]).read_text().count("<svg") == 2
    assert "need_wh" not in run("recalculate", INPUT=layer, TILT="10").fields().names()


def test_the_command_line_gives_what_processing_does(run, points, tmp_path):
    layer = run("battery", INPUT=points, LOAD_W=2, NIGHT_LOAD_W=6, TILT="60")
    options = ["--load-w", "2", "--night-load-w", "6", "--tilt", "60"]
    assert main(["battery", str(points), "-o", str(tmp_path / "b.csv"), *options]) == 0
    with (tmp_path / "b.csv").open() as file:
        needs = [float(row["need_wh"]) if row["need_wh"] else None for row in csv.DictReader(file)]
    assert needs == [row["need_wh"] for row in rows(layer)] and needs[0]

    run("export", INPUT=points, OUTPUT=tmp_path / "one")
    assert main(["export", str(points), "-o", str(tmp_path / "two")]) == 0
    one, two = (
        {path.relative_to(root): path.read_bytes() for path in root.rglob("*.*")}
        for root in (tmp_path / "one", tmp_path / "two")
    )
    assert one == two and len(one) == 1 + 2 * 9

    assert main(["importhorizons", str(tmp_path / "two"), "-o", str(tmp_path / "back.gpkg")]) == 0
    back = rows(QgsVectorLayer(str(tmp_path / "back.gpkg")))
    expected = [row["svf"] for row in rows(layer)[:2]]
    assert [row["svf"] for row in back] == pytest.approx(expected, abs=0.001)
