"""The CPU time of a surface model's map, beside GRASS's r.sun and solweig where they are installed.

    python -m benchmarks.surface_speed SHARED [--whole]

GRASS is found as `grass` on the path, and solweig by import. `--whole` maps all of 25 million
cells, instead of four of their tiles.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import rasterio

from skyshade_qgis import api
from skyshade_qgis.core.io.rasters import Raster
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.cells import CellLight
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.relief import TILE
from tests import sites
from tests.surfaces import opened

EQUINOX = 80  # r.sun works through this one day, whose length is the year's mean


def cpu_s(work: Callable[[], object]) -> float:
    """Of all threads, and of the programs that it starts."""
    start = sum(os.times()[:4])
    work()
    return sum(os.times()[:4]) - start


def mirrored(source: Path, side: int, path: Path) -> Path:
    """The town, mirrored until it fills a square."""
    with rasterio.open(source) as town:
        more = [(0, side - length) for length in town.shape]
        layout = {
            "height": side,
            "width": side,
            "tiled": True,
            "blockxsize": 256,
            "blockysize": 256,
        }
        with rasterio.open(path, "w", **town.profile | layout) as square:
            square.write(np.pad(town.read(1), more, "symmetric"), 1)
    return path


def r_sun_s(dsm: Path, folder: Path) -> float:
    """Twelve days in half-hour steps, scaled from one, without GRASS's start and its reading."""

    def grass(*command: str) -> None:
        mapset = str(folder / "grass" / "PERMANENT")
        subprocess.run(["grass", mapset, "--exec", *command], check=True, capture_output=True)

    subprocess.run(["grass", "-c", dsm, "-e", folder / "grass"], check=True, capture_output=True)
    grass("r.in.gdal", f"input={dsm}", "output=dsm")
    grass("r.slope.aspect", "elevation=dsm", "slope=slope", "aspect=aspect")
    start_s = cpu_s(lambda: grass("g.region", "raster=dsm"))
    inputs = "elevation=dsm", "slope=slope", "aspect=aspect", f"day={EQUINOX}", "step=0.5"
    return 12 * (cpu_s(lambda: grass("r.sun", *inputs, "glob_rad=light")) - start_s)


def solweig_s(dsm: Path) -> float:
    import solweig
    from solweig.rustalgos import skyview

    solweig.disable_gpu()
    heights_m = Raster.at(dsm).read()
    none, tallest_m = np.zeros_like(heights_m), float(np.ptp(heights_m))
    return cpu_s(
        lambda: skyview.calculate_svf(heights_m, none, none, 0.5, False, tallest_m, 2, 3.0)
    )


def tiles_s(dsm: Path, first: int) -> float:
    """For a million cells, from two by two tiles, once the model has been looked over."""
    surface = opened(dsm)
    sky = sites.calculator().skies.at(frame.place_of(surface.grid, np.zeros(2)), "clearsky").sky
    light = CellLight.under(surface, sky, 0.2)
    tiles = [
        Window.square(first + down, first + across, TILE) & surface.relief.extent
        for down, across in np.ndindex(2, 2)
    ]
    surface.relief.rings(tiles[0].centre)
    cells = sum(np.prod(tile.shape) for tile in tiles)
    return cpu_s(lambda: [light.figures(tile)["access"].shape for tile in tiles]) / cells * 1e6


def dome_ms(dsm: Path, canopy: Path | None = None) -> float:
    surface, seconds = opened(dsm, canopy=canopy), []
    for cell in np.random.default_rng(0).uniform(50, 500, (100, 2)):
        place, start = frame.place_of(surface.grid, cell), time.process_time()
        surface.dome_at(place)
        seconds.append(time.process_time() - start)
    return 1000 * statistics.median(seconds)


def main(shared: Path, folder: Path) -> None:
    town = shared / "samples/surfaces/amsterdam/dsm_buildings.tif"
    canopy = town.with_name("canopy_height.tif")
    million, large = (mirrored(town, side, folder / f"{side}.tif") for side in (1000, 5000))
    sites.calculator()  # imports are no part of it

    def mapped(dsm: Path, canopy: Path | None = None) -> float:
        return cpu_s(lambda: api.solarmap(surface=dsm, output=folder / "map.tif", canopy=canopy))

    ours_s, town_millions = mapped(million), Raster.at(town).read().size / 1e6
    with_crowns_s = mapped(million, canopy=mirrored(canopy, 1000, folder / "canopy.tif"))
    seconds = {"`solarmap`, from file to file": ours_s, "The same with `CANOPY`": with_crowns_s}
    seconds["Its tiles alone"] = tiles_s(million, 0)
    seconds["Tiles in the middle of 25 million cells"] = tiles_s(large, 4)
    if "--whole" in sys.argv:
        seconds["`solarmap` of all the 25 million"] = mapped(large) / 25
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    # The peers get the town as it is: their time for a cell only grows with the raster.
    if shutil.which("grass"):
        seconds["GRASS `r.sun`, scaled from one day"] = r_sun_s(town, folder) / town_millions
    if find_spec("solweig"):
        seconds["`solweig`, the sky view factor alone"] = solweig_s(town) / town_millions
    print("| A million cells | CPU seconds | Times ours |\n|---|---|---|")
    for name, each_s in seconds.items():
        print(f"| {name} | {each_s:.1f} | {each_s / ours_s:.1f} |")
    print(f"\nOur peak memory: {peak_mb:.0f} MB.")
    print(f"One dome: {dome_ms(town):.1f} ms, and {dome_ms(town, canopy):.1f} ms with crowns.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SKYSHADE_CACHE"]:
        main(Path(sys.argv[1]), Path(os.environ["SKYSHADE_CACHE"]))
