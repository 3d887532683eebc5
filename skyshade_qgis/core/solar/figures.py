"""A dome's figures, named as in the table of fields. Any period is a ratio of energy sums."""

from functools import lru_cache

import numpy as np

from skyshade_qgis.core.fields import BEAM_FIELDS, SHADE_FIELDS, Row
from skyshade_qgis.core.solar.best_plane import best_unshaded_plane
from skyshade_qgis.core.solar.dome import Dome, sky_view_factors
from skyshade_qgis.core.solar.sky import Irradiation, Plane, Sky

NO_LIGHT_KWH_M2 = 1e-3
DECIMALS = 4


def view_figures(dome: Dome) -> Row:
    """What needs neither north nor weather."""
    svf, svf_solid = sky_view_factors(dome.at_least)
    svf_max = sky_view_factors(dome.at_most)[0] if dome.has_unseen else svf
    figures = {"svf": svf, "svf_solid": svf_solid, "svf_max": svf_max, "unseen": svf_max - svf}
    return {name: round(value, DECIMALS) for name, value in figures.items()}


def sun_figures(dome: Dome, sky: Sky, plane: Plane, albedo: float) -> Row:
    """For a north-aligned dome."""
    unshaded, best_kwh_m2 = _unshaded(sky, plane, albedo)
    shaded = _sums(sky.through(dome.at_least).on(plane, albedo))
    lost = 1 - np.minimum(shaded / unshaded, 1)
    figures: Row = dict(
        zip([*SHADE_FIELDS, *BEAM_FIELDS, "diffuse"], _known(lost.round(DECIMALS)), strict=True)
    )
    kwh_m2 = at_most_kwh_m2 = shaded[12]
    if dome.has_unseen:
        at_most_kwh_m2 = sky.through(dome.at_most).on(plane, albedo).total.sum()
    access, access_max = np.minimum([kwh_m2, max(kwh_m2, at_most_kwh_m2)] / unshaded[12], 1)
    tof = min(unshaded[12] / best_kwh_m2, 1)
    ratios = _known(np.round([access, access_max, tof, access * tof], DECIMALS))
    figures.update(zip(["access", "access_max", "tof", "tsrf"], ratios, strict=True))
    return figures | {"kwh_m2": round(float(kwh_m2), 1)}


def _sums(light: Irradiation) -> np.ndarray:
    """All light by month and for the year, the same for beam, and the year's diffuse."""
    total = light.total
    return np.concatenate(
        [total, [total.sum()], light.beam, [light.beam.sum(), light.diffuse.sum()]]
    )


@lru_cache(maxsize=16)
def _unshaded(sky: Sky, plane: Plane, albedo: float) -> tuple[np.ndarray, float]:
    """The plane's sums under an open sky, NaN where it has no light; and the best plane's year."""
    sums = _sums(sky.unshaded.on(plane, albedo))
    best = sky.unshaded.on(best_unshaded_plane(sky, albedo), albedo)
    return np.where(sums > NO_LIGHT_KWH_M2, sums, np.nan), float(best.total.sum())


def _known(values: np.ndarray) -> list[float | None]:
    return [value if value == value else None for value in values.tolist()]
