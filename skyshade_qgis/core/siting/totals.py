"""What a system of panels comes to, from the rows of a layout."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.siting.fields import KWH_FIELDS, POOR_TSRF

Monthly = tuple[float, ...]
LEAST_SHADE = 0.02  # so that a month without shade has some of the doubt too


@dataclass(frozen=True)
class System:
    """A figure is None where a panel lacks it, as every energy does under a cloudless sky.

    The panels share their photos, so their errors do not cancel: the ranges simply add up.
    """

    panels: int
    kwp: float
    access: float | None
    access_lo: float | None
    access_hi: float | None
    tsrf: float | None
    tsrf_range: tuple[float | None, float | None]
    kwh: float | None
    kwh_lo: float | None
    kwh_hi: float | None
    kwh_string: float | None
    gain_kwh: float | None
    monthly_access: Monthly  # NaN in a month without light
    monthly_kwh: Monthly | None
    added_kwh: tuple[float, ...] | None  # by each further panel
    poor_panels: int

    @property
    def watts(self) -> float:
        """Of the average panel."""
        return 1000 * self.kwp / self.panels

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "System":
        """Panels that could not be worked out have no rank, and do not count."""
        panels = [row for row in rows if not math.isnan(_number(row, "rank"))]
        panels.sort(key=lambda row: _number(row, "rank"))

        def columns(names: Sequence[str]) -> np.ndarray:
            return np.reshape(
                [[_number(row, n) for row in panels] for n in names], (len(names), -1)
            )

        def means(names: Sequence[str]) -> np.ndarray:
            return columns(names).sum(axis=1) / (len(panels) or math.nan)

        totals = columns(["kwh", "kwh_lo", "kwh_hi", "kwh_string", "gain_kwh"]).sum(axis=1)
        shares = means(["access", "access_lo", "access_hi", "tsrf"])
        access, access_lo, access_hi, tsrf = map(_figure, shares)
        kwh, kwh_lo, kwh_hi, kwh_string, gain_kwh = map(_figure, totals.round(2))
        return cls(
            len(panels),
            float(np.nansum(columns(["watts"]))) / 1000,
            *(access, access_lo, access_hi, tsrf, tsrf_range(panels)),
            *(kwh, kwh_lo, kwh_hi, kwh_string, gain_kwh),
            monthly_access=tuple((1 - means(SHADE_FIELDS[:12])).tolist()),
            monthly_kwh=_known(columns(KWH_FIELDS).sum(axis=1)),
            added_kwh=_known(columns(["kwh"])[0]),
            poor_panels=sum(map(is_poor, panels)),
        )

    @property
    def monthly_lo(self) -> Monthly | None:
        return self._monthly_at(self.kwh_lo)

    @property
    def monthly_hi(self) -> Monthly | None:
        return self._monthly_at(self.kwh_hi)

    def summary(self, voice: Voice) -> str:
        size = voice.worded(
            "The system has {panels} panels and {kwp:.2f} kWp.", panels=self.panels, kwp=self.kwp
        )
        if self.kwh is None:
            remedy = voice.worded("Yields need real weather: choose WEATHER or give WEATHER_FILE.")
            return f"{size} {remedy}"
        energy = voice.worded(
            "It yields {kwh:.0f} kWh a year with optimisers (range: {lo:.0f} to {hi:.0f}), or "
            "{string:.0f} kWh without them.",
            kwh=self.kwh,
            lo=self.kwh_lo,
            hi=self.kwh_hi,
            string=self.kwh_string,
        )
        if self.gain_kwh is None:
            return f"{size} {energy}"
        gain = voice.worded(
            "That is {gain:+.0f} kWh against these panels' earlier figures.", gain=self.gain_kwh
        )
        return f"{size} {energy} {gain}"

    def _monthly_at(self, yearly_kwh: float | None) -> Monthly | None:
        """The months share the year's doubt; the more shade one has, the more it takes."""
        if self.monthly_kwh is None or self.kwh is None or yearly_kwh is None:
            return None
        access = np.nan_to_num(self.monthly_access, nan=1).clip(LEAST_SHADE)
        doubts = self.monthly_kwh / access * np.sqrt(1 - access + LEAST_SHADE)
        shares = doubts / max(doubts.sum(), 1e-9)
        return _known((self.monthly_kwh + shares * (yearly_kwh - self.kwh)).clip(0))


def is_poor(panel: Row) -> bool:
    """It gets too little light to be recommended."""
    return _number(panel, "tsrf") < POOR_TSRF


def tsrf_range(rows: Sequence[Row]) -> tuple[float | None, float | None]:
    """Of their mean TSRF. Only the shade is in doubt, so each varies as its solar access does."""
    tsrf, access, *ends = (
        np.array([_number(row, name) for row in rows])
        for name in ("tsrf", "access", "access_lo", "access_hi")
    )
    low, high = (tsrf / np.where(access > 0, access, np.nan) * ends).sum(axis=1) / (
        len(rows) or math.nan
    )
    return _figure(low), _figure(high)


def _number(row: Row, name: str) -> float:
    return number(str(row.get(name)))


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


def _known(values: np.ndarray) -> tuple[float, ...] | None:
    return None if np.isnan(values).any() else tuple(values.tolist())
