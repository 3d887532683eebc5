"""Matrix products that stay on the calling thread."""

import numpy as np

MOST_MULTIPLICATIONS = 200_000  # OpenBLAS shares out larger products


def product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """`left @ right`, some rows at a time.

    A batch keeps every core busy already. BLAS's threads then wait for each other far longer than
    such a product takes, and go on spinning after it.
    """
    rows = max(MOST_MULTIPLICATIONS // max(right.size, 1), 1)
    return np.concatenate([left[at : at + rows] @ right for at in range(0, len(left), rows)])
