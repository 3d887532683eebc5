"""A point's folder of exported files, with a text that says what they are."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.files import legible, replacing

ABOUT = "skyshade_about.txt"
# Files that were written for other values of these must not lie beside the new ones.
IDENTITY = ("photo", "latitude", "longitude", "tilt", "azimuth", "weather", "svf", "access")
CLOCK_SLACK_S = 2  # memory cards keep times no more finely


class Sheet(NamedTuple):
    name: str
    lines: list[str]
    convention: str


def write_folder(parent: Path, number: int, facts: Row, sheets: Sequence[Sheet]) -> str:
    """Returns its name. An earlier export's folder is used again where nothing is lost or mixed."""
    stem = re.sub(r"[^\w-]+", "_", PureWindowsPath(str(facts["photo"] or "")).stem)[:60]
    stem = f"{number:03}_{stem}".strip("_")
    known = {key: legible(str(value)) for key, value in facts.items() if value is not None}
    stated = {key: " ".join(text.splitlines()) for key, text in known.items()}
    conventions = {sheet.name: f"{sheet.convention}." for sheet in sheets}
    folder, numbers = parent / stem, count(2)
    while (staying := _staying(folder, stated, conventions)) is None:
        folder = parent / f"{stem}_{next(numbers)}"
    about = [*_entries(stated), "", *_entries(staying | conventions)]
    for sheet in (*sheets, Sheet(ABOUT, about, "")):
        with replacing(folder / sheet.name) as scratch:
            scratch.write_bytes("\r\n".join([*sheet.lines, ""]).encode())
    return folder.name


def _staying(folder: Path, facts: dict[str, str], new: dict[str, str]) -> dict[str, str] | None:
    """The conventions of the earlier files that stay there; None if the folder cannot be used."""
    if not folder.exists():
        return {}
    if not (about := folder / ABOUT).is_file():
        return None
    lines = about.read_text("utf-8", "replace").splitlines()
    earlier = {key: value for key, _, value in (line.partition(": ") for line in lines)}
    files, written_s = list(folder.iterdir()), about.stat().st_mtime + CLOCK_SLACK_S
    if any(file.name in new and file.stat().st_mtime > written_s for file in files):
        return None  # the user has edited it
    staying = {f.name: earlier[f.name] for f in files if f.name in earlier and f.name not in new}
    is_same = all(earlier.get(key) == facts.get(key) for key in IDENTITY)
    return staying if is_same or not staying else None


def _entries(values: dict[str, str]) -> list[str]:
    return [f"{key}: {value}" for key, value in values.items()]
