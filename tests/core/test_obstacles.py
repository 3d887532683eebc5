from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import (
    ELEVATIONS_DEG,
    OPEN,
    UNSEEN,
    Dome,
    sky_view_factors,
)
from skyshade_qgis.core.dome.leaves import leafless_note
from skyshade_qgis.core.dome.silhouettes import Prism, Prisms
from skyshade_qgis.core.dome.tracing import trace
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.exports.sam import month_by_hour_loss
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.obstacles import costliest
from skyshade_qgis.core.siting.what_if import Asked, WhatIf, cleared, read_prisms, with_planned
from skyshade_qgis.core.solar.hourly import month_by_hour
from skyshade_qgis.core.stored_point import read_point
from tests import oracle, years
from tests.jobs import dome_of, monthly
from tests.painted import garden, separation_deg
from tests.sites import calculator, wall
from tests.surveyed import FAILED, HERE, bare_tree, leafy_tree, mapped, point

quick = settings(max_examples=15, derandomize=True, deadline=None)
OPEN_SKY = Dome.from_shares(1)


@cache
def brute_force_kwh_m2(scene, tilt=30, azimuth=180):
    return oracle.monthly_light(sun_steps(), scene, tilt, azimuth)["total"].to_numpy()


@cache
def sun_steps():
    return oracle.sun_steps(years.hours(), years.GREENSBORO)


def open_sky(azimuth, elevation):
    return elevation > 0


def costs_at(sky, place=HERE, plane=(30, 180), **given):
    return costliest(
        calculator().site(read_point(point(sky, plane, place=place, **given), place)), 20
    )


def changed(stored, planned=None, place=HERE, **given):
    return WhatIf(Asked(**given), stored, planned, calculator()).row(stored, place)


def hidden_by(footprint_m, top_m, base_m=0, eye_m=0):
    return Prisms([Prism(mapped(footprint_m), top_m, base_m)]).hidden(HERE, eye_m)


def test_a_house_and_a_hanging_crown_are_traced_and_costed_as_pvlib_would():
    def without_house(azimuth, elevation):
        return garden(azimuth, elevation) | (azimuth > 100) & (azimuth < 165)

    def without_crown(azimuth, elevation):
        return garden(azimuth, elevation) | (separation_deg(azimuth, elevation, 245, 40) < 16)

    house, crown, *hedges = costs_at(garden)
    assert house.obstacle.sector_deg == pytest.approx((100, 165), abs=0.5)
    assert house.obstacle.heights_deg == pytest.approx((0, 42), abs=0.5)
    assert crown.obstacle.heights_deg == pytest.approx((24, 56), abs=1)
    assert max(hedge.loss for hedge in hedges) < crown.loss / 3
    for cost, scene in ((house, without_house), (crown, without_crown)):
        gained = brute_force_kwh_m2(scene) - brute_force_kwh_m2(garden)
        assert cost.kwh_m2 == pytest.approx(gained.sum(), rel=0.02)
        assert cost.by_month == pytest.approx(gained / brute_force_kwh_m2(open_sky), abs=0.005)
        assert 0.65 < cost.kwh_kwp / cost.kwh_m2 < 0.9
    assert 12 in house.worst_months and 6 not in house.worst_months


def test_a_crown_goes_with_its_trunk_and_not_with_the_house_under_it():
    def yard(azimuth, elevation):
        house = (azimuth > 150) & (azimuth < 210) & (elevation < 20)
        trunk = (np.abs(azimuth - 120) < 4) & (elevation < 70)
        return ~house & ~trunk & (separation_deg(azimuth, elevation, 130, 68) > 28)

    tree, house = (cost.obstacle for cost in costs_at(yard))
    assert (house.sector_deg, house.heights_deg) == ((150, 210), (0, 20))
    assert tree.heights_deg == (0, 90) and np.mean(tree.sector_deg) == pytest.approx(130, abs=1)


def test_in_the_south_a_wall_across_north_is_one_obstacle_that_hurts_in_june():
    (cost,) = costs_at(wall(320, 400, 40), Place(-38, 145), (30, 0), weather="clearsky")
    assert cost.obstacle.sector_deg == (320, 40)
    assert 6 in cost.worst_months and 12 not in cost.worst_months
    assert cost.loss > 0.1 and cost.kwh_m2 is None and cost.kwh_kwp is None


def test_open_and_unseen_sky_hold_no_obstacle():
    assert costs_at(OPEN_SKY) == []
    assert costs_at(Dome.from_shares(1, seen=ELEVATIONS_DEG[:, None] > 20)) == []


@quick
@given(st.integers(0, 999), st.sampled_from([1, 4, 20, 90]), st.floats(0, 1))
def test_every_blocked_cell_is_in_exactly_one_obstacle(seed, grain, openness):
    rng = np.random.default_rng(seed)
    coarse = rng.random((180 // grain, 720 // grain)) < openness
    dome = Dome.from_shares(np.kron(coarse, np.ones((grain, grain))), ELEVATIONS_DEG[:, None] > 3)
    obstacles = trace(dome)
    owners = sum((each.region for each in obstacles), np.zeros(dome.cells.shape, int))
    assert (owners[dome.cells < OPEN] == 1).all() and not owners[dome.cells == UNSEEN].any()
    assert all(0 <= angle <= 360 for each in obstacles for angle in each.sector_deg)


@pytest.mark.parametrize(
    ("sector", "lower_to", "share"),
    [((350, 80), 0, 1 / 4), ((0, 360), 20, 1), ((90, 270), 20, 0.5)],
)
def test_a_cleared_sector_opens_the_closed_form_of_sky(sector, lower_to, share):
    high, low = np.cos(np.radians([40, lower_to])) ** 2
    dome = cleared(Dome.from_horizon(40), *sector, lower_to)
    assert sky_view_factors(dome.at_least)[0] == pytest.approx(
        high + share * (low - high), abs=1e-3
    )


def test_clearing_does_not_open_what_the_photo_never_saw():
    narrow = Dome.from_shares(0, seen=ELEVATIONS_DEG[:, None] > 15)
    assert ((cleared(narrow, 0, 360).cells == UNSEEN) == (narrow.cells == UNSEEN)).all()


def test_a_what_if_keeps_the_plane_and_says_what_it_gains_and_cannot_know():
    before = point(Dome.from_horizon(40), (25, 200), start="0", end=360)
    after = changed(before, sector_from="START", sector_to="end")
    assert (after["access"], after["tilt"], after["azimuth"]) == (1, 25, 200)
    assert after["gain"] == pytest.approx(1 - before["access"])
    assert after["gain_kwp"] == pytest.approx(after["kwh_kwp"] - before["kwh_kwp"])
    again = calculator().row(read_point(after, HERE, Angles()))
    assert "behind" in again["note"] and "cleared from 0° to 360°" in again["note"]


def test_points_that_cannot_be_changed_say_why():
    sector = {"sector_from": "0", "sector_to": "360"}
    northless = changed(point(Dome.from_horizon(40), has_north=False), **sector)
    assert "not_changed" in northless["codes"] and northless["svf"] < 0.6
    assert changed(FAILED, **sector)["note"] == FAILED["note"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"sector_from": "10"}, "both"),
        ({"lower_to": "10"}, "both"),
        ({"sector_from": "-20", "sector_to": "20"}, "0 to 360"),
        ({"point_height": "eaves"}, "no such field"),
    ],
)
def test_a_what_if_that_makes_no_sense_is_refused(given, message):
    with pytest.raises(SkyShadeError, match=message):
        changed(FAILED, **given)


def test_a_planned_building_gives_the_closed_form_shadow():
    """A wall 12 m high and 30 m long, 10 m to the south of a point that is 2 m up."""

    def beside_the_wall(azimuth, elevation):
        off_south = np.radians(azimuth - 180)
        is_behind = np.abs(off_south) < np.arctan(15 / 10)
        return ~is_behind | (np.tan(np.radians(elevation)) > (12 - 2) / 10 * np.cos(off_south))

    planned = read_prisms(
        [(mapped(shapely.box(-15, -18, 15, -10)), {"Height": "12,0"})],
        ["Height"],
        "height",
        "0",
    )
    row = changed(point(OPEN_SKY, (30, 180)), planned, point_height="2")
    difference = Dome.from_png(row["dome"]).cells.astype(int) - dome_of(beside_the_wall).cells
    assert np.abs(difference).max() <= OPEN / 4 and np.abs(difference).sum() < 5 * OPEN
    lost = 1 - brute_force_kwh_m2(beside_the_wall) / brute_force_kwh_m2(open_sky)
    # The wall's top runs along the sun's path, so half a cell is half a day of the month.
    assert monthly(row) == pytest.approx(lost, abs=0.5 / 28)
    assert row["kwh_m2"] == pytest.approx(brute_force_kwh_m2(beside_the_wall).sum(), rel=0.005)


@pytest.mark.parametrize(
    ("footprint", "heights", "svf"),
    [
        (shapely.box(-900, -20, 900, 20) - shapely.box(-999, -5, 999, 5), (10,), 5**-0.5),
        (shapely.box(-30, -30, 30, 30) - shapely.Point(0, 0).buffer(10, 32), (10,), 0.5),
        (shapely.Point(0, 0).buffer(4, 32), (9, 3), 3**2 / (3**2 + 4**2)),
        (shapely.box(-3, -3, 3, 3), (6, 0, 6.5), 1),
        (shapely.box(-3, -3, 3, 3), (6, 0, 2), 0),
    ],
    ids=["street", "round courtyard", "under a crown", "on the roof", "indoors"],
)
def test_planned_shapes_leave_the_closed_form_of_sky(footprint, heights, svf):
    dome = Dome.from_shares(1 - hidden_by(footprint, *heights))
    assert sky_view_factors(dome.cells)[0] == pytest.approx(svf, abs=0.003)


@quick
@given(st.floats(0, 360), st.floats(8, 80), st.floats(1, 9))
def test_sky_shows_under_a_planned_crown_in_any_direction(bearing_deg, distance_m, base_m):
    centre = (
        distance_m * np.sin(np.radians(bearing_deg)),
        distance_m * np.cos(np.radians(bearing_deg)),
    )
    hidden = hidden_by(shapely.Point(centre).buffer(3, 16), 15, base_m)[
        :, int(bearing_deg * 2) % 720
    ]
    edges_deg = np.degrees(np.arctan([base_m / (distance_m + 3), 15 / (distance_m - 3)]))
    assert ELEVATIONS_DEG[hidden > 0][[-1, 0]] == pytest.approx(edges_deg, abs=0.5)


def test_a_planned_shape_is_known_to_block_where_the_photo_did_not_look():
    narrow = Dome.from_shares(1, seen=ELEVATIONS_DEG[:, None] > 15)
    dome = with_planned(narrow, Prisms([Prism(mapped(shapely.box(-5, -20, 5, -10)), 9)]), HERE, 0)
    assert (dome.cells[-1, 360], dome.cells[-1, 0]) == (0, UNSEEN)


def test_a_planned_shape_without_a_height_is_refused():
    with pytest.raises(SkyShadeError, match="Shape 1 of PLANNED has no height"):
        read_prisms([(shapely.box(0, 0, 1, 1), {"h": None})], ["h"], "h", "0")


def test_crowns_are_solid_in_their_months_only_and_stay_so_on_another_plane():
    filled = changed(point(bare_tree), leaf_months="Apr-Sep")
    row = calculator().row(read_point(filled, HERE, Angles(30, 180)))
    in_leaf = np.isin(np.arange(1, 13), range(4, 10))
    expected = np.where(in_leaf, brute_force_kwh_m2(leafy_tree), brute_force_kwh_m2(bare_tree))
    assert row["kwh_m2"] == pytest.approx(expected.sum(), rel=0.025)

    bare, leafy = (point(dome, (30, 180)) for dome in (bare_tree, dome_of(bare_tree).in_leaf))
    assert monthly(row) == pytest.approx(np.where(in_leaf, monthly(leafy), monthly(bare)), abs=2e-4)
    assert leafy["kwh_kwp"] + 30 < row["kwh_kwp"] < bare["kwh_kwp"] - 30
    seasonal, winter, summer = (
        month_by_hour(calculator().site(read_point(r, HERE))) for r in (row, bare, leafy)
    )
    np.testing.assert_allclose(seasonal, np.where(in_leaf[:, None], summer, winter), atol=1e-3)


def test_sams_table_has_leaves_in_their_months_only():
    filled = changed(point(bare_tree), leaf_months="Apr-Sep")
    noon_loss = month_by_hour_loss(calculator().site(read_point(filled, HERE)))[:, 12]
    assert noon_loss[[3, 8]].min() > 95 and noon_loss[[2, 9]].max() < 35


def test_walls_a_slit_and_wires_do_not_come_into_leaf():
    def street(azimuth, elevation):
        walls = (elevation < 45) & (azimuth > 90) & (azimuth < 200) & (np.abs(azimuth - 140) > 2)
        across = np.degrees(np.arctan2(np.tan(np.radians(elevation)), np.cos(np.radians(azimuth))))
        return ~walls & ~((across > 30) & (across < 45) & (across % 3 < 0.4))

    dome = dome_of(street)
    assert sky_view_factors(dome.cells)[0] - sky_view_factors(dome.in_leaf.cells)[0] < 0.005


@pytest.mark.parametrize(
    ("scene", "latitude", "month", "is_noted"),
    [
        (bare_tree, 45, 1, True),
        (bare_tree, 45, 7, False),
        (bare_tree, -40, 7, True),
        (bare_tree, 5, 1, False),
        (garden, 45, 1, False),
    ],
)
def test_see_through_crowns_in_winter_get_a_note(scene, latitude, month, is_noted):
    taken = datetime(2024, month, 15, tzinfo=UTC)
    assert bool(leafless_note(dome_of(scene), Place(latitude, 8), taken)) == is_noted
