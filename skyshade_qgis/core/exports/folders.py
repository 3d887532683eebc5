"""A point's folder of exported files, with a text that says what they are."""

import re
import zlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.files import cannot_write, legible, replacing
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.voice import Voice

ABOUT = "skyshade_about.txt"
# Files that were written for other values of these must not lie beside the new ones.
IDENTITY = ("photo", "latitude", "longitude", "tilt", "azimuth", "weather", "svf", "access")
SEAL = " CRC-32 "  # after a file's convention; it shows whether the user has edited the file


class Sheet(NamedTuple):
    name: str
    lines: list[str]
    convention: Note


def write_folder(
    parent: Path, number: int, facts: Row, sheets: Sequence[Sheet], voice: Voice
) -> str:
    """Returns its name. An earlier export's folder is used again where nothing is lost or mixed."""
    stem = re.sub(r"[^\w-]+", "_", PureWindowsPath(str(facts["photo"] or "")).stem)[:60]
    stem = f"{number:03}_{stem}".strip("_")
    known = {key: legible(str(value)) for key, value in facts.items() if value is not None}
    stated = {key: " ".join(text.splitlines()) for key, text in known.items()}
    files = {sheet.name: _data(sheet.lines) for sheet in sheets}
    conventions = {
        s.name: f"{voice.say(s.convention)}.{SEAL}{_checksum(files[s.name])}" for s in sheets
    }
    folder, numbers = parent / stem, count(2)
    while (staying := _staying(folder, stated, conventions)) is None:
        folder = parent / f"{stem}_{next(numbers)}"
    about = [*_entries(stated), "", *_entries(staying | conventions)]
    _write(folder, files | {ABOUT: _data(about)})
    return folder.name


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """A new folder has nothing to lose, and is not taken for ours until its last file is there."""
    try:
        folder.mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except FileExistsError:
        for name, data in files.items():
            with replacing(folder / name) as scratch:
                scratch.write_bytes(data)
    except OSError as error:
        raise cannot_write(folder, error) from error


def _staying(folder: Path, facts: dict[str, str], new: dict[str, str]) -> dict[str, str] | None:
    """The conventions of the earlier files that stay there; None if the folder cannot be used."""
    if not folder.exists():
        return {}
    if not (about := folder / ABOUT).is_file():
        return None
    lines = about.read_text("utf-8", "replace").splitlines()
    earlier = {key: value for key, _, value in (line.partition(": ") for line in lines)}
    files = list(folder.iterdir())
    for file in (file for file in files if file.name in new):
        if earlier.get(file.name, "").partition(SEAL)[2] not in ("", _checksum(file.read_bytes())):
            return None
    staying = {f.name: earlier[f.name] for f in files if f.name in earlier and f.name not in new}
    is_same = all(earlier.get(key) == facts.get(key) for key in IDENTITY)
    return staying if is_same or not staying else None


def _data(lines: list[str]) -> bytes:
    return "\r\n".join([*lines, ""]).encode()


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def _entries(values: dict[str, str]) -> list[str]:
    return [f"{key}: {value}" for key, value in values.items()]
