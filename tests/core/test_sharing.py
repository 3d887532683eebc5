"""One photo's north spreads to the others, and a look settles a doubt."""

import pytest

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.notes.photos import DOUBTFUL_MASK, LEAVES_ASSUMED
from skyshade_qgis.core.notes.pose import GIVE_HEADING, SUN_DISSENTS
from skyshade_qgis.core.point import Point
from skyshade_qgis.core.sources.photo.editing import correction
from skyshade_qgis.core.sources.photo.editing.sharing import following
from tests.core.test_skyline import seen_from
from tests.surveyed import HERE, place_at

BARE = Dome.from_horizon(3)


def photo(compass_deg, camera="phone", heading=None, north_from=None):
    dome = BARE.described(compass_deg=compass_deg, optics={"compass": camera})
    return Point(dome if heading is None else dome.facing(heading, north_from), HERE)


def headings(source, others):
    domes = following(source, dict(enumerate(others)))
    return {key: dome.provenance.heading_deg for key, dome in domes.items()}


def test_only_the_quarter_turn_is_passed_on_and_only_to_that_compass():
    others = [
        photo(300),
        photo(10, heading=10, north_from="tag"),
        photo(10, heading=104, north_from="tag"),  # right already, and finer than its compass
        photo(10, heading=10, north_from="sun"),
        photo(10, heading=10, north_from="user"),
        photo(10, "another phone"),
        photo(None),
    ]
    assert headings(photo(20, heading=117, north_from="user"), others) == {0: 30, 1: 100}


def test_a_correction_that_is_no_quarter_turn_is_passed_on_with_its_doubt():
    made = following(photo(20, heading=60, north_from="user"), {7: photo(100)})[7].provenance
    assert made.heading_deg == 140 and made.north_err_deg > 30 and made.edited


def test_a_neighbour_without_a_compass_gets_north_from_the_skyline():
    source = Point(seen_from(0, 0, 20).facing_as_told(20), HERE)
    others = [
        Point(seen_from(4, 3, 250), place_at(4, 3)),
        Point(seen_from(4, 3, 250), place_at(900, 0)),
        Point(BARE, HERE),
    ]
    assert headings(source, others) == {0: pytest.approx(250, abs=4)}


def test_a_look_settles_doubts_but_not_what_the_figures_assume():
    leaves = LEAVES_ASSUMED(months="May-Oct")
    dome = BARE.described(notes=(DOUBTFUL_MASK(), leaves)).facing(
        5, "service", north_notes=(SUN_DISSENTS(heading_deg=50),), north_err_deg=109
    )
    made = (looked_at := correction.confirmed(dome)).provenance
    assert (made.notes, made.north_notes, made.heading_deg) == ((leaves,), (), 5)
    assert made.north_err_deg < 10
    assert correction.has_doubts(dome) and not correction.has_doubts(looked_at)
    assert correction.uncorrected(looked_at).provenance == dome.provenance


def test_a_look_gives_no_north():
    assert not correction.has_doubts(BARE.described(north_notes=(GIVE_HEADING(),)))
