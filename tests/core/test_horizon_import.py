import json
import re
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, CELL_DEG, OPEN, Dome
from skyshade_qgis.core.dome.horizon_line import dome_above, equal_line_deg
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.exports.horizon_writers import HORIZON_FILES, SUNEYE_TITLES
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.horizon.importing import import_horizons
from skyshade_qgis.core.sources.horizon.readers import read_skylines
from skyshade_qgis.jobs.import_horizons import ImportHorizons
from tests import sites

NORTH, SOUTH = {"latitude": 45, "longitude": 8}, {"latitude": -34, "longitude": 151}


def imported(source, **given):
    values = sites.defaults(ImportHorizons, **given)
    points = import_horizons(source, values, lambda _: Angles(), sites.calculator(), Progress())
    return [row | {"place": place} for place, row in points]


def from_text(tmp_path, text, name="horizon.txt", **given):
    (tmp_path / name).write_text(text, "utf-8-sig")
    return imported(tmp_path / name, **given)[0]


def heights_deg(row):
    """For each half degree of azimuth."""
    return (OPEN - Dome.from_png(row["dome"]).cells).sum(axis=0) / OPEN * CELL_DEG


def at_compass_points(row):
    return heights_deg(row)[::180].round().tolist()


@pytest.mark.parametrize("where", [NORTH, SOUTH])
@pytest.mark.parametrize("name", HORIZON_FILES)
def test_export_then_import_returns_the_horizon_within_a_degree(tmp_path, name, where):
    azimuth = np.radians(AZIMUTHS_DEG)
    hills_deg = 30 + 20 * np.sin(azimuth + 0.4) + 8 * np.cos(7 * azimuth)
    point = sites.stored(Dome.from_horizon(hills_deg), weather="clearsky")
    sites.exported(tmp_path, [point], Place(**where), format=name)
    (row,) = imported(tmp_path, **({} if name in ("pvsyst", "suneye") else where))
    assert abs(heights_deg(row) - hills_deg).max() < 1
    assert row["place"] == Place(**where) and row["status"] == "ok"


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(0, 999))
def test_even_a_jagged_line_survives_its_dome(seed):
    line_deg = np.random.default_rng(seed).uniform(0, 89, 360)
    assert equal_line_deg(dome_above(line_deg)) == pytest.approx(line_deg, abs=0.3)


def test_pvgis_s_own_horizons_are_read(shared):
    path = shared / "samples/services/pvgis_printhorizon_aosta.json"
    (row,) = imported(path)
    profile = {
        at["A"]: at["H_hor"] for at in json.loads(path.read_text())["outputs"]["horizon_profile"]
    }
    assert heights_deg(row)[::180] == pytest.approx(
        [profile[a] for a in (-180, -90, 0, 90)], abs=0.1
    )
    assert row["place"] == (45.737, 7.3201)

    (row,) = imported(shared / "samples/services/pvgis_horizon_albuquerque.csv", **NORTH)
    assert heights_deg(row)[[0, 180]] == pytest.approx([9.9, 10.3], abs=0.1)


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("10\n20\n30\n40\n", NORTH),
        ("Heights\r\n10,1\r\n20,2\r\n\r\n30,3\r\n40,4", SOUTH),
        ("0,10\n90,20\n180,30\n270,40\n360,10", SOUTH),
        ("My hill\n;Height;Azimuth\n;40,0;270\n;30,0;180\n;;\n;20,0;90\n;10,0;0\n", NORTH),
        ("-180   10\n -90   20\n   0   30\n  90   40\n", NORTH),
        ("PVsyst\n0\t10\n-90\t20\n180\t30\n90\t40\n", SOUTH),
        ("0 10,1\n90 20,2\n180 30,3\n270 40,4", NORTH),
        ("# Az Alt\n0 10\n90 20\n180 30\n270 40", NORTH),
        ("Horizon of my roof\n0 10\n90 20\n180 30\n270 40", NORTH),
        ("Compass bearing (0=N),elevation\n-180,30\n-90,40\n0,10\n90,20", NORTH),
        ("azimuth,horizon_height\n0,20\n90,10\n180,40\n270,30", NORTH | {"azimuth_zero": "east"}),
        ("0 10\n−90 20\n180 30\n90 40\n", SOUTH | {"azimuth_zero": "equator"}),
        ("0 30\n90 40\n180 10\n270 20\n", NORTH | {"azimuth_zero": "south"}),
        (
            "Latitude (deg.):\t-33.9\nLongitude (deg.):\t18.4\n\n"
            "A\t\tH_hor\t\tA_sun(w)\t\tH_sun(w)\n"
            + "".join(f"{90 * n - 180}\t\t{10 * n + 10}\t\t5\t\t0\n" for n in range(4))
            + "\nA: Azimuth (0 = S, 90 = W, -90 = E) (degree)",
            {},
        ),
    ],
)
def test_one_horizon_is_read_in_each_spelling(tmp_path, text, given):
    assert at_compass_points(from_text(tmp_path, text, **given)) == [10, 20, 30, 40]


def test_two_heights_at_one_azimuth_are_a_wall_s_edge(tmp_path):
    pairs = ["0 0", "100 0", "100 40", "160 40", "160 0", "240 0", "300 0"]
    for lines in (pairs, pairs[::-1]):
        row = from_text(tmp_path, "\n".join(lines), **NORTH)
        assert heights_deg(row)[[196, 204, 316, 324]].tolist() == [0, 40, 40, 0]


@pytest.mark.parametrize(
    ("text", "given", "cause"),
    [
        ("-180 10\n-90 20\n0 30\n90 40", SOUTH, "AZIMUTH_ZERO"),
        ("0 10\n60 20\n120 30\n180 40", NORTH, "AZIMUTH_ZERO"),
        ("10\n20\nn/a\n30\n40", NORTH, "Line 3"),
        ("10\n20\ntree\n30\n40", NORTH, "Line 3"),
        ("10\n20\n95\n40", NORTH, "has “95”"),
        ("200 10\n210 20\n220 30\n230 40", NORTH, "too little"),
        ("azimuth,horizon_height\n0,0.523599\n90,0.1\n180,0.1\n270,0.1", NORTH, "radians"),
        ("azimuth,horizon_height\n0,20\n90,10\n180,40\n270,30", NORTH, "AZIMUTH_ZERO"),
        ("azimuth height (m)\n0 20\n90 10\n180 40\n270 30", NORTH, "in degrees"),
        ("1,2,3\n4,5,6", NORTH, "3 columns"),
        ("", NORTH, "no table"),
        ('{"inputs": 1}', NORTH, "not a horizon"),
        ("1\n" * 20_000, NORTH, "over 10000 lines"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_unclear_horizon_fails_with_its_cause(tmp_path, text, given, cause):
    row = from_text(tmp_path, text, **given)
    assert row["status"] == "failed" and cause in row["note"]


@pytest.mark.parametrize(
    ("comment", "place"),
    [
        ("Latitude 46.5°, Longitude 7.5°, Altitude: 12 m", (46.5, 7.5)),
        ("Latitude: S 33.87\nLongitude: E 151.2", (-33.87, 151.2)),
        ("# lat=33°30' South; lon=70,5 W", (-33.5, -70.5)),
    ],
)
def test_a_file_s_position_is_read_unless_the_user_gives_one(tmp_path, comment, place):
    text = comment + "".join(f"\n{azimuth};2" for azimuth in range(0, 360, 30))
    assert from_text(tmp_path, text)["place"] == place
    assert from_text(tmp_path, text, **NORTH)["place"] == (45, 8)


def test_a_suneye_table_may_have_the_average_alone(tmp_path):
    rows = "".join(f"{at},{at - 180},30\n" for at in range(361))
    row = from_text(tmp_path, f"begin data\n{','.join(SUNEYE_TITLES[:3])}\n{rows}", **NORTH)
    assert row["svf"] == pytest.approx(0.75, abs=1e-3)


def test_without_a_position_a_horizon_keeps_its_sky_view_factor(tmp_path):
    row = from_text(tmp_path, "30\n" * 8)
    assert row["svf"] == pytest.approx(0.75, abs=1e-3) and "LATITUDE" in row["note"]


def test_each_skyline_of_a_suneye_survey_is_a_point_and_its_other_tables_are_not(tmp_path):
    titles = ",".join(f'"{title}"' for title in (*SUNEYE_TITLES, "Elevation (0-90) Sky02"))
    rows = "".join(f"{at},{at - 180},30,60,0,60\n" for at in range(361))
    header = "Session Obstruction Elevations 1.1\nLatitude:,38.4\nLongitude:,-122.8\nMag Dec:,14\n"
    (tmp_path / "ObstructionElevations.csv").write_text(f"{header}\nbegin data\n{titles}\n{rows}")
    (tmp_path / "Sky01MonthlySolarAccess.csv").write_text("1,50\n2,60\n")
    first, second = imported(tmp_path)
    assert (first["svf"], second["svf"]) == pytest.approx((1, 0.25), abs=1e-3)
    assert second["photo"].endswith("Sky02") and second["place"] == (38.4, -122.8)


def test_a_table_of_positions_places_each_file(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.hor").write_text("5\n" * 8)
    (tmp_path / "where.csv").write_text("file,lat,lon\na.hor,45,8\nb,-34,151\n")
    rows = imported(tmp_path, positions=tmp_path / "where.csv")
    assert [row["place"] for row in rows] == [(45, 8), (-34, 151)]


@pytest.mark.parametrize("title", ["zenith angle", "height (rad)", "slope %", "height (m)"])
def test_heights_in_another_measure_are_refused(tmp_path, title):
    (path := tmp_path / "hill.csv").write_text(f"azimuth,{title}\n0,1\n90,1\n180,1\n270,1\n")
    with pytest.raises(SkyShadeError, match="in degrees"):
        read_skylines(path)
    rows = "".join(f"{azimuth},10,80\n" for azimuth in range(0, 360, 90))
    path.write_text(f"azimuth,elevation,{title}\n{rows}")
    assert (read_skylines(path)[0].line_deg == 10).all()


@pytest.mark.parametrize("separator", ",; \t")
@pytest.mark.parametrize("header", [[], [["azimuth", "height"]]])
@pytest.mark.parametrize("junk", ["abc", "O", "?", "n/a", "#VALUE!", "#N/A"])
def test_junk_in_any_cell_is_named_by_its_line(tmp_path, separator, header, junk):
    for at, column in product((0, 3, 7), (0, 1)):
        rows = [[str(azimuth), "10"] for azimuth in range(0, 360, 45)]
        rows[at][column] = junk
        (path := tmp_path / "hill.csv").write_text("\n".join(map(separator.join, header + rows)))
        with pytest.raises(SkyShadeError, match=f"Line {len(header) + at + 1} .*{re.escape(junk)}"):
            read_skylines(path)


@pytest.mark.parametrize("remark", ["Latitude 45", "Site: 2", "#45 80", "2024 survey"])
def test_a_remark_with_a_number_is_no_point(tmp_path, remark):
    row = from_text(tmp_path, f"{remark}\n0 10\n90 20\n180 30\n270 40\n{remark}", **NORTH)
    assert at_compass_points(row) == [10, 20, 30, 40]
