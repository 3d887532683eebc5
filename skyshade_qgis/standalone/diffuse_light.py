"""Shading a user's own diffuse light part by part, as SkyShade shades that of its own weather.

One share for the whole year will not do: much of the light comes from around the sun, and an
obstacle that hides the winter sun hides that too.
"""

import numpy as np
import pandas as pd
import pvlib

from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import LEVEL, OPEN_DOME, Plane
from skyshade_qgis.core.weather.checks import STRONGEST_BEAM_W_M2

SOLAR_CONSTANT_W_M2 = 1366


def shaded_diffuse(
    site: Site, light: pd.DataFrame, sun: pd.DataFrame, visible: pd.Series
) -> pd.Series:
    """`light` and `sun` have pvlib's columns. All three share their times."""
    ground = light.get("poa_ground_diffuse", 0)
    sky = light["poa_diffuse"] - ground
    zenith_deg, azimuth_deg = 90 - sun["apparent_elevation"], sun["azimuth"]
    above = SOLAR_CONSTANT_W_M2, zenith_deg, azimuth_deg
    airmass = pvlib.atmosphere.get_relative_airmass(zenith_deg)

    # The weather that gives about this light. It only sets the shares of the parts.
    cosine = pvlib.irradiance.aoi_projection(*site.plane, zenith_deg, azimuth_deg)
    dni = (light["poa_direct"] / cosine.where(cosine > 0)).fillna(0).clip(0, STRONGEST_BEAM_W_M2)
    dhi = sky / pvlib.irradiance.haydavies(*site.plane, 1, dni, *above)

    def kept(plane: Plane, beam: pd.Series | float) -> pd.Series:
        parts = pvlib.irradiance.perez(*plane, dhi, dni, *above, airmass, return_components=True)
        dome_share, band_share = _open_shares(site, plane)[:, light.index.month - 1]
        whole = beam + parts["poa_sky_diffuse"]
        left = (beam + parts["poa_circumsolar"]) * visible
        left += parts["poa_isotropic"] * dome_share + parts["poa_horizon"] * band_share
        return (left / whole).where(whole > 0, dome_share).clip(0, 1)  # twilight has no parts

    level_beam = dni * np.cos(np.radians(zenith_deg)).clip(0)
    return sky * kept(site.plane, 0) + ground * kept(LEVEL, level_beam)


def _open_shares(site: Site, plane: Plane) -> np.ndarray:
    """2 x 12: of an even sky and of the horizon's band, in each month."""
    seen, whole = (site.sky.past(dome).views(plane)[0] for dome in (site.dome, OPEN_DOME))
    return np.divide(seen, whole, out=np.ones((2, 12)), where=whole > 0)
