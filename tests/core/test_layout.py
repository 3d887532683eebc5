from functools import cache

import numpy as np
import pvlib
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.grids import RowKind, best_grid
from skyshade_qgis.core.siting.layout import Layout
from skyshade_qgis.core.siting.mounting import Mounting
from skyshade_qgis.core.siting.ranking import mounting_order
from skyshade_qgis.core.siting.strings import mismatch
from skyshade_qgis.core.siting.totals import System
from skyshade_qgis.core.siting.what_if import cleared
from tests import roofs, sites, years
from tests.core.test_sam import MONTH_OF_HOUR, pvwatts

LONG_M, SHORT_M, GAP_M = 1.722, 1.134, 0.02
KINDS = [RowKind(SHORT_M, LONG_M, LONG_M + GAP_M), RowKind(LONG_M, SHORT_M, SHORT_M + GAP_M)]
MOUNTING = Mounting(LONG_M, SHORT_M, setback_m=0.3, gap_m=GAP_M)
FACE = roofs.face(shapely.box(-4, -2, 4, 2))
UNSHADED = [roofs.photo(sites.OPEN.facing(0, "user"), 0, 0)]
TOWER = [(2, -9, 7, -6, 9)]
CORNERS = [(-3.5, -1.5), (3.5, -1.5), (-3.5, 1.5), (3.5, 1.5)]


def laid_out(survey, mounting=MOUNTING, warn=lambda _: None, **choices):
    return Layout(survey, mounting, **choices).laid_out(Progress(warn=warn))


def system(features):
    return System.of(row for _, row in features)


@cache
def shaded_photos():
    return roofs.photos(FACE, CORNERS, TOWER)


@cache
def shaded_layout():
    return laid_out(roofs.surveyed([FACE], shaded_photos()))


def plain_grid_count(free_m, kind, shift):
    left_m, low_m, right_m, high_m = free_m.bounds
    u_m, v_m = np.meshgrid(
        np.arange(left_m + shift * kind.width_m, right_m, kind.width_m + GAP_M),
        np.arange(low_m + shift * kind.depth_m, high_m, kind.pitch_m),
    )
    return free_m.covers(shapely.box(u_m, v_m, u_m + kind.width_m, v_m + kind.depth_m)).sum()


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.floats(1, 14), st.floats(1, 8), st.floats(0, 0.5), st.floats(0, 0.5),
    st.lists(st.tuples(st.floats(0, 14), st.floats(0, 8), st.floats(0.1, 1.2)), max_size=3),
)  # fmt: skip
def test_panels_stay_inside_never_overlap_and_outnumber_a_plain_grid(
    wide, deep, left, right, vents
):
    hipped_m = shapely.Polygon([(0, 0), (wide, 0), (wide * (1 - right), deep), (wide * left, deep)])
    holes_m = [shapely.Point(u, v).buffer(radius, quad_segs=2) for u, v, radius in vents]
    free_m = hipped_m.difference(shapely.union_all(holes_m))
    panels_m = shapely.box(*best_grid(free_m, KINDS, GAP_M, may_mix=True).T)
    assert free_m.buffer(0.002).covers(panels_m).all()
    assert shapely.union_all(panels_m).area == pytest.approx(len(panels_m) * LONG_M * SHORT_M)
    if not free_m.is_empty:
        plain = [plain_grid_count(free_m, kind, shift) for kind in KINDS for shift in (0, 0.5)]
        assert len(panels_m) >= max(plain)


def test_panels_are_measured_along_the_slope_and_keep_the_setback():
    """At 60° the face is 8 m by 8 m. Six rows of four fit in 7.4 m, but no 25th panel."""
    face = roofs.face(shapely.box(-2, -4, 2, 4), tilt=60, azimuth=90)
    outlines_m = face.to_ground([shape for shape, _ in laid_out(roofs.surveyed([face], UNSHADED))])
    assert len(outlines_m) == 24
    assert shapely.area(outlines_m) == pytest.approx(LONG_M * SHORT_M / 2, rel=1e-4)
    assert shapely.box(-1.851, -3.701, 1.851, 3.701).covers(outlines_m).all()


def test_an_unshaded_system_yields_what_pvwatts_gives():
    total = system(laid_out(roofs.surveyed([FACE], UNSHADED), watts=500))
    expected = pvwatts((30, 180))
    assert total.kwp == total.panels * 0.5
    assert total.kwh / total.kwp == pytest.approx(expected["ac_annual"], rel=0.03)
    by_month = np.bincount(MONTH_OF_HOUR, expected["ac"]) / 1000
    assert np.divide(total.monthly_kwh, total.kwp) == pytest.approx(by_month, rel=0.05)
    assert total.kwh_string == pytest.approx(total.kwh)


def test_racks_shade_each_other_as_pvlibs_endless_rows_do():
    field = roofs.face(shapely.box(-20, -3.6, 20, 3.6), tilt=0)
    mounting = Mounting(LONG_M, SHORT_M, 0.3, GAP_M, "portrait", row_pitch_m=2.4)
    features = laid_out(roofs.surveyed([field], UNSHADED, racks=(30, None)), mounting)
    middle, front = (
        min(features, key=lambda each: field.to_ground(each[0]).distance(shapely.Point(0, m)))[1]
        for m in (0, -3)
    )
    hours = years.hours()
    sun = pvlib.solarposition.get_solarposition(hours.index, *years.GREENSBORO)

    def light(pitch_m):
        return pvlib.bifacial.infinite_sheds.get_irradiance_poa(
            30, 180, sun.apparent_zenith, sun.azimuth, LONG_M / pitch_m, 0.63, pitch_m,
            hours.ghi, hours.dhi, hours.dni, 0.2, "haydavies", 1367,
        )["poa_global"].sum()  # fmt: skip

    assert middle["access"] == pytest.approx(light(2.4) / light(200), abs=0.01)
    assert middle["access"] < 0.95 < 0.995 < front["access"]
    assert (middle["on_rack"], middle["tilt"], middle["azimuth"]) == (1, 30, 180)


def test_the_first_panels_are_one_block_on_the_sunny_side():
    few = laid_out(roofs.surveyed([FACE], shaded_photos()), count=5)
    block_m = shapely.union_all(shapely.buffer(FACE.to_ground([shape for shape, _ in few]), 0.02))
    assert (block_m.geom_type, block_m.centroid.x < -1) == ("Polygon", True)
    best = sorted(system(shaded_layout()).added_kwh)[-5:]
    assert system(few).kwh == pytest.approx(sum(best), rel=0.01)
    assert [row["rank"] for _, row in few] == [1, 2, 3, 4, 5]


def test_a_range_holds_its_figure_and_a_shaded_string_yields_less():
    total = system(shaded_layout())
    for _, row in shaded_layout():
        assert row["access_lo"] < row["access"] < row["access_hi"]
        assert row["kwh_string"] < row["kwh"]
        assert row["kwh_lo"] < row["kwh"] < row["kwh_hi"]
    assert np.all(np.diff([total.monthly_lo, total.monthly_kwh, total.monthly_hi], axis=0) > 0)
    assert sum(total.monthly_kwh) == pytest.approx(shaded_layout()[-1][1]["kwh_total"], abs=0.5)


def test_a_strings_mismatch_is_that_of_martinez_and_none_under_a_far_skyline():
    shares = np.ones((9, 2, 2))
    shares[:3, 0, 0], shares[..., 1] = 0, 0.5
    assert mismatch(shares) == pytest.approx([(1 - 3 / 18) * 3 / (9 + 1), 0])


def test_a_felled_tree_shows_in_the_yield_of_the_same_panels():
    felled = [point.with_dome(cleared(point.dome, 90, 270)) for point in shaded_photos()]
    again = Layout(roofs.surveyed([FACE], felled), MOUNTING).worked_out_again(
        shaded_layout(), Progress()
    )
    unshaded_kwh = system(laid_out(roofs.surveyed([FACE], UNSHADED))).kwh
    gain_kwh = unshaded_kwh - system(shaded_layout()).kwh
    assert system(again).gain_kwh == pytest.approx(gain_kwh, abs=1)
    assert gain_kwh > 500
    assert "what_if" in again[0][1]["codes"]


def test_panels_that_were_moved_are_worked_out_where_they_lie_and_none_is_dropped():
    places_m = [(-3, 0), (-2.5, 0), (1, 0), (3.2, 0), (20, 0)]
    left = [(roofs.on_map(shapely.box(x, y, x + 1.134, y + 1.49)), {}) for x, y in places_m]
    left[2][1]["watts"] = 215
    layout = Layout(roofs.surveyed([FACE], roofs.photos(FACE, CORNERS)), MOUNTING)
    rows = [row for _, row in layout.worked_out_again([*left, (None, {})], Progress())]
    expected = [None, "panel_outside", *["panel_overlaps", "panel_off_faces"] * 2]
    assert sorted(str(row["codes"]) for row in rows) == sorted(map(str, expected))
    assert System.of(rows).kwp == pytest.approx(3.5 * 0.43)


def test_panels_keep_their_true_size_when_the_pitch_is_corrected():
    def at_pitch(tilt_deg, panels):
        face = roofs.face(shapely.box(-4, -2, 4, 2), tilt=tilt_deg)
        survey = roofs.surveyed([face], UNSHADED)
        return Layout(survey, MOUNTING).worked_out_again(panels, Progress())

    flatter = at_pitch(5, laid_out(roofs.surveyed([FACE], UNSHADED)))
    for shape, row in flatter:
        from_above_m2 = LONG_M * SHORT_M * np.cos(np.radians(5))
        assert FACE.to_ground(shape).area == pytest.approx(from_above_m2, rel=1e-3)
        assert "panel_overlaps" in row["codes"]
    assert not any("panel_" in str(row["codes"]) for _, row in at_pitch(30, flatter))


def test_a_face_without_room_or_light_is_named_and_the_others_go_on():
    porch = roofs.face(shapely.box(4, -1, 5.5, 0), name="porch")
    north = roofs.face(shapely.box(-4, 2, 4, 6), tilt=45, azimuth=0, name="north")
    points = [*UNSHADED, roofs.photo(UNSHADED[0].dome, 0, 4)]
    free = shapely.box(-1, -2, 1, 2)
    survey, said = roofs.surveyed([porch, FACE, north], points, [(free, None)], "clearsky"), []
    features = laid_out(survey, warn=said.append, least_tsrf=0.8)
    assert {row["array"] for _, row in features} == {"south"}
    assert not any(shape.intersects(roofs.on_map(free.buffer(-0.01))) for shape, _ in features)
    assert any("fits on roof face porch" in text for text in said)
    assert any("No panel on roof face north reaches a TSRF of 80%" in text for text in said)
    assert (system(features).kwh, system(features).access) == (None, 1)


def test_upright_racks_are_refused():
    with pytest.raises(SkyShadeError, match="steeper than 80"):
        laid_out(roofs.surveyed([FACE], UNSHADED, racks=(90, 180)))


def test_racks_on_a_slope_are_spaced_for_the_noon_sun_of_midwinter():
    """Each row's top edge and the next one's lower edge lie on one ray of that sun."""
    hill = roofs.face(shapely.box(-1.2, -5, 1.2, 5), tilt=10, azimuth=0)
    mounting = Mounting(LONG_M, SHORT_M, 0.3, GAP_M, "portrait")
    features = laid_out(roofs.surveyed([hill], UNSHADED, racks=(30, 180)), mounting)
    first_m, second_m = sorted(hill.to_ground(shape).centroid.y for shape, _ in features)[:2]
    drop_m = LONG_M / 2 + (second_m - first_m) * np.tan(np.radians(10))
    sun_deg = np.degrees(np.arctan2(drop_m, second_m - first_m - LONG_M * 0.75**0.5))
    assert sun_deg == pytest.approx(90 - 36.1 - 23.44, abs=0.1)


def test_the_last_panel_joins_a_block_rather_than_stand_alone():
    yields = np.array([100, 100, 80, 95, 95])
    beside = [np.array(each) for each in ([1], [0, 2], [1], [4], [3])]
    assert mounting_order(yields, beside, 3) == [0, 1, 2]
    assert mounting_order(yields, beside, 4) == [0, 1, 3, 4]
