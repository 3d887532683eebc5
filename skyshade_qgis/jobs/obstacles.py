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
from skyshade_qgis.jobs.roof_options import shapes_and_rows

_OR_FIELD = "A number, or the name of a field."
CHANGING = 0.3  # of the progress bar


class Obstacles(Job):
    """Ranks each point's obstacles by the light and yield that they cost, as wedges that point at
    them on the map.

    To ask what if, fell a tree on the map, clear a sector, put bare crowns in leaf, or add planned
    buildings and trees. The changed points become a new layer with each one's gain, and the wedges
    then show what is left. The input is never changed.

    A photo cannot show what stands behind an obstacle, so its removal may gain less.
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
        Kind.NUMBER, "Obstacles for each point", "The costliest are kept.", 5, decimals=0,
        limits=(1, math.inf))
    radius: float = option(
        Kind.NUMBER, "Length of the wedges (m)",
        "They show a direction: a photo does not tell how far away an obstacle is.", 10,
        limits=(0.01, 10_000))
    sector_from: str = option(
        Kind.TEXT, "What if: clear from azimuth (°)",
        f"Where the sector starts, clockwise from true north. {_OR_FIELD}", "", main=True)
    sector_to: str = option(
        Kind.TEXT, "What if: clear to azimuth (°)",
        f"Where it ends, going clockwise: 350 to 10 crosses north. {_OR_FIELD}", "", main=True)
    lower_to: str = option(
        Kind.TEXT, "What if: clear down to elevation (°)",
        f"The sector is open above this; 0 removes all that is in it. {_OR_FIELD}", "0", main=True)
    fill_crowns: bool = option(
        Kind.FLAG, "What if: bare crowns are in leaf",
        "See-through crowns count as solid in the months in leaf.", False, main=True)
    leaf_months: str = option(
        Kind.TEXT, "Months in leaf",
        "Such as 4-10. Empty: 5-10 in the north, 11-4 in the south, all year in the tropics.", "")
    height: str = option(
        Kind.TEXT, "Height of the shapes (m)", f"Above the ground. {_OR_FIELD}", "height",
        main=True)
    base: str = option(
        Kind.TEXT, "Underside of the shapes (m)",
        f"Where a crown begins, above the ground. {_OR_FIELD}", "0")
    point_height: str = option(
        Kind.TEXT, "Height of the points (m)",
        f"Above the same ground; 0 gives the most shade. {_OR_FIELD}", "0", main=True)
    output: LayerOutput = option(
        Kind.LAYER_OUT, "Obstacles", fields=WEDGE_FIELDS, geometry="Polygon",
        style="decision_styles:style_wedges", required=True)
    what_if: LayerOutput | None = option(
        Kind.LAYER_OUT, "Points after the change",
        "Assessed points with the changed domes, and what each gains or loses.",
        fields=WHAT_IF_FIELDS, carries="input", geometry="Point",
        style="decision_styles:style_what_if")
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.siting.obstacles import Wedges
        from skyshade_qgis.core.siting.what_if import Asked, WhatIf, read_prisms

        layer, calculator = self.input.assessed(), host.calculator(self)
        heights = self.height, self.base
        planned, removed = (
            read_prisms(shapes_and_rows(shapes), shapes.names, *heights, name) if shapes else None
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
            for wedge, row in wedges.of(stored, point.place)
        )
        progress.inform(progress.voice.say(BEHIND()))
