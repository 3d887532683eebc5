"""SAM's shading inputs, all as losses in percent. Its two beam tables are alternatives."""

from datetime import tzinfo

import numpy as np

from skyshade_qgis.core.optics.directions import angles_deg, unit_vectors
from skyshade_qgis.core.solar.dome import OPEN, Dome, cell_indices
from skyshade_qgis.core.solar.hourly import month_by_hour
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sun import hour_of_travel

AZIMUTHS_DEG, ALTITUDES_DEG = np.arange(0, 361, 2), np.arange(91)
_MOMENTS_H = (np.arange(20) + 0.5) / 20 - 0.5


def month_by_hour_loss(site: Site, zone: tzinfo | None = None) -> np.ndarray:
    """12 x 24, of the plane's beam; 0 where it gets none."""
    return 100 * np.nan_to_num(month_by_hour(site, zone, "beam"))


def azimuth_by_altitude_loss(dome: Dome, site: Site) -> np.ndarray:
    """With the azimuths as its first row and the altitudes as its first column.

    SAM looks up one sun for a whole hour. So each entry is the mean over the hour of the sun's
    path that is centred on it, weighted as the plane receives it.
    """
    nodes = unit_vectors(AZIMUTHS_DEG, ALTITUDES_DEG[:, None]).reshape(-1, 3)
    paths = np.moveaxis(hour_of_travel(nodes, site.place.latitude, _MOMENTS_H), 0, -1)
    blocked = 1 - dome.at_least.take(cell_indices(*angles_deg(paths))) / OPEN
    weights = np.maximum(paths @ site.plane.normal, 1e-3) * (paths[..., 2] > 0) + 1e-9
    losses = 100 * np.average(blocked, axis=1, weights=weights).reshape(len(ALTITUDES_DEG), -1)
    return np.block([[0, AZIMUTHS_DEG], [ALTITUDES_DEG[:, None], losses]])


def diffuse_loss(site: Site) -> float:
    """Of the year's sky diffuse light. SAM never shades the ground, so that loss is added in."""
    shaded, unshaded = (
        light.on(site.plane, site.albedo) for light in (site.sky.past(site.dome), site.sky.unshaded)
    )
    lost = (unshaded.diffuse - shaded.diffuse + unshaded.ground - shaded.ground).sum()
    return 100 * float(np.clip(lost / max(unshaded.diffuse.sum(), 1e-9), 0, 1))
