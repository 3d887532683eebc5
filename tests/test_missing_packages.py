"""A package that serves one format is needed only for that format."""

import csv
import os
import subprocess
import sys

import pillow_heif
from PIL import Image

from skyshade_qgis.dependencies import PACKAGES
from tests.painted import fisheye, horizon


def without(modules, folder, *command):
    (folder / "sitecustomize.py").write_text(
        f"import sys\nsys.modules.update(dict.fromkeys({list(modules)}))"
    )
    paths = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    environment = os.environ | {"PYTHONPATH": paths, "QGIS_CUSTOM_CONFIG_PATH": str(folder)}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_only_the_files_of_a_missing_package_fail_and_they_name_it(folder, tmp_path):
    folder.add("a.jpg", fisheye(horizon(30)))
    pillow_heif.from_pillow(Image.new("RGB", (128, 128))).save(folder.photos / "b.heic")
    missing = [*(package.module for package in PACKAGES if package.serves), "pyarrow"]
    script = """if True:
        import sys
        from skyshade_qgis.cli.main import main
        photos, masks, folder = sys.argv[1:]
        assess = ["assess", photos, "--fov", "180", "--masks", masks, "-o", folder + "/a.gpkg"]
        main(assess), main(["recalculate", folder + "/a.gpkg", "-o", folder + "/a.csv"])
        main([*assess, "--lens-file", folder + "/lens.yml"])
    """
    (tmp_path / "lens.yml").write_text("K: [1, 2]\n")
    done = without(
        missing, tmp_path, sys.executable, "-c", script, folder.photos, folder.masks, tmp_path
    )
    assert done.returncode == 0 and "PyYAML" in done.stderr, done.stderr
    jpeg, heic = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert round(float(jpeg["svf"]), 2) == 0.75 and "pillow-heif" in heic["note"]


def test_qgis_process_names_the_packages_that_it_lacks(tmp_path):
    settings = tmp_path / "profiles/default/QGIS/QGIS3.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[PythonPlugins]\nskyshade_qgis=true\n")
    asked = ["run", "skyshade:assessphotos", "--", f"INPUT={tmp_path}", f"OUTPUT={tmp_path}/a.gpkg"]
    done = without(["pvlib", "cv2", "shapely"], tmp_path, "qgis_process", *asked)
    told = done.stdout + done.stderr
    assert done.returncode and "pvlib" in told and "Traceback" not in told
