"""Faces, and what stands on them, in metres east and north of Greensboro."""

import numpy as np
import shapely

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.ground import positions_deg
from skyshade_qgis.core.point import PlaneChoice, Point
from skyshade_qgis.core.siting.faces import read_face
from skyshade_qgis.core.siting.from_photos import PhotoSource
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.roofs import Roofs
from tests import years
from tests.sites import GREENSBORO, calculator


def on_map(shape_m):
    return shapely.transform(shape_m, lambda pairs_m: positions_deg(GREENSBORO, pairs_m))


def face(outline_m, tilt=30, azimuth=180, name="south"):
    return read_face(on_map(outline_m), {"name": name, "tilt": tilt, "azimuth": azimuth}, 1)


def seen_from(camera_m, blocks, on=None):
    """The exact dome beside upright blocks: west, south, east, north and top, in metres.

    The face that the camera is `on` shows in it too.
    """
    rays, is_hidden = grid.DIRECTIONS, False
    if on:
        way_m = -(camera_m @ on.plane.normal) / (rays @ on.plane.normal)
        met_m = camera_m + way_m[..., None] * rays
        is_hidden = (way_m > 0) & shapely.contains_xy(on.outline_m, met_m[..., 0], met_m[..., 1])
    for west, south, east, north, top in blocks:
        walls = (np.array([[west, south, -99], [east, north, top]]) - camera_m)[
            :, None, None
        ] / rays
        enters, leaves = walls.min(axis=0).max(axis=-1), walls.max(axis=0).min(axis=-1)
        is_hidden = is_hidden | ((enters < leaves) & (leaves > 0))
    exact = {"north_err_deg": 0, "level_err_deg": 0, "horizon_err_deg": 0}
    return Dome.from_shares(np.broadcast_to(~np.bool_(is_hidden), rays.shape[:2])).facing(
        0, "user", **exact
    )


def spot_m(on, east_m, north_m):
    """0.2 m above a face whose centre is at the origin."""
    return on.spots_m(np.array([east_m, north_m], float), 0.2)


def photo(dome, east_m, north_m):
    return Point(dome, GREENSBORO.moved(east_m, north_m), weather=str(years.TMY3))


def photos(on, places_m, blocks=()):
    return [photo(seen_from(spot_m(on, *place_m), blocks, on), *place_m) for place_m in places_m]


def surveyed(faces, points, keep_out=(), weather=None, racks=(None, None)):
    drawn = KeepOut([(on_map(shape_m), {"height": m}) for shape_m, m in keep_out], faces)
    source = PhotoSource([(point, None) for point in points], faces, drawn)
    under = source.as_assessed(calculator(weather))
    return Roofs(faces, source, drawn, under, PlaneChoice(*racks), photographed=source.places)
