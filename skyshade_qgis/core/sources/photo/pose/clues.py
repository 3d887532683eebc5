"""What one photo holds about its pose."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from skyshade_qgis.core.angles import NO_ANGLES, Angles
from skyshade_qgis.core.dome.directions import angles_deg
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.clock import ClockReading
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.lens.models import IdealLens
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.pose.compass import Compass, Habits, read_compass
from skyshade_qgis.core.sources.photo.pose.edges import Edges, find_edges
from skyshade_qgis.core.sources.photo.pose.glow import Glow, find_glow
from skyshade_qgis.core.sources.photo.pose.level import (
    Lean,
    combined,
    lean_from_edges,
    lean_from_gravity,
)
from skyshade_qgis.core.sources.photo.pose.sun_spot import SunSpot, find_sun
from skyshade_qgis.core.sources.photo.upward_view import UpwardView, ViewMapping

GIVEN_LEAN_SPREAD_DEG = 1.0


@dataclass(frozen=True, slots=True)
class Clues:
    """What the picture shows is kept in its own frame, so it holds for any lens, lean or clock."""

    tags: Tags = field(default_factory=Tags)
    place: Place | None = None
    readings: list[ClockReading] = field(default_factory=list)
    camera: str = ""  # the same for all the photos of one camera and lens
    is_panorama: bool = False
    service_heading: Compass | None = None  # of a street picture, in place of the tags'
    spot: SunSpot | None = None
    glow: Glow | None = None  # only where there is no spot
    edges: Edges | None = None

    def with_picture(self, upward: UpwardView, sky: np.ndarray) -> "Clues":
        spot = glow = None
        if self.place and self.readings:  # else the sun tells nothing
            lens = upward.mapping.lens
            projection = lens.projection if isinstance(lens, IdealLens) else "equidistant"
            spot = find_sun(upward.view, sky, view_lens(len(upward.view), projection, lens.fov_deg))
            glow = None if spot else find_glow(upward.view, sky)
        size_px = upward.optics.get("size_px")
        frame = "{} × {}".format(*sorted(size_px, reverse=True)) if size_px else "panorama"
        names = self.tags.make, self.tags.model, self.tags.lens_model, frame
        return replace(
            self,
            camera=" ".join(filter(None, names)),
            is_panorama=upward.sphere is not None,
            spot=spot,
            glow=glow,
            edges=find_edges(upward, sky),
        )


@dataclass(frozen=True, eq=False)
class Witness:
    """A photo's clues, with what the user said of it."""

    key: Hashable  # tells it from the other photos of its camera
    clues: Clues
    mapping: ViewMapping  # of its view, as far as that is known
    compass: Compass | Note
    given: Angles = NO_ANGLES

    @classmethod
    def of(
        cls, key: Hashable, clues: Clues, mapping: ViewMapping, given: Angles = NO_ANGLES
    ) -> "Witness":
        compass = clues.service_heading or read_compass(clues.tags, clues.place, clues.is_panorama)
        return cls(key, clues, mapping, compass, given)

    @property
    def compass_name(self) -> str:
        """Equal where the offset is: the orientation decides which edge is the picture's top."""
        name = f"{self.clues.camera}, orientation {self.clues.tags.orientation}"
        is_stuck = isinstance(self.compass, Compass) and self.compass.habits.is_stuck
        return f"{name}, stuck" if is_stuck else name

    def with_habits(self, change: Callable[[Habits], Habits]) -> "Witness":
        if not isinstance(compass := self.compass, Compass):
            return self
        return replace(self, compass=replace(compass, habits=change(compass.habits)))

    def without_sun(self) -> "Witness":
        return replace(self, clues=replace(self.clues, spot=None, glow=None))

    @property
    def shows_sun(self) -> bool:
        return bool(self.clues.spot or self.clues.glow)

    @cached_property
    def given_lean(self) -> Lean | None:
        """A panorama's view has been levelled by it already, so its mapping holds zeros."""
        if self.given.camera_pitch is None and self.given.camera_roll is None:
            return None
        return Lean.within(GIVEN_LEAN_SPREAD_DEG, self.mapping.pitch_deg, self.mapping.roll_deg)

    @cached_property
    def measured_lean(self) -> Lean | None:
        leans = [lean_from_edges(self.clues.edges, self.mapping) if self.clues.edges else None]
        if not self.clues.is_panorama:
            leans.append(lean_from_gravity(self.clues.tags, self.mapping.mirror))
        return combined(leans) if any(leans) else None

    def leaning(self, lean: Lean) -> ViewMapping:
        return replace(self.mapping, pitch_deg=lean.pitch_deg, roll_deg=lean.roll_deg)

    def spot_deg(self, spot: SunSpot, lean: Lean) -> tuple[float, float]:
        """Its azimuth from the photo's heading, and its elevation."""
        pixel = np.array([spot.x_px, spot.y_px])
        azimuth_deg, elevation_deg = angles_deg(self.leaning(lean).directions(pixel, spot.side_px))
        return float(azimuth_deg), float(elevation_deg)
