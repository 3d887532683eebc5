import json
import re

import numpy as np
import pandas as pd
import pvlib
import pytest

from skyshade_qgis.core.errors import WeatherError
from skyshade_qgis.core.notes.voice import PLAIN
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime import http as network
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sun_path import sun_angles_deg
from skyshade_qgis.core.weather.files import read_weather_file
from tests import painted, years
from tests.jobs import dome_of, monthly
from tests.servers import serving

GREENSBORO = Place(*years.GREENSBORO)
WALL = dome_of(painted.eastern_wall)  # which any error of the clock shows on


def skies():
    return Skies(network.WebClient(Settings()))


def shading(local):
    return monthly(sun_figures(WALL, local.sky, Plane(30, 180), 0.2))


def from_text(tmp_path, text, place=GREENSBORO, encoding="utf-8"):
    path = tmp_path / "weather.txt"
    path.write_text(text, encoding)
    return skies().at(place, str(path))


@pytest.fixture(scope="module")
def expected():
    return shading(skies().at(GREENSBORO, str(years.TMY3)))


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(network, "FIRST_PAUSE_S", 0)


@pytest.mark.parametrize(
    "text",
    [
        years.epw,
        years.pvgis_json,
        years.pvgis_csv,
        years.sam_csv,
        years.nsrdb_csv,
        years.solaranywhere_csv,
        years.vendor_tmy3,
    ],
)
def test_one_year_gives_one_result_in_every_format(tmp_path, expected, text):
    local = from_text(tmp_path, text())
    assert shading(local) == pytest.approx(expected, abs=0.002) and not local.notes


@pytest.mark.parametrize("text", [years.epw, years.sam_csv, years.TMY3.read_text])
@pytest.mark.parametrize("written", ["1,013", "1.013", "1,013.0"])
def test_a_mark_for_thousands_is_no_decimal_mark(tmp_path, text, written):
    """The year's brightest hour has 1013 W/m²."""
    marked = text().replace(",", ";").replace(";1013;", f";{written};")
    (path := tmp_path / "weather.csv").write_text(marked)
    ghi = read_weather_file(path).hours["ghi"]
    assert (ghi.max(), ghi.sum()) == (1013, years.hours()["ghi"].sum())


def test_a_decimal_comma_stays_one_in_a_dim_hour(tmp_path):
    table = years.hours().assign(dni=lambda hours: hours["dni"] * 1.013)  # 1 becomes 1,013
    text = years.epw(table=table.round(3)).replace(",", ";").replace(".", ",")
    (path := tmp_path / "weather.csv").write_text(text)
    dni = read_weather_file(path).hours["dni"]
    assert dni.sum() == pytest.approx(table["dni"][table["ghi"] > 0].sum()) and 1.013 in set(dni)


def test_tmy2_is_read_as_pvlib_reads_it_whatever_the_town_is_called(tmp_path):
    path = years.TMY3.with_name("12839.tm2")
    table, _ = pvlib.iotools.read_tmy2(path)
    local = from_text(
        tmp_path, path.read_text().replace("MIAMI      ", "MIAMI BEACH"), Place(25.8, -80.3)
    )
    assert local.sky.ghi.sum() == pytest.approx(table["GHI"].sum() / 1000, rel=0.003)
    assert 20 < local.sky.steps.temp_air.mean() < 30 and not local.notes


@pytest.mark.parametrize("zone_h", [0, 5.5, 5.75, -3.5])
def test_the_file_s_zone_is_honoured(tmp_path, expected, zone_h):
    longitude = GREENSBORO.longitude + 15 * (zone_h + 5)
    local = from_text(tmp_path, years.epw(zone_h, longitude), Place(36.1, longitude))
    assert shading(local) == pytest.approx(expected, abs=0.002)


def test_a_fill_value_is_reported_as_missing(tmp_path, expected):
    table = years.hours().copy()
    table.loc["1990-06-10 14:30", "dni"], table.loc["1990-06-12 18:30", "ghi"] = -999, 9999
    local = from_text(tmp_path, years.epw(table=table))
    assert "2 missing hours" in PLAIN.cells(local.notes)["note"]
    assert shading(local) == pytest.approx(expected, abs=0.003)


def test_a_leap_day_adds_no_energy(tmp_path):
    instants = pd.date_range("2024-01-01 05:30", periods=366 * 24, freq="h", tz="UTC")
    at_noon = 100.0 * (instants.hour == 17)
    table = pd.DataFrame({"ghi": at_noon, "dni": 0, "dhi": at_noon}, instants)
    local = from_text(tmp_path, years.epw(table=table.assign(temp_air=9, wind_speed=1)))
    assert local.sky.ghi.sum() == pytest.approx(36.5) and not local.notes


SAVED_AS = {
    "semicolons and decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "tabs": lambda text: text.replace(",", "\t"),
    "title and empty rows": lambda text: "My weather\n\n" + text.replace("\n", "\r\n,,\r\n"),
    "lower case": str.lower,
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("text", [years.epw, years.pvgis_csv, years.TMY3.read_text])
def test_a_spreadsheet_s_copy_gives_the_same_result(tmp_path, expected, text, saved_as):
    local = from_text(tmp_path, SAVED_AS[saved_as](text()), encoding="utf-16")
    assert shading(local) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize("spelling", [r"\2.\1.\3", r"\3-\1-\2"])
def test_tmy3_dates_may_be_respelled(tmp_path, expected, spelling):
    text = re.sub(r"(\d\d)/(\d\d)/(\d{4})", spelling, years.TMY3.read_text())
    assert shading(from_text(tmp_path, text)) == pytest.approx(expected, abs=1e-6)


def spoilt(**columns):
    return years.epw(table=years.hours().assign(**columns))


def zeros_in(dates):
    table = years.hours().copy()
    days = table.index.tz_convert("Etc/GMT+5").strftime("%m%d")
    table.loc[days.str.startswith(dates), ["ghi", "dni", "dhi"]] = 0
    return table


def test_days_that_were_logged_as_zeros_are_a_gap(tmp_path):
    local = from_text(tmp_path, years.epw(table=zeros_in(("0610", "0611", "0612", "0613", "0614"))))
    june_kwh_m2 = years.hours()["ghi"].loc["1990-06"].sum() / 1000
    assert "120 missing hours" in PLAIN.cells(local.notes)["note"]
    assert local.sky.ghi[5] == pytest.approx(june_kwh_m2, rel=0.03)


@pytest.mark.parametrize(("zone", "minutes"), [("-4", 60), ("-5.5", -30), ("0", 300)])
def test_a_clock_that_the_file_proves_wrong_is_put_right(tmp_path, expected, zone, minutes):
    local = from_text(tmp_path, years.epw().replace(",-5,270", f",{zone},270"))
    assert [note.values["minutes"] for note in local.notes] == [minutes]
    assert shading(local) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(("zone", "side"), [("-4", "before sunrise"), ("-6", "after sunset")])
def test_a_wrong_clock_that_closure_cannot_show_is_still_doubted(tmp_path, zone, side):
    overcast = spoilt(dni=0, dhi=lambda hours: hours["ghi"])
    local = from_text(tmp_path, overcast.replace(",-5,270", f",{zone},270"))
    assert side in PLAIN.cells(local.notes)["note"]


def test_a_beam_in_the_dark_is_left_out(tmp_path, expected):
    local = from_text(tmp_path, spoilt(dni=lambda hours: hours["dni"].where(hours["ghi"] > 0, 90)))
    assert shading(local) == pytest.approx(expected, abs=0.002) and not local.notes


@pytest.mark.parametrize("source", ["nasa", "file"])
def test_beam_and_diffuse_are_made_to_add_up_to_the_global_light(tmp_path, monkeypatch, source):
    def answer(_, query):
        return 200, years.nasa_json(query["start"][:4], beam_share=0.8).encode()

    with serving(answer) as (url, _):
        monkeypatch.setenv("SKYSHADE_NASA_URL", url)
        weak = spoilt(dni=lambda hours: 0.8 * hours["dni"])
        local = skies().at(GREENSBORO, "nasa") if source == "nasa" else from_text(tmp_path, weak)
    monthly_kwh_m2 = years.hours()["ghi"].groupby(lambda time: time.month).sum() / 1000
    assert local.sky.unshaded.on_level == pytest.approx(monthly_kwh_m2.to_numpy(), rel=0.02)


def test_hills_in_a_pvgis_file_are_noticed(tmp_path):
    table = years.hours()
    _, elevation_deg = sun_angles_deg(table.index, GREENSBORO)
    valley = table.assign(dni=table["dni"].where(elevation_deg > 15, 0))
    text = years.epw(0, table=valley).replace(",TMY3,", ",ECMWF/ERA,")
    assert "weather_has_hills" in [note.code for note in from_text(tmp_path, text).notes]


def test_pvgis_s_own_epw_with_its_horizon_is_told_of(shared):
    said = []
    path = shared / "samples/services/pvgis_tmy_45N_8E.epw"
    local = Skies(network.WebClient(Settings()), said.append).at(Place(45, 8), str(path))
    assert said[0].code == "weather_has_hills" and not local.notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "", "not a weather file"),
        (lambda: years.epw()[:200_000], "lacks too many hours"),
        (lambda: years.pvgis_json()[:5000], "damaged"),
        (lambda: spoilt(dni=0, dhi=lambda h: h["ghi"]).replace(",-5,270", ",0,270"), "time zone"),
        (lambda: years.epw(1, 10.05), "km away"),
        (lambda: spoilt(dni=0), "do not add up"),
        (lambda: spoilt(dhi=0), "do not add up"),
        (lambda: spoilt(temp_air=lambda h: h["temp_air"] * 1.8 + 32), "in °C"),
        (lambda: years.epw(table=years.hours() / 1000), "in W/m²"),
        (lambda: years.epw(table=zeros_in("06")), "too many hours of June"),
    ],
)
def test_unusable_weather_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(WeatherError, match=f"weather.txt.*{cause}"):
        from_text(tmp_path, text())


@pytest.mark.parametrize("suffix", ["json", "epw"])
def test_pvgis_files_put_the_sun_where_their_own_sums_do(shared, suffix):
    weather = read_weather_file(shared / f"samples/services/pvgis_tmy_45N_8E.{suffix}")
    hours = weather.hours.query("ghi > 0")
    _, elevation_deg = sun_angles_deg(hours.index, weather.place)
    closure = hours["ghi"] - hours["dhi"] - hours["dni"] * np.sin(np.radians(elevation_deg))
    assert np.sqrt((closure**2).mean()) < 1.5  # 9 W/m² without the time offset


def test_pvgis_is_asked_once_for_a_cell_and_without_its_horizon(shared, monkeypatch):
    year = (shared / "samples/services/pvgis_tmy_45N_8E.json").read_bytes()
    with serving(lambda *_: (200, year)) as (url, requests):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        first = skies().at(Place(45.02, 7.97), "pvgis")
        skies().at(Place(44.98, 8.01), "pvgis")
    query = {"lat": "45.0", "lon": "8.0", "usehorizon": "0", "outputformat": "json"}
    assert requests == [("/tmy", query)]
    assert first.sky.ghi.sum() == pytest.approx(1435.9, abs=1)


@pytest.mark.parametrize("error", ["sea", "coverage"])
def test_nasa_stands_in_where_pvgis_has_no_data(shared, monkeypatch, expected, error):
    refusal = (shared / f"samples/services/pvgis_error_{error}.json").read_bytes()

    def answer(path, query):
        if path == "/tmy":
            return 400, refusal
        return 200, years.nasa_json(query["start"][:4]).encode()

    with serving(answer) as (url, requests):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        monkeypatch.setenv("SKYSHADE_NASA_URL", url)
        local = skies().at(GREENSBORO, "pvgis")
    assert local.source == "nasa" and requests[-1][1]["time-standard"] == "utc"
    assert shading(local) == pytest.approx(expected, abs=0.015)  # its cell's middle is 0.45° east


def test_a_busy_service_is_asked_again(monkeypatch, expected):
    replies = iter([(529, b""), (429, b""), (200, years.pvgis_json().encode())])
    with serving(lambda *_: next(replies)) as (url, _):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        assert shading(skies().at(GREENSBORO, "pvgis")) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize("bad", [b"<html>Request rejected</html>", b"", json.dumps([]).encode()])
def test_a_firewall_s_page_is_neither_used_nor_cached(monkeypatch, bad):
    replies = iter([(200, bad), (200, years.pvgis_json().encode())])
    with serving(lambda *_: next(replies)) as (url, _):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        with pytest.raises(WeatherError, match="other than weather"):
            skies().at(GREENSBORO, "pvgis")
        assert skies().at(GREENSBORO, "pvgis").source == "pvgis"


def test_a_damaged_cache_is_fetched_again(monkeypatch):
    with serving(lambda *_: (200, years.pvgis_json().encode())) as (url, requests):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        skies().at(GREENSBORO, "pvgis")
        (cached,) = Settings().cache_folder.glob("weather/*")
        cached.write_bytes(cached.read_bytes()[:999])
        skies().at(GREENSBORO, "pvgis")
    assert len(requests) == 2


def test_a_dead_service_is_given_up_on_for_the_whole_run(monkeypatch):
    run = skies()
    with serving(lambda *_: (503, b"")) as (url, requests):
        monkeypatch.setenv("SKYSHADE_PVGIS_URL", url)
        for latitude in (40, 41, 42):
            with pytest.raises(WeatherError, match=r"could not be reached.*cloudless"):
                run.at(Place(latitude, 8), "pvgis")
    assert {query["lat"] for _, query in requests} == {"40.0"}


def test_offline_nothing_is_sent():
    sent = []
    with pytest.raises(WeatherError, match="offline"):
        Skies(network.WebClient(Settings(), sent.append)).at(GREENSBORO, "pvgis")
    assert sent == []


def test_a_region_s_skies_are_made_once_in_whatever_order_its_points_come():
    skies, source = Skies(network.WebClient(Settings())), str(years.TMY3)
    places = [Place(36 + row / 10, -80 + column / 10) for row in range(5) for column in range(8)]
    first = [skies.at(place, source).sky for place in places]
    assert all(skies.at(place, source).sky is sky for place, sky in zip(places, first, strict=True))
