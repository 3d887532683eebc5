"""Notes on the horizon files of other programs."""

from skyshade_qgis.core.notes import Wording

NO_POSITION = Wording(
    "horizon_no_position",
    "The file names no position. Give LATITUDE and LONGITUDE, or POSITIONS.",
)
BRIDGED = Wording(
    "horizon_gap",
    "The file leaves out {gap_deg:.0f}° of azimuth. The gap was filled with a straight line.",
)
UNCLEAR_ZERO = Wording(
    "horizon_azimuth_zero",
    "{file} does not show which direction is azimuth 0. Choose it with AZIMUTH_ZERO.",
)
NEEDS_LATITUDE = Wording(
    "horizon_needs_latitude",
    "The azimuths in {file} count from the direction of the equator, so they depend on the "
    "hemisphere. Give LATITUDE.",
)
NOT_DEGREES = Wording(
    "horizon_unit",
    "{file} gives “{title}”. Write the horizon's height as an angle above the horizontal, in "
    "degrees.",
)
MAYBE_RADIANS = Wording(
    "horizon_radians",
    "The heights in {file} look like radians. Write them in degrees (in GRASS, r.horizon -d). "
    "If they are degrees, title their column height (deg).",
)
TOO_SHORT = Wording("horizon_short", "{file} covers too little of the horizon. Use the whole file.")
OVER_A_TURN = Wording(
    "horizon_over_360",
    "The azimuths in {file} span more than 360°. Write them all from 0 to 360, or all from -180 "
    "to 180.",
)
NOT_SUNEYE = Wording(
    "horizon_not_suneye",
    "{file} has no compass headings and elevations. Use ObstructionElevations.csv.",
)
NOT_PVGIS = Wording("horizon_not_pvgis", "{file} is not a horizon from PVGIS. Download it again.")
