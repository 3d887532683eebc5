"""The ZIP for QGIS and the wheel for the command line, each used away from the checkout."""

import ast
import configparser
import json
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from enum import Enum

import numpy as np
import pytest
from hatchling.builders.wheel import WheelBuilder
from PIL import Image
from qgis import core, gui
from qgis.PyQt import QtCore, QtGui, QtNetwork, QtWidgets

from scripts import build_zip
from scripts.build_zip import PLUGIN, ROOT
from skyshade_qgis.dependencies import PACKAGES
from skyshade_qgis.startup import OLDEST_PYTHON
from tests import painted

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
COMMAND_LINE_ONLY = {"nanoarrow", "pyogrio", "rasterio", "requests", "tqdm"}
OF_QGIS = {"qgis", "processing", "osgeo"}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return build_zip.build_zip(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def unpacked(archive):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(archive.parent)
    return archive.parent / PLUGIN


def python_in(folder, *arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-B", *arguments],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_zip_is_what_the_plugin_repository_takes(archive, tmp_path):
    names = zipfile.ZipFile(archive).namelist()
    inside = {name.removeprefix(f"{PLUGIN}/") for name in names}
    assert {name.split("/")[0] for name in names} == {PLUGIN}
    assert inside >= {"__init__.py", "metadata.txt", "LICENSE", "models/network.onnx"}
    assert inside >= {f"i18n/skyshade_{language}.qm" for language in ("de", "es", "fr")}
    assert not [name for name in names if "/." in name or "__pycache__" in name]
    assert archive.stat().st_size <= 25_000_000
    assert build_zip.build_zip(tmp_path).read_bytes() == archive.read_bytes()


def test_a_zip_over_the_limit_is_not_left_to_be_uploaded(tmp_path, monkeypatch):
    monkeypatch.setattr(build_zip, "LARGEST_BYTES", 1000)
    monkeypatch.setattr(build_zip, "BESIDE_THE_CODE", ())
    with pytest.raises(SystemExit, match="takes 1000"):
        build_zip.build_zip(tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_metadata_covers_qgis_3_40_to_4(unpacked):
    parser = configparser.ConfigParser()
    parser.read(unpacked / "metadata.txt", encoding="utf-8")
    general = dict(parser["general"])
    assert all(general[key] for key in ("name", "description", "about", "version", "author"))
    assert (general["qgisminimumversion"], general["qgismaximumversion"]) == ("3.40", "4.99")
    assert general["hasprocessingprovider"] == "yes" and (unpacked / general["icon"]).is_file()


def test_bandit_finds_nothing_in_the_zip(unpacked):
    arguments = ["-q", "-r", ".", "-f", "json", "--exit-zero"]  # as the plugin repository does
    report = json.loads(python_in(unpacked, "-m", "bandit", *arguments))
    assert report["metrics"]["_totals"]["loc"] > 1000 and not report["errors"]
    assert [(r["filename"], r["line_number"], r["test_name"]) for r in report["results"]] == []


def test_detect_secrets_finds_nothing_in_the_zip(unpacked):
    arguments = ["--cores", "1", "scan", "--all-files", "--no-verify"]
    assert json.loads(python_in(unpacked, "-m", "detect_secrets", *arguments))["results"] == {}


def test_the_installer_and_pyproject_need_the_same_packages():
    for_the_plugin = {
        requirement
        for requirement in PROJECT["dependencies"]
        if requirement.partition(">")[0] not in COMMAND_LINE_ONLY
    }
    assert {package.requirement for package in PACKAGES} == for_the_plugin
    assert PROJECT["requires-python"] == ">={}.{}".format(*OLDEST_PYTHON)


@pytest.fixture(scope="module")
def syntax(unpacked):
    """Every node of the ZIP's code, read as the oldest Python would."""
    trees = (
        ast.parse(path.read_bytes(), feature_version=OLDEST_PYTHON)
        for path in unpacked.rglob("*.py")
    )
    return [node for tree in trees for node in ast.walk(tree)]


def test_only_one_module_imports_rasterio(unpacked):
    importing = re.compile(r"^\s*(from|import) rasterio", re.MULTILINE)
    users = [path.name for path in unpacked.rglob("*.py") if importing.search(path.read_text())]
    assert users == ["by_rasterio.py"]


def test_the_plugin_imports_only_what_the_installer_provides(syntax):
    imported = {node.module for node in syntax if isinstance(node, ast.ImportFrom)}
    imported |= {a.name for node in syntax if isinstance(node, ast.Import) for a in node.names}
    provided = {PLUGIN, *OF_QGIS, *sys.stdlib_module_names, *(p.module for p in PACKAGES)}
    optional = {"distributed", "rasterio", "requests"}  # the last two only outside QGIS
    assert {name.split(".")[0] for name in imported} - provided == optional
    assert not [name for name in imported if name.startswith(f"{PLUGIN}.cli")]


def test_no_enum_or_method_is_spelled_as_only_qt5_allows(syntax):
    modules = (core, gui, QtCore, QtGui, QtNetwork, QtWidgets)
    classes = {name: value for module in modules for name, value in vars(module).items()}
    attributes = [node for node in syntax if isinstance(node, ast.Attribute)]

    def is_unscoped(node):
        value = getattr(classes.get(getattr(node.value, "id", "")), node.attr, None)
        return isinstance(value, int | Enum) and type(value) is not int

    assert is_unscoped(ast.parse("Qt.AlignLeft", mode="eval").body)
    assert [ast.unparse(n) for n in attributes if is_unscoped(n) or n.attr == "exec_"] == []


WITHOUT_PACKAGES = """
import json, sys
from qgis.core import QgsApplication
application = QgsApplication([], False)
application.initQgis()
sys.path.append(QgsApplication.pkgDataPath() + "/python/plugins")
import processing
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import skyshade_qgis
plugin = skyshade_qgis.classFactory(None)
plugin.initProcessing()
algorithm = application.processingRegistry().algorithmById("skyshade:assessphotos")
print(json.dumps([skyshade_qgis.__file__, algorithm.displayName(), *algorithm.canExecute()]))
plugin.unload()
"""


def test_the_zip_loads_without_any_package_and_says_so_in_the_users_language(unpacked, tmp_path):
    modules = [package.module for package in PACKAGES]
    variables = {"QGIS_CUSTOM_CONFIG_PATH": str(tmp_path), "LC_ALL": "fr_CA.UTF-8"}
    printed = python_in(unpacked.parent, "-c", WITHOUT_PACKAGES, *modules, **variables)
    loaded_from, title, can_run, reason = json.loads(printed.splitlines()[-1])
    assert loaded_from == str(unpacked / "__init__.py") and title == "Évaluer des photos"
    assert not can_run and all((p.name in reason) != bool(p.serves) for p in PACKAGES)


WITHOUT_QGIS = """
import importlib.metadata, pathlib, sys
sys.modules["qgis"] = None
(script,) = next(importlib.metadata.distributions(name="skyshade", path=["."])).entry_points
status = script.load()()
from skyshade_qgis.core.runtime.resources import resource
assert resource("models").is_relative_to(pathlib.Path.cwd())
sys.exit(status)
"""


def test_the_wheel_segments_a_photo_with_its_own_models_and_without_qgis(folder, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    folder.add("a.jpg", painted.fisheye(painted.horizon(30)))
    job = ["segment", folder.photos, "-o", tmp_path / "found", "--quality", "fast"]
    python_in(tmp_path / "site", "-c", WITHOUT_QGIS, *job)
    sky = np.asarray(Image.open(tmp_path / "found" / "a.png").convert("L")) > 127
    assert sky.mean() == pytest.approx(np.pi / 4 * (60 / 90) ** 2, abs=0.02)
