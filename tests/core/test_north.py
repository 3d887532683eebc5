import csv
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import OPEN, Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.pose.bearings import Bearing, bell
from skyshade_qgis.core.sources.photo.pose.clues import Clues, Witness
from skyshade_qgis.core.sources.photo.pose.estimate import estimate_poses
from skyshade_qgis.core.sources.photo.pose.sun_spot import SunSpot
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.core.time_zones import parse_zone
from tests import painted
from tests.jobs import assess
from tests.sites import calculator

TURIN, MORNING = Place(*painted.TURIN), datetime(2024, 6, 1, 7, 30)  # UTC; Italy is on +2
NOON = datetime(2024, 6, 1, 11)
STATED = Tags(clock=MORNING, clock_offset=timedelta(0))
HOUR = timedelta(hours=1)
SIDE_PX = 1000


def photo(tags=STATED, sun_utc=None, heading=0, place=TURIN, zone=None, given=None, **true):
    """A photo that faced `heading` and shows the sun of `sun_utc`, said to be of 180°."""
    spot = None
    if sun_utc:
        azimuth, elevation = painted.sun_at(sun_utc, place)
        zenith = np.radians(90 - elevation + true.get("lean", 0))
        radii = np.linspace(0, 1, 500)
        zeniths = painted.ZENITH_AT[true.get("lens", "equidistant")](
            radii, np.radians(true.get("fov", 180) / 2)
        )
        at = np.interp(zenith, zeniths, radii) * np.exp(1j * np.radians(azimuth - heading))
        x, y = at.imag if true.get("mirror") else -at.imag, -at.real
        spot = SunSpot(499.5 + 500 * x, 499.5 + 500 * y, 0.4, SIDE_PX)
    readings, lens = clock.readings(tags, place, zone), view_lens(SIDE_PX)
    clues = Clues(tags, place, readings, tags.make, true.get("is_panorama", False), spot=spot)
    return Witness.of(object(), clues, ViewMapping(lens, lens.disk), Angles(heading=given))


def north(*arguments, **more):
    return estimate_poses([photo(*arguments, **more)])[0]


def codes(pose):
    return {note.code for note in pose.notes + pose.north_notes}


def survey(start, hours, tag_error=None, make="", clock_error=0, **true):
    """Six photos over some hours, facing all ways; and their true headings."""
    headings, batch = [10, 130, 200, 290, 70, 335], []
    for n, heading in enumerate(headings):
        utc = start + n / 5 * hours * HOUR
        tags = replace(STATED, make=make)
        if tag_error is not None:
            tags = tagged((heading - tag_error + 3 * (-1) ** n) % 360, make)
        batch.append(photo(replace(tags, clock=utc + clock_error * HOUR), utc, heading, **true))
    return estimate_poses(batch), headings


def worst_deg(poses, headings):
    return max(abs(turn_deg(p.heading_deg - h)) for p, h in zip(poses, headings, strict=True))


def gps(moment):
    return {"gps_date": moment.date(), "gps_time": moment - moment.replace(hour=0, minute=0)}


def tagged(direction_deg, make="", reference="T"):
    return replace(STATED, direction_deg=direction_deg, direction_ref=reference, make=make)


@pytest.mark.parametrize(
    "tags",
    [
        Tags(clock=MORNING + 2 * HOUR, clock_offset=2 * HOUR),
        Tags(clock=MORNING + 2 * HOUR),
        Tags(clock=MORNING + HOUR),
        Tags(clock=MORNING),
        Tags(clock=MORNING - 8 * HOUR, **gps(MORNING)),
        Tags(clock=datetime(2000, 1, 1), **gps(MORNING)),
        Tags(clock=MORNING + 2 * HOUR, **gps(MORNING + 2 * HOUR)),
        Tags(clock=MORNING + 2 * HOUR, gps_time=7.5 * HOUR),
        Tags(clock=MORNING + 2 * HOUR, gps_date=date(2004, 10, 16), gps_time=7.5 * HOUR),
    ],
    ids=[
        *("offset", "local", "winter time", "UTC", "clock hours out", "clock never set"),
        *("GPS time is local", "no GPS date", "GPS week rolled over"),
    ],
)
def test_the_sun_s_elevation_picks_the_right_reading_of_the_clock(tags):
    found, _ = estimate_poses([photo(tags, MORNING, heading) for heading in (200, 20)])
    assert (found.north_from, found.taken) == ("sun", MORNING.replace(tzinfo=UTC))
    assert found.heading_deg == pytest.approx(200, abs=1)


def test_near_noon_a_clock_without_a_zone_needs_the_user_s_word():
    tags = Tags(clock=NOON + 2 * HOUR)
    unsure = north(tags, NOON, heading=50)
    assert (unsure.heading_deg, unsure.taken) == (None, None) and "unsure_clock" in codes(unsure)
    settled = north(tags, NOON, heading=50, zone=parse_zone("europe/rome"))
    assert settled.heading_deg == pytest.approx(50, abs=0.3)


@pytest.mark.parametrize(("text", "hours"), [("+05:30", 5.5), ("UTC-3", -3), ("utc", 0), ("2", 2)])
def test_zones_are_read_as_people_write_them(text, hours):
    assert parse_zone(text).utcoffset(MORNING) == hours * HOUR


def test_an_unknown_zone_is_refused():
    with pytest.raises(SkyShadeError, match="Europe/Paris"):
        parse_zone("Middle Earth")


def test_a_sun_at_the_wrong_elevation_gives_no_north():
    found = north(STATED, MORNING + 2.5 * HOUR)
    assert found.heading_deg is None and "sun_too_high" in codes(found) and found.sun_gap_deg > 15


def test_a_sun_near_the_zenith_gives_no_north():
    noon = datetime(2024, 6, 1, 11, 30)
    found = north(replace(STATED, clock=noon), noon, place=Place(15, 8))
    assert found.heading_deg is None and "sun_overhead" in codes(found)


def test_the_user_beats_the_sun_which_beats_the_tag():
    assert north(tagged(10), MORNING, 100).heading_deg == pytest.approx(100, abs=0.3)
    told = north(tagged(10), MORNING, 100, given=-90)
    assert (told.heading_deg, told.north_from) == (270, "user") and "sun_dissents" in codes(told)


def test_a_tag_of_zero_is_north_but_a_pose_of_zeros_is_not():
    assert north(tagged(0)).heading_deg == 0
    assert north(Tags(gpano={"PoseHeadingDegrees": 0}), is_panorama=True).heading_deg == 0
    zeros = Tags(gpano={f"Pose{angle}Degrees": 0 for angle in ("Heading", "Pitch", "Roll")})
    assert north(zeros, is_panorama=True).heading_deg is None


def test_a_magnetic_heading_is_corrected():
    # A test value of the World Magnetic Model 2025: 1.28° east at 80° N, 0° E.
    tags = replace(tagged(160, reference="M"), clock=datetime(2025, 1, 1))
    found = north(tags, place=Place(80, 0))
    assert (found.heading_deg, found.north_from) == (pytest.approx(161.28, abs=0.02), "magnetic")
    assert "true_or_magnetic" in codes(north(tagged(160, reference="")))


def test_a_camera_s_pose_heading_of_zero_is_a_placeholder_also_beside_a_real_pitch():
    pose = {"PoseHeadingDegrees": 0, "PosePitchDegrees": -2.5, "PoseRollDegrees": -3.5}
    found = north(Tags(make="SAMSUNG", gpano=pose), is_panorama=True)
    assert found.heading_deg is None and "placeholder_heading" in codes(found)


def test_a_magnetic_bearing_that_was_copied_into_the_pose_is_corrected():
    tags = replace(tagged(160, "RICOH", "M"), clock=datetime(2025, 1, 1))
    copied, edited = (replace(tags, gpano={"PoseHeadingDegrees": h}) for h in (160, 40))
    found = [north(each, place=Place(80, 0), is_panorama=True) for each in (copied, edited)]
    assert [pose.heading_deg for pose in found] == pytest.approx([161.28, 40], abs=0.02)


@pytest.mark.parametrize("make", ["Apple", "A maker that nobody has heard of"])
def test_an_upward_camera_s_compass_waits_for_its_quarter_turn(make):
    sunless = photo(tagged(30, make))
    waiting, turned, as_read = (estimate_poses([sunless], o)[0] for o in (None, 180, 0))
    assert (waiting.heading_deg, waiting.compass_deg) == (None, 30)
    assert "quarter_turn" in codes(waiting)
    assert (turned.heading_deg, as_read.heading_deg) == (210, 30)


@pytest.mark.parametrize("teacher", [{"sun_utc": MORNING, "heading": 3}, {"given": 3}])
def test_one_sun_or_one_given_heading_settles_that_camera_and_no_other(teacher):
    batch = [photo(tagged(30, "Apple")), photo(tagged(30, "samsung"))]
    taught, untaught, _ = estimate_poses([*batch, photo(tagged(273, "Apple"), **teacher)])
    assert taught.heading_deg == pytest.approx(120, abs=0.3) and untaught.heading_deg is None


def test_suns_that_disagree_on_the_quarter_turn_settle_nothing():
    sunny = [photo(tagged(273, "Apple"), MORNING, heading) for heading in (3, 183)]
    assert estimate_poses([photo(tagged(30, "Apple")), *sunny])[0].heading_deg is None


def test_a_heading_that_was_written_on_purpose_outlives_another_photo_s_wrong_one():
    right, _ = estimate_poses([photo(tagged(30)), photo(tagged(10), MORNING, 100)])
    assert right.heading_deg == pytest.approx(30, abs=0.3)


@pytest.mark.parametrize(
    ("pause_s", "turns", "expected"), [(5, True, None), (5, False, 89), (600, True, 89)]
)
def test_one_heading_along_a_turning_track_is_a_placeholder(pause_s, turns, expected):
    places = [
        Place(45 + 2e-4 * max(n - 3, 0) * turns, 8 + 3e-4 * min(n, 3 if turns else 9))
        for n in range(7)
    ]
    batch = [
        photo(replace(tagged(89), clock=MORNING + timedelta(seconds=n * pause_s)), place=place)
        for n, place in enumerate(places)
    ]
    assert {found.heading_deg for found in estimate_poses(batch)} == {expected}


def test_a_sound_camera_is_left_as_it_was_given():
    poses, headings = survey(MORNING, 3, tag_error=90, make="Apple")
    assert worst_deg(poses, headings) < 1.5 and not any(map(codes, poses))
    assert poses[0].mapping.lens.fov_deg == 180


@pytest.mark.parametrize("fov", [150, 170, 190, 220])
def test_the_suns_settle_the_field_of_view(fov):
    poses, headings = survey(MORNING, 7, fov=fov)
    assert poses[0].mapping.lens.fov_deg == pytest.approx(fov, abs=2)
    assert codes(poses[0]) == {"lens_found"} and worst_deg(poses, headings) < 1


def test_suns_at_many_heights_settle_the_projection():
    lens = survey(MORNING - 2.5 * HOUR, 5, lens="equisolid")[0][0].mapping.lens
    assert (lens.projection, lens.fov_deg) == ("equisolid", pytest.approx(180, abs=2))


def test_a_lens_that_exif_names_brings_its_projection_unless_the_user_gave_one():
    named = photo(replace(STATED, lens_model="EF8-15mm f/4L FISHEYE USM"))
    found = [estimate_poses([named], is_projection_given=each)[0] for each in (False, True)]
    assert [pose.mapping.lens.projection for pose in found] == ["equisolid", "equidistant"]


def test_one_sun_out_of_place_is_a_lean_and_not_another_lens():
    found = north(STATED, MORNING, heading=painted.sun_at(MORNING)[0], lean=5)
    assert found.mapping.lens.fov_deg == 180 and 3.5 < found.mapping.pitch_deg < 5.5


@pytest.mark.parametrize(("make", "tag_error"), [("", 0), ("Apple", 90)])
@pytest.mark.parametrize("hours", [-1, 1])
def test_a_clock_that_is_an_hour_out_near_noon_is_found_out(hours, make, tag_error):
    poses, headings = survey(NOON, 0.5, tag_error, make, clock_error=hours)
    assert worst_deg(poses, headings) < 3 and codes(poses[0]) == {"clock_out"}
    assert poses[0].taken == NOON.replace(tzinfo=UTC)


def test_one_photo_s_heading_holds_against_a_clock_that_is_an_hour_out():
    found = north(replace(tagged(100), clock=NOON + HOUR), NOON, 100)
    assert found.heading_deg == pytest.approx(100, abs=1)


@pytest.mark.parametrize(("make", "tag_error"), [("", 0), ("Apple", 270)])
def test_suns_and_a_compass_show_a_mirrored_camera(make, tag_error):
    poses, headings = survey(MORNING, 1, tag_error, make, mirror=True)
    assert all(pose.mapping.mirror for pose in poses) and worst_deg(poses, headings) < 2


def test_suns_that_fit_no_clock_give_no_north_and_correct_nothing():
    times = [MORNING + n * 5 * HOUR for n in range(5)]  # as a copy or an export may stamp them
    poses = estimate_poses([photo(replace(STATED, clock=each), MORNING, 40) for each in times])
    assert {pose.heading_deg for pose in poses} == {None}
    assert codes(poses[0]) == {"sun_set_aside", "no_heading", "give_heading"}


def test_one_heading_that_is_typed_for_all_photos_mirrors_none_of_them():
    sun_deg = painted.sun_at(MORNING)[0]
    headings = [2 * sun_deg, 2 * sun_deg + 2, 40, 130, 290, 85]  # the first two would fit, mirrored
    poses = estimate_poses([photo(STATED, MORNING, each, given=0) for each in headings])
    assert [codes(pose) for pose in poses] == [{"sun_dissents"}] * 6


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.floats(0, 360), st.floats(2, 7))
def test_a_bell_gives_back_its_bearing_and_spread(value_deg, spread_deg):
    found = Bearing.likeliest(bell(value_deg, spread_deg))
    assert abs(turn_deg(found.value_deg - value_deg)) < 0.1
    assert found.spread_deg == pytest.approx(spread_deg, abs=0.4)


@pytest.mark.parametrize("paint", [painted.fisheye, painted.panorama])
def test_a_photo_of_the_sun_finds_its_own_north(folder, paint):
    painting = paint(painted.horizon(12), 250, sun=painted.sun_at(MORNING))
    folder.add("a.jpg", painting, clock=MORNING, direction=160)
    row = assess(folder)["a.jpg"]
    assert (row["north_from"], row["heading"]) == ("sun", pytest.approx(250, abs=1))
    assert abs(row["sun_gap"]) < 1


@pytest.mark.parametrize(
    ("name", "fov", "tolerance_deg"),
    [("sun/Wolf", 180, 2), ("sun/bretigny", 193, 2), ("fisheye/iphone6s", 150, 7)],
)
def test_real_photos_of_the_sun_give_their_known_heading(
    shared, tmp_path, name, fov, tolerance_deg
):
    photos = shared / "samples/photos"
    known = csv.DictReader((photos / "sun/sun.csv").read_text().splitlines())
    table = tmp_path / "positions.csv"
    for row in (row for row in known if row["file"].startswith(name)):
        table.write_text(f"file,lat,lon,utc\n{row['file']},{row['lat']},{row['lon']},{row['utc']}")
        (found,) = assess(photos / row["file"], fov=fov, positions=table).values()
        assert found["north_from"] == "sun", found["note"]
        assert abs(turn_deg(found["heading"] - float(row["heading_derived"]))) < tolerance_deg


@pytest.mark.parametrize("first", [None, 10])
def test_the_sun_is_heard_again_when_a_heading_is_given_later(folder, first):
    painting = painted.fisheye(painted.horizon(12), 250, sun=painted.sun_at(MORNING))
    folder.add("a.jpg", painting, clock=MORNING)
    row = assess(folder, heading=first)["a.jpg"]
    wrong, right = (
        calculator().row(read_point(row, row["place"], Angles(heading=h))) for h in (70, 245)
    )
    assert "points to 250°" in wrong["note"] and right["status"] == "ok"


def phone_survey(folder, headings, mirror=False, has_compass=True):
    """Sunless photos of one garden, with a compass that is a quarter turn out."""
    for n, heading in enumerate(headings):
        layers = painted.fisheye(painted.garden, heading, side=400)
        direction = (heading + 90) % 360 if has_compass else None
        painting = [layer[:, ::-1] for layer in layers] if mirror else layers
        folder.add(f"{n}.jpg", painting, make="Phone", direction=direction)
    table = folder.root / "positions.csv"
    table.write_text(f"file,lat,lon,heading\n0.jpg,45,8,{headings[0]}")
    return list(assess(folder, positions=table).values())


def test_one_given_heading_spreads_along_the_skyline(folder):
    rows = phone_survey(folder, [20, 140, 255], has_compass=False)
    assert [row["north_from"] for row in rows] == ["user", "skyline", "skyline"]
    assert [row["heading"] for row in rows] == pytest.approx([20, 140, 255], abs=2)


def test_skylines_that_turn_against_the_compass_show_a_mirrored_camera(folder):
    rows = phone_survey(folder, [20, 140, 255, 310], mirror=True)
    assert [row["heading"] for row in rows] == pytest.approx([20, 140, 255, 310], abs=2)
    cells = Dome.from_png(rows[1]["dome"]).cells
    assert (cells[140, 260], cells[140, 720 - 260]) == (0, OPEN)  # the house is to the south-east


def test_a_phone_s_gravity_levels_a_photo_that_shows_no_other_clue():
    tipped = np.radians(5)  # with its top edge raised, the zenith lies towards the picture's top
    found = north(replace(STATED, zenith_ray=(0, -np.sin(tipped), np.cos(tipped))))
    assert found.mapping.pitch_deg == pytest.approx(5, abs=0.7) and found.level_err_deg < 1.3
    assert north(STATED).level_err_deg > 3


def test_the_sun_levels_a_photo_that_leans_by_five_degrees_and_so_mends_december(folder):
    sun, wall = painted.sun_at(NOON), painted.horizon(15)
    for n, pitch in enumerate([0, -5]):
        painting = painted.fisheye(wall, 180, pitch=pitch, sun=sun, side=400)
        folder.add(f"{n}.jpg", painting, clock=NOON, make=f"Phone {n}")
    level, levelled = assess(folder, tilt=30, heading=180).values()
    _, left_leaning = assess(folder, tilt=30, heading=180, camera_pitch=0).values()
    mended, unmended = (abs(r["shade_12"] - level["shade_12"]) for r in (levelled, left_leaning))
    assert mended < unmended / 3 and levelled["access_lo"] < level["access"] < levelled["access_hi"]


def test_the_shared_cases_of_headings_give_their_right_values(shared):
    zero, magnetic = (
        assess(shared / "cases/photos" / name, tilt=30).popitem()[1]
        for name in ("zero_heading.jpg", "magnetic_pose.jpg")
    )
    assert zero["north_from"] is None and magnetic["heading"] == pytest.approx(83.9, abs=0.2)
    (told,) = assess(shared / "cases/photos/zero_heading.jpg", tilt=30, heading=140).values()
    assert told["shade_12"] == pytest.approx(0.699, abs=0.03)
