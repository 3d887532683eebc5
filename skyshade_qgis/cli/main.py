"""SkyShade without QGIS: sky view factor and monthly solar shading from photos of the sky."""

import argparse
import math
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tqdm import tqdm

from skyshade_qgis.cli import commands
from skyshade_qgis.cli.command import Call, Command
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io import text
from skyshade_qgis.core.options import Kind, Option
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.runtime.resources import modules_of
from skyshade_qgis.core.runtime.settings import Settings

ALL_FAILED, REFUSED, INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    values = vars(_parser().parse_args(arguments))
    if Settings().offline:
        os.environ["PROJ_NETWORK"] = "OFF"  # or a change of coordinates may download a grid
    bar = tqdm(total=1, bar_format="{l_bar}{bar}| {remaining} left", leave=False, disable=None)

    def tell(message: str) -> None:
        bar.write(message, file=sys.stderr)

    progress = Progress(lambda share: bar.update(share - bar.n), inform=tell, warn=tell)
    tally = Tally(progress)
    try:
        with bar, ExitStack() as writing:
            values["run"](Call(values, progress, tally, writing))
    except SkyShadeError as error:
        tell(f"skyshade: {error}")
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    print(f"{tally} " * bool(tally.counts) + f"Wrote {values['output']}")
    return ALL_FAILED if tally.counts and not tally.has_results else 0


def all_commands() -> list[Command]:
    return [command for module in modules_of(commands) for command in module.COMMANDS]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="skyshade", description=__doc__)
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in all_commands():
        own = subparsers.add_parser(command.name, help=command.summary, description=command.summary)
        own.set_defaults(run=command.run)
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


def number(written: str) -> float:
    """argparse shows this function's name when it raises."""
    if math.isnan(value := text.number(written)):
        raise ValueError(written)
    return value
