"""Install the ZIP into a new profile of a bare QGIS from conda-forge, as a user would, and use it.

QGIS starts twice: to install the ZIP, then to press the installer's button and assess rendered
photos. Last, qgis_process assesses them in the same profile.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import numpy as np

from scenes import survey
from scenes.neighbourhood import Neighbourhood
from scripts.build_zip import ROOT, build_zip
from scripts.create_environment import QGIS_AND_PYTHON, create_bare_qgis
from skyshade_qgis.standalone.reading import read_table

PHOTO_COUNT, LONGEST_STEP_S = 4, 1200
LARGEST_DIFFERENCE = 0.005  # from the project's own environment, whose packages may be newer
ACTIVATE = """
shopt -s nullglob
for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do source "$script"; done
exec "$@"
"""
QUIET = Path(__file__).with_name("quiet.ini")
# The packages that a QGIS comes with on each system.
SYSTEMS = {
    "oldest": "",
    "ubuntu-24.04": "numpy==1.26.4 scipy==1.11.4 pandas==2.1.4 pillow==10.2.0 shapely==2.0.3",
    "osgeo4w-2024": "numpy==1.26.4 scipy==1.13.0 pandas==2.2.2 pillow==10.3.0 shapely==2.0.4",
    "osgeo4w": "numpy scipy pandas pillow shapely",
}


def run_in(prefix: Path, work: Path, *command: object, **variables: object) -> None:
    """With nothing of the project's environment, but with the user's settings for pip."""
    ours = sys.prefix, str(ROOT)
    kept = {name: v for name, v in os.environ.items() if not any(path in v for path in ours)}
    kept.pop("SKYSHADE_OFFLINE", None)  # it would stop pip; the job uses the built-in clear sky
    kept.pop("PYTHONDONTWRITEBYTECODE", None)  # a user's Python compiles the plugin once
    activated = {
        "CONDA_PREFIX": prefix,
        "PATH": f"{prefix / 'bin'}{os.pathsep}{os.defpath}",
        "PYTHONNOUSERSITE": 1,
        "QGIS_CUSTOM_CONFIG_PATH": work,
        "QT_QPA_PLATFORM": "offscreen",
    }
    subprocess.run(
        ["bash", "-c", ACTIVATE, "-", *map(str, command)],
        env=kept | {name: str(value) for name, value in (activated | variables).items()},
        cwd=work,
        check=True,
        timeout=LONGEST_STEP_S,
    )


def in_window(prefix: Path, work: Path, step: str, **given: object) -> None:
    report = work / f"{step}.json"
    order = json.dumps({"step": step, "report": report, **given}, default=str)
    driver = Path(__file__).with_name("install_trial_steps.py")
    window = ["xvfb-run", "--auto-servernum", "qgis", "--nologo", "--noversioncheck"]
    run_in(prefix, work, *window, "--code", driver, TRIAL=order, QT_QPA_PLATFORM="xcb")
    outcome = json.loads(report.read_text())
    if "error" in outcome:
        sys.exit(f"{prefix.name}: {outcome['error']}")
    for name, value in outcome.items():
        print(f"{prefix.name}: {name}: {value}", flush=True)


def job(photos: Path, output: Path) -> dict[str, object]:
    return {"INPUT": photos, "FOV": survey.FOV_DEG, "WEATHER": "clearsky", "OUTPUT": output}


def job_command(photos: Path, output: Path) -> list[str]:
    arguments = (f"{name}={value}" for name, value in job(photos, output).items())
    return ["qgis_process", "run", "skyshade:assessphotos", "--", *arguments]


def figures(path: Path) -> np.ndarray:
    return np.array([[p.row["svf"], p.row["access"]] for p in read_table(path).features()], float)


def try_plugin(prefix: Path, work: Path, photos: Path) -> list[Path]:
    settings = work / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(QUIET.read_text())
    outputs = [work / "window.gpkg", work / "qgis_process.gpkg"]
    in_window(prefix, work, "install_zip", zip=build_zip(work))
    in_window(prefix, work, "install_packages_and_run", job=job(photos, outputs[0]))
    run_in(prefix, work, *job_command(photos, outputs[1]), SKYSHADE_OFFLINE=1)
    return outputs


def try_command_line(work: Path, photos: Path) -> list[Path]:
    prefix, output = work / "venv", work / "sites.gpkg"
    venv.create(prefix, with_pip=True)
    run_in(prefix, work, "pip", "install", "--quiet", "--no-compile", f"git+{ROOT.as_uri()}")
    options = ["--fov", survey.FOV_DEG, "-o", output]
    run_in(prefix, work, "skyshade", "assess", photos, *options, SKYSHADE_OFFLINE=1)
    return [output]


def qgis_of(system: str, home: Path) -> Path:
    """conda-forge has no QGIS built for such old packages, so they come as wheels.

    pyproj stays its own, since a wheel's PROJ would crash QGIS.
    """
    prefix, packages = home / system, SYSTEMS[system]
    if not (prefix / "complete").exists():
        create_bare_qgis(prefix, *QGIS_AND_PYTHON.get(system, QGIS_AND_PYTHON["qgis"]))
        if packages:
            run_in(prefix, home, "python", "-m", "pip", "install", "--quiet", *packages.split())
        (prefix / "complete").touch()
    return prefix


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "systems", nargs="*", default=[*SYSTEMS], help=f"{', '.join(SYSTEMS)}, or pip"
    )
    parser.add_argument("--home", type=Path, default=ROOT / "build" / "trial", help="for its files")
    arguments = parser.parse_args()
    arguments.home.mkdir(parents=True, exist_ok=True)
    home = arguments.home.resolve()
    work = Path(tempfile.mkdtemp(prefix="run-", dir=home))
    photos, reference = work / "photos", work / "reference.gpkg"
    survey.write_survey(Neighbourhood.generate(1), PHOTO_COUNT, photos, work / "masks")
    subprocess.run(job_command(photos, reference), check=True, stdout=subprocess.DEVNULL)
    for system in arguments.systems:
        if system == "pip":
            outputs = try_command_line(work / system, photos)
        else:
            outputs = try_plugin(qgis_of(system, home), work / system, photos)
        difference = np.max([np.abs(figures(path) - figures(reference)) for path in outputs])
        print(f"{system}: SVF and solar access differ from the project's by {difference:.5f}")
        if not difference <= LARGEST_DIFFERENCE:
            sys.exit("That is too much.")
    print(f"Passed. The profiles, logs and screenshots are in {work}")


if __name__ == "__main__":
    main()
