"""Text in pictures. OpenCV 4 and Pillow's own font have no accented letters."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
# Of Linux, Windows and macOS. Pillow looks for them in the system's folders.
FONT_FILES = ("DejaVuSans.ttf", "LiberationSans-Regular.ttf", "arial.ttf", "Arial.ttf")


def width_px(text: str, size_px: int) -> int:
    return _ink(text, size_px).shape[1]


def write(
    picture: np.ndarray, text: str, at_px: tuple[int, int], size_px: int, colour: Colour
) -> None:
    """`at_px` is the left end of the line, at half its height."""
    ink = _ink(text, size_px)
    left, top = at_px[0], at_px[1] - len(ink) // 2
    ink = ink[max(-top, 0) :, max(-left, 0) :]
    beneath = picture[max(top, 0) :, max(left, 0) :][: len(ink), : ink.shape[1]]
    ink = ink[: len(beneath), : beneath.shape[1], None]
    beneath[:] = np.rint(ink * colour + (1 - ink) * beneath)


def write_on_plate(picture: np.ndarray, text: str, at_px: tuple[int, int], size_px: int) -> None:
    """White on black, so that it reads over cloud and on paper."""
    (left, middle), margin, reach = at_px, round(0.15 * size_px), round(0.6 * size_px)
    right = left + width_px(text, size_px)
    corners = (left - margin, middle - reach), (right + margin, middle + reach)
    cv2.rectangle(picture, *corners, (0, 0, 0), cv2.FILLED)
    write(picture, text, at_px, size_px, (255, 255, 255))


@lru_cache(maxsize=256)
def _ink(text: str, size_px: int) -> np.ndarray:
    """From 0 to 1. On a system without any of the fonts, letters lose their accents."""
    if font := _system_font():
        font = font.font_variant(size=size_px)
    else:
        plain = unicodedata.normalize("NFKD", text.replace("ß", "ss").replace("°", " deg"))
        text = plain.encode("ascii", "ignore").decode()
    face = font or ImageFont.load_default(size_px)
    sheet = Image.new("L", (round(face.getlength(text)) + 1, 2 * size_px))
    ImageDraw.Draw(sheet).text((0, size_px), text, 255, face, anchor="lm")
    return np.asarray(sheet) / np.float32(255)


@cache
def _system_font() -> ImageFont.FreeTypeFont | None:
    for name in FONT_FILES:
        with suppress(OSError):
            return ImageFont.truetype(name)
    return None
