"""Notes on street panoramas and their services."""

from skyshade_qgis.core.notes import Wording

_OTHER_DATES = " Try other dates."

OFF_EARTH = Wording(
    "street_no_geometry",
    "The feature has no point or line on the Earth. Check it and its coordinate system.",
)
NO_COVERAGE = Wording(
    "street_no_coverage",
    "No coverage: the service has no panorama within {radius_m:g} m. Widen RADIUS, or try another "
    "PROVIDER.",
)
NO_DATED_COVERAGE = Wording(
    "street_no_coverage_then",
    "No coverage: the service has no panorama of those dates and months within {radius_m:g} m. "
    "Widen RADIUS or the dates, or try another PROVIDER.",
)
DOWNLOAD_FAILED = Wording(
    "street_download_failed", "The download failed ({cause}). Run the same job again to retry it."
)
SEARCH_REFUSED = Wording(
    "street_search_refused",
    "{service} would not search at this place. Check the point, or run the same job again later.",
)
TOO_MANY = Wording(
    "street_too_many", "Mapillary has more pictures here than it lists. Narrow the dates."
)
GONE = Wording("street_gone", "The picture is no longer served (HTTP {status})." + _OTHER_DATES)
BLANK = Wording(
    "street_blank", "The service sent a blank placeholder, not a picture." + _OTHER_DATES
)
DAMAGED = Wording("street_damaged", "The service's picture is damaged." + _OTHER_DATES)
ODD_TILES = Wording(
    "street_odd_tiles", "Google sent tiles of another shape than was asked for. Report this."
)
UNLEVELLED = Wording(
    "street_unlevelled",
    "Mapillary has not worked out how this picture is turned, so north comes from the camera's "
    "compass reading and the picture may not be level. Check north, or try other dates.",
)
INPUT_CHANGED = Wording("street_input_changed", "The input changed during the run. Run it again.")
RESULT_LOST = Wording(
    "street_result_lost", "The result for this point was lost. Run the job again."
)
