"""Which way was up, from the accelerometer's reading in an iPhone's maker note."""

import math
import struct
from contextlib import suppress

APPLE, FIRST_ENTRY, ACCELERATION_TAG = b"Apple iOS\0", 16, 8
STEADY_G = 0.1  # a reading further than this from 1 g is of a hand that moved
QUARTER_TURNS = {1: 1, 6: 1j, 3: -1, 8: -1j}  # from the sensor to the upright picture


def zenith_ray(
    maker_note: object, lens_model: str, orientation: int, size_px: tuple[int, int]
) -> tuple[float, float, float] | None:
    """The zenith in the upright picture's axes: right, down and out of the lens.

    None for a front camera, which may mirror its picture, and for a picture whose pixels were
    turned by an editor, since neither leaves a trace of how the phone was held.
    """
    was_turned = orientation == 1 and size_px[1] > size_px[0]
    if "front" in lens_model or was_turned or orientation not in QUARTER_TURNS:
        return None
    if not isinstance(maker_note, bytes) or not (gravity := _gravity(maker_note)):
        return None
    if abs((strength_g := math.hypot(*gravity)) - 1) > STEADY_G:
        return None
    # Apple's axes run to the screen's right, to its top and out of it.
    to_right, to_top, out_of_screen = (part / strength_g for part in gravity)
    sideways = complex(to_top, to_right) * QUARTER_TURNS[orientation]
    return sideways.real, sideways.imag, out_of_screen


def _gravity(maker_note: bytes) -> list[float] | None:
    """The note is a big-endian TIFF directory after a header, with offsets from its own start."""
    if not maker_note.startswith(APPLE):
        return None
    with suppress(struct.error, ZeroDivisionError):
        (count,) = struct.unpack_from(">H", maker_note, FIRST_ENTRY - 2)
        entries = maker_note[FIRST_ENTRY : FIRST_ENTRY + 12 * count]
        for tag, _, _, offset in struct.iter_unpack(">HHII", entries):
            if tag == ACCELERATION_TAG:
                parts = struct.unpack_from(">6i", maker_note, offset)
                return [top / bottom for top, bottom in zip(parts[::2], parts[1::2], strict=True)]
    return None
