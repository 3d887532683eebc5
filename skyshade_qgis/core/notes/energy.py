"""Notes on batteries and on exported files."""

from skyshade_qgis.core.notes import Wording

NOT_ON_CLEAR_SKY = Wording(
    "battery_needs_weather", "A battery cannot be sized on a cloudless year. Give real weather."
)
ON_CLEAR_SKY = Wording(
    "battery_cloudless",
    "The battery's figures are for a cloudless year. Real weather needs a larger battery.",
)
TOO_SMALL = Wording(
    "panel_too_small",
    "No battery lasts here: in a year the panel supplies less than the load and its losses.",
)
NO_HOURLY = Wording(
    "no_hourly_file",
    "Points whose weather is a cloudless year get no hourly file. Give real weather.",
)
OVERHANG = Wording(
    "overhang",
    "A horizon line cannot show sky under an overhang. It gives a solar access of "
    "{line_access:.1%} instead of the true {access:.1%}, and a month's shading is out by up to "
    "{gap_points:.0f} percentage points. SAM's tables and the hourly file do include the overhang.",
)
PARTLY_SHADED = Wording(
    "partly_shaded",
    "A horizon line cannot show partial shade on a roof face, so a month's shading is out by up to "
    "{gap_points:.0f} percentage points. The year's solar access is {line_access:.1%} by the line, "
    "and truly {access:.1%}. SAM's tables and the hourly file do show partial shade.",
)
PARTLY_METERED = Wording(
    "load_part_of_year",
    "{file} covers only {days} days, so their average day is used for the rest of the year. A "
    "season with a higher load may need a larger battery.",
)
