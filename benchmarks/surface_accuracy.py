"""How true a surface model's map is: against ray marching, across CRSs, and against exact scenes.

python -m benchmarks.surface_accuracy SHARED
"""

import math
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import pvlib
import pyproj
from rasterio import Affine
from scipy import ndimage

from scenes import heights, visibility
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.dome import grid as dome_grid
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.io.rasters import Grid, Raster
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.sources.surface.cells import CellLight
from skyshade_qgis.core.sources.surface.relief import TILE
from tests import marching, sites, years
from tests.surfaces import opened

# Every model is set down at Sand Point in Alaska, whose year pvlib ships. Its sun is low.
WEATHER, PLACE = years.TMY3.with_name("703165TY.csv"), Place(55.3, -160.517)
NAMES, CELLS, RIM = ["access", *SHADE_FIELDS[:12]], 200, 60
SEEDS = (11, 12, 13)
GRIDS = {  # CRS, cell, turn, and the heights' unit
    "UTM, turned by 35°": ("EPSG:32604", 0.5, 35, 1),
    "Web Mercator": ("EPSG:3857", 0.88, 0, 1),
    "Degrees": ("EPSG:4326", 5.9e-6, 0, 1),
    "US feet": ("+proj=utm +zone=4 +datum=WGS84 +units=us-ft", 1.64, 0, 1200 / 3937),
}


def sky() -> Sky:
    return sites.calculator().skies.at(PLACE, str(WEATHER)).sky


def against_marching(folder: Path, heights_m: np.ndarray, year: marching.Year) -> str:
    """On the roof cells that lie in a plane, away from the rim."""
    rows, columns = heights_m.shape
    transform = Affine(0.5, 0, -columns / 4, 0, -0.5, rows / 4)
    grid = Grid(heights.grid_around(PLACE).crs, transform, rows, columns)
    surface = opened(heights.write_heights(folder / "dsm.tif", grid, heights_m))
    light, extent = CellLight.under(surface, sky(), 0.2), surface.relief.extent
    bands = np.empty((len(NAMES), rows, columns))
    for tile in extent.squares(TILE):
        bands[tile.within(extent)] = [*map(light.figures(tile).get, NAMES)]

    is_roof = ndimage.binary_erosion(heights_m > 4) & (np.abs(ndimage.laplace(heights_m)) < 0.3)
    is_roof &= (np.hypot(*np.gradient(heights_m, 0.5)) < 2) & np.isfinite(bands[0])
    roof_cells = np.argwhere(is_roof[RIM:-RIM, RIM:-RIM]) + RIM
    errors = []
    for row, column in np.random.default_rng(0).permutation(roof_cells)[:CELLS]:
        horizon_deg = marching.horizon_deg(heights_m, 0.5, row, column)
        access, months = year.shares(horizon_deg, *marching.plane_deg(heights_m, 0.5, row, column))
        errors.append(bands[:, row, column] - [access, *(1 - months)])
    yearly, monthly = np.hsplit(np.abs(errors), [1])
    figures = yearly.mean(), np.quantile(yearly, 0.95), monthly.mean(), monthly.mean(axis=0).max()
    return " | ".join(f"{figure:.4f}" for figure in figures)


def roof_spots(scene: Neighbourhood, count: int) -> Iterator[tuple[np.ndarray, Plane]]:
    """0.2 m above the larger roof faces, well within them."""
    rng = np.random.default_rng(scene.seed)
    faces = [face for building in scene.buildings for face in building.faces]
    roofs = [
        f for f in faces if f.normal[2] > 0.5 and np.ptp(f.corners_m[:, :2], axis=0).min() > 3.9
    ]
    while count:
        face = roofs[rng.integers(len(roofs))]
        spot_m = 0.2 * face.corners_m.mean(axis=0) + 0.8 * rng.dirichlet([1] * 4) @ face.corners_m
        if heights.solid_heights_m(faces, spot_m[None, :2])[0] < spot_m[2] + 0.01:
            east, north, up = face.normal
            plane = Plane(
                math.degrees(math.acos(min(up, 1))), math.degrees(math.atan2(east, north))
            )
            yield spot_m + np.array([0, 0, 0.2]), plane
            count -= 1


def figures_on(path: Path, spots: list[tuple[np.ndarray, Plane]]) -> pd.DataFrame:
    surface = opened(path)
    domes = [surface.dome_at(PLACE.moved(*spot_m[:2])) for spot_m, _ in spots]
    return pd.DataFrame(
        sun_figures(dome, sky(), plane, 0.2) for dome, (_, plane) in zip(domes, spots, strict=True)
    )


def across_grids(folder: Path, scene: Neighbourhood) -> None:
    def on(crs: str, cell: float, turn_deg: float, unit_m: float) -> pd.DataFrame:
        x, y = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(*PLACE[::-1])
        cos, sin = cell * math.cos(math.radians(turn_deg)), cell * math.sin(math.radians(turn_deg))
        transform = Affine(cos, sin, x - 256 * (cos + sin), sin, -cos, y - 256 * (sin - cos))
        grid = Grid(crs, transform, 512, 512)
        heights_m = heights.solid_heights_m(scene.faces(), heights.cell_centres_m(grid, PLACE))
        path = heights.write_heights(folder / "dsm.tif", grid, heights_m / unit_m)
        return figures_on(path, spots)[NAMES]

    spots = list(roof_spots(scene, 40))
    in_utm = on("EPSG:32604", 0.5, 0, 1)
    print("\n| Against UTM | Year, bias | Year, mean | A month, mean |\n|---|---|---|---|")
    for name, described in GRIDS.items():
        yearly, monthly = np.hsplit((on(*described) - in_utm).to_numpy(), [1])
        means = np.abs(yearly).mean(), np.abs(monthly).mean()
        print(f"| {name} | {yearly.mean():+.4f} | {means[0]:.4f} | {means[1]:.4f} |")


def against_scenes(folder: Path, scenes: list[Neighbourhood]) -> None:
    """What the cells' size costs, for buildings whose shape is known exactly."""
    spots, truth = [list(roof_spots(scene, 30)) for scene in scenes], []
    for scene, own_spots in zip(scenes, spots, strict=True):
        for spot_m, plane in own_spots:
            met, _ = visibility.nearest_faces(scene.faces(), spot_m, dome_grid.DIRECTIONS)
            dome = dome_grid.Dome.from_shares(met == visibility.NOTHING).facing(0, "user")
            truth.append(sun_figures(dome, sky(), plane, 0.2)["access"])
    print("\n| Cells | Year, mean | Year, 95th | The range holds it | Its median width |")
    print("|---|---|---|---|---|")
    for cell_m in (0.25, 0.5, 1, 2):
        grid, path = heights.grid_around(PLACE, 200, cell_m), folder / "dsm.tif"
        found = pd.concat(
            figures_on(heights.write_surface(path, scene, PLACE, grid, trees=False), own_spots)
            for scene, own_spots in zip(scenes, spots, strict=True)
        )
        errors, low, high = (found["access"] - truth).abs(), found["access_lo"], found["access_hi"]
        holds = ((low <= truth) & (high >= truth)).mean()
        print(
            f"| {cell_m} m | {errors.mean():.4f} | {errors.quantile(0.95):.4f} | {holds:.0%} "
            f"| {(high - low).median():.3f} |"
        )


def main(shared: Path) -> None:
    hours, _ = pvlib.iotools.read_tmy3(WEATHER, coerce_year=1990)
    hours.index = (hours.index - pd.Timedelta("30min")).tz_convert("UTC")
    year = marching.Year(hours[["ghi", "dni", "dhi"]].astype(float), PLACE)
    scenes = [Neighbourhood.generate(seed) for seed in SEEDS]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        models = {
            "Amsterdam": shared / "samples/surfaces/amsterdam/dsm_buildings.tif",
            "A rendered suburb with trees": heights.write_surface(
                folder / "a.tif", scenes[0], PLACE
            ),
        }
        print(
            "| Against ray marching | Year, mean | Year, 95th | A month, mean | The worst month |"
        )
        print("|---|---|---|---|---|")
        for title, path in models.items():
            print(f"| {title} | {against_marching(folder, Raster.at(path).read(), year)} |")
        across_grids(folder, scenes[0])
        against_scenes(folder, scenes)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
