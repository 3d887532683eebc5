"""Surveys of rendered roofs, as a careless phone would take them. Renders are kept on disk."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from PIL import Image

from benchmarks.rendered import roof_spots
from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from scenes.survey import place_of
from skyshade_qgis.core.dome.directions import levelling
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk, view_lens
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping, dome_cells, look_up
from skyshade_qgis.core.sun_path import sun_angles_deg

SIDE_PX = 1024
WIDE_LENS = view_lens(1152, fov_deg=215)
WIDE = ViewMapping(WIDE_LENS, WIDE_LENS.disk)
# On one day the sun is near noon, and on the other it climbs.
STARTS = datetime(2026, 3, 20, 16, 45, tzinfo=UTC), datetime(2026, 6, 10, 14, tzinfo=UTC)
PAUSE = timedelta(minutes=3)
GPS_ERROR_M = 2


@dataclass(frozen=True, eq=False)
class Scene:
    """What a level, wide lens sees from one spot, with north at the top."""

    picture: np.ndarray
    mask: np.ndarray
    place: Place
    taken: datetime

    @property
    def dome(self) -> Dome:
        return Dome(dome_cells(self.mask, np.full_like(self.mask, 255), WIDE)).facing(0, "user")


@dataclass(frozen=True)
class Phone:
    """It is said to have an equidistant lens of 180°."""

    make: str = "Phone"
    lean_deg: float = 3  # the spread on each axis
    compass_noise_deg: float | None = 4  # None: it has no compass
    compass_offset_deg: float = 90
    fov_deg: float = 180
    projection: str = "equidistant"
    clock_error_h: float = 0
    is_mirrored: bool = False
    steady_lean_deg: float = 0  # of the top edge, in every photo


def roof(cache: Path, seed: int, photos: int, is_overcast: bool) -> list[Scene]:
    town, rng = Neighbourhood.generate(seed), np.random.default_rng(seed)
    building, scenes = town.buildings[rng.integers(len(town.buildings))], []
    cloud_cover = 1 if is_overcast else rng.uniform(0, 0.4)
    for number, spot_m in enumerate(roof_spots(building, photos, rng)):
        place = place_of(*(spot_m[:2] + rng.normal(0, GPS_ERROR_M, 2)))
        taken, path = (
            STARTS[seed % 2] + number * PAUSE,
            cache / f"{seed}_{number}_{is_overcast}.png",
        )
        if not path.exists():
            azimuth_deg, elevation_deg = np.ravel(sun_angles_deg(pd.DatetimeIndex([taken]), place))
            lighting = Lighting(
                azimuth_deg, elevation_deg, cloud_cover, seed=100 * seed + number // 2
            )
            layers = render.fisheye(town, tuple(spot_m), lighting, WIDE_LENS)
            cache.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(path), np.dstack(layers))
        layers = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
        scenes.append(Scene(layers[..., :3].copy(), layers[..., 3].copy(), place, taken))
    return scenes


def photograph(scene: Scene, phone: Phone, rng: np.random.Generator, path: Path) -> np.ndarray:
    """Writes the photo, and its exact mask beside it. Returns its heading, pitch and roll."""
    heading_deg, (pitch_deg, roll_deg) = rng.uniform(0, 360), rng.normal(0, phone.lean_deg, 2)
    pitch_deg += phone.steady_lean_deg
    lens = view_lens(SIDE_PX, phone.projection, phone.fov_deg)
    mapping = replace(ViewMapping(lens, lens.disk, pitch_deg, roll_deg), mirror=phone.is_mirrored)
    pixels = np.dstack(np.meshgrid(*[np.arange(SIDE_PX, dtype=np.float32)] * 2))
    directions = mapping.directions(pixels, SIDE_PX) @ levelling(0, 0, heading_deg).T
    at, seen = WIDE.pixels(directions.astype(np.float32), len(scene.mask)), in_disk(SIDE_PX)
    tag_deg = heading_deg - phone.compass_offset_deg + rng.normal() * (phone.compass_noise_deg or 0)
    exif = geotag(
        scene.place,
        scene.taken + timedelta(hours=phone.clock_error_h),
        None if phone.compass_noise_deg is None else tag_deg % 360,
        phone.make,
    )
    Image.fromarray(look_up(scene.picture, at) * seen[..., None]).save(path, quality=92, exif=exif)
    cv2.imwrite(str(path.with_suffix(".png")), look_up(scene.mask, at) * seen)
    return np.array([heading_deg, pitch_deg, roll_deg])
