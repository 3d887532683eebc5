"""Formats that Pillow may lack: HEIC by its plugin, and WebP and JPEG 2000 by OpenCV."""

import struct
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, features

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.io.optional import NEEDS_PACKAGE

JPEG_2000_STARTS = (b"\0\0\0\x0cjP  ", b"\xff\x4f\xff\x51")
WEBP_METADATA = {b"EXIF": "exif", b"XMP ": "xmp"}

with suppress(ImportError):  # only HEIC photos need it
    import pillow_heif

    pillow_heif.register_heif_opener()


def open_image(path: Path) -> Image.Image:
    with path.open("rb") as file:
        start = file.read(12)
    if start[8:] == b"WEBP" and not features.check("webp"):
        data = path.read_bytes()
        image = _by_opencv(data)
        image.info.update(_webp_metadata(data))
        return image
    if start.startswith(JPEG_2000_STARTS) and not features.check("jpg_2000"):
        return _by_opencv(path.read_bytes())
    if start[4:].startswith((b"ftyphe", b"ftypmif1")) and "HEIF" not in Image.OPEN:
        raise PhotoError(NEEDS_PACKAGE(file=path.name, package="pillow-heif"))
    return Image.open(path)


def _by_opencv(data: bytes) -> Image.Image:
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise OSError("it cannot be decoded")
    if pixels.dtype == np.uint16:
        pixels = (pixels >> 8).astype(np.uint8)
    if pixels.ndim == 3:
        pixels[..., :3] = pixels[..., 2::-1]  # from BGR
    return Image.fromarray(pixels)


def _webp_metadata(data: bytes) -> dict[str, bytes]:
    """After 12 bytes, the file is a row of chunks: a name, a size, and an even count of bytes."""
    found, at = {}, 12
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        if name in WEBP_METADATA:
            found[WEBP_METADATA[name]] = data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    return found
