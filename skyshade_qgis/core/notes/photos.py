"""Notes on what a picture shows."""

from skyshade_qgis.core.notes import Wording

DOUBTFUL_MASK = Wording(
    "doubtful_mask", "The mask is doubtful. Check its overlay, and correct it if need be."
)
DOUBTFUL_RIM = Wording(
    "doubtful_rim",
    "The lens's rim is hard to see. Check the overlay, or give the circle with DISK.",
)
LEAFLESS = Wording(
    "leafless",
    "The photo is from the leafless season and sky shows through the crowns. If they are bare, "
    "summer's light is overstated: fill them with the what-if of Obstacles.",
)
MASK_KEPT = Wording("mask_kept", "{name} is yours or was corrected, so it was left as it is.")
NO_OVERLAY = Wording("no_overlay", "A file of yours has the overlay's name, so none was written.")
CENTRE_AT_TOP = Wording(
    "centre_at_top",
    "North is unknown, so the panorama's centre column is at the top. Give HEADING.",
)
CROPPED = Wording(
    "cropped_panorama",
    "The panorama lacks part of the sky, which is black here: assess the panorama itself.",
)
