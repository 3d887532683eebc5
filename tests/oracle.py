"""Shading by brute force in pvlib alone: every three minutes, and each part of Perez's light."""

import numpy as np
import pandas as pd
import pvlib

STEPS_PER_HOUR = 20


def open_share(scene, tilt, azimuth, below_deg=90):
    """The incidence-weighted share of the sky, below an elevation, that the scene leaves open."""
    a, e = np.meshgrid(np.arange(0.125, 360, 0.25), np.arange(0.125, below_deg, 0.25))
    facing = np.maximum(pvlib.irradiance.aoi_projection(tilt, azimuth, 90 - e, a), 0)
    weight = facing * np.cos(np.radians(e))
    return (weight * scene(a, e)).sum() / weight.sum()


def sun_steps(hours, place):
    """`hours` has ghi, dni and dhi at the middle of each hour."""
    hours = hours[hours["ghi"] > 0]
    offsets = pd.to_timedelta((np.arange(STEPS_PER_HOUR) + 0.5) / STEPS_PER_HOUR - 0.5, "h")
    steps = pd.concat(hours.set_axis(hours.index + offset) for offset in offsets)
    sun = pvlib.solarposition.spa_python(steps.index, *place)
    steps = steps.assign(zenith=sun["apparent_zenith"].array, azimuth=sun["azimuth"].array)
    # An hour's mean includes the minutes before sunrise, so its energy belongs to the others.
    is_up = (steps["zenith"] < 90).to_numpy()
    up_share = np.tile(is_up.reshape(STEPS_PER_HOUR, -1).mean(axis=0), STEPS_PER_HOUR)
    return steps[is_up].assign(hours=1 / STEPS_PER_HOUR / up_share[is_up])


def monthly_light(steps, scene, tilt, azimuth, albedo=0.2):
    """kWh/m² by month, as columns beam, diffuse and total."""

    def from_above(tilt):
        angles = steps["zenith"], steps["azimuth"]
        beam = pvlib.irradiance.beam_component(tilt, azimuth, *angles, steps["dni"])
        extra = pvlib.irradiance.get_extra_radiation(steps.index)
        airmass = pvlib.atmosphere.get_relative_airmass(steps["zenith"])
        parts = pvlib.irradiance.perez(
            tilt,
            azimuth,
            steps["dhi"],
            steps["dni"],
            extra,
            *angles,
            airmass,
            return_components=True,
        ).fillna(0)
        sunlit = scene(steps["azimuth"], 90 - steps["zenith"])
        diffuse = (
            parts["poa_circumsolar"] * sunlit
            + parts["poa_isotropic"] * open_share(scene, tilt, azimuth)
            + parts["poa_horizon"] * open_share(scene, tilt, azimuth, below_deg=6.5)
        )
        return beam * sunlit, diffuse.clip(lower=0)

    beam, diffuse = from_above(tilt)
    ground = pvlib.irradiance.get_ground_diffuse(tilt, sum(from_above(0)), albedo)
    light = pd.DataFrame({"beam": beam, "diffuse": diffuse, "total": beam + diffuse + ground})
    return light.mul(steps["hours"], axis=0).groupby(light.index.month).sum() / 1000


def monthly_loss(steps, scene, tilt, azimuth):
    shaded = monthly_light(steps, scene, tilt, azimuth)
    return 1 - shaded / monthly_light(steps, lambda a, e: e > 0, tilt, azimuth)
