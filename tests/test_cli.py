"""The command runs in a process of its own, as it does for users, and without QGIS."""

import csv
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.painted import fisheye, horizon

TELEMETRY = "ORT_DISABLE_TELEMETRY"
WITHOUT_QGIS = "import sys; sys.modules['qgis'] = None; from skyshade_qgis.cli.main import main"


def skyshade(*arguments):
    command = [sys.executable, "-c", f"{WITHOUT_QGIS}; sys.exit(main())", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def assess(folder):
    folder.add("a.jpg", fisheye(horizon(30)), direction=0)
    (folder.photos / "empty.jpg").touch()
    return ["assess", folder.photos, "--fov", "180", "--masks", folder.masks]


def test_assess_writes_a_csv_and_names_the_failures(assess, tmp_path):
    done = skyshade(*assess, "--tilt", "12,5", "-o", tmp_path / "sites.csv")
    assert done.returncode == 0 and "1 ok" in done.stdout and "empty.jpg: failed" in done.stderr
    good, bad = csv.DictReader((tmp_path / "sites.csv").read_text().splitlines())
    assert float(good["svf"]) == pytest.approx(0.75, abs=0.002) and bad["status"] == "failed"
    assert (good["tilt"], good["latitude"], good["taken"]) == (
        "12.5",
        "45.0",
        "2024-06-01T09:00:00Z",
    )


def test_a_geopackage_can_be_written_again_and_recalculated(assess, tmp_path):
    sites, flat = tmp_path / "sites.gpkg", tmp_path / "flat.geojson"
    assert [skyshade(*assess, "-o", sites).returncode for _ in range(2)] == [0, 0]
    with closing(sqlite3.connect(sites)) as database:
        assert database.execute("SELECT count(*), count(dome) FROM sites").fetchone() == (2, 1)
    assert skyshade("recalculate", sites, "--tilt", "0", "-o", flat).returncode == 0
    good, _ = json.loads(flat.read_text())["features"]
    assert good["geometry"]["coordinates"] == [8, 45] and good["properties"]["tilt"] == 0


def test_a_file_that_is_not_a_result_is_never_replaced(assess, tmp_path):
    mine = tmp_path / "clients.csv"
    mine.write_text("name,phone\nA,1\n")
    done = skyshade(*assess, "-o", mine)
    assert done.returncode == 2 and "Choose another name" in done.stderr
    assert mine.read_text() == "name,phone\nA,1\n"


def test_segment_writes_a_mask_for_a_disk_that_fills_the_frame(folder, tmp_path):
    picture, mask = fisheye(horizon(30))
    folder.add("a.jpg", (picture[30:670, 170:810], mask))
    done = skyshade("segment", folder.photos, "-o", tmp_path / "made", "--disk", "full")
    assert done.returncode == 0 and (tmp_path / "made/a.png").exists()


def test_a_run_in_which_every_photo_fails_says_so_by_its_exit_code(folder, tmp_path):
    (folder.photos / "empty.jpg").touch()
    assert skyshade("assess", folder.photos, "-o", tmp_path / "sites.csv").returncode == 1


def test_onnx_runtime_s_telemetry_is_off_before_it_is_imported():
    script = "import os, sys, skyshade_qgis; "
    script += "print(os.environ[sys.argv[1]], 'onnxruntime' in sys.modules)"
    command = ["env", "-u", TELEMETRY, sys.executable, "-c", script, TELEMETRY]
    assert subprocess.check_output(command, text=True).split() == ["1", "False"]
