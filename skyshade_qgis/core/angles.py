"""The angles that a user can give for each photo or point."""

import math
import re
from dataclasses import dataclass
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import Note, phrase
from skyshade_qgis.core.notes.points import BAD_ANGLE

ANGLE_RANGES_DEG = {
    "tilt": (0, 90),
    "azimuth": (0, 360),  # a negative one most likely counts from the south
    "heading": (-360, 360),
    "camera_pitch": (-90, 90),
    "camera_roll": (-180, 180),
}
RISE_AND_RUN = re.compile(r"([\d.,]+)\s*(?:/|:|in|on)\s*([\d.,]+)", re.IGNORECASE)


def angle_deg(name: str, written: str) -> float:
    """NaN if it is no angle. A tilt may be a roofer's pitch: 6/12, 6:12, 6 in 12 or 50 %."""
    written = written.strip().removesuffix("°")
    if name == "tilt" and (pitch := RISE_AND_RUN.fullmatch(written)):
        return _slope_deg(*map(number, pitch.groups()))
    if name == "tilt" and written.endswith("%"):
        return _slope_deg(number(written.removesuffix("%")), 100)
    return number(written)


def _slope_deg(rise: float, run: float) -> float:
    return round(math.degrees(math.atan(rise / run)), 2) if run else math.nan


def as_one_fault(*faults: Note | None) -> Note | None:
    told = {f"part{at}": fault for at, fault in enumerate(faults) if fault}
    return BAD_ANGLE(text=" ".join(f"{{{name}}}" for name in told), **told) if told else None


@dataclass(frozen=True, slots=True)
class Angles:
    """Degrees, or None where the user is silent. `fault` tells of values that made no sense."""

    tilt: float | None = None
    azimuth: float | None = None
    heading: float | None = None
    camera_pitch: float | None = None
    camera_roll: float | None = None
    fault: Note | None = None

    @classmethod
    def parse(cls, **values: object) -> "Angles":
        angles: dict[str, Any] = {}
        faults = []
        for name, value in values.items():
            cell = value if value is None or isinstance(value, float) else str(value).strip()
            if cell is None or cell == "":
                continue
            lowest, highest = ANGLE_RANGES_DEG[name]
            given_deg = angle_deg(name, cell) if isinstance(cell, str) else cell
            if lowest <= given_deg <= highest:
                angles[name] = given_deg
            else:
                fault = phrase(
                    "{option} is {given}: give {lowest}° to {highest}°.",
                    option=name.upper(),
                    given=value,
                    lowest=lowest,
                    highest=highest,
                )
                faults.append(fault)
        return cls(**angles, fault=as_one_fault(*faults))

    def checked(self) -> "Angles":
        if self.fault:
            raise SkyShadeError(self.fault)
        return self


NO_ANGLES = Angles()
