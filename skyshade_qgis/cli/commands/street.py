"""The command that starts from points or streets."""

from skyshade_qgis.cli.command import POINTS, SCHEDULER, Call, Command
from skyshade_qgis.core.sources.street.options import ASSESS_STREET, FIELDS


def street(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.sources.street.job import Source, StreetJob
    from skyshade_qgis.core.sources.street.stops import Feature

    table, angles = tables.read_table(call.input), call.angles
    output = tables.TableOutput(call.output, FIELDS, call.tally, table)
    job = StreetJob(call.values, call.network, call.progress)
    source = Source(
        str(call.input.absolute()),
        lambda: (Feature(geometry, angles, row) for geometry, row in table.features()),
    )
    records = (
        tables.Record(tables.point_at(place), row, feature.attributes)
        for place, row, feature in job.points(source, call.writing)
    )
    output.write(records, "Point")


COMMANDS = [
    Command(
        "street",
        street,
        (*ASSESS_STREET, SCHEDULER),
        "points or lines to assessed points, from street panoramas: the street's sky, not a roof's",
        "a GeoPackage, GeoJSON or GeoParquet layer, or a CSV file with latitude and longitude",
        POINTS,
    )
]
