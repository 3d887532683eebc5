"""Calibrating from checkerboards: rendered through ideal lenses, and real."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image
from scipy.spatial.transform import Rotation

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.sources.photo.calibration import fit
from skyshade_qgis.core.sources.photo.calibration.files import read_lens_file, write_lens_file
from skyshade_qgis.core.sources.photo.lens.models import Disk, IdealLens

SIZE = (800, 600)
WIDE = IdealLens("equidistant", 235, Disk(412.3, 294.6, 288))
CLIP_ON = IdealLens("equisolid", 190, Disk(412.3, 294.6, 288))


def calibrate(paths, board):
    return fit.calibrate(paths, board, Progress())


def pose(off_axis_deg, bearing_deg, tilt_deg=0, spin_deg=0, distance=7):
    """A board that faces the lens from that direction, then leans and spins."""
    towards = Rotation.from_euler("ZY", [bearing_deg, off_axis_deg], degrees=True)
    lean = Rotation.from_euler("ZX", [spin_deg, tilt_deg], degrees=True)
    return (towards * lean).as_matrix(), towards.apply([0, 0, distance])


def poses_out_to(off_axis_deg):
    middle = [pose(5, 0, 25, 10, 6), pose(20, 200, -30, 70, 6)]
    angles_deg = [0.6 * off_axis_deg, off_axis_deg] * 4
    return middle + [
        pose(angle, 47 * n, 15 - 5 * n, 80 + 3 * n) for n, angle in enumerate(angles_deg)
    ]


def board_photo(lens, board_pose, size=SIZE, skew=0.0):
    """A board of 9 by 7 squares in a grey room, black outside the rim."""
    rotation, position = (np.float32(part) for part in board_pose)
    x, y = np.meshgrid(*(np.arange(2 * side, dtype=np.float32) / 2 - 0.25 for side in size))
    rays = np.nan_to_num(lens.rays(np.stack([x, y], axis=-1))).astype(np.float32) @ rotation
    origin = position @ rotation
    with np.errstate(all="ignore"):
        depth = origin[2] / rays[..., 2]
        down = rays[..., 1] * depth - origin[1]
        across = rays[..., 0] * depth - origin[0] + skew * down
        shade = 128 + 100 * np.clip(8 * np.cos(np.pi * across), -1, 1) * np.clip(
            8 * np.cos(np.pi * down), -1, 1
        )
    beyond = np.where(depth > 0, np.maximum(np.abs(across) - 4.5, np.abs(down) - 3.5), np.inf)
    grey = np.select([beyond < 0, beyond < 0.8], [shade, 228], 140)
    grey[np.hypot(x - lens.disk.x_px, y - lens.disk.y_px) > lens.disk.radius_px] = 0
    return cv2.resize(grey.astype(np.uint8), size, interpolation=cv2.INTER_AREA)


def saved(photos, folder, orientations=()):
    paths = [folder / f"board_{number:02}.jpg" for number in range(len(photos))]
    for number, (photo, path) in enumerate(zip(photos, paths, strict=True)):
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientations[number] if orientations else 1
        Image.fromarray(photo).save(path, quality=92, exif=exif)
    return paths


def worst_error_deg(calibration, truth, up_to_deg, size=SIZE):
    rays = unit_vectors(np.arange(0, 360, 15), 90 - np.linspace(0, up_to_deg, 20)[:, None])
    found = calibration.lens_for(*size, None).rays(truth.pixels(rays))
    return np.degrees(np.linalg.norm(found - rays, axis=-1)).max()


@pytest.fixture(scope="module")
def clip_on_photos():
    return [board_photo(CLIP_ON, board_pose) for board_pose in poses_out_to(60)]


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    photos = [board_photo(WIDE, board_pose) for board_pose in poses_out_to(86)]
    return calibrate(saved(photos, tmp_path_factory.mktemp("wide")), "8x6")


def test_a_235_degree_lens_is_recovered(wide):
    assert worst_error_deg(wide.calibration, WIDE, 110) < 0.2
    assert wide.calibration.centre_px == pytest.approx((412.3, 294.6), abs=0.3)
    assert wide.calibration.fov_deg == pytest.approx(235, abs=2)
    assert len(wide.used) == 10


def test_pixels_go_to_rays_and_back_beyond_the_horizon(wide):
    lens = wide.calibration.lens_for(*SIZE, WIDE.disk)
    pixels = WIDE.pixels(unit_vectors(50, 90 - np.array([0, 60, 89, 90, 110])))
    assert lens.pixels(lens.rays(pixels)) == pytest.approx(pixels, abs=0.1)


def test_a_calibration_survives_its_file(wide, tmp_path):
    calibration = replace(wide.calibration, heading_offset_deg=90.0)
    write_lens_file(calibration, tmp_path / "lens.json")
    assert read_lens_file(tmp_path / "lens.json") == calibration


def test_the_picture_tells_measured_from_extrapolated_and_unseen(wide):
    def colour(x_px, y_px):
        return tuple(wide.picture[round(y_px * 1.25), round(x_px * 1.25)].tolist())

    assert wide.picture.dtype == np.uint8
    red, _, blue = colour(*WIDE.pixels(unit_vectors(10, 90 - 116)))
    assert red > blue + 40
    assert colour(5, 5) == (215, 215, 215)
    assert np.median(wide.picture[250:500, 400:650]) == 255


def test_the_field_beyond_the_boards_is_flagged_but_kept(tmp_path):
    poses = poses_out_to(38)
    corners = np.array([[x, y, 0] for x in (-3.5, 3.5) for y in (-2.5, 2.5)])
    placed = np.vstack([corners @ rotation.T + position for rotation, position in poses])
    reach_deg = np.degrees(np.arctan2(np.hypot(*placed.T[:2]), placed[:, 2])).max()
    result = calibrate(saved([board_photo(CLIP_ON, each) for each in poses], tmp_path), "8x6")
    lens = result.calibration.lens_for(*SIZE, CLIP_ON.disk)
    assert 60 < reach_deg < 70
    assert lens.measured_to_deg == pytest.approx(reach_deg, abs=0.3)
    assert lens.fov_deg == pytest.approx(190, abs=4)
    assert any(f"reach {reach_deg:.0f}°" in w and "extrapolated" in w for w in result.warnings)


def test_portrait_and_landscape_photos_share_one_sensor(clip_on_photos, tmp_path):
    photos = list(clip_on_photos)
    for number, turns in ((1, 1), (4, 2), (7, 3)):  # turned by the phone, without a tag
        photos[number] = np.rot90(photos[number], turns)
    result = calibrate(saved(photos, tmp_path, [6, 1, 8, 3, 1, 6, 1, 1, 6, 2]), "6x8")
    assert not result.dropped
    assert result.calibration.size_px == SIZE
    assert worst_error_deg(result.calibration, CLIP_ON, 85) < 0.2


def test_photos_half_of_which_are_upside_down_give_one_lens(clip_on_photos, tmp_path):
    photos = [np.rot90(photo, 2 * number) for number, photo in enumerate(clip_on_photos)]
    result = calibrate(saved(photos, tmp_path), "8x6")
    assert not result.dropped
    assert worst_error_deg(result.calibration, CLIP_ON, 85) < 0.2


def test_a_lens_with_no_rim_is_turned_by_its_fit(tmp_path):
    full_frame = IdealLens("equisolid", 190, Disk(420, 290, 540))
    photos = [board_photo(full_frame, each) for each in poses_out_to(18)[:8]]
    photos[3], photos[6] = np.rot90(photos[3]), np.rot90(photos[6], 3)
    result = calibrate(saved(photos, tmp_path), "8x6")
    assert not result.dropped
    assert result.calibration.rim is None
    assert worst_error_deg(result.calibration, full_frame, 45) < 0.2


def test_unusable_photos_are_dropped_and_named(clip_on_photos, tmp_path):
    moved = replace(CLIP_ON, disk=Disk(380, 310, 288))
    strays = [
        np.full_like(clip_on_photos[0], 90),
        cv2.resize(clip_on_photos[0], (1000, 750)),
        board_photo(moved, pose(45, 30, 10, 85, 5)),
        board_photo(CLIP_ON, pose(45, 30, 10, 85, 5), skew=0.1),
        clip_on_photos[0],
    ]
    paths = saved(clip_on_photos + strays, tmp_path)
    paths[-1].write_bytes(b"")
    result = calibrate(paths, "8x6")
    assert list(result.dropped) == paths[-5:]
    causes = ("No board", "1000 × 750", "circle lies elsewhere", "px off", "not an image")
    assert all(
        cause in result.dropped[path] for cause, path in zip(causes, paths[-5:], strict=True)
    )
    assert worst_error_deg(result.calibration, CLIP_ON, 85) < 0.2


def test_a_skewed_print_does_not_bend_the_lens(tmp_path):
    photos = [board_photo(CLIP_ON, each, skew=0.02) for each in poses_out_to(60)]
    calibration = calibrate(saved(photos, tmp_path), "8x6").calibration
    assert calibration.rms_px < 0.15
    assert worst_error_deg(calibration, CLIP_ON, 85) < 0.2


def test_few_photos_on_one_side_are_warned_of(clip_on_photos, tmp_path):
    warnings = " ".join(calibrate(saved(clip_on_photos[2:6], tmp_path), "8x6").warnings)
    assert "Only 4 photos" in warnings
    assert "one side" in warnings


def test_boards_that_all_face_the_lens_squarely_are_refused(tmp_path):
    """Nothing in such photos tells a long lens far away from a short one nearby."""
    poses = [(np.eye(3), np.array([x, x / 2, 6.0])) for x in (-1, 0, 1, 2)]
    with pytest.raises(SkyShadeError, match="too alike"):
        calibrate(saved([board_photo(CLIP_ON, each) for each in poses], tmp_path), "8x6")


def test_counting_squares_instead_of_corners_is_explained(clip_on_photos, tmp_path):
    with pytest.raises(SkyShadeError, match="9 by 7 squares is 8x6"):
        calibrate(saved(clip_on_photos[:3], tmp_path), "9x7")


@pytest.mark.parametrize("board", ["", "8", "8x", "2x6", "8x600", "eight by six", "8.5x6"])
def test_a_malformed_board_size_is_refused(board):
    with pytest.raises(SkyShadeError, match="not a board size"):
        calibrate([], board)


@pytest.mark.parametrize("count", [0, 2, 101])
def test_too_few_or_too_many_photos_are_refused_unread(count, tmp_path):
    with pytest.raises(SkyShadeError, match=f"not {count}"):
        calibrate([tmp_path / f"{number}.jpg" for number in range(count)], "8x6")


@pytest.mark.parametrize("photos_read", [3, 10])
def test_progress_rises_until_a_cancel(photos_read, clip_on_photos, tmp_path):
    shares = []
    progress = Progress(shares.append, is_cancelled=lambda: len(shares) == photos_read)
    with pytest.raises(Cancelled):
        fit.calibrate(saved(clip_on_photos, tmp_path), "8x6", progress)
    assert len(shares) == photos_read
    assert 0 < shares[0] < shares[1] < shares[-1] < 1


def test_real_boards_give_the_published_centre(shared):
    result = calibrate(sorted((shared / "samples/photos/calibration/fish_1").iterdir()), "8x6")
    assert result.calibration.rms_px <= 0.3
    assert np.hypot(*np.subtract(result.calibration.centre_px, (543.986, 377.649))) < 1
    assert not result.dropped
    assert not result.calibration.looks_like_mirror


def test_a_mirror_camera_is_called_one(shared):
    paths = sorted((shared / "samples/photos/calibration/catadioptric").iterdir())
    result = calibrate(paths, "11x7")
    assert np.hypot(*np.subtract(result.calibration.centre_px, (324.47, 247.71))) < 1
    assert "mirror" in result.warnings[0]
    assert result.calibration.lens_for(640, 480, None).notes[0].code == "lens_like_a_mirror"
