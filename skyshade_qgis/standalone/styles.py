"""The styles that QGIS gives our layers, saved by `make docs` for runs without QGIS."""

import zipfile
from pathlib import Path

from skyshade_qgis.core.io.geopackage import has_values
from skyshade_qgis.core.parameters import Option

ARCHIVE = Path(__file__).with_name("styles.zip")
# A layer is drawn by the first of these in which it has any value.
DECIDING_FIELDS = ("verdict", "access")


def deciding_fields(option: Option) -> list[str]:
    return [name for name in DECIDING_FIELDS if any(f.name == name for f in option.fields)]


def member_name(option: Option, geometry_type: str, decided_by: str) -> str:
    geometry = geometry_type.split()[0].removeprefix("Multi")
    return f"{option.style.replace(':', '/')}/{geometry}_{decided_by or 'plain'}.qml"


def saved_style(option: Option, geometry_type: str, path: Path, layer_name: str) -> str:
    """The QML for a layer of a GeoPackage. Empty for one of mixed geometries."""
    filled = (name for name in deciding_fields(option) if has_values(path, layer_name, name))
    name = member_name(option, geometry_type, next(filled, ""))
    with zipfile.ZipFile(ARCHIVE) as archive:
        return archive.read(name).decode() if name in archive.namelist() else ""
