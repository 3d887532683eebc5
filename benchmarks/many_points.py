"""Exporting horizons, and recalculating a country's points sorted and shuffled. One run."""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.energy import stored_point
from benchmarks.inputs import write_points
from scenes.survey import ORIGIN
from skyshade_qgis import api
from skyshade_qgis.core.io.layers import Record
from skyshade_qgis.core.place import Place


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    parser.add_argument("--side", type=int, default=30, help="of the country, in cells of 0.1°")
    parser.add_argument("--points", type=int, default=10_000)
    given = parser.parse_args()
    masks = sorted((given.shared / "evaluation/masks").glob("*.png"))
    rows = [stored_point(path, 37 * n) for n, path in enumerate(masks)]
    cells = [Place(*(ORIGIN + np.array(at) / 10)) for at in np.ndindex(given.side, given.side)]
    country = random.Random(1).choices(cells, k=given.points)

    def report(name: str, job: Callable[..., object], places: list[Place], **options: str) -> None:
        with tempfile.TemporaryDirectory() as work:
            points = Path(work, "points.gpkg")
            write_points(points, (Record(row, shape=at) for row, at in zip(cycle(rows), places)))
            clocks = (time.perf_counter, time.process_time, time.thread_time)
            starts = [clock() for clock in clocks]
            job(points, output=Path(work, "files" if job is api.export else "new.gpkg"), **options)
            rates = (len(places) / (clock() - at) for clock, at in zip(clocks, starts, strict=True))
            print(f"| {name} | " + " | ".join(f"{rate:.0f}" for rate in rates) + " |")

    print("| Points a second of | the clock | the CPU | the main thread |\n|---|---|---|---|")
    report("`export` of a horizon", api.export, [ORIGIN] * given.points, format="pvsyst")
    report("`recalculate`, sorted", api.recalculate, sorted(country), weather="clearsky")
    report("`recalculate`, in any order", api.recalculate, country, weather="clearsky")


if __name__ == "__main__":
    main()
