"""Notes on the roofs of a town."""

from skyshade_qgis.core.notes import Wording

NO_FOOTPRINT = Wording("no_footprint", "The building has no outline. Draw one.")
FOOTPRINT_TOO_WIDE = Wording(
    "footprint_too_wide",
    "The building covers more than {widest_m} m by {widest_m} m. Split it, or check the CRS.",
)
BUILDING_OFF_THE_MODEL = Wording(
    "building_off_surface", "The surface model has no heights here. Give a model that covers it."
)
NO_ROOF = Wording(
    "no_roof",
    "The surface model shows no roof face here. The building may be newer than the model, very "
    "small, or under trees. Draw its roof faces by hand.",
)
ROOF_PARTLY_FOUND = Wording(
    "roof_partly_found",
    "Roof faces were found on only {share:.0%} of this building. The rest is cluttered, under "
    "trees or missing from the surface model. Check it on an aerial photo.",
)
OVERLAPPED = Wording(
    "overlapped",
    "Other footprints cover {share:.0%} of this one. That part of the roof is counted with them.",
)
TAKEN_AS_FLAT = Wording(
    "taken_as_flat",
    "Footprints do not show the shape of a roof, so it is assumed to be flat and clear. Give "
    "SURFACE to find its real faces.",
)
