"""Masks on disk: finding the user's, and writing ours without losing a corrected one."""

import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath

import numpy as np
from PIL import Image, PngImagePlugin

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.notes.masks import BLACK_ON_CLEAR, COLOURED, UNREADABLE
from skyshade_qgis.core.sources.photo.image.pixels import opened

FORMAT_VERSION = 1
FAINTEST_COLOUR, MOST_COLOURED = 32, 0.002  # in levels, and as a share of the mask


def find_mask(folder: Path, photo_name: str) -> Path | None:
    """STEM.png; or NAME.EXT.png, which tells apart photos that share a stem."""
    for stem in (photo_name, PurePosixPath(photo_name).with_suffix("")):
        for path in (folder / f"{stem}.png", folder / f"{stem}.PNG"):
            if path.is_file():
                return path
    return None


def read_mask(path: Path) -> np.ndarray:
    """0 to 255 for the share of sky. What is transparent is not sky."""
    try:
        with opened(path) as file:
            image = file.copy()
    except PhotoError as error:
        raise PhotoError(UNREADABLE(name=path.name, cause=error.note)) from error
    if _is_coloured(image):
        raise PhotoError(COLOURED(name=path.name))
    if image.mode.startswith("I"):
        grey = np.asarray(image)
        grey = (grey >> 8 if grey.max() > 255 else grey).astype(np.uint8)
    elif image.has_transparency_data:
        grey = np.asarray(image.convert("RGBA").convert("LA").convert("La"))[..., 0]
        if not grey.any() and not np.asarray(image.convert("RGBA"))[..., 3].all():
            raise PhotoError(BLACK_ON_CLEAR(name=path.name))
    else:
        grey = np.asarray(image.convert("L"))
    return grey * 255 if grey.max() == 1 else np.ascontiguousarray(grey)


def _is_coloured(image: Image.Image) -> bool:
    """Its grey would pass for a share of sky."""
    if Image.getmodebase(image.mode) == "L":
        return False
    sample = np.asarray(image.resize((256, 256), Image.Resampling.NEAREST).convert("RGBA"))
    is_coloured = (np.ptp(sample[..., :3], axis=2) > FAINTEST_COLOUR) & (sample[..., 3] > 0)
    return bool(is_coloured.mean() > MOST_COLOURED)


def write_mask(path: Path, mask: np.ndarray) -> bool:
    """False, with nothing written, if the file there is not an untouched mask of ours."""
    if path.exists() and not _is_untouched(path):
        return False
    text = PngImagePlugin.PngInfo()
    text.add_text("skyshade", _seal(mask))
    with replacing(path) as scratch:
        Image.fromarray(mask).save(scratch, "PNG", pnginfo=text, compress_level=1)
    return True


def _seal(mask: np.ndarray) -> str:
    return f"mask {FORMAT_VERSION} {zlib.crc32(mask.tobytes())}"


def _is_untouched(path: Path) -> bool:
    with suppress(PhotoError), opened(path) as image:
        return image.info.get("skyshade") == _seal(np.asarray(image))
    return False
