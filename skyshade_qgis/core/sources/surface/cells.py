"""The figures of every cell in a window of a surface model."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.solar.access_range import NINE_IN_TEN
from skyshade_qgis.core.solar.batch import Planes, SkyTable
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.sources.surface import slopes
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import MOST_UNKNOWN, Surface
from skyshade_qgis.core.sources.surface.sweep import COARSE, sweep

TILT_STEP_DEG, AZIMUTH_STEP_DEG = 1, 2  # to which a cell's own plane is rounded


@dataclass(frozen=True, eq=False)
class CellLight:
    surface: Surface
    table: SkyTable
    plane: Plane | None = None  # else each cell's own

    @classmethod
    def under(
        cls, surface: Surface, sky: Sky, albedo: float, plane: Plane | None = None
    ) -> "CellLight":
        table = SkyTable.of(sky, albedo, NINE_IN_TEN * surface.horizon_err_deg)
        return cls(surface, table, plane)

    def figures(self, window: Window) -> dict[str, np.ndarray]:
        """Rows x columns for each name of `Planes.figures`. The window lies within one tile."""
        area = window.rounded(COARSE)
        heights = self.surface.relief.heights(area.widened(slopes.MARGIN))
        solid_m, _, ground_m = (each[area.within(area.widened(slopes.MARGIN))] for each in heights)
        which = self._which_planes(heights.solid_m, area)
        bands: dict[str, np.ndarray] = {}
        for strip, horizons in sweep(self.surface, area, solid_m + np.float32(SPOT_HEIGHT_M)):
            cells = strip.within(area)
            figures = self._planes.figures(horizons, which[cells].ravel(), self.surface.leaf_months)
            for name, values in figures.items():
                if name not in bands:
                    bands[name] = np.empty(area.shape, np.float32)
                bands[name][cells] = values.reshape(strip.shape)
        has_no_data = np.isnan(ground_m) | (bands["unknown"] > MOST_UNKNOWN)
        for band in bands.values():
            band[has_no_data] = np.nan
        return {name: band[window.within(area)] for name, band in bands.items()}

    @cached_property
    def _planes(self) -> Planes:
        if self.plane:
            return Planes(self.table, *np.array([self.plane]).T)
        steps_deg = np.mgrid[0 : 90 + TILT_STEP_DEG : TILT_STEP_DEG, 0:360:AZIMUTH_STEP_DEG]
        return Planes(self.table, *steps_deg.reshape(2, -1))

    def _which_planes(self, around_m: np.ndarray, area: Window) -> np.ndarray:
        if self.plane:
            return np.zeros(area.shape, np.intp)
        near, _ = self.surface.relief.rings(area.centre)
        tilts_deg, azimuths_deg = slopes.planes_deg(slopes.rises_m(around_m), near.axes_m)
        around = 360 // AZIMUTH_STEP_DEG
        tilts, azimuths = (
            np.rint(tilts_deg / TILT_STEP_DEG),
            np.rint(azimuths_deg / AZIMUTH_STEP_DEG),
        )
        return (tilts * around + azimuths % around).astype(np.intp)
