"""The best plane under shade, and what else a point's row says of energy."""

import gc
import weakref
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.months import YEAR, parse_months, spell_months
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.best_plane import best_plane
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.hourly import hourly_light
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.solar.sun import clear_sky_steps
from skyshade_qgis.core.stored_point import read_point
from tests import painted, sites
from tests.jobs import dome_of, monthly

SHADED = {
    "garden": lambda: dome_of(painted.garden),
    "tower in the south, with a peak on each side": lambda: sites.wall(140, 216, 90),
    "street": lambda: dome_of(
        lambda a, e: np.tan(np.radians(e)) > 3 * abs(np.sin(np.radians(a - 80)))
    ),
    "under a roof": lambda: dome_of(lambda a, e: e < 25),
    "dense canopy": lambda: sites.blotches(2, cover=0.9),
    "thin canopy": lambda: sites.blotches(3, cover=0.3),
}


def row_of(dome, calculator=None, place=sites.GREENSBORO, **cells):
    calculator = calculator or sites.calculator()
    return calculator.row(read_point(sites.stored(dome, **cells), place, Angles()))


@pytest.mark.parametrize("name", SHADED)
def test_the_best_plane_is_within_a_fifth_of_a_percent_of_an_exhaustive_search(name):
    light = sites.site(sites.OPEN).sky.past(SHADED[name]())
    planes = [Plane(tilt, azimuth) for tilt in range(0, 91, 2) for azimuth in range(0, 360, 3)]
    by_month = np.array([light.on(plane, 0.2).total for plane in planes])
    for months in (YEAR, (1, 11, 12), (6, 7)):
        chosen = np.array(months) - 1
        found = light.on(best_plane(light, 0.2, months), 0.2).total[chosen].sum()
        assert found >= 0.998 * by_month[:, chosen].sum(axis=1).max()


def test_an_eastern_wall_turns_the_best_plane_west():
    row = row_of(sites.wall(0, 180, 70))
    assert 215 < row["best_azim"] < 270 and row["best_for"] == "year"


def test_winter_wants_a_steeper_plane_and_a_point_keeps_its_months():
    winter = row_of(sites.OPEN, replace(sites.calculator(), months=parse_months("11-1")))
    assert winter["best_tilt"] > row_of(sites.OPEN)["best_tilt"] + 20
    again = sites.calculator().row(read_point(winter, sites.GREENSBORO, Angles()))
    assert (again["best_tilt"], again["best_for"]) == (winter["best_tilt"], "Nov-Jan")


def test_without_light_there_is_no_best_plane_and_no_yield():
    closed = row_of(sites.CLOSED)
    assert (closed["best_tilt"], closed["best_azim"], closed["kwh_kwp"]) == (None, None, 0)
    polar_night = row_of(sites.OPEN, place=Place(80, 15), weather="clearsky", best_for="Dec")
    assert polar_night["best_tilt"] is None and polar_night["access"] == 1


def test_a_cloudless_year_gives_a_best_plane_but_no_energies():
    row = row_of(sites.OPEN, place=Place(-34, 151), weather="clearsky")
    assert row["kwh_m2"] is None and row["kwh_kwp"] is None
    assert 28 < row["best_tilt"] < 38 and min(row["best_azim"], 360 - row["best_azim"]) <= 2


def test_crowns_are_solid_only_in_their_months_of_leaf():
    twigs = np.random.default_rng(0).random(sites.OPEN.cells.shape) > 0.4
    bare = Dome.from_shares(twigs | (sites.wall(100, 260, 80).cells > 0))
    seasonal = bare.described(leaf_months=(5, 6, 7, 8, 9))
    in_winter, in_summer, mixed = map(row_of, (bare, bare.in_leaf, seasonal))
    has_leaves = np.isin(YEAR, (5, 6, 7, 8, 9))
    assert (monthly(in_summer) > monthly(in_winter) + 0.2).all()
    expected = np.where(has_leaves, monthly(in_summer), monthly(in_winter))
    assert monthly(mixed) == pytest.approx(expected, abs=2e-4)
    assert in_summer["kwh_kwp"] < mixed["kwh_kwp"] < in_winter["kwh_kwp"]
    by_hour = hourly_light(sites.site(seasonal)).shaded.total
    assert by_hour.sum() / 1000 == pytest.approx(mixed["kwh_m2"], rel=0.003)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.sets(st.integers(1, 12), min_size=1))
def test_months_are_read_back_as_they_are_spelled(months):
    assert parse_months(spell_months(tuple(sorted(months)))) == tuple(sorted(months))


@pytest.mark.parametrize("text", ["11-2", "Nov - Feb", "november to february", "1;2, 11 12"])
def test_months_may_be_written_in_many_ways(text):
    assert parse_months(text) == (1, 2, 11, 12)


@pytest.mark.parametrize("text", ["13", "0-3", "winter", "1-2-3", "-"])
def test_other_words_are_no_months(text):
    with pytest.raises(SkyShadeError, match="Write months like"):
        parse_months(text)


def test_a_sky_is_freed_as_soon_as_it_is_dropped():
    sky = sites.sky_of(clear_sky_steps(Place(10, 10)))
    sun_figures(sites.OPEN, sky, Plane(30, 180), 0.2)
    gc.disable()
    try:
        watched = weakref.ref(sky)
        del sky
        assert watched() is None
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        ({"dome": None}, sites.GREENSBORO, "no stored sky"),
        ({"dome": sites.OPEN.png}, sites.GREENSBORO, "North is not known"),
        ({}, None, "no position"),
        ({"tilt": 120}, sites.GREENSBORO, "TILT is 120"),
        ({"weather": "pvgis"}, sites.GREENSBORO, "offline"),
    ],
)
def test_a_point_that_is_no_site_says_what_it_lacks(changes, place, cause):
    with pytest.raises(SkyShadeError, match=cause):
        sites.calculator().site(read_point(sites.stored(sites.OPEN) | changes, place))


def test_a_site_takes_the_cells_that_were_typed_in():
    typed = sites.stored(sites.wall(0, 90, 40), (12, 200), heading=90, albedo=0.5)
    site = sites.calculator().site(read_point(typed, sites.GREENSBORO))
    assert (site.plane, site.albedo) == ((12, 200), 0.5)
    assert np.array_equal(site.dome.cells, sites.wall(90, 180, 40).cells)


@pytest.mark.parametrize("plane", [(0, 180), (90, 100)])
def test_access_max_is_the_access_with_the_unseen_sky_open(plane):
    canopy = sites.blotches(4)
    for seen in (Dome.from_horizon(20), sites.wall(40, 200, 50), Dome.from_horizon(20)):
        dome = Dome.from_shares(canopy.cells > 0, seen.cells > 0)
        expected = row_of(Dome(dome.at_most), plane=plane)["access"]
        assert row_of(dome, plane=plane)["access_max"] == pytest.approx(expected, abs=2e-4)


def test_points_of_mixed_skies_planes_and_seasons_get_the_rows_that_they_get_alone():
    domes = [sites.blotches(seed) for seed in range(4)]
    domes += [dome.described(leaf_months=(5, 6, 7)) for dome in domes[:2]]
    domes += [domes[0].described(heading_deg=None)]
    places = [sites.GREENSBORO, Place(sites.GREENSBORO.latitude + 0.3, sites.GREENSBORO.longitude)]
    points = [
        (sites.stored(dome), place, Angles(tilt, 150))
        for dome, tilt, place in product(domes, (10, 60), places)
    ]
    calculator = sites.calculator()
    for row, point in zip(calculator.recalculated(points), points, strict=True):
        alone = calculator.row(read_point(*point))
        assert row | {"written": 0} == pytest.approx(alone | {"written": 0}, abs=1.5e-4)


def test_many_points_come_back_in_order_as_they_do_one_by_one():
    stored = [sites.stored(Dome.from_horizon(height), photo=str(height)) for height in range(70)]
    stored[20]["dome"], stored[40]["dome"] = b"damaged", None
    points = [
        (row, sites.GREENSBORO, Angles(heading=n % 2 or None)) for n, row in enumerate(stored)
    ]
    calculator = sites.calculator()
    rows = list(calculator.recalculated(points))
    assert rows == [calculator.row(read_point(*point)) for point in points]
    assert [n for n, row in enumerate(rows) if row["status"] == "failed"] == [20, 40]
