"""Notes on changes to a dome that are not in its photo."""

from skyshade_qgis.core.notes import Wording

WHAT_IF = Wording("what_if", "What if: {change}.")
CLEARED = Wording("cleared", "cleared from {from_deg:g}° to {to_deg:g}° down to {lower_to_deg:g}°")
REMOVED = Wording("taken_away", "shapes on the map removed, seen from {eye_m:g} m above the ground")
REMOVED_WITHOUT_HEIGHT = Wording("removed", "shapes on the map removed")  # in domes of 0.3.0
PLANNED = Wording("planned", "planned shapes added, seen from {eye_m:g} m above the ground")
IN_LEAF = Wording("in_leaf", "trees in leaf ({months})")
NOT_CHANGED = Wording("not_changed", "The what-if was not applied to this point.")
BEHIND = Wording(
    "hidden_behind",
    "A photo cannot show what stands behind an obstacle, so removing it may gain less than shown.",
)
