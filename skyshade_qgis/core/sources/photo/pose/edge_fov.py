"""What a photo's straight edges say of its lens.

Eaves, sills and kerbs that run side by side meet on the horizon, at two opposite points. Through
a wrong field of view or projection they miss those points.
"""

from collections.abc import Sequence

import numpy as np

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.sources.photo.pose.edges import Edges
from skyshade_qgis.core.sources.photo.pose.level import PLUMB_DEG, votes
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping

SHARPEST_EDGES = 150
LEAST_SLANT = 0.15  # the sine of an edge's angle from the vertical
MOST_EVIDENCE = 4.0  # of one photo, since its street may slope or its lean be wrong

_BEARINGS = unit_vectors(np.arange(180), 0)


def fov_log_likelihood(edges: Edges, mappings: Sequence[ViewMapping]) -> np.ndarray:
    """How well each candidate lens brings the photo's level lines together.

    Parameters
    ----------
    edges : Edges
    mappings : sequence of ViewMapping
        The candidates, each with the photo's lean.

    Returns
    -------
    numpy.ndarray
        0 for the best candidate, down to `-MOST_EVIDENCE`. Add them up over one camera's photos.
    """
    sharpest = edges.sharpest(SHARPEST_EDGES)
    odds = np.array([_meeting(sharpest, mapping) for mapping in mappings])
    odds -= odds.max()
    return odds * MOST_EVIDENCE / max(-odds.min(), MOST_EVIDENCE)


def _meeting(edges: Edges, mapping: ViewMapping) -> float:
    """The odds of the best pair of level directions at right angles."""
    middles, poles = edges.circles(mapping)
    is_slanted = abs(poles[:, 2]) > LEAST_SLANT
    middles, poles = middles[is_slanted], poles[is_slanted]
    meeting_points = np.cross(poles, [0, 0, 1])
    meeting_points /= np.linalg.norm(meeting_points, axis=1, keepdims=True).clip(1e-9)
    reach = np.linalg.norm(np.cross(middles, meeting_points), axis=1).clip(0.2)
    odds = votes(_BEARINGS, poles, np.hypot(PLUMB_DEG, edges.blur_deg[is_slanted]), reach)
    return float(odds.reshape(2, -1).sum(axis=0).max())
