"""The Python packages that the algorithms need, and which of them this QGIS lacks.

Nothing here imports one. A test keeps the list equal to pyproject.toml's.
"""

import re
from importlib.util import find_spec
from typing import NamedTuple

from skyshade_qgis.translation import tr


class Package(NamedTuple):
    name: str
    module: str
    oldest: str = ""
    serves: str = ""  # the one file format that needs it; all else runs without
    extra: str = ""  # such as [lazrs], so that pip takes a version of that which suits it

    @property
    def requirement(self) -> str:
        return self.name + self.extra + (f">={self.oldest}" if self.oldest else "")

    @property
    def is_present(self) -> bool:
        return find_spec(self.module) is not None

    @property
    def version(self) -> str:
        """Empty where there is no record, as when a system's own OpenCV supplies cv2."""
        from importlib import metadata  # too slow an import for QGIS's start

        try:
            return metadata.version(self.name) or ""
        except metadata.PackageNotFoundError:
            return ""

    @property
    def is_outdated(self) -> bool:
        version = self.oldest and self.version
        return bool(version) and _release(version) < _release(self.oldest)


PACKAGES = (
    Package("affine", "affine", "2.4"),
    Package("chardetng-py", "chardetng_py", "0.3"),
    Package("clevercsv", "clevercsv", "0.8"),
    Package("defusedxml", "defusedxml"),
    Package("gpxpy", "gpxpy", serves="GPX"),
    Package("laspy", "laspy", "2.5", serves="LAS", extra="[lazrs]"),
    Package("lazrs", "lazrs", serves="LAZ"),
    Package("msgspec", "msgspec", "0.18"),
    Package("numpy", "numpy", "1.26"),
    Package("onnxruntime", "onnxruntime", "1.20"),
    Package("opencv-python-headless", "cv2", "4.8"),
    Package("openpyxl", "openpyxl", "3", serves="Excel"),
    Package("pandas", "pandas", "2.1"),
    Package("pillow", "PIL", "10.2"),
    Package("pillow-heif", "pillow_heif", serves="HEIC"),
    Package("platformdirs", "platformdirs"),
    Package("pvlib", "pvlib", "0.14"),
    Package("pygeomag", "pygeomag"),
    Package("pyproj", "pyproj", "3.6"),
    Package("python-dateutil", "dateutil"),
    Package("pyyaml", "yaml", serves="YAML"),
    Package("scipy", "scipy", "1.11"),
    Package("shapely", "shapely", "2"),
    Package("tenacity", "tenacity"),
    Package("tzdata", "tzdata"),
    Package("tzfpy", "tzfpy"),
    Package("webencodings", "webencodings", "0.5"),
)


def outdated_packages() -> list[Package]:
    return [package for package in PACKAGES if package.is_outdated]


def what_is_lacking() -> str:
    """Why the algorithms cannot run, and the remedy. Empty if they can."""
    lacking = [
        *(package.name for package in PACKAGES if not (package.is_present or package.serves)),
        *(f"{p.requirement} ({p.version})" for p in outdated_packages()),
    ]
    if not lacking:
        return ""
    return tr(
        "SkyShade needs these Python packages: {packages}. "
        "Install them from the SkyShade entry of the Plugins menu."
    ).format(packages=", ".join(lacking))


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
