"""A town of boxes: as a surface model, and as exact skylines that share no code with it."""

from functools import lru_cache

import numpy as np

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.grid import Dome
from tests import painted
from tests.surfaces import ORIGIN, block, raster

# East and north of the middle, width, depth and height.
HOUSES = [(-12, 14, 10, 8, 9), (6, 16, 8, 10, 14), (24, 3, 8, 12, 7), (-22, -6, 6, 10, 12)]
SHED = (0, -12, 10, 6, 3)  # its flat roof is the one that is mapped
TREE = (2, -24, 8, 6, 14)  # to the south of it
TOWN = [*HOUSES, SHED, TREE]


def model(path, boxes=TOWN):
    return raster(path, lambda x, y: np.max([block(*box)(x, y) for box in boxes], axis=0))


def skyline_deg(boxes, eye_m, azimuth_deg):
    """A box's top is highest where a ray enters it."""
    ray = np.sin(np.radians(azimuth_deg)) + 1e-12, np.cos(np.radians(azimuth_deg)) + 1e-12
    tangents = np.zeros_like(azimuth_deg)
    for box in boxes:
        sides_m = [
            np.sort([(box[i] + s * box[i + 2] - eye_m[i]) / ray[i] for s in (-0.5, 0.5)], axis=0)
            for i in (0, 1)
        ]
        enters_m, leaves_m = (
            np.maximum(*(s[0] for s in sides_m)),
            np.minimum(*(s[1] for s in sides_m)),
        )
        is_met = (enters_m > 0) & (enters_m < leaves_m)
        tangents = np.maximum(tangents, is_met * (box[4] - eye_m[2]) / enters_m)
    return np.degrees(np.arctan(tangents))


def dome(eye_m, boxes=TOWN, heading_deg=0):
    """As a camera with that heading has it."""
    return Dome.from_horizon(skyline_deg(boxes, eye_m, grid.AZIMUTHS_DEG + heading_deg))


def panorama(eye_m, boxes=TOWN, heading_deg=0):
    return _panorama(tuple(eye_m), tuple(boxes), heading_deg).copy()


@lru_cache(8)
def _panorama(eye_m, boxes, heading_deg):
    def is_open(azimuth, elevation):
        return elevation > skyline_deg(boxes, eye_m, azimuth[:1])

    return painted.panorama(is_open, heading_deg)[0]


def place(spot_m):
    return ORIGIN.moved(*spot_m[:2])
