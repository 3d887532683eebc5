"""Take the README's picture of the demo project with the Inspector.

make demo
xvfb-run -s "-screen 0 1440x1000x24" scripts/run python scripts/screenshot.py
"""

import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image
from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QToolBar
from qgis.utils import iface, plugins

PROJECT, PICTURE = Path("build/demo/demo.qgz"), Path("docs/images/screenshot.png")
WINDOW_PX, DOCK_WIDTHS_PX = (1440, 1000), [330, 470]
TOOLBARS = ("mFileToolBar", "mMapNavToolBar", "SkyShadeToolBar")
SHOWN_ACCESS = 0.75  # a point with shade worth looking at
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


def take() -> None:
    window, actions = iface.mainWindow(), plugins["skyshade_qgis"].actions
    iface.addProject(str(PROJECT.absolute()))
    window.setGeometry(0, 0, *WINDOW_PX)
    for toolbar in window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
        toolbar.setVisible(toolbar.objectName() in TOOLBARS)
    for dock in window.findChildren(QDockWidget):
        dock.setVisible(dock.objectName() == "Layers")
    actions.inspect.trigger()
    while actions.loading.is_busy:
        QTest.qWait(50)

    (sites,) = QgsProject.instance().mapLayersByName("Sites")
    shown = min(sites.getFeatures(), key=lambda site: abs((site["access"] or 0) - SHOWN_ACCESS))
    inspector = actions.inspector
    inspector.show_point(sites, shown.id())
    docks = [window.findChild(QDockWidget, "Layers"), inspector]
    window.resizeDocks(docks, DOCK_WIDTHS_PX, Qt.Orientation.Horizontal)
    while inspector.editor.background.is_busy:
        QTest.qWait(50)
    iface.setActiveLayer(sites)
    iface.zoomToActiveLayer()
    iface.mapCanvas().zoomByFactor(1.15)
    iface.messageBar().clearWidgets()
    QTest.qWait(3000)

    PICTURE.parent.mkdir(exist_ok=True)
    window.grab().save(str(PICTURE))
    with Image.open(PICTURE) as picture:
        picture.convert("RGB").save(PICTURE, optimize=True)
    QgsProject.instance().clear()
    iface.actionExit().trigger()


if iface is None:
    start_qgis()
else:
    QTimer.singleShot(0, take)
