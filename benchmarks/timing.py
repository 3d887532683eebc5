"""Running an algorithm through each interface, with its time and peak memory."""

import logging
import os
import statistics
import subprocess
import time
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import processing
from qgis.core import QgsApplication

from skyshade_qgis import api
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.processing.provider import SkyShadeProvider

COMMAND_NAMES = {job.name: job.command for job in all_jobs()}
Parameters = Mapping[str, object]


class Cost(NamedTuple):
    seconds: float
    peak_mb: float | None = None

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s" + (f", {self.peak_mb:.0f} MB" if self.peak_mb else "")


@cache
def running_qgis() -> tuple[QgsApplication, SkyShadeProvider]:
    application, provider = QgsApplication([], True), SkyShadeProvider()
    application.initQgis()
    warnings.simplefilter("ignore", DeprecationWarning)  # which QGIS turns on
    application.processingRegistry().addProvider(provider)
    return application, provider


def median_ms(work: Callable[[Any], object], items: Iterable) -> float:
    seconds = []
    for item in items:
        start = time.perf_counter()
        work(item)
        seconds.append(time.perf_counter() - start)
    return 1000 * statistics.median(seconds)


def in_processing(algorithm: str, parameters: Parameters) -> Cost:
    """In a QGIS that is already running, as from the Toolbox."""

    running_qgis()
    given = {
        name: os.fspath(v) if isinstance(v, os.PathLike) else v for name, v in parameters.items()
    }
    start = time.perf_counter()
    processing.run(f"skyshade:{algorithm}", given)
    return Cost(time.perf_counter() - start)


def in_python(algorithm: str, parameters: Parameters) -> Cost:
    """In a session that has its imports behind it."""
    logging.getLogger("skyshade").setLevel(logging.ERROR)
    function = getattr(api, COMMAND_NAMES[algorithm])
    start = time.perf_counter()
    function(**{name.lower(): value for name, value in parameters.items()})
    return Cost(time.perf_counter() - start)


def in_qgis_process(algorithm: str, parameters: Parameters) -> Cost:
    arguments = [f"{name}={value}" for name, value in parameters.items()]
    return _in_new_process(["qgis_process", "run", f"skyshade:{algorithm}", "--", *arguments])


def in_cli(algorithm: str, parameters: Parameters) -> Cost:
    options = [
        f"--{n.lower().replace('_', '-')}={v}" for n, v in parameters.items() if n != "INPUT"
    ]
    source = [str(parameters["INPUT"])] if "INPUT" in parameters else []
    return _in_new_process(["skyshade", COMMAND_NAMES[algorithm], *source, *options])


def _in_new_process(command: list[str]) -> Cost:
    """A small go-between starts it, since a child of this process would inherit its memory."""
    start = time.perf_counter()
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    done = subprocess.run(["python", "-S", "-c", script, *command], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stderr}")
    return Cost(time.perf_counter() - start, int(done.stdout.split()[-1]) / 1024)
