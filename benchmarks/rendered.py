"""Exact skies of rendered roofs, as a camera with any pose would see them."""

from collections.abc import Iterator

import numpy as np

from scenes import render
from scenes.buildings import Building
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from scenes.shapes import UP
from skyshade_qgis.core.dome.grid import DIRECTIONS, Dome
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere

OVERCAST = Lighting(cloud_cover=1)
WIDTH_PX = 720
CAMERA_HEIGHT_M = 0.4


def roof_spots(building: Building, count: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Anywhere on the roof's large faces, so on both sides of a ridge."""
    faces = [face for face in building.faces if face.normal[2] > 0.5]
    faces = [face for face in faces if np.ptp(face.corners_m[:, :2], axis=0).min() > 3.5]
    faces = sorted(faces, key=lambda face: face.corners_m[:, 2].mean())[-2:]
    spots_m = []
    for index in rng.integers(len(faces), size=count):
        first, second, _, last = faces[index].corners_m
        along, across = rng.uniform(0.15, 0.85, 2)
        on_face_m = first + along * (second - first) + across * (last - first)
        spots_m.append(on_face_m + CAMERA_HEIGHT_M * UP)
    return spots_m


def roofs(seeds: range, houses: int, photos: int) -> Iterator[list[tuple[np.ndarray, np.ndarray]]]:
    """For each roof, its photos' positions and their masks of the whole sphere."""
    for seed in seeds:
        town, rng = Neighbourhood.generate(seed), np.random.default_rng(seed)
        for index in rng.choice(len(town.buildings), houses, replace=False):
            yield [
                (spot_m, render.panorama(town, tuple(spot_m), OVERCAST, WIDTH_PX)[1])
                for spot_m in roof_spots(town.buildings[index], photos, rng)
            ]


def dome_of(
    mask: np.ndarray, heading_deg: float = 0, pitch_deg: float = 0, roll_deg: float = 0
) -> Dome:
    """What a camera with that pose gives, if it is taken to be level and to face north."""
    sphere = Sphere(pitch_deg=pitch_deg, roll_deg=roll_deg, heading_deg=-heading_deg)
    return Dome.from_shares(sphere.look_up(mask, *sphere.shares(DIRECTIONS)) / 255)
