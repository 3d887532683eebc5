"""Why a correction by hand was not made."""

from skyshade_qgis.core.notes import Wording

LANDMARK_TOO_NEAR = Wording(
    "landmark_too_near", "The landmark is too near to show north. Choose a farther one."
)
NO_TIME = Wording("no_time", "The photo has no time. Type it into the point's field “Taken”.")
RESHAPED_PHOTO = Wording("reshaped_photo", "The photo was cropped or turned after it was assessed.")
