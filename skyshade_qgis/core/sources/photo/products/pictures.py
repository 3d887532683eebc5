"""What the jobs that write a picture for each photo share: names, JPEG files and the list."""

import csv
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

import numpy as np
from PIL import Image

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.io.text import spreadsheet_safe
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.sources.photo.image.listing import LIST_NAME
from skyshade_qgis.core.sources.photo.image.pixels import SUFFIXES, opened
from skyshade_qgis.core.sources.photo.request import Request

LIST_COLUMNS = ("photo", "status", "note", "file", "confidence", "heading", "north_from", "codes")
OURS = b"Made by SkyShade"


def output_stems(requests: Sequence[Request], source: Path, folder: Path) -> dict[str, str]:
    """Each photo's relative name without its suffix, which stays where two would collide."""
    if folder.resolve() == source.resolve():
        raise SkyShadeError("The output folder is the folder of photos. Choose another.")
    names = [PurePosixPath(request.name) for request in requests]
    uses = Counter(str(n.with_suffix("")).casefold() for n in names if n.suffix.lower() in SUFFIXES)
    return {
        str(name): str(name) if uses[stem.casefold()] > 1 else stem
        for name in names
        for stem in [str(name.with_suffix(""))]
    }


def write_jpeg(path: Path, picture: np.ndarray, quality: int, exif: bytes = b"") -> bool:
    """False, with nothing written, if the file there is not one of ours."""
    if path.exists() and not _is_ours(path):
        return False
    with replacing(path) as scratch:
        Image.fromarray(picture).save(scratch, "JPEG", quality=quality, exif=exif, comment=OURS)
    return True


def listed_row(request: Request, failure: Note | None, notes: Sequence[Note], voice: Voice) -> Row:
    return {"photo": request.name} | (voice.failed(failure) if failure else voice.cells(notes))


def write_list(folder: Path, rows: Sequence[Row]) -> None:
    with (
        replacing(folder / LIST_NAME) as scratch,
        scratch.open("w", newline="", encoding="utf-8-sig", errors="replace") as file,
    ):
        cells = (spreadsheet_safe([row.get(column) for column in LIST_COLUMNS]) for row in rows)
        csv.writer(file).writerows([LIST_COLUMNS, *cells])


def _is_ours(path: Path) -> bool:
    with suppress(PhotoError), opened(path) as image:
        return image.info.get("comment") == OURS
    return False
