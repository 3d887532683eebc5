"""Street panoramas: a slow loopback service against local files, a city's cost, each interface.

With --trials: peak memory, and a killed run and a Dask run at full size. Those two use a stand-in
for the model, since they check the bookkeeping.
"""

import argparse
import io
import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

from benchmarks.inputs import write_shapes
from benchmarks.timing import Cost, Parameters, in_cli, in_processing, in_qgis_process
from scenes.survey import WEATHER_FILE
from skyshade_qgis.core.runtime.threads import worker_count
from skyshade_qgis.core.sources.street.google import Google
from tests.painted import gpano, save
from tests.street import trials
from tests.street.running import STAND_IN, dask_cluster, write_points
from tests.street.services import Pano, Scene, Town, east

PANORAMA = "samples/photos/panoramas/theta_v_no_heading.jpg"
POSES = [(10, 2, -1), (100, -3, 2), (190, 1, 4), (280, -2, -3)]
LATENCY_S, CITY = 0.2, 100_000
INTERFACES, COUNTS = (in_processing, in_qgis_process, in_cli), (10, 100)
TRIAL_POINTS, DASK_POINTS = 2000, 500


def as_files(panos: list[Pano], folder: Path) -> Path:
    for pano in panos:
        pose = zip(("Heading", "Pitch", "Roll"), pano.pose, strict=True)
        pixels = np.asarray(Image.open(io.BytesIO(pano.scene.posed(pano.pose, 0))))
        xmp = gpano(**{f"Pose{name}Degrees": angle for name, angle in pose})
        save(folder / f"{pano.id}.jpg", pixels, pano.place, xmp=xmp, quality=95)
    return folder


def afresh(
    interface: Callable[[str, Parameters], Cost], algorithm: str, work: Path, **parameters: object
) -> Cost:
    """With an empty cache, and no earlier output."""
    os.environ["SKYSHADE_CACHE"] = tempfile.mkdtemp(dir=work)
    (work / "out.gpkg").unlink(missing_ok=True)
    return interface(algorithm, {"OUTPUT": work / "out.gpkg", **parameters})


def timed(work: Path, algorithm: str, **parameters: object) -> tuple[float, float]:
    """Seconds on the clock and of CPU."""
    start_s = time.process_time()
    cost = afresh(in_processing, algorithm, work, **parameters)
    return cost.seconds, time.process_time() - start_s


def as_layer(panos: list[Pano], path: Path) -> Path:
    return write_shapes(path, (({}, shapely.Point(pano.place[::-1])) for pano in panos))


def street_of(scene: Scene, count: int) -> list[Pano]:
    return [Pano(f"p{n}", east(100 * n), scene, POSES[n % len(POSES)]) for n in range(count)]


def time_services(scene: Scene, count: int, work: Path) -> None:
    panos = street_of(scene, count)
    points, files = as_layer(panos, work / "points.geojson"), as_files(panos, work / "files")
    given = {"GOOGLE_AGREEMENT": True, "MAX_REQUESTS": count * Google.billed_requests}
    with Town(panos).online() as town:
        os.environ.update(town.environment)
        few = as_layer(panos[: len(POSES)], work / "few.geojson")
        for provider in ("panoramax", "google"):  # imports, and the server's own pictures
            timed(work, "assessstreet", INPUT=few, PROVIDER=provider, **given)
        town.latency_s = LATENCY_S
        costs = {"local files": timed(work, "assessphotos", INPUT=files)}
        for provider in ("panoramax", "mapillary", "google"):
            costs[provider] = timed(work, "assessstreet", INPUT=points, PROVIDER=provider, **given)

    print(f"{count} panoramas, {worker_count()} cores, {LATENCY_S * 1000:.0f} ms a request.\n")
    print(f"| Source | Panoramas a second | Of local files | Hours for {CITY:,} | Core-hours |")
    print("|---|---|---|---|---|")
    for source, (seconds, cpu_s) in costs.items():
        share, scale = costs["local files"][0] / seconds, CITY / count / 3600
        figures = f"{count / seconds:.1f} | {share:.0%} | {seconds * scale:.1f}"
        print(f"| {source} | {figures} | {cpu_s * scale:.1f} |")
    download_gb = np.mean([len(scene.posed(pose, 0)) for pose in POSES]) * CITY / 1e9
    output_gb = (work / "out.gpkg").stat().st_size / count * CITY / 1e9
    print(
        f"\n{CITY:,} panoramas: {download_gb:.0f} GB of downloads, a GeoPackage of "
        f"{output_gb:.1f} GB; with google {CITY * Google.billed_requests:,} billable requests."
    )


def time_interfaces(scene: Scene, work: Path) -> None:
    """Panoramax, with no latency."""
    print("\n| Algorithm | Inputs | Processing | `qgis_process` | CLI |\n|---|---|---|---|---|")
    for count in COUNTS:
        panos = street_of(scene, count)
        given = {"INPUT": as_layer(panos, work / "points.geojson"), "WEATHER_FILE": WEATHER_FILE}
        with Town(panos).online() as town:
            os.environ.update(town.environment)
            costs = [afresh(each, "assessstreet", work, **given) for each in INTERFACES]
        print(f"| `assessstreet` | {count} | {' | '.join(map(str, costs))} |", flush=True)


def peak_mb(count: int, work: Path) -> float | None:
    panos = trials.street_of(count)
    points = write_points(work / "many.csv", [pano.place for pano in panos])
    with Town(panos).online() as town:
        os.environ.update(town.environment)
        return afresh(in_cli, "assessstreet", work, INPUT=points, QUALITY="fast", RATE=1000).peak_mb


def run_trials(work: Path) -> None:
    (work / "kill").mkdir()
    killed = trials.killed_midway(work / "kill", TRIAL_POINTS)
    is_exact = [(r["n"], r["photo"]) for r in killed.rows] == [
        (str(n), f"p{n}") for n in range(TRIAL_POINTS)
    ]
    print(
        f"{TRIAL_POINTS} points with faults {dict(killed.faults)}, killed after "
        f"{killed.served_before} pictures; {killed.served_after} more were served. Every point "
        f"exactly once: {is_exact}. Status: {dict(Counter(r['status'] for r in killed.rows))}."
    )
    with dask_cluster(work, "--preload", STAND_IN) as (address, workers):
        local, spread = trials.with_a_worker_killed(work, DASK_POINTS, address, workers[0])
    print(f"{len(spread)} points on Dask, one worker killed. As the local run: {spread == local}.")
    for count in (TRIAL_POINTS // 4, TRIAL_POINTS):
        print(f"Peak memory with {count} points: {peak_mb(count, work):.0f} MB.", flush=True)
    if not (is_exact and spread == local):
        raise SystemExit("A trial failed.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    parser.add_argument("--count", type=int, default=100, help="panoramas for each timing")
    parser.add_argument("--trials", action="store_true", help="the trials, in place of timings")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        if arguments.trials:
            run_trials(Path(work))
        else:
            scene = Scene(np.asarray(Image.open(arguments.shared / PANORAMA).resize((2048, 1024))))
            time_services(scene, arguments.count, Path(work))
            time_interfaces(scene, Path(work))


if __name__ == "__main__":
    main()
