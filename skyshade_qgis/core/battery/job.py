"""The battery job: the same off-grid system, tried at each stored point."""

import calendar
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.battery.charge import Battery, Charge
from skyshade_qgis.core.battery.chart import Charts
from skyshade_qgis.core.battery.load import MOST_W, DailyLoad, MeteredLoad
from skyshade_qgis.core.battery.load_files import read_load
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.energy import NOT_ON_CLEAR_SKY, ON_CLEAR_SKY, TOO_SMALL
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress
from skyshade_qgis.core.solar.clock import chosen_zone
from skyshade_qgis.core.solar.hourly import hourly_dc_wh_per_wp, site_clock
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.stored_point import read_point

RANGES = {
    "panel_w": (0.01, MOST_W),
    "battery_wh": (0.01, 100 * MOST_W),
    "load_w": (0, MOST_W),
    "night_load_w": (0, MOST_W),
    "charger_w": (0.01, MOST_W),
    "floor": (0, 0.95),
    "charger_efficiency": (0.1, 1),
    "charge_efficiency": (0.1, 1),
    "discharge_efficiency": (0.1, 1),
}


class OffGrid:
    def __init__(
        self,
        values: Mapping[str, Any],
        calculator: Calculator,
        chart: Path | None = None,
        progress: Progress = UNHEARD,
    ) -> None:
        for key, (lowest, highest) in RANGES.items():
            if values[key] is not None and not lowest <= values[key] <= highest:
                raise SkyShadeError(
                    f"{key.upper()} is {values[key]:g}. Give {lowest:g} to {highest:.10g}."
                )
        self._values, self._calculator = values, calculator
        self._zone = chosen_zone(values["timezone"])
        self._battery = Battery(
            values["battery_wh"],
            values["floor"],
            values["charge_efficiency"],
            values["discharge_efficiency"],
        )
        self._load: DailyLoad | MeteredLoad = DailyLoad(
            (values["load_w"],) * 24, values["night_load_w"]
        )
        if values["load_file"]:
            self._load = read_load(values["load_file"], progress)
        self._charts = Charts(chart) if chart else None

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
        values, clock = self._values, site_clock(site, self._zone)
        supply_wh = hourly_dc_wh_per_wp(site, clock) * values["panel_w"]
        supply_wh = np.minimum(
            supply_wh * values["charger_efficiency"], values["charger_w"] or math.inf
        )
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
            "low_month": calendar.month_abbr[int(worst) + 1],
            "need_wh": self._battery.smallest_wh(supply_wh - load_wh),
            "panel_w": values["panel_w"],
            "batt_wh": self._battery.capacity_wh,
            "load_wh": round(float(load_wh.mean()) * 24, 1),
        }, charge

    def write_charts(self) -> None:
        if self._charts:
            self._charts.write()
