"""Bare trees and a surveyor in the picture: `scripts/run python -m benchmarks.seasons_and_people`.

Rendered spots go through the whole job with and without each. Their pictures are kept.
"""

import argparse
import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood, Position
from scenes.survey import ORIGIN, place_of
from scenes.surveyor import with_surveyor
from skyshade_qgis import api
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.solar.sun import clear_sky_steps
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

LENS, PLANE, ALBEDO = view_lens(1024), Plane(30, 180), 0.2
JANUARY, JULY = (datetime(2026, month, 15, 17, tzinfo=UTC) for month in (1, 7))
MONTHS = list(SHADE_FIELDS[:12])
OVERCAST = Lighting(cloud_cover=1)


def photograph(
    folder: Path,
    town: Neighbourhood,
    spots: Sequence[Position],
    headings_deg: Sequence[float],
    taken: datetime = JULY,
) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for number, (spot, heading_deg) in enumerate(zip(spots, headings_deg, strict=True)):
        if not (path := folder / f"{number:02}.jpg").exists():
            view, _ = render.fisheye(town, spot, replace(OVERCAST, seed=number), LENS, heading_deg)
            exif = geotag(place_of(*spot[:2]), taken, heading_deg)
            Image.fromarray(view).save(path, quality=92, exif=exif)
    return folder


def photobombed(photos: Path) -> Path:
    folder = photos.with_name(f"{photos.name} with surveyor")
    folder.mkdir(exist_ok=True)
    for seed, path in enumerate(sorted(photos.iterdir())):
        if not (folder / path.name).exists():
            with Image.open(path) as image:
                view = Image.fromarray(with_surveyor(read_pixels(path), LENS, seed))
                view.save(folder / path.name, quality=92, exif=image.getexif())
    return folder


def assessed(folder: Path) -> pd.DataFrame:
    return api.assess(folder, fov=180, tilt=30, azimuth=180, weather="clearsky")


def report_leaves(work: Path, seed: int, count: int) -> None:
    town = Neighbourhood.generate(seed)
    leafy = replace(town, trees=tuple(replace(t, leafiness=t.leafiness or 1) for t in town.trees))
    bare = replace(town, trees=tuple(replace(tree, leafiness=0) for tree in town.trees))
    spots, norths = leafy.spots(2 * count)[count:], [0] * count  # the shadier half
    summer = assessed(photograph(work / f"summer {seed}", leafy, spots, norths))
    winter = assessed(photograph(work / f"winter {seed}", bare, spots, norths, JANUARY))
    as_taken = [Dome.from_png(png).described(leaf_months=()) for png in winter["dome"]]
    july = {
        "summer": summer["shade_07"],
        "winter": winter["shade_07"],
        "winter, rule off": [months_of(dome)[6] for dome in as_taken],
    }
    print(f"July's coefficient\n{pd.DataFrame(july).T.round(2).to_string()}")


def report_surveyor(name: str, photos: Path) -> None:
    """A month's range runs from its figure to that with the unseen sky open."""
    alone, crowded = assessed(photos), assessed(photobombed(photos))
    true, stated = (rows[MONTHS].to_numpy(float) for rows in (alone, crowded))
    domes = map(Dome.from_png, crowded["dome"])
    if_open = np.array([months_of(Dome(dome.at_most)) for dome in domes])
    outside = np.maximum(true - np.maximum(stated, if_open), np.minimum(stated, if_open) - true)
    is_held = alone["access"].between(crowded["access_lo"], crowded["access_hi"])
    found, filled, false = (
        rows["codes"].fillna("").str.contains(code).sum()
        for rows, code in ((crowded, "intruder"), (crowded, "filled_in"), (alone, "intruder"))
    )
    print(
        f"{name}: found in {found} of {len(alone)}, filled in {filled}, falsely in {false}. "
        f"Each photo's worst month\n  moved by {abs(stated - true).max(axis=1).round(2)}\n"
        f"  outside its range by {outside.clip(0).max(axis=1).round(2)}\n"
        f"  the range of access holds that without the surveyor in {is_held.sum()}"
    )


@cache
def clear_sky() -> Sky:
    return Sky(cache(lambda: clear_sky_steps(ORIGIN)))


def months_of(dome: Dome) -> list[float]:
    figures = sun_figures(dome, clear_sky(), PLANE, ALBEDO)
    return [figures[month] for month in MONTHS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks/scenes"))
    parser.add_argument("--seed", type=int, default=13)
    options = parser.parse_args()
    logging.disable(logging.WARNING)  # each row's note
    report_leaves(options.work, options.seed, 8)

    town, rng = Neighbourhood.generate(options.seed), np.random.default_rng(options.seed)
    east_m, north_m, up_m = town.spots(6)[2]  # in a street
    one_site = [(east_m + 1.5 * (n % 3), north_m + 1.5 * (n // 3), up_m) for n in range(6)]
    surveys = {
        "one site, facing any way": (one_site, rng.uniform(0, 360, 6).round()),
        "one site, facing north": (one_site, np.zeros(6)),
        "a suburb, facing any way": (town.spots(8), rng.uniform(0, 360, 8).round()),
    }
    for name, (spots, headings_deg) in surveys.items():
        folder = options.work / f"{name} {options.seed}"
        report_surveyor(name, photograph(folder, town, spots, headings_deg.tolist()))


if __name__ == "__main__":
    main()
