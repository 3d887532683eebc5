"""Finding the photos of a survey."""

import csv
import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import read_text
from skyshade_qgis.core.sources.photo.image.pixels import (
    RAW_SUFFIXES,
    SUFFIXES,
    UNSTITCHED_SUFFIXES,
)

# Files that cannot be read are listed too, so that each gets a row with the reason.
LISTED_SUFFIXES = SUFFIXES | RAW_SUFFIXES | UNSTITCHED_SUFFIXES
LIST_NAME, OVERLAYS = "skyshade_photos.csv", "overlays"


def list_photos(source: Path, leave_out: Iterable[Path | None] = ()) -> dict[str, Path]:
    """One photo, or those in and below a folder, by their relative names and in that order."""
    source = Path(os.path.abspath(source))  # noqa: PTH100 (links keep the user's own names)
    if source.is_file():
        return {source.name: source}
    if not source.is_dir():
        raise SkyShadeError(
            "{source} was not found. Choose the folder that holds the photos.", source=source
        )
    left_out = {folder.resolve() for folder in leave_out if folder}
    photos, made = {}, set()
    for parent, files in _walk(source, left_out):
        if LIST_NAME in files:
            made |= _made_by_segment(Path(parent, LIST_NAME))
        for path in (Path(parent, name) for name in files if not _is_hidden(name)):
            if path.suffix.lower() in LISTED_SUFFIXES and path not in made:
                photos[path.relative_to(source).as_posix()] = path
    if not photos:
        raise SkyShadeError(
            "There is no photo in {source}. Choose a folder of JPEG, PNG, TIFF, WebP, JPEG 2000 "
            "or HEIC files.",
            source=source,
        )
    return dict(sorted(photos.items()))


def locate_photo(written: str, folders: list[Path]) -> tuple[str, Path]:
    """The relative name and the file of a path as field apps write it.

    Either slash will do, and a path that only looks absolute is sought under the folders too.
    """
    given = Path(written.strip().removeprefix("file://"))
    if given.is_absolute() and os.path.isfile(given):  # noqa: PTH113 (never raises)
        home = next((f for f in folders if given.is_relative_to(f)), given.parent)
        return given.relative_to(home).as_posix(), given
    windows = PureWindowsPath(given)
    name = "/".join(windows.parts[bool(windows.anchor) :])
    found = (folder / name for folder in folders if os.path.isfile(folder / name))  # noqa: PTH113
    return name, next(found, given)


def _walk(source: Path, left_out: set[Path]) -> Iterator[tuple[Path, list[str]]]:
    """Each folder once, with its files' names. Links come last, so a folder keeps its own name."""
    tops, done = [source], set()
    while tops:
        for parent, folders, files in os.walk(tops.pop(0), onerror=_refuse):
            if (real := Path(parent).resolve()) in done:
                folders.clear()
                continue
            done.add(real)
            folders[:] = [
                name
                for name in sorted(folders)
                if not _is_hidden(name) and Path(parent, name).resolve() not in left_out
            ]
            tops += [link for name in folders if (link := Path(parent, name)).is_symlink()]
            yield Path(parent), files


def _made_by_segment(list_path: Path) -> set[Path]:
    """The masks that its list names, and their overlays."""
    rows = csv.DictReader(read_text(list_path).splitlines())
    masks = [Path(name) for row in rows if (name := row.get("file") or "").endswith(".png")]
    overlays = (OVERLAYS / mask.with_suffix(".jpg") for mask in masks)
    return {list_path.parent / name for name in (*masks, *overlays)}


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "@eaDir")


def _refuse(error: OSError) -> None:
    raise SkyShadeError(
        "Cannot read {path}: {cause}. Check its permissions.",
        path=error.filename,
        cause=error.strerror,
    )
