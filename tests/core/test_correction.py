"""Revisiting a stored point, and correcting its dome."""

import base64
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.dome.grid import OPEN, UNSEEN, Dome
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.figures import view_figures
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.sources.photo.calibration.curve import ANGLE_TO_RADIUS, RadialCurve
from skyshade_qgis.core.sources.photo.calibration.model import CalibratedLens
from skyshade_qgis.core.sources.photo.editing import backdrop, correction
from skyshade_qgis.core.sources.photo.editing.inspection import Inspection
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from tests.jobs import assess, dome_of
from tests.painted import fisheye, garden, gpano, horizon, panorama

CALCULATOR = Calculator(Skies(WebClient(Settings())))
GARDEN = dome_of(garden).facing(70, "tag")
PLAIN = backdrop.backdrop_of(None, GARDEN).mapping
PIXELS = st.tuples(*[st.floats(-300, 1300)] * 2)


def inspected(folder, **given):
    (row,) = assess(folder, **given).values()
    return Inspection(row, row["place"], CALCULATOR)


def shown_sky(path, dome):
    """Where the revisited photo shows sky, and where the dome laid over it says so."""
    upward = backdrop.backdrop_of(path, dome, 256).upward_view(256)
    return upward.view[..., 2] > 150, backdrop.sky_in_view(dome, upward.mapping, 256)[0] > 127


@pytest.mark.parametrize("kind", ["tilted", "mirrored", "panorama", "shrunk"])
def test_the_mask_falls_back_on_its_photo(folder, kind):
    painting, tags, given = fisheye(garden, 70), {"direction": 70}, {}
    if kind == "tilted":
        painting = fisheye(garden, 70, 200, "equisolid", pitch=12)
        given = {"fov": 200, "lens": "equisolid", "camera_pitch": 12}
        tags["orientation"] = 6
    elif kind == "mirrored":
        painting, given = [np.fliplr(part) for part in painting], {"mirror": True}
    elif kind == "panorama":
        painting = panorama(garden, 70, pitch=8)
        tags = {"xmp": gpano(PoseHeadingDegrees=70, PosePitchDegrees=8)}
    path = folder.add("a.jpg", painting, **tags)
    dome = Dome.from_png(assess(folder, **given)["a.jpg"]["dome"])
    if kind == "shrunk":
        Image.open(path).reduce(2).save(path)
    in_photo, in_mask = shown_sky(path, dome)
    assert 0.3 < in_photo.mean() < 0.7 and (in_photo != in_mask).mean() < 0.006


def test_a_calibrated_lens_is_stored_and_moves_with_its_disk():
    curve = RadialCurve(ANGLE_TO_RADIUS, (0, 300, 0, -8))
    mapping = ViewMapping(
        CalibratedLens(curve, (505, 395), (1, 0.02, 0, 1), 190), Disk(500, 400, 460), 3, 4
    )
    stored = Dome(GARDEN.cells).described(optics=mapping.scaled(4).to_optics()).png
    back = ViewMapping.from_optics(Dome.from_png(stored).provenance.optics).scaled(1 / 4)
    towards = unit_vectors([10, 130, 250], [15, 40, 80])
    for other in (back, mapping.moved(Disk(520, 380, 460))):
        assert other.pixels(towards, 512) == pytest.approx(mapping.pixels(towards, 512), abs=0.01)
    narrower = mapping.moved(Disk(500, 400, 400))
    assert narrower.lens.fov_deg < 170 and narrower.lens.stretch == mapping.lens.stretch


def test_a_moved_survey_finds_its_photos_and_a_cropped_one_is_not_shown(folder, tmp_path):
    written = str(folder.add("day/a.jpg", fisheye(garden)))
    dome = Dome.from_png(assess(folder)["day/a.jpg"]["dome"])
    moved = shutil.move(folder.photos, tmp_path / "sent" / "photos") / "day" / "a.jpg"
    shutil.copy(moved, tmp_path / "a.jpg")  # another survey's, for all we know
    assert backdrop.find_photo(written, dome, [tmp_path]) is None
    assert backdrop.find_photo(written, dome, [tmp_path / "sent"]) == moved

    Image.open(moved).crop((100, 0, 820, 720)).save(moved)
    behind = backdrop.backdrop_of(moved, dome)
    assert behind.path is None and behind.problem.code == "reshaped_photo"


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(PIXELS, min_size=1, max_size=5), st.booleans(), st.none() | st.floats(1, 300))
def test_paint_goes_one_way_spares_the_unseen_and_reverts(outline, is_sky, brush_px):
    cells = GARDEN.cells.copy()
    cells[-12:] = UNSEEN
    before = Dome(cells, GARDEN.provenance)
    after = correction.painted(before, PLAIN, outline, is_sky, brush_px)
    change = after.cells.astype(int) - cells
    assert (change * (1 if is_sky else -1) >= 0).all() and not change[-12:].any()
    assert after.provenance.edited == change.any()
    stored = Dome.from_png(correction.turned(after, 200).png)
    assert correction.uncorrected(stored).png == before.png


def test_paint_lands_where_the_turned_dome_shows_it_right_to_the_rim():
    left_half = [(511.5, -50), (-50, -50), (-50, 1100), (511.5, 1100)]
    cells = correction.painted(Dome.from_shares(1).facing(90, "tag"), PLAIN, left_half, False).cells
    # With east at the top, south is on the left.
    assert not cells[30:, 2 * 95 : 2 * 265].any() and (cells[30:, : 2 * 85] == OPEN).all()


def test_a_correction_as_first_stored_can_be_reverted():
    before = base64.b64encode(GARDEN.png).decode()
    stored = Dome.from_shares(1).described(correction={"id": "1", "before": before})
    assert correction.corrections_in([stored.png, GARDEN.png]) == ["1"]
    assert correction.uncorrected(stored).png == GARDEN.png


def test_moving_a_wrong_disk_onto_the_rim_gives_the_true_sky(folder):
    picture, _ = fisheye(horizon(30))
    wrong = picture[10:710, 120:820]
    folder.add("a.jpg", (picture, (wrong[..., 2] > 150).astype(np.uint8) * 255), direction=50)
    point = inspected(folder, disk="469.5,359.5,350")
    assert view_figures(point.dome)["svf"] < 0.7
    for disk in (Disk(700, 300, 200), Disk(489.5, 349.5, 320)):  # a slip cuts nothing off
        point.try_disk(disk)
        point.keep()
    assert view_figures(point.dome)["svf"] == pytest.approx(0.75, abs=0.004)
    in_photo, in_mask = shown_sky(point.backdrop.path, Dome.from_png(point.row()["dome"]))
    assert (in_photo != in_mask).mean() < 0.006


def test_stored_figures_show_while_their_weather_is_out_of_reach(folder):
    folder.add("a.jpg", fisheye(garden), direction=0)
    point = inspected(folder)
    point.stored |= {"weather": "gone.epw"}
    shown = point.figures().row
    assert shown["access"] == point.stored["access"] and "gone.epw" in shown["note"]
    point.try_heading(90)
    assert point.figures().row.get("access") is None
