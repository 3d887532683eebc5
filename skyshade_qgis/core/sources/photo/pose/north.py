"""Each photo's north: the user's, else the sun's, else a tag that can be trusted."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from skyshade_qgis.core.dome.grid import sun_dissent
from skyshade_qgis.core.notes.voice import PLAIN
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.pose import compass
from skyshade_qgis.core.sources.photo.pose.compass import TagHeading
from skyshade_qgis.core.sources.photo.pose.sun_fix import SunFix, sun_fix

COMPASS_ERROR_DEG = 20  # a sound compass is nearer than this
HOUR_TURN_DEG = 60  # an hour turns the sun by less; a tag that is further out is simply wrong
NOTED_GAP_DEG = 3
GIVE_HEADING = "Give HEADING, here or in Recalculate, to get the sun's figures."
PHONE_TAG = (
    "A phone's heading tag can be 90° or 180° out on an upward photo. Add a photo from the same "
    "phone with the sun in it, or give HEADING_OFFSET."
)
STUCK_TAG = "The heading tag stays the same along a turning track, so it is a placeholder."


@dataclass(frozen=True, slots=True)
class Clues:
    tags: Tags = field(default_factory=Tags)
    place: Place | None = None
    readings: list[clock.ClockReading] = field(default_factory=list)
    user_heading_deg: float | None = None
    is_panorama: bool = False
    sun_deg: tuple[float, float] | None = None  # azimuth from the photo's heading, and elevation
    camera: str = ""


@dataclass(frozen=True, slots=True)
class North:
    heading_deg: float | None
    north_from: str | None
    note: str  # about north
    optics_note: str  # what the sun's elevation says of the lens or the camera's level
    taken: datetime | None
    sun_gap_deg: float | None
    sun_heading_deg: float | None = None


@dataclass(frozen=True, slots=True)
class _Witness:
    clues: Clues
    tag: TagHeading
    fix: SunFix | None

    @property
    def sun_heading_deg(self) -> float | None:
        return self.fix.heading_deg if self.fix and not self.fix.refusal else None

    @property
    def tag_error_deg(self) -> float | None:
        """What must be added to the tag to give the sun's heading."""
        if self.sun_heading_deg is None or self.tag.heading_deg is None:
            return None
        return turn_deg(self.sun_heading_deg - self.tag.heading_deg)


def find_norths(batch: Sequence[Clues], heading_offset_deg: float | None = None) -> list[North]:
    """`heading_offset_deg` is what the user says must be added to the tags of fisheye photos."""
    witnesses = [
        _Witness(
            c,
            compass.tag_heading(c.tags, c.place, c.is_panorama),
            sun_fix(c.sun_deg, c.place, c.readings) if c.sun_deg and c.place else None,
        )
        for c in batch
    ]
    by_camera = defaultdict(list)
    for witness in witnesses:
        by_camera[_camera_of(witness.clues)].append(witness)
    cameras = {key: _Camera(group, heading_offset_deg) for key, group in by_camera.items()}
    return [cameras[_camera_of(witness.clues)].north(witness) for witness in witnesses]


def _camera_of(clues: Clues) -> tuple:
    # The orientation decides which edge is the picture's top, and so the tag's offset.
    return clues.tags.make, clues.tags.model, clues.tags.orientation, clues.is_panorama


class _Camera:
    """What the photos of one camera show together."""

    def __init__(self, witnesses: list[_Witness], heading_offset_deg: float | None) -> None:
        first = witnesses[0].clues
        self._errors_deg = np.array([e for w in witnesses if (e := w.tag_error_deg) is not None])
        self._given_offset_deg = None if first.is_panorama else heading_offset_deg
        self._is_upward_phone = compass.is_phone(first.tags) and not first.is_panorama
        self._learnt_offset_deg = shared_offset_deg(self._errors_deg)
        residuals_deg = abs(turn_deg(self._errors_deg - (self._given_offset_deg or 0)))
        self._is_contradicted = (residuals_deg > COMPASS_ERROR_DEG).sum() > len(residuals_deg) / 2
        self._stuck = _stuck_tags(witnesses)
        self._fov_note = "" if first.is_panorama else _fov_note(witnesses)

    def north(self, witness: _Witness) -> North:
        fix, sun_deg = witness.fix, witness.sun_heading_deg
        is_sunny = sun_deg is not None
        if (user_deg := witness.clues.user_heading_deg) is not None:
            found = TagHeading(
                user_deg % 360, "user", "".join(map(PLAIN.say, sun_dissent(user_deg, sun_deg)))
            )
        elif sun_deg is not None:
            doubt = _clock_doubt(sun_deg, self._from_tag(witness).heading_deg)
            found = TagHeading(sun_deg, "sun", doubt)
        else:
            found = self._from_tag(witness)
        note = found.note
        if found.heading_deg is None:
            note = " ".join(filter(None, [note, fix.refusal if fix else "", GIVE_HEADING]))
        optics_note = self._fov_note
        if fix and is_sunny and not optics_note and abs(fix.gap_deg) > NOTED_GAP_DEG:
            optics_note = (
                f"The sun is {abs(fix.gap_deg):.0f}° from its true elevation, so the camera was "
                "probably tilted. Level it, or give CAMERA_PITCH and CAMERA_ROLL."
            )
        stated = clock.certain_time(witness.clues.readings)
        return North(
            heading_deg=None if found.heading_deg is None else round(found.heading_deg, 2) % 360,
            north_from=None if found.heading_deg is None else found.north_from,
            note=note,
            optics_note=optics_note,
            taken=fix.utc if fix and is_sunny else stated,
            sun_gap_deg=round(fix.gap_deg, 1) if fix and (is_sunny or stated) else None,
            sun_heading_deg=sun_deg and round(sun_deg, 2),
        )

    def _from_tag(self, witness: _Witness) -> TagHeading:
        heading_deg, north_from, note = witness.tag
        if heading_deg is None:
            return witness.tag
        if _raw_tag(witness.clues.tags) in self._stuck:
            return TagHeading(None, note=STUCK_TAG)
        if self._is_upward_phone and self._given_offset_deg is None:
            if self._learnt_offset_deg is None:
                return TagHeading(None, note=PHONE_TAG)
            return TagHeading(heading_deg + self._learnt_offset_deg, north_from, note)
        if self._is_contradicted:
            note = "The sun contradicts this camera's heading tags on other photos. Check north."
        return TagHeading(heading_deg + (self._given_offset_deg or 0), north_from, note)


def _clock_doubt(sun_deg: float, tag_deg: float | None) -> str:
    """Near noon a clock that is an hour out keeps the sun's elevation, but not its azimuth."""
    if tag_deg is None or not COMPASS_ERROR_DEG < abs(turn_deg(sun_deg - tag_deg)) < HOUR_TURN_DEG:
        return ""
    return (
        f"North is from the sun, but the heading tag says {tag_deg % 360:.0f}°. If the camera's "
        "clock was an hour out, the tag is right: give it as HEADING."
    )


def shared_offset_deg(errors_deg: np.ndarray) -> float | None:
    """The offset that nearly all sunny photos agree on. One alone must show a quarter turn."""
    if not errors_deg.size:
        return None
    mean_deg = float(np.angle(np.exp(1j * np.radians(errors_deg)).sum(), deg=True))
    residuals_deg = turn_deg(errors_deg - mean_deg)
    is_near = abs(residuals_deg) <= COMPASS_ERROR_DEG
    is_quarter_turn = abs((mean_deg + 45) % 90 - 45) <= COMPASS_ERROR_DEG
    if is_near.mean() < 0.8 or (errors_deg.size == 1 and not is_quarter_turn):
        return None
    return mean_deg + float(residuals_deg[is_near].mean())


def _raw_tag(tags: Tags) -> tuple[float | None, float | None]:
    return tags.gpano.get("PoseHeadingDegrees"), tags.direction_deg


def _stuck_tags(witnesses: list[_Witness]) -> set[tuple]:
    """Tags that stay the same along a turning track, unless the sun bears them out."""
    by_tag = defaultdict(list)
    for witness in witnesses:
        if witness.clues.tags.make != compass.NORTH_UP_MAKE:
            by_tag[_raw_tag(witness.clues.tags)].append(witness)
    stuck = set()
    for tag, group in by_tag.items():
        errors_deg = [abs(e) for w in group if (e := w.tag_error_deg) is not None]
        is_borne_out = len(errors_deg) > 1 and max(errors_deg) <= COMPASS_ERROR_DEG
        shots = [(c.readings[0].utc, c.place) for w in group if (c := w.clues).readings and c.place]
        if not is_borne_out and compass.is_turning_track(shots):
            stuck.add(tag)
    return stuck


def _fov_note(witnesses: list[_Witness]) -> str:
    """Tilt scatters the sun about its place; a wrong field of view scales its zenith angle."""
    fixes = [w.fix for w in witnesses if w.fix and 0 < w.fix.elevation_deg < 70]
    if len(fixes) < 3:
        return ""
    ratios = np.array([1 - fix.gap_deg / (90 - fix.elevation_deg) for fix in fixes])
    ratio = float(np.median(ratios))
    is_steady = (abs(ratios - ratio) < abs(ratio - 1) / 2).mean() >= 0.75
    if not (0.04 < abs(ratio - 1) < 0.6 and is_steady):
        return ""
    return (
        f"The sun is always too {'low' if ratio > 1 else 'high'} in this camera's photos, so FOV "
        f"is probably wrong: try {1 / ratio:.2f} times the value, or calibrate the lens."
    )
