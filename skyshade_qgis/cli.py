"""SkyShade without QGIS: sky view factor and monthly solar shading from photos of the sky."""

import argparse
import math
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tqdm import tqdm

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.options import Kind, Option
from skyshade_qgis.core.progress import Progress, Tally
from skyshade_qgis.core.settings import Settings

if TYPE_CHECKING:
    from skyshade_qgis.core.jobs import AnglesOf, Points

# The commands import the core when they run, so that --help answers at once.
Values = dict[str, Any]
ALL_FAILED, REFUSED, INTERRUPTED = 1, 2, 130


def assess(values: Values, progress: Progress, tally: Tally) -> None:
    from skyshade_qgis import tables
    from skyshade_qgis.core import jobs
    from skyshade_qgis.core.network import Network

    def counted(points: "Points") -> "Points":
        for place, row in points:
            tally.add(row)
            yield place, row

    tables.check_destination(values["output"])
    network = Network(Settings())
    points = jobs.assess_folder(values["input"], values, _angles(values), network, progress)
    tables.write_points(values["output"], counted(points))


def segment(values: Values, progress: Progress, tally: Tally) -> None:
    from skyshade_qgis.core.jobs import segment_folder

    for row in segment_folder(values["input"], values["output"], values, _angles(values), progress):
        tally.add(row)


def panorama_to_fisheye(values: Values, progress: Progress, tally: Tally) -> None:
    from skyshade_qgis.core.jobs import convert_panoramas as convert

    for row in convert(values["input"], values["output"], values, _angles(values), progress):
        tally.add(row)


def calibrate(values: Values, progress: Progress, _: Tally) -> None:
    from skyshade_qgis.core.survey.lens_job import calibrate_folder

    calibrate_folder(values["input"], values["output"], values["board"], progress)


class Command(NamedTuple):
    run: Callable[[Values, Progress, Tally], None]
    options: Sequence[Option]
    summary: str
    input: str
    output: str


PHOTOS = "a folder of photos, or one photo"
COMMANDS = {
    "assess": Command(
        assess,
        options.ASSESS_PHOTOS,
        "photos to points with sky view factor and monthly shading",
        PHOTOS,
        "a .gpkg (which keeps the domes), .geojson or .csv file",
    ),
    "segment": Command(
        segment, options.SEGMENT, "photos to sky masks and overlays", PHOTOS, "a folder"
    ),
    "calibrate": Command(
        calibrate,
        options.CALIBRATE,
        "checkerboard photos to a lens file",
        "a folder of photos of the board",
        "a .json file",
    ),
    "panoramatofisheye": Command(
        panorama_to_fisheye,
        options.PANORAMA_TO_FISHEYE,
        "panoramas to level, north-up fisheye views",
        PHOTOS,
        "a folder",
    ),
}


def main(arguments: Sequence[str] | None = None) -> int:
    values = vars(_parser().parse_args(arguments))
    bar = tqdm(total=1, bar_format="{l_bar}{bar}| {remaining} left", leave=False, disable=None)

    def tell(message: str) -> None:
        bar.write(message, file=sys.stderr)

    progress = Progress(lambda share: bar.update(share - bar.n), inform=tell, warn=tell)
    tally = Tally(progress)
    try:
        with bar:
            COMMANDS[values["command"]].run(values, progress, tally)
    except SkyShadeError as error:
        tell(f"skyshade: {error}")
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    print(f"{tally} " * bool(tally.counts) + f"Wrote {values['output']}")
    return ALL_FAILED if set(tally.counts) == {"failed"} else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="skyshade", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        own = commands.add_parser(name, help=command.summary, description=command.summary)
        own.add_argument("input", type=Path, help=command.input)
        own.add_argument("-o", "--output", type=Path, required=True, help=command.output)
        for option in command.options:
            flag = "--" + option.key.replace("_", "-")
            own.add_argument(flag, default=option.default, **_described(option))
    return parser


def _described(option: Option) -> dict[str, Any]:
    by_kind: dict[Kind, dict[str, Any]] = {
        Kind.CHOICE: {"choices": option.choices, "type": str.lower},
        Kind.NUMBER: {"type": number, "metavar": "NUMBER"},
        Kind.ANGLE: {"type": number, "metavar": "DEGREES"},
        Kind.FLAG: {"action": "store_true"},
        Kind.TEXT: {"metavar": "TEXT"},
        Kind.FILE: {"type": Path, "metavar": "FILE"},
        Kind.FOLDER: {"type": Path, "metavar": "FOLDER"},
    }
    default = f" Default: {option.default}." if option.default else ""
    return by_kind[option.kind] | {"help": f"{option.label}. {option.help}{default}"}


def number(text: str) -> float:
    """argparse shows this function's name when it raises."""
    value = float(text.replace(",", "."))
    if not math.isfinite(value):
        raise ValueError(text)
    return value


def _angles(values: Values) -> "AnglesOf":
    from skyshade_qgis.core.survey.angles import ANGLE_RANGES_DEG, Angles

    angles = Angles.parse(**{name: values.get(name) for name in ANGLE_RANGES_DEG}).checked()
    return lambda _: angles
