"""The look of faces: grain, courses, windows and haze."""

from collections.abc import Sequence

import cv2
import numpy as np

from scenes.buildings import STOREY_M
from scenes.lighting import LINEAR, Lighting, noise
from scenes.shapes import Face, unit

TEXTURE_PX = 256
TEXTURE_PX_PER_M = 60
VISIBILITY_M = 2500
FRAME_M = 0.07


def texture_tiles(pictures: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Seamless grey tiles of mean 0, from the pictures or else from noise."""
    size = (TEXTURE_PX, TEXTURE_PX)
    greys = [
        LINEAR[cv2.resize(each, size, None, 0, 0, cv2.INTER_AREA)[..., 1]] for each in pictures
    ]
    grains = [grey / (grey.mean() + 1e-6) - 1 for grey in greys]
    grains = grains or [0.3 * noise(seed, TEXTURE_PX, 0.9 + 0.1 * seed) for seed in range(3)]
    return [np.pad(grain.clip(-1, 1), (0, TEXTURE_PX), "symmetric") for grain in grains]


def radiance(
    face: Face, points_m: np.ndarray, lighting: Lighting, tiles: Sequence[np.ndarray]
) -> np.ndarray:
    """The light that leaves (n, 3) points of the face."""
    finish, normal, origin_m = face.finish, face.normal, face.corners_m[0]
    along = unit(face.corners_m[1] - origin_m)
    axes = np.array([along, np.cross(normal, along)])
    along_m, up_m = (axes @ points_m.T - (axes @ origin_m)[:, None]).astype(np.float32)

    tile = tiles[finish.texture % len(tiles)]
    columns, rows = ((m * TEXTURE_PX_PER_M).astype(np.int32) % len(tile) for m in (along_m, up_m))
    shade = 1 + finish.grain * tile[rows, columns]
    if np.isfinite(finish.course_m):
        courses = up_m / float(finish.course_m)
        shade *= 1 - np.float32(0.3) * (courses - np.floor(courses) > 0.85)
    light = lighting.on(normal).astype(np.float32)
    colours = shade[:, None] * (light * np.array(finish.colour, np.float32))
    if np.isfinite(finish.bay_m):
        _add_windows(colours, face, along_m, up_m, light, lighting.mean_sky)
    return colours


def hazed(colours: np.ndarray, distances_m: np.ndarray, lighting: Lighting) -> np.ndarray:
    haze = np.minimum(distances_m / VISIBILITY_M, 0.25)[:, None]
    return colours + haze * (lighting.mean_sky - colours)


def _add_windows(
    colours: np.ndarray,
    wall: Face,
    along_m: np.ndarray,
    up_m: np.ndarray,
    light: np.ndarray,
    sky: np.ndarray,
) -> None:
    width_m, height_m = np.linalg.norm(np.diff(wall.corners_m[:3], axis=0), axis=1).tolist()
    bay_m = width_m / max(1, round(width_m / wall.finish.bay_m))
    bays, storeys = np.floor(along_m / bay_m), np.floor(up_m / STOREY_M)
    off_centre_m = np.abs(along_m - (bays + 0.5) * bay_m)
    inside_m = np.minimum(
        bay_m * wall.finish.glazing / 2 - off_centre_m,
        0.7 - np.abs(up_m - storeys * STOREY_M - 1.6),
    )
    colours[inside_m > 0] = 0.75 * light
    glass = (inside_m > FRAME_M) & (off_centre_m > FRAME_M / 2)
    mirroring = 0.04 + 0.3 * np.sin(bays[glass] * 12.9 + storeys[glass] * 78.2 + width_m) ** 4
    colours[glass] = mirroring[:, None] * sky
    colours *= 1 - 0.45 * np.exp(1.5 * (up_m - height_m))[:, None]  # the shade of the eaves
