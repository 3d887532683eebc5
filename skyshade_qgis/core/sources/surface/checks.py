"""Assessed photos held against a surface model: where each stood, and what it shows to differ."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from skyshade_qgis.core.changes import POSITION
from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.point import Failure, Point
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.matching import Match, match
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.skyline import (
    DEGREES,
    SOLID_BELOW,
    TOUCHED_BELOW,
    Skyline,
    top_deg,
)

STREET_HEIGHT_M = 2.2
HEADING_REACH_DEG = 10  # a photo has its north by now, so the match only trims that
SAME_HEIGHT_M = 0.6  # a match tells a camera's height no better
CLEARLY = 2.5  # times a match's own error
LEAST_FILLED, CLEAN_EDGE = 0.3, 0.1
# What a camera's pose may still be out by. Within that, photo and model count as agreeing.
SLACK_M, SLACK_UP_M, SLACK_DEG = 0.7, 0.3, 2

_NUDGES_M = np.vstack([[0, 0, 0], *(s * np.diag([SLACK_M, SLACK_M, SLACK_UP_M]) for s in (1, -1))])
_NEAR_NORTH = np.where(np.abs(turn_deg(DEGREES)) <= HEADING_REACH_DEG, 1, 1e-9)


@dataclass(frozen=True, eq=False)
class Check:
    """Small enough to hold for a whole town. Skylines are for each degree from true north."""

    gap: float  # as `Skyline.gap`
    is_placed: bool  # by its skyline or by hand, and so well enough to change the model
    cell: np.ndarray
    eye_m: float  # above the model's datum
    solid_deg: np.ndarray  # the photo's, of walls and dense crowns
    clear_deg: np.ndarray  # above this it shows not even a twig
    is_grown: np.ndarray  # whether something stands above the model's skyline


def checked(
    surface: Surface, point: Point | Failure, camera_height_m: float
) -> tuple[Point | Failure, Check | None]:
    """The point in the pose that its skyline shows, and its check if it is a photo on the model."""
    if isinstance(point, Failure) or point.place is None:
        return point, None
    made = point.dome.provenance
    if made.heading_deg is None or made.source not in ("photo", "street"):
        return point, None
    found = match(surface, point.dome, point.place, point.origin.gps_err_m, _NEAR_NORTH)
    if found is None:
        return point, None
    usual_m = STREET_HEIGHT_M if made.source == "street" else camera_height_m
    place, dome, height_m = _posed(point, point.place, found, made.height_m or usual_m)
    cell = surface.cell_of(place)
    if np.isnan(eye_m := surface.height_m(cell) + height_m):
        return point, None
    solid_deg = top_deg(dome.at_most, SOLID_BELOW)
    check = Check(
        found.gap,
        found.place_err_m is not None or POSITION in point.changes.cells,
        cell,
        eye_m,
        solid_deg,
        _widened(top_deg(dome.at_least, TOUCHED_BELOW)),
        _is_filled(dome, model_band_deg(surface, cell, eye_m)[1], solid_deg),
    )
    return replace(point, place=place, dome=dome.described(height_m=height_m)), check


def model_band_deg(surface: Surface, cell: np.ndarray, eye_m: float) -> np.ndarray:
    """2 x 360: the lowest and the highest skyline that a photo from about there may have."""
    cells = cell + _NUDGES_M[:, :2] @ np.linalg.inv(frame.axes_m(surface.grid, cell))
    lines_deg = surface.skylines(cells, eye_m + _NUDGES_M[:, 2], DEGREES + 0.5).top_deg
    return np.array([-_widened(-lines_deg.min(axis=0)), _widened(lines_deg.max(axis=0))])


def with_models_edges(photo: Dome, model: Dome, band_deg: np.ndarray) -> Dome:
    """The photo, but the model wherever an error of the pose could explain their difference.

    A crown's edge is always the photo's. The model gives what the photo does not show, and the
    seasons of the crowns that both have.
    """
    solid_deg = top_deg(photo.at_most, SOLID_BELOW)
    low_deg, high_deg, solid_deg = (line.repeat(2) for line in (*band_deg, solid_deg))
    elevations_deg = grid.ELEVATIONS_DEG[:, None]
    is_models = (low_deg <= elevations_deg) & (elevations_deg <= high_deg)
    is_models &= Skyline.of(photo).crowns.repeat(2) < CLEAN_EDGE
    provenance = photo.provenance
    if model.provenance.leaf_months:
        is_models |= (model.cells > 0) & (model.cells < grid.OPEN)
        provenance = replace(provenance, source="surface", leaf_months=model.provenance.leaf_months)
    is_models &= (low_deg <= solid_deg) & (solid_deg <= high_deg)
    cells = np.where(is_models | (photo.cells == grid.UNSEEN), model.cells, photo.cells)
    return Dome(cells, provenance)


def _posed(point: Point, place: Place, found: Match, height_m: float) -> tuple[Place, Dome, float]:
    """Each part is changed only where the match clearly differs, and never the user's own."""
    dome, made = point.dome, point.dome.provenance
    turned_deg = turn_deg(found.heading_deg)
    is_turned = found.north_err_deg and abs(turned_deg) > CLEARLY * found.north_err_deg
    if is_turned and made.north_from != "user":
        heading_deg = (made.heading_deg or 0) + turned_deg
        dome = dome.facing(heading_deg, "surface", north_err_deg=found.north_err_deg)
    if found.place_err_m is None:
        return place, dome, height_m
    times = 1 if made.source == "street" else CLEARLY  # a photo may have been placed with care
    is_off = place.distance_m(found.place) > times * found.place_err_m
    return (
        found.place if is_off and POSITION not in point.changes.cells else place,
        dome,
        found.height_m if abs(found.height_m - height_m) > SAME_HEIGHT_M else height_m,
    )


def _is_filled(dome: Dome, low_deg: np.ndarray, high_deg: np.ndarray) -> np.ndarray:
    """Whether much is blocked between two skylines. Under a bundle of wires, little is."""
    elevations_deg = grid.ELEVATIONS_DEG[:, None]
    is_between = (low_deg < elevations_deg) & (elevations_deg < high_deg)
    blocked = (1 - dome.at_most[:, ::2] / grid.OPEN) * is_between
    return blocked.sum(axis=0) > LEAST_FILLED * is_between.sum(axis=0)


def _widened(line_deg: np.ndarray) -> np.ndarray:
    return ndimage.maximum_filter1d(line_deg, 2 * SLACK_DEG + 1, mode="wrap") + SLACK_DEG
