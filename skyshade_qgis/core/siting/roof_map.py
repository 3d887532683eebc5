"""The light on every spot of some faces, as a raster."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyproj
import shapely
from affine import Affine
from scipy.spatial import KDTree

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.ground import SPOT_HEIGHT_M, offsets_m
from skyshade_qgis.core.io.rasters import BLOCK, Grid, check_replaceable_map, writing_map
from skyshade_qgis.core.notes.siting import NO_CELL
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.faces import Drawn, Face
from skyshade_qgis.core.siting.fields import GAP_BAND, MAP_BANDS, SHOWN_BAND
from skyshade_qgis.core.siting.roofs import Roof, Roofs

CELLS_M = (0.2, 0.5, 1, 2, 5, 10, 20)  # the finest is taken that keeps to USUAL_CELLS
USUAL_CELLS = 50_000
WIDEST_CELLS = 100_000
SPOTS_AT_ONCE = 256
PHOTO_ROOM_M = 0.5  # from an edge, for the next photo
BAND_NAMES = [band.name for band in MAP_BANDS]


class Mapped(NamedTuple):
    """One face's cells."""

    cells: np.ndarray  # cells x 2: row and column
    values: np.ndarray  # bands x cells
    next_photo: Drawn


def write_map(
    roofs: Roofs, path: Path, progress: Progress, month: int | None = None
) -> list[Drawn]:
    """It opens on that month. Returns, for each face, where one more photo would help most."""
    check_replaceable_map(path)
    grid = _grid(roofs.faces)
    mapped = []
    for roof, part in roofs.each(progress):
        with roofs.skipped.noting(progress):
            mapped.append(_mapped(roof, grid, roofs, part))
    if not mapped:
        raise roofs.skipped.error(progress.voice)
    names = [*BAND_NAMES, GAP_BAND.name] if roofs.gap_at else BAND_NAMES
    with writing_map(path, grid, names, opening_on(month)) as write:
        for (row, column), block in _blocks(mapped, grid):
            write(dict(zip(names, block, strict=True)), row, column)
    return [each.next_photo for each in mapped]


def opening_on(month: int | None) -> dict[str, str]:
    """The tags of a map that is first shown for that month, or for the year."""
    return {SHOWN_BAND: SHADE_FIELDS[month - 1] if month else "access"}


def spot_figures(roof: Roof, spots_m: np.ndarray) -> dict[str, np.ndarray]:
    """Each of the map's bands, for up to a few hundred spots. Energies need real weather."""
    exposure = roof.exposure(roof.site.plane)
    domes, (below, above) = roof.shade(spots_m, roof.site.plane)
    kwh_m2 = exposure.kwh_m2(domes)
    access, shade = exposure.shares(kwh_m2)
    energies = {"kwh_m2": kwh_m2.sum(axis=1), "kwh_kwp": exposure.kwh_kwp(domes).sum(axis=1)}
    if not roof.site.has_real_weather:
        energies = dict.fromkeys(energies, np.full(len(spots_m), np.nan))
    return {
        "access": access,
        "access_lo": np.maximum(access - below, 0),
        "access_hi": np.minimum(access + above, 1),
        "tsrf": access * exposure.tof,
        "svf": exposure.svf(domes),
        **energies,
        **dict(zip(SHADE_FIELDS[:12], shade.T, strict=True)),
    }


def _grid(faces: Sequence[Face]) -> Grid:
    """In the first face's UTM zone."""
    latitude, longitude = faces[0].centre
    crs = f"EPSG:{(32601 if latitude >= 0 else 32701) + int(longitude + 180) // 6 % 60}"
    area_m2 = sum(face.outline_m.area for face in faces)
    cell_m = next((m for m in CELLS_M if area_m2 / m**2 <= USUAL_CELLS), CELLS_M[-1])
    corners = shapely.get_coordinates([face.shape for face in faces])
    places = np.transpose(_projection(crs).transform(*corners.T)) / cell_m
    (west, south), (east, north) = np.floor(places.min(axis=0)), np.ceil(places.max(axis=0))
    if not max(east - west, north - south) <= WIDEST_CELLS:
        raise SkyShadeError(
            "The roof faces lie over {widest_km:g} km apart. Map one site at a time.",
            widest_km=WIDEST_CELLS * cell_m / 1000,
        )
    transform = Affine(cell_m, 0, west * cell_m, 0, -cell_m, north * cell_m)
    return Grid(crs, transform, int(north - south), int(east - west))


def _projection(crs: str) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs("EPSG:4326", crs, always_xy=True)


def _mapped(roof: Roof, grid: Grid, roofs: Roofs, progress: Progress) -> Mapped:
    face = roof.face
    cells, ground_m = _cells_on(face, grid)
    is_free = ~shapely.intersects_xy(roof.keep_out.solid_m(face), ground_m)
    cells, spots_m = cells[is_free], face.spots_m(ground_m[is_free], SPOT_HEIGHT_M)
    if not len(cells):
        raise SkyShadeError(NO_CELL(face=face.name, cell_m=grid.transform.a))
    batches = np.array_split(spots_m, math.ceil(len(spots_m) / SPOTS_AT_ONCE))
    figures = [spot_figures(roof, batch) for batch in progress.over(batches, len(batches))]
    bands = {name: np.concatenate([each[name] for each in figures]) for name in BAND_NAMES}
    if roofs.gap_at:
        bands[GAP_BAND.name] = np.full(len(cells), roofs.gap_at(face.centre))
    spreads = bands["access_hi"] - bands["access_lo"]
    next_photo = _next_photo(roof, spots_m[:, :2], spreads, roofs.photographed)
    return Mapped(cells, np.array(list(bands.values()), np.float32), next_photo)


def _cells_on(face: Face, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """The row and column of each cell whose middle is on the face, and its ground coordinates."""
    projection = _projection(grid.crs)
    corner_m, step_m = (grid.transform.c, grid.transform.f), (grid.transform.a, grid.transform.e)
    outline = shapely.transform(
        face.shape, lambda pairs: (np.transpose(projection.transform(*pairs.T)) - corner_m) / step_m
    )
    found = []
    for part in shapely.get_parts(outline):
        left, top, right, bottom = map(int, part.bounds)
        rows, columns = np.mgrid[top : bottom + 1, left : right + 1].reshape(2, -1)
        is_on = shapely.contains_xy(part, columns + 0.5, rows + 0.5)
        found.append(np.column_stack([rows, columns])[is_on])
    cells = np.concatenate(found)
    x_m, y_m = ((cells[:, ::-1] + 0.5) * step_m + corner_m).T
    places = np.transpose(projection.transform(x_m, y_m, direction="INVERSE"))
    return cells, offsets_m(face.centre, places)


def _next_photo(
    roof: Roof, ground_m: np.ndarray, spreads: np.ndarray, photos: Sequence[Place]
) -> Drawn:
    """Where the range is wide and the photos are far, and there is room to put a camera down."""
    face, spreads = roof.face, np.nan_to_num(spreads, nan=1)
    room_m = (face.outline_m - roof.keep_out.outline_m(face)).buffer(-PHOTO_ROOM_M)
    worth = spreads * shapely.contains_xy(room_m, ground_m)
    photos_m = offsets_m(face.centre, np.reshape(photos, (-1, 2))[:, ::-1])
    is_own = shapely.contains_xy(face.outline_m.buffer(PHOTO_ROOM_M), photos_m)
    if is_own.any():
        ways_m, _ = KDTree(photos_m[is_own]).query(ground_m)
        worth *= ways_m
    best = worth.argmax()
    row = {"array": face.name, "spread": round(float(spreads[best]), 3)}
    return face.to_map(shapely.Point(ground_m[best])), row


def _blocks(mapped: Sequence[Mapped], grid: Grid) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each of the raster's blocks that has data: its first cell, and bands x rows x columns."""
    cells = np.concatenate([each.cells for each in mapped])
    values = np.concatenate([each.values for each in mapped], axis=1)
    corners, block_of = np.unique(cells // BLOCK * BLOCK, axis=0, return_inverse=True)
    for at, corner in enumerate(corners):
        size = np.minimum(BLOCK, (grid.rows, grid.columns) - corner)
        block, is_in = np.full((len(values), *size), np.nan, np.float32), block_of.ravel() == at
        rows, columns = (cells[is_in] - corner).T
        block[:, rows, columns] = values[:, is_in]
        yield corner, block
