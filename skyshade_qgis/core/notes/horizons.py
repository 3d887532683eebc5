"""Notes on the horizon files of other programs."""

from skyshade_qgis.core.notes import Wording

NO_POSITION = Wording(
    "horizon_no_position",
    "The file names no position. Give LATITUDE and LONGITUDE, or POSITIONS.",
)
BRIDGED = Wording(
    "horizon_gap", "The file leaves out {gap_deg:.0f}° of azimuth, which a straight line bridges."
)
UNCLEAR_ZERO = Wording(
    "horizon_azimuth_zero",
    "{file} does not show where its azimuths count from. Say it with AZIMUTH_ZERO.",
)
NEEDS_LATITUDE = Wording(
    "horizon_needs_latitude", "{file} counts its azimuths from the equator. Give its LATITUDE."
)
NOT_DEGREES = Wording(
    "horizon_unit", "{file} gives {title}. Write the height above the horizontal, in degrees."
)
MAYBE_RADIANS = Wording(
    "horizon_radians",
    "The heights in {file} look like radians. Write them in degrees (in GRASS, r.horizon -d). "
    "If they are degrees, title their column height (deg).",
)
TOO_SHORT = Wording("horizon_short", "{file} covers too little of the horizon. Use the whole file.")
OVER_A_TURN = Wording(
    "horizon_over_360", "The azimuths of {file} span over 360°. Use one convention."
)
NOT_SUNEYE = Wording(
    "horizon_not_suneye",
    "{file} has no compass headings and elevations. Use ObstructionElevations.csv.",
)
NOT_PVGIS = Wording("horizon_not_pvgis", "{file} is not a horizon from PVGIS. Download it again.")
