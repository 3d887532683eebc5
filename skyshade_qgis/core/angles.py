"""The angles that a user can give for each photo or point."""

from dataclasses import dataclass
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.points import BAD_ANGLE

ANGLE_RANGES_DEG = {
    "tilt": (0, 90),
    "azimuth": (0, 360),  # a negative one most likely counts from the south
    "heading": (-360, 360),
    "camera_pitch": (-90, 90),
    "camera_roll": (-180, 180),
}


@dataclass(frozen=True, slots=True)
class Angles:
    """Degrees, or None where the user is silent. `problem` tells of values that made no sense."""

    tilt: float | None = None
    azimuth: float | None = None
    heading: float | None = None
    camera_pitch: float | None = None
    camera_roll: float | None = None
    problem: str = ""

    @classmethod
    def parse(cls, **values: object) -> "Angles":
        angles: dict[str, Any] = {}
        problems = []
        for name, value in values.items():
            cell = value if value is None or isinstance(value, float) else str(value).strip()
            if cell is None or cell == "":
                continue
            lowest, highest = ANGLE_RANGES_DEG[name]
            if lowest <= (angle_deg := number(cell) if isinstance(cell, str) else cell) <= highest:
                angles[name] = angle_deg
            else:
                problems.append(f"{name.upper()} is {value}: give {lowest}° to {highest}°.")
        return cls(**angles, problem=" ".join(problems))

    @property
    def fault(self) -> Note | None:
        return BAD_ANGLE(text=self.problem) if self.problem else None

    def checked(self) -> "Angles":
        if self.problem:
            raise SkyShadeError(self.problem)
        return self


NO_ANGLES = Angles()
