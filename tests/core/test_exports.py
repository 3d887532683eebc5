"""Files for other programs."""

import numpy as np
import pandas as pd
import pytest

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.exports.folders import ABOUT
from skyshade_qgis.core.exports.horizon_writers import HORIZON_FILES
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from tests import painted, sites, years
from tests.jobs import dome_of

SYDNEY = Place(-33.9, 151.2)
EAST_AND_NORTH = Dome(np.minimum(sites.wall(80, 100, 40).cells, sites.wall(-10, 10, 20).cells))


def files_of(tmp_path, dome, place=sites.GREENSBORO, plane=(30, 180), **given):
    weather = years.TMY3 if place == sites.GREENSBORO else "clearsky"
    (row,) = sites.exported(tmp_path, [sites.stored(dome, plane, weather)], place, **given)
    return tmp_path / row["folder"], row


@pytest.mark.parametrize(("place", "pvsyst_north"), [(sites.GREENSBORO, -180), (SYDNEY, 0)])
def test_each_horizon_is_in_its_program_s_azimuths(tmp_path, place, pvsyst_north):
    folder, _ = files_of(tmp_path, EAST_AND_NORTH, place)
    pvgis = np.loadtxt(folder / "pvgis_horizon.txt")
    assert pvgis[:: len(pvgis) // 4].tolist() == [20, 40, 0, 0]

    pvsol = dict(np.loadtxt(folder / "pvsol_horizon.hor", int, delimiter=" "))
    assert list(pvsol) == list(range(-180, 180))
    assert [pvsol[at] for at in (-180, -90, 0, 90)] == [20, 40, 0, 0]

    pvsyst = pd.read_csv(folder / "pvsyst_horizon.csv", comment="#", index_col=0)["Height"]
    assert pvsyst.index.is_monotonic_increasing
    assert pvsyst[[pvsyst_north, -90, -180 - pvsyst_north, 90]].tolist() == [20, 40, 0, 0]

    lines = (folder / "ObstructionElevations.csv").read_text().splitlines()
    suneye = np.loadtxt(lines[lines.index("begin data") + 2 :], delimiter=",")
    assert suneye.shape == (361, 5) and suneye[:, 0].tolist() == list(range(361))
    assert suneye[::90, 4].tolist() == [20, 40, 0, 0, 20]
    assert suneye[[0, 90], 1].tolist() == [pvsyst_north, -90] and lines[11].startswith("0,")


def test_a_ridge_of_11_degrees_takes_little_diffuse_light(tmp_path):
    overcast = years.hours().assign(dni=0, ghi=lambda hours: hours["dhi"])
    (tmp_path / "overcast.epw").write_text(years.epw(table=overcast))
    points = [
        sites.stored(Dome.from_horizon(11), (tilt, 180), tmp_path / "overcast.epw")
        for tilt in (0, 60)
    ]
    level, steep = (
        float((tmp_path / row["folder"] / "sam_diffuse_loss.txt").read_text())
        for row in sites.exported(tmp_path, points, format="sam")
    )
    assert level == pytest.approx(3.6, abs=0.6) and steep > level + 3  # by solid angle, 19.1


def test_two_formats_of_one_weather_give_the_same_hours(tmp_path):
    (tmp_path / "same.epw").write_text(years.epw())
    points = [sites.stored(sites.OPEN, (0, 180), w) for w in (years.TMY3, tmp_path / "same.epw")]
    tmy3, epw = (
        pd.read_csv(tmp_path / row["folder"] / "hourly.csv", index_col="time")["total"]
        for row in sites.exported(tmp_path, points, format="hourly")
    )
    assert abs(tmy3 - epw).max() < 6  # the sun of another year
    assert tmy3.index[[0, -1]].tolist() == ["1990-01-01T00:00-05:00", "1990-12-31T23:00-05:00"]
    ours, ghi = (np.reshape(hours.array, (365, 24)) for hours in (tmy3, years.hours()["ghi"]))
    for half in (slice(0, 12), slice(12, 24)):
        assert ours[:, half].sum() == pytest.approx(ghi[:, half].sum(), rel=0.01)


def test_sam_gets_percent_lost_with_east_at_90(tmp_path):
    opened, _ = files_of(tmp_path / "open", sites.OPEN, format="sam")
    assert not np.loadtxt(opened / "sam_month_by_hour.csv", delimiter=",").any()
    assert not np.loadtxt(opened / "sam_azimuth_by_altitude.csv", delimiter=",")[1:, 1:].any()
    assert float((opened / "sam_diffuse_loss.txt").read_text()) == 0

    folder, _ = files_of(tmp_path / "wall", sites.wall(60, 120, 40))
    assert np.loadtxt(folder / "sam_month_by_hour.csv", delimiter=",").shape == (12, 24)
    table = pd.read_csv(folder / "sam_azimuth_by_altitude.csv", index_col=0)
    assert table.index.is_monotonic_increasing and table.index.name == "0"
    assert (table.at[20, "90"], table.at[60, "90"], table.at[20, "270"]) == (100, 0, 0)
    about = (folder / ABOUT).read_text()
    assert all(f"{file.name}: " in about for file in folder.iterdir() if file.name != ABOUT)


def test_a_western_ridge_takes_only_the_late_beam(tmp_path):
    folder, row = files_of(tmp_path, sites.wall(215, 330, 25), plane=(0, 180))
    hours = pd.read_csv(folder / "hourly.csv")
    hour = hours["time"].str[11:13].astype(int)
    early, late = hours[hour < 14], hours[(hour >= 18) & (hours["open_total"] > 5)]
    assert early["beam"].equals(early["open_beam"])
    assert not late["beam"].any() and late["open_beam"].any() and (late["diffuse"] > 0).all()
    assert hours["total"].sum() / hours["open_total"].sum() == pytest.approx(
        float(row["access"]), abs=0.002
    )
    assert "90,25" in (folder / "pvsyst_horizon.csv").read_text().splitlines()


def test_an_overhang_is_told_of_with_its_cost_and_a_plain_horizon_is_not(tmp_path):
    crown = dome_of(lambda a, e: painted.separation_deg(a, e, 180, 55) > 20)
    points = [sites.stored(dome) for dome in (crown, sites.wall(100, 200, 35))]
    overhung, plain = sites.exported(tmp_path, points, format="pvgis")
    assert float(overhung["svf_line"]) == pytest.approx(float(overhung["svf"]), abs=0.001)
    assert f"{float(overhung['access_line']):.1%} instead of the true" in overhung["note"]
    assert plain["status"] == "ok" and float(plain["month_gap"]) < 0.01

    folder, top = files_of(tmp_path / "top", crown, format="pvgis", line="top")
    assert np.loadtxt(folder / "pvgis_horizon.txt")[180] == pytest.approx(75, abs=0.5)
    assert float(top["access_line"]) < float(top["access"]) - 0.03


def test_text_that_begins_with_an_equals_sign_stays_text(tmp_path):
    point = sites.stored(sites.OPEN, photo="=1+1/../=cmd.jpg")
    (row,) = sites.exported(tmp_path, [point], format="pvgis")
    assert (row["photo"], row["folder"]) == ("'=1+1/../=cmd.jpg", "001__cmd")


def test_what_a_point_lacks_costs_only_the_files_that_need_it(tmp_path):
    points = [
        {"dome": sites.OPEN.png},
        sites.stored(sites.OPEN, weather="pvgis"),
        sites.stored(sites.OPEN, weather="clearsky"),
    ]
    said = []
    no_north, offline, cloudless = sites.exported(
        tmp_path, points, progress=Progress(warn=said.append)
    )
    assert (no_north["status"], no_north["folder"]) == ("failed", "")
    written = [{f.name for f in (tmp_path / r["folder"]).iterdir()} for r in (offline, cloudless)]
    assert written[0] == {ABOUT, *(file.name for file in HORIZON_FILES.values())}
    assert "sam_month_by_hour.csv" in written[1] and "hourly.csv" not in written[1]
    assert (
        "offline" in offline["note"]
        and cloudless["status"] == "ok"
        and "no hourly file" in said[-1]
    )


def test_a_folder_of_the_user_s_is_left_alone_and_ours_is_used_again(tmp_path):
    own = tmp_path / "001_roof" / "pvgis_horizon.txt"
    own.parent.mkdir()
    own.write_text("mine")
    for _ in range(2):
        point = sites.stored(sites.OPEN, photo="roof.jpg")
        assert sites.exported(tmp_path, [point], format="pvgis")[0]["folder"] == "001_roof_2"
    assert own.read_text() == "mine"


def test_files_for_another_plane_never_share_a_folder(tmp_path):
    wall = sites.wall(100, 200, 35)
    first, _ = files_of(tmp_path, wall, format="sam")
    assert files_of(tmp_path, wall, format="pvgis")[0] == first
    about = (first / ABOUT).read_text()
    assert "sam_diffuse_loss.txt: " in about and "pvgis_horizon.txt: " in about

    other, _ = files_of(tmp_path, wall, plane=(60, 90), format="pvgis")
    assert other != first and (first / ABOUT).read_text() == about
    assert files_of(tmp_path, wall, plane=(60, 90))[0] == first  # which replaces every file


def test_an_exported_file_that_the_user_has_edited_is_kept(tmp_path):
    folder, _ = files_of(tmp_path, sites.OPEN, format="pvgis")
    (folder / "pvgis_horizon.txt").write_text("mine")
    assert files_of(tmp_path, sites.OPEN, format="sam")[0] == folder
    assert files_of(tmp_path, sites.OPEN, format="pvgis")[0] != folder
    assert (folder / "pvgis_horizon.txt").read_text() == "mine"
