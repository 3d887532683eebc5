"""Earlier results and the user's own layers survive, in Processing and on the command line."""

import csv
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import processing
import pytest
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
    edit,
)

from skyshade_qgis.cli.main import main
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.io import staging
from skyshade_qgis.core.runtime.progress import Tally
from tests.layers import make_layer, rows, save_layer
from tests.plugin.assessed import assessed_layer
from tests.surveyed import FAILED, HERE, point
from tests.test_cli import skyshade
from tests.windows import windows_rules

COUNT = 60
ROOFS = ("Point?crs=EPSG:4326&field=id:int", [("Point(1 2)", 7)])


@pytest.fixture(autouse=True)
def as_on_windows():
    with windows_rules():
        yield


@pytest.fixture(scope="module")
def sites(qgis_app, tmp_path_factory):
    path = tmp_path_factory.mktemp("input") / "sites.gpkg"
    row = point(Dome.from_horizon(20), weather="clearsky")
    save_layer(assessed_layer([(HERE, row)] * (COUNT - 1) + [(None, FAILED)]), path, "sites")
    return path


@pytest.fixture(params=["processing", "command line"])
def recalculate(request, provider, sites, capsys):
    """Gives the refusal, or nothing."""

    def in_processing(output, tilt):
        given = {"INPUT": str(sites), "TILT": tilt, "OUTPUT": str(output)}
        try:
            processing.run("skyshade:recalculate", given)
        except QgsProcessingException as error:
            return str(error)
        return ""

    def on_the_command_line(output, tilt):
        code = main(["recalculate", str(sites), "--tilt", str(tilt), "-o", str(output)])
        return capsys.readouterr().err * bool(code)

    return in_processing if request.param == "processing" else on_the_command_line


@pytest.fixture
def earlier(recalculate, tmp_path):
    """Results at a tilt of 10°, beside a layer of the user's."""
    path = tmp_path / "town.gpkg"
    save_layer(make_layer(*ROOFS), path, "roofs")
    assert not recalculate(path, 10)
    return path


@pytest.fixture
def midway(monkeypatch):
    def midway(event):
        counted, calls = Tally.add, iter(range(10**6))

        def interrupted(*arguments):
            if next(calls) == COUNT // 2:
                event()
            return counted(*arguments)

        monkeypatch.setattr(Tally, "add", interrupted)

    return midway


def tilts(path):
    source = f"{path}|layername=town" if path.suffix == ".gpkg" else str(path)
    return [float(row["tilt"]) for row in rows_in(source) if row["tilt"]]


def rows_in(source):
    """The file is closed afterwards."""
    found = rows(layer := QgsVectorLayer(str(source)))
    layer.reload()
    return found


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def holds(path, tilt, roof=7):
    return (
        tilts(path) == [tilt] * (COUNT - 1)
        and query(path, "SELECT id FROM roofs") == [(roof,)]
        and query(path, "PRAGMA integrity_check") == [("ok",)]
    )


@contextmanager
def files_up_to(size):
    """As on a full disk, a write beyond the size fails."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_second_run_replaces_only_its_own_layer(recalculate, earlier):
    assert not recalculate(earlier, 20) and holds(earlier, 20)
    assert not list(earlier.parent.glob(".*"))


@pytest.mark.parametrize("suffix", [".gpkg", ".csv", ".geojson", ".shp"])
def test_cancelling_midway_leaves_the_earlier_results(run, sites, tmp_path, midway, suffix):
    output, feedback = tmp_path / f"town{suffix}", QgsProcessingFeedback()
    for tilt in (5, 10):
        run("recalculate", INPUT=sites, TILT=tilt, OUTPUT=output).reload()
    midway(feedback.cancel)
    given = {"INPUT": str(sites), "TILT": 20, "OUTPUT": str(output)}
    feedback.progressChanged.connect(lambda percent: percent > 80 and feedback.cancel())
    processing.run("skyshade:recalculate", given, feedback=feedback)
    assert tilts(output) == [10] * (COUNT - 1) and not list(tmp_path.glob(".*"))


def test_a_kill_midway_leaves_the_earlier_results(run, sites, tmp_path):
    path = tmp_path / "town.gpkg"
    save_layer(make_layer(*ROOFS), path, "roofs")
    run("recalculate", INPUT=sites, TILT=10, OUTPUT=path)
    script = (
        "import os, sys; from skyshade_qgis.cli.main import main; "
        "from skyshade_qgis.core.runtime.progress import Tally; "
        "Tally.add = lambda _, row: row['status'] == 'failed' and os.kill(os.getpid(), 9); main()"
    )
    done = subprocess.run([sys.executable, "-c", script, "recalculate", sites, "-o", path])
    assert done.returncode == -signal.SIGKILL and holds(path, 10)


@pytest.mark.parametrize("suffix", [".gpkg", ".csv", ".geojson"])
@pytest.mark.parametrize("room", [0.3, 0.9, 0.999])
def test_a_full_disk_is_named_and_leaves_the_earlier_results(recalculate, tmp_path, suffix, room):
    output = tmp_path / f"town{suffix}"
    assert not recalculate(output, 10)
    with files_up_to(int(output.stat().st_size * room)):
        refusal = recalculate(output, 20)
    assert "town" in refusal and "room" in refusal
    assert tilts(output) == [10] * (COUNT - 1) and not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("recalculate", ["processing"], indirect=True)
def test_an_output_that_is_open_in_qgis_keeps_the_edits_saved_there(recalculate, sites, earlier):
    roofs, shown = (QgsVectorLayer(f"{earlier}|layername={name}") for name in ("roofs", "town"))
    roofs.startEditing()
    roofs.changeAttributeValue(1, 1, 8)
    assert roofs.commitChanges(stopEditing=False) and Path(f"{earlier}-wal").exists()
    assert not recalculate(earlier, 15) and holds(earlier, 15, roof=8)
    assert skyshade("recalculate", sites, "--tilt", 20, "-o", earlier).returncode == 0
    assert holds(earlier, 20, roof=8)
    roofs.changeAttributeValue(1, 1, 9)
    assert roofs.commitChanges(), roofs.commitErrors()
    assert holds(earlier, 20, roof=9)
    shown.reload()
    assert rows(shown)[0]["tilt"] == 20


def test_what_another_program_writes_meanwhile_is_kept_and_so_are_the_results(
    recalculate, earlier, midway
):
    def change_a_roof():
        with edit(roofs := QgsVectorLayer(f"{earlier}|layername=roofs")):
            roofs.changeAttributeValue(1, 1, 8)

    midway(change_a_roof)
    refusal = recalculate(earlier, 20)
    (aside,) = earlier.parent.glob("town-*.gpkg")
    assert aside.name in refusal and holds(earlier, 10, roof=8) and holds(aside, 20)


def test_of_two_runs_at_once_neither_is_lost(recalculate, tmp_path, midway):
    output = tmp_path / "town.gpkg"
    midway(lambda: recalculate(output, 10))
    refusal = recalculate(output, 20)
    (aside,) = tmp_path.glob("town-*.gpkg")
    assert aside.name in refusal and (tilts(output)[0], tilts(aside)[0]) == (10, 20)


def test_a_locked_geopackage_does_not_hang_the_run(recalculate, earlier, monkeypatch):
    monkeypatch.setattr(staging, "PATIENCE_S", 0.1)
    with closing(sqlite3.connect(earlier)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program" in recalculate(earlier, 20)
    assert holds(earlier, 10)


@pytest.mark.parametrize("name", ["roofs.gpkg", "roofs.csv", "notes.gpkg"])
def test_what_is_not_a_result_is_never_replaced(recalculate, tmp_path, name):
    save_layer(make_layer(*ROOFS), tmp_path / "roofs.gpkg", "Roofs")
    for text in ("roofs.csv", "notes.gpkg"):
        (tmp_path / text).write_text("name,phone\nA,1\n")
    before = (tmp_path / name).read_bytes()
    assert "other than results" in recalculate(tmp_path / name, 10)
    assert (tmp_path / name).read_bytes() == before


def test_a_place_that_cannot_be_written_is_named(recalculate, sites):
    assert "Cannot write" in recalculate(sites / "below.gpkg", 10)


def test_a_named_layer_is_written_and_loaded_styled(provider, sites, tmp_path, qgis_new_project):
    path, context = tmp_path / "o'brien.gpkg", QgsProcessingContext()
    quoted = str(path).replace("'", "\\'")
    output = QgsProcessingOutputLayerDefinition(
        f"ogr:dbname='{quoted}' table=\"flat roofs\" (geom)", QgsProject.instance()
    )
    save_layer(make_layer(*ROOFS), path, "roofs")
    results, _ = provider.algorithm("recalculate").run(
        {"INPUT": str(sites), "OUTPUT": output}, context, QgsProcessingFeedback()
    )
    assert list(context.layersToLoadOnCompletion()) == [f"{path}|layername=flat roofs"]
    assert QgsVectorLayer(results["OUTPUT"]).renderer().type() == "RuleRenderer"


@pytest.mark.parametrize("suffix", [".gpkg", ".shp", ".csv", ".sqlite"])
def test_the_user_s_fields_never_take_a_result_s_name(run, tmp_path, suffix):
    names = ["fid", "geom", "confidence_level", "confidence", "access_max_2020"]
    fields = "".join(f"&field={name}:string" for name in [*names, "photo"])
    features = [("Point(8 45)", *names, "x" * 250)] * 2
    source = make_layer(f"Point?crs=EPSG:4326{fields}", features)
    for _ in range(2):
        found = rows_in(run("assesslayer", INPUT=source, OUTPUT=tmp_path / f"out{suffix}").source())
    assert len(found) == 2 and set(names) <= set(found[0].values())
    assert found[0]["status"] == "failed" and not (found[0]["confidence"] or found[0]["access_max"])


def test_the_command_line_carries_dates_and_large_numbers_over(provider, sites, tmp_path):
    source, output = tmp_path / "visits.gpkg", tmp_path / "out.gpkg"
    source.write_bytes(sites.read_bytes())
    own = {"day": ("DATE", "2024-02-01"), "storeys": ("MEDIUMINT", 3), "osm": ("INTEGER", 2**40)}
    with closing(sqlite3.connect(source, isolation_level=None)) as database:
        for name, (kind, value) in own.items():
            database.execute(f"ALTER TABLE sites ADD {name} {kind} DEFAULT {value!r}")
    assert main(["recalculate", str(source), "-o", str(output)]) == 0
    found = query(output, "SELECT DISTINCT day, storeys, osm, heading FROM out WHERE svf")
    assert found == [("2024-02-01", 3, 2**40, 0)]


def test_a_field_that_the_user_added_to_the_results_is_never_lost(recalculate, earlier):
    query(earlier, "ALTER TABLE town ADD array_id TEXT DEFAULT 'east roof'")
    assert "would lose: array_id" in recalculate(earlier, 20) and holds(earlier, 10)
    assert not recalculate(earlier.with_name("town.csv"), 10)
    header, *lines = earlier.with_name("town.csv").read_text().splitlines()
    earlier.with_name("town.csv").write_text("\n".join([f"{header},price", *lines]))
    assert "would lose: price" in recalculate(earlier.with_name("town.csv"), 20)


def test_what_a_killed_run_left_is_cleared_but_not_a_live_run_s(recalculate, tmp_path):
    dead, live = (tmp_path / f".skyshade-0000000{digit}" / "town.gpkg" for digit in "01")
    for file in (dead, live):
        file.parent.mkdir()
        file.touch()
    for path in (dead, dead.parent, live.parent):
        os.utime(path, (1e9, 1e9))
    assert not recalculate(tmp_path / "town.gpkg", 10)
    assert live.exists() and not dead.parent.exists()


def test_a_read_only_folder_is_named_before_any_work(sites, tmp_path):
    """Root may write anywhere, so the command gives that up first."""
    (folder := tmp_path / "archive").mkdir(0o555)
    plain = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] * (os.geteuid() == 0)
    if plain and (not shutil.which("setpriv") or subprocess.run([*plain, "true"]).returncode):
        pytest.skip("root cannot give up its rights here")
    for name, output in (("recalculate", "town.gpkg"), ("export", "files")):
        command = [*plain, "skyshade", name, sites, "-o", folder / output]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 2 and f"Cannot write {folder / output}" in done.stderr


@pytest.mark.parametrize("suffix", [".gpkg", ".csv"])
@pytest.mark.parametrize("count", [0, 1])
def test_a_run_that_assesses_nothing_replaces_only_failures(run, sites, tmp_path, suffix, count):
    broken, output = tmp_path / "broken.gpkg", tmp_path / f"town{suffix}"
    save_layer(assessed_layer([(HERE, FAILED)] * count), broken, "broken")
    run("recalculate", INPUT=broken, OUTPUT=output)
    assert skyshade("recalculate", broken, "-o", output).returncode == count
    run("recalculate", INPUT=sites, TILT=10, OUTPUT=output)
    with pytest.raises(QgsProcessingException, match="left as they are"):
        run("recalculate", INPUT=broken, OUTPUT=output)
    assert "left as they are" in skyshade("recalculate", broken, "-o", output).stderr
    assert tilts(output) == [10] * (COUNT - 1)


def test_a_csv_says_where_its_points_are(recalculate, tmp_path):
    assert not recalculate(tmp_path / "town.csv", 10)
    first, *_, last = csv.DictReader((tmp_path / "town.csv").read_text().splitlines())
    assert (float(first["latitude"]), float(first["longitude"])) == HERE and not last["latitude"]


def test_the_guard_refuses_to_rename_an_open_file(tmp_path):
    with (
        pytest.raises(AssertionError),
        windows_rules(),
        (tmp_path / "a").open("w"),
        pytest.raises(PermissionError),
    ):
        (tmp_path / "a").rename(tmp_path / "b")


@pytest.mark.parametrize("suffix", [".gpkg", ".csv", ".geojson"])
def test_a_private_file_stays_private(recalculate, tmp_path, suffix):
    output = tmp_path / f"town{suffix}"
    assert not recalculate(output, 10)
    output.chmod(0o600)
    assert not recalculate(output, 20)
    assert output.stat().st_mode & 0o777 == 0o600 and tilts(output)[0] == 20


@pytest.mark.parametrize(
    "name", ["#12 Elm.gpkg", "gpkg.gpkg", "Sold!/a;b & 100%.gpkg", "St. Ives 4.1.27.gpkg", "#1.csv"]
)
def test_an_output_may_have_any_name(recalculate, tmp_path, name):
    assert not recalculate(tmp_path / name, 10) and not recalculate(tmp_path / name, "6/12")
    assert float(rows_in(tmp_path / name)[0]["tilt"]) == 26.57  # atan(6/12)
    assert main(["recalculate", str(tmp_path / name), "-o", str(tmp_path / "again.csv")]) == (
        2 if name.endswith(".csv") else 0
    )


def test_an_output_may_be_a_named_layer_beside_its_input(recalculate, sites, tmp_path):
    shutil.copy(sites, path := tmp_path / "town.gpkg")
    assert not recalculate(f"{path}|layername=town", 10)
    flat = ["recalculate", f"{path}|layername=town", "--tilt", "0", "-o"]
    assert main([*flat, f"{path}|layername=flat"]) == 0
    assert main([*flat, f"{path}|layername=Town"]) == 2
    assert tilts(path)[0] == 10 and rows_in(f"{path}|layername=flat")[0]["tilt"] == 0
    assert len(rows_in(f"{path}|layername=sites")) == COUNT


def test_a_result_is_known_by_its_metadata_though_the_user_deleted_a_field(recalculate, earlier):
    query(earlier, "ALTER TABLE town DROP COLUMN taken")
    assert "changed by hand" in recalculate(earlier, 20)


def test_a_rerun_leaves_no_metadata_of_the_layer_it_replaced(recalculate, earlier):
    assert not recalculate(earlier, 20) and holds(earlier, 20)
    assert query(earlier, "SELECT count(*) FROM gpkg_metadata_reference") == [(1,)]


def test_a_default_style_of_the_user_s_own_outlives_a_rerun(recalculate, earlier):
    assert query(earlier, "SELECT styleName, useAsDefault FROM layer_styles") == [("SkyShade", 1)]
    assert QgsVectorLayer(f"{earlier}|layername=town").renderer().type() == "RuleRenderer"
    query(earlier, "UPDATE layer_styles SET styleName = 'mine'")
    assert not recalculate(earlier, 20)
    assert query(earlier, "SELECT styleName FROM layer_styles WHERE useAsDefault") == [("mine",)]
