"""Adding the missing packages to the profile with pip, around those that QGIS already has.

`pip install --target` alone would fetch a second NumPy and choose the rest to fit that one. So
pip first plans against QGIS's own packages, each pinned, and then fetches only what it would add.
"""

import importlib
import json
import re
import shutil
import sys
import tempfile
from importlib import metadata
from importlib.machinery import PathFinder
from importlib.util import find_spec
from os import pathsep
from pathlib import Path

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QProcess, QProcessEnvironment, QUrl
from qgis.PyQt.QtNetwork import QNetworkProxy

from skyshade_qgis import dependencies, startup
from skyshade_qgis.bridge import host
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.dependencies import Package
from skyshade_qgis.translation import tr

# Windows gives a wheel the library of that name that QGIS has loaded already, not the wheel's own.
WINDOWS_LIMITS = {
    "onnxruntime<1.21": "3.14",  # later ones need a newer Visual C++ runtime than QGIS may have
    "h5py<3.12": "3.13",  # pvlib imports it; later ones need more than OSGeo4W's HDF5 1.14.0 has
    "h5py<3.16": "3.15",  # later ones are built on HDF5 2
}  # each with the first Python that it has no wheels for
# pip refuses a whole constraints file over one version such as 0.23ubuntu1.
PINNABLE = re.compile(r"\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+\w+(\.\w+)*)?")
CANCEL_CHECK_MS = 100


def is_qgis_own(package: Package) -> bool:
    return PathFinder.find_spec(package.module, startup.qgis_own_path()) is not None


def install(progress: Progress) -> bool:
    """Whether the packages work at once; if not, QGIS must restart. A failure changes nothing."""
    _refuse_what_pip_cannot_mend()
    home, earlier = startup.packages_home(), startup.package_folders()
    wanted = [package for package in dependencies.PACKAGES if not is_qgis_own(package)]
    if wanted:
        number = int(earlier[-1].name) + 1 if earlier else 1
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home, ignore_cleanup_errors=True) as scratch:
            planned = _plan(wanted, Path(scratch), progress.part(0, 0.3))
            _fetch(planned, Path(scratch, "new"), progress.part(0.3, 0.8))
            Path(scratch, "new").rename(home / str(number))
    in_use = _imported_from(earlier)
    if not in_use:
        startup.use_profile_packages()
    for folder in startup.package_folders()[:-1]:
        if folder not in in_use:
            shutil.rmtree(folder, ignore_errors=True)
    if not in_use:
        _try_imports(progress.part(0.8, 1))
    return not in_use


def python_program() -> Path:
    """On Windows and macOS, `sys.executable` is QGIS itself, which would open another window."""
    prefix, running = Path(sys.prefix), Path(sys.executable)
    if running.name.lower().startswith("python"):
        return running
    names = ("python{}.{}".format(*sys.version_info), "python3", "python", "python.exe")
    folders = (prefix, prefix / "bin", running.parent, running.parent / "bin")
    for program in (folder / name for folder in folders for name in names):
        if program.is_file():
            return program
    raise SkyShadeError(
        tr("QGIS's Python was not found in {folder}. Install the packages by hand.").format(
            folder=prefix
        )
    )


def _refuse_what_pip_cannot_mend() -> None:
    if too_old := [p for p in dependencies.outdated_packages() if is_qgis_own(p)]:
        raise SkyShadeError(
            tr(
                "QGIS's own packages are never replaced, and these are too old: {packages}. Update "
                "them with the program that installed QGIS, or use the QGIS from conda-forge."
            ).format(packages=", ".join(f"{p.name} {p.version} < {p.oldest}" for p in too_old))
        )
    if sys.platform == "linux" and not PathFinder.find_spec("pyproj", startup.qgis_own_path()):
        raise SkyShadeError(  # the PROJ in its wheel would crash against QGIS's own
            tr("QGIS's Python has no pyproj. Install python3-pyproj, then restart QGIS.")
        )
    if not find_spec("pip"):
        raise SkyShadeError(
            tr("QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.")
        )


def _plan(wanted: list[Package], scratch: Path, progress: Progress) -> list[str]:
    constraints, report = scratch / "constraints.txt", scratch / "report.json"
    pins = _pins()
    constraints.write_text("\n".join([*pins, *limits(pins)]), encoding="utf-8")
    options = ["--dry-run", "--constraint", str(constraints), "--report", str(report)]
    progress.inform(tr("Choosing versions that fit QGIS's own packages…"))
    _pip([*options, *(package.requirement for package in wanted)], len(wanted), progress)
    chosen = (item["metadata"] for item in json.loads(report.read_bytes())["install"])
    return [f"{package['name']}=={package['version']}" for package in chosen]


def limits(pins: list[str]) -> list[str]:
    """Constraints for Windows, on the packages that QGIS does not bring itself."""
    own = {pin.partition("=")[0] for pin in pins}
    return [
        f'{limit}; sys_platform == "win32" and python_version < "{python}"'
        for limit, python in WINDOWS_LIMITS.items()
        if limit.partition("<")[0] not in own
    ]


def _pins() -> list[str]:
    """Of a package that QGIS has twice, Python imports the first."""
    versions: dict[str, str] = {}
    for found in metadata.distributions(path=startup.qgis_own_path()):
        if name := found.name:
            versions.setdefault(re.sub(r"[-_.\s]+", "-", name).lower(), found.version or "")
    return [f"{name}=={v}" for name, v in versions.items() if PINNABLE.fullmatch(v)]


def _fetch(planned: list[str], folder: Path, progress: Progress) -> None:
    folder.mkdir()
    if planned:
        progress.inform(tr("Downloading and unpacking…"))
        options = ["--no-deps", "--no-compile", "--target", str(folder)]
        _pip([*options, *planned], len(planned), progress)


def _pip(arguments: list[str], package_count: int, progress: Progress) -> None:
    always = ["--only-binary=:all:", "--no-user", "--no-input", "--progress-bar=off"]
    always += ["--disable-pip-version-check", *(["--no-index"] if host.settings().offline else [])]
    pip, collected = QProcess(), 0
    pip.setProcessEnvironment(_environment())
    pip.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
    # -P keeps the working folder off the path.
    pip.start(str(python_program()), ["-P", "-u", "-m", "pip", "install", *always, *arguments])
    if not pip.waitForStarted():
        raise OSError(pip.errorString())
    while pip.state() != QProcess.ProcessState.NotRunning:
        pip.waitForFinished(CANCEL_CHECK_MS)
        if progress.is_cancelled():
            pip.kill()
            pip.waitForFinished()
            raise Cancelled
        while pip.canReadLine():
            line = bytes(pip.readLine()).decode(errors="replace").rstrip()
            collected += line.startswith(("Collecting", "Processing"))
            progress.report(min(collected / package_count, 1) * 0.8)
            if not line.startswith("Requirement already satisfied"):
                progress.inform(line)
    if pip.exitCode() or pip.exitStatus() != QProcess.ExitStatus.NormalExit:
        raise SkyShadeError(
            tr("SkyShade is set to work offline. Change that in its settings, and try again.")
            if host.settings().offline
            else tr(
                "pip failed, and nothing was changed. The log gives the cause: most often the "
                "connection, the proxy in QGIS's options, or a full disk."
            )
        )
    progress.report(1)


def _environment() -> QProcessEnvironment:
    environment = QProcessEnvironment.systemEnvironment()
    environment.insert("PYTHONPATH", pathsep.join(filter(None, startup.qgis_own_path())))
    environment.insert("PYTHONIOENCODING", "utf-8")
    proxy = QgsNetworkAccessManager.instance().fallbackProxy()
    if proxy.hostName() and proxy.type() != QNetworkProxy.ProxyType.Socks5Proxy:
        url = QUrl("http://")
        url.setHost(proxy.hostName())
        url.setPort(proxy.port() or -1)
        if proxy.user():
            url.setUserName(proxy.user(), QUrl.ParsingMode.DecodedMode)
            url.setPassword(proxy.password(), QUrl.ParsingMode.DecodedMode)
        # Not on the command line, which the computer's other users can read.
        environment.insert("PIP_PROXY", bytes(url.toEncoded()).decode())
    return environment


def _imported_from(folders: list[Path]) -> set[Path]:
    """Python cannot swap a package that it has imported."""
    modules = (sys.modules.get(package.module) for package in dependencies.PACKAGES)
    files = [Path(file) for module in modules if (file := getattr(module, "__file__", None))]
    return {folder for folder in folders if any(file.is_relative_to(folder) for file in files)}


def _try_imports(progress: Progress) -> None:
    """Inside QGIS, since its own libraries can clash with a package that works elsewhere."""
    progress.inform(tr("Trying the packages inside QGIS…"))
    for package in progress.over(dependencies.PACKAGES, len(dependencies.PACKAGES)):
        try:
            importlib.import_module(package.module)
        except Exception as error:
            raise SkyShadeError(
                tr("{package} is installed, but does not load in QGIS: {error}").format(
                    package=package.name, error=error
                )
                + f"\n{_remedy()}"
            ) from error


def _remedy() -> str:
    if sys.platform == "win32":
        return tr(
            "Install python3-h5py with OSGeo4W Setup, and Microsoft's latest Visual C++ runtime. "
            "Then restart QGIS and install again."
        )
    return tr(
        "Restart QGIS and install again. If that fails too, use the QGIS from conda-forge: a "
        "signed macOS application may refuse added libraries."
    )
