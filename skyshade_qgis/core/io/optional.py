"""Packages that serve one file format, and are needed only for that format."""

import importlib
from pathlib import Path
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.tables import NEEDS_PACKAGE


def optional_package(module: str, path: Path) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise SkyShadeError(NEEDS_PACKAGE(file=path.name, package=module)) from error
