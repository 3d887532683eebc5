"""Which of a survey's rows a photo belongs to, even after its folder has moved."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.sources.photo.image.tags import read_tags

TELLING_BYTES = 2**16  # a photo's tags and its first rows of pixels


class Mark(NamedTuple):
    """What tells one photo from another of the same name. Empty if it could not be read."""

    content: str = ""
    clock: str = ""


def mark_of(path: Path) -> Mark:
    content = clock = ""
    with suppress(OSError), path.open("rb") as file:
        content = f"{path.stat().st_size} {zlib.crc32(file.read(TELLING_BYTES))}"
    with suppress(PhotoError):
        clock = str(read_tags(path).clock or "")
    return Mark(content, clock)


def paired(known: Mapping[str, Mark], photos: Mapping[Path, Mark]) -> dict[Path, str]:
    """For each photo that the survey has met before, the path that it had then."""
    by_name = defaultdict(list)
    for written in known:
        by_name[PureWindowsPath(written).name].append(written)
    pairs = [
        (_shared_tail(written, path), path, written)
        for path, mark in photos.items()
        for written in by_name[path.name]
        if _is_same(written, known[written], path, mark)
    ]
    found: dict[Path, str] = {}
    taken = set()
    for _, path, written in sorted(pairs, reverse=True):
        if path not in found and written not in taken:
            found[path] = written
            taken.add(written)
    return found


def marks_of_rows(paths: Iterable[str], stored: Mapping[str, Sequence[str]]) -> dict[str, Mark]:
    """A layer from before the marks has none stored, but its photos may still be there."""
    known = {written: Mark(*mark) for written, mark in stored.items()}
    return known | {written: mark_of(Path(written)) for written in paths if written not in known}


def _is_same(written: str, was: Mark, path: Path, mark: Mark) -> bool:
    if not was.content or was.content == mark.content:
        return True
    # Its tags were mended or its copy completed. A memory card reuses names, but at other times.
    return Path(written) == path and was.clock in (mark.clock, "")


def _shared_tail(written: str, path: Path) -> int:
    parts = zip(reversed(PureWindowsPath(written).parts), reversed(path.parts), strict=False)
    return next((n for n, (one, other) in enumerate(parts) if one != other), len(path.parts))
