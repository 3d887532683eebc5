"""A dome's figures, named as in the table of fields. Any period is a ratio of energy sums."""

import numpy as np

from skyshade_qgis.core.dome.grid import COLUMNS, OPEN, ROWS, UNSEEN, Dome
from skyshade_qgis.core.fields import BEAM_FIELDS, SHADE_FIELDS, Row
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.solar.best_plane import NO_LIGHT_KWH_M2, best_plane, best_unshaded_plane
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.panel import yearly_kwh_kwp
from skyshade_qgis.core.solar.sky import Irradiation, Plane, Sky

DECIMALS = 4
_SHARE_FIELDS = (*SHADE_FIELDS, *BEAM_FIELDS, "diffuse", "access", "access_max", "tof", "tsrf")


def view_figures(dome: Dome) -> Row:
    """What needs neither north nor weather."""
    svf, svf_solid, svf_max = dome.view_factors
    figures = {"svf": svf, "svf_solid": svf_solid, "svf_max": svf_max, "unseen": svf_max - svf}
    return {name: round(value, DECIMALS) for name, value in figures.items()}


def sun_figures(dome: Dome, sky: Sky, plane: Plane, albedo: float, months: Months = YEAR) -> Row:
    """For a north-aligned dome. `months` are those that the best plane is sought for."""
    unshaded, tof = _unshaded(sky, plane, albedo)
    light = sky.past(dome)
    received = light.on(plane, albedo)
    shaded = _sums(received)
    kwh_m2 = at_most_kwh_m2 = shaded[12]
    if dome.has_unseen:
        unseen = np.packbits(dome.cells == UNSEEN).tobytes()
        at_most_kwh_m2 += _unseen_kwh_m2(sky, plane, albedo, unseen)
    lost = 1 - np.minimum(np.array([*shaded, at_most_kwh_m2]) / unshaded, 1)
    access, access_max = 1 - lost[12], 1 - lost[-1]
    shares = np.concatenate([lost[:-1], (access, access_max, tof, access * tof)])
    figures = dict(zip(_SHARE_FIELDS, _known(shares.round(DECIMALS)), strict=True))
    best = best_plane(light, albedo, months)
    return figures | {
        "kwh_m2": round(kwh_m2, 1),
        "kwh_kwp": round(yearly_kwh_kwp(light, plane, received), 1),
        "best_tilt": best and float(best.tilt_deg),
        "best_azim": best and float(best.azimuth_deg),
    }


def _sums(light: Irradiation) -> list[float]:
    """All light by month and for the year, the same for beam, and the year's diffuse."""
    total, beam = light.total.tolist(), light.beam.tolist()
    return [*total, sum(total), *beam, sum(beam), sum(light.diffuse.tolist())]


@per_sky
def _unshaded(sky: Sky, plane: Plane, albedo: float) -> tuple[np.ndarray, float]:
    """The plane's sums under an open sky, NaN where it has no light; and its TOF."""
    each = _sums(sky.unshaded.on(plane, albedo))
    sums = np.array([*each, each[12]])  # the year once more, for access_max
    sums[sums <= NO_LIGHT_KWH_M2] = np.nan
    return sums, float(np.minimum(sums[12] / _best_kwh_m2(sky, albedo), 1))


@per_sky
def _unseen_kwh_m2(sky: Sky, plane: Plane, albedo: float, unseen: bytes) -> float:
    """The light of the cells whose bits are set. One lens leaves the same ring in every photo."""
    cells = np.unpackbits(np.frombuffer(unseen, np.uint8)).reshape(ROWS, COLUMNS) * OPEN
    return float(sky.through(cells).on(plane, albedo).total.sum())


@per_sky
def _best_kwh_m2(sky: Sky, albedo: float) -> float:
    return sky.unshaded.on(best_unshaded_plane(sky, albedo), albedo).total.sum()


def _known(values: np.ndarray) -> list[float | None]:
    return [value if value == value else None for value in values.tolist()]
