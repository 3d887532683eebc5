"""The job that tries an off-grid system at each point."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skyshade_qgis.core import options
from skyshade_qgis.core.fields import BATTERY_FIELDS, FIELDS
from skyshade_qgis.core.io.layers import Feature, Layer, Record
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, NEW_POINTS, Group, Job

if TYPE_CHECKING:
    from skyshade_qgis.core.battery.job import OffGrid
    from skyshade_qgis.core.calculator import Calculator

POWER_W, LOAD_W, EFFICIENCY = (0.01, 100_000), (0, 100_000), (0.1, 1)  # limits


class OffGridBattery(Job, options.StoredSiteOptions):
    """Simulates an off-grid system hour by hour at each assessed point. It gives the battery's
    lowest charge, the hours and energy of load that are not met, and the smallest battery that
    lasts.

    Give a constant load, a day and a night load, or a table of loads in local standard time. The
    simulation needs real weather, not the cloudless year.

    Allow a margin: a typical year leaves out the worst winters, and a battery loses capacity to
    cold and age. The weather from NASA POWER has three real years.
    """

    name = "battery"
    label = "Off-grid battery"
    group = Group.DESIGN
    page = "battery"
    example = "points, panel_w=100, battery_wh=1200, load_w=5"

    # fmt: off
    input: Layer = ASSESSED_POINTS
    panel_w: float = option(
        Kind.NUMBER, "Panel (Wp)", "The panel's rated power.", 100, main=True, limits=POWER_W)
    battery_wh: float = option(
        Kind.NUMBER, "Battery (Wh)",
        "The battery's whole capacity: amp-hours times volts.", 1000, main=True,
        limits=(0.01, 100 * POWER_W[1]))
    load_w: float = option(
        Kind.NUMBER, "Load (W)",
        "The load by day and night. If you give a night load, this is the load by day.", 5,
        main=True, limits=LOAD_W)
    night_load_w: float | None = option(
        Kind.NUMBER, "Night load (W)",
        "The load from sunset to sunrise. If empty, it is the same as by day.",
        main=True, limits=LOAD_W)
    load_file: Path | None = option(
        Kind.FILE, "Load table",
        "The loads of a day or a year, for each hour or quarter of an hour, or a meter's export. "
        "It is used instead of the day and night loads.")
    floor: float = option(
        Kind.NUMBER, "Lowest allowed charge (0 to 1)",
        "The share of the capacity at which the load is cut off.", 0.2, limits=(0, 0.95))
    charger_efficiency: float = option(
        Kind.NUMBER, "Charger's efficiency",
        "The share of the panel's power that is left after dirt, wires and the charger.", 0.9,
        limits=EFFICIENCY)
    charger_w: float | None = option(
        Kind.NUMBER, "Charger's limit (W)",
        "The most power that the charger delivers. If empty, there is no limit.", limits=POWER_W)
    charge_efficiency: float = option(
        Kind.NUMBER, "Charging efficiency",
        "The share of a surplus that is stored. About 0.85 for lead-acid.", 0.95, limits=EFFICIENCY)
    discharge_efficiency: float = option(
        Kind.NUMBER, "Discharging efficiency",
        "The share of the stored energy that reaches the load.", 0.95, limits=EFFICIENCY)
    timezone: str = options.CLOCK_ZONE
    output: LayerOutput = replace(
        NEW_POINTS, label="Points with a battery", fields=[*FIELDS, *BATTERY_FIELDS],
        carries="input", style="decision_styles:style_battery")
    chart: Path | None = option(
        Kind.FILE_OUT, "Charts", "An HTML page of each point's charge over the year.",
        suffix=".html")
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.solar.sky_order import sky_by_sky

        def records(points: Iterable[tuple[Feature, Any]]) -> Iterator[Record]:
            return (Record(system.row(*stored), feature) for feature, stored in points)

        points = host.stored_points(self, self.input)
        system = self.system(host.calculator(self), host.progress)
        if not self.load_file:
            night_w = self.load_w if self.night_load_w is None else self.night_load_w
            host.progress.inform(
                host.progress.voice.worded(
                    "The load is {day_w:g} W by day and {night_w:g} W at night.",
                    day_w=self.load_w,
                    night_w=night_w,
                )
            )
        self.output.write(sky_by_sky(records, points, lambda pair: pair[0].place, host.progress))
        system.write_charts()

    def system(self, calculator: "Calculator", progress: Progress = UNHEARD) -> "OffGrid":
        from skyshade_qgis.core.battery.charge import Battery
        from skyshade_qgis.core.battery.job import OffGrid, Panel
        from skyshade_qgis.core.battery.load import DailyLoad
        from skyshade_qgis.core.battery.load_files import read_load
        from skyshade_qgis.core.solar.clock import chosen_zone

        daily = DailyLoad((self.load_w,) * 24, self.night_load_w)
        return OffGrid(
            Panel(self.panel_w, self.charger_efficiency, self.charger_w),
            Battery(self.battery_wh, self.floor, self.charge_efficiency, self.discharge_efficiency),
            read_load(self.load_file, progress) if self.load_file else daily,
            calculator,
            chosen_zone(self.timezone),
            self.chart,
        )
