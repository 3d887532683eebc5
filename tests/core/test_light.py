"""Dome times sky against closed forms and pvlib."""

import numpy as np
import pandas as pd
import pvlib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, COLUMNS, Dome, cell_indices
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.best_plane import best_unshaded_plane
from skyshade_qgis.core.solar.figures import sun_figures, view_figures
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.solar.sun import SunSteps, clear_sky_steps, weather_steps
from skyshade_qgis.core.sun_path import sun_angles_deg
from skyshade_qgis.core.weather.files import read_weather_file
from tests import oracle, painted, years
from tests.jobs import dome_of, monthly
from tests.sites import sky_of

OPEN, CLOSED, LEVEL = Dome.from_shares(1), Dome.from_shares(0), Plane(0, 0)
planes = st.builds(Plane, st.floats(0, 90), st.floats(0, 360))
quick = settings(max_examples=25, derandomize=True, deadline=None)


def made_up_sky(azimuth_deg=180, elevation_deg=45, beam=0, isotropic=0):
    azimuth_deg, elevation_deg = np.atleast_1d(azimuth_deg, elevation_deg)
    one = np.ones(len(azimuth_deg))
    parts = one * beam, one * 0, one * isotropic, one * 0, one * isotropic
    return sky_of(
        SunSteps(
            None, 0 * one.astype(int), azimuth_deg, elevation_deg, *parts, one * 25, one, one, None
        )
    )


def light(sky, dome, plane, albedo=0):
    return sky.through(dome).on(plane, albedo)


def equinox_at_the_equator():
    """Solar hours, and the sun's angles at them."""
    steps = clear_sky_steps(Place(0, 0))
    day = steps.instants.day_of_year == 79
    hours = (steps.instants[day] - pd.Timestamp("2021-03-20")) / pd.Timedelta("1h")
    equation_of_time_h = pvlib.solarposition.equation_of_time_spencer71(79) / 60
    return hours + equation_of_time_h, steps.azimuth_deg[day], steps.elevation_deg[day]


@pytest.fixture(scope="module")
def sky():
    return sky_of(weather_steps(read_weather_file(years.TMY3), years.GREENSBORO[0]))


@pytest.fixture(scope="module")
def brute_steps():
    return oracle.sun_steps(years.hours(), years.GREENSBORO)


@pytest.mark.parametrize("height_deg", [11, 20, 30, 47.3])
def test_a_horizon_gives_the_closed_form_view_factors(height_deg):
    figures = view_figures(Dome.from_horizon(height_deg))
    assert figures["svf"] == pytest.approx(np.cos(np.radians(height_deg)) ** 2, abs=3e-4)
    assert figures["svf_solid"] == pytest.approx(1 - np.sin(np.radians(height_deg)), abs=3e-4)


@pytest.mark.parametrize(
    ("height_deg", "tilt_deg", "expected"),
    [(30, 0, 75), (11, 0, 96.4), (0, 90, 50), (30, 30, 64.95), (30, 90, 19.55)],
    ids=["high_ridge", "low_ridge", "open_wall", "tilted", "wall"],
)
def test_isotropic_light_is_cosine_weighted_and_transposed(height_deg, tilt_deg, expected):
    overcast = made_up_sky(isotropic=100)
    received = light(overcast, Dome.from_horizon(height_deg), Plane(tilt_deg, 123))
    assert received.total[0] == pytest.approx(expected, abs=0.05)


def test_a_street_as_high_as_it_is_wide_has_the_published_view_factor():
    def street(azimuth, elevation):
        return np.tan(np.radians(elevation)) > 2 * abs(np.sin(np.radians(azimuth)))

    assert view_figures(dome_of(street))["svf"] == pytest.approx(5**-0.5, abs=1e-3)


@quick
@given(plane=planes)
def test_an_open_sky_loses_nothing_and_a_closed_one_all(sky, plane):
    opened, closed = (sun_figures(dome, sky, plane, 0.2) for dome in (OPEN, CLOSED))
    assert (opened["access"], closed["access"]) == (1, 0)
    assert (opened["diffuse"], closed["diffuse"]) == (0, 1)
    assert (opened["beam_yr"], closed["beam_yr"]) == (0, 1)
    assert (monthly(opened) == 0).all() and (monthly(closed) == 1).all()


def test_a_plane_facing_a_low_sun_gets_more_beam_than_the_ground():
    low_sun = made_up_sky(180, 30, beam=800)
    assert light(low_sun, OPEN, LEVEL).beam[0] == pytest.approx(400)
    assert light(low_sun, OPEN, Plane(60, 180)).beam[0] == pytest.approx(800)


def test_no_sunlit_hour_loses_its_beam(sky):
    sunny = years.hours().query("dni > 50")["dni"]
    middles = sky.steps.instants.floor("h") + pd.Timedelta("30min")
    by_hour = pd.Series(sky.steps.beam * 1000).groupby(middles.strftime("%m%d%H")).sum()
    found = by_hour.reindex(sunny.index.strftime("%m%d%H")).to_numpy()
    assert found == pytest.approx(sunny.to_numpy(), rel=0.04)  # a month's length is normalised


def test_a_30_degree_horizon_at_the_equator_leaves_eight_hours_of_sun():
    _, azimuth_deg, elevation_deg = equinox_at_the_equator()
    day = made_up_sky(azimuth_deg, elevation_deg, beam=1)
    shaded, unshaded = (light(day, d, LEVEL).beam[0] for d in (Dome.from_horizon(30), OPEN))
    assert shaded / unshaded == pytest.approx(0.866, abs=0.008)


def test_an_obstacle_of_one_degree_hides_the_sun():
    speck = dome_of(lambda a, e: painted.separation_deg(a, e, 151.3, 33.1) > 1)
    assert light(made_up_sky(151.3, 33.1, beam=1), speck, LEVEL).beam[0] == 0
    assert light(made_up_sky(151.3, 35.1, beam=1), speck, LEVEL).beam[0] > 0.5


def test_the_equinox_noon_sun_stands_due_south_half_way_up():
    azimuth_deg, elevation_deg = sun_angles_deg(
        pd.DatetimeIndex(["2021-03-20 12:07"]), Place(45, 0)
    )
    assert (azimuth_deg[0], elevation_deg[0]) == pytest.approx((180, 45), abs=0.2)


def test_an_east_wall_gets_no_beam_after_noon(sky):
    only_west = dome_of(painted.eastern_wall)
    assert light(sky, only_west, Plane(90, 90)).beam.sum() == pytest.approx(0, abs=0.01)
    assert light(sky, only_west, Plane(90, 270)).beam.sum() > 300


def test_the_sun_clears_a_wall_within_one_step_of_the_true_time():
    solar_hours, azimuth_deg, elevation_deg = equinox_at_the_equator()
    wall = Dome.from_horizon(np.where(AZIMUTHS_DEG < 180, 37.5, 0))
    is_sunlit = wall.at_least.ravel()[cell_indices(azimuth_deg, elevation_deg)] > 0
    assert solar_hours[is_sunlit].min() == pytest.approx(8.5, abs=5 / 60)


@pytest.mark.parametrize("plane", [LEVEL, Plane(35, 180), Plane(90, 120), Plane(50, 10)])
def test_an_open_sky_gives_plain_perez(sky, plane):
    hours = years.hours()
    sun = pvlib.solarposition.spa_python(hours.index, *years.GREENSBORO)
    plain = pvlib.irradiance.get_total_irradiance(
        *plane,
        *(sun[angle] for angle in ("apparent_zenith", "azimuth")),
        *(hours[part] for part in ("dni", "ghi", "dhi")),
        dni_extra=pvlib.irradiance.get_extra_radiation(hours.index),
        albedo=0.2,
        model="perez",
    )
    expected = plain["poa_global"].sum() / 1000
    assert sun_figures(OPEN, sky, plane, 0.2)["kwh_m2"] == pytest.approx(expected, rel=0.012)


@pytest.mark.parametrize("plane", [Plane(35, 180), Plane(20, 250), Plane(90, 135)])
@pytest.mark.parametrize("scene", [painted.garden, painted.horizon(25), painted.eastern_wall])
def test_monthly_coefficients_match_brute_force(sky, brute_steps, scene, plane):
    figures = sun_figures(dome_of(scene), sky, plane, 0.2)
    expected = oracle.monthly_loss(brute_steps, scene, *plane)
    assert monthly(figures) == pytest.approx(expected["total"].to_numpy(), abs=0.01)
    assert monthly(figures, "beam") == pytest.approx(expected["beam"].to_numpy(), abs=0.01)


def test_beam_shading_matches_pvgis_with_its_own_horizon(shared):
    services = shared / "samples/services"
    sky = sky_of(weather_steps(read_weather_file(services / "pvgis_tmy_45N_8E.json"), 45))
    heights = np.interp(
        AZIMUTHS_DEG, np.arange(0, 360, 45), [0, 10, 20, 30, 40, 15, 25, 5], period=360
    )
    figures = sun_figures(Dome.from_horizon(heights), sky, LEVEL, 0.2)

    opened, _ = pvlib.iotools.read_pvgis_tmy(services / "pvgis_tmy_45N_8E.json")
    shaded = pd.read_csv(services / "pvgis_tmy_45N_8E_userhorizon.csv")
    beams = pd.DataFrame(
        {"open": (opened["ghi"] - opened["dhi"]).array, "shaded": shaded["G(h)"] - shaded["Gd(h)"]}
    )
    sums = beams.groupby(opened.index.month).sum()
    assert monthly(figures, "beam") == pytest.approx(1 - sums["shaded"] / sums["open"], abs=0.04)


def test_the_year_is_a_ratio_of_energy_sums_and_tsrf_the_product(sky):
    plane = Plane(20, 250)
    figures = sun_figures(dome_of(painted.garden), sky, plane, 0.2)
    weights = sky.unshaded.on(plane, 0.2).total
    assert figures["shade_yr"] == pytest.approx(
        np.average(monthly(figures), weights=weights), abs=2e-4
    )
    assert figures["access"] == pytest.approx(1 - figures["shade_yr"], abs=2e-4)
    assert figures["tsrf"] == pytest.approx(figures["access"] * figures["tof"], abs=2e-4)


@pytest.mark.parametrize("place", [Place(45, 8), Place(-34, 151), Place(2, 30), Place(-7, 110)])
def test_no_plane_beats_the_best_unshaded_one(place):
    sky = sky_of(clear_sky_steps(place))
    best = sky.unshaded.on(best_unshaded_plane(sky, 0.2), 0.2).total.sum()
    others = (Plane(tilt, azimuth) for tilt in range(0, 91, 3) for azimuth in range(0, 360, 15))
    assert best >= max(sky.unshaded.on(plane, 0.2).total.sum() for plane in others) * 0.9999


@pytest.mark.parametrize(("latitude", "dark", "bright"), [(78, 12, 6), (-90, 6, 12), (90, 12, 6)])
def test_a_month_of_polar_night_has_no_coefficient(latitude, dark, bright):
    sky = sky_of(clear_sky_steps(Place(latitude, 15)))
    figures = sun_figures(Dome.from_horizon(10), sky, Plane(45, 180), 0.2)
    assert figures[f"shade_{dark:02}"] is None and figures[f"beam_{dark:02}"] is None
    assert 0 < figures[f"shade_{bright:02}"] < 0.2 and 0 < figures["access"] < 1


@pytest.mark.parametrize("latitude", [-38, 5])
def test_a_northern_wall_costs_most_in_june_in_the_south_and_the_tropics(latitude):
    wall = Dome.from_horizon(np.where(abs(AZIMUTHS_DEG - 180) > 100, 33 if latitude < 0 else 50, 0))
    figures = sun_figures(wall, sky_of(clear_sky_steps(Place(latitude, 145))), LEVEL, 0.2)
    assert monthly(figures).argmax() + 1 == 6


@quick
@given(plane=planes, seed=st.integers(0, 999))
def test_more_obstacle_never_gives_more_light(sky, plane, seed):
    rng = np.random.default_rng(seed)
    low = np.repeat(rng.uniform(0, 60, 12), COLUMNS // 12)
    high = low + np.repeat(rng.uniform(0, 20, 24), COLUMNS // 24)
    less, more = (sun_figures(Dome.from_horizon(h), sky, plane, 0.2) for h in (low, high))
    assert (monthly(less) >= 0).all() and (monthly(more) <= 1).all()
    assert (monthly(more) >= monthly(less)).all()
