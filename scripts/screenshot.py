"""Take the pictures of the README and the manual, from the demo's project and report.

make demo
xvfb-run -s "-dpi 96 -screen 0 1440x900x24" scripts/run python scripts/screenshot.py
"""

import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QToolBar, QWidget
from qgis.utils import iface, plugins

from scenes.survey import place_of

DEMO, IMAGES = Path("build/demo"), Path("docs/images")
WINDOW_PX, LAYERS_WIDTH_PX = (1440, 900), 270
TOOLBARS = ("mFileToolBar", "mMapNavToolBar", "SkyShadeToolBar")
SHOWN_PHOTO = "west_3"  # it has shade worth looking at
SHOWN_SPOT = place_of(-3.5, -3.5)  # under the oak, between three photos
COVER_MAP = (0.06, 0.128, 0.94, 0.8)  # with the system and its kWh, in shares of the page
QUIET = Path("scripts/quiet.ini")


def start_qgis() -> None:
    """Offline, in a new profile. It runs this file again, with `iface` set."""
    with tempfile.TemporaryDirectory() as profile:
        settings = Path(profile, "settings.ini")
        settings.write_text(QUIET.read_text() + "[PythonPlugins]\nskyshade_qgis=true\n")
        subprocess.run(
            ["qgis", "--nologo", "--globalsettingsfile", settings, "--code", __file__],
            env=os.environ | {"QGIS_CUSTOM_CONFIG_PATH": profile, "SKYSHADE_OFFLINE": "1"},
            check=True,
        )


def wait_while(is_busy: Callable[[], bool]) -> None:
    QTest.qWait(500)
    while is_busy() or iface.mapCanvas().isDrawing():
        QTest.qWait(100)


def save(picture: Image.Image, name: str) -> None:
    """With a palette, which makes it a third of the size."""
    picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(
        IMAGES / name, optimize=True
    )


def save_window(name: str, window: QWidget | None = None) -> None:
    iface.messageBar().clearWidgets()
    QTest.qWait(2000)
    (window or iface.mainWindow()).grab().save(str(IMAGES / name))
    save(Image.open(IMAGES / name), name)


def take_window() -> None:
    window, actions = iface.mainWindow(), plugins["skyshade_qgis"].actions
    iface.addProject(str((DEMO / "demo.qgz").absolute()))
    window.setGeometry(0, 0, *WINDOW_PX)
    for toolbar in window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
        toolbar.setVisible(toolbar.objectName() in TOOLBARS)
    for dock in window.findChildren(QDockWidget):
        dock.setVisible(dock.objectName() == "Layers")
    actions.lead.trigger()
    wait_while(lambda: actions.loading.is_busy)
    guide, layers = actions.guide, window.findChild(QDockWidget, "Layers")
    window.resizeDocks([layers], [LAYERS_WIDTH_PX], Qt.Orientation.Horizontal)
    guide.desk.zoom_to_survey()
    wait_while(lambda: guide.is_busy)
    iface.mapCanvas().zoomByFactor(0.75)
    (panels,) = QgsProject.instance().mapLayersByName("Panels")
    for step, name in [(guide.roof, "roof.png"), (guide.panels, "screenshot.png")]:
        guide.headers[guide.steps.index(step)].click()
        shown = QgsProject.instance().layerTreeRoot().findLayer(panels)
        shown.setItemVisibilityChecked(step is guide.panels)
        wait_while(lambda: guide.is_busy)
        guide.file.lineEdit().blockSignals(True)
        guide.file.lineEdit().setText(
            guide.desk.survey.path.name
        )  # without this computer's folders
        save_window(name)

    spot = guide.check.spot_window
    spot.show_spot(SHOWN_SPOT)
    wait_while(lambda: spot.background.is_busy)
    save_window("spot.png", spot)
    spot.hide()

    (photos,) = QgsProject.instance().mapLayersByName("Photos")
    shown = next(point for point in photos.getFeatures() if SHOWN_PHOTO in point["photo"])
    actions.inspect.trigger()
    wait_while(lambda: actions.loading.is_busy)
    actions.inspector.show_point(photos, shown.id())
    wait_while(lambda: actions.inspector.editor.background.is_busy)
    save_window("inspector.png")
    QgsProject.instance().clear()
    iface.actionExit().trigger()


def take_report() -> None:
    """Its first two pages side by side, and its map alone."""
    with tempfile.TemporaryDirectory() as folder:
        first_two = ["-r", "85", "-l", "2", "-png", f"{DEMO}/report.pdf", f"{folder}/page"]
        subprocess.run(["pdftoppm", *first_two], check=True)
        pages = [Image.open(path) for path in sorted(Path(folder).iterdir())]
        framed = [np.asarray(ImageOps.expand(page, 6, "#ccd3dc")) for page in pages]
    save(Image.fromarray(np.hstack(framed)), "report.png")
    cover = Image.open(DEMO / "map.png")
    save(cover.crop(tuple(np.multiply(COVER_MAP, cover.size * 2).round())), "roof-map.png")


if iface is None:
    take_report()
    start_qgis()
else:
    QTimer.singleShot(0, take_window)
