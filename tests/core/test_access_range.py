"""The range of solar access, against the figures of domes that really were turned or raised."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.dome.grid import ELEVATIONS_DEG, Dome
from skyshade_qgis.core.point import PlaneChoice, Point
from tests import sites, years

EXACT = {"source": "horizon", "north_err_deg": 0, "level_err_deg": 0, "horizon_err_deg": 0}
WALL = sites.wall(100, 170, 45)


def row(dome, plane=(30, 180)):
    point = Point(dome, sites.GREENSBORO, PlaneChoice.given(*plane), weather=str(years.TMY3))
    return sites.calculator().row(point)


def aligned(dome, heading=0, **made):
    return dome.facing(heading, "user").described(**EXACT | made)


def ends(figures):
    return figures["access_lo"], figures["access_hi"]


def test_without_any_doubt_the_range_is_the_figure():
    figures = row(aligned(WALL))
    assert ends(figures) == (figures["access"], figures["access"])


def test_a_doubtful_north_spans_the_turns_within_its_reach():
    turned = [row(aligned(WALL, heading))["access"] for heading in (-16.5, 16.5)]
    assert ends(row(aligned(WALL, north_err_deg=10))) == pytest.approx(sorted(turned), abs=0.003)


def test_without_north_the_range_spans_every_heading_and_access_is_null():
    turned = [row(aligned(WALL, heading))["access"] for heading in range(0, 360, 10)]
    figures = row(WALL.described(**EXACT))
    assert figures.get("access") is None
    assert ends(figures) == pytest.approx((min(turned), max(turned)), abs=0.003)


def test_a_doubtful_horizon_spans_a_higher_and_a_lower_one():
    rise_deg = 1.645 * 3
    moved = [row(aligned(Dome.from_horizon(30 + rise)))["access"] for rise in (rise_deg, -rise_deg)]
    figures = row(aligned(Dome.from_horizon(30), horizon_err_deg=3))
    assert ends(figures) == pytest.approx(moved, abs=0.01)


def test_a_lean_towards_a_wall_raises_it():
    def south_wall(height_deg):
        north, up = -np.cos(np.radians(sites.AZIMUTHS_DEG)), np.tan(np.radians(height_deg))
        return Dome.from_horizon(np.degrees(np.arctan(up * north.clip(0))))

    moved = [row(aligned(south_wall(40 + lean)))["access"] for lean in (3.3, -3.3)]
    figures = row(aligned(south_wall(40), level_err_deg=2))
    assert ends(figures) == pytest.approx(moved, abs=0.01)


def test_unseen_sky_may_be_open():
    figures = row(aligned(Dome.from_shares(1, ELEVATIONS_DEG[:, None] > 25)))
    assert figures["access_lo"] == figures["access"] < 0.9
    assert figures["access_hi"] == pytest.approx(1, abs=0.002)


def test_assumed_leaves_may_be_absent():
    twigs = np.random.default_rng(0).random((180, 720)) > 0.3 * (ELEVATIONS_DEG[:, None] < 60)
    bare = aligned(Dome.from_shares(twigs))
    assumed = row(bare.described(leaf_months=(5, 6, 7, 8), leaves_assumed=True))
    assert assumed["access_lo"] == assumed["access"] < assumed["access_hi"] - 0.05
    assert assumed["access_hi"] == pytest.approx(row(bare)["access"], abs=0.003)


def test_a_heading_from_the_user_has_a_small_spread():
    figures = row(WALL.described(**EXACT).facing_as_told(0))
    assert figures["north_err"] == 2
    assert 0 < figures["access_hi"] - figures["access_lo"] < 0.02


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 99), st.floats(0, 1), st.floats(0, 360), st.floats(0, 90), st.floats(0, 200))
def test_a_range_holds_its_own_figure(seed, cover, azimuth, tilt, spread):
    dome = sites.blotches(seed, cover).facing(0, "tag", north_err_deg=spread)
    figures = row(dome.described(level_err_deg=spread / 20), (tilt, azimuth))
    assert 0 <= figures["access_lo"] <= figures["access"] <= figures["access_hi"] <= 1
