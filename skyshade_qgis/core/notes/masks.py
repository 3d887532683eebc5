"""Why a user's mask cannot be used."""

from skyshade_qgis.core.notes import Wording

UNREADABLE = Wording("mask_unreadable", "The mask {name} cannot be used. {cause}")
COLOURED = Wording(
    "mask_coloured", "The mask {name} is in colour. Make the sky white and the obstacles black."
)
BLACK_ON_CLEAR = Wording(
    "mask_black_on_clear",
    "The mask {name} is black and transparent. Save it on a white background.",
)
INVERTED = Wording(
    "mask_inverted",
    "The mask looks inverted: it is white where the photo is dark and near the horizon. Make the "
    "sky white and the obstacles black.",
)
WHOLE_FRAME = Wording(
    "mask_whole_frame",
    "The mask covers the photo's whole frame. Crop it to the square around the fisheye circle.",
)
