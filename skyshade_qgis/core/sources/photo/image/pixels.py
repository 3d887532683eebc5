"""Opening a photo and decoding it upright."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from skyshade_qgis.core.errors import PhotoError, in_brief
from skyshade_qgis.core.notes import photos as notes
from skyshade_qgis.core.sources.photo.image.codecs import open_image

SUFFIXES = {
    *(".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp"),
    *(".jp2", ".j2k", ".heic", ".heif", ".hif"),
}
RAW_SUFFIXES = {
    *(".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".orf"),
    *(".raf", ".rw2", ".pef", ".srw", ".gpr", ".raw"),
}
UNSTITCHED_SUFFIXES = {".insp", ".36p"}
LARGEST_MEGAPIXELS = 260
SMALLEST_SIDE_PX = 100
BROKEN_EXIF = (SyntaxError, ValueError, TypeError, LookupError, struct.error)

Image.MAX_IMAGE_PIXELS = LARGEST_MEGAPIXELS * 10**6  # Pillow's own is below a 200 MP phone's


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """The image, not yet decoded. Whatever is wrong with the file becomes a PhotoError."""
    if path.suffix.lower() in RAW_SUFFIXES:
        raise PhotoError(notes.RAW_FILE())
    if path.suffix.lower() in UNSTITCHED_SUFFIXES:
        raise PhotoError(notes.UNSTITCHED())
    try:
        with open_image(path) as image:
            if image.width * image.height > LARGEST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise PhotoError(notes.TOO_LARGE(megapixels=LARGEST_MEGAPIXELS)) from error
    except FileNotFoundError as error:
        raise PhotoError(notes.NO_FILE()) from error
    except PermissionError as error:
        raise PhotoError(notes.FORBIDDEN_FILE()) from error
    except UnidentifiedImageError as error:
        raise PhotoError(notes.NOT_AN_IMAGE()) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise PhotoError(notes.DAMAGED_IMAGE(cause=in_brief(error))) from error


def decode(image: Image.Image, enough_px: int | None = None) -> np.ndarray:
    """Upright 8-bit RGB, reduced by a whole factor while its short side keeps `enough_px`.

    What is transparent becomes black. The image itself is left upright.
    """
    if min(image.size) < SMALLEST_SIDE_PX:
        raise PhotoError(notes.TOO_SMALL(pixels=SMALLEST_SIDE_PX))
    if enough_px and image.format in ("JPEG", "MPO"):
        image.draft("RGB", (enough_px, enough_px))
    with suppress(*BROKEN_EXIF):
        image.getexif()
        image.info.pop("exif", None)  # or Pillow would write it anew, and trip over any broken tag
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
    if image.mode != "RGB":
        image = image.convert("RGB")
    if enough_px and (factor := min(image.size) // enough_px) > 1:
        image = image.reduce(factor)
    return np.asarray(image)


def opaque_part(image: Image.Image, size_px: tuple[int, int]) -> np.ndarray | None:
    """255 where a decoded image shows something, at that size; None if it does everywhere."""
    if not image.has_transparency_data:
        return None
    alpha = np.asarray(image.convert("RGBA").getchannel("A").resize(size_px, Image.Resampling.BOX))
    return None if alpha.min() == 255 else alpha


def read_pixels(path: Path, enough_px: int | None = None) -> np.ndarray:
    with opened(path) as image:
        return decode(image, enough_px)
