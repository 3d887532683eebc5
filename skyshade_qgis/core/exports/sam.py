"""SAM's shading inputs, all as losses in percent. Its two beam tables are alternatives."""

from datetime import tzinfo
from functools import lru_cache

import numpy as np

from skyshade_qgis.core.dome.directions import angles_deg, unit_vectors
from skyshade_qgis.core.dome.grid import OPEN, Dome, cell_indices
from skyshade_qgis.core.solar.hourly import month_by_hour
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sun_path import hour_of_travel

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
    cells, weights = _hours_of_travel(site.place.rounded(1).latitude, site.plane)
    open_shares = np.einsum("ij,ij->i", dome.at_least.take(cells), weights) / OPEN
    losses = 100 * (1 - open_shares).reshape(len(ALTITUDES_DEG), -1)
    return np.block([[0, AZIMUTHS_DEG], [ALTITUDES_DEG[:, None], losses]])


@lru_cache(maxsize=4)
def _hours_of_travel(latitude: float, plane: Plane) -> tuple[np.ndarray, np.ndarray]:
    """Entries x moments: the cells along each entry's hour, and their shares of its light."""
    nodes = unit_vectors(AZIMUTHS_DEG, ALTITUDES_DEG[:, None]).reshape(-1, 3)
    paths = np.moveaxis(hour_of_travel(nodes, latitude, _MOMENTS_H), 0, -1)
    weights = np.maximum(paths @ plane.normal, 1e-3) * (paths[..., 2] > 0) + 1e-9
    cells = cell_indices(*angles_deg(paths)).astype(np.intp)
    return cells, weights / weights.sum(axis=1, keepdims=True)


def diffuse_loss(site: Site) -> float:
    """Of the year's sky diffuse light. SAM never shades the ground, so that loss is added in."""
    shaded, unshaded = (
        light.on(site.plane, site.albedo) for light in (site.sky.past(site.dome), site.sky.unshaded)
    )
    lost = (unshaded.diffuse - shaded.diffuse + unshaded.ground - shaded.ground).sum()
    return 100 * float(np.clip(lost / max(unshaded.diffuse.sum(), 1e-9), 0, 1))
