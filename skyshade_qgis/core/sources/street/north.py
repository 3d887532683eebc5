"""A street picture's north. A service's heading is often just the direction of travel."""

from collections.abc import Sequence

import numpy as np

from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.pose.north import (
    COMPASS_ERROR_DEG,
    NOTED_GAP_DEG,
    North,
    shared_offset_deg,
)
from skyshade_qgis.core.sources.photo.pose.sun_fix import SunFix, sun_fix
from skyshade_qgis.core.sources.street.picture import Picture

NO_HEADING = "The service gives no heading."
CONTRADICTED = "The sun contradicts the service's headings elsewhere in this sequence."
REMEDY = "Try other dates, or give HEADING in Recalculate, to get the sun's figures."


def fix_of(picture: Picture, sun_deg: tuple[float, float] | None) -> SunFix | None:
    """The sun's word. A reading of the clock that bears the service's heading out comes first."""
    if sun_deg is None:
        return None
    fixes = (sun_fix(sun_deg, picture.place, [reading]) for reading in picture.readings)
    errors = {fix: abs(e) for fix in fixes if (e := heading_error_deg(picture, fix)) is not None}
    if errors and min(errors.values()) <= COMPASS_ERROR_DEG:
        return min(errors, key=errors.__getitem__)
    return sun_fix(sun_deg, picture.place, picture.readings)


def heading_error_deg(picture: Picture, fix: SunFix | None) -> float | None:
    """What must be added to the service's heading to give the sun's."""
    if fix is None or fix.refusal or picture.heading_deg is None:
        return None
    return turn_deg(fix.heading_deg - picture.heading_deg)


def north_of(picture: Picture, fix: SunFix | None, sequence_errors_deg: Sequence[float]) -> North:
    """`sequence_errors_deg` are the heading errors of the sunny pictures of the same sequence."""
    gap_deg = round(fix.gap_deg, 1) if fix else None
    if fix is None or fix.refusal:
        heading_deg, note = _service_heading(picture, np.array(sequence_errors_deg))
        stated = picture.readings[0].utc if picture.readings else None
        if heading_deg is None:
            return North(None, None, f"{note} {REMEDY}", "", stated, gap_deg)
        return North(round(heading_deg, 2) % 360, "service", note, "", stated, gap_deg)
    error_deg = abs(heading_error_deg(picture, fix) or 0)
    note = f"North is the sun's; the service's heading is {error_deg:.0f}° from it."
    tilted = (
        f"The sun is {abs(fix.gap_deg):.0f}° from its true elevation, so the picture is "
        "probably not level. Try other dates."
    )
    return North(
        round(fix.heading_deg, 2) % 360,
        "sun",
        note * (error_deg > COMPASS_ERROR_DEG),
        tilted * (abs(fix.gap_deg) > NOTED_GAP_DEG),
        fix.utc,
        gap_deg,
    )


def _service_heading(picture: Picture, errors_deg: np.ndarray) -> tuple[float | None, str]:
    """And its note. Two sunny pictures can show that a camera was mounted sideways or backwards."""
    if picture.heading_deg is None:
        return None, NO_HEADING
    if picture.north_doubt and not errors_deg.size:
        return None, picture.north_doubt
    if (abs(errors_deg) > COMPASS_ERROR_DEG).sum() <= len(errors_deg) / 2:
        return picture.heading_deg, ""
    if len(errors_deg) < 2 or (offset_deg := shared_offset_deg(errors_deg)) is None:
        return None, CONTRADICTED
    return picture.heading_deg + offset_deg, (
        f"The service's heading was turned by {offset_deg:.0f}°, as the sun shows elsewhere in "
        "this sequence."
    )
