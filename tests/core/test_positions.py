from datetime import UTC, datetime, timedelta

import pytest

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo.image.positions import Position, read_positions
from tests.jobs import assess
from tests.painted import fisheye, garden

NAMES = ["north/a.jpg", "south/a.jpg", "été.JPG"]
SUMMER = Position(Place(45.5, -8.25), datetime(2024, 6, 21, 9, 30), 12.5)


def read(tmp_path, text, encoding="utf-8", **given):
    path = tmp_path / "positions.csv"
    path.write_text(text, encoding)
    return read_positions(path, NAMES, **given)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "photo,lat,lon,time,heading\nété.JPG,45.5,-8.25,2024-06-21T09:30,12.5",
        "photo,lat,lon,time,heading\nété.JPG,45.5,-8.25,45464.395833,12.5",
        "Roof survey\r\n\r\nFile;Latitude;Longitude;Time;Heading (°)\r\n;;;;\r\n"
        "ÉTÉ;45,5;-8,25;21.06.2024 09:30;12,5\r\n",
        "Longitude\tLatitude\tDate\tTime\tName\tDirection\n"
        "8.25 W\t45.5 N\t6/21/2024\t9:30 AM\tC:\\DCIM\\été.jpg\t12.5°",
        '"file_name", "GPSLatitude", "GPSLongitude", "taken", "heading"\n'
        '"été.jpg", "45,5", "-8,25", "2024:06:21 09:30:00", "12,5"',
    ],
)
def test_a_table_is_read_however_it_was_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == {"été.JPG": SUMMER}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a.jpg,45,8,", "Write its folder"),
        ("été,45,8,01/02/2024 10:00", "day or its month"),
        ("été,145,8,", "line 2 .* latitude is 145"),
        ("été,45,,", "longitude is empty"),
        ("été,45,5,8,25,", "more cells"),
        ("été,45,8,10:00", "not a time"),
        ("été,45,8,\nété,46,8,", "two different rows"),
        ("été,45 E,8 N,", "longitude is 8 N"),
        ("été,45°70',8,", "latitude is 45°70"),
        ("été,45,8,2024-06-21 10:00 XYZT", "not a time zone"),
        ("été,45,8,2024-06-21 10:00 IST", "several meanings"),
        ("other.jpg,45,8,", "none of the photos"),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(tmp_path, rows, cause):
    with pytest.raises(SkyShadeError, match=cause):
        read(tmp_path, f"photo,lat,lon,time\n{rows}")


@pytest.mark.parametrize(
    ("titles", "cells", "place"),
    [
        (
            "GPSLatitudeRef,GPSLatitude,GPSLongitudeRef,GPSLongitude",
            "S,33.9,West,70.6",
            (-33.9, -70.6),
        ),
        ("Latitude (DD),Longitude [°]", "45.2,8.15", (45.2, 8.15)),
        ("lat,lon", '"45°05\'58.5""N","8°57\'02.7""W"', (45.09958, -8.95075)),
        ("lat,lon", "S 0 deg 30.6',-0:30:00", (-0.51, -0.5)),
        ("X,Y", "8.150012,45.2", (45.2, 8.150012)),
    ],
)
def test_a_position_is_read_in_each_spelling(tmp_path, titles, cells, place):
    found = read(tmp_path, f"photo,{titles}\nété,{cells}")["été.JPG"]
    assert found.place == pytest.approx(place, abs=1e-5)


def test_projected_positions_need_their_crs(tmp_path):
    equator = "photo,Easting (m),Northing (m)\nété,500000,0"  # where zone 32 has its middle
    assert read(tmp_path, equator, crs="EPSG:32632")["été.JPG"].place == pytest.approx((0, 9))
    for text, crs, cause in (
        ("photo,x,y\nété,12.5,4.0", None, "give their CRS"),
        ("photo,x,y\nété,5400000,500000", "EPSG:25832", "no place in"),
        (equator, "Mars", "POSITIONS_CRS is Mars"),
    ):
        with pytest.raises(SkyShadeError, match=cause):
            read(tmp_path, text, crs=crs)


@pytest.mark.parametrize(
    ("title", "heading_deg"),
    [("Heading (true)", 100), ("Heading (magnetic)", 115)],  # Seattle's declination is 15° east
)
def test_a_heading_is_read_as_its_title_says(tmp_path, title, heading_deg):
    found = read(tmp_path, f"photo,lat,lon,time,{title}\nété,47.6,-122.3,2025-01-01 12:00,100")
    assert found["été.JPG"].heading_deg == pytest.approx(heading_deg, abs=0.3)


@pytest.mark.parametrize(
    ("titles", "cells", "offset_h"),
    [
        ("time", "2024-06-21 11:30 CEST", 2),
        ("time", "2024-06-21 11:30 AM CDT", -5),
        ("time", "2024-06-21 11:30 (Asia/Kolkata)", 5.5),
        ("Time (CEST)", "2024-06-21 11:30", 2),
        ("Time (EAT)", "2024-06-21 11:30", 3),
        ("time_utc", "2024-06-21 11:30", 0),
        ("time,timezone", "2024-06-21 11:30,-03:30", -3.5),
    ],
)
def test_a_zone_is_never_dropped(tmp_path, titles, cells, offset_h):
    taken = read(tmp_path, f"photo,lat,lon,{titles}\nété,41.9,-87.6,{cells}")["été.JPG"].taken
    assert (taken.hour, taken.utcoffset()) == (11, timedelta(hours=offset_h))


def test_columns_and_rows_that_were_not_used_are_named(tmp_path):
    said = []
    text = "photo,lat,lon,Compass\nété,45,8,10\nete2.jpg,45,8,20"
    read(tmp_path, text, progress=Progress(warn=said.append))
    assert said[0].endswith("Compass.") and said[1].endswith("3 (ete2.jpg).")


def test_a_table_places_times_and_turns_a_photo(folder):
    folder.add("a.jpg", fisheye(garden), place=None, clock=None)
    table = folder.root / "positions.csv"
    table.write_text("photo,lat,lon,time,heading\na,45,8,2024-06-21 11:30 UTC+2,77")
    row = assess(folder, positions=table)["a.jpg"]
    assert (row["place"], row["heading"], row["north_from"]) == ((45, 8), 77, "user")
    assert row["taken"] == datetime(2024, 6, 21, 9, 30, tzinfo=UTC)


def test_a_track_places_the_photos_that_it_covers(folder):
    painting = fisheye(garden)
    for name, minute in (("during.jpg", 1), ("in_a_gap.jpg", 20), ("after.jpg", 59)):
        folder.add(name, painting, place=None, clock=datetime(2024, 6, 1, 11, minute), offset=None)
    fixes = "".join(
        f'<trkpt lat="{latitude}" lon="8"><time>2024-06-01T09:{minute}:00Z</time></trkpt>'
        for latitude, minute in ((45, "00"), (45.004, "04"), (45.1, "40"))
    )
    track = folder.root / "walk.GPX"
    track.write_text(f'<gpx version="1.1"><trk><trkseg>{fixes}</trkseg></trk></gpx>')
    rows = assess(folder, positions=track, timezone="+2")
    assert rows["during.jpg"]["place"] == pytest.approx((45.001, 8))
    for name in ("in_a_gap.jpg", "after.jpg"):
        assert rows[name]["place"] is None and "does not cover" in rows[name]["note"]


@pytest.mark.parametrize(("longitude", "is_noted"), [(8.1, False), (-8, True)])
def test_a_position_far_from_the_photo_s_own_is_noted(folder, longitude, is_noted):
    folder.add("a.jpg", fisheye(garden), place=(45, 8), direction=0)
    (table := folder.root / "positions.csv").write_text(f"photo,lat,lon\na,45,{longitude}")
    assert ("km from" in (assess(folder, positions=table)["a.jpg"]["note"] or "")) == is_noted
