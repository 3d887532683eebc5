"""Recalculate against a plain hourly pvlib calculation; the best plane; the battery. One run."""

import argparse
import tempfile
import warnings
from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
import pvlib

from benchmarks.inputs import write_points
from benchmarks.timing import in_processing, median_ms
from scenes.survey import WEATHER_FILE
from skyshade_qgis.core.angles import NO_ANGLES
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Record
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.best_plane import best_plane
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.sources.photo.masks.files import read_mask
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.core.weather.files import read_weather_file
from skyshade_qgis.core.weather.hours import Weather
from skyshade_qgis.jobs.battery import OffGridBattery

POINTS = 10_000
TILT, AZIMUTH = 30, 180
FOV_DEG = 165  # so that every dome has unseen sky


def stored_point(mask_path: Path, heading_deg: float) -> Row:
    """From the mask of a real photo, taken as equidistant."""
    mask = read_mask(mask_path) / 255
    radius = (90 - grid.ELEVATIONS_DEG[:, None]) / (FOV_DEG / 2)
    offsets = (radius.clip(max=0.999) * f(np.radians(grid.AZIMUTHS_DEG)) for f in (np.cos, np.sin))
    rows, columns = (((1 - offset) / 2 * len(mask)).astype(int) for offset in offsets)
    made = grid.Dome.from_shares(mask[rows, columns], radius < 1).facing(heading_deg, "user")
    plane = {"tilt": TILT, "azimuth": AZIMUTH, "plane_from": "user"}
    return {"dome": made.png, "weather": str(WEATHER_FILE), **plane}


def plain_pvlib(stored: Row, weather: Weather) -> tuple[pd.Series, float]:
    """Monthly shading and the yield, as one would write it for one point. No best plane."""
    hours, shares = weather.hours, grid.Dome.from_png(stored["dome"]).at_least / grid.OPEN
    sun = pvlib.solarposition.get_solarposition(hours.index, *weather.place)
    light = pvlib.irradiance.get_total_irradiance(
        TILT,
        AZIMUTH,
        *(sun[angle] for angle in ("apparent_zenith", "azimuth")),
        *(hours[part] for part in ("dni", "ghi", "dhi")),
        dni_extra=pvlib.irradiance.get_extra_radiation(hours.index),
        model="perez",
    )
    sunlit = shares.take(grid.cell_indices(sun["azimuth"], sun["apparent_elevation"]))
    svf = grid.COSINE_WEIGHT_BY_ROW @ shares.mean(axis=1)
    shaded = light["poa_direct"] * sunlit + light["poa_diffuse"] * svf
    cell_c = pvlib.temperature.faiman(shaded, hours["temp_air"], hours["wind_speed"])
    dc_kw = pvlib.pvsystem.pvwatts_dc(shaded, cell_c, 1, -0.0037)
    with_shade, without = (x.groupby(hours["month"]).sum() for x in (shaded, light["poa_global"]))
    return 1 - with_shade / without, pvlib.inverter.pvwatts(0.86 * dc_kw, 1).sum()


def recalculate_ms(points: list[Row], places: list[Place]) -> float:
    """For each point, from GeoPackage to GeoPackage, with the weather's reading and its sky."""
    with tempfile.TemporaryDirectory() as work:
        for name, count in (("warm_up", 1), ("town", POINTS)):
            given = {"INPUT": Path(work, f"{name}.gpkg"), "OUTPUT": Path(work, f"{name}_new.gpkg")}
            rows = zip(range(count), cycle(places), cycle(points))
            write_points(given["INPUT"], (Record(row, shape=place) for _, place, row in rows))
            cost = in_processing("recalculate", given)
    return 1000 * cost.seconds / POINTS


def main() -> None:
    warnings.simplefilter("ignore", DeprecationWarning)  # pvlib's; QGIS has turned them on
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    masks = sorted((parser.parse_args().shared / "evaluation/masks").glob("*.png"))
    points = [stored_point(path, 37 * n) for n, path in enumerate(masks)]
    weather, calculator = read_weather_file(WEATHER_FILE), Calculator(Skies(WebClient(Settings())))
    place, battery = weather.place, OffGridBattery().system(calculator)
    sites = [calculator.site(read_point(point, place)) for point in points]
    region = [Place(*(place + np.array(steps) / 10)) for steps in np.ndindex(10, 10)]

    plain_ms, ours_ms = (
        median_ms(lambda p: plain_pvlib(p, weather), points),
        recalculate_ms(points, [place]),
    )
    times_ms = {
        "Plain hourly pvlib": plain_ms,
        f"`recalculate` in Processing, {POINTS} points": ours_ms,
        f"The same, scattered over {len(region)} weather cells": recalculate_ms(points, region),
        "Best plane, from a dome": median_ms(lambda s: best_plane(s.sky.past(s.dome), 0.2), sites),
        "Battery, from a stored row": median_ms(lambda p: battery.row(p, place, NO_ANGLES), points),
    }
    print("| For one point | ms |\n|---|---|")
    for name, ms in times_ms.items():
        print(f"| {name} | {ms:.2f} |")
    print(
        f"\nRecalculate: {1000 / ours_ms:.0f} points a second, {plain_ms / ours_ms:.0f} times pvlib"
    )


if __name__ == "__main__":
    main()
