"""The named numbers of a lens file."""

from typing import Any

import numpy as np

from skyshade_qgis.core.errors import Malformed
from skyshade_qgis.core.sources.photo.calibration.frames import Size
from skyshade_qgis.core.sources.photo.calibration.model import Matrix

Fields = dict[str, Any]


def numbers(fields: Fields, name: str, count: int | None = None) -> tuple[float, ...]:
    """A number, a list or a matrix, flattened row by row."""
    value = fields.get(name)
    if value is None:
        raise Malformed("{name} is missing", name=name)
    try:
        array = np.array(value["data"] if isinstance(value, dict) else value, float).ravel()
    except (KeyError, OverflowError, TypeError, ValueError):
        array = np.empty(0)
    if isinstance(value, bool) or not array.size or not np.isfinite(array).all():
        raise Malformed("{name} holds something other than numbers", name=name)
    if count is not None and array.size != count:
        raise Malformed(
            "{name} has {found} numbers instead of {count}",
            name=name,
            found=array.size,
            count=count,
        )
    return tuple(array.tolist())


def optional_number(fields: Fields, name: str) -> float | None:
    return None if fields.get(name) is None else numbers(fields, name, 1)[0]


def point(fields: Fields, name: str) -> tuple[float, float]:
    first, second = numbers(fields, name, 2)
    if min(first, second) <= 0:
        raise Malformed("{name} is not two positive numbers", name=name)
    return first, second


def image_size(fields: Fields) -> Size | None:
    """Width and height, under any of their usual names."""
    for name in ("image_size", "resolution", "DIM"):
        if fields.get(name) is not None:
            width_px, height_px = point(fields, name)
            return max(round(width_px), 1), max(round(height_px), 1)
    for names in (("image_width", "image_height"), ("width", "height")):
        if all(name in fields for name in names):
            return image_size({"image_size": [numbers(fields, name, 1) for name in names]})
    return None


def stretch(matrix: tuple[float, ...]) -> Matrix:
    xx, xy, yx, yy = matrix
    if not (0.5 < xx < 2 and 0.5 < yy < 2 and max(abs(xy), abs(yx)) < 0.4):
        raise Malformed("its affine terms are far from those of any camera")
    return xx, xy, yx, yy
