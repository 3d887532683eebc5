"""The guide, worked with the mouse from the sample's photos to a report."""

import re
import shutil
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import IFD
from qgis.core import QgsPointXY, QgsProject, QgsRectangle, QgsSettings, QgsVectorLayer, edit
from qgis.gui import QgsLayerTreeMapCanvasBridge, QgsMapCanvas
from qgis.PyQt.QtCore import QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QLineEdit, QMessageBox

from scenes.survey import ORIGIN, WEATHER_FILE, place_of
from skyshade_qgis.core.ground import offsets_m
from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.gui.guide.dock import Guide
from skyshade_qgis.gui.guide.doubt_list import PLACE, REMOVE
from skyshade_qgis.gui.guide.step import State
from skyshade_qgis.gui.guide.survey import Part
from tests.plugin.inspecting import LEFT, RIGHT, press, wait_until

# The sample's roof, in metres east and north: each face's eave, then its ridge.
WEST = [(-6.96, 4.72), (-2.29, -8.08), (2.34, -6.40), (-2.34, 6.40)]
EAST = [(6.96, -4.72), (2.29, 8.08), (-2.34, 6.40), (2.34, -6.40)]


class Installer:
    def __init__(self, guide):
        self.guide, self.canvas, self.survey = guide, guide.desk.canvas, guide.desk.survey

    def settle(self):
        QTest.qWait(1)
        wait_until(lambda: not self.guide.is_busy)
        QTest.qWait(5)

    def open(self, step):
        press(self.guide.headers[self.guide.steps.index(step)])

    def press(self, button):
        press(button)
        self.settle()

    def pixel(self, east_m, north_m):
        view, layer = self.canvas.mapSettings(), self.survey.layer(Part.POINTS)
        spot = view.layerToMapCoordinates(layer, QgsPointXY(*place_of(east_m, north_m)[::-1]))
        x, y = view.mapToPixel().transform(spot)
        return QPoint(round(x), round(y))

    def click(self, *spots_m, button=LEFT):
        for spot_m in spots_m:
            QTest.mouseClick(self.canvas.viewport(), button, pos=self.pixel(*spot_m))

    def drag(self, from_m, to_m):
        QTest.mousePress(self.canvas.viewport(), LEFT, pos=self.pixel(*from_m))
        QTest.mouseRelease(self.canvas.viewport(), LEFT, pos=self.pixel(*to_m))
        self.settle()

    def rows(self, part):
        return [row for _, row in self.survey.features(part)]

    @property
    def states(self):
        return [header.status.state for header in self.guide.headers]


@pytest.fixture
def user(provider, monkeypatch):
    monkeypatch.setattr("skyshade_qgis.gui.guide.report_step.QDesktopServices.openUrl", print)
    project, canvas = QgsProject.instance(), QgsMapCanvas()
    project.clear()
    bridge = QgsLayerTreeMapCanvasBridge(project.layerTreeRoot(), canvas)
    project.crsChanged.connect(follow := lambda: canvas.setDestinationCrs(project.crs()))
    canvas.setRenderFlag(False)
    canvas.resize(1000, 1000)
    guide = Guide(canvas, inspect=print)
    for window in (canvas, guide):
        window.show()
    yield Installer(guide)
    guide.remove()
    project.crsChanged.disconnect(follow)
    project.clear()
    del bridge


def change_panels(user):
    step = user.guide.panels
    middle_m = offsets_m(ORIGIN, user.survey.features(Part.PANELS)[0][0].centroid.coords)[0]
    user.press(step.drag)
    user.drag(middle_m, (-8, 8))
    assert "do not fit" in user.guide.headers[3].status.text
    user.press(step.undo)
    user.press(step.erase)
    user.click(middle_m)
    user.settle()
    assert user.guide.headers[3].status.text.startswith("9 × 400 W")
    user.press(step.undo)

    before = user.rows(Part.POINTS), user.guide.headers[3].status
    gains_kwh = []
    for east_m, north_m in [(-9.5, -8), (0, 30)]:  # the oak, and the open sky in the north
        user.press(step.felling.button)
        user.click(*((east_m + x, north_m + y) for x, y in [(-6, -6), (6, -6), (6, 4), (-6, 6)]))
        user.click((0, 0), button=RIGHT)
        user.settle()
        gains_kwh.append(int(re.search(r"up to (\d+) kWh", step.felling.answer.text())[1]))
    assert gains_kwh[0] > 50 > 5 > gains_kwh[1]
    assert before == (user.rows(Part.POINTS), user.guide.headers[3].status)


def test_a_house_goes_from_its_photos_to_a_report(user, tmp_path, monkeypatch):
    guide, photos = user.guide, tmp_path / "12 Elm"
    photos.mkdir()
    for name in ("west_1.jpg", "west_2.jpg", "east_3.jpg"):
        shutil.copy(PACKAGE / "sample" / "photos" / name, photos)
    guide.photos.form.fill(INPUT=str(photos), FOV=None, WEATHER_FILE=str(WEATHER_FILE))
    user.press(guide.photos.go)
    assert user.states[0] is State.TO_DO and guide.problem.text().count("is not known") == 1
    guide.photos.form.fill(FOV=190)
    user.press(guide.photos.go)
    assert user.states[:2] == [State.DONE, State.TO_DO] and guide.roof.isVisible()

    user.press(guide.roof.rectangle)
    assert "pitch first" in guide.problem.text()
    QTest.keyClicks(guide.roof.pitch, "6/12")
    user.click(*WEST[:3])
    user.press(guide.roof.outline)
    user.click(EAST[0], EAST[1], EAST[3], EAST[2])
    user.click(EAST[2], button=RIGHT)
    assert "crosses itself" in guide.problem.text()
    user.click(*EAST)
    user.click(EAST[3], button=RIGHT)
    user.settle()
    planes = {row["name"]: (row["tilt"], row["azimuth"]) for row in user.rows(Part.FACES)}
    assert planes["West"] == pytest.approx((26.6, 250), abs=0.5)
    assert planes["East"] == pytest.approx((26.6, 70), abs=0.5)
    east, *_ = user.rows(Part.POINTS)
    assert (east["tilt"], east["azimuth"]) == planes[
        "East"
    ] and user.survey.map_layer().opacity() < 1
    assert {row["array"] for row in user.rows(Part.NEXT_PHOTOS)} == {"West", "East"}

    user.open(guide.check)
    user.press(guide.check.drag)
    user.drag((2.3, 0.85), (-8, -2))
    assert user.survey.map_layer().opacity() == 1
    moved, *_ = user.rows(Part.POINTS)
    assert moved["azimuth"] == planes["West"][1] and moved["access"] != east["access"]
    assert user.states[2] is State.DOUBTFUL and "face West" in moved["note"]
    user.press(guide.check.undo)
    assert user.rows(Part.POINTS)[0]["access"] == east["access"]

    user.press(guide.check.spot)
    user.click((2.3, 0.85))
    wait_until(lambda: not guide.check.spot_window.background.is_busy)
    shown = float(guide.check.spot_window.figures.values["access"].text().rstrip(" %")) / 100
    assert shown == pytest.approx(east["access"], abs=0.01)

    user.open(guide.panels)
    guide.panels.form.fill(COUNT=10, MODULE_W=400)
    user.press(guide.panels.go)
    assert "10 × 400 W · 4.00 kWp" in guide.headers[3].status.text
    guide.panels.form.fill(SETBACK=5, MODULE_W=500)
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)
    user.press(guide.panels.go)
    assert "No panel of" in guide.problem.text()
    assert user.states[3] is State.DOUBTFUL and "new settings" in guide.headers[3].status.text
    change_panels(user)
    guide.panels.form.fill(SETBACK=0.3, MODULE_W=400)
    user.settle()
    assert user.states[3] is State.DONE
    user.open(guide.report)
    panels = user.survey.layer(Part.PANELS)
    panels.startEditing()
    panels.deleteFeature(min(panels.allFeatureIds()))
    user.press(guide.report.go)
    assert "Save your edits" in guide.problem.text()
    guide.desk.follower.follow()
    user.settle()
    assert panels.featureCount() == 9
    panels.commitChanges(stopEditing=False)
    user.press(guide.report.go)
    assert sorted(row["rank"] for row in user.rows(Part.PANELS)) == list(range(1, 10))
    assert guide.report.written.read_bytes().startswith(b"%PDF") and user.states[4] is State.DONE

    user.press(guide.report.export)
    horizons = tmp_path.glob("*/*/pvsyst_horizon.csv")
    assert {path.parent.name for path in horizons} == {"001_West", "002_East"}

    path = tmp_path / "12 Elm survey.gpkg"
    with closing(connect(path)) as file:
        tables = {name for (name,) in file.execute("SELECT table_name FROM gpkg_contents")}
    assert tables >= {"points", "faces", "panels"}
    QgsProject.instance().clear()
    assert user.states == [State.TO_DO] * 5
    path.with_suffix(".roofmap.tif").unlink()
    guide.file.setFilePath(str(path))
    user.settle()
    assert user.survey.map_layer()
    assert user.states[3] is State.DONE and guide.panels.form.values()["COUNT"] == 10
    QgsProject.instance().clear()
    guide.file.setFilePath(str(path))
    user.settle()
    assert user.states[2] is State.DOUBTFUL and "in a line" in guide.headers[2].status.text

    assert not any(map(user.survey.is_outdated, (Part.NEXT_PHOTOS, Part.PANELS)))
    before = guide.headers[3].status.text
    QgsProject.instance().clear()
    with edit(faces := QgsVectorLayer(f"{path}|layername=faces")):  # without the guide
        faces.changeAttributeValue(1, faces.fields().lookupField("tilt"), 10)
    guide.file.setFilePath(str(path))
    user.settle()
    assert user.states[3] is not State.TO_DO and guide.headers[3].status.text != before
    assert 10 in {row["tilt"] for row in user.rows(Part.POINTS)}

    faces = user.survey.layer(Part.FACES)
    with edit(faces):
        faces.changeAttributeValue(1, faces.fields().lookupField("tilt"), None)
    user.settle()
    assert "West has no tilt" in guide.headers[2].status.text and not user.survey.map_layer()
    assert user.states[3] is State.DOUBTFUL and "kWh" not in guide.headers[3].status.text


def photo_without_tags(folder, name):
    """Neither a position nor a north, as with the phone's location off."""
    Image.open(PACKAGE / "sample" / "photos" / "west_3.jpg").save(folder / name)


def test_a_photo_without_a_position_is_placed_and_a_stray_one_removed(user, tmp_path):
    guide, doubts, photos = user.guide, user.guide.check.doubts, tmp_path / "photos"
    photos.mkdir()
    photo_without_tags(photos, "a.jpg")
    (photos / "b.jpg").write_bytes((photos / "a.jpg").read_bytes()[:5000])
    guide.photos.form.clear()
    guide.photos.form.fill(INPUT=str(photos), WEATHER_FILE=str(WEATHER_FILE))
    field_of_view = guide.photos.form.fields["FOV"].wrappedWidget()
    field_of_view.findChild(QLineEdit).end(False)  # as after a click beside "Not set"
    QTest.keyClicks(field_of_view, "190\t")
    user.press(guide.photos.go)
    assert "North is unknown" in guide.problem.text() and "1 (b.jpg)" in guide.problem.text()
    assert user.states[2] is State.TO_DO

    user.open(guide.check)
    user.press(doubts.cellWidget(1, REMOVE))
    assert user.survey.count(Part.POINTS) == 1 and user.states[0] is not State.TO_DO
    user.press(guide.check.undo)
    assert [row["status"] for row in user.rows(Part.POINTS)] == ["warning", "failed"]

    view, points = user.canvas.mapSettings(), user.survey.layer(Part.POINTS)
    house = QgsRectangle(*place_of(-20, -20)[::-1], *place_of(20, 20)[::-1])
    user.canvas.setExtent(view.layerExtentToOutputExtent(points, house))
    user.press(doubts.cellWidget(0, PLACE))
    user.click((-2.3, -0.8))
    user.settle()
    spot, row = user.survey.features(Part.POINTS)[0]
    assert offsets_m(ORIGIN, spot.coords)[0] == pytest.approx((-2.3, -0.8), abs=0.1)
    assert "position" not in row["note"] and WEATHER_FILE.name in row["weather"]
    user.press(guide.check.undo)
    assert user.survey.features(Part.POINTS)[0][0] is None


def test_a_copied_survey_takes_the_photos_of_its_own_folder(user, tmp_path):
    (tmp_path / "first" / "photos").mkdir(parents=True)
    user.survey.open(tmp_path / "first" / "survey.gpkg")
    files = {"INPUT": str(tmp_path / "first" / "photos"), "WEATHER_FILE": str(WEATHER_FILE)}
    user.survey.keep_settings("assessphotos", files)
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    user.guide.file.setFilePath(str(tmp_path / "second" / "survey.gpkg"))
    shown = user.guide.photos.form.values()
    assert shown["INPUT"] == str(tmp_path / "second" / "photos")
    assert shown["WEATHER_FILE"] == str(WEATHER_FILE)


def test_scrolling_past_a_number_leaves_it_alone(user):
    user.open(user.guide.check)
    box = user.guide.check.form.fields["CAMERA_HEIGHT"].wrappedWidget()
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QPoint(), QPoint(0, 120), *keys, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(box, QWheelEvent(QPointF(), QPointF(), *turn))
    assert box.value() == 0.2


def test_the_map_shows_the_house_and_not_the_photos_from_afar(user, tmp_path):
    (photos := tmp_path / "photos").mkdir()
    for name in ("west_1.jpg", "west_2.jpg"):
        shutil.copy(PACKAGE / "sample" / "photos" / name, photos)
    tags = Image.Exif()
    tags[IFD.GPSInfo] = {1: "N", 2: (50, 0, 0), 3: "E", 4: (8, 0, 0)}
    Image.new("RGB", (400, 300), "grey").save(photos / "meter.jpg", exif=tags)
    Image.open(photos / "west_1.jpg").rotate(90).save(photos / "stale.jpg", exif=tags)
    user.guide.photos.form.fill(INPUT=str(photos), FOV=190, WEATHER_FILE=str(WEATHER_FILE))
    user.press(user.guide.photos.go)
    assert all(spot for spot, _ in user.survey.features(Part.POINTS))
    assert user.canvas.extent().width() < 50


def test_steps_out_of_turn_say_what_is_missing(user):
    guide = user.guide
    for step, missing in [
        (guide.photos, "folder"),
        (guide.panels, "roof face"),
        (guide.report, "photos"),
    ]:
        user.open(step)
        user.press(step.go)
        assert missing in guide.problem.text() and not user.survey.is_open


def test_the_sample_opens_with_its_roof_and_leaves_an_earlier_copy_alone(
    user, tmp_path, monkeypatch
):
    runs = []
    (tmp_path / "SkyShade sample").mkdir()
    monkeypatch.setattr(user.guide.desk.runner, "start", lambda *asked: runs.append(asked[1]))
    habits = QgsSettings()
    habits.setValue("skyshade/guide_assessphotos", {"FOV": 170})
    user.guide.open_sample(tmp_path)
    user.settle()
    assert [face.plane for face in user.survey.faces()] == [(26.6, 250), (26.6, 70)]
    assert len(list(Path(runs[0]["INPUT"]).iterdir())) == 10 and runs[0]["FOV"] == 190
    assert not list((tmp_path / "SkyShade sample").iterdir())
    assert habits.value("skyshade/guide_assessphotos") == {"FOV": 170}
    habits.remove("skyshade")

    user.open(user.guide.roof)
    for typed, tilt_deg in [("12/12", 45), ("steep", 45)]:
        user.guide.roof.faces.item(0, 1).setText(typed)
        user.settle()
        assert user.survey.faces()[0].plane.tilt_deg == tilt_deg
    assert "steep" in user.guide.problem.text() and user.guide.roof.faces.item(0, 1).text() == "45"

    faces = user.survey.features(Part.FACES)
    user.press(user.guide.roof.faces.cellWidget(0, 3))
    assert user.survey.count(Part.FACES) == 1
    user.press(user.guide.roof.history.button)
    assert user.survey.features(Part.FACES) == faces
    chimneys = user.survey.features(Part.OBSTACLES)
    user.guide.roof._add_obstacle(np.array([place_of(*at)[::-1] for at in WEST]))
    user.settle()
    assert user.survey.count(Part.OBSTACLES) == len(chimneys) + 1
    user.press(user.guide.roof.history.button)
    assert user.survey.features(Part.OBSTACLES) == chimneys
    user.press(user.guide.roof.history.button)
    assert user.survey.faces()[0].plane.tilt_deg == 26.6

    (tmp_path / "Next door").mkdir()
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.No)
    user.guide.photos.form.fill(INPUT=str(tmp_path / "Next door"))
    user.guide.photos.assess()
    assert "Next door survey.gpkg" in runs[1]["OUTPUT"] and runs[1]["ARRAYS"] is None
