"""A dome's figures, named as in the table of fields. Any period is a ratio of energy sums."""

from typing import NamedTuple

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.fields import BEAM_FIELDS, SHADE_FIELDS, Row
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.solar.access_range import AccessRange, access_range, range_without_north
from skyshade_qgis.core.solar.best_plane import NO_LIGHT_KWH_M2, best_plane, best_unshaded_plane
from skyshade_qgis.core.solar.memory import per_sky
from skyshade_qgis.core.solar.panel import yearly_kwh_kwp
from skyshade_qgis.core.solar.sky import Irradiation, Plane, Sky
from skyshade_qgis.core.solar.year_weights import coarse_shares, year_weights

DECIMALS = 4


class _Sums(NamedTuple):
    """kWh/m² on a plane."""

    by_field: dict[str, float]  # the light whose loss each shading field gives
    year: float

    @classmethod
    def of(cls, light: Irradiation) -> "_Sums":
        total, beam = light.total.tolist(), light.beam.tolist()
        by_field = dict(zip(SHADE_FIELDS, [*total, sum(total)], strict=True))
        by_field.update(zip(BEAM_FIELDS, [*beam, sum(beam)], strict=True))
        by_field["diffuse"] = sum(light.diffuse.tolist())
        return cls(by_field, sum(total))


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
    light = sky.past(dome)
    received = light.on(plane, albedo)
    shaded, unshaded = _Sums.of(received), _unshaded(sky, plane, albedo)
    best = best_plane(light, albedo, months)
    figures: Row = {
        name: _lost(kwh, unshaded.by_field[name]) for name, kwh in shaded.by_field.items()
    }
    figures["kwh_m2"] = round(shaded.year, 1)
    figures["kwh_kwp"] = round(yearly_kwh_kwp(light, plane, received), 1)
    figures["best_tilt"], figures["best_azim"] = map(float, best) if best else (None, None)
    if unshaded.year <= NO_LIGHT_KWH_M2:
        return figures | dict.fromkeys(("access", "access_max", "tof", "tsrf"))
    access = min(shaded.year / unshaded.year, 1)
    access_max = min(access + _unseen_access(dome, sky, plane, albedo), 1)
    lo, hi = access_range(dome, sky, plane, albedo, AccessRange(access, access_max))
    tof = min(unshaded.year / _best_kwh_m2(sky, albedo), 1)
    figures |= _rounded(access=access, access_max=access_max, access_lo=lo, access_hi=hi)
    return figures | _rounded(tof=tof, tsrf=access * tof)


def shading_figures(dome: Dome, sky: Sky, plane: Plane, albedo: float) -> Row:
    """The shading and `access` of `sun_figures`, in a third of its time."""
    shaded, unshaded = _Sums.of(sky.past(dome).on(plane, albedo)), _unshaded(sky, plane, albedo)
    figures: Row = {
        name: _lost(shaded.by_field[name], unshaded.by_field[name]) for name in SHADE_FIELDS
    }
    is_lit = unshaded.year > NO_LIGHT_KWH_M2
    return figures | {"access": _round(min(shaded.year / unshaded.year, 1)) if is_lit else None}


def figures_without_north(dome: Dome, sky: Sky, plane: Plane, albedo: float) -> Row:
    """The range of solar access over every heading."""
    lo, hi = range_without_north(dome, sky, plane, albedo)
    return _rounded(access_lo=lo, access_hi=hi)


def _lost(shaded_kwh_m2: float, unshaded_kwh_m2: float) -> float | None:
    if unshaded_kwh_m2 <= NO_LIGHT_KWH_M2:
        return None
    return _round(1 - shaded_kwh_m2 / unshaded_kwh_m2) if shaded_kwh_m2 < unshaded_kwh_m2 else 0.0


def _unseen_access(dome: Dome, sky: Sky, plane: Plane, albedo: float) -> float:
    if not dome.has_unseen:
        return 0
    unseen = coarse_shares(dome.at_most - dome.at_least)
    return max(year_weights(sky, plane, albedo).access(unseen), 0)


@per_sky
def _unshaded(sky: Sky, plane: Plane, albedo: float) -> _Sums:
    return _Sums.of(sky.unshaded.on(plane, albedo))


@per_sky
def _best_kwh_m2(sky: Sky, albedo: float) -> float:
    return _unshaded(sky, best_unshaded_plane(sky, albedo), albedo).year


def _rounded(**shares: float) -> Row:
    return {name: _round(share) for name, share in shares.items()}


def _round(share: float) -> float:
    return round(share * 10**DECIMALS) / 10**DECIMALS  # a third of the time of round(x, n)
