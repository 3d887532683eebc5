import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, COLUMNS, ROWS, Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes import REMARK

quick = settings(max_examples=20, derandomize=True, deadline=None)
headings = st.floats(-360, 360)


def random_dome(seed):
    rng = np.random.default_rng(seed)
    return Dome.from_shares(rng.random((ROWS, COLUMNS)), rng.random((ROWS, COLUMNS)) > 0.1)


@quick
@given(st.integers(0, 999), headings, st.text())
def test_a_dome_survives_its_png(seed, heading_deg, text):
    dome = (
        random_dome(seed)
        .facing(heading_deg, "sun")
        .described(notes=(REMARK(text=text),), photo=text)
    )
    again = Dome.from_png(dome.png)
    assert (again.cells == dome.cells).all() and again.provenance == dome.provenance


def test_a_dome_in_leaf_keeps_its_crowns_and_need_not_seek_them_again(monkeypatch):
    dome = random_dome(0).described(leaf_months=(6, 7))
    png, in_leaf = dome.png, dome.in_leaf.cells
    monkeypatch.delattr("skyshade_qgis.core.dome.grid.crown_cells")
    assert (Dome.from_png(png).in_leaf.cells == in_leaf).all() and (in_leaf != dome.cells).any()


@quick
@given(headings, headings)
def test_a_second_heading_leaves_no_trace_of_the_first(first_deg, second_deg):
    dome = random_dome(0)
    corrected = dome.facing(first_deg, "tag").facing(second_deg, "user")
    assert (corrected.cells == dome.facing(second_deg, "user").cells).all()


def test_what_is_ahead_of_the_camera_ends_up_at_its_heading():
    ahead = Dome.from_horizon(np.where(AZIMUTHS_DEG < 1, 90, 0))
    blocked = ahead.facing(70, "user").cells[90] == 0
    assert AZIMUTHS_DEG[blocked].tolist() == [70.25, 70.75]


@settings(quick, max_examples=300)
@given(st.integers(0, 200), st.binary(min_size=1, max_size=8), st.booleans())
def test_a_damaged_dome_is_refused_or_read_right(at, noise, is_cut):
    dome = Dome.from_horizon(30)
    png = dome.png
    at = at * len(png) // 201
    try:
        read = Dome.from_png(png[:at] if is_cut else png[:at] + noise + png[at + len(noise) :])
    except SkyShadeError as error:
        assert "damaged" in str(error)
    else:
        assert (read.cells == dome.cells).all()


@pytest.mark.parametrize(("rows", "bits"), [(ROWS + 1, 8), (ROWS, 4)])
def test_a_picture_of_another_size_or_depth_is_no_dome(rows, bits):
    text, file = PngImagePlugin.PngInfo(), io.BytesIO()
    text.add_text("skyshade", json.dumps({"version": 2}))
    Image.new("P", (COLUMNS, rows)).save(file, "PNG", pnginfo=text, bits=bits)
    with pytest.raises(SkyShadeError, match="damaged"):
        Dome.from_png(file.getvalue())


def test_a_dome_of_a_later_format_asks_for_an_upgrade():
    text, file = PngImagePlugin.PngInfo(), io.BytesIO()
    text.add_text("skyshade", json.dumps({"version": 99}))
    Image.new("P", (COLUMNS, ROWS)).save(file, "PNG", pnginfo=text)
    with pytest.raises(SkyShadeError, match="Upgrade"):
        Dome.from_png(file.getvalue())
