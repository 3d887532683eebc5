"""Create or update an environment under .environment/, with nothing but Python.

create_environment.py qgis        QGIS from conda-forge, and the project with its test tools
create_environment.py oldest      the same with the lowest versions that the project declares
create_environment.py training    the project with PyTorch
"""

import fcntl
import hashlib
import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".environment"
QGIS_AND_PYTHON = {"qgis": ("3.44", "python=3.12"), "oldest": ("3.40", "python=3.11")}
# Unpinned, the solver picks an SQLite too old for GDAL.
CONDA_PACKAGES = ["python>=3.11", "sqlite>=3.45", "pip"]
EXTRAS = {"qgis": "dev", "oldest": "dev", "training": "training"}


def pip_install(prefix: Path, *arguments: str) -> None:
    command = [str(prefix / "bin" / "python"), "-m", "pip", "install", "--quiet", *arguments]
    subprocess.run(command, check=True)


def solve_and_install(prefix: str, *packages: str) -> None:
    """Runs in the bootstrap environment, which has py-rattler."""
    import asyncio

    import rattler

    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, virtual_packages=system)
        await rattler.install(records, prefix, show_progress=False)

    asyncio.run(install())


def create_bare_qgis(prefix: Path, version: str, *more_packages: str) -> None:
    bootstrap = HOME / "bootstrap"
    if not (bootstrap / "bin" / "pip").exists():
        venv.create(bootstrap, with_pip=True)
    pip_install(bootstrap, "py-rattler")
    packages = [f"qgis={version}", *CONDA_PACKAGES, *more_packages]
    python = bootstrap / "bin" / "python"
    subprocess.run([python, __file__, "--solve", prefix, *packages], check=True)


def create(name: str) -> None:
    if name == "training":
        venv.create(HOME / name, with_pip=True)
    else:
        create_bare_qgis(HOME / name, *QGIS_AND_PYTHON[name])


def lowest_versions() -> list[str]:
    """Each declared floor, such as pillow>=10.2, as a pin. pyproj must stay QGIS's own."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["parquet"]]
    floors = (re.match(r"([\w-]+)>=([\d.]+)", needed) for needed in declared)
    lowest = [(floor[1], floor[2]) for floor in floors if floor and floor[1] != "pyproj"]
    return [f"{name}=={v}.*" if "." in v else f"{name}=={v}.0.*" for name, v in lowest]


def bring_up_to_date(name: str) -> None:
    stamp = HOME / name / "installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    HOME.mkdir(exist_ok=True)
    with (HOME / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if stamp.exists() and stamp.read_text() == wanted:
            return
        print(f"Setting up the {name} environment in {HOME} ...", flush=True)
        if not stamp.exists():
            create(name)
        pins = lowest_versions() if name == "oldest" else []
        pip_install(HOME / name, "--editable", f"{ROOT}[{EXTRAS[name]}]", *pins)
        stamp.write_text(wanted)


if __name__ == "__main__":
    if sys.argv[1] == "--solve":
        solve_and_install(*sys.argv[2:])
        os._exit(0)  # rattler's threads can abort a Python that is shutting down
    else:
        bring_up_to_date(sys.argv[1])
