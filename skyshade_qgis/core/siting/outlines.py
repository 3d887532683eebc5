"""Outlines as they are clicked on the map. Corners are pairs of longitude and latitude."""

import math

import numpy as np
import shapely

from skyshade_qgis.core.ground import offsets_m, positions_deg
from skyshade_qgis.core.place import Place


def rectangle(clicks: np.ndarray) -> np.ndarray:
    """The four corners from three clicks: both ends of one side, then any spot on the far side."""
    origin = Place(*clicks[0][::-1])
    start_m, end_m, far_m = offsets_m(origin, clicks)
    depth_m = _away_from_line_m(end_m, far_m)
    return positions_deg(origin, np.array([start_m, end_m, end_m + depth_m, start_m + depth_m]))


def eave_azimuth_deg(corners: np.ndarray) -> float:
    """Where a face looks, clockwise from true north, if its first two corners are its eave."""
    corners_m = offsets_m(Place(*corners[0][::-1]), corners)
    along_eave_deg = math.degrees(math.atan2(*corners_m[1]))
    # Going round anticlockwise, the face is on the left and the drop on the right.
    to_the_drop_deg = 90 if shapely.LinearRing(corners_m).is_ccw else -90
    return (along_eave_deg + to_the_drop_deg) % 360


def _away_from_line_m(along_m: np.ndarray, spot_m: np.ndarray) -> np.ndarray:
    """The part of the way to a spot that is square to a line through the origin."""
    return spot_m - along_m * (spot_m @ along_m) / (along_m @ along_m)
