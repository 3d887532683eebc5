"""The job that ranks obstacles, and asks what if one went or another came."""

import math
from collections.abc import Iterator

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Feature, Layer, Record
from skyshade_qgis.core.notes.what_if import BEHIND
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.fields import WEDGE_FIELDS, WHAT_IF_FIELDS
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job
from skyshade_qgis.jobs.roof_options import shapes_on_earth

_OR_FIELD = "Give a number, or the name of a field."
CHANGING = 0.3  # of the progress bar


class Obstacles(Job):
    """Ranks the obstacles around each point by the light and yield that they cost. On the map, a
    wedge points at each one.

    You can also ask what if: remove a tree or building that you have drawn on the map, clear a part
    of the sky, put bare trees in leaf, or add planned buildings and trees. The changed points
    become a new layer that shows what each one gains, and the wedges then show the obstacles that
    are left. The input is never changed.

    A photo cannot show what stands behind an obstacle, so removing it may gain less than shown.
    """

    name = "obstacles"
    label = "Obstacles and what-if"
    group = Group.DESIGN
    page = "obstacles"
    example = "points, count=3"

    # fmt: off
    input: Layer = ASSESSED_POINTS
    planned: Layer | None = option(
        Kind.LAYER, "What if: planned buildings and trees",
        "Polygons with heights. They stand on level ground and are solid all year.",
        geometry="Polygon", main=True)
    removed: Layer | None = option(
        Kind.LAYER, "What if: trees and buildings to remove",
        "Polygons with heights, drawn a little larger than what is to go.",
        geometry="Polygon", main=True)
    count: int = option(
        Kind.NUMBER, "Obstacles for each point",
        "How many obstacles are listed for each point, starting with the one that costs most "
        "light.", 5, decimals=0,
        limits=(1, math.inf))
    radius: float = option(
        Kind.NUMBER, "Length of the wedges (m)",
        "A wedge shows only a direction, since a photo does not tell how far away an obstacle is.",
        10,
        limits=(0.01, 10_000))
    sector_from: str = option(
        Kind.TEXT, "What if: clear from azimuth (°)",
        f"Where the part of the sky to be cleared starts, clockwise from true north. {_OR_FIELD}",
        "", main=True)
    sector_to: str = option(
        Kind.TEXT, "What if: clear to azimuth (°)",
        f"Where that part ends, going clockwise: 350 to 10 crosses north. {_OR_FIELD}",
        "", main=True)
    lower_to: str = option(
        Kind.TEXT, "What if: clear down to elevation (°)",
        "That part of the sky is cleared above this angle. 0 removes everything in it. "
        f"{_OR_FIELD}", "0", main=True)
    fill_crowns: bool = option(
        Kind.FLAG, "What if: bare trees are in leaf",
        "Trees that sky shows through count as solid during the months in leaf.", False, main=True)
    leaf_months: str = option(
        Kind.TEXT, "Months in leaf",
        "Such as 4-10. If empty, they are May to October in the north, November to April in the "
        "south, and all year in the tropics.", "")
    height: str = option(
        Kind.TEXT,
        "What if: height of the polygons (m)",
        f"The height of what is planned or removed, above the ground. {_OR_FIELD}", "height",
        main=True)
    base: str = option(
        Kind.TEXT, "What if: underside of the polygons (m)",
        f"How high above the ground a tree's branches begin. {_OR_FIELD}", "0")
    point_height: str = option(
        Kind.TEXT, "What if: height of the points (m)",
        "The height of the assessed points above the same ground. 0 gives the most shade. "
        f"{_OR_FIELD}", "0", main=True)
    output: LayerOutput = option(
        Kind.LAYER_OUT, "Obstacles", fields=WEDGE_FIELDS, geometry="Polygon",
        style="decision_styles:style_wedges", required=True)
    what_if: LayerOutput | None = option(
        Kind.LAYER_OUT, "Points after the change",
        "The assessed points with their stored skies changed, and what each gains or loses.",
        fields=WHAT_IF_FIELDS, carries="input", geometry="Point",
        style="decision_styles:style_what_if")
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.siting.obstacles import Wedges
        from skyshade_qgis.core.siting.what_if import Asked, WhatIf, read_prisms

        layer, calculator = self.input.assessed(), host.calculator(self)
        heights = self.height, self.base
        planned, removed = (
            read_prisms(shapes_on_earth(shapes), shapes.names, *heights, name) if shapes else None
            for shapes, name in ((self.planned, "PLANNED"), (self.removed, "REMOVED"))
        )
        sector = self.sector_from, self.sector_to, self.lower_to
        asked = Asked(*sector, self.point_height, self.fill_crowns, self.leaf_months)
        what_if = WhatIf(asked, layer.names, planned, calculator, removed)
        wedges, progress = Wedges(self.count, self.radius, calculator, host.tally), host.progress

        def points(part: Progress) -> Iterator[tuple[Row, Feature]]:
            for point in part.over(layer.features(), layer.count):
                yield what_if.row(point.row, point.place) if what_if.is_asked else point.row, point

        if what_if.is_written(bool(self.what_if)) and self.what_if:
            self.what_if.write(Record(*each) for each in points(progress.part(0, CHANGING)))
            progress = progress.part(CHANGING, 1)
        self.output.write(
            Record(row, shape=wedge)
            for stored, point in points(progress)
            for wedge, row in wedges.of(stored, point.place, what_if.is_asked)
        )
        progress.inform(progress.voice.say(BEHIND()))
