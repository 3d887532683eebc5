"""The commands that start from a folder of photos, and the one that follows them up."""

from itertools import tee

from skyshade_qgis.cli.command import POINTS, SCHEDULER, Call, Command
from skyshade_qgis.core import options
from skyshade_qgis.core.fields import FIELDS

PHOTOS = "a folder of photos, or one photo"


def assess(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.sources.photo.runs import assess_folder

    output, angles = tables.TableOutput(call.output, FIELDS, call.tally), call.angles
    points = assess_folder(
        call.input, call.values, lambda _: angles, call.network, call.progress, call.writing
    )
    output.write(tables.Record(tables.point_at(place), row) for place, row in points)


def recalculate(call: Call) -> None:
    from skyshade_qgis.cli import tables
    from skyshade_qgis.core.calculator import Calculator

    table, angles = tables.read_assessed(call.input), call.angles
    output = tables.TableOutput(call.output, FIELDS, call.tally, table)
    calculator = Calculator.from_options(call.values, call.network, call.progress)
    ahead, behind = tee(call.progress.over(table.features(), table.count))
    rows = calculator.recalculated((row, tables.place_of(at), angles) for at, row in ahead)
    output.write(
        tables.Record(geometry, row, stored)
        for row, (geometry, stored) in zip(rows, behind, strict=True)
    )


def segment(call: Call) -> None:
    from skyshade_qgis.core.sources.photo.runs import segment_folder

    angles = call.angles
    for row in segment_folder(
        call.input, call.output, call.values, lambda _: angles, call.progress
    ):
        call.tally.add(row)


def panorama_to_fisheye(call: Call) -> None:
    from skyshade_qgis.core.sources.photo.runs import convert_panoramas as convert

    angles = call.angles
    for row in convert(call.input, call.output, call.values, lambda _: angles, call.progress):
        call.tally.add(row)


def calibrate(call: Call) -> None:
    from skyshade_qgis.core.sources.photo.products.lens_file import calibrate_folder

    calibrate_folder(call.input, call.output, call.values["board"], call.progress)


# fmt: off
COMMANDS = [
    Command("assess", assess, (*options.ASSESS_PHOTOS, SCHEDULER),
            "photos to points with sky view factor and monthly shading", PHOTOS, POINTS),
    Command("recalculate", recalculate, options.RECALCULATE,
            "new figures from stored domes", "a GeoPackage of assessed points", POINTS),
    Command("segment", segment, options.SEGMENT,
            "photos to sky masks and overlays", PHOTOS, "a folder"),
    Command("calibrate", calibrate, options.CALIBRATE,
            "checkerboard photos to a lens file", "a folder of board photos", "a .json file"),
    Command("panoramatofisheye", panorama_to_fisheye, options.PANORAMA_TO_FISHEYE,
            "panoramas to level, north-up fisheye views", PHOTOS, "a folder"),
]
# fmt: on
