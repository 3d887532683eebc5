"""The job that lays panels out on a roof."""

from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.notes.siting import POOR_PANELS
from skyshade_qgis.core.options import SYSTEM_LOSSES, USUAL_WATTS
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.siting.fields import PANEL_FIELDS, POOR_TSRF
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import Group, Results
from skyshade_qgis.jobs.roof_options import RoofJob, shapes_and_rows

_OWN = "and the panels of an earlier layout keep their own."


class PanelLayout(RoofJob):
    """Lays out whole panels on each roof face, and gives the yield of each panel and of the system.

    The shade comes from assessed points or from a surface model. Rows run along the eave, inside
    the setback and around the areas to keep free. The sunniest places are filled first, in blocks.
    For racks on a flat roof or the ground, give their tilt. The shade of one row on the next is
    counted.

    After you have moved or deleted panels, give their layer as the earlier layout to recalculate
    it. To see what the system gains from a what-if, such as a felled tree, do the same with the
    what-if's points.
    """

    name = "layout"
    label = "Panel layout"
    group = Group.DESIGN
    page = "layout"
    example = 'points, arrays="roof.gpkg", count=12'
    results = (
        Field("panel_count", int, "", "Panels", "How many the system has"),
        Field("kwp", float, "kWp", "Rated power", "Of all the panels"),
        Field(
            "kwh", float, "kWh", "Yield", "In a year, with optimisers; empty for a cloudless year"
        ),
        Field(
            "kwh_lo",
            float,
            "kWh",
            "Yield, low end",
            "The low end of the yield's range, from the uncertainty of the shade",
        ),
        Field("kwh_hi", float, "kWh", "Yield, high end", "The high end of that range"),
        Field(
            "kwh_string", float, "kWh", "Yield without optimisers", "In a year, in plain strings"
        ),
    )

    # fmt: off
    panels: Layer | None = option(
        Kind.LAYER, "Earlier layout, to recalculate",
        "A layout in which you moved, copied or deleted panels. They stay where they are, and get "
        "new figures.",
        geometry="Polygon", main=True)
    module: str = option(
        Kind.TEXT, "Size of a panel (m)",
        "The panel's length and width, such as 1.722x1.134.", "1.722x1.134",
        main=True)
    module_w: float | None = option(
        Kind.NUMBER, "Power of a panel (W)",
        f"If empty, it is {USUAL_WATTS} W, {_OWN}", limits=(5, 2000), main=True)
    setback: float = option(
        Kind.NUMBER, "Setback (m)",
        "The margin that stays free at each edge of a roof face, measured along the slope.", 0.3,
        limits=(0, 100), main=True)
    count: int | None = option(
        Kind.NUMBER,
        "Maximum number of panels",
        "If empty or 0, every panel that fits is placed.", limits=(0, 10**6), decimals=0,
        main=True)
    min_tsrf: float = option(
        Kind.NUMBER, "Minimum TSRF of a panel (0 to 1)",
        "No panel is placed where its TSRF would be lower. TSRF is the light that a panel gets, "
        "as a share of an unshaded panel's at the ideal tilt and azimuth.", 0,
        limits=(0, 1), main=True)
    losses: float | None = option(
        Kind.NUMBER, "System losses (0 to 1)",
        "Soiling, wiring, ageing and the like, but not shade. "
        f"If empty, they are {SYSTEM_LOSSES}, {_OWN}",
        limits=(0, 0.9))
    orientation: str = option(
        Kind.CHOICE, "Portrait or landscape", "How the panels lie in their rows.", "best",
        choices={"best": "Whichever holds more", "portrait": "Portrait", "landscape": "Landscape"})
    gap: float = option(
        Kind.NUMBER, "Gap between panels (m)",
        "The space between neighbouring panels, for the clamps.", 0.02, limits=(0, 0.1))
    row_pitch: float | None = option(
        Kind.NUMBER, "Spacing of racks (m)",
        "From the front of one row to the front of the next. If empty, the rows are spaced so "
        "that none shades the next at noon in midwinter.", limits=(0.2, 100))
    output: LayerOutput = option(
        Kind.LAYER_OUT, "Panels", fields=PANEL_FIELDS, geometry="Polygon",
        style="roof_styles:style_panels", required=True)
    # fmt: on

    def run(self, host: Host) -> Results:
        from skyshade_qgis.core.siting.layout import Layout
        from skyshade_qgis.core.siting.mounting import Mounting, module_sides_m
        from skyshade_qgis.core.siting.totals import System

        spacing = self.setback, self.gap, self.orientation, self.row_pitch
        long_m, short_m = module_sides_m(self.module)
        mounting = Mounting(long_m, short_m, *spacing)
        choices = self.module_w, self.losses, self.count, self.min_tsrf
        layout = Layout(self.roofs(host), mounting, *choices)
        if self.panels:
            panels = layout.worked_out_again(shapes_and_rows(self.panels), host.progress)
        else:
            panels = layout.laid_out(host.progress)
        self.output.write(Record(row, shape=shape) for shape, row in panels)
        system = System.of(row for _, row in panels)
        host.progress.inform(system.summary(host.progress.voice))
        if system.poor_panels:
            poor = POOR_PANELS(least=POOR_TSRF, count=system.poor_panels, total=system.panels)
            host.progress.warn(host.progress.voice.say(poor))
        totals = vars(system) | {"panel_count": system.panels}
        return {result.name: totals[result.name] for result in self.results}
