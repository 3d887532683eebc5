"""The time of a 300-point report, and of Summarise and Obstacles for each point."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

import shapely

from benchmarks import inputs
from benchmarks.timing import in_processing, in_qgis_process
from scenes.survey import WEATHER_FILE, place_of

ASSESSED, REPORTED = 47, 300
RANKED, REPLANED, SUMMED, LARGE = 100, 1000, 10_000, 100_000
BLOCK_M, STREET_M = 100, 12


def write_blocks(path: Path) -> Path:
    """City blocks all over the benchmarks' town, with streets between them."""
    blocks = []
    for east_m, north_m in product(range(0, inputs.TOWN_M, BLOCK_M), repeat=2):
        corners = (place_of(east_m + m, north_m + m)[::-1] for m in (STREET_M, BLOCK_M))
        blocks.append(({"height": 9}, shapely.MultiPoint(list(corners)).envelope))
    return inputs.write_shapes(path, blocks)


def time_all(sources: list[Path], work: Path, is_large: bool) -> None:
    sites, blocks = work / "sites.gpkg", write_blocks(work / "blocks.geojson")
    photos = inputs.geotagged(sources, ASSESSED, work / "photos")
    given = {"FOV": 180, "HEADING": 0, "QUALITY": "fast", "WEATHER_FILE": WEATHER_FILE}
    in_processing("assessphotos", {"INPUT": photos, "OUTPUT": sites, **given})

    pdf, reported = work / "report.pdf", inputs.multiplied(sites, REPORTED, work / "reported.gpkg")
    seconds = in_processing("report", {"INPUT": reported, "OUTPUT": pdf}).seconds
    print(f"A report of {REPORTED} points: {seconds:.1f} s, {pdf.stat().st_size / 1e6:.0f} MB\n")

    def time_job(label: str, algorithm: str, count: int, **given: object) -> None:
        points = inputs.multiplied(sites, count, work / f"{algorithm}_{len(label)}.gpkg")
        parameters = {"INPUT": points, "OUTPUT": points.with_stem(f"{points.stem}_out"), **given}
        milliseconds = 1000 * in_processing(algorithm, parameters).seconds / count
        print(f"| `{algorithm}`{label} | {count} | {milliseconds:.2f} |", flush=True)

    print("| Job | Points | Milliseconds a point |\n|---|---|---|")
    time_job("", "obstacles", RANKED)
    plan = {"PLANNED": blocks, "POINT_HEIGHT": 6, "WHAT_IF": work / "what_if.gpkg"}
    time_job(" with 900 planned blocks", "obstacles", RANKED, **plan)
    time_job("", "summarise", SUMMED, ARRAYS=blocks)
    time_job(" on the arrays' own plane", "summarise", REPLANED, ARRAYS=blocks, TILT=30)
    if is_large:
        points = inputs.multiplied(sites, LARGE, work / "large.gpkg")
        cost = in_qgis_process(
            "summarise", {"INPUT": points, "ARRAYS": blocks, "OUTPUT": work / "all.gpkg"}
        )
        print(f"\n`summarise` of {LARGE} points: {cost.seconds:.0f} s, {cost.peak_mb:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of shared photos")
    parser.add_argument("--large", action="store_true", help=f"also sum up {LARGE} points")
    arguments = parser.parse_args()
    sources = sorted((arguments.shared / "evaluation/photos").glob("*.jpg"))
    with tempfile.TemporaryDirectory() as work:
        time_all(sources, Path(work), arguments.large)


if __name__ == "__main__":
    main()
