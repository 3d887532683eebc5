"""A known north spreads to the photos around it, through the skyline that they share."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from scipy.spatial import KDTree

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.place import Place, earth, turn_deg
from skyshade_qgis.core.sources.photo.pose.bearings import Bearing, levelled, measured
from skyshade_qgis.core.sources.photo.pose.compass import Compass
from skyshade_qgis.core.sources.photo.pose.skyline import (
    SPREAD_DEG,
    Outline,
    Turn,
    lead_over_mirror_image,
    turn_between,
)

SETTLED_DEG = 11  # a heading with a wider spread is not worth figures
REACH_M = 20  # a few metres, and what a phone's position may be out by
MOST_NEIGHBOURS = 8
BLUNDER_SHARE = 0.015
MOST_MIRROR_PAIRS = 15
LOG_ODDS_BY_LEAD = (2, 6.5), (0, 3.2)  # on rendered roofs; unrelated skylines lead by less than 2
TELLING_DEG = 30  # a turn this near to its mirror image tells nothing


class Skylines:
    """The turns between the neighbouring photos of a batch. Each is worked out when needed."""

    def __init__(
        self, places: Sequence[Place | None], outline_of: Callable[[int], Outline | None]
    ) -> None:
        self._neighbours, self._outline = _neighbours(places), lru_cache(256)(outline_of)

    def side_log_odds(self, readings: Mapping[int, Compass]) -> np.ndarray:
        """For one compass's photos as they seem, and mirrored: skylines then turn against it."""
        turns = (
            (first, second, _compass_turn(readings[first], readings[second]))
            for first in readings
            for second in sorted(self._neighbours[first] & readings.keys())
            if second > first
        )
        telling = (each for each in turns if abs(turn_deg(2 * each[2].turn_deg)) > TELLING_DEG)
        total = 0.0
        for first, second, turn in islice(telling, MOST_MIRROR_PAIRS):
            if (before := self._outline(first)) and (after := self._outline(second)):
                lead = lead_over_mirror_image(before, after, turn)
                total += np.sign(lead) * np.interp(abs(lead), *LOG_ODDS_BY_LEAD)
        return np.array([0, -total])

    def heading_odds(
        self, own_odds: Sequence[np.ndarray], mirrored: Container[int] = ()
    ) -> dict[int, np.ndarray]:
        """By photo, the odds of each heading that its neighbours give.

        The surest photo speaks first, and none hears its own word back. What several neighbours say
        is averaged and not multiplied, since they may all have it from one source.
        """
        bearings = [Bearing.likeliest(odds) for odds in own_odds]
        waiting = sorted((bearing.spread_deg, at) for at, bearing in enumerate(bearings))
        heard, found, done = defaultdict(list), {}, set()
        while waiting and waiting[0][0] <= SETTLED_DEG:
            spread_deg, speaker = heapq.heappop(waiting)
            if speaker in done or spread_deg != bearings[speaker].spread_deg:
                continue
            done.add(speaker)
            for listener in self._neighbours[speaker] - done:
                can_gain = bearings[listener].spread_deg > max(SPREAD_DEG, spread_deg + 1)
                is_alike = (listener in mirrored) == (speaker in mirrored)
                if not (can_gain and is_alike and (turn := self._turn(speaker, listener))):
                    continue
                turned_deg = -turn.turn_deg if speaker in mirrored else turn.turn_deg
                doubt_deg = np.hypot(spread_deg, turn.spread_deg)
                word = measured(bearings[speaker].value_deg + turned_deg, doubt_deg, BLUNDER_SHARE)
                heard[listener].append(np.log(word))
                found[listener] = levelled(np.exp(np.mean(heard[listener], axis=0)))
                bearings[listener] = Bearing.likeliest(own_odds[listener] * found[listener])
                heapq.heappush(waiting, (bearings[listener].spread_deg, listener))
        return found

    def _turn(self, first: int, second: int) -> Turn | None:
        before, after = self._outline(first), self._outline(second)
        return turn_between(before, after) if before and after else None


def _compass_turn(first: Compass, second: Compass) -> Turn:
    spread_deg = np.hypot(first.habits.noise_deg, second.habits.noise_deg)
    return Turn(float(turn_deg(second.heading_deg - first.heading_deg)), float(spread_deg))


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
