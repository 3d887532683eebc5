"""The light on a raster's cells by plain ray marching and pvlib, with no code of the product."""

import numpy as np
import pandas as pd
import pvlib
from scipy import ndimage

from tests import oracle

AZIMUTHS_DEG, ELEVATIONS_DEG = np.arange(0.5, 360), np.arange(0.125, 90, 0.25)
STEP_CELLS = 0.25


def horizon_deg(heights_m, cell_m, row, column, above_m=0.2):
    """For each of AZIMUTHS_DEG, out to the edge of a raster of square cells."""
    bearings = np.radians(AZIMUTHS_DEG)[:, None]
    cells = np.arange(1, np.hypot(*heights_m.shape), STEP_CELLS)
    spots = row - cells * np.cos(bearings), column + cells * np.sin(bearings)
    met_m = ndimage.map_coordinates(heights_m, spots, order=1, cval=-1e4)
    rise = (met_m - heights_m[row, column] - above_m) / (cells * cell_m)
    return np.degrees(np.arctan(rise.max(axis=1).clip(0)))


def plane_deg(heights_m, cell_m, row, column):
    down, across = np.gradient(heights_m[row - 1 : row + 2, column - 1 : column + 2], cell_m)
    east, north = float(across[1, 1]), -float(down[1, 1])
    azimuth_deg = np.degrees(np.arctan2(-east, -north))
    return np.degrees(np.arctan(np.hypot(east, north))), azimuth_deg % 360


class Year:
    """Perez's parts, split once, so that a spot costs milliseconds."""

    def __init__(self, hours, place, albedo=0.2):
        steps = oracle.sun_steps(hours, place)
        zenith, azimuth = steps["zenith"], steps["azimuth"]
        extra = pvlib.irradiance.get_extra_radiation(steps.index)
        airmass = pvlib.atmosphere.get_relative_airmass(zenith)
        facing_the_sun = pvlib.irradiance.perez(
            90, azimuth, steps["dhi"], steps["dni"], extra, zenith, azimuth, airmass,
            return_components=True,
        ).fillna(0)  # fmt: skip
        parts = {
            "sun": steps["dni"] + facing_the_sun["poa_circumsolar"] / np.sin(np.radians(zenith)),
            "isotropic": 2 * facing_the_sun["poa_isotropic"],
            "band": facing_the_sun["poa_horizon"],
        }
        kwh_m2 = pd.DataFrame(parts).mul(steps["hours"] / 1000, axis=0)
        self._month, self._albedo = steps.index.month.to_numpy() - 1, albedo
        self._sun = kwh_m2["sun"].to_numpy()
        self._isotropic, self._band = (self._monthly(kwh_m2[n]) for n in ("isotropic", "band"))
        self._elevation_deg, self._column = 90 - zenith.to_numpy(), azimuth.to_numpy().astype(int)
        self._suns = _directions(azimuth.to_numpy(), self._elevation_deg)
        self._sky = _directions(*np.meshgrid(AZIMUTHS_DEG, ELEVATIONS_DEG))

    def shares(self, horizon, tilt, azimuth):
        """The year's access, and each month's."""
        shaded, unshaded = (self.kwh_m2(each, tilt, azimuth) for each in (horizon, 0 * horizon))
        return shaded.sum() / unshaded.sum(), shaded / unshaded

    def kwh_m2(self, horizon, tilt, azimuth):
        ground = self._albedo * (1 - np.cos(np.radians(tilt))) / 2 * self._from_above(horizon, 0, 0)
        return self._from_above(horizon, tilt, azimuth) + ground

    def _from_above(self, horizon, tilt, azimuth):
        normal = _directions(azimuth, 90 - tilt)
        is_sunlit = self._elevation_deg > horizon[self._column % 360]
        sun = self._monthly(self._sun * (self._suns @ normal).clip(0) * is_sunlit)
        weight = (self._sky @ normal).clip(0) * np.cos(np.radians(ELEVATIONS_DEG))[:, None]
        seen, low = weight * (ELEVATIONS_DEG[:, None] > horizon), ELEVATIONS_DEG < 6.5
        isotropic = (1 + np.cos(np.radians(tilt))) / 2 * seen.sum() / weight.sum()
        band = np.sin(np.radians(tilt)) * seen[low].sum() / weight[low].sum()
        return sun + self._isotropic * isotropic + self._band * band

    def _monthly(self, by_step):
        return np.bincount(self._month, by_step, 12)


def _directions(azimuth_deg, elevation_deg):
    a, e = np.radians(azimuth_deg), np.radians(elevation_deg)
    return np.stack([np.cos(e) * np.sin(a), np.cos(e) * np.cos(a), np.sin(e)], axis=-1)
