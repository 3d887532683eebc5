"""From light on the plane to a crystalline panel's electricity, by pvlib's models.

Reflection is Martin and Ruiz's, the cell's temperature Sandia's, and power and inverter are
PVWatts's. The panel is taken to be lit evenly, as the point is: string mismatch is not modelled.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pvlib

from skyshade_qgis.core.options import SYSTEM_LOSSES
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.sky import Irradiation, Light, Plane, Sky, sun_cosines
from skyshade_qgis.core.solar.sun import SunSteps
from skyshade_qgis.core.sun_path import STEPS_PER_HOUR

POWER_PER_DEGREE = -0.0037
MOUNTING = pvlib.temperature.TEMPERATURE_MODEL_PARAMETERS["sapm"]["open_rack_glass_polymer"]

_COSINE_STEPS = 1000
_SUN_PASSED = pvlib.iam.martin_ruiz(np.degrees(np.arccos(np.linspace(0, 1, _COSINE_STEPS + 1))))


def sun_passed(cos_incidence: np.ndarray) -> np.ndarray:
    """The share of the sun's light that the glass lets in."""
    return _SUN_PASSED[(cos_incidence * _COSINE_STEPS + 0.5).astype(int)]


@lru_cache(maxsize=91)
def spread_passed(tilt_deg: int) -> tuple[float, float]:
    """The same for the sky's spread light, and for the ground's."""
    passed = pvlib.iam.martin_ruiz_diffuse(tilt_deg)
    sky, ground = passed.values() if isinstance(passed, dict) else passed
    return float(sky), float(ground)


def warming_c(steps: SunSteps, light_w_m2: np.ndarray) -> np.ndarray:
    """How much warmer than the air that light makes the cells."""
    return pvlib.temperature.sapm_cell(light_w_m2, 0, steps.wind_speed, **MOUNTING)


def direct_current(passed: np.ndarray | float, cell_c: np.ndarray | float) -> np.ndarray:
    """kWh for each kWp, from the kWh/m² that passed the glass."""
    return pvlib.pvsystem.pvwatts_dc(passed, cell_c, 1000, POWER_PER_DEGREE)


def yearly_kwh_kwp(light: Light, plane: Plane, received: Irradiation) -> np.ndarray:
    """AC energy, for a dome or for each of a stack. `received` is `light.on` that plane.

    A cell's temperature is linear in the light, so each sun patch needs only its steps' means.
    """
    warmth, cosines = _warmth(light.sky), sun_cosines(light.sky, plane)[0]
    beam, diffuse, ground = np.sum(received, axis=-1)
    sky = np.maximum(beam + diffuse - light.all_sun @ cosines, 0)
    spread_share = (sky + ground) / warmth.isotropic_kwh_m2

    from_sun, by_spread = _sun_gains(light.sky, plane) @ light.all_sun.T
    sky_passed, ground_passed = spread_passed(round(plane.tilt_deg))
    cell_c = warmth.air_c + warmth.spread_c * spread_share
    from_spread = direct_current(sky * sky_passed + ground * ground_passed, cell_c)
    dc_kwh = (from_sun + by_spread * spread_share + from_spread) * (1 - SYSTEM_LOSSES)
    return dc_kwh * inverter_efficiency(light.sky, dc_kwh)


def inverter_efficiency(sky: Sky, yearly_dc_kwh_kwp: np.ndarray) -> np.ndarray:
    """At the mean load of the year's daylight."""
    load = np.maximum(yearly_dc_kwh_kwp / _warmth(sky).daylight_h, 1e-9)
    return pvlib.inverter.pvwatts(load, 1) / load


class _Warmth(NamedTuple):
    by_patch: np.ndarray  # the air, and the warming by a facing sun and by the isotropic light
    air_c: float  # these two are weighted by the isotropic light
    spread_c: float
    isotropic_kwh_m2: float
    daylight_h: float


@per_sky
def _warmth(sky: Sky) -> _Warmth:
    steps, isotropic_kwh_m2 = sky.steps, max(float(sky.isotropic.sum()), 1e-9)
    by_sun, by_spread = (
        warming_c(steps, steps.power_w_m2(energy))
        for energy in (steps.beam + steps.circumsolar, steps.isotropic)
    )
    return _Warmth(
        sky.patch_means(steps.temp_air, by_sun, by_spread),
        float(steps.isotropic @ steps.temp_air) / isotropic_kwh_m2,
        float(steps.isotropic @ by_spread) / isotropic_kwh_m2,
        isotropic_kwh_m2,
        float(steps.weight.sum()) / STEPS_PER_HOUR,
    )


@per_sky
def _sun_gains(sky: Sky, plane: Plane) -> np.ndarray:
    """DC energy for each unit of a sun patch's, and its change with the spread light's share.

    The sun warms the cells for the spread light just as that does for the sun: hence the 2.
    """
    cosines, (air_c, sun_c, spread_c) = sun_cosines(sky, plane)[0], _warmth(sky).by_patch
    passed = cosines * sun_passed(cosines)
    alone = direct_current(passed, air_c + sun_c * cosines)
    return np.array([alone, 2 * POWER_PER_DEGREE * spread_c * passed], np.float32)
