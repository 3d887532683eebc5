"""Faces from clicks on the map, and the planes that points take from them."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.ground import offsets_m, positions_deg
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.faces import read_face
from skyshade_qgis.core.siting.on_face import FaceFinder
from skyshade_qgis.core.siting.outlines import eave_azimuth_deg, rectangle
from skyshade_qgis.core.stored_point import read_point
from tests.sites import OPEN, calculator, stored
from tests.surveyed import HERE, mapped, place_at

FINDER = FaceFinder(
    [
        read_face(mapped(shapely.box(-4, -5, 0, 5)), {"name": "W", "tilt": 30, "azimuth": 270}, 1),
        read_face(mapped(shapely.box(0, -5, 4, 5)), {"name": "E", "tilt": 20, "azimuth": 90}, 2),
    ]
)


@pytest.mark.parametrize(
    ("east_m", "name", "plane", "code"),
    [
        (-1, None, (30, 270), None),
        (1, None, (20, 90), None),
        (4.2, None, (20, 90), None),
        (6, None, (20, 90), "beside_face"),
        (1, " w", (30, 270), "beside_face"),
        (10, None, (45, 180), "off_faces"),
        (1, "Garage", (45, 180), "unknown_face"),
    ],
)
def test_a_point_takes_its_faces_plane_and_says_when_it_lies_off_it(east_m, name, plane, code):
    point = read_point(stored(OPEN, (45, 180), face=name), place_at(east_m, 0))
    row = calculator().row(FINDER.on_its_face(point))
    assert ((row["tilt"], row["azimuth"]), row["codes"]) == (plane, code)


def test_without_faces_a_point_stays_as_it_is():
    point = read_point(stored(OPEN), HERE)
    assert FaceFinder().on_its_face(point) == point


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.floats(0, 359), st.floats(-75, 75), st.sampled_from([-1, 1]), st.floats(-20, 20))
def test_the_eave_gives_the_azimuth_from_either_end(azimuth_deg, latitude, way, aside_m):
    place, azimuth = Place(latitude, 20), np.radians(azimuth_deg)
    down = np.array([np.sin(azimuth), np.cos(azimuth)])
    along = way * np.array([down[1], -down[0]])
    clicks_m = np.array([0 * along, 10 * along, aside_m * along - 4 * down])
    corners = rectangle(positions_deg(place, clicks_m))
    assert (eave_azimuth_deg(corners) - azimuth_deg + 1) % 360 == pytest.approx(1, abs=0.01)
    assert shapely.Polygon(offsets_m(place, corners)).area == pytest.approx(40, abs=0.01)
