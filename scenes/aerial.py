"""A neighbourhood seen from straight above, as an aerial photo shows it."""

import cv2
import numpy as np

from scenes import surfaces
from scenes.lighting import GAMMA, Lighting
from scenes.neighbourhood import Neighbourhood
from scenes.shapes import UP
from scenes.trees import FULL_DETAIL_M

LONGEST_SHADOW_M = 20
LIGHT_IN_SHADOW = 0.5


def aerial_photo(
    town: Neighbourhood, lighting: Lighting, side_m: float, side_px: int
) -> np.ndarray:
    """A square of uint8 RGB around the origin, with north up."""
    pixel_m = side_m / side_px
    axis_m = (np.arange(side_px) + 0.5) * pixel_m - side_m / 2
    east_m, north_m = np.meshgrid(axis_m, -axis_m)
    heights_m, colours = np.full(east_m.shape, -1.0), np.zeros((*east_m.shape, 3), np.float32)

    def pixels(points_m: np.ndarray) -> np.ndarray:
        return np.floor((points_m[..., :2] * [1, -1] + side_m / 2) / pixel_m).astype(np.int32)

    tiles = surfaces.texture_tiles(town.textures)
    for face in (face for face in town.faces() if face.normal[2] > 0.1):
        covered = np.zeros(east_m.shape, np.uint8)
        cv2.fillConvexPoly(covered, pixels(face.corners_m.clip(-side_m * 2, side_m * 2)), 1)
        east, north, up = face.normal
        up_m = (face.normal @ face.corners_m[0] - east * east_m - north * north_m) / up
        shown = (covered > 0) & (up_m > heights_m)
        points_m = np.stack([east_m[shown], north_m[shown], up_m[shown]], axis=1)
        heights_m[shown] = up_m[shown]
        colours[shown] = surfaces.radiance(face, points_m, lighting, tiles)

    for tree in town.trees:
        flakes = tree.flakes(tree.crown_m + UP * FULL_DETAIL_M)
        points_m, tints = flakes.corners_m.reshape(-1, 3), np.repeat(flakes.colours, 4, axis=0)
        inside = np.flatnonzero((np.abs(points_m[:, :2]) < side_m / 2 - pixel_m).all(axis=1))
        rising = inside[np.argsort(points_m[inside, 2])]  # so that the highest is painted last
        columns, rows = pixels(points_m[rising]).T
        above = points_m[rising, 2] > heights_m[rows, columns]
        heights_m[rows[above], columns[above]] = points_m[rising[above], 2]
        colours[rows[above], columns[above]] = tints[rising[above]] * lighting.on(UP)

    shadow = cv2.GaussianBlur(_shadows(heights_m, pixel_m, lighting.sun), (0, 0), 1.5)
    light = cv2.GaussianBlur(colours * (1 - (1 - LIGHT_IN_SHADOW) * shadow)[..., None], (0, 0), 0.7)
    return cv2.convertScaleAbs(cv2.pow(light.clip(0, 1), 1 / GAMMA), alpha=255)


def _shadows(heights_m: np.ndarray, pixel_m: float, sun: np.ndarray) -> np.ndarray:
    """1 where something towards the sun stands above the ray."""
    heights_m, shadowed = heights_m.astype(np.float32), np.zeros(heights_m.shape, bool)
    for along_m in np.arange(0.3, LONGEST_SHADOW_M, 0.1):
        east_m, north_m, up_m = along_m * sun
        shift = np.array([[1, 0, -east_m / pixel_m], [0, 1, north_m / pixel_m]])
        shadowed |= cv2.warpAffine(heights_m, shift, heights_m.shape[::-1]) > heights_m + up_m
    return shadowed.astype(np.float32)
