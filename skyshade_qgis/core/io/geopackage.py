"""Telling a damaged GeoPackage, of which GDAL would silently read only the first rows."""

import sqlite3
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError


def refuse_damaged(path: Path, layer_name: str) -> None:
    is_geopackage = path.suffix.lower() == ".gpkg" and path.is_file()
    if is_geopackage and _is_damaged(path, layer_name, path.stat().st_mtime_ns):
        raise SkyShadeError(f"{path} is damaged: some of its rows cannot be read. Use a backup.")


@lru_cache(maxsize=8)
def _is_damaged(path: Path, layer_name: str, _changed_ns: int) -> bool:
    table = "('{}')".format(layer_name.replace("'", "''")) if layer_name else ""
    try:
        with closing(sqlite3.connect(path)) as database:
            point_reports = database.execute(f"PRAGMA quick_check{table}").fetchall()
    except sqlite3.DatabaseError as error:
        return "malformed" in str(error)  # a lock is no damage
    return any(text.startswith("***") for (text,) in point_reports)  # pages, not constraints
