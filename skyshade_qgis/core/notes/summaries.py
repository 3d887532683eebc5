"""Notes on the summary of an array."""

from skyshade_qgis.core.notes import Wording

NO_POINTS = Wording("no_points", "It has no points.")
PLANE_NOT_GIVEN = Wording(
    "plane_not_given", "There is no verdict until every point has a tilt and an azimuth from you."
)
SPANS_THRESHOLD = Wording(
    "spans_threshold",
    "It is too close to call: the true value lies between {lo:.1%} and {hi:.1%}. "
    "Check north and level in the Inspector, or take more careful photos.",
)
UNSEEN_DECIDES = Wording(
    "unseen_decides", "It falls short only if the sky outside the photos is blocked."
)
MAY_LACK_POINTS = Wording(
    "may_lack_points", "Points that matched nothing, and may belong here: {count}."
)
SUMS_WHAT_IF = Wording("sums_what_if", "These figures are a what-if, not what was photographed.")
UNASSESSED_POINTS = Wording(
    "unassessed_points", "Points without monthly figures: {count} of {total}. See their notes."
)
WARNED_POINTS = Wording("warned_points", "Points with a warning: {count} of {total}.")
TYPED_WITHOUT_DOMES = Wording(
    "typed_without_domes",
    "Angles were typed over, but this layer does not store the photos' skies. Use a GeoPackage.",
)
CLOUDLESS = Wording("cloudless", "The weather is a cloudless year.")
