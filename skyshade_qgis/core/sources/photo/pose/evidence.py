"""One photo's clues, weighed with what its camera's photos have settled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

import numpy as np

from skyshade_qgis.core.dome.grid import DISSENT_DEG, TOLD_SPREAD_DEG, sun_dissent
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import pose as notes
from skyshade_qgis.core.notes.matching import NO_MATCH, SKYLINE_DISSENTS
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.pose import steadiness, sunlight
from skyshade_qgis.core.sources.photo.pose.bearings import BEARINGS_DEG, Bearing, bell, levelled
from skyshade_qgis.core.sources.photo.pose.camera_fit import (
    CameraFit,
)
from skyshade_qgis.core.sources.photo.pose.clues import Clues, Witness
from skyshade_qgis.core.sources.photo.pose.compass import (
    Compass,
)
from skyshade_qgis.core.sources.photo.pose.level import Lean, shows_sky_below_horizon
from skyshade_qgis.core.sources.photo.pose.neighbours import SETTLED_DEG
from skyshade_qgis.core.sources.photo.pose.sunlight import Suns
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.core.sources.surface.matching import Match

SURE = 0.9
KNOWN_QUARTER_DEG = 20  # a compass with a wider spread may still be a quarter turn out
STANDING_CHANCE = 0.7  # a stated heading stands, with its doubt, while it keeps this chance


@dataclass(frozen=True, slots=True)
class Pose:
    """Spreads are standard deviations. A heading is that of the top edge or the centre column."""

    mapping: ViewMapping | None = None  # None for a photo that could not be read
    heading_deg: float | None = None
    north_from: str | None = None
    north_err_deg: float | None = None
    level_err_deg: float | None = None
    horizon_err_deg: float | None = None
    sun_heading_deg: float | None = None
    compass_deg: float | None = None
    compass_name: str = ""
    taken: datetime | None = None
    sun_gap_deg: float | None = None
    notes: tuple[Note, ...] = ()
    north_notes: tuple[Note, ...] = ()  # a heading from the user settles these
    match: Match | None = None  # with a surface model

    @classmethod
    def unread(cls, clues: Clues) -> "Pose":
        return cls(taken=clock.certain_time(clues.readings))


def weigh(witnesses: Sequence[Witness], camera: CameraFit) -> Iterator["Evidence"]:
    if camera.is_sun_set_aside:
        witnesses = [witness.without_sun() for witness in witnesses]
    sunny = [witness for witness in witnesses if witness.shows_sun]
    suns = dict(zip(sunny, sunlight.suns_of(sunny, camera.shifts), strict=True))
    return (Evidence.of(camera.lens.fitted_to(w), camera, suns.get(w)) for w in witnesses)


@dataclass(eq=False)
class Evidence:
    """One photo's clues, weighed. A further clue to its heading, of any kind, can be added."""

    witness: Witness
    camera: CameraFit
    lean: Lean
    odds: np.ndarray  # of each heading, from all the clues but the user's word
    bearings: dict[str, Bearing] = field(default_factory=dict)  # of each clue, by `north_from`
    sun_gap_deg: float | None = None
    is_spot_the_sun: bool = False
    match: Match | None = None

    @classmethod
    def of(cls, witness: Witness, camera: CameraFit, suns: Suns | None) -> "Evidence":
        lean = steadiness.lean_of(witness, camera.steadiness_chances)
        odds, bearings = camera.heading_odds(witness) * np.ones(len(BEARINGS_DEG)), {}
        if isinstance(witness.compass, Compass):
            bearings[witness.compass.north_from] = Bearing.likeliest(odds.sum(axis=(0, 1)))
        if suns:
            by_sun = levelled(sunlight.heading_odds(witness, lean, suns, camera.lens.spread_deg))
            source = "sun" if witness.clues.spot else "glow"
            likeliest = camera.shift_chances.argmax(), int(camera.is_mirrored)
            bearings[source] = Bearing.likeliest(by_sun[likeliest])
            odds *= by_sun
        evidence = cls(witness, camera, lean, levelled(odds.sum(axis=(0, 1))), bearings)
        if suns:
            evidence._level_by_sun(float(suns.elevation_deg[camera.shift_chances.argmax()]))
        return evidence

    @property
    def mapping(self) -> ViewMapping:
        mapping = self.witness.leaning(self.lean)
        if self.camera.is_mirrored:
            return replace(mapping, mirror=True, roll_deg=-mapping.roll_deg)
        return mapping

    @property
    def own_odds(self) -> np.ndarray:
        if (given_deg := self.witness.given.heading) is None:
            return self.odds
        return bell(given_deg, TOLD_SPREAD_DEG)

    def add(self, north_from: str, odds: np.ndarray) -> None:
        self.odds = levelled(self.odds * odds)
        self.bearings[north_from] = Bearing.likeliest(odds)

    def pose(self) -> Pose:
        north_from, bearing = self._north()
        compass, sun = self.witness.compass, self._settled("sun") or self._settled("glow")
        return Pose(
            self.mapping,
            heading_deg=round(bearing.value_deg, 2) % 360 if north_from else None,
            north_from=north_from,
            north_err_deg=round(bearing.spread_deg, 1) if north_from else None,
            level_err_deg=round(self.lean.spread_deg, 1),
            horizon_err_deg=round(self.camera.lens.spread_deg, 1),
            sun_heading_deg=round(sun.value_deg, 2) if sun else None,
            compass_deg=round(compass.heading_deg, 2) if isinstance(compass, Compass) else None,
            compass_name=self.witness.compass_name,
            taken=self._taken(),
            sun_gap_deg=self.sun_gap_deg,
            notes=tuple(self._notes()),
            north_notes=tuple(
                self._north_doubts(north_from, bearing) if north_from else self._why_no_north()
            ),
            match=self.match,
        )

    def _level_by_sun(self, true_elevation_deg: float) -> None:
        if not (spot := self.witness.clues.spot):
            return
        azimuth_deg, elevation_deg = self.witness.spot_deg(spot, self.lean)
        gap_deg, lens_spread_deg = elevation_deg - true_elevation_deg, self.camera.lens.spread_deg
        spread_deg = sunlight.elevation_spread_deg(spot, azimuth_deg, self.lean)
        self.sun_gap_deg = round(gap_deg, 1)
        self.is_spot_the_sun = abs(gap_deg) < 3 * np.hypot(spread_deg, lens_spread_deg / 2)
        is_timed = self.camera.shift_chances.max() >= SURE
        if self.is_spot_the_sun and is_timed and not self.witness.given_lean:
            self.lean = sunlight.levelled_by_sun(
                self.lean, spot, azimuth_deg, gap_deg, lens_spread_deg
            )

    def _north(self) -> tuple[str | None, Bearing]:
        """Where north is from, unless it stays unknown; and the likeliest heading."""
        if (given_deg := self.witness.given.heading) is not None:
            return "user", Bearing(given_deg % 360, TOLD_SPREAD_DEG)
        bearing, compass = Bearing.likeliest(self.odds), self.witness.compass
        is_near = abs(turn_deg(BEARINGS_DEG - bearing.value_deg)) <= DISSENT_DEG
        is_stated = isinstance(compass, Compass) and (
            not compass.habits.needs_quarter_turn
            or self.bearings[compass.north_from].spread_deg <= KNOWN_QUARTER_DEG
        )
        stands = is_stated and np.mean(self.odds * is_near) >= STANDING_CHANCE
        if bearing.spread_deg > SETTLED_DEG and not stands:
            return None, bearing

        def rank(north_from: str) -> tuple[bool, float]:
            own = self.bearings[north_from]
            return _dissents(own, bearing), own.spread_deg / (2 if north_from == "sun" else 1)

        return min(self.bearings, key=rank), bearing

    def _settled(self, north_from: str) -> Bearing | None:
        bearing = self.bearings.get(north_from)
        return bearing if bearing and bearing.spread_deg <= SETTLED_DEG else None

    def _taken(self) -> datetime | None:
        readings, chances = self.witness.clues.readings, self.camera.shift_chances
        shift = self.camera.shifts[chances.argmax()]
        if readings and self.camera.shows_sun and chances.max() >= SURE:
            return readings[0].utc + shift
        if readings and self.witness.clues.service_heading:
            return readings[0].utc
        return clock.certain_time(readings)

    def _notes(self) -> Iterator[Note]:
        lens, clues = self.camera.lens, self.witness.clues
        if not lens.is_stated:
            yield notes.LENS_FOUND(fov_deg=lens.fov_deg, projection=lens.projection or "")
        if self.camera.is_mirrored:
            yield notes.MIRRORED()
        if self.camera.is_sun_set_aside:
            yield notes.SUN_SET_ASIDE()
        if clues.edges and shows_sky_below_horizon(clues.edges, self.mapping):
            yield notes.STREET_NOT_LEVEL() if clues.service_heading else notes.NOT_LEVEL()
        if (taken := self._taken()) and all(taken != reading.utc for reading in clues.readings):
            yield notes.CLOCK_OUT(hours=abs(taken - clues.readings[0].utc).total_seconds() / 3600)

    def _north_doubts(self, north_from: str, bearing: Bearing) -> Iterator[Note]:
        compass = self.witness.compass
        if 1 - SURE < self.camera.mirrored_chance < SURE:
            yield notes.PERHAPS_MIRRORED()
        if north_from == "user":
            sun = self._settled("sun") or self._settled("glow")
            yield from sun_dissent(bearing.value_deg, sun.value_deg if sun else None)
            if (by_surface := self.bearings.get("surface")) and _dissents(by_surface, bearing):
                yield SKYLINE_DISSENTS(heading_deg=by_surface.value_deg)
        elif isinstance(compass, Compass):
            stated_deg = compass.heading_deg + compass.habits.given_offset_deg
            turned_deg = abs(turn_deg(bearing.value_deg - stated_deg))
            if not compass.habits.needs_quarter_turn and turned_deg > DISSENT_DEG:
                yield notes.HEADING_OVERRULED(turn_deg=turned_deg)
            elif north_from == compass.north_from:
                yield from compass.notes

    def _why_no_north(self) -> Iterator[Note]:
        compass, clues = self.witness.compass, self.witness.clues
        if not isinstance(compass, Compass):
            yield compass
        elif compass.habits.is_stuck:
            yield notes.STUCK_HEADING()
        else:
            yield (
                notes.QUARTER_TURN() if compass.habits.needs_quarter_turn else notes.CONTRADICTED()
            )
        if self.sun_gap_deg is not None and not self.is_spot_the_sun:
            wording = notes.SUN_TOO_HIGH if self.sun_gap_deg > 0 else notes.SUN_TOO_LOW
            yield wording(gap_deg=abs(self.sun_gap_deg))
        elif self.witness.shows_sun and self.camera.shift_chances.max() < SURE:
            yield notes.UNSURE_CLOCK()
        elif clues.spot:
            yield notes.SUN_OVERHEAD()
        if self.match:
            yield NO_MATCH()
        yield notes.GIVE_HEADING()


def _dissents(first: Bearing, second: Bearing) -> bool:
    return abs(turn_deg(first.value_deg - second.value_deg)) > DISSENT_DEG
