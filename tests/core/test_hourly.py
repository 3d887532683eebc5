"""Light by the hour, on the local clock."""

import numpy as np
import pandas as pd
import pvlib
import pytest

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.clock import Clock, chosen_zone, standard_offset_h
from skyshade_qgis.core.solar.hourly import hourly_light, month_by_hour
from skyshade_qgis.core.solar.sun import weather_steps
from skyshade_qgis.core.sun_path import STEP_OFFSETS_H, step_angles_deg
from skyshade_qgis.core.weather.services import _from_nasa
from tests import oracle, painted, sites, years
from tests.jobs import dome_of


@pytest.mark.parametrize("place", [Place(60, 10), Place(-20, -70)])
def test_the_sun_s_steps_lie_where_spa_puts_them(place):
    middles = pd.date_range("2021-01-01 00:30", periods=300, freq="29h")
    instants = middles.repeat(12) + pd.to_timedelta(np.tile(STEP_OFFSETS_H, 300), "h")
    sun = pvlib.solarposition.spa_python(instants, *place)
    angles_deg = (angle.ravel().astype(float) for angle in step_angles_deg(middles, place))
    gaps_deg = painted.separation_deg(*angles_deg, sun["azimuth"], sun["apparent_elevation"])
    assert gaps_deg[sun["elevation"] > -0.5].max() < 0.03


def test_each_hour_s_beam_is_that_of_pvlib_at_the_file_s_own_hour():
    beam = hourly_light(sites.site(dome_of(painted.garden))).shaded.beam
    steps = oracle.sun_steps(years.hours(), years.GREENSBORO)
    angles = steps["zenith"], steps["azimuth"]
    on_plane = pvlib.irradiance.beam_component(30, 180, *angles, steps["dni"]) * steps["hours"]
    on_plane *= painted.garden(steps["azimuth"], 90 - steps["zenith"])
    hour = (steps.index - pd.Timestamp("1990-01-01 05:00", tz="UTC")) // pd.Timedelta("1h")
    expected = np.bincount(hour, on_plane, 8760)
    assert abs(beam - expected).mean() < 0.02 * expected.mean()


def test_the_hours_sum_to_the_monthly_figures():
    site = sites.site(sites.blotches(0), (60, 120))
    clock, shaded, _ = hourly_light(site)
    by_month = clock.by_month_and_hour(shaded.total).sum(axis=1) / 1000
    assert by_month == pytest.approx(site.sky.past(site.dome).on(site.plane, 0.2).total, rel=0.005)


def test_an_eastern_wall_takes_the_morning_and_the_night_has_no_share():
    site = sites.site(dome_of(painted.eastern_wall))
    beam, total = month_by_hour(site, part="beam"), month_by_hour(site)
    assert (beam[:, 8:12] == 1).all() and (beam[:, 13:17] == 0).all()  # noon is 12:05 to 12:35
    assert np.isnan(total[:, [0, 3, 21, 23]]).all()
    assert (total[:, 8:12] < 1).all() and (total[:, 13:17] > 0).all()


@pytest.mark.parametrize(
    ("place", "offset_h"),
    [((28.6, 77.2), 5.5), ((27.7, 85.3), 5.75), ((47.6, -52.8), -3.5), ((-33.9, 151.2), 10)],
)
def test_the_zone_is_the_civil_one_without_daylight_saving(place, offset_h):
    assert standard_offset_h(Place(*place)) == offset_h


@pytest.mark.parametrize("zone", ["+05:30", "+05:45", "-03:30"])
def test_any_zone_holds_the_same_light_as_utc(zone):
    site = sites.site(dome_of(painted.garden))
    local, utc = (hourly_light(site, chosen_zone(name)) for name in (zone, "UTC"))
    assert local.shaded.total.sum() == pytest.approx(utc.shaded.total.sum(), rel=1e-5)

    def mean_hour(light):
        turns = np.exp(2j * np.pi * np.arange(8760) / 24)
        return np.angle(light.shaded.total @ turns) * 12 / np.pi

    shift_h = (mean_hour(local) - mean_hour(utc) + 12) % 24 - 12
    assert shift_h == pytest.approx(local.clock.utc_offset_h, abs=0.02)


def test_a_gap_in_the_weather_is_not_a_dark_day(tmp_path):
    table = years.hours().copy()
    table.loc["1990-06-10 05:00":"1990-06-12 05:00", "dni"] = -999
    (tmp_path / "gap.epw").write_text(years.epw(table=table))
    light = hourly_light(sites.site(sites.OPEN, (0, 180), tmp_path / "gap.epw"))
    by_day = light.shaded.total.reshape(365, 24).sum(axis=1)
    june = table["ghi"].where(table["dni"] >= 0).loc["1990-06"]
    assert by_day[[160, 161]] == pytest.approx(june.mean() * 24, rel=0.02)


def test_three_real_years_stay_three():
    bodies = [years.nasa_json(year).encode() for year in ("2021", "2022", "2023")]
    steps = weather_steps(_from_nasa(sites.GREENSBORO, bodies), 36.1)
    clock = Clock(steps, -5)
    assert (clock.starts[0].year, clock.starts[-1].year, len(clock.starts)) == (2021, 2023, 26280)
    assert clock.hourly(steps.ghi) == pytest.approx(np.tile(years.hours()["ghi"], 3), abs=10)
