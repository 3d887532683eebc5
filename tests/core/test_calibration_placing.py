"""A calibration on photos that were resized or turned, or whose lens has moved."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes.voice import PLAIN
from skyshade_qgis.core.sources.photo.calibration.curve import (
    ANGLE_TO_RADIUS,
    RADIUS_TO_Z,
    RadialCurve,
)
from skyshade_qgis.core.sources.photo.calibration.model import Calibration
from skyshade_qgis.core.sources.photo.lens.models import Disk

# Equidistant, at 3 pixels a degree; the rim lies at 95° and a little off the axis.
CURVE = RadialCurve(ANGLE_TO_RADIUS, (0.0, float(np.degrees(3))))
RIM = Disk(433, 288, 285)
CAMERA = Calibration(CURVE, (430.0, 290.0), size_px=(800, 600), rim=RIM)
NO_RIM = replace(CAMERA, rim=None)
NO_SIZE = replace(NO_RIM, size_px=None)


def off_axis_deg(lens, pixel):
    return np.degrees(np.arccos(lens.rays(np.array(pixel, float))[2]))


def upright(orientation, *points):
    """The size of the sensor's picture once Pillow has applied that tag, and where points go."""
    marks = np.zeros((600, 800), np.uint8)
    for level, (x, y) in enumerate(points, 1):
        marks[y, x] = level
    image = Image.fromarray(marks)
    image.getexif()[ExifTags.Base.Orientation] = orientation
    image = ImageOps.exif_transpose(image)
    levels = range(1, len(points) + 1)
    return image.size, *(np.argwhere(np.asarray(image) == level)[0, ::-1] for level in levels)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_tagged_photo_turns_the_centre_and_the_stretch(orientation):
    camera = replace(CAMERA, stretch=(1.1, 0.0, 0.0, 1.0))
    size, centre, sideways = upright(orientation, (430, 290), (430 + 198, 290))
    ray = camera.lens_for(*size, None, orientation).rays(sideways.astype(float))
    assert ray == pytest.approx([*(sideways - centre) / 198 * np.sin(np.pi / 3), 0.5], abs=1e-6)


@pytest.mark.parametrize("camera", [CAMERA, NO_RIM, NO_SIZE])
@pytest.mark.parametrize("turn", [1, 3, 6, 8])
def test_the_disk_tells_how_untagged_pixels_were_turned(camera, turn):
    size, centre, rim_centre = upright(turn, (430, 290), (433, 288))
    lens = camera.lens_for(*size, Disk(*rim_centre, 285))
    assert lens.centre_px == pytest.approx(centre)
    assert not lens.placing_notes


def test_a_quarter_turn_that_nothing_explains_is_refused():
    with pytest.raises(PhotoError, match="which way"):
        CAMERA.lens_for(600, 800, None)


@pytest.mark.parametrize("size", [(400, 300), (333, 250), (4032, 3024)])
def test_a_resized_photo_keeps_its_angles(size):
    factor = size[1] / 600
    lens = CAMERA.lens_for(*size, RIM.scaled(factor))
    at_60_deg = Disk(430, 290 + 180, 0).scaled(factor)
    assert off_axis_deg(lens, (at_60_deg.x_px, at_60_deg.y_px)) == pytest.approx(60, abs=0.1)
    assert lens.fov_deg == pytest.approx(190, abs=0.2)


def test_a_reseated_lens_is_followed():
    assert CAMERA.lens_for(800, 600, Disk(445, 297, 285)).centre_px == pytest.approx((442, 299))


def test_noise_in_the_found_rim_is_not_followed():
    assert CAMERA.lens_for(800, 600, Disk(433.8, 288.5, 286)).centre_px == (430, 290)


def test_a_soft_rim_must_move_further_to_be_followed():
    soft = replace(CAMERA, rim_scatter_px=3)
    assert soft.lens_for(800, 600, Disk(437, 288, 285)).centre_px == (430, 290)
    assert soft.lens_for(800, 600, Disk(443, 288, 285)).centre_px == pytest.approx((440, 290))


def test_with_no_rim_on_record_a_far_disk_is_followed_with_a_warning():
    lens = NO_RIM.lens_for(800, 600, Disk(455, 280, 285))
    assert lens.centre_px == pytest.approx((455, 280))
    assert lens.notes[0].code == "lens_moved"


def test_a_somewhat_larger_disk_is_warned_of():
    assert "107% as wide" in PLAIN.say(CAMERA.lens_for(800, 600, Disk(433, 288, 305)).notes[0])


@pytest.mark.parametrize(
    ("camera", "size", "disk", "cause"),
    [
        (CAMERA, (800, 450), None, "another shape"),
        (CAMERA, (800, 600), Disk(433, 288, 200), "70% as wide"),
        (CAMERA, (800, 600), Disk(600, 288, 285), "59% of its radius"),
        (NO_RIM, (800, 600), Disk(433, 288, 60), "no fisheye"),
        (NO_RIM, (800, 600), Disk(433, 288, 600), "no fisheye"),
        (NO_SIZE, (400, 300), None, "image_size"),
        (NO_SIZE, (2000, 2000), Disk(1000, 1000, 1000), "image_size"),
    ],
)
def test_a_photo_from_another_camera_is_refused(camera, size, disk, cause):
    with pytest.raises(PhotoError, match=cause):
        camera.lens_for(*size, disk)


def test_without_an_image_size_the_disk_gives_the_scale_and_a_warning():
    lens = NO_SIZE.lens_for(400, 300, RIM.scaled(0.5))
    assert lens.fov_deg == pytest.approx(190, abs=1)
    assert "50%" in PLAIN.say(lens.notes[0])


def test_without_an_image_size_a_photo_reduced_on_reading_fits_exactly():
    lens = NO_SIZE.lens_for(400, 300, RIM.scaled(0.5), scale=0.5)
    assert lens.centre_px == pytest.approx((214.75, 144.75))
    assert not lens.placing_notes


def test_a_full_frame_lens_sees_to_its_corners():
    camera = Calibration(CURVE, (239.5, 179.5), size_px=(480, 360))
    assert camera.lens_for(480, 360, None).fov_deg == pytest.approx(2 * 300 / 3)


def test_rays_outside_the_field_land_nowhere():
    pixels = CAMERA.lens_for(800, 600, RIM).pixels(unit_vectors(0, 90 - np.array([94, 96, 130])))
    assert np.isnan(pixels).all(axis=-1).tolist() == [False, True, True]


def test_equal_photos_give_one_lens():
    assert len({CAMERA.lens_for(800, 600, RIM), CAMERA.lens_for(800, 600, RIM)}) == 1


def test_the_field_does_not_end_where_the_polynomial_peaks():
    peaks_at_74_deg = RadialCurve(ANGLE_TO_RADIUS, (0.0, 200.0, 0.0, -40.0))
    lens = replace(NO_RIM, curve=peaks_at_74_deg).lens_for(800, 600, Disk(430, 290, 240))
    assert lens.fov_deg > 170
    assert 60 < lens.measured_to_deg < 74


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.floats(-0.6, 0), st.floats(-0.2, 0.2), st.floats(-0.05, 0.05))
def test_any_curve_rises_steadily_and_inverts(second, fourth, sixth):
    terms = (300, 0, second / 300, 0, fourth / 300**3, 0, sixth / 300**5)
    curve = RadialCurve(RADIUS_TO_Z, terms)
    angles = np.radians(np.arange(151))
    radii_px = curve.radius_px(angles)
    assert (np.diff(radii_px) > 0).all()
    assert curve.off_axis_rad(radii_px) == pytest.approx(angles, abs=1e-9)
