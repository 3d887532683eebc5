"""What shade costs a plain string beyond the light that it takes."""

import math

import numpy as np
from pvlib.shading import direct_martinez

LONGEST_STRING = 14  # panels; about the 600 V of a house's inverter
# A cell that is half open holds the sun half of the time. Spots are taken to be lit in the order
# of their shares, so that a far skyline, which darkens all at once, costs no mismatch.
_MOMENTS = (np.arange(4, dtype=np.float32) + 0.5) / 4


def strung(panels: int) -> list[np.ndarray]:
    """The indices of each string's panels: neighbours, in strings of about one length."""
    return np.array_split(np.arange(panels), math.ceil(panels / LONGEST_STRING))


def mismatch(open_shares: np.ndarray) -> np.ndarray:
    """The direct light that reaches a string and is not used, as a share of that without shade.

    Parameters
    ----------
    open_shares : blocks x spots x ..., from 0 to 1
        A block is the cells behind one bypass diode. The other axes are places of the sun.

    Returns
    -------
    One share for each place of the sun.

    References
    ----------
    Martínez-Moreno, Muñoz and Lorenzo (2010), doi:10.1016/j.solmat.2010.07.029, equation 6.
    """
    is_shaded = np.greater.outer(_MOMENTS, open_shares)
    shaded, shaded_blocks = is_shaded.mean(axis=(1, 2)), is_shaded.any(axis=2).sum(axis=1)
    lost = direct_martinez(1, 1, shaded, shaded_blocks, total_blocks=len(open_shares))
    return (lost - shaded).mean(axis=0)
