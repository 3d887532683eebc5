"""The battery job: the same off-grid system, tried at each stored point."""

import math
from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path

import numpy as np

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.battery.charge import Battery, Charge
from skyshade_qgis.core.battery.chart import Charts
from skyshade_qgis.core.battery.load import DailyLoad, MeteredLoad
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.months import SHORT_NAMES
from skyshade_qgis.core.notes.energy import NOT_ON_CLEAR_SKY, ON_CLEAR_SKY, TOO_SMALL
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.hourly import hourly_dc_wh_per_wp, site_clock
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.stored_point import read_point


@dataclass(frozen=True)
class Panel:
    rated_w: float
    charger_efficiency: float  # what is left after dirt, wires and the charger
    charger_limit_w: float | None = None

    def supply_wh(self, dc_wh_per_wp: np.ndarray) -> np.ndarray:
        delivered_wh = dc_wh_per_wp * self.rated_w * self.charger_efficiency
        return np.minimum(delivered_wh, self.charger_limit_w or math.inf)


class OffGrid:
    def __init__(
        self,
        panel: Panel,
        battery: Battery,
        load: DailyLoad | MeteredLoad,
        calculator: Calculator,
        zone: tzinfo | None = None,
        chart: Path | None = None,
    ) -> None:
        self._panel, self._battery, self._load = panel, battery, load
        self._calculator, self._zone = calculator, zone
        self._charts = Charts(chart, calculator.voice) if chart else None

    def row(self, stored: Row, place: Place | None, angles: Angles) -> Row:
        """The point recalculated, so that all its figures are for the plane that the panel has."""
        point, voice = read_point(stored, place, angles), self._calculator.voice
        row, charge = self._calculator.row(point), None
        if row.get("shade_yr") is not None:
            site = self._calculator.site(point)
            if self._calculator.allows_energies(site):
                figures, charge = self.figures(site)
                row = voice.noted(
                    row | figures,
                    None if site.has_real_weather else ON_CLEAR_SKY(),
                    self._load.note,
                    TOO_SMALL() if figures["need_wh"] is None else None,
                )
            else:
                row = voice.noted(row, NOT_ON_CLEAR_SKY())
        if self._charts:
            self._charts.add(row, charge, self._battery.floor)
        return row

    def figures(self, site: Site) -> tuple[Row, Charge]:
        clock = site_clock(site, self._zone)
        supply_wh = self._panel.supply_wh(hourly_dc_wh_per_wp(site, clock))
        load_wh = self._load.hourly_wh(clock, site.place)
        charge = self._battery.charge(supply_wh - load_wh)
        unmet_by_month = clock.by_month_and_hour(charge.unmet_wh).sum(axis=1)
        lasts = not unmet_by_month.any()
        worst = clock.month_of(charge.share.argmin()) if lasts else unmet_by_month.argmax()
        return {
            "lasts": int(lasts),
            "soc_min": round(float(charge.share.min()), 4),
            "unmet_h": round(int(np.count_nonzero(charge.unmet_wh)) / clock.years, 1),
            "unmet_wh": round(float(unmet_by_month.sum()) / clock.years, 1),
            "low_month": SHORT_NAMES[int(worst)],
            "need_wh": self._battery.smallest_wh(supply_wh - load_wh),
            "panel_w": self._panel.rated_w,
            "batt_wh": self._battery.capacity_wh,
            "load_wh": round(float(load_wh.mean()) * 24, 1),
        }, charge

    def write_charts(self) -> None:
        if self._charts:
            self._charts.write()
