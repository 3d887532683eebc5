"""The order in which to add panels: best first, but in blocks that one would mount."""

import numpy as np
import shapely

NEW_BLOCK = 0.9  # a new block costs rails and cable, so it must yield a ninth more
ALONE = 0.8  # and a panel that can have no neighbour a quarter more
PER_NEIGHBOUR = 0.005  # of panels that yield about the same, the one that fills a corner wins
TOUCHING_M = 0.15  # the widest gap within a block
LEAST_SHARED_M = 0.4  # of a side; a corner is not enough


def neighbours(outlines_m: np.ndarray) -> list[np.ndarray]:
    """For each panel of one face, the indices of those that share a side with it."""
    grown_m = shapely.buffer(outlines_m, TOUCHING_M, join_style="mitre")
    one, other = shapely.STRtree(outlines_m).query(grown_m, predicate="intersects")
    shared_m = shapely.length(shapely.intersection(grown_m[one], outlines_m[other])) / 2
    is_kept = (one != other) & (shared_m > LEAST_SHARED_M)
    return np.split(other[is_kept], np.searchsorted(one[is_kept], np.arange(1, len(outlines_m))))


def mounting_order(yields: np.ndarray, beside: list[np.ndarray], count: int) -> list[int]:
    """The indices of the first `count` panels. `beside` are each one's neighbours."""
    with_neighbours = [yields[[at, *near]].mean() for at, near in enumerate(beside)]
    is_alone = [not len(near) for near in beside]
    worth = np.minimum(yields, with_neighbours) * np.where(is_alone, ALONE, NEW_BLOCK)
    placed_beside, order = np.zeros(len(yields)), []
    for to_come in range(min(count, len(yields)), 0, -1):
        if to_come == 1:  # a block that the last panel starts stays a single panel
            worth = np.where(placed_beside > 0, worth, np.minimum(worth, ALONE * yields))
        order.append(best := int(worth.argmax()))
        worth[best] = -np.inf
        free = beside[best][worth[beside[best]] > -np.inf]
        placed_beside[free] += 1
        worth[free] = yields[free] * (1 + PER_NEIGHBOUR * placed_beside[free])
    return order
