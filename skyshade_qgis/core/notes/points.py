"""Notes on any point, whatever its source."""

from skyshade_qgis.core.notes import Wording

NO_PLACE = Wording("no_position", "The point has no position. Place it and recalculate.")
NO_NORTH = Wording(
    "no_north",
    "North is not known for this point. Set it in the Inspector, or give HEADING in Recalculate.",
)
NO_DOME = Wording("no_dome", "The point has no stored sky. Assess its photo again.")
BAD_ANGLE = Wording("bad_angle", "{text}")
UNSEEN_SKY = Wording(
    "unseen_sky",
    "{share:.0%} of the sky is hidden or outside the photo, and counts as blocked. The fields "
    "svf_max and access_max give the figures if it is open.",
)
DAMAGED_DOME = Wording("damaged_dome", "The point's stored sky is damaged. Assess the photo again.")
LATER_DOME = Wording(
    "later_dome", "The point's stored sky is from a later SkyShade. Upgrade SkyShade to read it."
)
EARLIER_FIGURES = Wording("earlier_figures", "The point keeps the figures that it had.")
TYPED_FIGURES = Wording(
    "typed_figures",
    "These cells were typed by hand and are kept: {names}. Empty them to have them calculated "
    "again.",
)
