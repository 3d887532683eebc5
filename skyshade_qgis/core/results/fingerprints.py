"""Whether a result is still exactly as it was written. One that is not may hold the user's work."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from skyshade_qgis.core.io import geopackage
from skyshade_qgis.core.runtime.settings import Settings

KEY = "fingerprint"


def for_metadata(path: Path, layer_name: str) -> dict[str, str]:
    return {KEY: geopackage.fingerprint(path, layer_name)}


def remember(path: Path) -> None:
    """Other formats have no room for it, so it is kept in the cache."""
    with suppress(OSError):
        record = _record_of(path)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(_of_file(path))


def has_changed(path: Path, layer_name: str, metadata: Mapping[str, Any]) -> bool:
    """False if it cannot be told."""
    if KEY in metadata:
        return metadata[KEY] != geopackage.fingerprint(path, layer_name)
    with suppress(OSError):
        return _record_of(path).read_text() != _of_file(path)
    return False


def _record_of(path: Path) -> Path:
    return Settings().cache_folder / "written" / hashlib.sha256(bytes(path.resolve())).hexdigest()


def _of_file(path: Path) -> str:
    digests = []
    for part in (path, path.with_suffix(".dbf")) if path.suffix.lower() == ".shp" else (path,):
        with part.open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    return " ".join(digests)
