"""The Python functions, and the page that shows them."""

import inspect
import pickle
import re
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
import pvlib
import pytest
import shapely

from skyshade_qgis import api
from skyshade_qgis.cli.main import all_commands, main
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.standalone.gdal_files import write_geopackage
from skyshade_qgis.standalone.table import Schema
from tests import oracle, years
from tests.painted import fisheye, horizon
from tests.sites import wall
from tests.surveyed import FAILED, HERE, mapped, point

PAGE = Path(__file__).parents[1] / "docs" / "python.md"
ROOF_M = shapely.box(-3, -3, 3, 3)


@pytest.fixture(scope="module")
def points():
    """One behind a wall 30° high all round, and one that failed."""
    return pd.DataFrame([point(Dome.from_horizon(30), (30, 180)) | HERE._asdict(), FAILED])


def test_the_page_s_code_runs_and_pvlib_finds_our_yield(folder, monkeypatch):
    folder.add("a.jpg", fisheye(horizon(30)), place=years.GREENSBORO)
    monkeypatch.chdir(folder.photos.parent)
    Path("weather.epw").write_text(years.epw())
    code = "".join(re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL))
    exec(code.replace("fov=180", "fov=180, heading=0, masks='masks'"), made := {})
    (row,) = made["points"].itertuples()
    assert row.svf == pytest.approx(0.75, abs=0.002)  # cos² 30°
    assert made["chain"].results.ac.sum() / 1000 == pytest.approx(row.kwh_kwp, rel=0.03)
    assert made["steep"]["tilt"][0] == 39.81 and len(list(Path("files").glob("*/*"))) > 1
    is_over_wall = made["sun"]["apparent_elevation"] > 30.1
    direct = made["shaded"]["poa_direct"]
    assert direct[is_over_wall].sum() > 0 == direct[made["sun"]["apparent_elevation"] < 29.5].sum()


def test_a_site_s_hours_add_up_to_its_year_and_without_shade_to_pvlib_s(points):
    site, weather = api.site(points.iloc[0]), years.hours()
    hours = site.hourly()
    assert hours["poa_global"].sum() / 1000 == pytest.approx(points["kwh_m2"][0], rel=0.002)
    sun = pvlib.solarposition.get_solarposition(weather.index, *HERE)
    direct = pvlib.irradiance.beam_component(
        30, 180, sun["apparent_zenith"], sun["azimuth"], weather["dni"]
    )
    errors = (hours["open_direct"] - direct).dropna()
    assert len(errors) > 8700 and errors.abs().mean() < 2
    warm = (hours["temp_air"] - weather["temp_air"])[hours["open_global"] > 0]
    assert warm.abs().mean() < 0.1
    assert site.dome.loc[29.75].max() == 0 and site.dome.loc[30.25].min() == 1


def test_a_site_can_be_pickled_for_another_process(points):
    site = api.site(points.iloc[0])
    pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(site)).hourly(), site.hourly())


def test_a_site_says_what_its_point_lacks(points):
    with pytest.raises(api.SkyShadeError, match="It is no photo"):
        api.site(points.iloc[1])
    with pytest.raises(api.SkyShadeError, match="cloudless"):
        api.site(pd.Series({**points.iloc[0], "weather": "clearsky"})).hourly()


def test_a_site_takes_one_point_in_any_form(points):
    for one in (points[:1], next(points.itertuples()), points.iloc[0].to_dict()):
        assert api.site(one).surface_tilt == 30
    with pytest.raises(api.SkyShadeError, match="2 points"):
        api.site(points)


def test_light_is_shaded_only_by_the_sun_of_its_own_times(points):
    site, times = api.site(points.iloc[0]), pd.date_range("2025-06-21 11:00Z", periods=3, freq="3h")
    sun = pd.DataFrame({"azimuth": 180.0, "apparent_elevation": [10.0, 40, 70]}, times)
    light = pd.DataFrame({"poa_direct": [1.0, 2, 3], "poa_diffuse": 0.0}, times)
    shaded = site.shade(light[1::-1], sun.tz_convert("Etc/GMT+5"))
    assert shaded["poa_global"].to_dict() == {times[1]: 2, times[0]: 0}
    for other in (sun[:2], sun.shift(freq="30min"), sun.tz_localize(None)):
        with pytest.raises(api.SkyShadeError, match="same times"):
            site.shade(light, other)
    with pytest.raises(api.SkyShadeError, match="poa_direct"):
        site.shade(sun, light)


@pytest.mark.parametrize("tilt", [0, 40, 90])
def test_own_light_is_shaded_in_each_month_as_by_brute_force(tilt):
    row = point(wall(120, 240, 35), (tilt, 180), "clearsky") | HERE._asdict()
    steps = oracle.sun_steps(years.hours()[years.hours().index.day % 5 == 0], HERE)
    sun = steps.assign(apparent_elevation=90 - steps["zenith"])
    light = pvlib.irradiance.get_total_irradiance(
        tilt,
        180,
        *(steps[name] for name in ("zenith", "azimuth", "dni", "ghi", "dhi")),
        pvlib.irradiance.get_extra_radiation(steps.index),
        albedo=0.2,
        model="perez",
    )
    shaded_wh = api.site(row).shade(light, sun)["poa_global"] * steps["hours"]
    right = oracle.monthly_light(steps, lambda a, e: e > 35 * (abs(a - 180) < 60), tilt, 180)
    found = shaded_wh.groupby(steps.index.month).sum() / 1000
    assert list(found) == pytest.approx(list(right["total"]), rel=0.05)


def test_shaded_light_keeps_its_air_and_its_gaps(points):
    times = pd.date_range("2025-06-21 17:00Z", periods=2, freq="h")
    sun = pd.DataFrame({"azimuth": [180, np.nan], "apparent_elevation": 70.0}, times)
    light = {"poa_direct": 5.0, "poa_diffuse": 0.0, "poa_sky_diffuse": 0.0, "temp_air": 31.0}
    shaded = api.site(points.iloc[0]).shade(pd.DataFrame(light, times), sun)
    assert list(shaded) == ["temp_air", "poa_global", "poa_direct", "poa_diffuse"]
    assert list(shaded.iloc[0]) == [31, 5, 5, 0] and np.isnan(shaded["poa_global"].iloc[1])


def test_a_position_that_is_given_twice_comes_back_once(points):
    shapes = shapely.points(points["longitude"], points["latitude"])
    assert list(api.recalculate(points[:1].assign(geometry=shapes[:1]))) == list(
        api.recalculate(points[:1])
    )
    moved = api.recalculate(points[:1].assign(geometry=shapes[:1], latitude=1.5))
    assert (moved["latitude"][0], moved["latitude_in"][0]) == (HERE.latitude, 1.5)


def test_a_result_lines_up_with_the_rows_that_it_came_from(points):
    points = points[::-1].copy()
    points["new"] = api.recalculate(points, tilt=10)["tilt"]
    assert points["new"][0] == 10 and np.isnan(points["new"][1])
    assert api.recalculate(points.set_index("photo"), tilt=10)["tilt"]["a.jpg"] == 10


def test_a_face_may_have_its_name_as_the_index_and_its_shape_as_text(points):
    roof = {"name": "South", "tilt": 30, "azimuth": 180, "geometry": mapped(ROOF_M).wkt}
    (face,) = api.summarise(points, arrays=pd.DataFrame([roof]).set_index("name")).itertuples()
    assert (face.label, face.points) == ("South", 1)


def test_shapes_in_metres_without_their_crs_are_refused_rather_than_missed(points):
    roof = {"tilt": 30, "azimuth": 180, "geometry": mapped(ROOF_M)}
    in_metres = shapely.box(594_500, 3_995_500, 594_501, 3_995_501)
    with pytest.raises(api.SkyShadeError, match="off the Earth"):
        api.layout(points, arrays=roof, keep_out=in_metres)
    with pytest.raises(api.SkyShadeError, match="off the Earth"):
        api.obstacles(points, removed=in_metres, what_if="felled.gpkg")
    with pytest.raises(api.SkyShadeError, match=r"iloc\[\[0\]\]"):
        api.site({**points.iloc[0], "geometry": in_metres.centroid})


def test_a_default_load_and_height_are_told(points, tmp_path, caplog):
    with caplog.at_level("INFO", "skyshade"):
        api.battery(points, night_load_w=12)
    assert "5 W by day and 12 W at night" in caplog.text
    tree = {"height": 20, "geometry": mapped(shapely.box(-3, -9, 3, -6))}
    api.obstacles(points, removed=tree, what_if=tmp_path / "felled.gpkg")
    assert "seen from 0 m" in api.read(tmp_path / "felled.gpkg")["what_if"][0]


def test_a_slip_in_an_option_is_named(points):
    slips = {
        "battery_wh= is 1,200": {"battery_wh": "1,200"},
        "load_file= is a DataFrame": {"load_file": points},
        "tilt= is a Series": {"tilt": points["best_tilt"]},
    }
    for told, given in slips.items():
        with pytest.raises(api.SkyShadeError, match=told):
            api.battery(points, **given)
    assert api.battery(points, battery_wh="1200,5")["batt_wh"][0] == pytest.approx(1200.5, abs=0.5)
    with pytest.raises(api.SkyShadeError, match="True, False"):
        api.assess("photos", mirror="False")
    with pytest.raises(api.SkyShadeError, match="no stored skies"):
        api.recalculate(points.assign(dome=points["dome"].map(repr)))


def test_a_tilde_is_the_home_folder(points, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    api.recalculate(points[:1], output="~/a.gpkg")
    assert api.export("~/a.gpkg", output="~/files", format="pvgis") == tmp_path / "home" / "files"
    assert (tmp_path / "home" / "a.gpkg").exists() and not Path("~").exists()


@pytest.mark.parametrize("job", all_commands(), ids=lambda job: job.command)
def test_each_command_is_a_function_whose_example_fits_its_signature(job):
    function = getattr(api, job.command)
    names = dict.fromkeys(re.findall(r"\w+", job.example)) | {
        "bind": inspect.signature(function).bind
    }
    assert eval(f"bind({job.example})", names).arguments
    assert f">>> api.{job.command}({job.example})" in function.__doc__


def test_each_interface_names_an_option_in_its_own_way(points, tmp_path, capsys):
    with pytest.raises(api.SkyShadeError, match="albedo= is 3"):
        api.recalculate(points, albedo=3)
    with pytest.raises(TypeError, match="albido"):
        api.recalculate(points, albido=0.3)
    assert main(["assess", "MASKS/a", "--albedo", "3", "-o", str(tmp_path / "a.csv")]) == 2
    assert main(["assess", "MASKS/a", "-o", str(tmp_path / "a.csv")]) == 2
    told = capsys.readouterr().err
    assert "--albedo is 3" in told and "MASKS/a was not found" in told


def test_a_frame_keeps_the_user_s_columns_through_a_file_and_back(points, tmp_path):
    own = {
        "Pitch": ["6/12", None],
        "visit": [date(2024, 2, 1), None],
        "osm": pd.array([2**60 + 1, None], "Int64"),
        "seen": pd.to_datetime(["2024-06-01T11:00+02:00", None], utc=True),
    }
    for suffix in ("gpkg", "parquet"):
        made = api.recalculate(points.assign(**own), tilt="pitch", output=tmp_path / f"a.{suffix}")
        again = api.recalculate(api.read(tmp_path / f"a.{suffix}"))
        pd.testing.assert_frame_equal(made, again.drop(columns="fid", errors="ignore"))
    assert made.loc[0, list(own)].tolist() == [values[0] for values in own.values()]
    assert made["tilt"][0] == 26.57 and made["status"][1] == "failed"
    assert np.isnan(made["latitude"][1]) and made["latitude"][0] == HERE.latitude


def test_float32_fields_and_upper_case_names_count_on_the_command_line(points, tmp_path):
    sites, roofs, sums = (tmp_path / f"{name}.gpkg" for name in ("sites", "roofs", "sums"))
    row = point(Dome.from_horizon(0), (30, 180))
    shouted = {name.upper(): row[name] for name in ("svf", "access", "north_from", "dome")}
    types = dict(zip(shouted, ("double", "double", "string", "binary"), strict=True))
    types, cells = types | {"WEATHER": "string"}, [*shouted.values(), row["weather"]]
    write_geopackage(sites, "sites", Schema(types), [(cells, shapely.Point(HERE[::-1]).wkb)])
    north_roof = [45.0, 0.0], mapped(ROOF_M).wkb
    write_geopackage(
        roofs, "roofs", Schema({"TILT": "float", "Azimuth": "float"}, "Polygon"), [north_roof]
    )
    assert main(["summarise", str(sites), "--arrays", str(roofs), "-o", str(sums)]) == 0
    (roof,) = api.read(sums).itertuples()
    assert (roof.verdict, roof.tilt, roof.azimuth) == ("fail", 45, 0)
    assert api.read(sums)["TILT_in"].dtype == "float32"


def test_a_zone_west_of_greenwich_is_no_option(points, tmp_path):
    api.recalculate(points[:1], output=(sites := tmp_path / "sites.gpkg"))
    asked = ["export", str(sites), "--timezone", "-03:30", "--format", "hourly"]
    assert main([*asked, "-o", str(tmp_path / "files")]) == 0
    assert "00:00-03:30" in next(tmp_path.glob("files/*/hourly.csv")).read_text()
