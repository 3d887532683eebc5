"""The heading that a photo's own tags give, and the signs that it is not one."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygeomag import GeoMag, decimal_year_from_date

from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.image.tags import Tags

PHONE = re.compile(
    r"\b(apple|iphone|ipad|android|samsung|google|pixel|xiaomi|redmi|poco|huawei|honor|oneplus"
    r"|oppo|vivo|iqoo|realme|motorola|moto|lenovo|nokia|hmd|lge?|htc|asus|zte|nubia|meizu|tcl"
    r"|alcatel|tecno|infinix|itel|fairphone|nothing|sharp|kyocera|wiko|crosscall|blackview"
    r"|ulefone|doogee|oukitel|umidigi|cubot|bullitt|blackberry|microsoft|xperia|xq-\w+"
    r"|sony [a-j]\d{4}|qfield|(back|front|rear)\b.*\bcamera)\b",
    re.IGNORECASE,
)
NORTH_UP_MAKE = "SkyShade"  # of our own fisheye views, whose heading is 0 by construction
MAGNETIC_MODEL_YEARS = (2010, 2029.99)
# A track is photos taken on the move.
SHORTEST_TRACK, SHORTEST_STEP_M, LONGEST_PAUSE_S, SLOWEST_M_S = 4, 2, 120, 0.5
LEAST_TURN_DEG = 40


class TagHeading(NamedTuple):
    """`heading_deg` is from true north, or None with the cause in `note`."""

    heading_deg: float | None
    north_from: str = "tag"
    note: str = ""


def tag_heading(tags: Tags, place: Place | None, is_panorama: bool) -> TagHeading:
    pose = [tags.gpano.get(f"Pose{angle}Degrees") for angle in ("Heading", "Pitch", "Roll")]
    is_placeholder = pose == [0, 0, 0]
    if is_panorama and pose[0] is not None and not is_placeholder:
        return _out_of_range(pose[0]) or TagHeading(pose[0] % 360)
    if is_placeholder and not tags.direction_deg:
        return TagHeading(None, note="The photo's pose is all zeros, which is a placeholder.")
    if tags.direction_deg is None:
        return TagHeading(None, note="The photo has no heading.")
    if refusal := _out_of_range(tags.direction_deg):
        return refusal
    if tags.direction_ref == "M":
        return _from_magnetic(tags.direction_deg, place, tags)
    unstated = "The heading tag does not say whether it is true or magnetic; it is taken as true."
    return TagHeading(tags.direction_deg % 360, note="" if tags.direction_ref == "T" else unstated)


def is_phone(tags: Tags) -> bool:
    return bool(PHONE.search(f"{tags.make} {tags.model} {tags.lens_model}"))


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


def _out_of_range(heading_deg: float) -> TagHeading | None:
    if -180 <= heading_deg <= 360:
        return None
    return TagHeading(None, note=f"The photo's heading of {heading_deg:g}° is not a real one.")


def _from_magnetic(heading_deg: float, place: Place | None, tags: Tags) -> TagHeading:
    """With the declination of the World Magnetic Model on the photo's date."""
    if place is None:
        return TagHeading(None, note="A magnetic heading needs a position.")
    day = tags.gps_date or (tags.clock or datetime.now()).date()
    first, last = MAGNETIC_MODEL_YEARS
    year = min(max(decimal_year_from_date(day), first), last)
    declination_deg = _magnetic_model(int(year // 5 * 5)).calculate(*place, 0, year).d
    return TagHeading((heading_deg + declination_deg) % 360, "magnetic")


@cache
def _magnetic_model(base_year: int) -> GeoMag:
    return GeoMag(base_year=base_year)
