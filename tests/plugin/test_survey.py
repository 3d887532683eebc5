"""A survey is the user's document, in Processing and on the command line alike."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest
from qgis.core import (
    QgsField,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingException,
    QgsVectorLayer,
    edit,
)
from qgis.PyQt.QtCore import QMetaType

from skyshade_qgis.bridge.features import to_qgis
from skyshade_qgis.cli.main import main
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.sources.photo.editing import correction
from tests.layers import rows
from tests.painted import Folder, fisheye, horizon, panorama
from tests.years import GREENSBORO, TMY3

FIXTURES = Path(__file__).parents[1] / "fixtures"
OPEN_30, OPEN_45 = fisheye(horizon(30), side=256), fisheye(horizon(45), side=256)  # svf 0.75, 0.5


class Refused(Exception):
    pass


class Project:
    def __init__(self, root, call):
        root.mkdir()
        self.root, self.call, self.folder = root, call, Folder(root)
        shutil.copy(TMY3, root / "year.csv")
        for number, name in enumerate("abcd"):
            self.add(f"{name}.jpg", OPEN_30, number)

    def add(self, name, painting, number, **tags):
        place = GREENSBORO[0], GREENSBORO[1] + number / 1000
        self.folder.add(name, painting, place=place, direction=100, **tags)

    def assess(self, output="site.gpkg", **given):
        usual = {"fov": 180, "masks": self.root / "masks", "weather_file": self.root / "year.csv"}
        options = {key: value for key, value in (usual | given).items() if value is not None}
        self.call("assessphotos", self.root / "photos", self.root / output, options)
        return self.points(output)

    def recalculate(self, source="site.gpkg", output="again.gpkg", **given):
        self.call("recalculate", self.root / source, self.root / output, given)
        return self.points(output)

    def points(self, name="site.gpkg"):
        layer = QgsVectorLayer(str(self.root / name))
        pairs = zip(rows(layer), layer.getFeatures(), strict=True)
        found = [
            row | {"x": f.geometry().centroid().get().x() if f.hasGeometry() else None}
            for row, f in pairs
        ]
        by_stem = {Path(row["photo"]).stem: row for row in found}
        return by_stem | {"count": len(found)}

    def change(self, stem, name="site.gpkg", x=None, delete=False, **cells):
        layer = QgsVectorLayer(str(self.root / name))
        (feature,) = (f for f in layer.getFeatures() if Path(f["photo"]).stem == stem)
        with edit(layer):
            for field, value in cells.items():
                if layer.fields().lookupField(field) < 0:
                    layer.addAttribute(QgsField(field, QMetaType.Type.QString))
                layer.changeAttributeValue(feature.id(), layer.fields().lookupField(field), value)
            if x:
                layer.changeGeometry(
                    feature.id(), QgsGeometry.fromPointXY(QgsPointXY(x, GREENSBORO[0]))
                )
            if delete:
                layer.deleteFeature(feature.id())


@pytest.fixture(params=["processing", "command line"])
def project(request, run, tmp_path, capsys):
    def call(name, source, output, options):
        if request.param == "processing":
            try:
                run(name, INPUT=source, OUTPUT=output, **{k.upper(): v for k, v in options.items()})
            except QgsProcessingException as error:
                raise Refused(str(error)) from None
            return
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
        if main([name.removesuffix("photos"), str(source), "-o", str(output), *flags]) == 2:
            raise Refused(capsys.readouterr().err)

    return Project(tmp_path / "job", call)


def test_a_second_visit_adds_photos_applies_settings_and_keeps_every_change(project):
    first = project.assess(tilt=30)
    project.change("a", x=-79.9505, tilt=15, client="Ames")
    project.change("b", heading=200, note="By the chimney.", status="warning")
    project.change("c", delete=True)
    project.add("0_new.jpg", OPEN_45, 9)
    for _ in range(2):
        points = project.assess(tilt=40)
        a, b = points["a"], points["b"]
        assert points["count"] == 4 and "c" not in points
        assert (a["x"], a["tilt"], a["client"], a["fid"]) == (
            -79.9505,
            15,
            "Ames",
            first["a"]["fid"],
        )
        assert a["worked_for"].startswith("T15 ") and a["typed"] == "tilt position"
        assert (b["heading"], b["north_from"], b["status"]) == (200, "user", "warning")
        assert b["note"].startswith("By the chimney.") and b["note"].count("chimney") == 1
        assert [points[name]["tilt"] for name in ("b", "d", "0_new")] == [40, 40, 40]
        assert points["0_new"]["svf"] == pytest.approx(0.5, abs=0.01)
        assert points["d"]["typed"] is None


def test_forgotten_options_cost_no_figure(project):
    project.folder.add("p.jpg", panorama(horizon(30)), place=GREENSBORO, direction=0)
    first = project.assess(tilt=25, heading=70)
    again = project.assess(fov=None, weather_file=None)
    for name in "abcdp":
        assert first[name]["kwh_m2"] and again[name]["kwh_m2"] == first[name]["kwh_m2"]
        assert (again[name]["tilt"], again[name]["heading"]) == (25, 70)


def test_a_corrected_sky_outlives_a_rerun_on_the_new_plane(project):
    dome = Dome.from_png(project.assess()["a"]["dome"])
    cleared = correction._recorded(Dome(Dome.from_shares(1).cells, dome.provenance), dome)
    project.change("a", dome=to_qgis(cleared.png))
    a = project.assess(tilt=12)["a"]
    assert (a["svf"], a["edited"], a["tilt"]) == (1, 1, 12)


def test_a_survey_moves_whole_with_its_photos_and_weather(project):
    first = project.assess()
    project.change("c", delete=True)
    project.root = project.root.rename(project.root.with_name("renamed"))
    assert project.recalculate(tilt=0)["a"]["kwh_m2"] > 0
    again = project.assess(weather_file=None)
    assert again["count"] == 3 and again["a"]["kwh_m2"] == first["a"]["kwh_m2"]
    assert Path(again["a"]["photo"]).exists() and Path(again["a"]["weather"]).exists()


def test_a_photo_with_a_reused_name_is_a_new_point(project):
    project.assess()
    project.add("a.jpg", OPEN_45, 7, clock=datetime(2024, 9, 9, 10))
    for _ in range(2):
        project.assess()
        found = sorted(row["svf"] for row in rows(QgsVectorLayer(str(project.root / "site.gpkg"))))
        assert found == pytest.approx([0.5, 0.75, 0.75, 0.75, 0.75], abs=0.01)


def test_recalculate_keeps_what_was_typed_until_it_is_emptied(project):
    project.assess()
    project.change("a", note="Ask about the oak.", status="failed", svf=0.1)
    a = project.recalculate(tilt=10)["a"]
    assert a["note"].startswith("Ask about the oak.") and "typed_figures" in a["codes"]
    assert (a["status"], a["svf"]) == ("failed", 0.1)
    project.change("a", "again.gpkg", svf=None)
    a = project.recalculate("again.gpkg", "third.gpkg")["a"]
    assert a["svf"] == pytest.approx(0.75, abs=0.01) and a["status"] == "failed"
    assert a["note"].startswith("Ask about the oak.") and "typed by hand" not in a["note"]


def test_a_second_visit_says_once_why_it_did_not_take_the_new_weather(tmp_path, capsys):
    (root := tmp_path / "job").mkdir()
    folder = Folder(root)
    for name in ("a.jpg", "b.jpg"):
        folder.add(name, OPEN_30, place=GREENSBORO, direction=100)
    # Another continent, whose clock fits the same hours of daylight.
    far = TMY3.read_text().replace("-5.0,36.100,-79.950", "1.0,36.100,10.050", 1)
    (root / "far.csv").write_text(far)
    run = ["assess", str(root / "photos"), "--fov=180", f"--masks={root / 'masks'}"]
    for weather in (TMY3, root / "far.csv"):
        main([*run, f"--weather-file={weather}", "-o", str(root / "site.gpkg")])
    assert capsys.readouterr().err.count("keep their earlier weather. far.csv is for a place") == 1


def test_lost_weather_leaves_the_figures_unless_the_plane_changes(project):
    first = project.assess()["a"]
    (project.root / "year.csv").unlink()
    kept = project.recalculate()["a"]
    assert (kept["access"], kept["kwh_m2"]) == (first["access"], first["kwh_m2"])
    assert "earlier_figures" in kept["codes"]
    assert project.recalculate(output="other.gpkg", tilt=5)["a"]["access"] is None
    with pytest.raises(Refused, match="left as they are"):
        project.recalculate(tilt=5)
    assert project.points("again.gpkg")["a"]["access"] == first["access"]


@pytest.mark.parametrize("change", [{"note": "Mine."}, {"x": -79.94}, {"delete": True}])
def test_no_other_run_replaces_a_result_that_was_changed(project, change):
    project.assess()
    project.recalculate()
    project.recalculate(tilt=20)
    project.change("b", "again.gpkg", **change)
    with pytest.raises(Refused, match="changed by hand"):
        project.recalculate()


def test_a_table_without_domes_is_replaced_only_while_untouched_and_by_as_good(project):
    project.folder.add("p.jpg", panorama(horizon(30)), place=GREENSBORO, direction=0)
    path = project.root / "site.csv"
    project.assess("site.csv")
    with pytest.raises(Refused):
        project.assess("site.csv", fov=None)
    project.assess("site.csv", tilt=33)
    path.write_text(text := path.read_text().replace("a.jpg", "attic.jpg"))
    with pytest.raises(Refused, match="changed by hand"):
        project.assess("site.csv")
    assert path.read_text() == text


def test_a_note_typed_into_a_first_layer_is_kept_and_our_old_ones_are_not(project):
    shutil.copy(FIXTURES / "layer_v1.gpkg", project.root / "site.gpkg")
    project.change("plain", note="The ladder stood here.")
    points = project.recalculate()
    assert points["plain"]["note"].startswith("The ladder stood here.")
    assert [n for n, row in points.items() if n != "count" and row["typed"]] == ["plain"]


def test_a_survey_is_not_replaced_by_the_points_of_another(project):
    whole = project.assess()
    (project.root / "photos/a.jpg").unlink()
    project.assess("other.gpkg")
    with pytest.raises(Refused, match="survey of other photos"):
        project.recalculate("other.gpkg", "site.gpkg")
    assert project.points() == whole
    assert project.recalculate("site.gpkg", "other.gpkg").keys() == whole.keys()
