import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.sources.photo.lens.panorama import Sphere


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.floats(-180, 0), st.floats(-40, 40), st.floats(-40, 40), st.floats(0, 360))
def test_each_pixel_s_direction_leads_back_to_it(left_deg, pitch_deg, roll_deg, heading_deg):
    sphere = Sphere(left_deg, 80, 180, 120, pitch_deg, roll_deg, heading_deg)
    across, down = sphere.shares(sphere.directions(90, 60).astype(np.float32))
    assert np.abs(across * 180 - np.arange(1, 180, 2)).max() < 0.02
    assert np.abs(down * 120 - np.arange(1, 120, 2)[:, None]).max() < 0.02
