"""Tags as cameras and editors really write them."""

import csv
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.tags import read_tags, tags_of

SPACES = (
    'xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:dji="http://www.dji.com/drone-dji/1.0/" '
    'xmlns:iptc="http://iptc.org/std/Iptc4xmpExt/2008-02-29/"'
)


def packet(attributes="", elements=""):
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        f"<rdf:Description {SPACES} {attributes}>{elements}</rdf:Description>"
        "</rdf:RDF></x:xmpmeta>"
    ).encode()


def with_xmp(xmp):
    image = Image.new("RGB", (8, 8))
    image.info["xmp"] = xmp
    return tags_of(image)


def saved(path, gps, taken=None, make=""):
    exif = Image.Exif()
    exif[IFD.GPSInfo] = dict(gps)
    exif[Base.Make] = make
    if taken:
        exif[IFD.Exif] = {Base.DateTimeOriginal: taken}
    Image.fromarray(np.zeros((8, 8, 3), np.uint8)).save(path, exif=exif.tobytes())
    return read_tags(path)


def test_a_geotag_in_xmp_alone_is_read():
    tags = with_xmp(
        packet(
            'exif:GPSImgDirection="2831/10" exif:GPSImgDirectionRef="M" '
            'exif:DateTimeOriginal="2022-09-10T10:00:00-07:00"',
            "<exif:GPSLatitude>47,12.0N</exif:GPSLatitude>"
            "<exif:GPSLongitude>121,54,0W</exif:GPSLongitude>",
        )
    )
    assert (tags.latitude, tags.longitude) == pytest.approx((47.2, -121.9))
    assert (tags.direction_deg, tags.direction_ref) == (283.1, "M")
    assert (tags.clock, tags.clock_offset) == (datetime(2022, 9, 10, 10), timedelta(hours=-7))


def test_the_place_that_a_picture_shows_is_not_where_it_was_taken():
    shown = '<rdf:Description exif:GPSLatitude="1,0N" exif:GPSLongitude="2,0E"/>'
    assert (
        with_xmp(packet("", f"<iptc:LocationShown>{shown}</iptc:LocationShown>")).latitude is None
    )


@pytest.mark.parametrize(("gimbal", "expected"), [("-114.20", -114.2), ("+0.00", 31.5)])
def test_a_dji_drone_s_position_and_yaw_are_read(gimbal, expected):
    tags = with_xmp(
        packet(
            'dji:GpsLatitude="+46.61" dji:GpsLongtitude="-7.05" '
            f'dji:GimbalYawDegree="{gimbal}" dji:FlightYawDegree="+31.50"'
        )
    )
    assert (tags.latitude, tags.longitude) == (46.61, -7.05)
    assert (tags.direction_deg, tags.direction_ref) == (expected, "T")


@pytest.mark.parametrize(("make", "is_void"), [("DJI", False), ("Canon", True)])
def test_only_dji_marks_good_fixes_void(tmp_path, make, is_void):
    assert saved(tmp_path / "a.jpg", {GPS.GPSStatus: "V"}, make=make).gps_void == is_void


def test_a_gps_date_1024_weeks_early_is_mended(tmp_path):
    gps = {GPS.GPSDateStamp: "2003:01:25", GPS.GPSTimeStamp: (17.0, 0.0, 0.0)}
    tags = saved(tmp_path / "a.jpg", gps, taken="2022:09:10 10:00:00")
    taken = clock.certain_time(clock.readings(tags, Place(47.2, -121.9)))
    assert taken == datetime(2022, 9, 10, 17, tzinfo=UTC)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("0123456789,./+-:eENSWT nai", max_size=14))
def test_no_text_in_xmp_gives_a_place_off_the_earth(text):
    names = ("exif:GPSLatitude", "exif:GPSLongitude", "exif:DateTimeOriginal", "dji:GpsLatitude")
    tags = with_xmp(packet(" ".join(f'{name}="{text}"' for name in (*names, "dji:Longitude"))))
    assert Place(tags.latitude or 0, tags.longitude or 0).is_on_earth


def test_real_files_are_read_as_exiftool_reads_them(shared):
    photos = shared / "samples/photos"
    for row in csv.DictReader((photos / "expected.csv").read_text().splitlines()):
        tags = read_tags(photos / row["file"])
        numbers = {
            "lat": tags.latitude,
            "lon": tags.longitude,
            "heading": tags.direction_deg,
            "pose_heading": tags.gpano.get("PoseHeadingDegrees"),
            "pose_pitch": tags.gpano.get("PosePitchDegrees"),
            "pose_roll": tags.gpano.get("PoseRollDegrees"),
            "crop_top": tags.gpano.get("CroppedAreaTopPixels"),
            "full_width": tags.gpano.get("FullPanoWidthPixels"),
        }
        if "nikon_d5000" in row["file"]:  # the table is of EXIF, and its position is in XMP alone
            assert (numbers.pop("lat"), numbers.pop("lon")) == pytest.approx((48.889, 21.043), 1e-4)
        if row["alt"]:
            numbers["alt"] = tags.altitude_m
        for column, value in numbers.items():
            assert value == (pytest.approx(float(row[column])) if row[column] else None), row
        gps_time = tags.gps_date and f"{tags.gps_date:%Y:%m:%d} {tags.gps_time!s:0>8}Z"
        texts = {
            "make": tags.make,
            "model": tags.model,
            "heading_ref": tags.direction_ref,
            "projection": tags.projection,
            "time": tags.clock and f"{tags.clock:%Y:%m:%d %H:%M:%S}",
            "gps_time": gps_time,
            "offset": tags.clock_offset and f"{tags.clock_offset / timedelta(hours=1):+03.0f}:00",
        }
        assert {c: value or "" for c, value in texts.items()} == {c: row[c] for c in texts}
        assert tags.orientation == max(int(row["orientation"] or 1), 1)
