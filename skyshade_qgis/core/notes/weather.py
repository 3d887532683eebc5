"""Notes on weather files and services."""

from skyshade_qgis.core.notes import Wording

_FORMATS = "Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file."
_REMEDY = "Recalculate when you are online, or with a weather file or the cloudless year."

NOT_FOUND = Wording("weather_not_found", "{name} was not found. Say where it is with WEATHER_FILE.")
NOT_WEATHER = Wording("weather_format", "{name} is not a weather file. " + _FORMATS)
DAMAGED = Wording(
    "weather_damaged", "{name} is damaged, or is not a year of weather ({cause}). " + _FORMATS
)
NO_STATION = Wording(
    "weather_no_place", "{name} does not say where it was measured. Use the original file."
)
SHORT_MONTH = Wording(
    "weather_short",
    "{name} lacks too many hours of {month}. Use a whole year of hourly global, direct and "
    "diffuse irradiance.",
)
NO_LIGHT = Wording("weather_dark", "{name} holds next to no light. Give the irradiance in W/m².")
TOO_HOT = Wording(
    "weather_hot", "{name} is hotter than any place on Earth. Give temperatures in °C."
)
UNBALANCED = Wording(
    "weather_unbalanced",
    "In {name}, direct and diffuse light do not add up to the global light. Use a file that has "
    "all three, and check its time zone and place.",
)
LIGHT_AT_NIGHT = Wording(
    "weather_night_light",
    "{name} has daylight while the sun is down. Check its time zone and place.",
)
FAR = Wording("weather_far", "{name} is for a place {km:.0f} km away. Use nearer weather.")
GAPS = Wording(
    "weather_gaps",
    "{name} has {hours} missing hours. They were filled in from the same hours of the month's "
    "other days.",
)
ASSUMED = {
    "temp_air": Wording(
        "weather_no_temperature",
        "{name} lacks the temperature, so yields assume air of {value:g} °C. Use complete weather.",
    ),
    "wind_speed": Wording(
        "weather_no_wind",
        "{name} lacks the wind, so yields assume {value:g} m/s. Use complete weather.",
    ),
}
PATCHY = {
    "temp_air": Wording(
        "weather_temperature_gaps",
        "{name} lacks the temperature of {hours} hours. It was filled in from the hours before "
        "and after.",
    ),
    "wind_speed": Wording(
        "weather_wind_gaps",
        "{name} lacks the wind of {hours} hours. It was filled in from the hours before and after.",
    ),
}
CLOCK_MENDED = Wording(
    "weather_clock_mended",
    "The times in {name} did not fit the sun, so they were moved by {minutes:+d} minutes.",
)
BALANCED = Wording(
    "weather_balanced",
    "In {name}, direct and diffuse light came to {share:.0%} of the global light. They were "
    "scaled to add up to it.",
)
EARLY_LIGHT = Wording(
    "weather_early",
    "{name} often has daylight before sunrise, as if its clock were an hour out. Check its time "
    "zone.",
)
LATE_LIGHT = Wording(
    "weather_late",
    "{name} often has daylight after sunset, as if its clock were an hour out. Check its time "
    "zone.",
)
HILLS = Wording(
    "weather_has_hills",
    "{name} already includes shade from hills. Yields are right, but solar access and the monthly "
    "shading leave the hills out. To include them, download the file again without the horizon.",
)
UNREACHED = Wording("weather_unreached", "{name} could not be reached ({cause}). " + _REMEDY)
NO_COVERAGE = Wording(
    "weather_no_coverage",
    "{name} has no data for this place. Choose other weather and recalculate.",
)
REFUSED = Wording("weather_refused", "{name} refused the request (HTTP {status}). " + _REMEDY)
BAD_REPLY = Wording(
    "weather_bad_reply",
    "{name} sent something other than weather; a firewall may be in the way. " + _REMEDY,
)
