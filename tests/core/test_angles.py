import pytest

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError


@pytest.mark.parametrize(
    ("written", "tilt_deg"),
    [
        *((half, 26.57) for half in ("6/12", " 6 / 12 ", "6:12", "6 in 12", "1:2", "50 %")),
        ("12/12", 45),
        ("4,5/12", 20.56),
        ("0/12", 0),
        ("30°", 30),
    ],
)
def test_a_pitch_is_read_as_roofers_write_it(written, tilt_deg):
    assert Angles.parse(tilt=written).checked().tilt == pytest.approx(tilt_deg, abs=0.01)


@pytest.mark.parametrize("given", [{"tilt": "6/0"}, {"tilt": "6/12/2026"}, {"azimuth": "6/12"}])
def test_what_is_no_pitch_is_refused(given):
    with pytest.raises(SkyShadeError, match="give 0°"):
        Angles.parse(**given).checked()
