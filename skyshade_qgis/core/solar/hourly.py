"""A site's light hour by hour, from the same sun steps as its monthly figures.

Hours are in local standard time: by default the civil zone at the site, without daylight saving.
"""

from datetime import tzinfo
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.dome.grid import OPEN, Dome, cell_indices
from skyshade_qgis.core.solar import panel
from skyshade_qgis.core.solar.clock import Clock, standard_offset_h
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import LEVEL, OPEN_DOME, Irradiation, Plane, month_flags
from skyshade_qgis.core.solar.sun import SunSteps

NO_LIGHT_WH_M2 = 1.0  # in one hour of the day, over a whole month


class HourlyLight(NamedTuple):
    """Wh/m² on the plane in each of the clock's hours."""

    clock: Clock
    shaded: Irradiation
    unshaded: Irradiation


class StepLight(NamedTuple):
    """kWh/m² of a typical year on the plane, at each of the sun's steps."""

    beam: np.ndarray
    circumsolar: np.ndarray
    diffuse: np.ndarray  # from the sky, circumsolar light included
    ground: np.ndarray
    cos_incidence: np.ndarray

    @property
    def total(self) -> np.ndarray:
        return self.beam + self.diffuse + self.ground


def site_clock(site: Site, zone: tzinfo | None = None) -> Clock:
    return _clock_of(site.sky.steps, standard_offset_h(site.place, zone))


def hourly_light(site: Site, zone: tzinfo | None = None) -> HourlyLight:
    clock = site_clock(site, zone)
    shaded, unshaded = (
        Irradiation(*map(clock.hourly, (light.beam, light.diffuse, light.ground)))
        for light in (step_light(site, site.dome), step_light(site, OPEN_DOME))
    )
    return HourlyLight(clock, shaded, unshaded)


def month_by_hour(site: Site, zone: tzinfo | None = None, part: str = "total") -> np.ndarray:
    """12 x 24: the share of the plane's light, or of its `beam`, that is lost; NaN without any."""
    clock = site_clock(site, zone)
    shaded, unshaded = (
        clock.by_month_and_hour(clock.hourly(getattr(step_light(site, dome), part)))
        for dome in (site.dome, OPEN_DOME)
    )
    return 1 - np.minimum(shaded / np.where(unshaded > NO_LIGHT_WH_M2, unshaded, np.nan), 1)


def hourly_dc_wh_per_wp(site: Site, clock: Clock) -> np.ndarray:
    """What leaves the shaded panel, after reflection and heat but before any other loss."""
    steps, light = site.sky.steps, step_light(site, site.dome)
    sky_passed, ground_passed = panel.spread_passed(round(site.plane.tilt_deg))
    passed = (
        (light.beam + light.circumsolar) * panel.sun_passed(light.cos_incidence)
        + (light.diffuse - light.circumsolar) * sky_passed
        + light.ground * ground_passed
    )
    cell_c = steps.temp_air + panel.warming_c(steps, steps.power_w_m2(light.total))
    return clock.hourly(panel.direct_current(passed.clip(0), cell_c)) / 1000


def step_light(site: Site, dome: Dome) -> StepLight:
    """As `Light.on`, for each step."""
    steps, light = site.sky.steps, site.sky.past(dome)
    cells, towards = sun_paths(steps)
    openness = dome.at_least.take(cells)
    if leaf_months := dome.provenance.leaf_months:
        has_leaves = month_flags(leaf_months)[steps.month]
        openness = np.where(has_leaves, dome.in_leaf.at_least.take(cells), openness)
    sunlit = openness * np.float32(1 / OPEN)

    def from_above(plane: Plane) -> StepLight:
        cosine = np.maximum(plane.normal @ towards, 0)
        received, views = cosine * sunlit, light.views(plane)[0].astype(np.float32)
        dome_view, band_view = views[:, steps.month] if leaf_months else views
        circumsolar = steps.circumsolar * received
        diffuse = circumsolar + steps.isotropic * dome_view + steps.horizon * band_view
        return StepLight(steps.beam * received, circumsolar, diffuse.clip(0), 0 * cosine, cosine)

    open_level = (steps.beam + steps.circumsolar) * towards[2] + steps.isotropic
    on_the_ground = steps.ghi * from_above(LEVEL).total / np.maximum(open_level, 1e-12)
    reflected = site.albedo * site.plane.ground_view * on_the_ground
    return from_above(site.plane)._replace(ground=reflected)


@per_sky
def _clock_of(steps: SunSteps, utc_offset_h: float) -> Clock:
    return Clock(steps, utc_offset_h)


@per_sky
def sun_paths(steps: SunSteps) -> tuple[np.ndarray, np.ndarray]:
    """Each step's cell of the dome, and its direction (3 x steps)."""
    angles_deg = steps.azimuth_deg, steps.elevation_deg
    return cell_indices(*angles_deg).astype(np.intp), unit_vectors(*angles_deg).T.copy()
