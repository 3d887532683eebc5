"""The horizon line of a roof face, whose dome is the mean of its points' domes."""

import numpy as np

from skyshade_qgis.core.dome.grid import COLUMNS, DIRECTIONS, ELEVATIONS_DEG, SOLID_ANGLE_BY_ROW
from skyshade_qgis.core.dome.horizon_line import equal_light_line_deg
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import HORIZON_BAND_DEG

LEAST_SHARE = 1e-3  # of the light on the level, so that the line is settled behind the plane too


def face_line_deg(site: Site) -> np.ndarray:
    """Leaves the face its year's light.

    A line that kept the sky view factor would not: for a wall beside one point, it would rise so
    far that the whole face lost the low sun.
    """
    sky, plane = site.sky, site.plane
    cosines = np.maximum(DIRECTIONS @ plane.normal, 0)
    by_the_ground = max(site.albedo * plane.ground_view, LEAST_SHARE) * DIRECTIONS[..., 2]
    isotropic = sky.isotropic.sum() * 2 * SOLID_ANGLE_BY_ROW[:, None] / COLUMNS
    light = (sky.yearly_sun_by_cell() + isotropic) * (cosines + by_the_ground)
    in_band = cosines * (ELEVATIONS_DEG < HORIZON_BAND_DEG)[:, None]
    band = max(sky.horizon.sum(), 0) * plane.spread_factors[1] * in_band / in_band.sum()
    return equal_light_line_deg(site.dome, light + band)
