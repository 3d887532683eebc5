"""Notes on how photos and a surface model agree."""

from skyshade_qgis.core.notes import Wording

NO_MATCH = Wording(
    "no_match", "The photo's skyline does not fit the surface model clearly enough to show north."
)
SKYLINE_DISSENTS = Wording(
    "skyline_dissents",
    "Going by the surface model, the photo's top edge (a panorama's centre) points to "
    "{heading_deg:.0f}°. Check the direction that you gave.",
)
TAKEN_ELSEWHERE = Wording(
    "taken_elsewhere",
    "The surface model suggests that the photo was taken {distance_m:.0f} m from this point, at a "
    "bearing of {bearing_deg:.0f}°. Check the position that was given.",
)
FACE_STALE = Wording(
    "face_stale",
    "Photos near roof face {face} disagree with the surface model over {share:.0%} of the sky, so "
    "trees or buildings have probably changed. Take photos on this face before you quote.",
)
