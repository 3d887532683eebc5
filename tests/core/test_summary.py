import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import ELEVATIONS_DEG, Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.matching import Area, Matcher, Unmatched
from skyshade_qgis.core.siting.summary import Rule, Summary
from skyshade_qgis.core.siting.what_if import cleared
from skyshade_qgis.jobs.summarise import Summarise
from tests import oracle, years
from tests.painted import eastern_wall
from tests.sites import calculator
from tests.surveyed import FAILED, HERE, mapped, place_at, point

ROOF = mapped(shapely.box(-5, -3, 5, 3))
SHED = mapped(shapely.box(9, -3, 15, 3))


def summary_of(areas, **given):
    job = Summarise(**given)
    return Summary(areas, Rule(job.measure, job.judge, job.threshold), job.snap, calculator())


def summed(points, angles=None, **given):
    summary = summary_of([Area(ROOF, "roof", angles or Angles())], **given)
    for row in points:
        summary.add(row, HERE)
    return next(summary.rows())


def figures(tsrf, **more):
    plane = {"tilt": 30, "azimuth": 180, "plane_from": "user"}
    return {"access": tsrf, "access_max": tsrf, "tof": 1, "tsrf": tsrf, **plane, **more}


def test_results_are_averaged_and_never_horizons():
    row = summed([point(Dome.from_horizon(0)), point(Dome.from_horizon(60), photo="deep.jpg")])
    assert row["svf"] == pytest.approx(0.625, abs=0.001)
    assert row["svf_min"] == pytest.approx(0.25, abs=0.001)
    assert (row["points"], row["worst"]) == (2, "deep.jpg")
    assert row["shade_12"] == pytest.approx(
        summed([point(Dome.from_horizon(60))])["shade_12"] / 2, abs=1e-3
    )


def test_points_are_worked_out_on_their_arrays_plane():
    row = summed([point(eastern_wall, plane=(None, None))], Angles(40, 100))
    steps = oracle.sun_steps(years.hours(), years.GREENSBORO)
    expected = oracle.monthly_loss(steps, eastern_wall, 40, 100)["total"]
    assert [row[f"shade_{m:02}"] for m in range(1, 13)] == pytest.approx(list(expected), abs=0.01)
    assert (row["tilt"], row["azimuth"], row["verdict"]) == (40, 100, "fail")


@pytest.mark.parametrize(
    ("points", "judge", "verdict"),
    [
        ([figures(0.75), figures(0.9)], "worst", "pass"),
        ([figures(0.7499), figures(0.9)], "worst", "fail"),
        ([figures(0.7), figures(0.9)], "mean", "pass"),
        ([figures(0.9), FAILED], "worst", "undecided"),
        ([figures(0.7), FAILED], "worst", "fail"),
        ([figures(0.7), FAILED], "mean", "undecided"),
        ([figures(0.9), {"svf": 0.9, "status": "warning"}], "worst", "undecided"),
        ([figures(0.9), figures(0.9, plane_from="best")], "worst", None),
        ([figures(0.9, plane_from="tilt")], "worst", None),
        ([figures(0.9, plane_from="tilt", tilt=0)], "worst", "pass"),
        ([FAILED], "worst", None),
        ([], "worst", None),
    ],
)
def test_a_verdict_needs_the_users_plane_and_every_point(points, judge, verdict):
    row = summed(points, judge=judge)
    assert row["verdict"] == verdict
    assert verdict in ("pass", "fail") or row["note"]
    assert row["unassessed"] == sum("access" not in each for each in points)


@pytest.mark.parametrize(
    ("access", "judge", "verdict", "judged"),
    [
        (0.97, "worst", "pass", (0.752, 0.792)),
        (0.95, "worst", "undecided", (0.736, 0.776)),
        (0.92, "worst", "undecided", (0.712, 0.752)),
        (0.91, "worst", "fail", (0.704, 0.744)),
        (0.91, "mean", "undecided", (0.736, 0.772)),
    ],
)
def test_a_verdict_is_undecided_where_the_range_spans_the_threshold(access, judge, verdict, judged):
    def ranged(access):
        ends = {"access_lo": access - 0.03, "access_hi": min(access + 0.02, 1)}
        return figures(0.8 * access, access=access, access_max=access, tof=0.8, **ends)

    row = summed([ranged(access), ranged(0.99)], judge=judge)
    assert row["verdict"] == verdict
    assert (row["judged_lo"], row["judged_hi"]) == pytest.approx(judged)
    assert row["access_lo"] == pytest.approx((access + 0.99) / 2 - 0.03)
    assert row["codes"] == ("spans_threshold" if verdict == "undecided" else None)


def test_a_point_without_north_stays_out_of_the_range():
    row = summed([figures(0.9, access_lo=0.88, access_hi=0.91), {"access_lo": 0.2, "access_hi": 1}])
    assert (row["access_lo"], row["access_hi"], row["verdict"]) == (0.88, 0.91, "undecided")


def test_an_array_does_not_fail_for_sky_that_a_narrow_lens_missed():
    row = summed([point(Dome.from_shares(1, seen=ELEVATIONS_DEG[:, None] > 35))])
    assert row["tsrf"] < 0.75 and row["verdict"] == "undecided"
    assert "outside the photos" in row["note"]


def test_no_mean_energy_is_given_for_only_some_points():
    row = summed([figures(0.9, kwh_kwp=1300), figures(0.5, weather="clearsky")])
    assert row["kwh_kwp"] is None and "cloudless" in row["note"]


def test_a_senseless_plane_is_named_and_gives_no_verdict():
    row = summed([point(Dome.from_horizon(0))], Angles.parse(tilt=120, azimuth=180))
    assert row["verdict"] is None and "TILT is 120" in row["note"]


def test_a_threshold_in_percent_is_refused():
    with pytest.raises(SkyShadeError, match=r"such as 0\.75"):
        summed([], threshold=75)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abcd"), st.integers(0, 10)), min_size=1))
def test_groups_by_id_have_their_points_mean_minimum_and_rank(readings):
    summary = summary_of(None)
    for name, tenths in readings:
        summary.add(figures(tenths / 10), HERE, name)
    rows = list(summary.rows())
    for row in rows:
        own = [tenths / 10 for name, tenths in readings if name == row["label"]]
        assert (row["points"], row["tsrf_min"]) == (len(own), min(own))
        assert row["tsrf"] == pytest.approx(np.mean(own), abs=1e-4)
        assert row["rank"] == 1 + sum(other["tsrf"] > row["tsrf"] for other in rows)


@pytest.mark.parametrize("origin", [HERE, Place(69.6, 18.9), Place(-33.9, 151.2)])
@pytest.mark.parametrize("towards", [(1, 0), (0, -1)])
def test_the_snap_distance_is_in_metres_everywhere(origin, towards):
    matcher = Matcher([Area(mapped(shapely.box(-3, -3, 3, 3), origin))], snap_m=5)
    assert matcher.match("", place_at(*np.multiply(towards, 7.95), origin)) == [0]
    with pytest.raises(Unmatched, match="within 5 m"):
        matcher.match("", place_at(*np.multiply(towards, 8.05), origin))


def test_a_point_goes_to_the_nearest_array_or_to_all_that_hold_it():
    street = mapped(shapely.LineString([(-50, -20), (50, -20)]))
    matcher = Matcher([Area(ROOF), Area(SHED), Area(ROOF), Area(street), Area(None)], snap_m=5)
    assert matcher.match("", place_at(7.5, 0)) == [1]
    assert sorted(matcher.match("", HERE)) == [0, 2]
    assert matcher.match("", place_at(30, -17)) == [3]


def test_an_id_wins_over_the_position_and_a_wrong_one_is_not_snapped():
    summary = summary_of([Area(ROOF, "7"), Area(SHED, "Shed")])
    given = [(HERE, " shed "), (None, 7.0), (HERE, None), (HERE, "shde"), (None, "")]
    reasons = [summary.add(figures(0.9), place, name) for place, name in given]
    assert [bool(reason) for reason in reasons] == [False, False, False, True, True]
    roof, shed = summary.rows()
    assert (roof["points"], shed["points"]) == (2, 1)
    assert "may_lack_points" in roof["codes"]


def test_a_plane_that_was_typed_into_a_row_is_never_judged_on_the_old_figures():
    typed = point(Dome.from_horizon(0), plane=(30, 180)) | {"tilt": 60.0, "azimuth": 10.0}
    row = summed([typed])
    assert row["tsrf"] == point(Dome.from_horizon(0), plane=(60, 10))["tsrf"]
    assert (row["verdict"], row["azimuth"]) == ("fail", 10)
    del typed["dome"]
    assert summed([typed])["verdict"] is None and "typed_without_domes" in summed([typed])["codes"]


def test_a_what_if_is_never_summed_up_as_if_it_were_real():
    felled = cleared(Dome.from_horizon(40), 90, 270)
    assert "what-if" in summed([point(felled)])["note"]
    assert "what-if" not in (summed([point(Dome.from_horizon(40))])["note"] or "")
