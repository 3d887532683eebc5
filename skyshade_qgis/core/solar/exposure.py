"""One plane under one sky, as a weight for each cell of a coarse dome.

Every figure of a point is a sum over its dome's cells. With the weights worked out once, the
figures of many spots are one product of matrices.
"""

from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike

from skyshade_qgis.core.dome import coarse, grid
from skyshade_qgis.core.dome.coarse import CELLS, CoarseDomes
from skyshade_qgis.core.options import SYSTEM_LOSSES
from skyshade_qgis.core.solar import panel
from skyshade_qgis.core.solar.best_plane import NO_LIGHT_KWH_M2, best_unshaded_plane
from skyshade_qgis.core.solar.cell_views import spread_views
from skyshade_qgis.core.solar.hourly import sun_paths
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import LEVEL, Plane, month_flags


@dataclass(frozen=True, eq=False)
class Exposure:
    """The site gives the sky, the plane and the albedo. Its own dome plays no part."""

    site: Site

    def kwh_m2(self, domes: CoarseDomes) -> np.ndarray:
        """Spots x months: the light on the plane. A range asks for it again and again."""
        if domes not in self._lit:
            self._lit[domes] = _weighed(domes, self._light)
        return self._lit[domes].copy()

    def access(self, domes: CoarseDomes) -> np.ndarray:
        return self.shares(self.kwh_m2(domes))[0]

    def shares(self, kwh_m2: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The yearly access of that light, and each month's shade; NaN in a month without any."""
        unshaded = self.unshaded_kwh_m2
        access = np.minimum(kwh_m2.sum(axis=-1) / unshaded.sum(), 1)
        lit = np.where(unshaded > NO_LIGHT_KWH_M2, unshaded, np.nan)
        return access, 1 - np.minimum(kwh_m2 / lit, 1)

    def svf(self, domes: CoarseDomes) -> np.ndarray:
        return domes.shares[:, 0].reshape(-1, CELLS) @ spread_views(LEVEL)[0]

    def kwh_kwp(self, domes: CoarseDomes, losses: ArrayLike = SYSTEM_LOSSES) -> np.ndarray:
        """Spots x months: the AC energy of a panel that is lit evenly."""
        dc_kwh = self.dc_kwh_kwp(domes) * np.subtract(1, losses)
        return dc_kwh * panel.inverter_efficiency(self.site.sky, dc_kwh.sum(axis=1))[:, None]

    def dc_kwh_kwp(self, domes: CoarseDomes) -> np.ndarray:
        """The same as it leaves the panel, after reflection and heat but before other losses."""
        return _weighed(domes, self._direct_current[0])

    def sun_dc_kwh_kwp(self, domes: CoarseDomes) -> np.ndarray:
        """The part of that which is from beam and circumsolar light."""
        return _weighed(domes, self._direct_current[1])

    @cached_property
    def sunny_cells(self) -> np.ndarray:
        """The indices of those from which the sun shines on the plane."""
        return np.flatnonzero(self._direct_current[1].max(axis=1) > 0)

    @cached_property
    def unshaded_kwh_m2(self) -> np.ndarray:
        """For each month."""
        return self._light.sum(axis=0, dtype=float)

    @cached_property
    def tof(self) -> float:
        sky, albedo = self.site.sky, self.site.albedo
        best = sky.unshaded.on(best_unshaded_plane(sky, albedo), albedo)
        return min(self.unshaded_kwh_m2.sum() / best.total.sum(), 1)

    @cached_property
    def _lit(self) -> WeakKeyDictionary[CoarseDomes, np.ndarray]:
        return WeakKeyDictionary()

    @cached_property
    def _step_cells(self) -> np.ndarray:
        """The coarse cell that the sun is in at each of its steps."""
        cells, _ = sun_paths(self.site.sky.steps)
        row, column = np.array(np.divmod(cells, grid.COLUMNS)) // coarse.CELLS_ACROSS
        return row * coarse.COLUMNS + column

    def _step_cosines(self, plane: Plane) -> np.ndarray:
        """Of the sun's incidence at each step; 0 behind the plane."""
        _, directions = sun_paths(self.site.sky.steps)
        return np.maximum(plane.normal @ directions, 0)

    def _by_cell(self, by_step: np.ndarray) -> np.ndarray:
        """Cells x months: the sums of the steps' values."""
        slots = self._step_cells * 12 + self.site.sky.steps.month
        return np.bincount(slots, by_step, CELLS * 12).reshape(CELLS, 12)

    @cached_property
    def _light(self) -> np.ndarray:
        """Cells x months, in kWh/m²."""
        return (self._from_above(self.site.plane) + self._off_the_ground).astype(np.float32)

    @cached_property
    def _off_the_ground(self) -> np.ndarray:
        """The ground is taken to be as shaded as the spot itself."""
        reflected = self.site.albedo * self.site.plane.ground_view * self.site.sky.ground_per_level
        return self._from_above(LEVEL) * reflected

    def _from_above(self, plane: Plane) -> np.ndarray:
        sky = self.site.sky
        sun = (sky.steps.beam + sky.steps.circumsolar) * self._step_cosines(plane)
        return self._by_cell(sun) + spread_views(plane).T @ sky.spread

    @cached_property
    def _direct_current(self) -> np.ndarray:
        """(All light, the sun's) x cells x months. The sun's cell bears the loss to its heat."""
        steps, (plane, albedo) = self.site.sky.steps, (self.site.plane, self.site.albedo)
        views, cosines = spread_views(plane), self._step_cosines(plane)
        sky_passed, ground_passed = panel.spread_passed(round(plane.tilt_deg))
        spread = np.array([steps.isotropic, steps.horizon])
        sky, ground = views.sum(axis=1) @ spread, albedo * plane.ground_view * steps.ghi
        sun = (steps.beam + steps.circumsolar) * cosines
        in_shade, in_sun = (
            panel.direct_current(1, steps.temp_air + panel.warming_c(steps, steps.power_w_m2(lit)))
            for lit in (sky + ground, sky + ground + sun)
        )
        by_sun = sun * panel.sun_passed(cosines) * in_sun
        by_sun += (sky * sky_passed + ground * ground_passed) * (in_sun - in_shade)
        *by_spread, by_ground = (
            np.bincount(steps.month, part * in_shade, 12) for part in (*spread, steps.ghi)
        )
        ground_gain = ground_passed * by_ground / self.site.sky.ghi.clip(1e-12)
        by_sky = sky_passed * views.T @ by_spread
        of_sun = self._by_cell(by_sun)
        return np.array([of_sun + by_sky + self._off_the_ground * ground_gain, of_sun], np.float32)


def _weighed(domes: CoarseDomes, weights: np.ndarray) -> np.ndarray:
    spots, seasons = domes.shares.shape[:2]
    sums = (domes.shares.reshape(-1, CELLS) @ weights).reshape(spots, seasons, 12)
    return np.where(month_flags(domes.leaf_months), sums[:, -1], sums[:, 0]).clip(0).astype(float)
