"""The calibrations of other programs, brought to our axes: x right, y down, z out of the lens."""

import re

import numpy as np
from scipy.linalg import polar

from skyshade_qgis.core.errors import Malformed
from skyshade_qgis.core.sources.photo.calibration.curve import (
    ANGLE_TO_RADIUS,
    RADIUS_TO_Z,
    RadialCurve,
)
from skyshade_qgis.core.sources.photo.calibration.fields import (
    Fields,
    image_size,
    numbers,
    optional_number,
    point,
    stretch,
)
from skyshade_qgis.core.sources.photo.calibration.model import Calibration, Matrix

OPENCV_MATRIX_NAMES = ("camera_matrix", "cameraMatrix", "K", "mtx")
_OPENCV_DISTORTION_NAMES = ("dist_coeffs", "distortion_coefficients", "distCoeffs", "D", "dist")
_OPENCV_FISHEYE = re.compile(r"\b(fisheye|equidistant|equi|kannala_brandt)\b", re.IGNORECASE)
_OCAMCALIB_LINES = ("the direct polynomial", "the inverse polynomial", "center", "affine", "size")


def from_ocamcalib(text: str) -> Calibration:
    """calib_results.txt, which gives rows before columns and whose z points into the camera."""
    lines = [words for line in text.splitlines() if (words := line.partition("#")[0].split())]
    if len(lines) != len(_OCAMCALIB_LINES):
        raise Malformed(
            "it has {count} lines of numbers where OCamCalib writes 5", count=len(lines)
        )
    fields = dict(zip(_OCAMCALIB_LINES, lines, strict=True))
    count, *polynomial = numbers(fields, "the direct polynomial")
    if count != len(polynomial):
        raise Malformed(
            "the direct polynomial has {found} of its {count:g} terms",
            found=len(polynomial),
            count=count,
        )
    row_px, column_px = point(fields, "center")
    c, d, e = numbers(fields, "affine", 3)
    return Calibration(
        RadialCurve(RADIUS_TO_Z, tuple(-term for term in polynomial)),
        (column_px, row_px),
        _unturned((1, e, d, c)),
        image_size({"image_size": point(fields, "size")[::-1]}),
    )


def from_py_ocamcalib(fields: Fields) -> Calibration:
    return Calibration(
        RadialCurve(RADIUS_TO_Z, numbers(fields, "taylor_coefficient")),
        point(fields, "distortion_center"),
        _unturned(numbers(fields, "stretch_matrix", 4)),
        image_size(fields),
        rms_px=optional_number(fields, "rms_overall"),
        looks_like_mirror=_boards_surround_axis(fields, "extrinsics_t"),
    )


def from_py_omnicalib(fields: Fields) -> Calibration:
    """Of its two polynomials, this is the one fitted to the boards; the other is derived."""
    return Calibration(
        RadialCurve(ANGLE_TO_RADIUS, numbers(fields, "poly_incident_angle_to_radius")),
        point(fields, "principal_point"),
        size_px=image_size(fields),
        looks_like_mirror=_boards_surround_axis(fields, "extrinsics"),
    )


def from_opencv(fields: Fields) -> Calibration:
    """cv2.fisheye: radius = f θ (1 + k1 θ² + k2 θ⁴ + k3 θ⁶ + k4 θ⁸)."""
    matrix = numbers(fields, _first_of(OPENCV_MATRIX_NAMES, fields), 9)
    distortion = numbers(fields, _first_of(_OPENCV_DISTORTION_NAMES, fields))
    if len(distortion) != 4 or _names_another_model(fields):
        raise Malformed("it holds one of OpenCV's other camera models, not that of cv2.fisheye")
    focal_x_px, skew_px, x_px, _, focal_px, y_px, *last_row = matrix
    if last_row != [0, 0, 1] or min(focal_px, x_px, y_px) <= 0:
        raise Malformed("its camera matrix is not of the form [fx s cx; 0 fy cy; 0 0 1]")
    polynomial = tuple(term for k in (1, *distortion) for term in (0.0, focal_px * k))
    return Calibration(
        RadialCurve(ANGLE_TO_RADIUS, polynomial),
        (x_px, y_px),
        stretch((focal_x_px / focal_px, skew_px / focal_px, 0.0, 1.0)),
        image_size(fields),
    )


def _first_of(names: tuple[str, ...], fields: Fields) -> str:
    return next((name for name in names if name in fields), names[0])


def _names_another_model(fields: Fields) -> bool:
    return (
        not _OPENCV_FISHEYE.search(str(fields.get("distortion_model", "fisheye")))
        or optional_number(fields, "fisheye_model") == 0
        or "xi" in fields  # cv2.omnidir
    )


def _unturned(matrix: tuple[float, ...]) -> Matrix:
    """Boards cannot show a turn about the axis, so one in the affine terms would bend north."""
    _, symmetric = polar(np.reshape(stretch(matrix), (2, 2)), side="left")
    return stretch(tuple(symmetric.ravel().tolist()))


def _boards_surround_axis(fields: Fields, name: str) -> bool:
    """Whether no board faced the lens: a mirror's own camera hides that direction."""
    if not fields.get(name):
        return False
    poses = np.array(numbers(fields, name))
    facing = np.abs(poses[10::12])  # of each 3 x 4 pose, the board's normal along the axis
    return bool(np.all(facing < np.cos(np.radians(40))))
