"""The commands for off-grid systems and for other programs' files."""

from skyshade_qgis.cli.command import POINTS, Call, Command
from skyshade_qgis.core.battery.options import BATTERY, CHART
from skyshade_qgis.core.exports.options import EXPORT, IMPORT_HORIZONS
from skyshade_qgis.core.fields import BATTERY_FIELDS, FIELDS

ASSESSED = "a GeoPackage of assessed points"


def battery(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.battery.job import OffGrid
    from skyshade_qgis.core.calculator import Calculator

    table, angles = tables.read_assessed(call.input), call.angles
    output = tables.TableOutput(call.output, [*FIELDS, *BATTERY_FIELDS], call.tally, table)
    calculator = Calculator.from_options(call.values, call.network, call.progress)
    job = OffGrid(call.values, calculator, call.values["chart"])
    output.write(
        tables.Record(geometry, job.row(row, tables.place_of(geometry), angles), row)
        for geometry, row in call.progress.over(table.features(), table.count)
    )
    job.write_charts()


def export(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.exports.job import Export

    table, angles = tables.read_assessed(call.input), call.angles
    points = (
        (row, tables.place_of(geometry), angles)
        for geometry, row in call.progress.over(table.features(), table.count)
    )
    calculator = Calculator.from_options(call.values, call.network, call.progress)
    Export(call.output, call.values, calculator).write(points, call.tally, call.progress)


def import_horizons(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.sources.horizon import importing

    output, angles = tables.TableOutput(call.output, FIELDS, call.tally), call.angles
    calculator = Calculator.from_options(call.values, call.network, call.progress)
    points = importing.import_horizons(
        call.input, call.values, lambda _: angles, calculator, call.progress
    )
    output.write(tables.Record(tables.point_at(place), row) for place, row in points)


# fmt: off
COMMANDS = [
    Command("battery", battery, (*BATTERY, CHART),
            "an off-grid system's charge at each point", ASSESSED, POINTS),
    Command("export", export, EXPORT,
            "horizon and shading files for other programs", ASSESSED, "a folder"),
    Command("importhorizons", import_horizons, IMPORT_HORIZONS,
            "other programs' horizon files to points", "a horizon file, or a folder", POINTS),
]
# fmt: on
