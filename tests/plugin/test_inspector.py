"""The Inspector dock, driven with the mouse."""

import gc
import shutil
import threading
import weakref
from datetime import datetime

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDialog, QLabel, QMainWindow, QMenu, QMessageBox

from skyshade_qgis.core import stored_point
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.notes.photos import DOUBTFUL_MASK
from skyshade_qgis.gui import actions
from skyshade_qgis.gui.points import read_point, write_points
from tests.layers import rows
from tests.painted import TURIN, Folder, fisheye, garden, horizon, sun_at
from tests.plugin.assessed import MARKUP
from tests.plugin.inspecting import User, press, wait_until
from tests.servers import serving
from tests.sites import calculator

Button = QMessageBox.StandardButton
NOON = datetime(2024, 6, 1, 9)
OPEN_SPOT, GARDEN, NO_NORTH, BROKEN = ((TURIN[0], TURIN[1] + n / 2000) for n in range(4))
ODD_NAME = "b <img src=x> '&'.jpg"


class Window(QMainWindow):
    """As much of QGIS's window as the plugin uses."""

    def __init__(self):
        super().__init__()
        self.canvas, self.menu = QgsMapCanvas(), QMenu()
        self.canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
        self.setCentralWidget(self.canvas)
        self.mapCanvas, self.mainWindow = lambda: self.canvas, lambda: self
        self.activeLayer = lambda: None
        self.addPluginToMenu = lambda _, action: self.menu.addAction(action)
        self.removePluginMenu = lambda _, action: self.menu.removeAction(action)
        self.resize(1200, 1100)
        self.show()


@pytest.fixture(scope="module")
def survey(provider, tmp_path_factory):
    import processing

    folder = Folder(tmp_path_factory.mktemp("survey"))
    folder.add("a.jpg", fisheye(horizon(0)), place=OPEN_SPOT, direction=0)
    folder.add(ODD_NAME, fisheye(garden, 40), place=GARDEN, direction=40)
    folder.add("c.jpg", fisheye(garden, 40), place=NO_NORTH, clock=NOON)
    cut = folder.add("d.jpg", fisheye(garden), place=BROKEN)
    cut.write_bytes(cut.read_bytes()[:3000])
    given = {"INPUT": folder.photos, "MASKS": folder.masks, "OUTPUT": folder.root / "sites.gpkg"}
    fixed = {"FOV": 180, "TILT": 30, "DISK": "489.5,349.5,320"}
    processing.run("skyshade:assessphotos", {k: str(v) for k, v in given.items()} | fixed)
    return folder


@pytest.fixture
def sites(survey, tmp_path):
    return shutil.copy(survey.root / "sites.gpkg", tmp_path)


@pytest.fixture
def answers(monkeypatch):
    """What the user will say when asked about unsaved corrections."""
    given = []
    monkeypatch.setattr(
        QMessageBox, "question", lambda *_: given.pop() if given else Button.Discard
    )
    return given


@pytest.fixture(autouse=True)
def slots_raise_nothing(monkeypatch):
    raised = []
    monkeypatch.setattr("sys.excepthook", lambda _, error, __: raised.append(error))
    yield
    if raised:
        raise raised[0]


@pytest.fixture
def window(qgis_new_project, sites, answers):
    window = Window()
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(sites, "sites"))
    window.canvas.setLayers([layer])
    window.actions_ = actions.Actions(window)
    yield window
    if window.actions_:
        window.actions_.remove()
    window.canvas.setLayers([])
    QgsProject.instance().removeAllMapLayers()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(window):
    window.actions_.inspect.trigger()
    wait_until(lambda: not window.actions_.loading.is_busy)
    window.resizeDocks([window.actions_.inspector], [600], Qt.Orientation.Horizontal)
    QApplication.processEvents()
    window.canvas.setExtent(QgsRectangle(7.998, 44.998, 8.003, 45.002))
    return User(window.actions_.inspector)


def stored(sites, number):
    return rows(QgsVectorLayer(sites))[number]


def block_the_east(user):
    user.press(user.tools.polygon)
    user.scroll(user.at(0, 90), -1)
    user.fill(user.at(0, -8), user.at(45, -45), user.at(135, -45), user.at(180, -8))


def test_a_click_on_the_map_shows_the_point(user, sites):
    user.click_map(GARDEN)
    assert user.dock.name.text() == ODD_NAME
    assert user.dock.name.textFormat() == Qt.TextFormat.PlainText
    assert user.figure("access") == pytest.approx(stored(sites, 1)["access"], abs=0.001)

    shown = user.view.grab().toImage()
    sky, house = (shown.pixelColor(user.at(a - 40, 25)) for a in (350, 160))
    assert sky.blue() > 220 and sky.red() < 140
    assert house.red() > house.green() + 40  # a grey wall, tinted


def test_hovering_tells_when_the_sun_is_there(user):
    user.click_map(OPEN_SPOT)
    user.scroll(at := user.at(*sun_at(datetime(2021, 3, 21, 9))), 10)
    user.move(user.at(*sun_at(datetime(2021, 3, 21, 9))))
    assert (user.at(*sun_at(datetime(2021, 3, 21, 9))) - at).manhattanLength() < 12
    day, month, time, _, autumn, _, zone = user.view.readout().splitlines()[1].split()
    assert (month, time, autumn, zone) == ("Mar", "10:00,", "Sep", "(UTC+1)")
    assert abs(int(day) - 21) <= 1


def test_a_polygon_saves_reloads_and_reverts(user, sites):
    before = stored(sites, 0)
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    assert user.figure("svf") == pytest.approx(0.5, abs=0.005)
    morning, afternoon = user.editor.figures.charts.figures.by_month_and_hour[5, [9, 15]]
    assert morning > 0.8 > 0.2 > afternoon
    assert stored(sites, 0) == before

    user.press(user.editor.save)
    saved = stored(sites, 0)
    assert saved["edited"] == 1 and saved["svf"] == pytest.approx(0.5, abs=0.005)
    assert saved["beam_yr"] == pytest.approx(0.5, abs=0.01)

    project = QgsProject.instance()
    project.removeAllMapLayers()
    user.dock.picker.canvas().setLayers([project.addMapLayer(QgsVectorLayer(sites, "again"))])
    user.click_map(OPEN_SPOT)
    assert "edited" in user.dock.name.text() and not user.editor.undo.isEnabled()
    user.press(user.editor.revert, user.editor.save)
    assert stored(sites, 0) == before


def test_the_brush_paints_live_and_is_undone_and_redone(user):
    user.click_map(OPEN_SPOT)
    user.press(user.tools.brush)
    user.tools.brush_size.setValue(80)
    radius_deg = 90 * 40 / (user.at(0, 90) - user.at(0, 0)).y()
    cap = np.sin(np.radians(radius_deg)) ** 2
    user.hold(user.at(0, 90))
    assert user.figure("svf") == pytest.approx(1 - cap, abs=0.004)

    user.drag(user.at(0, 90), user.at(180, 70), user.at(180, 40))
    painted = user.figure("svf")
    assert painted < 1 - 1.5 * cap
    user.press(user.tools.sky)
    user.drag(user.at(180, 40))
    assert user.figure("svf") > painted + cap / 3
    QTest.keyClick(user.view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert user.figure("svf") == painted
    user.press(user.editor.undo)
    assert user.figure("svf") == 1 and not user.editor.save.isEnabled()
    user.press(user.editor.redo)
    assert user.figure("svf") == painted


def test_north_follows_a_drag(user, sites):
    user.click_map(GARDEN)
    user.press(user.tools.north)
    user.drag(user.at(-40, 10), user.at(-20, 10), user.at(50, 10))  # takes N a quarter round
    user.press(user.editor.save)
    saved = stored(sites, 1)
    assert saved["heading"] == pytest.approx(310, abs=1)
    assert (saved["north_from"], saved["edited"]) == ("user", 1)


@pytest.mark.parametrize("way", ["sun", "landmark"])
def test_a_point_without_north_gets_it_from_a_click(user, sites, way):
    user.click_map(NO_NORTH)
    assert user.editor.figures.values["access"].text() == "–"
    user.press(user.tools.north)
    if way == "sun":
        user.press(user.tools.by_sun)
        azimuth, elevation = sun_at(NOON)
        user.click(user.at(azimuth - 40, elevation - 30))
        assert "too low" in user.editor.hint.text() and not user.editor.save.isEnabled()
        user.click(user.at(azimuth - 40, elevation))
    else:
        user.press(user.tools.by_landmark)
        user.click(user.at(270 - 40, 10))
        user.click_map(OPEN_SPOT)  # due west
    user.press(user.editor.save)
    saved = stored(sites, 2)
    assert saved["heading"] == pytest.approx(40, abs=1) and saved["status"] == "ok"
    assert saved["access"] == pytest.approx(stored(sites, 1)["access"], abs=0.005)


def change_domes(layer, changes_by_id):
    """As an assessment with other clues would have left them."""
    for feature_id, changes in changes_by_id.items():
        row, place = read_point(layer, layer.getFeature(feature_id))
        dome = Dome.from_png(row["dome"]).described(**changes)
        point = stored_point.read_point(row, place).with_dome(dome)
        write_points(layer, {feature_id: calculator().row(point)})


def test_typing_zero_sets_north(user, sites):
    user.click_map(NO_NORTH)
    box = user.editor.north.heading
    assert box.text() == "Unknown" and "solar access" in user.editor.figures.doubt.text()
    box.selectAll()
    QTest.keyClicks(box, "0")
    QTest.keyClick(box, Qt.Key.Key_Return)
    user.settle()
    assert "North ±2°" in user.editor.figures.doubt.text()
    user.press(user.editor.save)
    assert (stored(sites, 2)["heading"], stored(sites, 2)["north_from"]) == (0, "user")


def test_a_compass_is_turned_by_quarters_and_its_camera_s_other_photos_follow(user, sites):
    layer = user.dock.layers.currentLayer()
    optics = Dome.from_png(stored(sites, 2)["dome"]).provenance.optics | {"compass": "phone"}
    lost = {"optics": optics, "heading_deg": None, "north_from": None}
    change_domes(layer, {1: lost | {"compass_deg": 5}, 3: lost | {"compass_deg": 310}})
    user.click_map(NO_NORTH)
    north = user.editor.north
    assert north.compass.text() == "Compass: 310°" and not north.share.isVisible()
    user.press(north.compass, north.more, north.more, north.less)
    user.press(north.share)
    assert [stored(sites, number)["heading"] for number in range(3)] == [95, 40, 40]
    assert stored(sites, 0)["access"] and 5 < stored(sites, 0)["north_err"] < 10
    assert "1" in user.editor.hint.text() and not user.editor.save.isEnabled()


def test_looks_right_settles_a_doubt(user, sites):
    change_domes(user.dock.layers.currentLayer(), {2: {"notes": (DOUBTFUL_MASK(),)}})
    assert stored(sites, 1)["codes"] == "doubtful_mask"
    user.click_map(GARDEN)
    user.press(user.editor.looks_right)
    assert stored(sites, 1)["status"] == "ok" and not user.editor.looks_right.isVisible()


def test_the_disk_is_resized_by_its_edge(user):
    user.click_map(OPEN_SPOT)
    user.press(user.tools.disk)
    user.scroll(user.at(0, 90), -2)
    user.drag(user.at(90, 0), user.at(90, -45))  # the picture now ends 60° from the zenith
    assert user.figure("svf") == pytest.approx(np.sin(np.radians(60)) ** 2, abs=0.015)


def test_the_sliders_give_recalculate_s_figures_and_store_nothing(user, sites, run):
    user.click_map(GARDEN)
    own = user.figure("tsrf")
    QTest.keyClick(user.editor.figures.tilt, Qt.Key.Key_End)
    user.editor.figures.azimuth.setValue(120)
    expected = rows(run("recalculate", INPUT=sites, TILT=90, AZIMUTH=120))[1]
    assert user.figure("tsrf") == pytest.approx(expected["tsrf"], abs=0.001)
    assert not user.editor.save.isEnabled()
    user.press(user.editor.figures.reset)
    assert user.figure("tsrf") == own > expected["tsrf"]


def test_doubtful_points_come_worst_first(user):
    seen = []
    for button in (user.dock.next, user.dock.next, user.dock.next, user.dock.previous):
        user.press(button)
        seen.append(user.dock.name.text())
        assert ("damaged" in user.view.placeholder) == (seen[-1] == "d.jpg")
    assert seen == ["d.jpg", "c.jpg", "d.jpg", "c.jpg"]
    assert user.dock.count.text() == "To check: 2 of 2"


def test_in_an_editing_session_qgis_s_undo_takes_a_save_back(user, sites):
    layer = user.dock.layers.currentLayer()
    layer.startEditing()
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    user.press(user.editor.save)
    assert rows(layer)[0]["edited"] == 1 and stored(sites, 0)["edited"] == 0
    layer.undoStack().undo()
    assert user.figure("svf") == 1 and rows(layer)[0] == stored(sites, 0)


def test_a_read_only_layer_says_so_and_keeps_the_work(user):
    user.dock.layers.currentLayer().setReadOnly()
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    user.press(user.editor.save)
    assert "cannot be edited" in user.editor.hint.text() and user.editor.save.isEnabled()


@pytest.mark.parametrize("subset", ["status = 'failed'", "edited = 0"])
def test_a_save_reaches_its_own_point_under_any_filter(user, sites, subset):
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    user.dock.layers.currentLayer().setSubsetString(subset)
    user.press(user.editor.save)
    assert [stored(sites, number)["edited"] for number in range(3)] == [1, 0, 0]
    assert user.dock.count.text() == "To check: 1"


def test_unsaved_work_waits_for_a_point_that_has_left_the_layer(user):
    layer = user.dock.layers.currentLayer()
    layer.startEditing()
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    layer.deleteFeature(1)
    user.press(user.editor.save)
    assert "no longer" in user.editor.hint.text()
    layer.undoStack().undo()
    user.press(user.editor.save)
    assert rows(layer)[0]["svf"] == pytest.approx(0.5, abs=0.005)


def test_unsaved_work_never_lands_on_another_photo_s_point(user, sites):
    """A new run into the same file numbers its points afresh."""
    layer, other = user.dock.layers.currentLayer(), user.dock.layers.currentLayer().getFeature(2)
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    layer.dataProvider().changeAttributeValues({1: dict(list(enumerate(other.attributes()))[1:])})
    layer.reload()
    user.press(user.editor.save)
    assert stored(sites, 0) == stored(sites, 1) | {"fid": 1}
    assert "no longer" in user.editor.hint.text()


@pytest.mark.parametrize("loss", ["layer", "point", "domes", "file"])
def test_the_shown_point_may_go_while_its_photo_is_read(user, loss):
    layer = user.dock.layers.currentLayer()
    layer.startEditing()
    user.dock.show_point(layer, 2)
    if loss == "layer":
        user.dock.picker.canvas().setLayers([])
        QgsProject.instance().removeMapLayer(layer)
    elif loss == "point":
        layer.deleteFeature(2)
    elif loss == "domes":
        layer.deleteAttribute(layer.fields().indexOf("dome"))
    else:
        layer.rollBack()
        layer.setDataSource("gone.gpkg", "sites", "ogr")
    user.settle()
    assert user.view.inspection is None and not user.tools.isEnabled()


def test_a_closed_dock_catches_up_when_it_opens(user):
    layer = user.dock.layers.currentLayer()
    user.dock.close()
    layer.startEditing()
    layer.deleteFeature(4)
    user.settle()
    user.dock.setUserVisible(True)
    user.settle()
    assert user.dock.count.text() == "To check: 1"


def test_markup_in_a_note_or_a_message_stays_text(user):
    layer = user.dock.layers.currentLayer()
    changes = {layer.fields().indexOf(name): MARKUP for name in ("photo", "note", "weather")}
    layer.dataProvider().changeAttributeValues({2: changes, 4: changes})
    for place in (GARDEN, BROKEN):
        user.click_map(place)
        showing = [label for label in user.dock.findChildren(QLabel) if "<i>" in label.text()]
        assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}
        assert user.dock.name.text() == MARKUP
    assert user.view.placeholder == MARKUP


def test_a_long_hint_stays_clear_of_the_photo_in_a_cramped_dock(user, window):
    user.click_map(GARDEN)
    window.resize(700, 500)
    window.resizeDocks([user.dock], [1], Qt.Orientation.Horizontal)
    user.editor.say("Click a distant landmark in the photo. " * 6)
    user.settle()
    hint = user.editor.hint
    assert user.view.geometry().bottom() < hint.y()
    assert hint.height() >= hint.heightForWidth(hint.width()) > 2 * hint.fontMetrics().height()


@pytest.mark.parametrize("leaving", ["point", "dock", "layer", "plugin"])
def test_unsaved_work_is_asked_about(user, window, sites, answers, leaving):
    user.click_map(OPEN_SPOT)
    block_the_east(user)
    answers += [Button.Save, Button.Cancel]
    user.click_map(GARDEN)
    assert user.dock.name.text() == "a.jpg"
    if leaving == "point":
        user.click_map(GARDEN)
    elif leaving == "dock":
        user.dock.close()
    elif leaving == "layer":
        QgsProject.instance().removeAllMapLayers()
    else:
        window.actions_ = window.actions_.remove()
    assert stored(sites, 0)["edited"] == 1


def test_without_its_photo_the_dome_stands_alone(user):
    layer = user.dock.layers.currentLayer()
    layer.startEditing()
    user.click_map(GARDEN)
    access = user.figure("access")
    layer.changeAttributeValue(2, layer.fields().indexOf("photo"), "/gone/b.jpg")
    assert user.figure("access") == access
    assert "without its photo" in user.editor.hint.text()
    assert user.editor.find_photos.isVisible() and not user.tools.disk.isEnabled()


def test_the_window_works_on_while_the_weather_downloads(user, monkeypatch):
    layer, may_answer = user.dock.layers.currentLayer(), threading.Event()
    layer.dataProvider().changeAttributeValues({2: {layer.fields().indexOf("weather"): "pvgis"}})

    def answer(path, query):
        may_answer.wait(60)
        return 404, b""

    with serving(answer) as (url, requests):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        monkeypatch.setenv("SKYSHADE_NASA_URL", url)
        user.dock.show_point(layer, 2)
        wait_until(lambda: requests)
        assert "weather" in user.editor.note.text() and user.view.inspection
        press(user.tools.brush)
        may_answer.set()
        user.settle()
    assert "404" in user.editor.note.text() and user.figure("svf") > 0.5


def test_unloading_leaves_nothing_behind(user, window):
    user.click_map(GARDEN)
    dock, items = user.dock, len(window.canvas.scene().items())
    window.actions_ = window.actions_.remove()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert sip.isdeleted(dock) and window.canvas.mapTool() is None
    assert len(window.canvas.scene().items()) == items - 1
    assert not window.menu.actions() and not QgsExpression.isFunctionName("skyshade_overlay")
    window.canvas.layers()[0].selectAll()
    QgsProject.instance().removeAllMapLayers()


def test_missing_packages_lead_to_the_installer(window, monkeypatch):
    shown = []
    monkeypatch.setattr(actions, "what_is_lacking", lambda: "pvlib")
    monkeypatch.setattr("skyshade_qgis.gui.installer.show_installer", shown.append)
    window.actions_.inspect.trigger()
    window.actions_.assess.trigger()
    assert shown == [window, window] and not window.actions_.loading.is_busy


def test_a_second_dialog_leaves_the_first_one_alive(window, monkeypatch):
    """A running algorithm reports to its dialog, so losing that crashes QGIS."""
    made = []

    def create(_):
        made.append(weakref.ref(dialog := QDialog()))
        return dialog

    monkeypatch.setattr("processing.createAlgorithmDialog", create)
    window.actions_.assess.trigger()
    window.actions_.assess.trigger()
    gc.collect()
    assert [dialog().isVisible() for dialog in made] == [True, True]
    for dialog in made:
        sip.delete(dialog())
