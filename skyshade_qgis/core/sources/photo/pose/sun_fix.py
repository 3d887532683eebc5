"""North from the sun in one photo. Its elevation checks the clock, and the spot itself."""

from dataclasses import dataclass
from datetime import datetime

import pandas as pd

from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image.clock import ClockReading
from skyshade_qgis.core.sun_path import sun_angles_deg

LARGEST_GAP_DEG = 5
HIGHEST_SUN_DEG = 75  # above this a slight tilt swings the azimuth widely
SAME_HEADING_DEG = 5
LEAST_LEAD_DEG = 2  # of one reading over the next; each step of doubt counts as a degree


@dataclass(frozen=True, slots=True)
class SunFix:
    """What the best reading of the clock makes of the spot; `refusal` says why it won't do."""

    heading_deg: float
    utc: datetime
    elevation_deg: float  # the true sun's
    gap_deg: float  # how much higher it stands in the photo
    refusal: str = ""


def sun_fix(sun_deg: tuple[float, float], place: Place, readings: list[ClockReading]) -> SunFix:
    """`sun_deg` is the spot's azimuth from the photo's heading, and its elevation."""
    instants = pd.DatetimeIndex([reading.utc for reading in readings])
    azimuths_deg, elevations_deg = sun_angles_deg(instants, place)
    headings_deg, gaps_deg = (azimuths_deg - sun_deg[0]) % 360, sun_deg[1] - elevations_deg
    costs = abs(gaps_deg) + [reading.doubt for reading in readings]
    agreeing = [
        at
        for at in costs.argsort(kind="stable")
        if abs(gaps_deg[at]) <= LARGEST_GAP_DEG and elevations_deg[at] > 0
    ]
    best = agreeing[0] if agreeing else 0
    has_rival = any(
        abs(turn_deg(headings_deg[at] - headings_deg[best])) > SAME_HEADING_DEG
        and costs[at] < costs[best] + LEAST_LEAD_DEG
        for at in range(len(readings))
    )
    refusal = ""
    if not agreeing:
        refusal = (
            f"What looks like the sun is {abs(gaps_deg[best]):.0f}° too "
            f"{'high' if gaps_deg[best] > 0 else 'low'} for the photo's time: check the clock, "
            "FOV and that the camera was level."
        )
    elif elevations_deg[best] > HIGHEST_SUN_DEG:
        refusal = "The sun stands too high to show north."
    elif has_rival:
        refusal = "The sun fits more than one reading of the camera's clock: set TIMEZONE."
    return SunFix(
        float(headings_deg[best]),
        readings[best].utc,
        float(elevations_deg[best]),
        float(gaps_deg[best]),
        refusal,
    )
