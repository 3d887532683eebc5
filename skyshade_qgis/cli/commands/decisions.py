"""The commands that turn assessed points into decisions."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from skyshade_qgis.cli.command import Call, Command
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.options import Option
from skyshade_qgis.core.runtime.progress import Tally
from skyshade_qgis.core.siting import fields, options

if TYPE_CHECKING:
    import shapely

    from skyshade_qgis.cli.tables import Geometry
    from skyshade_qgis.core.calculator import Calculator

LAYER = "a .gpkg, .geojson or .csv file"


def summarise(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.siting.matching import AreaFields
    from skyshade_qgis.core.siting.summary import Summary

    points, values = tables.read_table(call.input), call.values
    arrays = tables.read_table(values["arrays"]) if values["arrays"] else None
    output = tables.TableOutput(call.output, fields.SUMMARY_FIELDS, call.tally, arrays)
    named = AreaFields(values, points.types, arrays.types if arrays else None)
    features = list(arrays.features()) if arrays else []
    areas = [named.area(_shape(geometry), row, call.angles) for geometry, row in features]
    summary = Summary(areas if arrays else None, values, _calculator(call), call.angles)
    if summary.needs_domes:
        tables.read_assessed(call.input)

    unmatched = (
        tables.Record(geometry, {"unmatched": reason, "dome": row.get("dome")}, row)
        for geometry, row in call.progress.over(points.features(), points.count)
        if (reason := summary.add(row, tables.place_of(geometry), row.get(named.point_id or "")))
    )
    if path := _second_output(call, options.UNMATCHED):
        tables.TableOutput(path, fields.UNMATCHED_FIELDS, Tally(call.progress), points).write(
            unmatched
        )
    deque(unmatched, maxlen=0)
    summary.tell(call.progress)

    features = features or [(shape.__geo_interface__, {}) for shape in summary.shapes()]
    pairs = zip(features, summary.rows(), strict=True)
    output.write((tables.Record(geometry, row, own) for (geometry, own), row in pairs), "Unknown")


def obstacles(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.notes.what_if import BEHIND
    from skyshade_qgis.core.siting.obstacles import Wedges
    from skyshade_qgis.core.siting.what_if import WhatIf, planned_prisms

    table, calculator, planned = tables.read_assessed(call.input), _calculator(call), None
    if call.values["planned"]:
        plans = tables.read_table(call.values["planned"])
        shapes = ((_shape(geometry), row) for geometry, row in plans.features())
        planned = planned_prisms(shapes, plans.types, call.values)
    what_if = WhatIf(call.values, table.types, planned, calculator)
    wedges = Wedges(call.values, calculator, call.tally)
    output = tables.TableOutput(call.output, fields.WEDGE_FIELDS, call.tally)

    def points(start: float, end: float) -> Iterator[tables.Record]:
        for geometry, stored in call.progress.part(start, end).over(table.features(), table.count):
            row = what_if.row(stored, tables.place_of(geometry)) if what_if.is_asked else stored
            yield tables.Record(geometry, row, stored)

    path = _second_output(call, options.WHAT_IF)
    if what_if.is_written(bool(path)) and path:
        changed = tables.TableOutput(path, fields.WHAT_IF_FIELDS, Tally(call.progress), table)
        changed.write(points(0, 0.3))
    records = (
        tables.Record(wedge.__geo_interface__, row)
        for geometry, stored, _ in points(0.3 * what_if.is_asked, 1)
        for wedge, row in wedges.of(stored, tables.place_of(geometry))
    )
    output.write(records, "Polygon")
    call.progress.inform(call.progress.voice.say(BEHIND()))


def _calculator(call: Call) -> "Calculator":
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.solar.skies import Skies

    return Calculator(Skies(call.network, call.progress.inform))


def _shape(geometry: "Geometry") -> "shapely.Geometry | None":
    import shapely.geometry

    return shapely.geometry.shape(geometry) if geometry else None


def _second_output(call: Call, option: Option) -> Path | None:
    path = call.values[option.key]
    if path and path.resolve() == call.output.resolve():
        raise SkyShadeError(f"The output and {option.name} are the same. Choose two names.")
    return path


# fmt: off
COMMANDS = [
    Command("summarise", summarise,
            (options.ARRAYS, options.POINT_ID, options.ARRAY_ID, *options.SUMMARISE,
             options.UNMATCHED),
            "mean, worst point and verdict of each array, street or district",
            "a layer of assessed points", LAYER),
    Command("obstacles", obstacles, (*options.OBSTACLES, options.PLANNED, options.WHAT_IF),
            "what each obstacle costs, and what if it went or another came",
            "a GeoPackage of assessed points", f"the wedges: {LAYER}"),
]
# fmt: on
