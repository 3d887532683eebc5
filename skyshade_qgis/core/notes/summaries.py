"""Notes on the summary of an array."""

from skyshade_qgis.core.notes import Wording

NO_POINTS = Wording("no_points", "The array has no points.")
PLANE_NOT_GIVEN = Wording(
    "plane_not_given",
    "There is no verdict until you give a tilt and an azimuth for the array or for each of its "
    "points.",
)
SPANS_THRESHOLD = Wording(
    "spans_threshold",
    "The verdict is too close to call: the true value lies between {lo:.1%} and {hi:.1%}. Check "
    "north and level in the Inspector, or take the photos again with a levelled camera.",
)
UNSEEN_DECIDES = Wording(
    "unseen_decides", "The array falls short only if the sky outside the photos is blocked."
)
MAY_LACK_POINTS = Wording(
    "may_lack_points",
    "Points that were not matched to any array, and may belong to this one: {count}.",
)
SUMS_WHAT_IF = Wording("sums_what_if", "These figures are a what-if, not what was photographed.")
UNASSESSED_POINTS = Wording(
    "unassessed_points", "Points without monthly figures: {count} of {total}. See their notes."
)
WARNED_POINTS = Wording("warned_points", "Points with a warning: {count} of {total}.")
TYPED_WITHOUT_DOMES = Wording(
    "typed_without_domes",
    "A tilt, azimuth or direction was changed by hand, but this layer has no stored skies to "
    "recalculate from. Use a GeoPackage.",
)
CLOUDLESS = Wording("cloudless", "The weather is a cloudless year.")
