"""The steps of install_trial.py that run inside the QGIS window, through `qgis --code`."""

import importlib
import json
import os
import sys
import time
import traceback
from pathlib import Path
from typing import Any

from qgis import utils
from qgis.core import Qgis, QgsApplication, QgsProject, QgsSettings
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication

PLUGIN, MAIN_JOB = "skyshade_qgis", "skyshade:assessphotos"
ENABLED = f"PythonPlugins/{PLUGIN}"
LONGEST_LOAD_S = 0.1
ORDER = json.loads(os.environ["TRIAL"])


def require(is_true: object, complaint: str) -> None:
    if not is_true:
        raise RuntimeError(complaint)


def can_execute() -> tuple[bool, str]:
    return QgsApplication.processingRegistry().algorithmById(MAIN_JOB).canExecute()


def install_zip() -> dict[str, Any]:
    import pyplugin_installer

    pyplugin_installer.instance().installFromZipFile(ORDER["zip"])
    require(PLUGIN in utils.active_plugins, "the plugin did not start")
    can_run, reason = can_execute()
    require(not can_run and "pvlib" in reason, "the plugin does not say what is missing")
    # At QGIS's start, the first plugin to import Processing would be charged for that too.
    QgsSettings().setValue(ENABLED, False)
    return {"QGIS": Qgis.version(), "Python": sys.version.split()[0], "at first": reason}


def press_install(seen: dict[str, Any]) -> None:
    dialog, folder = QApplication.activeModalWidget(), Path(ORDER["report"]).parent
    dialog.grab().save(str(folder / "before.png"))
    QTest.mouseClick(dialog.install_button, Qt.MouseButton.LeftButton)
    while not dialog.install_button.isEnabled():
        QApplication.processEvents()
        time.sleep(0.05)  # QTest.qWait would keep the installer's thread from running
    dialog.grab().save(str(folder / "after.png"))
    (folder / "installer.log").write_text(dialog.log.toPlainText(), encoding="utf-8")
    seen["installer"] = dialog.status.text()
    QTest.mouseClick(dialog.close_button, Qt.MouseButton.LeftButton)


def install_packages_and_run() -> dict[str, Any]:
    start_s = time.thread_time()
    require(utils.loadPlugin(PLUGIN) and utils.startPlugin(PLUGIN), "the plugin did not start")
    load_s = time.thread_time() - start_s
    QgsSettings().setValue(ENABLED, True)
    seen: dict[str, Any] = {"CPU time to load": f"{1000 * load_s:.0f} ms"}
    menu = utils.iface.pluginMenu().actions()
    entries: list[QAction] = next(a for a in menu if "SkyShade" in a.text()).menu().actions()
    QTimer.singleShot(0, lambda: press_install(seen))
    next(entry for entry in entries if "packages" in entry.text()).trigger()
    require(can_execute()[0], f"the installer said: {seen.get('installer')}")

    added = Path(sys.path[-1])
    names = sorted(path.stem for path in added.glob("*.dist-info"))
    numpy = importlib.import_module("numpy")
    require(Path(str(numpy.__file__)).is_relative_to(sys.prefix), "NumPy is not QGIS's own")
    require(names and not (added / "numpy").exists(), "a second NumPy was installed")
    importlib.import_module("processing").runAndLoadResults(MAIN_JOB, ORDER["job"])
    require(QgsProject.instance().mapLayers(), "the job added no layer")
    require(utils.unloadPlugin(PLUGIN), "the plugin did not unload")
    require(load_s < LONGEST_LOAD_S, f"the plugin took {load_s:.3f} s to load")
    return seen | {"QGIS's own NumPy": numpy.__version__, "added": " ".join(names)}


def finish(outcome: dict[str, Any]) -> None:
    Path(ORDER["report"]).write_text(json.dumps(outcome))
    QgsSettings().sync()
    os._exit(0)  # QGIS would ask whether to save the project


def main() -> None:
    # QGIS would show an error in a dialog, and wait.
    utils.showException = lambda *error, **_: finish(
        {"error": "".join(traceback.format_exception(*error[:3]))}
    )
    steps = {step.__name__: step for step in (install_zip, install_packages_and_run)}
    QTimer.singleShot(0, lambda: finish(steps[ORDER["step"]]()))


main()
