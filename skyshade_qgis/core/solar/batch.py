"""The figures of very many spots, each with its own plane, from their horizons alone.

The sky is tabled once: for each sector of azimuth and each height of horizon, the light that is
left above it, as a vector. A spot adds up one row for each sector, which is one sparse product,
and its plane's normal turns the sum into light. The definitions are those of `figures`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.interpolate import RegularGridInterpolator

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.crowns import PASSED_BARE, PASSED_IN_LEAF
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.solar.access_range import modelled_gain
from skyshade_qgis.core.solar.best_plane import NO_LIGHT_KWH_M2, best_unshaded_plane
from skyshade_qgis.core.solar.panel import yearly_kwh_kwp
from skyshade_qgis.core.solar.sky import HORIZON_BAND_DEG, Light, Plane, Sky, month_flags

SECTORS, SECTOR_DEG = 72, 5
AZIMUTHS_DEG = (np.arange(SECTORS) + 0.5) * SECTOR_DEG
STEP_DEG, STEPS = grid.CELL_DEG, grid.ROWS + 1  # a horizon is a whole number of these, 0 to 90°
SPOTS_AT_ONCE = 4096  # so that their sums stay in the processor's cache

# The columns of the table of vectors: the sun in each month, then these.
_SUN, _ISOTROPIC, _BAND, _IF_HIGHER, _IF_LOWER = slice(12), 12, 13, 14, 15
_FIRST_ROWS = np.arange(SECTORS, dtype=np.int32) * STEPS
_LARGEST_SUM = 2**15 - SECTORS  # each sector may be rounded up
_YIELD_TILTS_DEG, _YIELD_AZIMUTHS_DEG = range(0, 91, 10), range(0, 361, 20)
_USUAL_ROOF = Plane(30, 90)  # it faces the equator neither north nor south of it


class Horizons(NamedTuple):
    """Each is uint8, spots x SECTORS, in steps of STEP_DEG."""

    solid: np.ndarray
    crowns: np.ndarray | None = None  # at least as high
    beyond: np.ndarray | None = None  # of what is not known, which only the range allows for


class _Table(NamedTuple):
    """A row for each sector and height of horizon, in 16 bits, which add up twice as fast."""

    counts: np.ndarray
    units: np.ndarray  # for each column

    @classmethod
    def of(cls, values: np.ndarray) -> "_Table":
        """From SECTORS x STEPS x any columns."""
        values = values.reshape(SECTORS, STEPS, -1)
        units = np.abs(values).max(axis=1).sum(axis=0).clip(1e-9) / _LARGEST_SUM
        counts = np.rint(values / units).astype(np.int16)
        return cls(counts.reshape(SECTORS * STEPS, -1), units.astype(np.float32))

    def summed(self, horizons: np.ndarray) -> np.ndarray:
        """Spots x columns: the sum of the rows for each spot's horizon in each sector."""
        rows = np.add(horizons, _FIRST_ROWS, dtype=np.int32).ravel()
        starts = np.arange(0, rows.size + 1, SECTORS, dtype=np.int32)
        shape = len(horizons), len(self.counts)
        chosen = sparse.csr_matrix((np.ones(rows.size, np.int16), rows, starts), shape)
        return (chosen @ self.counts) * self.units


@dataclass(frozen=True, eq=False)
class SkyTable:
    """It holds only arrays, so it can be sent to another machine."""

    vectors: _Table  # 3 axes * 16 columns
    yearly: _Table  # 3 axes: all the year's light
    level: _Table  # what the ground reflects in each month, and the sky view factor
    spread: np.ndarray  # 2 x months: isotropic light and the horizon band's, as in `Sky`
    best_kwh_m2: float
    yields: np.ndarray  # kWh/kWp for each kWh/m², on a lattice of unshaded planes
    yield_by_access: np.ndarray  # 2 x some: an access, and how that changes with so much shade

    @classmethod
    def of(cls, sky: Sky, albedo: float, margin_deg: float) -> "SkyTable":
        """The range is that of a horizon which is `margin_deg` higher or lower all round."""
        sun, isotropic, band = _sun_above(sky), *_spread_above()
        band_kwh_m2 = sky.horizon.sum() / _seen_when_upright(band)
        yearly = sun.sum(axis=-1) + isotropic * sky.isotropic.sum() + band * band_kwh_m2
        margin, steps = round(margin_deg / STEP_DEG), np.arange(STEPS)
        changes = [yearly[:, (steps + by).clip(0, STEPS - 1)] - yearly for by in (margin, -margin)]
        vectors = np.concatenate([sun, np.stack([isotropic, band, *changes], axis=-1)], axis=-1)
        svf = isotropic[:, :, 2:]
        reflected = (sun[:, :, 2] + svf * sky.isotropic) * albedo * sky.ground_per_level
        best = sky.unshaded.on(best_unshaded_plane(sky, albedo), albedo)
        return cls(
            vectors=_Table.of(vectors),
            yearly=_Table.of(yearly),
            level=_Table.of(np.concatenate([reflected, svf], axis=-1)),
            spread=sky.spread.astype(np.float32),
            best_kwh_m2=float(best.total.sum()),
            yields=_yields(sky, albedo),
            yield_by_access=_yield_by_access(sky, albedo),
        )


class _Light(NamedTuple):
    """In kWh/m², for each spot."""

    months: np.ndarray  # 12 x spots
    changes: np.ndarray  # 3 x spots: in the year, by a higher horizon, a lower, and the unknown
    svf: np.ndarray


@dataclass(frozen=True, eq=False)
class Planes:
    """Some planes under one sky. A spot names its plane by an index into them."""

    table: SkyTable
    tilts_deg: np.ndarray
    azimuths_deg: np.ndarray

    def figures(
        self, horizons: Horizons, which: np.ndarray, leaf_months: Months = ()
    ) -> dict[str, np.ndarray]:
        """By the names of the fields, with `unknown`: what `beyond` alone takes from the access."""
        passed = np.where(month_flags(leaf_months), PASSED_IN_LEAF, PASSED_BARE).astype(np.float32)
        batches = (slice(at, at + SPOTS_AT_ONCE) for at in range(0, len(which), SPOTS_AT_ONCE))
        parts = [self._figures(_some(horizons, batch), which[batch], passed) for batch in batches]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    def _figures(
        self, horizons: Horizons, which: np.ndarray, passed: np.ndarray
    ) -> dict[str, np.ndarray]:
        light = self._past_crowns(horizons, which, passed)
        unshaded = self._unshaded.take(which, axis=1)
        kwh_m2, open_kwh_m2 = light.months.sum(axis=0), unshaded.sum(axis=0)
        unshaded[unshaded <= NO_LIGHT_KWH_M2] = np.nan
        access = np.minimum(kwh_m2 / open_kwh_m2, 1)
        higher, lower, unknown = light.changes / open_kwh_m2
        shade = 1 - np.minimum(light.months / unshaded, 1)
        return dict(zip(SHADE_FIELDS[:12], shade, strict=True)) | {
            "access": access,
            "access_lo": (access + np.minimum(higher + unknown, 0)).clip(0),
            "access_hi": (access + modelled_gain(np.maximum(lower, 0), access)).clip(0, 1),
            "tsrf": access * np.minimum(open_kwh_m2 / self.table.best_kwh_m2, 1),
            "svf": light.svf,
            "kwh_m2": kwh_m2,
            "kwh_kwp": kwh_m2
            * self._yields[which]
            * np.interp(access, *self.table.yield_by_access),
            "unknown": -unknown,
        }

    def _past_crowns(self, horizons: Horizons, which: np.ndarray, passed: np.ndarray) -> _Light:
        """What is above the crowns, and a share of what is between them and the solid horizon."""
        light = self._above(horizons.solid, horizons.beyond, which)
        if horizons.crowns is None:
            return light
        over = self._above(horizons.crowns, horizons.beyond, which)
        yearly = np.average(passed, weights=self._unshaded[:, 0] + NO_LIGHT_KWH_M2)
        shares = passed[:, None], np.float32(yearly), np.float32(PASSED_BARE)
        return _Light(*(b + s * (a - b) for a, b, s in zip(light, over, shares, strict=True)))

    def _above(self, horizon: np.ndarray, beyond: np.ndarray | None, which: np.ndarray) -> _Light:
        normals, in_front = self._normals[which], np.maximum(horizon, self._own_horizons[which])
        sums = _along(normals, self.table.vectors.summed(in_front))
        level = self.table.level.summed(horizon).T
        spread = self.table.spread.T @ (sums[[_ISOTROPIC, _BAND]] * self._scales[:, which])
        ground = level[:12] * ((1 - normals[:, 2]) / 2)
        changes = np.array([sums[_IF_HIGHER], sums[_IF_LOWER], np.zeros_like(sums[0])])
        if beyond is not None and (is_open := (beyond > in_front).any(axis=1)).any():
            known, doubted = in_front[is_open], np.maximum(in_front, beyond)[is_open]
            lost = self.table.yearly.summed(doubted) - self.table.yearly.summed(known)
            changes[2, is_open] = _along(normals[is_open], lost)[0]
        return _Light(np.maximum(sums[_SUN] + spread, 0) + ground, changes, level[12])

    @cached_property
    def _normals(self) -> np.ndarray:
        return unit_vectors(self.azimuths_deg, 90 - self.tilts_deg).astype(np.float32)

    @cached_property
    def _own_horizons(self) -> np.ndarray:
        """What each plane hides behind itself."""
        uphill = -self._normals[:, :2] @ unit_vectors(AZIMUTHS_DEG, 0)[:, :2].T
        heights_deg = np.degrees(np.arctan2(uphill.clip(0), self._normals[:, 2:].clip(0)))
        return np.rint(heights_deg / STEP_DEG).astype(np.uint8)

    @cached_property
    def _scales(self) -> np.ndarray:
        """2 x planes: from what each sees of the open sky and band to Perez's factors."""
        sums = _along(self._normals, self.table.vectors.summed(self._own_horizons))
        tilts = np.radians(self.tilts_deg)
        factors = np.array([(1 + np.cos(tilts)) / 2, np.sin(tilts)], np.float32)
        return factors / sums[[_ISOTROPIC, _BAND]]

    @cached_property
    def _unshaded(self) -> np.ndarray:
        """12 x planes, in kWh/m²."""
        nothing = np.zeros_like(self._own_horizons)
        return self._above(nothing, None, np.arange(len(nothing))).months

    @cached_property
    def _yields(self) -> np.ndarray:
        lattice = RegularGridInterpolator(
            (_YIELD_TILTS_DEG, _YIELD_AZIMUTHS_DEG), self.table.yields
        )
        return lattice((self.tilts_deg, self.azimuths_deg % 360)).astype(np.float32)


def _some(horizons: Horizons, spots: slice) -> Horizons:
    return Horizons(*(None if each is None else each[spots] for each in horizons))  # type: ignore[arg-type]


def _along(normals: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """Columns x spots, from spots x (3 axes * columns)."""
    return np.einsum("sak,sa->ks", vectors.reshape(len(normals), 3, -1), normals, order="C")


def _sun_above(sky: Sky) -> np.ndarray:
    """SECTORS x STEPS x 3 x months: beam and circumsolar light."""
    steps = sky.steps
    sector = (steps.azimuth_deg / SECTOR_DEG).astype(int) % SECTORS
    height = (steps.elevation_deg / STEP_DEG).astype(int).clip(0, STEPS - 2)
    slots = (sector * STEPS + height) * 12 + steps.month
    light = unit_vectors(steps.azimuth_deg, steps.elevation_deg).T * (
        steps.beam + steps.circumsolar
    )
    by_axis = [np.bincount(slots, part, SECTORS * STEPS * 12) for part in light]
    return _from_the_top(np.stack([part.reshape(SECTORS, STEPS, 12) for part in by_axis], axis=2))


def _spread_above() -> tuple[np.ndarray, np.ndarray]:
    """SECTORS x STEPS x 3 each: an even sky that gives a level plane 1, and its lowest band."""
    heights_deg = (np.arange(STEPS) + 0.5) * STEP_DEG
    weights = np.cos(np.radians(heights_deg)).clip(0)[:, None]
    even = unit_vectors(AZIMUTHS_DEG[:, None], heights_deg) * weights
    even /= even[..., 2].sum()
    return _from_the_top(even), _from_the_top(even * (heights_deg < HORIZON_BAND_DEG)[:, None])


def _from_the_top(by_height: np.ndarray) -> np.ndarray:
    return by_height[:, ::-1].cumsum(axis=1)[:, ::-1]


def _seen_when_upright(light: np.ndarray) -> float:
    return light[:, 0, 0].clip(0).sum()


def _yields(sky: Sky, albedo: float) -> np.ndarray:
    planes = [Plane(tilt, azimuth) for tilt in _YIELD_TILTS_DEG for azimuth in _YIELD_AZIMUTHS_DEG]
    kwh_m2, kwh_kwp = np.transpose([_year(sky.unshaded, plane, albedo) for plane in planes])
    return (kwh_kwp / kwh_m2).reshape(len(_YIELD_TILTS_DEG), -1)


def _yield_by_access(sky: Sky, albedo: float) -> np.ndarray:
    """Shade takes the glancing light first, cools the cells and lowers the inverter's load."""
    lights = [sky.past(grid.Dome.from_horizon(height_deg)) for height_deg in range(80, -1, -10)]
    kwh_m2, kwh_kwp = np.transpose([_year(light, _USUAL_ROOF, albedo) for light in lights])
    return np.array([kwh_m2 / kwh_m2[-1], kwh_kwp / kwh_m2 / (kwh_kwp / kwh_m2)[-1]])


def _year(light: Light, plane: Plane, albedo: float) -> tuple[float, float]:
    received = light.on(plane, albedo)
    return received.total.sum(), float(yearly_kwh_kwp(light, plane, received))
