"""The few photos that help others of their camera to find the rim."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.sources.photo.camera import Photo, read_photo
from skyshade_qgis.core.sources.photo.disk.sketch import SIDE_PX, Sketch

RUN, MEMBERS = 16, 4  # each run of photos shares one panel, so few are read twice


def panel_of(index: int, count: int) -> list[int]:
    """The members' places in a list of `count` photos, but for the asking photo's own."""
    start = max(min(index - index % RUN, count - RUN), 0)
    run = range(start, min(start + RUN, count))
    return [member for member in run[:: math.ceil(len(run) / MEMBERS)] if member != index]


class Panel:
    def __init__(self) -> None:
        self._read = lru_cache(8 * MEMBERS)(_read)

    def sketches(self, members: Sequence[Path], photo: Photo) -> list[Sketch]:
        """Of those that share the photo's camera, and were held the same way."""
        found = filter(None, map(self._read, members))
        return [sketch for camera, sketch in found if camera == _camera_of(photo)]


def _read(path: Path) -> tuple[tuple, Sketch] | None:
    with suppress(PhotoError):
        photo = read_photo(path, 2 * SIDE_PX)
        return _camera_of(photo), Sketch(photo.pixels)
    return None


def _camera_of(photo: Photo) -> tuple:
    height_px, width_px = photo.pixels.shape[:2]
    shape = max(photo.size_px), round(width_px / height_px, 2)
    return photo.tags.make, photo.tags.model, photo.tags.orientation, shape
