"""Each algorithm through each interface, on a small input and a ten times larger one.

With --scale: thousands of photos and 100,000 points, which takes half an hour.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from benchmarks import inputs
from benchmarks.timing import Cost, Parameters, in_cli, in_processing, in_qgis_process
from scenes.survey import ORIGIN, WEATHER_FILE, place_of

WEATHER = {"WEATHER_FILE": WEATHER_FILE}
LENS = {"FOV": 180, "DISK": "full"}  # the training views go on beyond their disk
ONLY_IN_QGIS = {"assesslayer", "report", "style", "exportmasks"}
DISTRICTS_A_SIDE = 10


class Inputs:
    """Made when first asked for."""

    def __init__(self, shared: Path, work: Path) -> None:
        self._samples, self._work = shared / "samples/photos", work
        self._views = sorted((shared / "training/photos").glob("*.jpg"))[::4]
        self.photos, self.points = cache(self._photos), cache(self._points)
        self.panoramas, self.assessed = cache(self._panoramas), cache(self._assessed)

    def _photos(self, count: int) -> Path:
        return inputs.geotagged(self._views, count, self._work / f"photos{count}")

    def _panoramas(self, count: int) -> Path:
        sources = sorted(self._samples.glob("panoramas/gopro_max*.jpg"))
        return inputs.geotagged(sources, count, self._work / f"panoramas{count}", 5760)

    def _assessed(self, count: int) -> Path:
        path = self._work / f"assessed{count}.gpkg"
        given = {"INPUT": self.photos(count), "OUTPUT": path, "TILT": 30, "AZIMUTH": 180}
        in_processing("assessphotos", given | LENS | WEATHER)
        return path

    def _points(self, count: int) -> Path:
        return inputs.multiplied(self.assessed(40), count, self._work / f"points{count}.gpkg")

    def corrected(self, count: int) -> Path:
        return inputs.corrected(self.assessed(count), self._work / f"corrected{count}.gpkg")

    def boards(self, count: int) -> Path:
        folder, boards = self._work / f"boards{count}", sorted(self._samples.glob("*/fish_1/*"))
        folder.mkdir(exist_ok=True)
        for number in range(count):
            shutil.copyfile(boards[number % len(boards)], folder / f"{number}.jpg")
        return folder

    def horizons(self, count: int) -> Path:
        folder = self._work / f"horizons{count}"
        folder.mkdir(exist_ok=True)
        for number, heights_deg in enumerate(np.random.default_rng(0).uniform(0, 40, (count, 48))):
            np.savetxt(folder / f"{number}.txt", heights_deg, "%.1f")
        return folder

    def districts(self) -> Path:
        side_m, ring = inputs.TOWN_M / DISTRICTS_A_SIDE, [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
        squares = (
            [place_of((column + x) * side_m, (row + y) * side_m)[::-1] for x, y in ring]
            for column, row in np.ndindex(DISTRICTS_A_SIDE, DISTRICTS_A_SIDE)
        )
        features = [
            {"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [square]}}
            for square in squares
        ]
        path = self._work / "districts.geojson"
        path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
        return path


class Case(NamedTuple):
    algorithm: str
    counts: tuple[int, ...]
    source: Callable[[int], Path]
    output: str  # empty where the input itself is changed
    parameters: Parameters = MappingProxyType({})


def everyday_cases(made: Inputs) -> list[Case]:
    place = {"LATITUDE": ORIGIN.latitude, "LONGITUDE": ORIGIN.longitude}
    return [
        Case("assessphotos", (4, 40), made.photos, "out.gpkg", LENS | WEATHER),
        Case("assesslayer", (4, 40), made.assessed, "out.gpkg", LENS | WEATHER),
        Case("segment", (4, 40), made.photos, "out", LENS),
        Case("panoramatofisheye", (2, 20), made.panoramas, "out"),
        Case("calibrate", (5, 50), made.boards, "out.json"),
        Case("recalculate", (200, 2000), made.points, "out.gpkg", {"TILT": 20}),
        Case("summarise", (200, 2000), made.points, "out.gpkg", {"ARRAYS": made.districts()}),
        Case("obstacles", (40, 400), made.points, "out.gpkg"),
        Case("battery", (40, 400), made.points, "out.gpkg"),
        Case("export", (4, 40), made.assessed, "out"),
        Case("importhorizons", (40, 400), made.horizons, "out.gpkg", place | WEATHER),
        Case("report", (4, 40), made.assessed, "out.pdf"),
        Case("style", (200, 2000), made.points, "", {"STYLE": "tsrf"}),
        Case("exportmasks", (4, 40), made.corrected, "out"),
    ]


def scale_cases(made: Inputs) -> list[Case]:
    points, districts = (10_000, 100_000), {"ARRAYS": made.districts()}
    return [
        Case(
            "assessphotos",
            (100, 5000),
            made.photos,
            "out.gpkg",
            LENS | WEATHER | {"QUALITY": "fast"},
        ),
        Case("recalculate", points, made.points, "out.gpkg", {"TILT": 20}),
        Case("summarise", points, made.points, "out.gpkg", districts),
        Case("export", points, made.points, "out", {"FORMAT": "pvgis"}),
    ]


def cell(case: Case, count: int, interface: Callable[[str, Parameters], Cost], work: Path) -> str:
    if interface is in_cli and case.algorithm in ONLY_IN_QGIS:
        return ""
    with tempfile.TemporaryDirectory(dir=work) as folder:
        given = {"INPUT": case.source(count), "OUTPUT": Path(folder, case.output)}
        if not case.output:
            given = {"INPUT": Path(shutil.copy(given["INPUT"], folder))}
        return str(interface(case.algorithm, {**given, **case.parameters}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of shared photos")
    parser.add_argument("--scale", action="store_true")
    parser.add_argument("--only", nargs="+", metavar="ALGORITHM")
    arguments = parser.parse_args()
    interfaces = {"Processing": in_processing, "`qgis_process`": in_qgis_process, "CLI": in_cli}
    if arguments.scale:
        del interfaces["Processing"]

    with tempfile.TemporaryDirectory() as scratch:
        made = Inputs(arguments.shared.resolve(), Path(scratch))
        made.assessed(4)  # so that Processing has its imports behind it
        print(
            f"| Algorithm | Inputs | {' | '.join(interfaces)} |\n|{'---|' * (2 + len(interfaces))}"
        )
        for case in (scale_cases if arguments.scale else everyday_cases)(made):
            for count in (
                case.counts if case.algorithm in (arguments.only or [case.algorithm]) else ()
            ):
                cells = (cell(case, count, each, Path(scratch)) for each in interfaces.values())
                print(f"| `{case.algorithm}` | {count} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
