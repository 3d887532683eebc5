"""Opening a photo and decoding it upright."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import Image, ImageOps, UnidentifiedImageError

from skyshade_qgis.core.errors import PhotoError, in_brief

SUFFIXES = {
    *(".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp"),
    *(".jp2", ".j2k", ".heic", ".heif", ".hif"),
}
RAW_SUFFIXES = {
    *(".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".orf"),
    *(".raf", ".rw2", ".pef", ".srw", ".gpr", ".raw"),
}
UNSTITCHED_SUFFIXES = {".insp", ".36p"}
UNSTITCHED = (
    "This is an unstitched dual fisheye picture. "
    "Export it as an equirectangular panorama with the camera's software."
)
LARGEST_MEGAPIXELS = 260
SMALLEST_SIDE_PX = 100
BROKEN_EXIF = (SyntaxError, ValueError, TypeError, struct.error)

pillow_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = LARGEST_MEGAPIXELS * 10**6  # Pillow's own is below a 200 MP phone's


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """The image, not yet decoded. Whatever is wrong with the file becomes a PhotoError."""
    if path.suffix.lower() in RAW_SUFFIXES:
        raise PhotoError("RAW files are not read. Export it as JPEG or TIFF with its metadata.")
    if path.suffix.lower() in UNSTITCHED_SUFFIXES:
        raise PhotoError(UNSTITCHED)
    try:
        with Image.open(path) as image:
            if image.width * image.height > LARGEST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise PhotoError(
            f"The image is over {LARGEST_MEGAPIXELS} megapixels. Shrink it."
        ) from error
    except FileNotFoundError as error:
        raise PhotoError("The file was not found. Check its path.") from error
    except PermissionError as error:
        raise PhotoError("The file may not be read. Check its permissions.") from error
    except UnidentifiedImageError as error:
        raise PhotoError("The file is empty or not an image. Copy it again.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = in_brief(error)
        raise PhotoError(f"The image is damaged or cut short ({cause}). Copy it again.") from error


def decode(image: Image.Image, enough_px: int | None = None) -> np.ndarray:
    """Upright 8-bit RGB, reduced by a whole factor while its short side keeps `enough_px`."""
    if min(image.size) < SMALLEST_SIDE_PX:
        raise PhotoError(f"The image is under {SMALLEST_SIDE_PX} pixels across. Use the original.")
    if enough_px and image.format in ("JPEG", "MPO"):
        image.draft("RGB", (enough_px, enough_px))
    with suppress(*BROKEN_EXIF):
        image.getexif()
    image.info.pop("exif", None)  # or Pillow would write it anew, and trip over any broken tag
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode != "RGB":
        image = image.convert("RGB")
    if enough_px and (factor := min(image.size) // enough_px) > 1:
        image = image.reduce(factor)
    return np.asarray(image)


def read_pixels(path: Path, enough_px: int | None = None) -> np.ndarray:
    with opened(path) as image:
        return decode(image, enough_px)
