"""What must happen in QGIS before the rest of the plugin is imported."""

import sys
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from skyshade_qgis.core.runtime.resources import resource

OLDEST_PYTHON = (3, 11)


def check_python() -> None:
    """An older Python would stop at our syntax, with an error that names no remedy."""
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, v[:2])) for v in (OLDEST_PYTHON, sys.version_info))
        raise RuntimeError(
            f"SkyShade needs Python {needed} or later, and this QGIS has {found}. "
            "Install a newer QGIS, or the one from conda-forge."
        )


def packages_home() -> Path:
    """In the profile, so that it outlives the plugin's upgrades; wheels fit one Python only."""
    profile = Path(QgsApplication.qgisSettingsDirPath())
    return profile / "skyshade" / "python{}.{}".format(*sys.version_info)


def package_folders() -> list[Path]:
    """Oldest first. Each installation gets a new one, as Windows locks a library in use."""
    numbered = (folder for folder in packages_home().glob("*") if folder.name.isdecimal())
    return sorted(numbered, key=lambda folder: int(folder.name))


def qgis_own_path() -> list[str]:
    """Where Python looks for modules, but for what we have installed."""
    home = packages_home()
    return [entry for entry in sys.path if Path(entry).parent != home]


def use_profile_packages() -> None:
    """Our packages go last on the path, so whatever QGIS has of its own wins."""
    sys.path[:] = [*qgis_own_path(), *map(str, package_folders()[-1:])]


def install_translator() -> QTranslator:
    """Keep the result: the translations last as long as it does. Qt falls back from fr_CA to fr."""
    translator = QTranslator()
    if translator.load(f"skyshade_{QgsApplication.locale()}", str(resource("i18n"))):
        QCoreApplication.installTranslator(translator)
    return translator
