"""From geometries and options to the places that are searched."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.street.stops import Feature, stops_of
from tests.painted import TURIN
from tests.street.running import assess_street
from tests.street.services import east


def stops(kind, coordinates, spacing_m=20):
    feature = Feature({"type": kind, "coordinates": coordinates}, None, None)
    return list(stops_of([feature], spacing_m))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(0, 300), max_size=8), st.integers(1, 50))
def test_a_line_s_points_depend_on_the_spacing_and_not_on_its_vertices(vertices_m, spacing_m):
    line = [east(0, north_m)[::-1] for north_m in [0, *sorted(vertices_m), 300.5]]
    found, wanted_m = stops("LineString", line, spacing_m), range(0, 301, spacing_m)
    assert [stop.along_m for stop in found] == list(wanted_m)
    latitudes = [east(0, north_m)[0] for north_m in wanted_m]
    assert [stop.place.latitude for stop in found] == pytest.approx(latitudes, abs=1e-7)


def test_a_line_may_cross_the_date_line():
    found = stops("LineString", [(179.9999, -16.8), (-179.9999, -16.8)], 8)  # 21 m
    assert [round(stop.place.longitude) for stop in found] == [180, 180, -180]


def test_every_part_is_used():
    assert len(stops("MultiPoint", [(8, 45, 300), (8.1, 45, 300)])) == 2
    assert len(stops("MultiLineString", [[(8, 45), (8, 45.0003)], [], [(9, 45), (9, 45)]])) == 3


def test_a_part_without_a_place_gets_a_row_beside_the_others():
    found = stops("MultiPoint", [(8, 45), (8, 450), (None, 45), (8.1, 45, None)])
    assert [stop.place for stop in found] == [(45, 8), None, None, (45, 8.1)]


def test_the_members_of_a_collection_are_used():
    point = {"type": "Point", "coordinates": (8, 45)}
    square = {"type": "Polygon", "coordinates": [[(8, 45), (9, 45), (9, 46), (8, 45)]]}
    collection = {"type": "GeometryCollection", "geometries": [point, square]}
    assert [s.place for s in stops_of([Feature(collection, None, None)], 20)] == [(45, 8), None]


def test_a_feature_without_a_place_gets_a_row(serve, by_colour):
    serve()
    square = {"type": "Polygon", "coordinates": [[(8, 45), (9, 45), (9, 46), (8, 45)]]}
    rows = assess_street([None, square, (4983437.0, 421185.0), (0.0, 0.0)])
    assert len(rows) == 4 and all("no point or line" in row["note"] for row in rows)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("radius", 0),
        ("radius", 5000),
        ("spacing", 0),
        ("rate", 1e-9),
        ("date_from", "01/02/2024"),
        ("date_to", "2024-02-30"),
        ("picture_months", "summer"),
    ],
)
def test_a_bad_option_is_named_before_any_request(serve, option, value):
    town = serve()
    with pytest.raises(SkyShadeError, match=f"^{option.upper()} is"):
        assess_street([TURIN], **{option: value})
    assert not town.requests
