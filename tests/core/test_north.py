import csv
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.pose.north import Clues, find_norths
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.core.time_zones import parse_zone
from tests import painted
from tests.jobs import assess
from tests.sites import calculator

TURIN, MORNING = Place(*painted.TURIN), datetime(2024, 6, 1, 7, 30)  # UTC; Italy is on +2
STATED = Tags(clock=MORNING, clock_offset=timedelta(0))
HOUR = timedelta(hours=1)


def clues(tags=STATED, sun_utc=None, heading=0, place=TURIN, zone=None, zenith_scale=1, **more):
    """A photo that faced `heading`, and shows the sun of `sun_utc`."""
    sun = None
    if sun_utc:
        azimuth, elevation = painted.sun_at(sun_utc, place)
        sun = azimuth - heading, 90 - (90 - elevation) * zenith_scale
    return Clues(tags, place, clock.readings(tags, place, zone), sun_deg=sun, **more)


def north(*arguments, **more):
    return find_norths([clues(*arguments, **more)])[0]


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
    found = north(tags, MORNING, heading=200)
    assert (found.north_from, found.taken) == ("sun", MORNING.replace(tzinfo=UTC))
    assert found.heading_deg == pytest.approx(200, abs=0.1)


def test_near_noon_a_clock_without_a_zone_needs_the_user_s_word():
    noon = datetime(2024, 6, 1, 11)
    tags = Tags(clock=noon + 2 * HOUR)
    unsure = north(tags, noon, heading=50)
    assert (unsure.heading_deg, unsure.taken) == (None, None) and "TIMEZONE" in unsure.note
    settled = north(tags, noon, heading=50, zone=parse_zone("europe/rome"))
    assert settled.heading_deg == pytest.approx(50, abs=0.1)


@pytest.mark.parametrize(("text", "hours"), [("+05:30", 5.5), ("UTC-3", -3), ("utc", 0), ("2", 2)])
def test_zones_are_read_as_people_write_them(text, hours):
    assert parse_zone(text).utcoffset(MORNING) == hours * HOUR


def test_an_unknown_zone_is_refused():
    with pytest.raises(SkyShadeError, match="Europe/Paris"):
        parse_zone("Middle Earth")


def test_a_sun_at_the_wrong_elevation_gives_no_north():
    found = north(STATED, MORNING + 2 * HOUR)
    assert found.heading_deg is None and "too high" in found.note and found.sun_gap_deg > 15


def test_a_sun_near_the_zenith_gives_no_north():
    noon = datetime(2024, 6, 1, 11, 30)
    found = north(replace(STATED, clock=noon), noon, place=Place(15, 8))
    assert found.heading_deg is None and "stands too high" in found.note


def test_the_user_beats_the_sun_which_beats_the_tag():
    assert north(tagged(10), MORNING, 100).heading_deg == pytest.approx(100, abs=0.1)
    given = north(tagged(10), MORNING, 100, user_heading_deg=-90)
    assert (given.heading_deg, given.north_from) == (270, "user") and "100°" in given.note


def test_a_tag_of_zero_is_north_but_a_pose_of_zeros_is_not():
    assert north(tagged(0)).heading_deg == 0
    assert north(Tags(gpano={"PoseHeadingDegrees": 0}), is_panorama=True).heading_deg == 0
    zeros = Tags(gpano={f"Pose{angle}Degrees": 0 for angle in ("Heading", "Pitch", "Roll")})
    assert north(zeros, is_panorama=True).heading_deg is None


def test_report_8_a_magnetic_heading_is_corrected():
    # A test value of the World Magnetic Model 2025: 1.28° east at 80° N, 0° E.
    tags = replace(tagged(160, reference="M"), clock=datetime(2025, 1, 1))
    found = north(tags, place=Place(80, 0))
    assert (found.heading_deg, found.north_from) == (pytest.approx(161.28, abs=0.02), "magnetic")
    assert "true or magnetic" in north(tagged(160, reference="")).note


def test_a_phone_s_tag_waits_for_an_offset():
    sunless = clues(tagged(30, "Apple"))
    assert find_norths([sunless])[0].heading_deg is None
    assert find_norths([sunless], heading_offset_deg=180)[0].heading_deg == 210
    assert find_norths([sunless], heading_offset_deg=0)[0].heading_deg == 30


def test_a_phone_s_offset_is_learnt_from_its_own_sunny_photos_if_they_agree():
    sunless, other_phone = clues(tagged(30, "Apple")), clues(tagged(30, "samsung"))
    sunny = clues(tagged(273, "Apple"), MORNING, heading=3)
    taught, untaught, _ = find_norths([sunless, other_phone, sunny])
    assert taught.heading_deg == pytest.approx(120, abs=0.1) and untaught.heading_deg is None
    dissenting = clues(tagged(273, "Apple"), MORNING, heading=183)
    assert find_norths([sunless, sunny, dissenting])[0].heading_deg is None


@pytest.mark.parametrize(
    ("pause_s", "turns", "expected"), [(5, True, None), (5, False, 89), (600, True, 89)]
)
def test_report_9_one_heading_along_a_turning_track_is_a_placeholder(pause_s, turns, expected):
    places = [
        Place(45 + 2e-4 * max(n - 3, 0) * turns, 8 + 3e-4 * min(n, 3 if turns else 9))
        for n in range(7)
    ]
    batch = [
        clues(replace(tagged(89), clock=MORNING + timedelta(seconds=n * pause_s)), place=place)
        for n, place in enumerate(places)
    ]
    assert {found.heading_deg for found in find_norths(batch)} == {expected}
    assert find_norths([replace(batch[0], user_heading_deg=5), *batch[1:]])[0].heading_deg == 5


def test_the_sun_tells_a_wrong_field_of_view_from_a_tilted_camera():
    def notes(*zenith_scales):
        times = [MORNING + n * HOUR for n in range(len(zenith_scales))]
        batch = [
            clues(replace(STATED, clock=utc), utc, zenith_scale=scale)
            for utc, scale in zip(times, zenith_scales, strict=True)
        ]
        return [found.optics_note for found in find_norths(batch)]

    assert all("FOV" in note and "1.11 times" in note for note in notes(0.9, 0.9, 0.9))
    tilted, level, _ = notes(1.08, 1, 0.99)
    assert "tilted" in tilted and level == ""


@pytest.mark.parametrize("paint", [painted.fisheye, painted.panorama])
def test_a_photo_of_the_sun_finds_its_own_north(folder, paint):
    painting = paint(painted.horizon(12), 250, sun=painted.sun_at(MORNING))
    folder.add("a.jpg", painting, clock=MORNING, direction=160)
    row = assess(folder)["a.jpg"]
    assert (row["north_from"], row["heading"]) == ("sun", pytest.approx(250, abs=1))
    assert abs(row["sun_gap"]) < 1


@pytest.mark.parametrize(
    ("name", "fov", "tolerance_deg"),
    [("sun/Wolf", 180, 2), ("sun/bretigny", 193, 2), ("fisheye/iphone6s", 150, 5)],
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


@pytest.mark.parametrize(("tag", "is_noted"), [(110, False), (125, True), (190, False)])
def test_a_tag_that_an_hour_on_the_clock_would_explain_casts_doubt_on_the_sun(tag, is_noted):
    found = north(tagged(tag), MORNING, 100)
    assert found.north_from == "sun" and ("an hour out" in found.note) == is_noted


@pytest.mark.parametrize("first", [None, 10])
def test_the_sun_is_heard_again_when_a_heading_is_given_later(folder, first):
    painting = painted.fisheye(painted.horizon(12), 250, sun=painted.sun_at(MORNING))
    folder.add("a.jpg", painting, clock=MORNING)
    row = assess(folder, heading=first)["a.jpg"]
    wrong, right = (
        calculator().row(read_point(row, row["place"], Angles(heading=h))) for h in (70, 245)
    )
    assert "The sun suggests a heading of 250°" in wrong["note"] and right["status"] == "ok"
