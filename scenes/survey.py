"""A rendered survey on disk: geotagged photos of one neighbourhood, and their exact masks."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pvlib
from PIL import Image

from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sun_path import sun_angles_deg

ORIGIN = Place(36.1, -79.95)  # Greensboro, whose typical year comes with pvlib
WEATHER_FILE = Path(pvlib.__file__).parent / "data" / "723170TYA.CSV"
START = datetime(2026, 6, 10, 13, tzinfo=UTC)
FOV_DEG, DISK_PX = 190, 1024
MARGINS_PX = ((28, 28), (208, 208), (0, 0))  # to a frame of 4:3


def place_of(east_m: float, north_m: float) -> Place:
    return ORIGIN.moved(east_m, north_m)


def write_survey(town: Neighbourhood, count: int, photos: Path, masks: Path) -> None:
    """Fisheye photos facing any way; every fourth is a panorama."""
    spots = town.spots(count)

    def photograph(number: int) -> None:
        rng = np.random.default_rng([town.seed, number])
        place, heading_deg = place_of(*spots[number][:2]), round(rng.uniform(0, 360), 1)
        taken = START + timedelta(minutes=10 * (number % 18))
        azimuth_deg, elevation_deg = sun_angles_deg(pd.DatetimeIndex([taken]), place)
        lighting = Lighting(azimuth_deg[0], elevation_deg[0], rng.uniform(0, 0.5), seed=number)
        if number % 4 == 3:
            picture, mask = render.panorama(town, spots[number], lighting, 2048, heading_deg)
        else:
            lens = view_lens(DISK_PX, fov_deg=FOV_DEG)
            disk, mask = render.fisheye(town, spots[number], lighting, lens, heading_deg)
            picture = np.pad(disk, MARGINS_PX)
        stem, exif = f"spot_{number + 1:02}", geotag(place, taken, heading_deg)
        Image.fromarray(picture).save(photos / f"{stem}.jpg", quality=92, exif=exif)
        Image.fromarray(mask).save(masks / f"{stem}.png")

    for folder in (photos, masks):
        folder.mkdir(parents=True, exist_ok=True)
    list(in_threads(photograph, range(count)))
