"""The turn between neighbouring photos, on skylines of posts whose bearings are closed forms."""

import numpy as np
import pytest

from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, ELEVATIONS_DEG, Dome
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.pose.skyline import (
    Turn,
    lead_over_mirror_image,
    outline_of,
    turn_between,
)


def seen_from(east_m, north_m, heading_deg, seed=0):
    """Round towers, from 15 to 60 m away."""
    rng = np.random.default_rng(seed)
    towers = rng.uniform(15, 60, 25) * np.exp(2j * np.pi * rng.random(25))
    offsets = (towers - complex(north_m, east_m))[:, None]
    radius_m, height_m = rng.uniform(1, 4, (25, 1)), rng.uniform(4, 15, (25, 1))
    apart_deg = abs(turn_deg(AZIMUTHS_DEG + heading_deg - np.angle(offsets, deg=True)))
    is_hit = apart_deg < np.degrees(radius_m / abs(offsets))
    return Dome.from_horizon((is_hit * np.degrees(np.arctan(height_m / abs(offsets)))).max(axis=0))


@pytest.mark.parametrize("seed", range(4))
def test_a_step_of_five_metres_leaves_the_turn(seed):
    first, second = seen_from(0, 0, 20, seed).facing(20, "user"), seen_from(4, 3, 250, seed)
    turn = turn_between(outline_of(first), outline_of(second))
    assert turn.turn_deg == pytest.approx(-130, abs=turn.spread_deg)


def test_other_places_and_bare_horizons_give_no_turn():
    here, elsewhere = outline_of(seen_from(0, 0, 0)), outline_of(seen_from(0, 0, 0, seed=1))
    bare = outline_of(Dome.from_horizon(2))
    assert turn_between(here, elsewhere) is None
    assert turn_between(bare, bare) is None


def test_what_the_frame_cuts_off_is_no_skyline():
    cut_deg = 90 - seen_from(0, 0, 0).cells.sum(axis=0) / 64
    cropped = outline_of(Dome.from_shares(1, ELEVATIONS_DEG[:, None] > cut_deg))
    assert turn_between(cropped, cropped) is None


def test_a_roof_that_looks_the_same_both_ways_gives_no_turn():
    def between_sheds(heights_deg):
        walls = (deg * (abs(turn_deg(AZIMUTHS_DEG - at)) < 20) for at, deg in heights_deg.items())
        return outline_of(Dome.from_horizon(sum(walls)))

    # A step past the middle of the roof gives the same view, half a turn round.
    north, south = between_sheds({105: 14, 255: 20}), between_sheds({75: 20, 285: 14})
    assert turn_between(north, south) is None


@pytest.mark.parametrize("side", [1, -1])
def test_a_compass_s_turn_fits_the_skylines_better_than_its_mirror_image(side):
    first, second = outline_of(seen_from(0, 0, 20)), outline_of(seen_from(7, 4, 250))
    assert side * lead_over_mirror_image(first, second, Turn(side * -125, 8)) > 4
