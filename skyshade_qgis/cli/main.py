"""SkyShade without QGIS: sky view factor and monthly solar shading from photos of the sky."""

import argparse
import atexit
import gc
import re
import sys
from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.parameters import Kind, Option
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.jobs import all_jobs, option_names
from skyshade_qgis.jobs.job import Job

ALL_FAILED, REFUSED, INTERRUPTED = 1, 2, 130
NEGATIVE = re.compile(r"-[\d.,]")  # argparse would take -03:30 for an option
METAVARS = {Kind.ANGLE: "DEGREES", Kind.SURFACE: "PATH", Kind.RASTER_OUT: "FILE"}


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:  # the process is ours
        arguments = sys.argv[1:]
        atexit.register(gc.freeze)  # spares the search for garbage on leaving
    given = parse(arguments)
    from skyshade_qgis.standalone.host import StandaloneHost  # slow, and not needed for --help

    declared, voice = given["job"], Voice(option_names=option_names(given["job"], _spelled))
    bar = tqdm(total=1, bar_format="{l_bar}{bar}| {remaining} left", leave=False, disable=None)

    def tell(message: str) -> None:
        bar.write(message, file=sys.stderr)

    progress = Progress(
        lambda share: bar.update(share - bar.n), inform=tell, warn=tell, voice=voice
    )
    host = StandaloneHost(progress)
    try:
        with bar:
            results = host.run(host.prepare(declared, given))
    except SkyShadeError as error:
        tell(f"skyshade: {voice.say(error.note)}")
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    for field in declared.results:
        if (value := results.get(field.name)) is not None:
            print(f"{field.alias}: {value} {field.unit}".strip())
    tally = host.tally
    print(*([tally] if tally.counts else []), f"Wrote {given['output']}")
    return ALL_FAILED if tally.counts and not tally.has_results else 0


def parse(arguments: Sequence[str]) -> dict[str, Any]:
    """The `job`, and what was given for each of its options."""
    return vars(_parser().parse_args(_joined(arguments)))


def all_commands() -> list[type[Job]]:
    return [job for job in all_jobs() if not job.needs_qgis]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="skyshade", description=__doc__)
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for job in all_commands():
        aliases = [job.name] if job.name != job.command else []
        own = subparsers.add_parser(
            job.command, aliases=aliases, help=job.label, description=" ".join(job.help())
        )
        own.set_defaults(job=job)
        for option in (each for each in job.options.values() if each.outside_qgis):
            if option.key == "input":
                own.add_argument("input", nargs=None if option.required else "?", **_told(option))
            else:
                flags = ["-o", "--output"] if option.key == "output" else [_spelled(option)]
                own.add_argument(*flags, required=option.required, **_told(option))
    return parser


def _spelled(option: Option) -> str:
    return "the input" if option.key == "input" else "--" + option.key.replace("_", "-")


def _told(option: Option) -> dict[str, Any]:
    """The values stay text: the host reads them, as it does for QGIS."""
    default = f" Default: {option.default}." if option.default else ""
    layers = " A .gpkg or .parquet file, which keeps the stored skies, or a .geojson or .csv file."
    more = layers if option.kind is Kind.LAYER_OUT else default
    told: dict[str, Any] = {"help": f"{option.label}. {option.help}{more}".replace("%", "%%")}
    if option.kind is Kind.FLAG:
        action = argparse.BooleanOptionalAction if option.default else "store_true"
        return told | {"action": action}
    if option.kind is Kind.CHOICE:
        return told | {"choices": list(option.choices), "type": str.lower}
    metavar = METAVARS.get(option.kind, option.kind.name.removesuffix("_OUT"))
    return told if option.key == "input" else told | {"metavar": metavar}


def _joined(arguments: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for argument in arguments:
        if NEGATIVE.match(argument) and joined and re.fullmatch(r"--[\w-]+", joined[-1]):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
