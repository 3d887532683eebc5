"""The job that finds and ranks the roof faces of a town."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.notes.roofs import TAKEN_AS_FLAT
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.siting.town_fields import FACE_FIELDS
from skyshade_qgis.jobs import layout
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import Group, Job, Results
from skyshade_qgis.jobs.surface_inputs import SURFACE_OPTIONS, SurfaceOptions

_SUN: dict[str, Any] = options.SunOptions.options
_LAYOUT: dict[str, Any] = layout.PanelLayout.options


class RoofFaces(Job, SurfaceOptions):
    """Finds the roof faces of each building in a surface model, and ranks them by yield.

    Each roof face gets its tilt, azimuth, usable area, kWp and kWh, with the shade of the
    buildings, trees and hills around it. Chimneys and dormers are cut out. The panels are assumed
    to lie flat on the roof, without racks even on a flat roof. North faces and shaded ones
    count too, unless you give a minimum TSRF, such as 0.7.

    The result can be given as the roof faces of Roof map, Panel layout and the other tools. Use a
    model with cells of 0.5 m or less if there is one.
    """

    name = "rooffaces"
    label = "Find and rank roof faces"
    group = Group.DESIGN
    page = "town"
    example = 'surface="dsm.tif", buildings="footprints.gpkg"'
    results = (
        Field("face_count", int, "", "Roof faces", "How many were found"),
        Field("kwp", float, "kWp", "Rated power", "Of the panels on all of them"),
        Field(
            "kwh", float, "kWh", "Yield", "Of those panels in a year; empty for a cloudless year"
        ),
    )

    # fmt: off
    buildings: Layer = replace(
        SURFACE_OPTIONS["buildings"], help=
        "Building footprints. Each roof face keeps its building's attributes.",
        required=True)
    module: str = _LAYOUT["module"]
    module_w: float = replace(
        _LAYOUT["module_w"], help="The panel's rated power.", default=options.USUAL_WATTS)
    setback: float = _LAYOUT["setback"]
    min_tsrf: float = _LAYOUT["min_tsrf"]
    losses: float = replace(
        _LAYOUT["losses"], help="Soiling, wiring, ageing and the like, but not shade.",
        default=options.SYSTEM_LOSSES)
    weather: str = _SUN["weather"]
    weather_file: Path | None = _SUN["weather_file"]
    albedo: float | None = _SUN["albedo"]
    scheduler: str | None = options.SCHEDULER
    output: LayerOutput = option(
        Kind.LAYER_OUT, "Roof faces", fields=FACE_FIELDS, geometry="Polygon",
        style="town_styles:style_town", carries="buildings", repeats=True, required=True)
    # fmt: on

    def check(self) -> None:
        from skyshade_qgis.core.siting.mounting import module_sides_m

        module_sides_m(self.module)

    def run(self, host: Host) -> Results:
        from skyshade_qgis.core.siting.mounting import Mounting, module_sides_m
        from skyshade_qgis.core.siting.town import Town

        if not self.buildings.count:
            raise SkyShadeError("BUILDINGS holds no footprint. Check its filter or selection.")
        calculator, surface = host.calculator(self), self.open_surface(host)
        if not self.surface:
            surface = replace(surface, notes=(*surface.notes, TAKEN_AS_FLAT()))
        long_m, short_m = module_sides_m(self.module)
        mounting = Mounting(long_m, short_m, self.setback)
        town = Town(surface, calculator, mounting, self.module_w, self.losses, self.min_tsrf)
        settings = host.network.settings
        with town.faces(self.buildings, settings, host.progress, self.scheduler) as records:
            self.output.write(records)
        count, kwp = len(town.totals.faces_kwh), round(town.totals.kwp, 2)
        kwh = round(sum(town.totals.faces_kwh)) if town.has_energies else None
        inform, voice = host.progress.inform, host.progress.voice
        inform(voice.worded("Roof faces: {count}, with {kwp:.0f} kWp.", count=count, kwp=kwp))
        if kwh is not None:
            inform(
                voice.worded(
                    "They yield {kwh} kWh a year (range: {low:.0f} to {high:.0f}).",
                    kwh=kwh,
                    low=town.totals.kwh_lo,
                    high=town.totals.kwh_hi,
                )
            )
        return {"face_count": count, "kwp": kwp, "kwh": kwh}
