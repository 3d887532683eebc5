"""Running the street job in this process, and the command in others."""

import csv
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.sources.street.job import Source, StreetJob
from skyshade_qgis.core.sources.street.stops import Feature
from skyshade_qgis.jobs.assess_street import AssessStreet

ROOT = Path(__file__).resolve().parents[2]
STAND_IN = "tests.street.stand_in"
PATIENCE_S = 900


def assess_street(places, progress=None, **given):
    """Rows, each with its `place`. A place may be a GeoJSON geometry too."""
    values = vars(AssessStreet(**{"google_agreement": True, "rate": 1000} | given))
    geometries = [
        {"type": "Point", "coordinates": p[::-1]} if isinstance(p, tuple) else p for p in places
    ]
    features = [Feature(geometry, Angles(tilt=30), None) for geometry in geometries]
    job = StreetJob(values, WebClient(Settings()), progress or Progress())
    with ExitStack() as writing:
        points = job.points(Source("", lambda: features), writing)
        return [row | {"place": place} for place, row, _ in points]


def write_points(path, places):
    lines = (
        f"{n},{latitude:.8f},{longitude:.8f}" for n, (latitude, longitude) in enumerate(places)
    )
    path.write_text("\n".join(["n,latitude,longitude", *lines]))
    return path


def read_csv(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def start(module, *arguments, **environment):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    quiet = subprocess.DEVNULL if module == "dask" else None
    return subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.DEVNULL, stderr=quiet
    )


def wait_until(is_so, process):
    deadline_s = time.monotonic() + PATIENCE_S
    while not is_so():
        if process.poll() is not None or time.monotonic() > deadline_s:
            raise RuntimeError(f"{process.args} ended or hung first")
        time.sleep(0.02)


@contextmanager
def running(*arguments, **environment):
    with start(*arguments, **environment) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def dask_cluster(folder, *worker_options):
    """A real scheduler and two worker processes, on loopback. Yields its address and them."""
    from distributed import Client

    card, local = folder / "scheduler.json", ["--host", "127.0.0.1", "--no-dashboard"]
    local += ["--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        scheduler = stack.enter_context(
            running("dask", "scheduler", *local, "--port", 0, "--scheduler-file", card)
        )
        wait_until(lambda: card.exists() and card.read_text().endswith("}"), scheduler)
        address = json.loads(card.read_text())["address"]
        options = [*local, "--nthreads", 1, "--no-nanny", "--local-directory", folder]
        workers = [
            stack.enter_context(running("dask", "worker", address, *options, *worker_options))
            for _ in range(2)
        ]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, PATIENCE_S)
        yield address, workers
