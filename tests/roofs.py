"""Faces, and what stands on them, in metres east and north of Greensboro."""

import shapely

from skyshade_qgis.core.ground import positions_deg
from skyshade_qgis.core.siting.faces import read_face
from tests.sites import GREENSBORO


def on_map(shape_m):
    return shapely.transform(shape_m, lambda pairs_m: positions_deg(GREENSBORO, pairs_m))


def face(outline_m, tilt=30, azimuth=180, name="south"):
    return read_face(on_map(outline_m), {"name": name, "tilt": tilt, "azimuth": azimuth}, 1)
