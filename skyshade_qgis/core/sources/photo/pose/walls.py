"""Photos that were taken near each other show the same walls, and so pool what they know of north.

Eaves, sills and kerbs give the way that the buildings run in each photo, to a few degrees but
only up to a quarter turn. So this clue sharpens a rough heading, and never gives one by itself.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from skyshade_qgis.core.sources.photo.pose.bearings import (
    BEARINGS_DEG,
    bell,
    convolved,
    levelled,
)
from skyshade_qgis.core.sources.photo.pose.edge_fov import SHARPEST_EDGES, wall_log_odds
from skyshade_qgis.core.sources.photo.pose.evidence import Evidence
from skyshade_qgis.core.sources.photo.pose.neighbours import neighbours_of

REACH_M, MOST_NEIGHBOURS = 50, 24
RIVAL_DEG, LEAST_MARGIN = 10, 6  # the log odds by which one way must beat those further off
WALL_SPREAD_DEG = 3.5
VAGUEST_LEAN_DEG = 1.5  # a lean that is not known swings the far end of every line
ASKEW_SHARE = 0.15  # of photos whose plainest building does not stand square with the others
SHARED_ERROR_DEG = 6  # one compass's bias, or one sky's clouds, err alike in every photo
LEAST_TELLING_ODDS = 1.5


def odds_by_walls(batch: Sequence[Evidence]) -> dict[int, np.ndarray]:
    """By photo, the odds of each heading that the others give."""
    places = [evidence.witness.clues.place for evidence in batch]
    walls_deg = cache(lambda at: _walls_deg(batch[at]))

    @cache
    def word(at: int) -> np.ndarray | None:
        """One photo's log odds of the walls' true bearing, unless it knows nothing of that."""
        if (seen_deg := walls_deg(at)) is None:
            return None
        quarters = bell(seen_deg + np.arange(0, 360, 90), WALL_SPREAD_DEG).mean(axis=0)
        odds = _allowing_askew(convolved(batch[at].own_odds, quarters))
        return np.log(odds, dtype=np.float32) if odds.max() > LEAST_TELLING_ODDS else None

    found = {}
    for at, near in neighbours_of(places, MOST_NEIGHBOURS, REACH_M).items():
        words = [each for other in near - {at} if (each := word(other)) is not None]
        if words and (seen_deg := walls_deg(at)) is not None:
            pooled = levelled(np.exp(np.sum(words, axis=0, dtype=float) / np.sqrt(len(words))))
            spread_deg = np.hypot(WALL_SPREAD_DEG, SHARED_ERROR_DEG)
            found[at] = _allowing_askew(convolved(pooled, bell(-seen_deg, spread_deg)))
    return found


def _walls_deg(evidence: Evidence) -> int | None:
    """Clockwise from the photo's heading, below 90°; None unless one way stands out."""
    edges = evidence.witness.clues.edges
    if not edges or evidence.lean.spread_deg > VAGUEST_LEAN_DEG:
        return None
    log_odds = wall_log_odds(edges.sharpest(2 * SHARPEST_EDGES), evidence.mapping)
    best_deg = int(log_odds.argmax())
    is_rival = abs((BEARINGS_DEG[:90] - best_deg + 45) % 90 - 45) > RIVAL_DEG
    return best_deg if log_odds.max() - log_odds[is_rival].max() >= LEAST_MARGIN else None


def _allowing_askew(odds: np.ndarray) -> np.ndarray:
    return (1 - ASKEW_SHARE) * odds + ASKEW_SHARE
