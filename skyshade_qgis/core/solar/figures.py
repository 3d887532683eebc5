"""A dome's figures, named as in the table of fields. Any period is a ratio of energy sums."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.dome.grid import Dome, by_degree
from skyshade_qgis.core.dome.stack import DomeStack
from skyshade_qgis.core.fields import BEAM_FIELDS, SHADE_FIELDS, Row
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.solar.access_range import AccessRange, access_range, range_without_north
from skyshade_qgis.core.solar.best_plane import NO_LIGHT_KWH_M2, best_planes, best_unshaded_plane
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.panel import yearly_kwh_kwp
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import Irradiation, Light, Plane, Sky
from skyshade_qgis.core.solar.year_weights import coarse_shares, year_weights

DECIMALS = 4
_LOSS_FIELDS = (*SHADE_FIELDS, *BEAM_FIELDS, "diffuse")
_WHOLE_YEAR = len(SHADE_FIELDS) - 1  # among those


class _Coarse(NamedTuple):
    """A dome with the `coarse_shares` that its range needs."""

    dome: Dome
    in_leaf: np.ndarray
    unseen: np.ndarray | None


def view_figures(dome: Dome) -> Row:
    """What needs neither north nor weather."""
    return _view_fields(*dome.view_factors.tolist())


def _view_fields(svf: float, svf_solid: float, svf_max: float) -> Row:
    return _rounded(svf=svf, svf_solid=svf_solid, svf_max=svf_max, unseen=svf_max - svf)


def sun_figures(dome: Dome, sky: Sky, plane: Plane, albedo: float, months: Months = YEAR) -> Row:
    """The `view_figures`, shading, solar access with its range, energies and the best plane.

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
    return _under_one_sky([dome], [plane], sky, albedo, months)[0]


def figures_of(sites: Sequence[Site], shading_only: bool = False) -> list[Row]:
    """Each site's `sun_figures`, or just its `view_figures`, shading and `access`.

    A site without north gets its `view_figures` and its range. Sites with the same sky are
    worked out together, which is several times as quick.
    """

    def shared(site: Site) -> Hashable:
        has_north = site.dome.provenance.heading_deg is not None
        return has_north, site.sky, site.albedo, site.months, site.dome.leaf_months

    def together(members: list[int]) -> list[Row]:
        first = sites[members[0]]
        if first.dome.provenance.heading_deg is None:
            return [_without_north(sites[at]) for at in members]
        domes, planes = [sites[at].dome for at in members], [sites[at].plane for at in members]
        return _under_one_sky(domes, planes, first.sky, first.albedo, first.months, shading_only)

    return _group_by_group(together, list(map(shared, sites)))


def _group_by_group(work: Callable[[list[int]], list[Row]], keys: Sequence[Hashable]) -> list[Row]:
    """A row for each key. `work` gets the positions of equal keys, and gives their rows."""
    groups = defaultdict(list)
    for at, key in enumerate(keys):
        groups[key].append(at)
    rows = {at: row for ats in groups.values() for at, row in zip(ats, work(ats), strict=True)}
    return [rows[at] for at in range(len(keys))]


def _without_north(site: Site) -> Row:
    lo, hi = range_without_north(site.dome, site.sky, site.plane, site.albedo)
    return view_figures(site.dome) | _rounded(access_lo=lo, access_hi=hi)


def _under_one_sky(
    domes: list[Dome],
    planes: list[Plane],
    sky: Sky,
    albedo: float,
    months: Months,
    shading_only: bool = False,
) -> list[Row]:
    stack = DomeStack(domes)
    light = sky.past(stack)
    coarse = [] if shading_only else _coarse(stack)

    def on_one_plane(members: list[int]) -> list[Row]:
        plane, own_light = planes[members[0]], light.of(members)
        if shading_only:
            return _shading(own_light.on(plane, albedo), _unshaded(sky, plane, albedo))
        return _on_plane([coarse[at] for at in members], own_light, plane, albedo)

    rows = _group_by_group(on_one_plane, planes)
    for row, factors in zip(rows, stack.view_factors.tolist(), strict=True):
        row |= _view_fields(*factors)
    if not shading_only:
        for row, best in zip(rows, best_planes(light, albedo, months), strict=True):
            row["best_tilt"], row["best_azim"] = map(float, best) if best else (None, None)
    return rows


def _coarse(stack: DomeStack) -> list[_Coarse]:
    in_leaf = coarse_shares((stack.in_leaf if stack.leaf_months else stack).degrees)
    unseen = coarse_shares(by_degree(stack.unseen)) if stack.has_unseen else [None] * len(in_leaf)
    return list(map(_Coarse, stack.domes, in_leaf, unseen))


def _on_plane(domes: list[_Coarse], light: Light, plane: Plane, albedo: float) -> list[Row]:
    """All but the best plane, for each dome."""
    sky, received = light.sky, light.on(plane, albedo)
    unshaded, kwh_m2 = _unshaded(sky, plane, albedo), received.total.sum(axis=1)
    rows = _shading(received, unshaded)
    energies = np.transpose([kwh_m2, yearly_kwh_kwp(light, plane, received)]).round(1).tolist()
    for row, kwh in zip(rows, energies, strict=True):
        row["kwh_m2"], row["kwh_kwp"] = kwh
    if unshaded[_WHOLE_YEAR] <= NO_LIGHT_KWH_M2:
        return [row | dict.fromkeys(("access_max", "tof", "tsrf")) for row in rows]

    accesses = np.minimum(kwh_m2 / unshaded[_WHOLE_YEAR], 1).tolist()
    tof = min(float(unshaded[_WHOLE_YEAR]) / _best_kwh_m2(sky, albedo), 1)
    weights = year_weights(sky, plane, albedo)
    for row, (dome, in_leaf, unseen), least in zip(rows, domes, accesses, strict=True):
        most = least if unseen is None else min(least + max(weights.access(unseen), 0), 1)
        lo, hi = access_range(dome, in_leaf, sky, plane, albedo, AccessRange(least, most))
        row |= _rounded(access_max=most, access_lo=lo, access_hi=hi, tof=tof, tsrf=least * tof)
    return rows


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
