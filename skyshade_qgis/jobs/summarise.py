"""The job that sums points up by array."""

from collections import deque
from dataclasses import replace

from skyshade_qgis.core import options
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.siting.fields import SUMMARY_FIELDS, UNMATCHED_FIELDS
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job

_OR_OWN = "If empty, the array's field {} is used. Without that field, each point keeps its own."


class Summarise(Job):
    """Summarises assessed points by array, roof, street or district. Each gets its mean, its worst
    point, monthly means, a rank, and a verdict of pass, fail or undecided.

    A point belongs to the array that has its id. Without an id, it belongs to the array that it
    lies in, or to the nearest one within the snap distance. If the array has a tilt and azimuth,
    the point is recalculated for them.

    An array gets a verdict only for a tilt and azimuth that you gave. It never passes while one of
    its points lacks figures, and is undecided if the threshold lies within its range. A verdict is
    not an approval by any incentive programme.
    """

    name = "summarise"
    label = "Summarise by array"
    group = Group.DESIGN
    page = "arrays"
    example = 'points, arrays="roofs.gpkg", threshold=0.8'

    # fmt: off
    input: Layer = ASSESSED_POINTS
    arrays: Layer | None = option(
        Kind.LAYER, "Arrays, roofs, districts or streets",
        "Polygons or lines. Without them, the points are grouped by their array id alone.",
        geometry="Polygon LineString", main=True)
    point_id: str | None = option(
        Kind.FIELD, "Array id of each point",
        "The field of the points that names their array. By default it is the field called face. "
        "A point whose id is empty is matched by its position.")
    array_id: str | None = option(
        Kind.FIELD, "Id of each array",
        "The field of the arrays that holds their id. If empty, SkyShade looks for a field named "
        "like the points' id, then for name, then for id.",
        of="arrays")
    snap: float = option(
        Kind.NUMBER, "Snap distance (m)",
        "A point outside every array belongs to the nearest one within this distance. A phone's "
        "position is often about 5 m out.", 5, main=True)
    tilt: str | None = replace(
        options.TILT, of="arrays",
        help=f"Each array's tilt, from 0 (level) to 90. {_OR_OWN.format('tilt')}")
    azimuth: str | None = replace(
        options.AZIMUTH, of="arrays",
        help=
        f"Each array's azimuth, clockwise from true north: 90 is east. {_OR_OWN.format('azimuth')}")
    threshold: float = option(
        Kind.NUMBER, "Threshold (0 to 1)", "What an array must reach to pass.", 0.75, main=True)
    measure: str = option(
        Kind.CHOICE, "Measure",
        "The figure by which the arrays are ranked and judged.", "tsrf", main=True,
        choices={"tsrf": "TSRF (shade and orientation)", "access": "Solar access (shade alone)"})
    judge: str = option(
        Kind.CHOICE, "Judge by", "What must reach the threshold.", "worst", main=True,
        choices={"worst": "The array's worst point", "mean": "The mean of its points"})
    output: LayerOutput = option(
        Kind.LAYER_OUT, "Summary of the arrays", fields=SUMMARY_FIELDS, carries="arrays",
        geometry="MultiPoint", style="decision_styles:style_summary", required=True)
    unmatched: LayerOutput | None = option(
        Kind.LAYER_OUT, "Points that belong to no array",
        "A field gives the reason for each point.",
        fields=UNMATCHED_FIELDS, carries="input", geometry="Point",
        style="decision_styles:style_unmatched")
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.siting.matching import AreaFields
        from skyshade_qgis.core.siting.on_face import face_field
        from skyshade_qgis.core.siting.summary import Rule, Summary

        names = self.arrays.names if self.arrays else None
        point_id = self.point_id or face_field(self.input.names, names)
        given = [angle for angle in ("tilt", "azimuth") if getattr(self, angle)]
        named = AreaFields(point_id, self.array_id, given, self.input.names, names)
        rule = Rule(self.measure, self.judge, self.threshold)
        angles_of, calculator = host.angles_of(self, self.arrays), host.calculator(self)
        if self.arrays:
            arrays = list(self.arrays.features())
            areas = [named.area(each.shape, each.row, angles_of(each)) for each in arrays]
            summary = Summary(areas, rule, self.snap, calculator)
        else:
            summary = Summary(None, rule, self.snap, calculator, angles_of(None))

        strays = (
            Record({"unmatched": reason, "dome": point.row.get("dome")}, point)
            for point in host.features(self.input.assessed() if summary.needs_domes else self.input)
            if (reason := summary.add(point.row, point.place, point.row.get(named.point_id or "")))
        )
        if self.unmatched:
            self.unmatched.write(strays)
        deque(strays, maxlen=0)  # each point is added as it passes
        summary.tell(host.progress)

        if self.arrays:
            self.output.write(map(Record, summary.rows(), arrays))
        else:
            pairs = zip(summary.rows(), summary.shapes(), strict=True)
            self.output.write(Record(row, shape=shape) for row, shape in pairs)
