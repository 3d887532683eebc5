import numpy as np
import pyproj
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.ground import boxes_around, local_crs, offsets_m, positions_deg
from skyshade_qgis.core.place import Place

METRES = st.floats(-5000, 5000)


def test_a_degree_at_the_equator_has_its_published_lengths():
    assert Place(0, 0).distance_m(Place(0, 1)) == pytest.approx(111_319.5, abs=0.1)
    assert Place(-0.5, 0).distance_m(Place(0.5, 0)) == pytest.approx(110_574.3, abs=0.1)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.floats(-80, 80), st.floats(-180, 180), METRES, METRES)
def test_places_offsets_and_the_local_crs_share_one_earth(latitude, longitude, east_m, north_m):
    here = Place(latitude, longitude)
    there = here.moved(east_m, north_m)
    to_local = pyproj.Transformer.from_crs(4326, local_crs(here))
    assert to_local.transform(*there) == pytest.approx((east_m, north_m), abs=1e-3)
    pairs = positions_deg(here, np.array([[east_m, north_m]] * 2))
    assert offsets_m(here, pairs)[0] == pytest.approx((east_m, north_m), abs=1e-3)
    assert any(
        west <= there.longitude <= east and south <= there.latitude <= north
        for west, south, east, north in boxes_around(here, 5050)
    )
