"""From the north that a user has set for one photo to that of the other photos."""

import math
from collections.abc import Mapping

import numpy as np

from skyshade_qgis.core.dome.grid import TOLD_SPREAD_DEG, Dome
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.point import Point
from skyshade_qgis.core.sources.photo.editing.correction import COMPASS_SPREAD_DEG, turned
from skyshade_qgis.core.sources.photo.pose.bearings import BEARINGS_DEG, Bearing, bell
from skyshade_qgis.core.sources.photo.pose.neighbours import SETTLED_DEG, Skylines
from skyshade_qgis.core.sources.photo.pose.skyline import outline_of

BY_COMPASS = (None, "tag", "magnetic")  # a north from any other source is not replaced
COMPASS_REACH_DEG = 3 * COMPASS_SPREAD_DEG  # the most that one reading's own noise explains


def following(source: Point, others: Mapping[int, Point]) -> dict[int, Dome]:
    """The new domes of those other points whose north follows from that of `source`.

    Photos with the same compass take its correction. The rest, if they have no north, get it from
    the skyline that they share with a neighbour.
    """
    by_compass = {
        key: dome
        for key, point in others.items()
        if (dome := _by_compass(source.dome.provenance, point.dome))
    }
    lost = {
        key: point
        for key, point in others.items()
        if key not in by_compass and point.dome.provenance.heading_deg is None
    }
    return by_compass | _by_skyline(source, lost)


def _by_compass(source: Provenance, dome: Dome) -> Dome | None:
    """An upward compass is out by whole quarter turns; the rest is one reading's own noise."""
    made, name = dome.provenance, source.optics.get("compass")
    if source.heading_deg is None or source.compass_deg is None or made.compass_deg is None:
        return None
    if not name or made.optics.get("compass") != name or made.north_from not in BY_COMPASS:
        return None
    offset_deg, spread_deg = source.heading_deg - source.compass_deg, COMPASS_SPREAD_DEG
    quarters_deg = 90 * round(offset_deg / 90)
    if abs(offset_deg - quarters_deg) <= COMPASS_REACH_DEG:
        offset_deg = quarters_deg
    else:  # either reading may be the stray one
        spread_deg = math.hypot(spread_deg, offset_deg - quarters_deg)
    heading_deg, was_deg = made.compass_deg + offset_deg, made.heading_deg
    if was_deg is not None and abs(turn_deg(heading_deg - was_deg)) <= COMPASS_REACH_DEG:
        return None
    return turned(dome, heading_deg, "tag", spread_deg)


def _by_skyline(source: Point, lost: Mapping[int, Point]) -> dict[int, Dome]:
    made, points, keys = source.dome.provenance, [*lost.values(), source], list(lost)
    if made.heading_deg is None:
        return {}
    known = bell(made.heading_deg, made.north_err_deg or TOLD_SPREAD_DEG)
    skylines = Skylines([point.place for point in points], lambda at: outline_of(points[at].dome))
    found = skylines.heading_odds([*[np.ones(len(BEARINGS_DEG))] * len(lost), known])
    bearings = {at: Bearing.likeliest(odds) for at, odds in found.items()}
    return {
        keys[at]: turned(points[at].dome, bearing.value_deg, "skyline", bearing.spread_deg)
        for at, bearing in bearings.items()
        if bearing.spread_deg <= SETTLED_DEG
    }
