"""What SkyShade does in a GeoPackage by SQL, so that it is the same with QGIS and without it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError

OURS = "SkyShade"  # names our style, and the standard of our metadata
NO_FIRST_LETTERS = "`~!@#$%^&*()+-={}|[]\\:\";'<>?,./ "  # GDAL refuses a table that begins so

# As in the GeoPackage standard's metadata extension, and as QGIS makes its table of styles.
_METADATA_TABLES = """
CREATE TABLE IF NOT EXISTS gpkg_metadata (
    id INTEGER CONSTRAINT m_pk PRIMARY KEY ASC NOT NULL, md_scope TEXT NOT NULL DEFAULT 'dataset',
    md_standard_uri TEXT NOT NULL, mime_type TEXT NOT NULL DEFAULT 'text/xml',
    metadata TEXT NOT NULL DEFAULT '');
CREATE TABLE IF NOT EXISTS gpkg_metadata_reference (
    reference_scope TEXT NOT NULL, table_name TEXT, column_name TEXT, row_id_value INTEGER,
    timestamp DATETIME NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ','now')),
    md_file_id INTEGER NOT NULL REFERENCES gpkg_metadata(id),
    md_parent_id INTEGER REFERENCES gpkg_metadata(id));
INSERT INTO gpkg_extensions (table_name, extension_name, definition, scope)
    SELECT name, 'gpkg_metadata', 'http://www.geopackage.org/spec120/#extension_metadata',
        'read-write' FROM sqlite_master WHERE name IN ('gpkg_metadata', 'gpkg_metadata_reference')
        AND name NOT IN (SELECT table_name FROM gpkg_extensions WHERE table_name NOT NULL);
"""
_STYLE_TABLE = """
CREATE TABLE IF NOT EXISTS layer_styles (
    id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, f_table_catalog TEXT(256),
    f_table_schema TEXT(256), f_table_name TEXT(256), f_geometry_column TEXT(256),
    styleName TEXT(30), styleQML TEXT, styleSLD TEXT, useAsDefault BOOLEAN, description TEXT,
    owner TEXT(30), ui TEXT(30),
    update_time DATETIME DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ','now')));
INSERT OR IGNORE INTO gpkg_contents (table_name, data_type, identifier, srs_id)
    VALUES ('layer_styles', 'attributes', 'layer_styles', 0);
"""


def default_layer_name(path: Path) -> str:
    name = path.stem.lstrip(NO_FIRST_LETTERS)
    return f"results {name}".strip() if not name or name.startswith(("gpkg", "sqlite_")) else name


def read_metadata(path: Path, layer_name: str) -> Mapping[str, Any]:
    query = """SELECT metadata FROM gpkg_metadata JOIN gpkg_metadata_reference ON id = md_file_id
        WHERE md_standard_uri = ? AND (table_name = ?2 COLLATE NOCASE OR ?2 = '') ORDER BY -id"""
    if _is_geopackage(path):
        with suppress(sqlite3.Error, ValueError), _opened(path) as database:
            for (text,) in database.execute(query, (OURS, layer_name)):
                return json.loads(text)
    return {}


def write_metadata(path: Path, layer_name: str, metadata: Mapping[str, Any]) -> None:
    """For a layer that has just been written. GDAL has removed that of its forerunner."""
    with _opened(path) as database:
        database.executescript(_METADATA_TABLES)
        added = database.execute(
            "INSERT INTO gpkg_metadata (md_standard_uri, mime_type, metadata) VALUES (?, ?, ?)",
            (OURS, "application/json", json.dumps(metadata)),
        )
        database.execute(
            "INSERT INTO gpkg_metadata_reference (reference_scope, table_name, md_file_id) "
            "VALUES ('table', ?, ?)",
            (layer_name, added.lastrowid),
        )


def write_style(path: Path, layer_name: str, qml: str) -> None:
    """The layer then opens with it, unless the user has saved a default style of their own."""
    with _opened(path) as database:
        database.executescript(_STYLE_TABLE)
        database.execute(
            "DELETE FROM layer_styles WHERE f_table_name = ? AND styleName = ?", (layer_name, OURS)
        )
        database.execute(
            """INSERT INTO layer_styles (f_table_catalog, f_table_schema, f_table_name,
                f_geometry_column, styleName, styleQML, useAsDefault)
            SELECT '', '', table_name, column_name, ?2, ?3,
                NOT EXISTS (SELECT 1 FROM layer_styles WHERE f_table_name = ?1 AND useAsDefault)
            FROM gpkg_geometry_columns WHERE table_name = ?1""",
            (layer_name, OURS, qml),
        )


def has_values(path: Path, layer_name: str, field: str) -> bool:
    with _opened(path) as database:
        return any(_rows(database, layer_name, field))


def fingerprint(path: Path, layer_name: str) -> str:
    """Changes with any cell, geometry or row of the layer."""
    import msgspec  # not before a job runs

    checksum = 0
    with _opened(path) as database:
        for row in _rows(database, layer_name):
            checksum = zlib.crc32(msgspec.msgpack.encode(row), checksum)
    return f"{checksum:08x}"


def refuse_damaged(path: Path, layer_name: str) -> None:
    """GDAL would silently read only the first rows."""
    if _is_geopackage(path) and _is_damaged(path, layer_name, path.stat().st_mtime_ns):
        raise SkyShadeError(
            "{path} is damaged: some of its rows cannot be read. Use a backup.", path=path
        )


@lru_cache(maxsize=8)
def _is_damaged(path: Path, layer_name: str, _changed_ns: int) -> bool:
    table = "('{}')".format(layer_name.replace("'", "''")) if layer_name else ""
    try:
        with _opened(path) as database:
            findings = database.execute(f"PRAGMA quick_check{table}").fetchall()
    except sqlite3.DatabaseError as error:
        return "malformed" in str(error)  # a lock is no damage
    return any(text.startswith("***") for (text,) in findings)  # pages, not constraints


def _rows(database: sqlite3.Connection, layer_name: str, filled: str = "rowid") -> sqlite3.Cursor:
    """Those with a value in the field `filled`. SQL cannot bind names, so they are quoted."""
    table, column = (name.replace('"', '""') for name in (layer_name, filled))
    query = f'SELECT * FROM "{table}" WHERE "{column}" NOT NULL ORDER BY rowid'  # nosec B608
    return database.execute(query)


def _is_geopackage(path: Path) -> bool:
    return path.suffix.lower() == ".gpkg" and path.is_file()


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path)) as database, database:
        yield database
