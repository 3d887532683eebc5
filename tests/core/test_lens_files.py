"""Lens files: ours and other programs', clean and as people save them."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
import yaml
from numpy.polynomial.polynomial import polyval

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo.calibration.files import read_lens_file, write_lens_file
from skyshade_qgis.core.sources.photo.lens.models import Disk, IdealLens
from skyshade_qgis.core.sources.photo.products.lens_file import calibrate_folder

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "lens_v1.json"
RAYS = unit_vectors(np.arange(0, 360, 40), 90 - np.array([[1], [30], [60], [85]])).reshape(-1, 3)

# z = r²/800 - 200 is a stereographic lens whose focal length is 200 pixels.
OCAMCALIB = """#polynomial coefficients for the DIRECT mapping function

3 -2.0e+02 0.0 1.25e-03

#polynomial coefficients for the inverse mapping function

2 400 400

#center: "row" and "column"

390.5 520.25

#affine parameters "c", "d", "e"

1.05 0.01 0.01

#image size: "height" and "width"

800 1000
"""
MATRIX = np.array([[300.0, 0, 510], [0, 310, 390], [0, 0, 1]])
DISTORTION = np.array([-0.04, 0.01, -0.003, 0.0004])


@pytest.fixture
def samples(shared):
    return shared / "samples/photos/calibration/lens_files"


def read(text, folder, encoding="utf-8"):
    (folder / "lens.txt").write_bytes(text.encode(encoding))
    return read_lens_file(folder / "lens.txt")


def edited(**changes):
    return json.dumps(json.loads(VERSION_1.read_text()) | changes)


def opencv_json(**changes):
    return json.dumps({"K": MATRIX.tolist(), "D": DISTORTION.tolist()} | changes)


def test_the_first_format_still_opens():
    """The file was fitted to boards rendered through this lens."""
    truth = IdealLens("equidistant", 235, Disk(412.3, 294.6, 288))
    lens = read_lens_file(VERSION_1).lens_for(800, 600, truth.disk)
    assert lens.pixels(RAYS) == pytest.approx(truth.pixels(RAYS), abs=0.5)
    assert lens.fov_deg == pytest.approx(235, abs=2)


def test_a_written_file_states_its_centre_error_and_field(tmp_path):
    write_lens_file(read(OCAMCALIB, tmp_path), tmp_path / "new" / "lens.json")
    fields = json.loads((tmp_path / "new" / "lens.json").read_text())
    assert fields["centre"] == [520.25, 390.5]
    assert {"version", "rms_px", "fov_deg"} <= fields.keys()


def test_the_user_can_add_a_heading_offset_and_an_image_size(tmp_path):
    assert read(edited(heading_offset_deg=-90), tmp_path).heading_offset_deg == -90
    calibration = read(opencv_json(heading_offset_deg=180, image_size=[1000, 800]), tmp_path)
    assert (calibration.heading_offset_deg, calibration.size_px) == (180, (1000, 800))


def test_ocamcalib_gives_rows_before_columns(tmp_path):
    across, down = (400 * RAYS[:, :2] / (1 + RAYS[:, 2:])).T
    rows, columns = 390.5 + 1.05 * down + 0.01 * across, 520.25 + 0.01 * down + across
    pixels = read(OCAMCALIB, tmp_path).lens_for(1000, 800, None).pixels(RAYS)
    assert pixels == pytest.approx(np.column_stack([columns, rows]), abs=0.01)


def test_a_turn_in_the_affine_terms_does_not_turn_north(tmp_path):
    turned = read(OCAMCALIB.replace("1.05 0.01 0.01", "1 0.1 -0.1"), tmp_path)
    x_px, _ = turned.lens_for(1000, 800, None).pixels(unit_vectors(180, 30))
    assert x_px == pytest.approx(520.25)


@pytest.mark.parametrize("suffix", [".yaml", ".xml", ".json"])
def test_opencv_files_project_as_opencv_does(suffix, tmp_path):
    storage = cv2.FileStorage(str(tmp_path / f"camera{suffix}"), cv2.FILE_STORAGE_WRITE)
    fields = {"image_width": 1000, "image_height": 800, "camera_matrix": MATRIX, "D": DISTORTION}
    for name, value in (fields | {"distortion_model": "fisheye"}).items():
        storage.write(name, value)
    storage.release()
    expected, _ = cv2.fisheye.projectPoints(
        RAYS[None], np.zeros(3), np.zeros(3), MATRIX, DISTORTION
    )
    calibration = read_lens_file(tmp_path / f"camera{suffix}")
    assert calibration.size_px == (1000, 800)
    assert calibration.lens_for(1000, 800, None).pixels(RAYS) == pytest.approx(
        expected[0], abs=0.01
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_read_the_same(encoding, tmp_path):
    for text in ("#étalonnage\n" + OCAMCALIB, VERSION_1.read_text()):
        assert read(text.replace("\n", "\r\n"), tmp_path, encoding) == read(text, tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no calibration"),
        ("[1, 2]", "no calibration"),
        ("\x00\x01\x02", "no calibration"),
        ('{"centre": [1,\n', "JSON is broken"),
        ("a: [1,\nb", "not valid YAML"),
        ("a: !!python/name:os.getcwd", "not valid YAML"),
        ("<opencv_storage>", "XML is broken"),
        (" " * 2_000_000, "over 1 MB"),
        (edited(version=2), "newer SkyShade"),
        (edited(centre=None), "centre is missing"),
        (edited(centre=[1, 2, 3]), "3 numbers instead of 2"),
        (edited(centre=[9000, 20]), "outside its image"),
        (edited(heading_offset_deg="east"), "heading_offset_deg holds"),
        (edited(polynomial=[float("nan"), 0]), "polynomial holds"),
        (edited(polynomial=[0, 0, 0]), "does not describe a lens"),
        (edited(polynomial=[-140, 0, 0.002]), "does not describe a lens"),
        (edited(stretch=[-1, 0, 0, 1]), "affine"),
        (OCAMCALIB.replace("800 1000", "300 400"), "outside its image"),
        (edited(heading_offset_deg=True), "heading_offset_deg holds"),
        (OCAMCALIB[:-30], "4 lines"),
        (OCAMCALIB.replace("3 -2", "5 -2"), "3 of its 5 terms"),
        (OCAMCALIB.replace(".", ","), "other than numbers"),
        (opencv_json(D=[0.1, 0, 0, 0, 0]), "other camera models"),
        (opencv_json(distortion_model="radtan"), "other camera models"),
        (opencv_json(K=MATRIX.T.tolist()), "camera matrix"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_file_is_named_with_its_fault(text, cause, tmp_path):
    with pytest.raises(SkyShadeError, match=rf"lens\.txt.*{cause}"):
        read(text, tmp_path)


@pytest.mark.parametrize(
    "text", [edited()[:-20], edited(version=2), edited(heading_offset_deg=90), opencv_json()]
)
def test_a_calibration_replaces_no_file_that_it_could_not_write_again(text, tmp_path):
    (tmp_path / "lens.json").write_text(text)
    with pytest.raises(SkyShadeError, match="Choose another name"):
        calibrate_folder(tmp_path, tmp_path / "lens.json", "8x6", Progress())
    assert (tmp_path / "lens.json").read_text() == text


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SkyShadeError, match=r"absent\.json"):
        read_lens_file(tmp_path / "absent.json")


def test_a_real_ocamcalib_file_agrees_with_its_own_inverse_polynomial(samples):
    path = samples / "ocamcalib_calib_results.txt"
    inverse = np.array(path.read_text().splitlines()[6].split()[1:], float)
    lens = read_lens_file(path).lens_for(1600, 1600, None)
    pixels = lens.pixels(RAYS)
    radii_px = np.linalg.norm(pixels - (798.18, 794.31), axis=1)
    assert radii_px == pytest.approx(polyval(-np.arcsin(RAYS[:, 2]), inverse), abs=0.7)
    assert not lens.placing_notes


def test_a_real_py_ocamcalib_file_agrees_with_its_own_inverse_polynomial(samples):
    path = samples / "pyocamcalib_fish_1.json"
    radii_px = np.polyval(json.loads(path.read_text())["inverse_poly"], np.arccos(RAYS[:, 2]))
    offsets = RAYS[:, :2] * (radii_px / np.hypot(*RAYS.T[:2]))[:, None] * (1.0033, 1)
    lens = read_lens_file(path).lens_for(1032, 778, None)
    assert lens.pixels(RAYS) - (543.986, 377.649) == pytest.approx(offsets, abs=0.2)
    assert not lens.placing_notes


def test_a_real_py_omnicalib_file_reads_and_is_known_for_a_mirror(samples):
    path = samples / "omnicalib_catadioptric.yml"
    z_px = polyval(130, yaml.safe_load(path.read_text())["poly_radius_to_z"])
    lens = read_lens_file(path).lens_for(640, 480, None)
    ray = lens.rays(np.array([324.47 + 130, 247.71]))
    assert ray == pytest.approx(np.array([130, 0, z_px]) / np.hypot(130, z_px), abs=0.005)
    assert lens.notes[0].code == "lens_like_a_mirror"


def test_a_real_opencv_file_projects_as_opencv_does(samples):
    path = samples / "opencv_fisheye.yaml"
    storage = cv2.FileStorage(str(path), cv2.FILE_STORAGE_READ)
    model = [storage.getNode(name).mat() for name in ("camera_matrix", "dist_coeffs")]
    expected, _ = cv2.fisheye.projectPoints(RAYS[None], np.zeros(3), np.zeros(3), *model)
    lens = read_lens_file(path).lens_for(960, 640, None)
    assert lens.pixels(RAYS) == pytest.approx(expected[0], abs=0.01)
