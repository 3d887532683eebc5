"""The installer, with the real pip and tiny wheels in a folder of the test's own."""

import importlib
import os
import sys
import tarfile
import time
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtNetwork import QNetworkProxy
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from skyshade_qgis import dependencies, installation, startup
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.dependencies import Package
from skyshade_qgis.gui.installer import InstallerDialog


def files_of(name, version, needs=None, code=""):
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    info = f"{name}-{version}.dist-info"
    return {
        f"{name}/__init__.py": f"VERSION = {version!r}\n{code}",
        f"{info}/METADATA": about + (f"Requires-Dist: {needs}\n" if needs else ""),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "",
    }


def put(folder, name, version):
    for place, text in files_of(name, version).items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_text(text)
    importlib.invalidate_caches()
    startup.use_profile_packages()


class Machine:
    """A QGIS that has sky_own 1.0, and a SkyShade that also needs sky_added."""

    def __init__(self, root):
        self.wheels, self.own, self.home = root / "wheels", root / "own", root / "Zoë's profile"
        self.wheels.mkdir()

    def offer(self, name, version, **more):
        with zipfile.ZipFile(self.wheels / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            for place, text in files_of(name, version, **more).items():
                wheel.writestr(place, text)

    def installed(self):
        return sorted(p.relative_to(self.home).as_posix() for p in self.home.glob("*/*.dist-info"))


@pytest.fixture
def machine(qgis_app, qgis_processing, tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_FIND_LINKS", str(machine.wheels))
    monkeypatch.setattr(startup, "packages_home", lambda: machine.home)
    monkeypatch.setattr(sys, "path", [*sys.path, str(machine.own)])
    needed = Package("sky_added", "sky_added", "1"), Package("sky_own", "sky_own", "1")
    monkeypatch.setattr(dependencies, "PACKAGES", needed)
    put(machine.own, "sky_own", "1.0")
    yield machine
    for package in needed:
        sys.modules.pop(package.module, None)


def press(dialog, *buttons):
    dialog.show()
    for button in buttons:
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    while not dialog.install_button.isEnabled():
        QApplication.processEvents()
        time.sleep(0.02)
    dialog.close()


def states(dialog):
    rows = map(dialog.table.topLevelItem, range(dialog.table.topLevelItemCount()))
    return {row.text(0): row.text(2) for row in rows}


def test_the_button_adds_what_fits_qgis_own_packages_and_no_copy_of_them(machine, provider):
    machine.offer("sky_own", "2.0")
    machine.offer("sky_added", "2.0", needs="sky_own>=2")
    machine.offer("sky_added", "1.5", needs="sky_own")
    can_run, reason = provider.algorithm("assessphotos").canExecute()
    assert not can_run and "sky_added" in reason and "sky_own" not in reason
    dialog = InstallerDialog()
    assert states(dialog) == {"sky_added": "Missing", "sky_own": "QGIS's own"}
    assert not machine.home.exists()

    press(dialog, dialog.install_button)

    assert dialog.status.text() == "SkyShade is ready."
    assert "Successfully installed" in dialog.log.toPlainText() and dialog.bar.value() == 100
    assert machine.installed() == ["1/sky_added-1.5.dist-info"]
    assert states(dialog)["sky_added"] == "Installed in the profile"
    assert provider.algorithm("assessphotos").canExecute() == (True, "")


def test_a_package_that_qgis_gains_later_wins_over_ours(machine):
    put(machine.home / "1", "sky_added", "2.0")
    put(machine.own, "sky_added", "1.1")
    assert importlib.import_module("sky_added").VERSION == "1.1"
    assert sys.path.count(str(machine.home / "1")) == 1


def test_an_old_package_of_qgis_own_is_named_and_left_alone(machine, monkeypatch):
    monkeypatch.setattr(dependencies, "PACKAGES", (Package("sky_own", "sky_own", "11"),))
    machine.offer("sky_own", "11.0")
    dialog = InstallerDialog()
    press(dialog, dialog.install_button)
    assert states(dialog) == {"sky_own": "QGIS's own, but older than 11"}
    assert "sky_own 1.0 < 11" in dialog.status.text() and not machine.home.exists()
    assert "sky_own>=11" in dependencies.what_is_lacking()


def test_an_old_package_of_ours_is_replaced_after_a_restart_if_it_is_in_use(machine):
    put(machine.home / "8", "sky_added", "0.8")
    put(machine.home / "9", "sky_added", "0.9")
    importlib.import_module("sky_added")
    machine.offer("sky_added", "1.0")
    assert not installation.install(Progress())
    assert machine.installed() == ["10/sky_added-1.0.dist-info", "9/sky_added-0.9.dist-info"]
    assert dependencies.what_is_lacking()
    startup.use_profile_packages()
    assert not dependencies.what_is_lacking()


def test_source_archives_are_not_built_and_a_failure_changes_nothing(machine, tmp_path):
    put(machine.home / "1", "sky_added", "0.9")
    built, script = tmp_path / "built", tmp_path / "setup.py"
    script.write_text(f"open({str(built)!r}, 'w')")
    with tarfile.open(machine.wheels / "sky_added-1.0.tar.gz", "w:gz") as source:
        source.add(script, "sky_added-1.0/setup.py")
    log = []
    with pytest.raises(SkyShadeError, match="offline"):
        installation.install(Progress(inform=log.append))
    assert "No matching distribution found for sky_added" in log[-1] and not built.exists()
    assert list(machine.home.iterdir()) == [machine.home / "1"]


def test_a_package_that_does_not_load_in_qgis_is_named(machine):
    machine.offer("sky_added", "1.0", code="raise ImportError('DLL load failed')")
    with pytest.raises(SkyShadeError, match=r"sky_added is installed, but .* DLL load failed"):
        installation.install(Progress())


def test_cancelling_leaves_nothing_behind(machine):
    machine.offer("sky_added", "1.0")
    dialog = InstallerDialog()
    press(dialog, dialog.install_button, dialog.close_button)
    assert dialog.status.text() == "Cancelled." and not list(machine.home.iterdir())


def test_a_python_without_pip_is_told_how_to_get_it(machine, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(SkyShadeError, match="python3-pip"):
        installation.install(Progress())


def test_pip_is_given_the_proxy_of_qgis_options(machine):
    proxy = QNetworkProxy(QNetworkProxy.ProxyType.HttpProxy, "127.0.0.1", 3128, "me", "a@b%20")
    manager = QgsNetworkAccessManager.instance()
    manager.setFallbackProxyAndExcludes(proxy, [], [])
    given = installation._environment().value("PIP_PROXY")
    manager.setFallbackProxyAndExcludes(QNetworkProxy(), [], [])
    assert given == "http://me:a%40b%2520@127.0.0.1:3128"


@pytest.mark.parametrize(
    ("running", "prefix", "python"),
    [
        ("OSGeo4W/bin/qgis-bin.exe", "OSGeo4W/apps/Python312", "OSGeo4W/apps/Python312/python.exe"),
        ("Contents/MacOS/QGIS", "Contents/MacOS", "Contents/MacOS/bin/python3"),
        ("Contents/MacOS/QGIS", "Contents/Frameworks", "Contents/MacOS/python"),
        ("conda/Library/bin/qgis.exe", "conda", "conda/python.exe"),
    ],
)
def test_pip_runs_in_python_and_never_in_a_second_qgis(
    running, prefix, python, tmp_path, monkeypatch
):
    monkeypatch.setattr(sys, "executable", str(tmp_path / running))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / prefix))
    with pytest.raises(SkyShadeError, match="not found"):
        installation.python_program()
    (tmp_path / python).parent.mkdir(parents=True)
    (tmp_path / python).touch()
    assert installation.python_program() == Path(tmp_path, python)


def test_an_old_python_is_refused_in_words(monkeypatch):
    monkeypatch.setattr(startup, "OLDEST_PYTHON", (3, 99))
    with pytest.raises(RuntimeError, match=r"needs Python 3\.99"):
        startup.check_python()


def allowed(name, version, platform, python, own=()):
    system = {"sys_platform": platform, "python_version": python}
    limits = [r for r in map(Requirement, installation.limits(own)) if r.marker.evaluate(system)]
    return all(version in limit.specifier for limit in limits if limit.name == name)


def test_on_windows_h5py_fits_the_hdf5_that_qgis_has_loaded():
    """The wheel of h5py 3.11 is built on HDF5 1.14.2, 3.15 on 1.14.6, and 3.16 on 2.0."""
    assert allowed("h5py", "3.11.0", "win32", "3.12")
    assert not allowed("h5py", "3.15.1", "win32", "3.12")
    assert allowed("h5py", "3.15.1", "win32", "3.13")
    assert not allowed("h5py", "3.16.0", "win32", "3.13")
    assert allowed("h5py", "3.16.0", "linux", "3.12")
    assert allowed("h5py", "3.16.0", "win32", "3.12", own=["h5py==3.16.0"])
