"""Downloaded pictures: telling them from error pages, and keeping those that may be kept."""

import io
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import Image

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.notes import street as notes
from skyshade_qgis.core.runtime.http import Reply, Unanswered
from skyshade_qgis.core.runtime.journal import surplus
from skyshade_qgis.core.sources.photo.image.pixels import decode

CACHE_BYTES, CACHE_DAYS = 2 * 10**9, 14
GLANCE_PX = 64
# Every picture reaches well below the horizon, so not even an overcast one is this flat.
FLAT_SHARE, FLAT_LEVELS, GREY_LEVELS = 0.9, 4, 16


class Gone(PhotoError):
    """The link leads to no picture."""


def image_in(reply: Reply) -> bytes:
    """The body, if it is a whole and real picture."""
    if reply.is_busy:
        raise reply.busy()
    if reply.status != 200:
        raise Gone(notes.GONE(status=reply.status))
    try:
        with _opened(reply.body) as image:
            image.draft("RGB", (GLANCE_PX, GLANCE_PX))
            glance = image.convert("RGB").resize((GLANCE_PX,) * 2, Image.Resampling.NEAREST)
    except PhotoError as error:
        raise Unanswered("it sent something other than a whole picture") from error
    colours = np.asarray(glance, np.int16).reshape(-1, 3)
    usual = np.median(colours, axis=0)
    is_flat = (abs(colours - usual).max(axis=1) <= FLAT_LEVELS).mean() >= FLAT_SHARE
    if is_flat and np.ptp(usual) <= GREY_LEVELS:
        raise PhotoError(notes.BLANK())
    return reply.body


def pixels_of(data: bytes, enough_px: int | None = None) -> np.ndarray:
    with _opened(data) as image:
        return decode(image, enough_px)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as image:
            yield image
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise PhotoError(notes.DAMAGED()) from error


class Cache:
    """The latest pictures, up to a size and an age. It may be shared, full or read-only."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock, self._unpruned_bytes = folder, threading.Lock(), 0
        self._prune()

    def get(self, name: str, download: Callable[[], bytes]) -> bytes:
        path = self._folder / f"{name}.picture"
        with suppress(OSError, zlib.error):  # not there, or damaged
            return zlib.decompress(path.read_bytes())
        data = download()
        with suppress(SkyShadeError), replacing(path) as scratch:
            scratch.write_bytes(zlib.compress(data, 0))  # for its checksum: a damaged JPEG opens
        with self._lock:
            self._unpruned_bytes += len(data)
            if self._unpruned_bytes > CACHE_BYTES / 20:
                self._prune()
        return data

    def _prune(self) -> None:
        self._unpruned_bytes = 0
        for path in surplus(self._folder.glob("*.picture"), CACHE_BYTES * 19 // 20, CACHE_DAYS):
            with suppress(OSError):
                path.unlink()
