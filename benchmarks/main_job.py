"""The whole job per photo against the paper's network, in one run; and Recalculate."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from benchmarks import inputs
from benchmarks.timing import in_cli, in_processing
from scenes.survey import WEATHER_FILE

ROOT = Path(__file__).parents[1]
PHOTOS_BY_QUALITY = {"fast": 94, "balanced": 94, "precise": 12}
POINTS = 10_000
SETTINGS = {"FOV": 180, "WEATHER_FILE": WEATHER_FILE}


def paper_seconds(shared: Path) -> float:
    command = [f"{ROOT}/scripts/train", "python", f"{shared}/tools/paper_baseline.py", "--quick"]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split()[-1])


def time_qualities(sources: list[Path], paper_s: float, work: Path) -> None:
    print("| `QUALITY` | Photos | Seconds a photo | Times the paper's network |\n|---|---|---|---|")
    for quality, count in PHOTOS_BY_QUALITY.items():
        photos = inputs.geotagged(sources, count, work / quality)
        given = {"INPUT": photos, "OUTPUT": work / f"{quality}.gpkg", "QUALITY": quality}
        seconds = in_processing("assessphotos", given | SETTINGS).seconds / count
        print(f"| `{quality}` | {count} | {seconds:.3f} | {paper_s / seconds:.0f} |", flush=True)


def time_sizes(fisheyes: list[Path], panoramas: list[Path], work: Path) -> None:
    print("\n| Photos, `balanced` | Seconds a photo | Peak MB on the CLI |\n|---|---|---|")
    sizes = {
        "12 MP fisheye": (fisheyes, 4000),
        "48 MP fisheye": (fisheyes, 8000),
        "2K panorama": (panoramas, 2048),
        "11K panorama": (panoramas, 11008),
    }
    for label, (sources, width_px) in sizes.items():
        photos = inputs.geotagged(sources, 8, work / label, width_px)
        given = {"INPUT": photos, "OUTPUT": work / "sizes.gpkg", **SETTINGS}
        seconds, peak_mb = (
            in_processing("assessphotos", given).seconds,
            in_cli("assessphotos", given).peak_mb,
        )
        print(f"| {label} | {seconds / 8:.2f} | {peak_mb:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of shared photos and tools")
    shared = parser.parse_args().shared.resolve()
    fisheyes = sorted((shared / "evaluation/photos").glob("*.jpg"))
    panoramas = [
        shared / f"samples/photos/panoramas/{name}.jpg"
        for name in ("gopro_max_tenerife", "theta_v_no_heading")
    ]
    paper_s = paper_seconds(shared)
    print(f"The paper's network: {paper_s:.1f} s a photo\n")

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        first = inputs.geotagged(fisheyes, 1, work / "first")
        in_processing("assessphotos", {"INPUT": first, "OUTPUT": "memory:", **SETTINGS})  # imports
        time_qualities(fisheyes, paper_s, work)
        time_sizes(fisheyes, panoramas, work)
        town = inputs.multiplied(work / "balanced.gpkg", POINTS, work / "town.gpkg")
        given = {"INPUT": town, "OUTPUT": work / "recalculated.gpkg", "TILT": 30}
        rate = POINTS / in_processing("recalculate", given).seconds
        print(f"\nRecalculate: {rate:.0f} points a second, on {POINTS} in one town")


if __name__ == "__main__":
    main()
