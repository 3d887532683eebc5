import numpy as np
import pytest
import shapely

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.siting.faces import read_face, to_slope
from tests import roofs

BOX = shapely.box(-5, -2, 5, 2)
BOW_TIE = shapely.Polygon([(0, 0), (4, 4), (4, 0), (0, 4)])


def test_a_face_is_measured_along_its_slope_and_rises_away_from_its_eave():
    face = roofs.face(BOX, tilt=60, azimuth=180)
    assert to_slope(face.outline_m, face.plane).bounds == pytest.approx((-5, -4, 5, 4), abs=1e-3)
    assert face.area_m2 == pytest.approx(80, abs=0.01)
    assert face.heights_m(np.array([3, 2])) == pytest.approx(2 * 3**0.5)
    assert roofs.face(BOX, 45, 90).heights_m(np.array([3, 2])) == pytest.approx(-3)


def test_a_face_is_read_whatever_the_case_of_its_fields_and_with_a_roofers_pitch():
    face = read_face(roofs.on_map(BOX), {"ID": 7.0, "Tilt": "12/12", "AZIMUTH": "90"}, 1)
    assert (face.name, face.plane) == ("7", (45, 90))
    assert read_face(roofs.on_map(BOX), {"tilt": 0}, 3).name == "#3"


@pytest.mark.parametrize(
    ("shape", "row", "code"),
    [
        (roofs.on_map(BOX), {}, "face_no_plane"),
        (roofs.on_map(BOX), {"tilt": 30, "azimuth": None}, "face_no_plane"),
        (roofs.on_map(BOX), {"tilt": "steep", "azimuth": 180}, "face_bad_plane"),
        (roofs.on_map(BOX), {"tilt": 90, "azimuth": 180}, "face_too_steep"),
        (roofs.on_map(BOW_TIE), {"tilt": 0}, "face_crossed"),
        (roofs.on_map(BOX.exterior), {"tilt": 0}, "face_no_outline"),
        (None, {"tilt": 0}, "face_no_outline"),
        (shapely.box(5e5, 4e6, 5e5 + 9, 4e6 + 9), {"tilt": 0}, "face_too_wide"),
    ],
)
def test_an_unusable_face_is_named_with_its_fault(shape, row, code):
    with pytest.raises(SkyShadeError, match="porch") as raised:
        read_face(shape, row | {"name": "porch"}, 1)
    assert raised.value.note.code == code
