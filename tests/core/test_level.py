"""Level and field of view from edges, on pictures painted from closed forms."""

import struct
from dataclasses import replace

import cv2
import numpy as np
import pytest

from skyshade_qgis.core.sources.photo.image.gravity import zenith_ray
from skyshade_qgis.core.sources.photo.image.tags import Tags, read_tags
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk, view_lens
from skyshade_qgis.core.sources.photo.pose.edge_fov import fov_log_likelihood
from skyshade_qgis.core.sources.photo.pose.edges import find_edges
from skyshade_qgis.core.sources.photo.pose.level import (
    Lean,
    combined,
    lean_from_edges,
    lean_from_gravity,
    shows_sky_below_horizon,
)
from skyshade_qgis.core.sources.photo.upward_view import UpwardView, ViewMapping

SIDE = 640


def mapping(fov=190, pitch=0, roll=0, mirror=False):
    lens = view_lens(SIDE, fov_deg=fov)
    return ViewMapping(lens, lens.disk, pitch, roll, mirror)


def street(east, north, up):
    """Two chequered walls, 5 m to either side and 8 m above the camera. White is sky."""
    along_m, height_m = (5 * part / np.abs(east).clip(1e-6) for part in (north, up))
    chequer = (np.floor(along_m / 2) + np.floor(height_m / 2)) % 2
    return np.where((height_m < 8) & (np.abs(along_m) < 30) | (up < 0), 40 + 80 * chequer, 255)


def sea(east, north, up):
    return np.where(up > 0, 255, 60)


def ridge(east, north, up):
    """A level camera on a roof that rises by 10° to the north."""
    return np.where(up > np.tan(np.radians(10)) * north.clip(0), 255, 60)


def hazy_coast(east, north, up):
    """From a mountainside, the sea in the south cannot be told from the sky."""
    return np.where((up > 0.01 + 0.3 * north.clip(0)) | (north < -0.6), 255, 60)


def edges_of(scene, true_mapping):
    fine = (np.arange(2 * SIDE, dtype=np.float32) - 0.5) / 2
    directions = true_mapping.directions(np.dstack(np.meshgrid(fine, fine)), SIDE)
    painted = scene(*np.moveaxis(directions, -1, 0)).astype(np.uint8)
    grey = cv2.resize(painted, (SIDE, SIDE), interpolation=cv2.INTER_AREA) * in_disk(SIDE)
    upward = UpwardView(np.dstack([grey] * 3), in_disk(SIDE), true_mapping)
    return find_edges(upward, (grey > 200).astype(np.uint8) * 255)


@pytest.mark.parametrize(
    ("scene", "pitch", "roll", "mirror"),
    [(street, 7, -4, False), (street, -2, 9, True), (sea, 3, -2, False)],
)
def test_walls_and_the_horizon_give_the_lean(scene, pitch, roll, mirror):
    edges = edges_of(scene, mapping(190, pitch, roll, mirror))
    lean = lean_from_edges(edges, mapping(mirror=mirror))
    assert lean.angles_deg == pytest.approx([pitch, roll], abs=0.4)
    assert 0.3 < lean.spread_deg < 1.2


@pytest.mark.parametrize("scene", [ridge, lambda east, *_: np.full(east.shape, 255)])
def test_a_ridge_or_an_empty_sky_is_no_clue(scene):
    assert lean_from_edges(edges_of(scene, mapping(180)), mapping(180)) is None


def test_level_lines_give_the_field_of_view():
    fovs = range(170, 211, 5)
    edges = edges_of(street, mapping(190, 3, 2))
    assert fovs[fov_log_likelihood(edges, [mapping(fov, 3, 2) for fov in fovs]).argmax()] == 190


def test_a_lean_shows_sky_below_the_horizon_and_haze_does_not():
    leaning = edges_of(sea, mapping(190, 8, 0))
    assert shows_sky_below_horizon(leaning, mapping())
    assert not shows_sky_below_horizon(leaning, mapping(190, 8, 0))
    assert shows_sky_below_horizon(edges_of(sea, mapping(190, 25, 0)), mapping())
    assert not shows_sky_below_horizon(edges_of(hazy_coast, mapping()), mapping())


def test_clues_are_weighed_by_precision_and_a_quarrel_widens_the_spread():
    agreed = combined([Lean.within(1, 1, 0), None, Lean.within(2, 0, 0)])
    assert (agreed.pitch_deg, agreed.spread_deg) == pytest.approx((0.8, 0.8**0.5))
    assert combined([Lean.within(1, 8, 0), Lean.within(1)]).spread_deg > 2
    assert combined([Lean.within(3), None]).spread_deg == pytest.approx(3)


def maker_note(*gravity):
    parts = [part for g in gravity for part in (round(g * 1000), 1000)]
    return b"Apple iOS\0\0\1MM" + struct.pack(">HHHII6i", 1, 8, 10, 3, 28, *parts)


def test_an_iphone_face_down_with_its_top_raised_has_pitch_in_a_portrait_picture():
    ray = zenith_ray(maker_note(0, -0.1, 0.995), "back camera", 6, (4032, 3024))
    lean = lean_from_gravity(replace(Tags(), zenith_ray=ray))
    assert lean.angles_deg == pytest.approx([5.74, 0], abs=0.01)


@pytest.mark.parametrize(
    ("note", "lens", "size"),
    [
        (maker_note(0, 0, 1)[:30], "", (4, 3)),
        (maker_note(0, 0, 0.5), "", (4, 3)),
        (maker_note(0, 0, 1), "front camera", (4, 3)),
        (maker_note(0, 0, 1), "", (3, 4)),
    ],
)
def test_a_cut_shaken_or_ambiguous_reading_is_left_out(note, lens, size):
    assert zenith_ray(note, lens, 1, size) is None


def test_in_a_real_snapshot_the_zenith_lies_beyond_the_top_edge(shared):
    tags = read_tags(shared / "samples/photos/geotagged/iphone_se_south_west_true_offset.jpg")
    right, down, _ = tags.zenith_ray
    assert down < -0.6
    assert abs(right) < 0.1
    assert lean_from_gravity(tags) is None
