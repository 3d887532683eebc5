"""Photos of one street pool their rough headings, through the way that its walls run."""

from dataclasses import replace

import numpy as np
import pytest

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.pose.clues import Clues, Witness
from skyshade_qgis.core.sources.photo.pose.estimate import estimate_poses
from tests.core.test_level import edges_of, mapping, street

HERE = Place(45, 8)


@pytest.fixture(scope="module")
def photos():
    """Of a street that runs north, by the heading that each faced."""

    def facing(heading_deg):
        cos, sin = np.cos(np.radians(heading_deg)), np.sin(np.radians(heading_deg))
        edges = edges_of(
            lambda r, f, up: street(r * cos + f * sin, f * cos - r * sin, up), mapping()
        )
        return Clues(place=HERE, edges=edges)

    return {heading_deg: facing(heading_deg) for heading_deg in (20, 140)}


def beside_a_known_one(photos, compass_deg, apart_m=30):
    tags = Tags(direction_deg=compass_deg, direction_ref="T", make="Phone")
    other = replace(photos[140], tags=tags, place=HERE.moved(0, apart_m))
    known = Witness.of(0, photos[20], mapping(), Angles(heading=20))
    return estimate_poses([known, Witness.of(1, other, mapping())], heading_offset_deg=0)[1]


@pytest.mark.parametrize("error_deg", [-8, 8])
def test_a_neighbour_s_walls_draw_a_compass_towards_the_truth(photos, error_deg):
    near, far = (beside_a_known_one(photos, 140 + error_deg, m) for m in (30, 300))
    assert far.heading_deg == pytest.approx(140 + error_deg, abs=0.1)
    assert 0 < (near.heading_deg - 140) / error_deg < 0.75


def test_walls_alone_give_no_north_since_they_fit_each_quarter_turn(photos):
    assert beside_a_known_one(photos, None).heading_deg is None
