"""Writing files so that a failure midway leaves the old one whole."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.notes import runs as notes


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path beside `path`, which takes its place once the block has ended well."""
    scratch = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            move_over(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def move_over(new: Path, old: Path) -> None:
    """A private file stays private."""
    with suppress(OSError):  # there is none yet, or its disk knows no permissions
        shutil.copymode(old, new)
    new.replace(old)


def cannot_write(path: Path, error: Exception) -> SkyShadeError:
    cause = getattr(error, "strerror", None) or in_brief(error)
    return SkyShadeError(notes.CANNOT_WRITE(path=str(path), cause=cause))


def legible(text: str) -> str:
    """A file's name may hold bytes that are not UTF-8, which no layer can store."""
    return text.encode(errors="replace").decode()


def check_writable(path: Path) -> None:
    """So that a long run does not end with nowhere to write."""
    nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or nearest.is_dir() == (nearest == path):
        raise SkyShadeError(
            "Cannot write {path}. Choose a file in a folder that you may change.", path=path
        )
