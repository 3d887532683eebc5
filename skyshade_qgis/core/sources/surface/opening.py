"""From the user's files to a surface model, with no preparation."""

import glob
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyproj
import shapely
from scipy import ndimage

from skyshade_qgis.core.dome.leaves import usual_leaf_months
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.rasters import MAKER, Raster
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.surface import BARE_GROUND, TOO_COARSE, TOO_TALL
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.journal import digest
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.surface import frame, point_clouds
from skyshade_qgis.core.sources.surface.cover import WIDEST_BUILDING_M, Cover, Heights, shows_crowns
from skyshade_qgis.core.sources.surface.footprints import Blocks
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.mosaic import Layer, Mosaic, NoCrs, Sheet
from skyshade_qgis.core.sources.surface.relief import Relief, tiles_of

TILE_SUFFIXES = (".tif", ".tiff", ".asc", ".img", ".hgt", ".xyz", *point_clouds.SUFFIXES)
COARSEST_FOR_ROOFS_M = 1.1
FINEST_M, FINEST_TERRAIN_M = 0.25, 20  # finer ones are thinned, so that they reach 1 and 80 km
SAMPLED_TILES, MOST_TRIED = 9, 1000
HIGH_LAND_M = 50  # where all the land is higher, a height of 0 or less is a file's blank rim
LEAST_CUT = 0.1  # on lower land, the share of the cells beside such a rim that stand high
LEAST_BLANK_CELLS = 9  # across
BUILT_QUANTILE = 0.95
WALL_M, LEAST_WALLS = 2.5, 5e-5  # the share of cells beside such a step, on any but bare ground
TALLEST_TREES_M = 60
TALLEST_TOWN_M = 35  # old European centres have 12 to 19 m, and so over 40 if they are in feet
DATUMS_AGREE_M = (-15, 40)  # the surface above the terrain, which a coarse one misses by metres
LARGEST_CELLS = 10**11


class Beside(NamedTuple):
    """A layer that is used with the model."""

    crs: str
    places: Iterable[Place | None]


@dataclass(frozen=True)
class SurfaceInputs:
    """Each path is a file, a folder of tiles or a pattern such as `tiles/*.tif`."""

    surface: Path | None = None
    canopy: Path | None = None
    terrain: Path | None = None
    buildings: Iterable[tuple[shapely.Geometry | None, Row]] | None = None  # in WGS 84
    building_height: str = ""  # the field; a usual one is found by itself
    crs: str = ""  # of the files that name none
    unit: str = ""  # of the surface's and the canopy's heights, if not what their files say
    leaf_months: Months | None = None
    beside: Beside | None = None


def open_surface(inputs: SurfaceInputs, cache_folder: Path, progress: Progress) -> Surface:
    """A SkyShadeError says what is wrong with a file. Doubts are warned of, and kept as notes."""
    read = partial(_mosaic, cache_folder=cache_folder, progress=progress)
    raster = _located(partial(read, inputs.surface), inputs, progress) if inputs.surface else None
    raster = raster and _without_blanks(replace(raster, finest_m=FINEST_M))
    crs = raster.grid.crs if raster else inputs.crs
    terrain = read(inputs.terrain, crs, "") if inputs.terrain else None
    canopy = read(inputs.canopy, crs, inputs.unit) if inputs.canopy else None
    surface = raster or _blocks(inputs, terrain, progress)
    windows = [window for window, _ in _samples(surface)]
    cover = _with_canopy(surface, canopy, windows) if canopy else Cover(surface.grid, surface)
    relief = Relief(cover)
    samples = [relief.heights(window) for window in windows]
    usual_months = usual_leaf_months(frame.place_of(relief.grid, relief.extent.centre))
    leaf_months = (inputs.leaf_months or usual_months) if canopy else ()
    layers = [layer for layer in (raster, canopy, terrain) if layer]
    files = tuple(sheet.raster.path for layer in layers for sheet in layer.sheets)
    stamps = [(file.stat().st_size, file.stat().st_mtime) for file in files]
    built_m = _built_m(samples)
    model = Surface(
        relief,
        built_m,
        leaf_months,
        notes=_doubts(cover, samples, built_m),
        files=files,
        identity=digest(surface, canopy, terrain, stamps, leaf_months),
    )
    for note in model.notes:
        progress.warn(progress.voice.say(note))
    return _with_terrain(model, terrain, windows, progress) if terrain else model


def files_of(path: Path) -> list[Path]:
    if path.is_dir():
        found = [file for file in path.rglob("*") if file.suffix.lower() in TILE_SUFFIXES]
        found = [file for file in found if not file.name.startswith(".")]
    else:
        found = [path] if path.exists() else [*map(Path, glob.glob(str(path)))]  # noqa: PTH207
    if not found:
        raise SkyShadeError(
            "There is no raster or point cloud at {path}. Check the name.", path=path
        )
    return sorted(file.absolute() for file in found)


def _mosaic(path: Path, crs: str, unit: str, cache_folder: Path, progress: Progress) -> Mosaic:
    files = files_of(path)
    clouds = [file for file in files if file.suffix.lower() in point_clouds.SUFFIXES]
    rasters = [Raster.at(file) for file in files if file not in clouds]
    rasters = [raster for raster in rasters if not _is_a_map(raster)]  # an earlier run's result
    if clouds:
        rasters += map(Raster.at, point_clouds.gridded(clouds, crs, cache_folder, progress))
    if not rasters:
        raise SkyShadeError(
            "{path} is a map of sunlight that SkyShade made. Give a raster of heights.", path=path
        )
    crs = crs or next((raster.grid.crs for raster in rasters if raster.grid.crs), "")
    sheets = [Sheet.of(raster, crs, unit) for raster in rasters]
    if sheets[0].unit_m != 1:
        progress.inform(
            progress.voice.worded(
                "The heights of {name} are read in units of {unit_m:.4g} m.",
                name=path.name,
                unit_m=sheets[0].unit_m,
            )
        )
    return Mosaic(sheets)


def _located(
    read: Callable[[str, str], Mosaic], inputs: SurfaceInputs, progress: Progress
) -> Mosaic:
    """Without a CRS of its own it takes the other layer's, if that puts it under the layer."""
    try:
        return read(inputs.crs, inputs.unit)
    except NoCrs:
        if inputs.beside and (system := pyproj.CRS(inputs.beside.crs)).is_projected:
            mosaic = read(inputs.beside.crs, inputs.unit)
            cells = (
                frame.cells_at(mosaic.grid, np.array(p[::-1])) for p in inputs.beside.places if p
            )
            size = mosaic.grid.columns, mosaic.grid.rows
            if any(((cell > -0.5) & (cell + 0.5 < size)).all() for cell in cells):
                progress.inform(
                    progress.voice.worded(
                        "The surface model names no CRS, so it is taken as {name}.",
                        name=system.name,
                    )
                )
                return mosaic
        raise


def _is_a_map(raster: Raster) -> bool:
    return MAKER.items() <= raster.tags.items() and "access" in raster.band_names


def _blocks(inputs: SurfaceInputs, terrain: Layer | None, progress: Progress) -> Blocks:
    if inputs.buildings is None:
        raise SkyShadeError("Give SURFACE, or BUILDINGS with their heights.")
    blocks = Blocks.of(inputs.buildings, inputs.building_height, terrain)
    if unknown := np.isnan(blocks.heights_m).sum():
        progress.warn(
            progress.voice.worded(
                "Buildings without a height count as gaps in the model: {unknown} of them.",
                unknown=unknown,
            )
        )
    return blocks


def _samples(surface: Layer) -> Iterator[tuple[Window, np.ndarray]]:
    """A few tiles from all over the model, with the heights that they hold."""
    if surface.grid.rows * surface.grid.columns > LARGEST_CELLS:
        raise SkyShadeError("The tiles of SURFACE lie too far apart. Give those of one region.")
    tiles = tiles_of(surface)
    tried = [tiles[at] for at in np.random.default_rng(0).permutation(len(tiles))[:MOST_TRIED]]
    read = ((tile, surface.read(frame.part_of(surface.grid, tile))) for tile in tried)
    found = ((tile, heights_m) for tile, heights_m in read if np.isfinite(heights_m).any())
    if not (first := next(found, None)):
        raise SkyShadeError(
            "The surface model holds no heights, or very few. Check its no-data value, or crop it."
        )
    yield first
    yield from islice(found, SAMPLED_TILES - 1)


def _without_blanks(mosaic: Mosaic) -> Mosaic:
    """A raster that was clipped or reprojected often has a rim of 0, not marked as no data."""
    samples_m = [heights_m for _, heights_m in _samples(mosaic)]
    lands_m = [each[each > 0] for each in samples_m if (each > 0).any()]
    if lands_m and min(np.quantile(each, 0.01) for each in lands_m) > HIGH_LAND_M:
        return replace(mosaic, sheets=[replace(sheet, lowest_m=0.01) for sheet in mosaic.sheets])
    is_marked = all(sheet.raster.has_no_data_value for sheet in mosaic.sheets)
    if not is_marked and _is_cut_by_zeros(samples_m, frame.cell_size_m(mosaic.grid)):
        return replace(mosaic, sheets=[replace(sheet, zero_is_gap=True) for sheet in mosaic.sheets])
    return mosaic


def _is_cut_by_zeros(samples_m: Sequence[np.ndarray], cell_m: float) -> bool:
    """A blank rim cuts through houses and trees, as the sea does not. And most land lies far from
    it, which is not so where the ground itself is 0.
    """
    heights_m = np.concatenate([np.nan_to_num(each).ravel() for each in samples_m])
    away = np.concatenate([_cells_from_zeros(each).ravel() for each in samples_m])
    cut_m, land_away_m = heights_m[away == 1], away[heights_m != 0] * cell_m
    is_cut = np.count_nonzero(cut_m > WALL_M) > LEAST_CUT * cut_m.size
    return bool(is_cut and np.median(land_away_m) > WIDEST_BUILDING_M / 2)


def _cells_from_zeros(heights_m: np.ndarray) -> np.ndarray:
    """Only patches count, since low land is 0 here and there by chance."""
    is_zero = ndimage.binary_opening(heights_m == 0, np.ones((LEAST_BLANK_CELLS,) * 2))
    if not is_zero.any():
        return np.full(heights_m.shape, np.inf)
    return ndimage.distance_transform_edt(~is_zero)


def _with_canopy(surface: Layer, canopy: Mosaic, windows: Sequence[Window]) -> Cover:
    if not canopy.meets(surface.grid):
        raise SkyShadeError("CANOPY lies outside the surface model. Check the CRS of both.")
    grids = [frame.part_of(surface.grid, window) for window in windows]
    pairs = [(surface.read(grid), canopy.read(grid)) for grid in grids]
    crowns_m = np.concatenate([crowns_m[crowns_m > 0] for _, crowns_m in pairs])
    if crowns_m.size and np.median(crowns_m) > TALLEST_TREES_M:
        raise SkyShadeError("CANOPY is too high for trees. Give the heights above the ground.")
    shown = np.concatenate([shows_crowns(*pair) for pair in pairs])
    return Cover(
        surface.grid, surface, canopy, surface_has_trees=bool(2 * shown.sum() > shown.size)
    )


def _built_m(samples: Sequence[Heights]) -> float:
    standing_m = np.concatenate([(each.top_m - each.ground_m).ravel() for each in samples])
    return float(np.nanquantile(standing_m, BUILT_QUANTILE))


def _doubts(cover: Cover, samples: Sequence[Heights], built_m: float) -> tuple[Note, ...]:
    if (cell_m := frame.cell_size_m(cover.grid)) > COARSEST_FOR_ROOFS_M:
        return (TOO_COARSE(cell_m=round(cell_m, 1)),)
    if built_m > TALLEST_TOWN_M:
        return (TOO_TALL(height_m=round(built_m)),)
    standing_m = [each.top_m - each.ground_m for each in samples]
    steps_m = [np.abs(np.diff(each, axis=axis)) for each in standing_m for axis in (0, 1)]
    walls = sum(np.count_nonzero(each > WALL_M) for each in steps_m)
    return () if walls > LEAST_WALLS * sum(each.size for each in steps_m) else (BARE_GROUND(),)


def _with_terrain(
    model: Surface, terrain: Mosaic, windows: Sequence[Window], progress: Progress
) -> Surface:
    grids = [frame.part_of(model.grid, window) for window in windows]
    above_m = np.concatenate(
        [
            (model.relief.heights(window).ground_m - terrain.read(grid)).ravel()
            for window, grid in zip(windows, grids, strict=True)
        ]
    )
    if np.isnan(above_m).all():
        raise SkyShadeError("TERRAIN does not reach the surface model. Check the CRS of both.")
    shift_m = float(np.nanmedian(above_m))
    if DATUMS_AGREE_M[0] < shift_m < DATUMS_AGREE_M[1]:
        shift_m = 0
    else:
        progress.inform(
            progress.voice.worded(
                "TERRAIN is moved by {shift_m:+.0f} m to meet the surface model's ground.",
                shift_m=shift_m,
            )
        )
    thinned = replace(terrain, finest_m=FINEST_TERRAIN_M)
    hills = Relief(Cover(thinned.grid, thinned))
    return replace(model, terrain=hills, terrain_shift_m=shift_m)
