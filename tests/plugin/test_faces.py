"""Roof faces in the jobs that work on points, and in the project for the field."""

import numpy as np
import pandas as pd
import pytest

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.exports.job import INDEX
from skyshade_qgis.core.siting.array_points import mean_dome
from tests.plugin.assessed import assessed_layer, two_faces
from tests.sites import OPEN, blotches, wall
from tests.surveyed import place_at, point


def test_an_array_averages_open_sky_and_not_horizons():
    """Under a horizon of height h the sky view factor is cos² h."""
    svf, _, _ = mean_dome([OPEN, Dome.from_horizon(60)]).view_factors
    assert svf == pytest.approx((1 + 0.25) / 2, abs=0.001)


def test_each_face_gets_one_export_with_the_mean_of_its_points(run, tmp_path):
    domes = [wall(200, 280, 50), blotches(1), OPEN]
    points = [(place_at(-2, north_m), point(dome)) for north_m, dome in enumerate(domes)]
    stray = place_at(0, 40), point(OPEN, photo="stray.jpg")
    run("export", INPUT=assessed_layer([*points, stray]), ARRAYS=two_faces(), OUTPUT=tmp_path)

    index = pd.read_csv(tmp_path / INDEX).set_index("photo")
    singly = [point(dome, (30, 270))["access"] for dome in domes]
    assert index.access["West"] == pytest.approx(np.mean(singly), abs=0.003)
    assert tuple(index.loc["West", ["tilt", "azimuth"]]) == (30, 270)
    assert list(index.codes[["East", "stray.jpg"]]) == ["face_no_points", "in_no_array"]
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == ["001_West"]
