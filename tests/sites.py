"""Stored points and sites for the jobs that start from a dome."""

import csv
from functools import cache

import cv2
import numpy as np
from PIL import Image

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, COLUMNS, ELEVATIONS_DEG, ROWS, Dome
from skyshade_qgis.core.exports.job import INDEX, Export
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.solar.sky import Sky
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.jobs.export import ExportFiles
from tests import years

GREENSBORO = Place(*years.GREENSBORO)
QUIET = Progress()
OPEN, CLOSED = Dome.from_shares(1), Dome.from_shares(0)


@cache
def calculator(weather=None):
    return Calculator(
        Skies(WebClient(Settings())) if weather is None else calculator().skies, weather
    )


def sky_of(steps):
    return Sky(lambda: steps)


def stored(dome, plane=(30, 180), weather=years.TMY3, **cells):
    png = dome.facing(0, "user").png
    return {"dome": png, "tilt": plane[0], "azimuth": plane[1], "weather": str(weather), **cells}


def site(dome, plane=(30, 180), weather=years.TMY3, place=GREENSBORO):
    return calculator().site(read_point(stored(dome, plane, weather), place))


def defaults(job, **given):
    return vars(job()) | given


def wall(from_deg, to_deg, height_deg):
    return Dome.from_horizon(height_deg * ((AZIMUTHS_DEG - from_deg) % 360 < to_deg - from_deg))


def blotches(seed, cover=0.5):
    """Crowns and gaps of all sizes, overhead too."""
    rng = np.random.default_rng(seed)
    layers = (rng.normal(size=(n, 3 * n)) / n**0.6 for n in (2, 6, 20, 60))
    noise = sum(cv2.resize(each, (COLUMNS, ROWS)) for each in layers)
    return Dome.from_shares(noise > np.quantile(noise, cover))


def from_upward_mask(path):
    """An equidistant disk of 180° that fills its square."""
    mask = np.asarray(Image.open(path).convert("L")) / 255
    radius, azimuth = (90 - ELEVATIONS_DEG[:, None]) / 90, np.radians(AZIMUTHS_DEG)
    x, y = ((1 - radius * part(azimuth)) / 2 * len(mask) for part in (np.sin, np.cos))
    return Dome.from_shares(mask[y.astype(int), x.astype(int)])


def exported(folder, rows, place=GREENSBORO, progress=QUIET, **given):
    """The index of an export, as a list of rows."""
    values = defaults(ExportFiles, **given)
    weather = None if values["weather"] == "keep" else values["weather"]
    points = [(row, place, Angles()) for row in rows]
    Export(folder, values, calculator(weather)).write(points, Tally(progress), progress)
    with (folder / INDEX).open(encoding="utf-8") as index:
        return list(csv.DictReader(index))
