"""A known north spreads to the photos around it, through the skyline that they share."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from scipy.spatial import KDTree

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.place import Place, earth
from skyshade_qgis.core.sources.photo.pose.bearings import Bearing, levelled, measured
from skyshade_qgis.core.sources.photo.pose.skyline import SPREAD_DEG, Outline, turn_between

SETTLED_DEG = 11  # a heading with a wider spread is not worth figures
REACH_M = 20  # a few metres, and what a phone's position may be out by
MOST_NEIGHBOURS = 8
BLUNDER_SHARE = 0.015


def odds_from_neighbours(
    own_odds: Sequence[np.ndarray],
    places: Sequence[Place | None],
    outline_of: Callable[[int], Outline | None],
) -> dict[int, np.ndarray]:
    """By photo, the odds of each heading that its neighbours give.

    The surest photo speaks first, and none hears its own word back. What several neighbours say is
    averaged and not multiplied, since they may all have it from one source.
    """
    neighbours, outline = _neighbours(places), lru_cache(256)(outline_of)
    bearings = [Bearing.likeliest(odds) for odds in own_odds]
    waiting = sorted((bearing.spread_deg, at) for at, bearing in enumerate(bearings))
    heard, found, done = defaultdict(list), {}, set()
    while waiting:
        spread_deg, speaker = heapq.heappop(waiting)
        if speaker in done or spread_deg != bearings[speaker].spread_deg:
            continue
        if spread_deg > SETTLED_DEG:
            break
        done.add(speaker)
        for listener in neighbours[speaker] - done:
            if bearings[listener].spread_deg <= SPREAD_DEG:
                continue
            first, second = outline(speaker), outline(listener)
            if not (first and second and (turn := turn_between(first, second))):
                continue
            heading_deg = bearings[speaker].value_deg + turn.turn_deg
            word = measured(heading_deg, np.hypot(spread_deg, turn.spread_deg), BLUNDER_SHARE)
            heard[listener].append(np.log(word))
            found[listener] = levelled(np.exp(np.mean(heard[listener], axis=0)))
            bearings[listener] = Bearing.likeliest(own_odds[listener] * found[listener])
            heapq.heappush(waiting, (bearings[listener].spread_deg, listener))
    return found


def _neighbours(places: Sequence[Place | None]) -> dict[int, set[int]]:
    placed = {at: place for at, place in enumerate(places) if place}
    neighbours: dict[int, set[int]] = defaultdict(set)
    if len(placed) < 2:
        return neighbours
    numbers, (latitudes, longitudes) = np.array(list(placed)), np.array(list(placed.values())).T
    # Of photos that were given one position, those that follow each other are the nearest.
    points_m = np.column_stack([earth().a * unit_vectors(longitudes, latitudes), numbers * 1e-5])
    _, nearest = KDTree(points_m).query(points_m, MOST_NEIGHBOURS + 1, distance_upper_bound=REACH_M)
    for here, row in zip(numbers.tolist(), nearest, strict=True):
        for there in numbers[row[row < len(numbers)]].tolist():
            neighbours[here].add(there)
            neighbours[there].add(here)
    return neighbours
