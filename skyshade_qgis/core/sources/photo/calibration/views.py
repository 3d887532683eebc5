"""The photos of one calibration: their boards and rims, brought into one sensor's frame."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from pathlib import Path

import numpy as np

from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.sources.photo.calibration.boards import Board, find_corners
from skyshade_qgis.core.sources.photo.calibration.frames import (
    Size,
    possible_turns,
    to_sensor,
    turned_size,
)
from skyshade_qgis.core.sources.photo.disk.finder import find_disk
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.image.tags import read_tags
from skyshade_qgis.core.sources.photo.lens.models import Disk

_SAME_RIM = 0.02  # of the radius


@dataclass(frozen=True, eq=False)
class View:
    """One upright photo of the board. `orientation` is how the sensor lies in it."""

    path: Path
    size: Size
    orientation: int
    corners_px: np.ndarray
    disk: Disk | None

    @property
    def sensor(self) -> Size:
        return turned_size(self.size, self.orientation)

    @property
    def sensor_corners_px(self) -> np.ndarray:
        return to_sensor(self.corners_px, self.size, self.orientation)

    @property
    def sensor_circle(self) -> np.ndarray:
        """The rim's x, y and radius; NaN if none was found."""
        x_px, y_px, radius_px = astuple(self.disk) if self.disk else (np.nan,) * 3
        return np.append(to_sensor((x_px, y_px), self.size, self.orientation), radius_px)

    def turns_onto(self, sensor: Size) -> list[int]:
        """The orientations in which that sensor could have given this photo, likeliest first."""
        turns = possible_turns(self.orientation)
        return [turn for turn in turns if turned_size(sensor, turn) == self.size]

    def rim_centres_px(self, sensor: Size) -> dict[int, list[float]]:
        """Where the rim's centre lies on that sensor, for each of those orientations."""
        turned = (replace(self, orientation=turn) for turn in self.turns_onto(sensor))
        return {view.orientation: view.sensor_circle[:2].tolist() for view in turned}


# For each view that has a rim, and each way to turn it: from its centre to one rim's, in radii.
_RimGaps = dict[View, dict[int, float]]


def read_view(path: Path, board: Board) -> View:
    """Raises PhotoError if the photo is unreadable or shows no board."""
    rgb = read_pixels(path)
    corners_px = find_corners(rgb, board)
    if corners_px is None:
        raise PhotoError(
            "No board of {board} inner corners was found. The whole board must show, sharp and "
            "free of glare.",
            board=board,
        )
    rim = find_disk(rgb)
    disk = rim.disk if rim and not rim.doubtful and rim.stretch == 1 else None
    return View(path, (rgb.shape[1], rgb.shape[0]), read_tags(path).orientation, corners_px, disk)


def commonest_sensor(views: Sequence[View]) -> Size:
    sensors = Counter(view.sensor for view in views)
    return max(
        sensors, key=lambda size: (sum(sensors[s] for s in {size, size[::-1]}), sensors[size])
    )


def sorted_by_rim(views: Sequence[View], sensor: Size) -> tuple[list[View], list[View]]:
    """The views turned so that their rims coincide, and those whose rim lies somewhere else.

    The fit alone hardly notices a lens that has moved: it tilts the boards instead.
    A view whose rim settles nothing loses its disk.
    """
    gaps = _gaps_from_common_rim(views, sensor)
    if gaps is None:
        return [replace(view, disk=None) for view in views], []
    limit = max(_SAME_RIM, 5 * _scatter(gaps))  # a soft rim is found less exactly
    kept, moved = [], []
    for view in views:
        turns = [turn for turn, gap in gaps.get(view, {}).items() if gap < limit]
        if not view.disk or view.orientation in turns:
            kept.append(view)
        elif len(turns) == 1:
            kept.append(replace(view, orientation=turns[0]))
        elif turns:
            kept.append(replace(view, disk=None))
        else:
            moved.append(view)
    return kept, moved


def pooled_rim(views: Sequence[View]) -> tuple[Disk | None, float]:
    """The rim in the sensor's frame, and the RMS distance of the photos' rims from its centre."""
    circles = np.array([view.sensor_circle for view in views if view.disk])
    if not len(circles):
        return None, 0
    median = np.median(circles, axis=0)
    scatter_px = np.linalg.norm((circles - median)[:, :2]) / np.sqrt(len(circles))
    return Disk(*median.tolist()), float(scatter_px)


def _gaps_from_common_rim(views: Sequence[View], sensor: Size) -> _RimGaps | None:
    """From the rim of the view that the others agree with best; None if they agree with none."""
    centres_px = {view: view.rim_centres_px(sensor) for view in views if view.disk}

    def gaps_from(rim: np.ndarray) -> _RimGaps:
        *centre_px, radius_px = rim.tolist()
        return {
            view: {turn: math.dist(at_px, centre_px) / radius_px for turn, at_px in turned.items()}
            for view, turned in centres_px.items()
        }

    options = [gaps_from(view.sensor_circle) for view in centres_px if view.sensor == sensor]
    agreed = [gaps for gaps in options if len(gaps) > 1 and _scatter(gaps) <= _SAME_RIM]
    # The sensor lies as most of the photos say, and not upside down.
    return min(agreed, key=lambda gaps: (_dissenters(gaps), _scatter(gaps)), default=None)


def _scatter(gaps: _RimGaps) -> float:
    """The gap within which two fifths of the views lie, each turned its best way."""
    return float(np.quantile([min(by_turn.values()) for by_turn in gaps.values()], 0.4))


def _dissenters(gaps: _RimGaps) -> int:
    """How many views have their rim elsewhere if they are turned as their tags say."""
    return sum(by_turn.get(view.orientation, 1) > _SAME_RIM for view, by_turn in gaps.items())
