"""Create or update an environment under .environment/, with nothing but Python.

create_environment.py qgis        QGIS from conda-forge, and the project with its test tools
create_environment.py training    the project with PyTorch
"""

import fcntl
import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".environment"
# Unpinned, the solver picks an SQLite too old for GDAL.
CONDA_PACKAGES = ["qgis=3.44", "python=3.12", "sqlite>=3.45", "pip"]
EXTRAS = {"qgis": "dev", "training": "training"}


def pip_install(prefix: Path, *arguments: str) -> None:
    command = [str(prefix / "bin" / "python"), "-m", "pip", "install", "--quiet", *arguments]
    subprocess.run(command, check=True)


def solve_and_install_qgis() -> None:
    """Runs in the bootstrap environment, which has py-rattler."""
    import asyncio

    import rattler

    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], CONDA_PACKAGES, virtual_packages=system)
        await rattler.install(records, HOME / "qgis", show_progress=False)

    asyncio.run(install())


def create(name: str) -> None:
    if name == "training":
        venv.create(HOME / name, with_pip=True)
        return
    bootstrap = HOME / "bootstrap"
    venv.create(bootstrap, with_pip=True)
    pip_install(bootstrap, "py-rattler")
    subprocess.run([bootstrap / "bin" / "python", __file__, "--solve"], check=True)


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
        pip_install(HOME / name, "--editable", f"{ROOT}[{EXTRAS[name]}]")
        stamp.write_text(wanted)


if __name__ == "__main__":
    if sys.argv[1] == "--solve":
        solve_and_install_qgis()
    else:
        bring_up_to_date(sys.argv[1])
