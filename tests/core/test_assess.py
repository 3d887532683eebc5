"""Whole photos through the core: lenses, poses, formats and failures."""

import shutil
from datetime import UTC, datetime

import numpy as np
import pytest
from PIL import Image, ImageOps

from skyshade_qgis.cli.main import main
from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, ELEVATIONS_DEG, Dome
from skyshade_qgis.core.runtime.progress import Progress
from tests import oracle, painted, years
from tests.jobs import assess, monthly
from tests.painted import fisheye, garden, gpano, panorama

PLANE = {"tilt": 35, "azimuth": 170, "weather_file": years.TMY3}
THERE = {"place": years.GREENSBORO}


@pytest.fixture(scope="module")
def expected():
    steps = oracle.sun_steps(years.hours(), years.GREENSBORO)
    return pytest.approx(oracle.monthly_loss(steps, garden, 35, 170)["total"].to_numpy(), abs=0.01)


@pytest.mark.parametrize(
    ("lens", "fov"),
    [("equidistant", 235), ("equisolid", 180), ("stereographic", 200), ("orthographic", 180)],
)
def test_each_lens_gives_the_brute_force_coefficients(folder, expected, lens, fov):
    folder.add("a.jpg", fisheye(garden, 213, fov, lens), direction=213, **THERE)
    (row,) = assess(folder, lens=lens, fov=fov, **PLANE).values()
    assert monthly(row) == expected
    assert (row["status"], row["north_from"], row["unseen"]) == ("ok", "tag", 0)


def test_each_orientation_gives_the_same_coefficients(folder, expected):
    painting = fisheye(garden, 40)
    for orientation in range(1, 9):
        folder.add(f"{orientation}.jpg", painting, direction=40, orientation=orientation, **THERE)
    assert [monthly(row) for row in assess(folder, **PLANE).values()] == [expected] * 8


def test_each_format_gives_the_same_point(folder, expected):
    painting = fisheye(garden, 40)
    names = ["a.JPG", "b.png", "c.tif", "d.webp", "e.heic", "été/a.jpeg", "hiver/a.jpg"]
    for name in names:
        folder.add(name, painting, direction=40, orientation=6, **THERE)
    rows = assess(folder, **PLANE)
    assert sorted(rows) == sorted(names)
    for row in rows.values():
        assert monthly(row) == expected and row["place"] == pytest.approx(years.GREENSBORO)
        assert row["taken"] == datetime(2024, 6, 1, 9, tzinfo=UTC)


@pytest.mark.parametrize("name", ["grey.tif", "colour.tif", "a.jp2"])
def test_deep_and_wavelet_files_are_read(folder, name):
    cv2 = pytest.importorskip("cv2")
    picture, mask = fisheye(painted.horizon(30))
    deep = picture.astype(np.uint16) * 257
    pixels = {"grey.tif": deep[..., 2], "colour.tif": deep[..., ::-1], "a.jp2": picture[..., ::-1]}
    cv2.imwrite(str(folder.photos / name), pixels[name])
    Image.fromarray(mask).save((folder.masks / name).with_suffix(".png"))
    assert assess(folder)[name]["svf"] == pytest.approx(0.75, abs=0.002)


def test_a_tilted_fisheye_is_levelled(folder, expected):
    folder.add("a.jpg", fisheye(garden, 300, 235, pitch=12, roll=-17), **THERE)
    pose = {"heading": 300, "camera_pitch": 12, "camera_roll": -17}
    assert monthly(assess(folder, fov=235, **pose, **PLANE)["a.jpg"]) == expected


def test_a_tilted_panorama_is_levelled_by_its_pose(folder, expected):
    pose = gpano(PoseHeadingDegrees=75, PosePitchDegrees=-14, PoseRollDegrees=9)
    folder.add("a.jpg", panorama(garden, 75, -14, 9), xmp=pose, **THERE)
    assert monthly(assess(folder, fov=None, **PLANE)["a.jpg"]) == expected


def test_a_mirrored_photo_with_the_mirror_option_is_the_original(folder, expected):
    mirrored = [layer[:, ::-1] for layer in fisheye(garden, 20)]
    folder.add("a.jpg", mirrored, direction=20, **THERE)
    assert monthly(assess(folder, mirror=True, **PLANE)["a.jpg"]) == expected


@pytest.mark.parametrize("paint", [fisheye, panorama])
def test_a_marker_keeps_its_azimuth(folder, paint):
    folder.add("a.jpg", paint(lambda a, e: painted.separation_deg(a, e, 70, 25) > 3, 310))
    cells = Dome.from_png(assess(folder, heading=310)["a.jpg"]["dome"]).cells
    rows, columns = np.nonzero(cells == 0)
    centre = AZIMUTHS_DEG[columns].mean(), ELEVATIONS_DEG[rows].mean()
    assert centre == pytest.approx((70, 25), abs=0.2)


@pytest.mark.parametrize(
    ("lens", "zenith_deg"),
    [("equidistant", 45), ("equisolid", 41.4), ("stereographic", 53.1), ("orthographic", 30)],
)
def test_half_the_radius_is_each_projection_s_own_angle(folder, lens, zenith_deg):
    folder.add("a.jpg", fisheye(painted.horizon(45)))  # sky within half the radius
    svf = assess(folder, lens=lens)["a.jpg"]["svf"]
    assert svf == pytest.approx(np.sin(np.radians(zenith_deg)) ** 2, abs=0.002)


@pytest.mark.parametrize(("fov", "seen"), [(120, 0.75), (150, 0.933)], ids=["narrow", "clip_on"])
def test_sky_outside_a_narrow_lens_is_unseen(folder, fov, seen):
    folder.add("a.jpg", fisheye(painted.horizon(0), fov=fov), direction=0)
    row = assess(folder, fov=fov)["a.jpg"]
    assert (row["svf"], row["unseen"]) == pytest.approx((seen, 1 - seen), abs=0.002)
    assert (row["svf_max"], row["access_max"]) == pytest.approx((1, 1), abs=0.001)
    assert row["access"] < 0.99
    assert row["status"] == "warning" and "outside the photo" in row["note"]


def test_a_150_degree_lens_measures_a_horizon_rightly(folder):
    folder.add("a.jpg", fisheye(painted.horizon(30), fov=150))
    assert assess(folder, fov=150)["a.jpg"]["svf"] == pytest.approx(0.75, abs=0.002)


def test_what_lies_behind_a_tipped_camera_is_unseen(folder):
    folder.add("a.jpg", fisheye(painted.horizon(0), pitch=60))  # it looks south
    dome = Dome.from_png(assess(folder, heading=0, camera_pitch=60)["a.jpg"]["dome"])
    north, south = (140, 0), (140, 360)  # 20° high
    assert dome.at_least[north] == 0 < dome.at_most[north] == dome.at_least[south]


@pytest.mark.parametrize("corners", [0, 255])
def test_a_mask_s_corners_do_not_count(folder, corners):
    picture, mask = fisheye(painted.horizon(-1))
    folder.add("a.jpg", (picture, np.where(mask, 255, corners).astype(np.uint8)))
    assert assess(folder)["a.jpg"]["svf"] == 1


def test_a_disk_cut_by_the_frame_has_unseen_sky(folder):
    picture, mask = fisheye(painted.horizon(0), lens="orthographic")
    folder.add("a.jpg", (picture[30 + 160 : 30 + 640], mask))  # cut at half the radius
    row = assess(folder, lens="orthographic", disk="489.5,159.5,320")["a.jpg"]
    assert row["unseen"] == pytest.approx(1 / 3 - 3**0.5 / 4 / np.pi, abs=0.003)


def test_a_full_frame_fisheye_sees_the_square_in_its_disk(folder):
    sky = np.full((400, 400, 3), painted.SKY, np.uint8)
    folder.add("a.jpg", (sky, np.full((64, 64), 255, np.uint8)))
    row = assess(folder, lens="orthographic", disk="diagonal")["a.jpg"]
    assert row["svf"] == pytest.approx(2 / np.pi, abs=0.004)


def test_a_cropped_sphere_has_an_unseen_zenith(folder):
    sizes = {"FullPanoWidthPixels": 7200, "FullPanoHeightPixels": 3600}
    crop = gpano(CroppedAreaTopPixels=600, CroppedAreaImageHeightPixels=1800, **sizes)
    folder.add("a.jpg", [layer[120:480] for layer in panorama(painted.horizon(30))], xmp=crop)
    row = assess(folder)["a.jpg"]
    assert (row["svf"], row["unseen"]) == pytest.approx((0.5, 0.25), abs=0.003)


def test_each_hemisphere_lands_in_its_place(folder):
    places = [(38.5, 145.25), (-38.5, 145.25), (38.5, -70.75), (-38.5, -70.75)]
    painting = fisheye(garden)
    for number, place in enumerate(places):
        folder.add(f"{number}.jpg", painting, place=place, direction=0)
    rows = assess(folder, tilt=30).values()
    assert [row["place"] for row in rows] == places
    assert [row["azimuth"] for row in rows] == [180, 0, 180, 0]


def test_each_bad_photo_gets_a_row_with_its_cause(folder):
    painting = fisheye(garden)
    good = folder.add("good.jpg", painting, direction=0)
    folder.add("no_heading.jpg", painting, place=(46, 8))
    folder.add("no_position.jpg", painting, place=None, direction=0)
    folder.add("null_island.jpg", painting, place=(0, 0), direction=0)
    folder.add("wrong_mask.jpg", (painting[0], painting[1][:400]), direction=0)
    ramp = np.linspace(40, 250, 600 * 3).reshape(1, 600, 3).repeat(300, 0).astype(np.uint8)
    painted.save(folder.photos / "snapshot.jpg", ramp)
    painted.save(folder.photos / "dual.jpg", np.tile(painting[0][30:670, 170:810], (1, 2, 1)))
    (folder.photos / "cut.jpg").write_bytes(good.read_bytes()[:3000])
    (folder.photos / "empty.jpg").touch()
    (folder.photos / "._good.jpg").touch()
    shutil.copy(good, folder.photos / "raw.CR2")

    rows = assess(folder)
    assert rows.pop("good.jpg")["status"] == "ok"
    causes = {
        "no_heading.jpg": ("warning", "no compass reading"),
        "no_position.jpg": ("warning", "no position"),
        "null_island.jpg": ("warning", "0, 0"),
        "wrong_mask.jpg": ("failed", "square around the photo's circle"),
        "snapshot.jpg": ("failed", "ordinary photo"),
        "dual.jpg": ("failed", "unstitched"),
        "cut.jpg": ("failed", "cut short"),
        "empty.jpg": ("failed", "empty"),
        "raw.CR2": ("failed", "RAW"),
    }
    assert set(rows) == set(causes)
    for name, (status, cause) in causes.items():
        row = rows[name]
        assert row["status"] == status and cause in row["note"] and row.get("access") is None
        assert (row.get("svf") is None) == (status == "failed")
    assert rows["cut.jpg"]["place"] == painted.TURIN


def test_a_fisheye_photo_without_a_field_of_view_is_not_guessed_at(folder):
    folder.add("a.jpg", fisheye(garden))
    row = assess(folder, fov=None)["a.jpg"]
    assert row["status"] == "failed" and "FOV" in row["note"]


def test_a_huge_image_is_refused_without_decoding_it(folder):
    path = folder.add("a.jpg", fisheye(garden))
    size = (720).to_bytes(2) + (920).to_bytes(2)
    path.write_bytes(path.read_bytes().replace(size, (30_000).to_bytes(2) * 2, 1))
    assert "260 megapixels" in assess(folder)["a.jpg"]["note"]


def test_weather_that_cannot_be_had_leaves_the_dome_and_no_sun_figures(folder):
    folder.add("a.jpg", fisheye(painted.horizon(30)), direction=0)
    row = assess(folder, weather="pvgis")["a.jpg"]
    assert row["svf"] == pytest.approx(0.75, abs=0.002) and row["dome"]
    assert row.get("access") is None and "cloudless year" in row["note"]


def test_clear_sky_gives_coefficients_but_no_energy(folder):
    folder.add("a.jpg", fisheye(garden), direction=0)
    row = assess(folder)["a.jpg"]
    assert (row["weather"], row["kwh_m2"], row["tof"]) == ("clearsky", None, 1)


def test_repeat_shots_are_aligned_and_merged_but_other_spots_are_not(folder):
    def with_bird(azimuth, elevation):
        return garden(azimuth, elevation) & (elevation < 80)

    folder.add("1.jpg", fisheye(with_bird, 130))
    folder.add("2.jpg", fisheye(garden, 20), direction=20)
    folder.add("3.jpg", fisheye(painted.eastern_wall), direction=0)
    rows = assess(folder, merge=5)
    assert list(rows) == ["1.jpg", "3.jpg"] and rows["1.jpg"]["merged"] == "2.jpg"
    assert rows["1.jpg"]["svf"] == pytest.approx(oracle.open_share(with_bird, 0, 0), abs=0.004)
    assert (rows["1.jpg"]["north_from"], rows["1.jpg"]["heading"]) == ("skyline", 130)


def test_a_tilt_that_the_tags_do_not_state_is_found_from_the_horizon(folder):
    folder.add("level.jpg", panorama(painted.horizon(1)), direction=0)
    folder.add("tilted.jpg", panorama(painted.horizon(1), pitch=12), direction=0)
    level, tilted = assess(folder, masks=None, quality="fast").values()
    leans = [Dome.from_png(row["dome"]).provenance.optics["sphere"] for row in (level, tilted)]
    assert [lean["pitch_deg"] for lean in leans] == pytest.approx([0, 12], abs=0.5)
    assert level["note"] is tilted["note"] is None


def test_bare_crowns_in_a_winter_photo_are_in_leaf_in_summer(folder):
    def twigs(azimuth, elevation):
        gaps = (elevation % 2 > 0.6) & (azimuth % 3 > 0.9)
        return (painted.separation_deg(azimuth, elevation, 180, 45) > 30) | gaps

    for month in (1, 7):
        folder.add(f"{month}.jpg", fisheye(twigs), direction=0, clock=datetime(2024, month, 9, 12))
    winter, summer = assess(folder).values()
    assert winter["codes"] == "leaves_assumed" and summer["codes"] is None
    assert not winter["edited"]
    assert winter["shade_01"] == pytest.approx(summer["shade_01"], abs=0.001)
    assert winter["shade_07"] > summer["shade_07"] + 0.15
    assert winter["access_hi"] >= summer["access"]
    kept = assess(folder, keep_bare=True)["1.jpg"]
    assert kept["codes"] == "leafless" and kept["shade_07"] == summer["shade_07"]


def test_a_folder_of_masks_that_fits_no_photo_is_told_of(folder):
    folder.add("roof/a.jpg", fisheye(garden))
    said = []
    assess(folder, Progress(warn=said.append), masks=folder.masks / "roof", quality="fast")
    assert len(said) == 1 and "would be named roof/a.png" in said[0]


@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_a_mask_in_colour_is_not_read_as_shares_of_sky(folder, mode):
    folder.add("a.jpg", fisheye(garden))
    with Image.open(path := folder.masks / "a.png") as mask:
        plain, blue = mask.convert("RGB"), ImageOps.colorize(mask.convert("L"), "black", "blue")
    plain.convert(mode).save(path)
    assert assess(folder)["a.jpg"]["svf"] > 0.5
    blue.convert(mode).save(path)
    assert "in colour" in assess(folder)["a.jpg"]["note"]


@pytest.mark.parametrize("output", ["made", "elm"])
def test_masks_that_were_written_among_the_photos_are_no_photos(folder, output):
    folder.add("elm/photos/a.jpg", fisheye(garden))
    assert not main(["segment", f"{folder.photos}/elm/photos", "-o", f"{folder.photos}/{output}"])
    assert list(assess(folder)) == ["elm/photos/a.jpg"]


def test_obstacles_painted_on_a_transparent_layer_are_not_taken_for_a_closed_sky(folder):
    folder.add("a.jpg", fisheye(garden))
    with Image.open(path := folder.masks / "a.png") as mask:
        layer = Image.merge("LA", [Image.new("L", mask.size), ImageOps.invert(mask.convert("L"))])
    layer.save(path)
    assert "white background" in assess(folder)["a.jpg"]["note"]
