"""Assessed points made straight from domes, at Greensboro."""

import numpy as np
import pyproj
import shapely

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import PlaneChoice, Point
from tests.jobs import dome_of
from tests.painted import separation_deg
from tests.sites import calculator
from tests.years import GREENSBORO, TMY3

HERE = Place(*GREENSBORO)
FAILED = {"photo": "broken.jpg", "status": "failed", "note": "It is no photo. Take it again."}
GEOD = pyproj.Geod(ellps="WGS84")


def point(sky, plane=(0, 180), weather=TMY3, place=HERE, has_north=True, **more):
    """A stored row. `sky` is a dome or a scene."""
    dome = dome_of(sky) if callable(sky) else sky
    dome = dome.facing(0, "user") if has_north else dome
    row = calculator(str(weather)).row(Point(dome, place, PlaneChoice.given(*plane)))
    return row | {"photo": "a.jpg", "dome": dome.png, **more}


def place_at(east_m, north_m, origin=HERE):
    azimuth_deg, distance_m = np.degrees(np.arctan2(east_m, north_m)), np.hypot(east_m, north_m)
    return Place(*GEOD.fwd(*origin[::-1], azimuth_deg, distance_m)[1::-1])


def mapped(shape_m, origin=HERE):
    """From metres east and north of the origin to WGS 84."""
    return shapely.transform(
        shape_m, lambda corners: np.array([place_at(*each, origin)[::-1] for each in corners])
    )


def leafy_tree(azimuth, elevation):
    return separation_deg(azimuth, elevation, 180, 50) > 28


def bare_tree(azimuth, elevation):
    """The same crown, of twigs that hide a fifth of it."""
    twigs = np.random.default_rng(0).random((90, 360)) < 0.2
    return leafy_tree(azimuth, elevation) | ~twigs[elevation.astype(int), azimuth.astype(int)]
