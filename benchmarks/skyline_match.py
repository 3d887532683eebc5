"""How well a surface model gives north and position to rendered photos that have no other clue."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from PIL import Image

from scenes import render
from scenes.heights import write_surface
from scenes.lighting import Lighting
from scenes.neighbourhood import STREETS_NORTH_M, Neighbourhood
from scenes.survey import DISK_PX, FOV_DEG, MARGINS_PX, ORIGIN, START
from skyshade_qgis import api
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

FIRST_SEED = 310  # the method was tuned on the towns from 100 to 105 and from 300 to 303
PER_TOWN, POSITION_ERR_M = 10, 3
CLOSE, WRONG = (2, 1), (5, 2)  # degrees and metres


class Shot(NamedTuple):
    name: str
    camera_m: np.ndarray
    heading_deg: float
    stated: Place


def shots(town: Neighbourhood, count: int = PER_TOWN) -> Iterator[Shot]:
    """By turns on a roof, from lying on it to hand-held, and from a car in the street."""
    rng = np.random.default_rng([town.seed, 17])
    for number in range(count):
        if number % 2:
            north_m = rng.choice(STREETS_NORTH_M) + rng.uniform(-2, 2)
            kind, camera_m = "street", np.array([rng.uniform(-60, 60), north_m, 2.2])
        else:
            building = town.buildings[rng.integers(len(town.buildings))]
            eave_m = building.footprint_m[1] - building.footprint_m[0]
            lift_m = np.array([0, 0, rng.uniform(0.2, 1.6)])
            kind, camera_m = (
                "roof",
                building.roof_spot_m + rng.uniform(-0.3, 0.15) * eave_m + lift_m,
            )
        way = rng.uniform(0, 2 * np.pi)
        stated = ORIGIN.moved(*camera_m[:2] + POSITION_ERR_M * np.array([np.sin(way), np.cos(way)]))
        yield Shot(f"{number:02}_{kind}.jpg", camera_m, rng.uniform(0, 360), stated)


def write_photos(town: Neighbourhood, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    overcast, lens = Lighting(cloud_cover=1, seed=town.seed), view_lens(DISK_PX, fov_deg=FOV_DEG)
    for name, camera_m, heading_deg, stated in shots(town):
        if (folder / name).exists():
            continue
        if "street" in name:
            picture, _ = render.panorama(town, tuple(camera_m), overcast, 2048, heading_deg)
        else:
            disk, _ = render.fisheye(town, tuple(camera_m), overcast, lens, heading_deg)
            picture = np.pad(disk, MARGINS_PX)
        Image.fromarray(picture).save(folder / name, quality=92, exif=geotag(stated, START, None))


def errors(town: Neighbourhood, photos: Path, surface: Path) -> Iterator[dict]:
    """NaN where the model gave no north, or did not move the point."""
    rows = api.assess(photos, fov=FOV_DEG, surface=surface).sort_values("photo")
    for shot, row in zip(shots(town), rows.itertuples(), strict=True):
        place = Place(row.latitude, row.longitude)
        has_north, was_moved = row.north_from == "surface", place.distance_m(shot.stated) > 0.1
        yield {
            "deg": abs(turn_deg(row.heading - shot.heading_deg)) if has_north else np.nan,
            "m": place.distance_m(ORIGIN.moved(*shot.camera_m[:2])) if was_moved else np.nan,
            "gap": row.dsm_gap,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder that keeps the renders between runs")
    parser.add_argument("--towns", type=int, default=6)
    arguments = parser.parse_args()
    towns = [Neighbourhood.generate(FIRST_SEED + at) for at in range(arguments.towns)]
    print("| Model | Photos | North given | Moved | Within 2° and 1 m | Wrong | Median gap |")
    print("|---|---|---|---|---|---|---|")
    for label, has_trees in {"True": True, "Without its trees": False}.items():
        found: list[dict] = []
        for town in towns:
            photos, surface = (arguments.cache / f"{town.seed}{end}" for end in ("", ".tif"))
            write_photos(town, photos)
            found += errors(town, photos, write_surface(surface, town, ORIGIN, trees=has_trees))
        table = pd.DataFrame(found)
        both = table[["deg", "m"]]
        close, wrong = (both <= CLOSE).all(axis=1).sum(), (both > WRONG).any(axis=1).sum()
        cells = [label, len(table), *both.count(), close, wrong, f"{table.gap.median():.3f}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
