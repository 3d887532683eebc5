import numpy as np
import pandas as pd
import pvlib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.battery.charge import Battery
from skyshade_qgis.core.battery.load_files import read_load
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.hourly import hourly_dc_wh_per_wp, site_clock
from skyshade_qgis.jobs.battery import OffGridBattery
from tests import sites, years

WATTS = [2.5 + 3 * hour for hour in range(24)]
LOSSLESS = {"charge_efficiency": 1, "discharge_efficiency": 1, "charger_efficiency": 1}


def job(calculator=None, chart=None, **given):
    return OffGridBattery(chart=chart, **given).system(calculator or sites.calculator())


def row_of(dome=sites.OPEN, **given):
    return job(**given).row(sites.stored(dome), sites.GREENSBORO, Angles())


def test_unmet_energy_is_counted():
    day = np.array([50] * 14 + [-10] * 10)
    charge = Battery(100, floor=0.2).charge(day)
    assert charge.unmet_wh.tolist() == [0] * 22 + [10, 10]
    assert charge.share.min() == 0.2 and Battery(100, floor=0.2).smallest_wh(day) == 125


def test_an_evening_load_falls_in_the_local_evening(tmp_path):
    (tmp_path / "load.csv").write_text("\n".join(f"{h},{50 * (h == 18)}" for h in range(24)))
    (tmp_path / "kobe.epw").write_text(years.epw(9, 135))
    site = sites.site(sites.OPEN, weather=tmp_path / "kobe.epw", place=Place(36.1, 135.0001))
    _, charge = job(load_file=tmp_path / "load.csv", **LOSSLESS).figures(site)
    december = charge.share.reshape(365, 24)[-31:]
    assert december[:, 17] - december[:, 18] == pytest.approx(0.05)  # at 18:00 UTC it is 03:00
    assert (np.diff(december[:, :18]) >= 0).all()


def test_losses_are_taken_on_the_way_in_and_on_the_way_out():
    charge = Battery(100, 0, 0.8, 0.5).charge(np.array([50, -10, -30]))
    assert charge.share.tolist() == pytest.approx([0.4, 0.2, 0])
    assert charge.unmet_wh.tolist() == pytest.approx([0, 0, 20])


def test_january_starts_with_what_december_left():
    year = np.array([-30, 200, -30])
    assert Battery(50, floor=0).charge(year).unmet_wh.tolist() == [10, 0, 0]
    assert Battery(50, floor=0).smallest_wh(year) == 60


def test_no_battery_is_large_enough_for_a_panel_that_is_too_small():
    row = row_of(load_w=20, battery_wh=1e7)
    assert (row["lasts"], row["need_wh"], row["status"]) == (0, None, "warning")
    assert row["unmet_wh"] > 20_000 and "No battery lasts" in row["note"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 9999), st.floats(0, 0.8), st.floats(0.7, 1))
def test_the_smallest_battery_lasts_and_a_smaller_one_does_not(seed, floor, efficiency):
    surplus_wh = np.random.default_rng(seed).normal(70, 100, 300)
    smallest_wh = Battery(1, floor, efficiency, efficiency).smallest_wh(surplus_wh)
    enough, short = (
        Battery(wh, floor, efficiency, efficiency).charge(surplus_wh).unmet_wh.sum()
        for wh in (smallest_wh, smallest_wh - 1.01)
    )
    assert enough == 0 < short


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 9999), st.sampled_from([-20, 20]), st.floats(50, 2000))
def test_the_year_is_the_one_that_any_start_settles_into(seed, mean_wh, capacity_wh):
    surplus_wh = np.random.default_rng(seed).normal(0, 100, 50)
    surplus_wh += mean_wh - surplus_wh.mean()
    levels = [capacity_wh / 2]
    for change in np.tile(surplus_wh, 4):
        levels.append(min(max(levels[-1] + change, 0), capacity_wh))
    share = Battery(capacity_wh, floor=0).charge(surplus_wh).share
    assert share * capacity_wh == pytest.approx(levels[-50:])


def test_the_supply_is_that_of_pvlib_s_model_chain():
    location = pvlib.location.Location(*years.GREENSBORO)
    system = pvlib.pvsystem.PVSystem(
        surface_tilt=30,
        surface_azimuth=180,
        albedo=0.2,
        module_parameters={"pdc0": 1, "gamma_pdc": -0.0037},
        inverter_parameters={"pdc0": 1},
        racking_model="open_rack",
        module_type="glass_polymer",
    )
    chain = pvlib.modelchain.ModelChain.with_pvwatts(system, location, losses_model="no_loss")
    chain.run_model(years.hours())
    expected, site = chain.results.dc.fillna(0).to_numpy(), sites.site(sites.OPEN)
    supply = hourly_dc_wh_per_wp(site, site_clock(site))
    assert abs(supply - expected).sum() < 0.03 * expected.sum()  # it reflects no diffuse light


def test_a_night_load_is_drawn_for_half_the_year():
    assert row_of(load_w=0, night_load_w=10)["load_wh"] == pytest.approx(119, abs=1)


def test_winter_shade_and_a_weak_charger_each_want_a_larger_battery():
    opened = row_of()
    assert opened["lasts"] == 1 and opened["low_month"] in ("Nov", "Dec", "Jan", "Feb")
    assert row_of(sites.wall(120, 240, 35))["need_wh"] > 5 * opened["need_wh"]
    assert row_of(charger_w=16)["need_wh"] > opened["need_wh"]


def test_a_battery_is_sized_on_a_cloudless_year_only_when_asked():
    point = sites.stored(sites.OPEN, weather="clearsky"), sites.GREENSBORO, Angles()
    unasked, asked = (job(sites.calculator(w)).row(*point) for w in (None, "clearsky"))
    assert "need_wh" not in unasked and "Give real weather" in unasked["note"]
    assert asked["need_wh"] < row_of()["need_wh"] and "cloudless" in asked["note"]


@pytest.mark.parametrize("given", [{"floor": 20}, {"charge_efficiency": 95}, {"panel_w": 0}])
def test_a_percentage_or_a_zero_is_refused(given):
    with pytest.raises(SkyShadeError, match=next(iter(given)).upper()):
        job(**given)


def test_the_chart_shows_each_point_and_spares_other_files(tmp_path):
    chart = tmp_path / "charge.html"
    for _ in range(2):
        run = job(chart=chart)
        for stored in (sites.stored(sites.OPEN, photo="<b>.jpg"), {}):
            run.row(stored, sites.GREENSBORO, Angles())
        run.write_charts()
    page = chart.read_text()
    assert page.count("<svg") == 1 and "&lt;b&gt;.jpg" in page and "no stored sky" in page
    chart.write_text("<html>mine")
    with pytest.raises(SkyShadeError, match="other than charts"):
        job(chart=chart)


def table(line, header="", hours=range(24)):
    return "\r\n".join([header, *(line(hour, WATTS[hour]) for hour in hours)])


LOADS = {
    "plain": table(lambda h, w: f"{h},{w}", "hour,load"),
    "one column": table(lambda h, w: f"{w}"),
    "one column with decimal commas": table(lambda h, w: f"{w}".replace(".", ",")),
    "semicolons": table(lambda h, w: f"{h:02}:00;{w}".replace(".", ","), "Pump\n\nZeit;Last"),
    "hours that end": table(lambda h, w: f"{h + 1}\t{w}"),
    "shuffled kilowatts": table(
        lambda h, w: f"{w / 1000},{h}", "Load (kW),Hour", range(23, -1, -1)
    ),
    "unit in a column": table(lambda h, w: f"{h:02}:00,{w / 1000},kWh", "hour,consumption,unit"),
    "unit in a title": table(lambda h, w: f"{h},{w / 1000}", "Load in kW\nhour,load"),
    "a size in a title": table(lambda h, w: f"{h},{w} W", "For the 3 kW system\nhour,load"),
    "quarters": table(
        lambda h, w: "\n".join(f"{h}:{m:02},{w / 4}" for m in (0, 15, 30, 45)), "time,Wh"
    ),
    "a spaced unit": table(lambda h, w: f"{h},{w / 1000}", "Hour,K Wh"),
    "am and pm": table(lambda h, w: f"{h % 12 or 12}:00 {'AP'[h > 11]}M,{w},x", "Time,Watts,What"),
}


@pytest.mark.parametrize("name", LOADS)
def test_a_load_table_is_read_as_people_save_it(tmp_path, name):
    (tmp_path / "load.csv").write_text(LOADS[name], "utf-16")
    assert read_load(tmp_path / "load.csv").by_hour_w == pytest.approx(WATTS)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\r\n7,23.5", "", "23 rows"),
        ("7,23.5", "6,23.5", "repeats an hour"),
        ("7,23.5", "7,", "Line 9 .*“”"),
        ("7,23.5", "7,-23.5", "Line 9 .*-23.5"),
        ("7,23.5", '7,"1,200"', "thousands or decimals"),
        ("7,23.5", '7,"1,200 W"', "thousands or decimals"),
        ("load", "load (A)", "in watts"),
        (LOADS["plain"], table(lambda h, w: f"{h}"), "no loads"),
        (LOADS["plain"], table(lambda h, w: f"{h or 1},5"), "repeats an hour"),
    ],
    ids=lambda text: text[:12],
)
def test_a_faulty_load_table_is_refused_with_its_cause(tmp_path, old, new, cause):
    (tmp_path / "load.csv").write_text(LOADS["plain"].replace(old, new, 1), newline="")
    with pytest.raises(SkyShadeError, match=cause):
        read_load(tmp_path / "load.csv")


QUARTERS = pd.date_range("2023-01-01", "2024-01-01", freq="15min", inclusive="left", tz="Etc/GMT+5")
WINTER_EVENINGS_W = 10 + 40 * ((QUARTERS.hour == 18) & (QUARTERS.month <= 2))
METERS = {  # the header, the minutes between readings, and a row from its start and its watts
    "undated hours": ("kW", 60, lambda t, w: f"{w / 1000}"),
    "undated quarters": ("Wh", 15, lambda t, w: f"{w / 4}"),
    "quarters that end": (
        "Zeit;Verbrauch (kWh)",
        15,
        lambda t, w: (
            f"{t + pd.Timedelta('15min'):%d.%m.%Y %H:%M};{str(w / 4000).replace('.', ',')}"
        ),
    ),
    "months by name": ("start,consumption (W)", 60, lambda t, w: f"{t:%d %b %Y %H:%M},{w}.0"),
    "missed readings": (
        "start,W",
        60,
        lambda t, w: f"{t:%Y-%m-%d %H:%M},{'Null' if (t.day, t.hour) == (9, 18) else w}",
    ),
    "utc": ("start,W", 60, lambda t, w: f"{t.tz_convert('UTC').isoformat()},{w}"),
    "daylight saving": (
        "Account,12345\nTYPE,DATE,START TIME,USAGE,UNITS,COST",
        60,
        lambda t, w: f"Electric usage,{t.tz_convert('America/New_York'):%m/%d/%Y,%H:%M},{w},Wh,1",
    ),
}


@pytest.mark.parametrize("name", METERS)
def test_a_meter_s_year_keeps_its_seasons_and_its_hours(tmp_path, name):
    header, minutes, row = METERS[name]
    every = slice(None, None, minutes // 15)
    rows = map(row, QUARTERS[every], WINTER_EVENINGS_W[every])
    (tmp_path / "meter.csv").write_text("\n".join([header, *rows]))
    load, clock = read_load(tmp_path / "meter.csv"), site_clock(sites.site(sites.OPEN))
    assert load.hourly_wh(clock, sites.GREENSBORO) == pytest.approx(WINTER_EVENINGS_W[::4])
    assert load.note is None


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("unit", ["", " kWh"])
@pytest.mark.parametrize(
    "time",
    ["%Y-%m-%d %H:%M", "%m/%d/%Y %I:%M %p", "%d.%m.%Y %H:%M:%S UTC", "%Y-%m-%d %H:%M -05:00"],
)
def test_the_spaces_in_a_time_and_before_a_unit_part_no_cells(tmp_path, time, unit, separator):
    starts = pd.date_range("2024-01-05", periods=480, freq="h")
    rows = [f"{start:{time}}{separator}0.125{unit}" for start in starts]
    header = f"time{separator}consumption (kWh)"
    (tmp_path / "meter.csv").write_text("\n".join([header, *rows]), newline="\r\n")
    watts = read_load(tmp_path / "meter.csv").watts
    assert list(watts) == [125] * 480 and watts.index[13] - watts.index[0] == pd.Timedelta("13h")


def test_a_metered_week_stands_for_the_year_and_the_row_says_so(tmp_path):
    path, week = tmp_path / "meter.csv", QUARTERS[: 7 * 96].tz_localize(None)
    path.write_text("\n".join(["time,kWh", *(f"{start},0.005" for start in week)]))
    row = row_of(load_file=path)
    assert row["load_wh"] == 480 and "covers only 7 days" in row["note"]
    for header, value, cause in (("time,load", 1, "no unit"), ("time,kWh", None, "running total")):
        path.write_text("\n".join([header, *(f"{t},{value or n}" for n, t in enumerate(week))]))
        with pytest.raises(SkyShadeError, match=cause):
            read_load(path)
