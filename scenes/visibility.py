"""Which face or flake each sample of a picture meets first.

A shape covers a sample only if it holds the sample's centre, so thin things gain no width.
"""

from collections.abc import Sequence

import numpy as np

from scenes.shapes import Face, lengths, unit

NOTHING = -1
TILE_PX = 16
FLAKES_AT_ONCE = 20_000


def nearest_faces(
    faces: Sequence[Face], position_m: np.ndarray, directions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The index of the face in each direction, or NOTHING, and the distance to it."""
    tiles = _tiled(directions)
    middles = unit(tiles.sum(axis=2))
    lit = tiles.any(axis=1)
    closeness = np.where(lit, (middles[:, None] @ tiles)[:, 0], 1).min(axis=1)
    reach = np.where(lit.any(axis=1), np.sqrt(np.abs(2 - 2 * closeness)) + 1e-3, -1)
    middles = np.ascontiguousarray(middles.T)

    indices, nearness = np.full(lit.shape, NOTHING, np.int32), np.zeros(lit.shape, np.float32)
    for index, face in enumerate(faces):
        corners_m, normal = face.corners_m - position_m, face.normal
        plane_m = corners_m[0] @ normal
        if plane_m >= 0:
            continue
        # The planes through the camera and each edge fence in the directions that meet the face.
        fences = unit(np.cross(np.roll(corners_m, -1, axis=0), corners_m))
        bounds = np.vstack([fences, normal / plane_m]).astype(np.float32)
        near = np.flatnonzero((bounds[:-1] @ middles).min(axis=0) > -reach)
        sides = bounds @ tiles[near]
        met = (sides[:, :-1].min(axis=1) >= 0) & (sides[:, -1] > nearness[near])
        indices[near] = np.where(met, index, indices[near])
        nearness[near] = np.where(met, sides[:, -1], nearness[near])
    distances_m = 1 / np.maximum(nearness, 1e-9)
    return _untiled(indices, directions.shape), _untiled(distances_m, directions.shape)


def nearest_flakes(
    outlines_px: np.ndarray, offsets_m: np.ndarray, free_m: np.ndarray
) -> np.ndarray:
    """The index of the flake at each sample, or NOTHING where none is nearer than `free_m`."""
    height_px, width_px = free_m.shape
    distances_m = lengths(offsets_m[:, 0] + offsets_m[:, 2]) / 2
    order = np.argsort(distances_m)
    ranks = np.full(height_px * width_px, len(order), np.int32)
    for first in range(0, len(order), FLAKES_AT_ONCE):
        batch = outlines_px[order[first : first + FLAKES_AT_ONCE]]
        owners, rows, columns = _covered(batch, height_px)
        np.minimum.at(ranks, rows * width_px + columns % width_px, owners + first)
    ranks = ranks.reshape(free_m.shape)
    in_front = np.append(distances_m[order], np.float32(np.inf))[ranks] < free_m
    return np.where(in_front, np.append(order, NOTHING).astype(np.int32)[ranks], NOTHING)


def _covered(outlines_px: np.ndarray, height_px: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The outline, row and column of each sample within (n, k, 2) convex outlines."""
    x_px, y_px = np.ascontiguousarray(outlines_px.T)
    owners, rows = _runs(y_px.min(axis=0).clip(0), y_px.max(axis=0).clip(None, height_px))
    x_px, y_px = x_px.take(owners, axis=1), y_px.take(owners, axis=1) - rows.astype(np.float32)
    next_x_px, next_y_px = np.roll(x_px, 1, axis=0), np.roll(y_px, 1, axis=0)
    crosses = (y_px > 0) != (next_y_px > 0)
    crossings_px = x_px + (next_x_px - x_px) * y_px / np.where(crosses, y_px - next_y_px, np.nan)
    spans, columns = _runs(np.fmin.reduce(crossings_px), np.fmax.reduce(crossings_px))
    return owners[spans], rows[spans], columns


def _runs(starts: np.ndarray, stops: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every whole number from each start up to its stop, after the index of its run."""
    firsts = np.ceil(starts).astype(np.int32)
    counts = (np.ceil(stops).astype(np.int32) - firsts).clip(0)
    runs = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    shifts = firsts + counts - np.cumsum(counts, dtype=np.int32)
    return runs, np.arange(len(runs), dtype=np.int32) + np.repeat(shifts, counts)


def _tiled(directions: np.ndarray) -> np.ndarray:
    """(tiles, 3, samples), so that a face is tested only in the tiles that it may touch."""
    padded = np.pad(directions, [(0, -side % TILE_PX) for side in directions.shape[:2]] + [(0, 0)])
    grid = padded.reshape(len(padded) // TILE_PX, TILE_PX, -1, TILE_PX, 3)
    return grid.transpose(0, 2, 4, 1, 3).reshape(-1, 3, TILE_PX**2)


def _untiled(tiles: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    tile_rows = -(-shape[0] // TILE_PX)
    grid = tiles.reshape(tile_rows, -1, TILE_PX, TILE_PX).transpose(0, 2, 1, 3)
    return grid.reshape(tile_rows * TILE_PX, -1)[: shape[0], : shape[1]]
