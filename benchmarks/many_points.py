"""Exporting horizons, and recalculating a town's points and a country's. One run."""

import argparse
import logging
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
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.dome.leaves import NORTHERN
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Record
from skyshade_qgis.core.place import Place


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    parser.add_argument("--side", type=int, default=30, help="of the country, in cells of 0.1°")
    parser.add_argument("--points", type=int, default=10_000)
    given = parser.parse_args()
    logging.getLogger("skyshade").setLevel(logging.ERROR)
    masks = sorted((given.shared / "evaluation/masks").glob("*.png"))
    rows = [stored_point(path, 37 * n) for n, path in enumerate(masks)]
    domes = [Dome.from_png(row["dome"]) for row in rows]
    all_seen = [rows[0] | {"dome": Dome(dome.at_least, dome.provenance).png} for dome in domes]
    leafy = [rows[0] | {"dome": dome.described(leaf_months=NORTHERN).png} for dome in domes]
    own_planes = [row | {"tilt": n, "azimuth": 90 + 4 * n} for n, row in enumerate(rows)]
    town = [ORIGIN] * given.points
    cells = [Place(*(ORIGIN + np.array(at) / 10)) for at in np.ndindex(given.side, given.side)]
    country = random.Random(1).choices(cells, k=given.points)

    def report(
        name: str, job: Callable, rows: list[Row], places: list[Place], **options: str
    ) -> None:
        with tempfile.TemporaryDirectory() as work:
            points = Path(work, "points.gpkg")
            write_points(points, (Record(row, shape=at) for row, at in zip(cycle(rows), places)))
            clocks = (time.perf_counter, time.process_time, time.thread_time)
            starts = [clock() for clock in clocks]
            job(points, output=Path(work, "files" if job is api.export else "new.gpkg"), **options)
            rates = (len(places) / (clock() - at) for clock, at in zip(clocks, starts, strict=True))
            print(f"| {name} | " + " | ".join(f"{rate:.0f}" for rate in rates) + " |")

    print("| Points a second of | the clock | the CPU | the main thread |\n|---|---|---|---|")
    report("`export` of a horizon", api.export, rows, town, format="pvsyst")
    report("`recalculate`, with unseen sky", api.recalculate, rows, town)
    report("Without unseen sky", api.recalculate, all_seen, town)
    report("With crowns in leaf in summer", api.recalculate, leafy, town)
    report("Each point on a plane of its own", api.recalculate, own_planes, town)
    report("A country, sorted", api.recalculate, rows, sorted(country), weather="clearsky")
    report("A country, in any order", api.recalculate, rows, country, weather="clearsky")


if __name__ == "__main__":
    main()
