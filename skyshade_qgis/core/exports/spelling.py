"""Numbers as the exported files have them."""

from functools import cache

import numpy as np


def tenths(values: np.ndarray) -> np.ndarray:
    """As text, to one decimal. Looking each number up is quicker than spelling it."""
    counts = np.rint(10 * values).astype(int).clip(0)
    return _all_tenths(int(counts.max()).bit_length())[counts]


@cache
def _all_tenths(bits: int) -> np.ndarray:
    return np.array([f"{count / 10:g}" for count in range(2**bits)], object)


def spelled_offset(utc_offset_h: float) -> str:
    hours, minutes = divmod(round(abs(utc_offset_h) * 60), 60)
    return f"{'-' if utc_offset_h < 0 else '+'}{hours:02}:{minutes:02}"
