"""Seeded damage to each kind of file: it is read, or refused in one line, and nothing else."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from skyshade_qgis.core.battery.load_files import read_load
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.horizon.readers import read_skylines
from skyshade_qgis.core.sources.photo.calibration.files import read_lens_file
from skyshade_qgis.core.sources.photo.camera import read_photo
from skyshade_qgis.core.sources.photo.image.positions import Track, read_positions
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.core.weather.files import read_weather_file
from skyshade_qgis.standalone.csv_points import read_csv_points
from tests import painted, years
from tests.jobs import assess, monthly
from tests.painted import fisheye, garden, gpano, horizon, panorama
from tests.sites import calculator
from tests.surveyed import HERE

ODD = ["", "-", "1e999", "nan", "-1", "9" * 20, "null", "[]", '"', "²", "\0", "\n", ";", "+99:99"]
POSITIONS = "photo,lat,lon,time,heading\na.jpg,45.07,7.68,2026-06-21 11:30+02:00,172\n"
TRACK = (
    '<gpx><trk><trkseg><trkpt lat="45" lon="8"><time>2024-06-01T09:00:00Z</time></trkpt>'
    '<trkpt lat="46" lon="8"><time>2024-06-01T09:01:00+02:00</time></trkpt></trkseg></trk></gpx>'
)
HORIZON = "Latitude: 45\nLongitude: 8\nazimuth,height\n" + "".join(
    f"{azimuth},{azimuth % 17}\n" for azimuth in range(0, 360, 30)
)
LOAD = "hour,load\n" + "".join(f"{hour}:00,{hour + 5}\n" for hour in range(24))
LENS = (Path(__file__).parents[1] / "fixtures/lens_v1.json").read_text()


def read_times(path):
    return [at.taken and at.taken.utcoffset() for at in read_positions(path, ["a.jpg"]).values()]


TEXTS = {
    "positions": (lambda: POSITIONS, read_times, 150, None),
    "points": (lambda: POSITIONS, lambda path: list(read_csv_points(path).features()), 50, None),
    "track": (lambda: TRACK, Track, 150, None),
    "horizon": (lambda: HORIZON, read_skylines, 100, None),
    "load": (lambda: LOAD, read_load, 100, None),
    "lens": (lambda: LENS, read_lens_file, 100, None),
    "epw": (years.epw, read_weather_file, 8, 45),
    "pvgis": (years.pvgis_json, read_weather_file, 12, 300),
}


def refusal(read, *arguments):
    try:
        read(*arguments)
    except SkyShadeError as error:
        return str(error)
    return ""


@pytest.mark.parametrize("kind", TEXTS)
def test_a_mangled_text_is_read_or_refused_in_one_line(tmp_path, kind):
    (make, read, count, reach), chance, path = TEXTS[kind], random.Random(1), tmp_path / "mine.txt"
    path.write_text(text := make())
    assert not refusal(read, path)
    words, refusals = list(re.finditer(r"[\w.]+|\S", text[:reach])), []
    for word in chance.choices(words, k=count):
        path.write_text(text[: word.start()] + chance.choice(ODD) + text[word.end() :])
        refusals.append(refusal(read, path))
    assert any(refusals) and not any("\n" in each or len(each) > 500 for each in refusals)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (POSITIONS.replace("+02:00", "+99:00"), read_times),
        (TRACK.replace("+02:00", "+24:00"), Track),
        (years.pvgis_csv().replace("19900101:06", "24:06"), read_weather_file),
    ],
    ids=["table", "track", "weather"],
)
def test_an_impossible_time_is_refused_in_plain_words(tmp_path, text, read):
    (tmp_path / "mine.txt").write_text(text)
    said = refusal(read, tmp_path / "mine.txt")
    assert "mine.txt" in said and "\n" not in said and "You might" not in said


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_broken_tags_cost_a_photo_nothing_but_those_tags(tmp_path):
    path, chance = tmp_path / "a.jpg", random.Random(2)
    pose = gpano(PoseHeadingDegrees=3)
    painted.save(path, panorama(garden, width=240)[0], make="X", orientation=3, xmp=pose)
    whole = path.read_bytes()
    start = whole.index(b"Exif")
    length = int.from_bytes(whole[start - 2 : start], "big") - 2
    for _ in range(400):
        mangled = bytearray(whole)
        for at in chance.sample(range(start, start + length), 3):
            mangled[at] = chance.choice([0, 1, 2, 3, 5, 7, 10, 12, 255])
        path.write_bytes(mangled)
        assert read_photo(path, 128).pixels.size == 240 * 120 * 3


def test_a_panorama_whose_pose_is_unreadable_says_so(folder):
    cut = gpano(PosePitchDegrees=12, PoseRollDegrees=0)[:-20]
    folder.add("a.jpg", panorama(garden, pitch=12), xmp=cut, direction=0)
    assert "broken_pose" in assess(folder)["a.jpg"]["codes"]
    assert assess(folder, camera_pitch=12, camera_roll=0)["a.jpg"]["status"] == "ok"


@pytest.mark.parametrize(
    "odd",
    [
        *({"heading_deg": value} for value in ("north", float("nan"), [1], 1e99)),
        *({"notes": value} for value in ("text", [1], None)),
        *({"leaf_months": value} for value in ([13], ["May"], 5, "", None)),
        *({"correction": value} for value in ("yes", {"id": 1}, [1])),
        *({name: 7} for name in ("north_notes", "north_from", "photo", "optics", "what_if")),
    ],
    ids=json.dumps,
)
def test_a_dome_with_odd_provenance_fails_its_own_row(odd):
    png = Dome.from_horizon(30).facing(0, "user").described(**odd).png
    row = calculator("clearsky").row(read_point({"dome": png}, HERE))
    assert row["status"] == "failed" and "damaged" in row["note"]


@pytest.mark.parametrize("paint", [fisheye, panorama])
def test_an_inverted_mask_is_refused_but_not_that_of_a_canopy(folder, paint):
    picture, mask = paint(garden)
    folder.add("inverted.jpg", (picture, 255 - mask))
    folder.add("canopy.jpg", paint(lambda _, elevation: (elevation > 0) & (elevation < 30)))
    canopy, inverted = assess(folder, disk="auto").values()
    assert inverted["status"] == "failed" and "inverted" in inverted["note"]
    assert canopy["svf"] == pytest.approx(0.25, abs=0.01)


def test_a_mask_of_a_square_photo_s_whole_frame_is_refused(folder):
    picture, mask = fisheye(horizon(30))
    square = np.pad(picture[30:670, 170:810], ((40, 40), (40, 40), (0, 0)))
    folder.add("frame.jpg", (square, np.pad(mask, 40)))
    folder.add("right.jpg", (square, np.asarray(Image.fromarray(mask).resize((720, 720)))))
    frame, right = assess(folder).values()
    assert frame["status"] == "failed" and "whole frame" in frame["note"]
    assert right["svf"] == pytest.approx(0.75, abs=0.004)


@settings(max_examples=6, derandomize=True, deadline=None)
@given(st.floats(0, 360), st.sampled_from([fisheye, panorama]))
def test_turning_photo_and_heading_together_changes_nothing(tmp_path_factory, heading_deg, paint):
    folder = painted.Folder(tmp_path_factory.mktemp("turned"))
    for name, turn_deg in (("a.jpg", 0), ("b.jpg", heading_deg)):
        folder.add(name, paint(garden, turn_deg), direction=turn_deg)
    straight, turned = assess(folder, tilt=30, azimuth=170).values()
    assert turned["svf"] == pytest.approx(straight["svf"], abs=0.001)
    assert monthly(turned) == pytest.approx(monthly(straight), abs=0.008)
    assert ((monthly(turned) >= 0) & (monthly(turned) <= 1)).all()
