"""Finding what ships with the code."""

import importlib
import pkgutil
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).resolve().parents[2]


def resource(name: str) -> Path:
    """`models`, `i18n` or `metadata.txt`: inside the package once built, else beside it."""
    packaged = PACKAGE / name
    return packaged if packaged.exists() else PACKAGE.parent / name


def modules_of(package: ModuleType) -> list[ModuleType]:
    names = (module.name for module in pkgutil.iter_modules(package.__path__))
    return [importlib.import_module(f"{package.__name__}.{name}") for name in names]
