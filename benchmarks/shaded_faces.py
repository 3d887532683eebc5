"""Shaded roof faces of rendered neighbourhoods: five photos of each, and the truth between them."""

import pickle  # nosec B403: only for this script's own cache
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

from scenes import render, shapes
from scenes.buildings import Building
from scenes.cameras import Equirectangular
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from scenes.survey import DISK_PX, FOV_DEG, MARGINS_PX, ORIGIN, WEATHER_FILE
from scenes.visibility import NOTHING, nearest_faces, nearest_flakes
from skyshade_qgis.core.dome.directions import angles_deg
from skyshade_qgis.core.dome.grid import COLUMNS, ROWS, Dome
from skyshade_qgis.core.ground import SPOT_HEIGHT_M, positions_deg
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

SHADED = (0.4, 0.93)  # the solar access in a face's middle
FACES_PER_TOWN, TRUE_SPOTS = 4, 12
SKIES = Skies(WebClient(Settings()))
_SPHERE = Equirectangular(COLUMNS, 2 * ROWS, heading_deg=180)
_DIRECTIONS = _SPHERE.directions()[:ROWS]


@dataclass(frozen=True)
class Trial:
    """Positions are (east, north, up) in the town, and domes are exact."""

    seed: int
    face: Face
    drawn: list[tuple[shapely.Polygon, float]]  # what stands on the roof, and how far above it
    cameras_m: np.ndarray
    camera_domes: list[Dome]
    spots_m: np.ndarray
    spot_domes: list[Dome]

    @property
    def other_faces(self) -> list[Face]:
        """That behind the ridge, on which the chimney may stand."""
        building = Neighbourhood.generate(self.seed).buildings[int(self.face.name.split("_")[1])]
        return [face for face in roof_faces(building) if face.plane != self.face.plane]


def roof_faces(building: Building) -> list[Face]:
    return [_face("other", roof) for roof in _roofs_and_stack(building)[0]]


def stack_outline(building: Building) -> shapely.Polygon:
    return on_map(_roofs_and_stack(building)[1].corners_m)


def trials(first_seed: int, number: int, cache: Path) -> list[Trial]:
    path = cache / f"faces_{first_seed}_{number}.pickle"
    if not path.exists():
        towns = (Neighbourhood.generate(seed) for seed in count(first_seed))
        found = (trial for town in towns for trial in islice(_trials_in(town), FACES_PER_TOWN))
        path.write_bytes(pickle.dumps(list(islice(found, number))))
    return pickle.loads(path.read_bytes())  # nosec B301


def write_photos(trial: Trial, folder: Path) -> None:
    """Fisheye photos with north at the top, under one random sky."""
    folder.mkdir(parents=True, exist_ok=True)
    town, lens = Neighbourhood.generate(trial.seed), view_lens(DISK_PX, fov_deg=FOV_DEG)
    rng = np.random.default_rng(list(trial.face.name.encode()))
    azimuth_deg, elevation_deg, cloud = rng.uniform((100, 25, 0), (260, 70, 1))
    lighting = Lighting(azimuth_deg, elevation_deg, cloud, seed=trial.seed)
    for number, camera_m in enumerate(trial.cameras_m):
        disk, _ = render.fisheye(town, camera_m, lighting, lens)
        picture = Image.fromarray(np.pad(disk, MARGINS_PX))
        picture.save(folder / f"{number}.jpg", quality=92)


def exact_dome(town: Neighbourhood, position_m: np.ndarray) -> Dome:
    position_m = position_m.astype(np.float32)
    face_at, free_m = nearest_faces(town.faces(), position_m, _DIRECTIONS)
    offsets_m = town.flakes(position_m).corners_m - position_m
    flake_at = nearest_flakes(_SPHERE.outlines_px(offsets_m), offsets_m, free_m)
    return Dome.from_shares((face_at == NOTHING) & (flake_at == NOTHING)).facing(0, "user")


def on_map(corners_m: np.ndarray) -> shapely.Polygon:
    return shapely.Polygon(positions_deg(ORIGIN, corners_m[:, :2]))


def _trials_in(town: Neighbourhood) -> Iterator[Trial]:
    rng, sky = np.random.default_rng(town.seed), SKIES.at(ORIGIN, str(WEATHER_FILE)).sky
    lift_m = np.array([0, 0, SPOT_HEIGHT_M])
    for number in rng.permutation(len(town.buildings)):
        building = town.buildings[number]
        roofs, stack = _roofs_and_stack(building)
        roof = max(roofs, key=lambda each: rng.random() - each.normal[1])  # seldom a northern one
        face = _face(f"{town.seed}_{number}", roof)
        middle = exact_dome(town, roof.corners_m.mean(axis=0) + lift_m)
        if not SHADED[0] < sun_figures(middle, sky, face.plane, 0.2)["access"] < SHADED[1]:
            continue
        five = np.array([(0.1, 0.15), (0.9, 0.15), (0.5, 0.5), (0.1, 0.85), (0.9, 0.85)])
        cameras_m = _clear_of(stack, roof, five + rng.uniform(-0.05, 0.05, (5, 2)), 0.6) + lift_m
        spots_m = _clear_of(stack, roof, rng.uniform(0.03, 0.97, (TRUE_SPOTS, 2)), 0.3) + lift_m
        top_m = stack.corners_m.mean(axis=0)
        above_m = max((top_m - each.corners_m[0]) @ each.normal / each.normal[2] for each in roofs)
        yield Trial(
            town.seed,
            face,
            [(on_map(stack.corners_m), float(above_m))],
            cameras_m,
            [exact_dome(town, camera_m) for camera_m in cameras_m],
            spots_m,
            [exact_dome(town, spot_m) for spot_m in spots_m],
        )


def _face(name: str, roof: shapes.Face) -> Face:
    azimuth_deg, elevation_deg = map(float, angles_deg(roof.normal))
    plane = Plane(round(90 - elevation_deg, 2), round(azimuth_deg, 2))
    return Face(name, on_map(roof.corners_m), plane)


def _roofs_and_stack(building: Building) -> tuple[list[shapes.Face], shapes.Face]:
    """The roof's faces, and the top of its chimney or lift house."""
    upward = [face for face in building.faces if face.normal[2] > 0.5]
    is_block = upward[0].normal[2] > 0.99
    return (upward[1:2], upward[2]) if is_block else (upward[:2], upward[3])


def _clear_of(
    stack: shapes.Face, roof: shapes.Face, shares: np.ndarray, room_m: float
) -> np.ndarray:
    """Spots at shares of the roof's sides, moved towards its middle until they are free."""
    first, second, _, last = roof.corners_m
    sides_m, taken = np.array([second - first, last - first]), shapely.Polygon(stack.corners_m)
    while True:
        spots_m = first + shares @ sides_m
        is_near = shapely.dwithin(taken, shapely.points(spots_m), room_m)
        if not is_near.any():
            return spots_m
        shares = np.where(is_near[:, None], 0.95 * shares + 0.025, shares)
