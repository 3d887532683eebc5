"""The heading that a file or a street service states, and how far to believe it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import numpy as np

from skyshade_qgis.core.declination import declination_deg
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import pose as notes
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.pose.bearings import bell, measured

NORTH_UP_MAKE = "SkyShade"  # of our own fisheye views, whose heading is 0 by construction
COPIED_DEG = 1  # two tags this near hold one reading, rounded
# A track is photos taken on the move.
SHORTEST_TRACK, SHORTEST_STEP_M, LONGEST_PAUSE_S, SLOWEST_M_S = 4, 2, 120, 0.5
LEAST_TURN_DEG = 40
STUCK_BUT_RIGHT_CHANCE = 0.02  # a drone or a careful walker can hold one heading


@dataclass(frozen=True)
class Habits:
    """How one kind of compass errs: by an offset that its photos share, and on each photo."""

    quarter_turns: tuple[float, float, float, float]  # the chances of an offset of 0°, 90°, ...
    bias_deg: float  # the offset's spread around its quarter turn
    noise_deg: float
    blunder_share: float = 0.01
    given_offset_deg: float = 0
    is_stuck: bool = False  # it reads the same along a turning track

    @property
    def needs_quarter_turn(self) -> bool:
        return self.quarter_turns[0] < 0.5

    @property
    def offset_chances(self) -> np.ndarray:
        """For each degree of offset, and lastly that the readings mean nothing."""
        odd_share = max(1 - sum(self.quarter_turns), 0) / 2  # for any other offset, and for that
        quarters = bell(self.given_offset_deg + np.arange(0, 360, 90), self.bias_deg)
        chances = np.append((self.quarter_turns @ quarters + odd_share) / 360, odd_share)
        if self.is_stuck:
            chances *= STUCK_BUT_RIGHT_CHANCE
            chances[-1] += 1 - STUCK_BUT_RIGHT_CHANCE
        return chances

    @classmethod
    def with_offset(cls, offset_deg: float) -> "Habits":
        return cls((1, 0, 0, 0), 2, UPWARD.noise_deg, given_offset_deg=offset_deg)


# No maker says which edge the compass of an upturned camera speaks of.
UPWARD = Habits((0.248, 0.248, 0.248, 0.248), bias_deg=4, noise_deg=5.5)
SPHERICAL = Habits((0.96, 0.002, 0.016, 0.002), bias_deg=3, noise_deg=5)
# Written on purpose, into a file that names no camera.
DELIBERATE = Habits((0.998, 1e-4, 1e-4, 1e-4), bias_deg=1, noise_deg=3.5, blunder_share=0.015)
WORKED_OUT = Habits((0.98, 0.001, 0.01, 0.001), bias_deg=1, noise_deg=2.5)  # by a street service
# Mostly the direction of travel, while many a camera is mounted backwards or sideways.
TRAVEL = Habits((0.8, 0.02, 0.12, 0.02), bias_deg=3, noise_deg=4)


@dataclass(frozen=True)
class Compass:
    heading_deg: float  # from true north
    habits: Habits
    north_from: str = "tag"
    notes: tuple[Note, ...] = ()

    @property
    def odds(self) -> np.ndarray:
        """Of the heading less the offset."""
        return measured(self.heading_deg, self.habits.noise_deg, self.habits.blunder_share)


def read_compass(tags: Tags, place: Place | None, is_panorama: bool) -> Compass | Note:
    """The heading in a photo's tags, or why there is none."""
    names_camera = bool(tags.make or tags.model) and tags.make != NORTH_UP_MAKE
    habits = (SPHERICAL if is_panorama else UPWARD) if names_camera else DELIBERATE
    pose = [tags.gpano.get(f"Pose{angle}Degrees") for angle in ("Heading", "Pitch", "Roll")]
    # Cameras without a compass write 0, also beside a real pitch and roll.
    is_placeholder = pose == [0, 0, 0] or (pose[0] == 0 and names_camera)
    heading_deg, reference = tags.direction_deg, tags.direction_ref
    if is_placeholder and not heading_deg:
        return notes.PLACEHOLDER_HEADING()
    if is_panorama and pose[0] is not None and not is_placeholder:
        is_copy = heading_deg is not None and abs(turn_deg(heading_deg - pose[0])) <= COPIED_DEG
        heading_deg, reference = pose[0], "M" if is_copy and reference == "M" else "T"
    if heading_deg is None:
        return notes.NO_HEADING()
    if not -180 <= heading_deg <= 360:
        return notes.IMPOSSIBLE_HEADING(heading_deg=heading_deg)
    if reference != "M":
        doubts = () if reference == "T" else (notes.TRUE_OR_MAGNETIC(),)
        return Compass(heading_deg % 360, habits, notes=doubts)
    if place is None:
        return notes.MAGNETIC_WITHOUT_PLACE()
    return Compass((heading_deg + _declination_deg(place, tags)) % 360, habits, "magnetic")


def is_turning_track(shots: Sequence[tuple[datetime, Place]]) -> bool:
    """Whether the camera was on the move and changed its course."""
    courses_deg = []
    for (start, here), (end, there) in pairwise(sorted(shots)):
        distance_m, pause_s = here.distance_m(there), (end - start).total_seconds()
        is_moving = distance_m >= max(SHORTEST_STEP_M, SLOWEST_M_S * pause_s)
        if is_moving and 0 < pause_s <= LONGEST_PAUSE_S:
            courses_deg.append(here.bearing_deg(there))
    return len(courses_deg) >= SHORTEST_TRACK - 1 and any(
        abs(turn_deg(course - courses_deg[0])) > LEAST_TURN_DEG for course in courses_deg
    )


def _declination_deg(place: Place, tags: Tags) -> float:
    return declination_deg(place, tags.gps_date or (tags.clock and tags.clock.date()))
