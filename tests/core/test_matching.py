"""A skyline against a surface model: north, position and disagreement."""

import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.point import Point
from skyshade_qgis.core.runtime.progress import UNHEARD
from skyshade_qgis.core.sources.photo.pose.bearings import measured
from skyshade_qgis.core.sources.surface.matching import match
from skyshade_qgis.core.sources.surface.mending import Mending
from tests import boxes
from tests.surfaces import ORIGIN, opened

EYE_M = (1, 2, 2)
CANYON = [(0, 11, 120, 8, 12), (0, -11, 120, 8, 12)]


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return opened(boxes.model(tmp_path_factory.mktemp("town") / "dsm.tif"))


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.floats(-6, 6), st.floats(0.3, 2.4), st.floats(0, 360), st.floats(0, 2 * np.pi))
def test_a_skyline_gives_north_and_position(town, east_m, up_m, heading_deg, way):
    eye_m = east_m, 1, up_m
    stated = boxes.place(eye_m).moved(3 * np.sin(way), 3 * np.cos(way))
    found = match(town, boxes.dome(eye_m, heading_deg=heading_deg), stated)
    assert abs(turn_deg(found.heading_deg - heading_deg)) < min(1.5, 2 * found.north_err_deg)
    assert found.place.distance_m(boxes.place(eye_m)) < min(0.6, 2 * found.place_err_m)
    assert found.gap < 0.01


def test_a_street_that_looks_alike_both_ways_needs_a_compass_and_gives_no_position(tmp_path):
    street = opened(boxes.model(tmp_path / "dsm.tif", CANYON))
    dome = boxes.dome((0, 0, 2), CANYON, 70)
    assert match(street, dome, ORIGIN).north_err_deg is None
    found = match(street, dome, ORIGIN, heading_odds=measured(260, 15, 0.001))
    assert found.heading_deg == pytest.approx(250, abs=1)
    assert found.north_err_deg < 2
    assert found.place_err_m is None


@pytest.mark.parametrize("elsewhere", [[], CANYON, [(-x, *rest) for x, *rest in boxes.TOWN]])
def test_an_open_field_another_street_or_a_mirror_image_gives_nothing(town, elsewhere):
    for odds in (None, measured(0, 10, 0.001)):
        found = match(town, boxes.dome(EYE_M, elsewhere), boxes.place(EYE_M), heading_odds=odds)
        assert (found.north_err_deg, found.place_err_m) == (None, None)


def test_one_building_alone_gives_nothing(tmp_path):
    alone = [(0, 14, 9, 4, 6)]
    field = opened(boxes.model(tmp_path / "dsm.tif", alone))
    assert match(field, boxes.dome(EYE_M, alone), ORIGIN).north_err_deg is None


def test_a_tree_that_the_model_lacks_is_the_gap_and_leaves_the_pose(town):
    grown = [*boxes.TOWN, (14, -6, 6, 6, 16)]
    found = match(town, boxes.dome(EYE_M, grown, 200), ORIGIN)
    lost_svf = boxes.dome(EYE_M).view_factors[0] - boxes.dome(EYE_M, grown).view_factors[0]
    assert 0.8 * lost_svf < found.gap < 1.1 * lost_svf
    assert found.heading_deg == pytest.approx(200, abs=1)
    assert found.place.distance_m(boxes.place(EYE_M)) < 0.5


def test_a_narrow_lens_is_matched_by_what_it_shows(town):
    def through(lowest_deg):
        is_seen = grid.ELEVATIONS_DEG[:, None] > lowest_deg
        return Dome.from_shares(boxes.dome(EYE_M, heading_deg=40).cells / grid.OPEN, is_seen)

    found = match(town, through(10), ORIGIN)
    assert found.heading_deg == pytest.approx(40, abs=1.5)
    assert found.gap < 0.01
    assert match(town, through(50), ORIGIN) is None


def test_one_photo_mends_nothing_and_a_mended_model_reaches_a_worker_whole(town):
    felled, eyes_m = boxes.TOWN[:-1], [(-12, -17, 2.2), (14, -14, 2.2)]
    points = [Point(boxes.dome(at, felled).facing(0, "user"), boxes.place(at)) for at in eyes_m]
    assert Mending.by(town, points[:1], 2.2, UNHEARD)[1].surface is town
    sent = pickle.loads(pickle.dumps(Mending.by(town, points, 2.2, UNHEARD)[1].surface))
    assert sent.identity != town.identity
    assert sent.height_m(town.cell_of(boxes.place(boxes.TREE))) < 4
    for house in boxes.HOUSES:
        assert sent.height_m(town.cell_of(boxes.place(house))) == house[-1]


def test_a_photo_off_the_model_is_not_compared(town):
    assert match(town, boxes.dome(EYE_M), ORIGIN.moved(500, 0)) is None
