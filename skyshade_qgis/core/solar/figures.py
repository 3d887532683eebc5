"""A dome's figures, named as in the table of fields. Any period is a ratio of energy sums."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.dome.stack import DomeStack
from skyshade_qgis.core.fields import BEAM_FIELDS, SHADE_FIELDS, Row
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.solar.access_range import AccessRange, access_ranges, range_without_north
from skyshade_qgis.core.solar.best_plane import NO_LIGHT_KWH_M2, best_planes, best_unshaded_plane
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.panel import yearly_kwh_kwp
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import Irradiation, Plane, Sky
from skyshade_qgis.core.solar.year_weights import coarse_shares, year_weights

DECIMALS = 4
_LOSS_FIELDS = (*SHADE_FIELDS, *BEAM_FIELDS, "diffuse")
_WHOLE_YEAR = len(SHADE_FIELDS) - 1  # among those


def view_figures(dome: Dome) -> Row:
    """What needs neither north nor weather."""
    svf, svf_solid, svf_max = dome.view_factors
    return _rounded(svf=svf, svf_solid=svf_solid, svf_max=svf_max, unseen=svf_max - svf)


def sun_figures(dome: Dome, sky: Sky, plane: Plane, albedo: float, months: Months = YEAR) -> Row:
    """Shading, solar access with its range, energies and the best plane.

    Parameters
    ----------
    dome : Dome
        North-aligned.
    sky : Sky
    plane : Plane
    albedo : float
        The share of light that the ground reflects.
    months : tuple of int
        Those that the best plane is sought for.

    Returns
    -------
    dict
        By field name. A share of no light is None.
    """
    return stacked_sun_figures(DomeStack([dome]), sky, plane, albedo, months)[0]


def figures_of(sites: Sequence[Site], shading_only: bool = False) -> list[Row]:
    """Each site's `sun_figures`, or just its shading and `access`; without north, just its range.

    Sites that differ only in their domes are worked out together, several times as quickly.
    """
    figures: dict[int, Row] = {}
    alike = defaultdict(list)
    for at, site in enumerate(sites):
        if site.dome.provenance.heading_deg is None:
            lo, hi = range_without_north(site.dome, site.sky, site.plane, site.albedo)
            figures[at] = _rounded(access_lo=lo, access_hi=hi)
        else:
            alike[site.sky, site.plane, site.albedo, site.months, site.dome.leaf_months].append(at)
    for (sky, plane, albedo, months, _), members in alike.items():
        stack = DomeStack([sites[at].dome for at in members])
        if shading_only:
            rows = _shading(sky.past(stack).on(plane, albedo), _unshaded(sky, plane, albedo))
        else:
            rows = stacked_sun_figures(stack, sky, plane, albedo, months)
        figures.update(zip(members, rows, strict=True))
    return [figures[at] for at in range(len(sites))]


def stacked_sun_figures(
    stack: DomeStack, sky: Sky, plane: Plane, albedo: float, months: Months = YEAR
) -> list[Row]:
    """The `sun_figures` of each dome."""
    light, unshaded = sky.past(stack), _unshaded(sky, plane, albedo)
    received = light.on(plane, albedo)
    rows, kwh_m2 = _shading(received, unshaded), received.total.sum(axis=1)
    energies = np.transpose([kwh_m2, yearly_kwh_kwp(light, plane, received)]).round(1).tolist()
    for row, kwh, best in zip(rows, energies, best_planes(light, albedo, months), strict=True):
        row["kwh_m2"], row["kwh_kwp"] = kwh
        row["best_tilt"], row["best_azim"] = map(float, best) if best else (None, None)
    if unshaded[_WHOLE_YEAR] <= NO_LIGHT_KWH_M2:
        return [row | dict.fromkeys(("access_max", "tof", "tsrf")) for row in rows]

    access = np.minimum(kwh_m2 / unshaded[_WHOLE_YEAR], 1)
    access_max = np.minimum(access + _unseen_access(stack, sky, plane, albedo), 1)
    bounds = list(map(AccessRange, access.tolist(), access_max.tolist()))
    ranges = access_ranges(stack, sky, plane, albedo, bounds)
    tof = min(float(unshaded[_WHOLE_YEAR]) / _best_kwh_m2(sky, albedo), 1)
    return [
        row | _rounded(access_max=most, access_lo=lo, access_hi=hi, tof=tof, tsrf=least * tof)
        for row, (least, most), (lo, hi) in zip(rows, bounds, ranges, strict=True)
    ]


def _sums(light: Irradiation) -> np.ndarray:
    """The kWh/m² whose loss each of the shading fields gives."""
    total, beam, diffuse = (
        part.sum(axis=-1, keepdims=True) for part in (light.total, light.beam, light.diffuse)
    )
    return np.concatenate([light.total, total, light.beam, beam, diffuse], axis=-1)


def _shading(received: Irradiation, unshaded: np.ndarray) -> list[Row]:
    """The shading fields and `access` of each dome."""
    kept = np.minimum(_sums(received) / unshaded.clip(NO_LIGHT_KWH_M2), 1)
    shares = np.column_stack([1 - kept, kept[:, _WHOLE_YEAR]]).round(DECIMALS).tolist()
    names, is_dark = (*_LOSS_FIELDS, "access"), unshaded <= NO_LIGHT_KWH_M2
    of_no_light = dict.fromkeys(compress(names, [*is_dark, is_dark[_WHOLE_YEAR]]))
    return [dict(zip(names, each, strict=True)) | of_no_light for each in shares]


def _unseen_access(stack: DomeStack, sky: Sky, plane: Plane, albedo: float) -> np.ndarray | float:
    if not any(dome.has_unseen for dome in stack.domes):
        return 0
    unseen = coarse_shares(stack.at_most - stack.at_least)
    return np.maximum(list(map(year_weights(sky, plane, albedo).access, unseen)), 0)


@per_sky
def _unshaded(sky: Sky, plane: Plane, albedo: float) -> np.ndarray:
    return _sums(sky.unshaded.on(plane, albedo))


@per_sky
def _best_kwh_m2(sky: Sky, albedo: float) -> float:
    return float(_unshaded(sky, best_unshaded_plane(sky, albedo), albedo)[_WHOLE_YEAR])


def _rounded(**shares: float) -> Row:
    return {name: _round(share) for name, share in shares.items()}


def _round(share: float) -> float:
    return round(share * 10**DECIMALS) / 10**DECIMALS  # a third of the time of round(x, n)
