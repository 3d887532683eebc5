"""Each algorithm through each interface, on a small input and a ten times larger one.

`benchmarks.street` does so for street panoramas, which need a server.
With --scale: thousands of photos and 100,000 points, which takes a quarter of an hour.
"""

import argparse
import math
import os
import shutil
import tempfile
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
import rasterio
import shapely

from benchmarks import inputs
from benchmarks.timing import Cost, Parameters, in_cli, in_processing, in_python, in_qgis_process
from scenes.survey import ORIGIN, WEATHER_FILE, place_of
from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.standalone.reading import read_table

WEATHER = {"WEATHER_FILE": WEATHER_FILE}
LENS = {"FOV": 180, "DISK": "full"}  # the training views go on beyond their disk
ONLY_IN_QGIS = {job.name for job in all_jobs() if job.needs_qgis}
HOUSE, HOUSE_FOV_DEG = PACKAGE / "sample", 190
DISTRICTS_A_SIDE = 10


class Inputs:
    """Made when first asked for."""

    def __init__(self, shared: Path, work: Path) -> None:
        self._samples, self._work = shared / "samples/photos", work
        self._views = sorted((shared / "training/photos").glob("*.jpg"))[::4]
        self._town = shared / "samples/surfaces/amsterdam"
        self.houses, self._house = cache(self._houses), cache(self._assessed_house)
        self.lidar_roofs = cache(self._lidar_roofs)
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
        side_m = inputs.TOWN_M / DISTRICTS_A_SIDE
        squares = (
            shapely.box(*place_of(*side_m * corner)[::-1], *place_of(*side_m * (corner + 1))[::-1])
            for corner in map(np.array, np.ndindex(DISTRICTS_A_SIDE, DISTRICTS_A_SIDE))
        )
        return inputs.write_shapes(self._work / "districts.geojson", (({}, s) for s in squares))

    def _assessed_house(self) -> Path:
        path = self._work / "house.gpkg"
        given = {"INPUT": HOUSE / "photos", "ARRAYS": HOUSE / "faces.geojson", "OUTPUT": path}
        in_processing("assessphotos", given | {"FOV": HOUSE_FOV_DEG} | WEATHER)
        return path

    def _houses(self, count: int) -> Parameters:
        """The sample survey: ten photos, two faces and a chimney for each house."""
        layers = {
            "INPUT": self._house(),
            "ARRAYS": HOUSE / "faces.geojson",
            "KEEP_OUT": HOUSE / "obstacles.geojson",
        }
        return {
            name: inputs.in_a_row(path, count, self._work / f"{count}_{path.name}")
            for name, path in layers.items()
        }

    def faces(self, count: int) -> Parameters:
        return {"ARRAYS": self.houses(count // 2)["ARRAYS"]}

    def cells(self, count: int) -> Parameters:
        """A square from the corner of a town's surface model."""
        path, side = self._work / f"cells{count}.tif", math.isqrt(count)
        with (
            rasterio.open(self._town / "dsm_buildings.tif") as town,
            rasterio.open(path, "w", **town.profile | {"height": side, "width": side}) as square,
        ):
            square.write(town.read(1)[:side, :side], 1)
        return {"SURFACE": path}

    def buildings(self, count: int) -> Parameters:
        path = self._work / f"buildings{count}.geojson"
        inputs.write_shapes(path, (({}, shape) for shape in self._footprints[:count]))
        return {"BUILDINGS": path, "SURFACE": self._town / "dsm_buildings.tif"}

    def _lidar_roofs(self, count: int) -> Parameters:
        path = self._work / f"roofs{count}.gpkg"
        in_processing("rooffaces", {**self.buildings(count), "OUTPUT": path})
        return {"ARRAYS": path, "SURFACE": self._town / "dsm_buildings.tif"}

    def spots(self, count: int) -> Parameters:
        path = self._work / f"spots{count}.geojson"
        inputs.write_shapes(path, (({}, s.point_on_surface()) for s in self._footprints[:count]))
        return {"INPUT": path, "SURFACE": self._town / "dsm_buildings.tif"}

    @cached_property
    def _footprints(self) -> list[shapely.Geometry]:
        """Of the size of a house, from the middle of that town outwards."""
        buildings = read_table(self._town / "buildings.gpkg").features()
        shapes = [b.shape for b in buildings if b.own_shape and 50 < b.own_shape.area < 150]
        return sorted(shapes, key=shapely.GeometryCollection(shapes).envelope.centroid.distance)


class Case(NamedTuple):
    algorithm: str
    counts: tuple[int, ...]
    source: Callable[[int], Path | Parameters]  # a path is INPUT
    output: str  # empty where the input itself is changed
    parameters: Parameters = MappingProxyType({})

    @property
    def unit(self) -> str:
        name = self.source.__name__.strip("_")
        return "points" if name in ("assessed", "corrected") else name.replace("_", " ")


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
        Case("obstacles", (20, 200), made.points, "out.gpkg"),
        Case("battery", (40, 400), made.points, "out.gpkg"),
        Case("export", (4, 40), made.assessed, "out"),
        Case("export", (200, 2000), made.points, "out", {"FORMAT": "pvsyst"}),
        Case("importhorizons", (40, 400), made.horizons, "out.gpkg", place | WEATHER),
        Case("solarmap", (1, 10), made.houses, "out.tif"),
        Case("solarmap", (2, 20), made.lidar_roofs, "out.tif"),
        Case("solarmap", (25_000, 250_000), made.cells, "out.tif"),
        Case("layout", (1, 10), made.houses, "out.gpkg"),
        Case("layout", (2, 20), made.lidar_roofs, "out.gpkg"),
        Case("assesssurface", (20, 200), made.spots, "out.gpkg"),
        Case("rooffaces", (10, 100), made.buildings, "out.gpkg"),
        Case("fieldproject", (2, 20), made.faces, "out"),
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
    if interface in (in_cli, in_python) and case.algorithm in ONLY_IN_QGIS:
        return ""
    source = case.source(count)
    with tempfile.TemporaryDirectory(dir=work) as folder:
        os.environ["SKYSHADE_CACHE"] = str(Path(folder, "cache"))  # so that no run resumes another
        if not isinstance(source, Path):
            given = {**source, "OUTPUT": Path(folder, case.output)}
        elif case.output:
            given = {"INPUT": source, "OUTPUT": Path(folder, case.output)}
        else:
            given = {"INPUT": Path(shutil.copy(source, folder))}
        return str(interface(case.algorithm, {**given, **case.parameters}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of shared photos")
    parser.add_argument("--scale", action="store_true")
    parser.add_argument("--only", nargs="+", metavar="ALGORITHM")
    arguments = parser.parse_args()
    interfaces = {"`qgis_process`": in_qgis_process, "CLI": in_cli}
    if not arguments.scale:
        interfaces = {"Processing": in_processing, "Python": in_python} | interfaces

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
                size = f"{count:,} {case.unit}"
                print(f"| `{case.algorithm}` | {size} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
