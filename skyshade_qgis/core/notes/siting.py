"""Notes on roof faces, their maps and their panels."""

from skyshade_qgis.core.notes import Wording

NO_OUTLINE = Wording("face_no_outline", "Face {face} is not a polygon. Draw its outline.")
CROSSED = Wording(
    "face_crossed",
    "The outline of face {face} crosses itself. Move its corners into order, or draw it again.",
)
TOO_WIDE = Wording(
    "face_too_wide",
    "Face {face} is over {widest_m:g} m across, or off the Earth. Check the layer's CRS, "
    "or split the face.",
)
NO_PLANE = Wording(
    "face_no_plane",
    "Face {face} has no plane. Fill in its fields tilt and azimuth. "
    "A flat roof or a garden needs only a tilt of 0.",
)
BAD_PLANE = Wording("face_bad_plane", "The plane of face {face} cannot be read. {problem}")
TOO_STEEP = Wording(
    "face_too_steep",
    "Face {face} is steeper than {steepest_deg:g}°, so a map cannot show it. "
    "Assess a wall at single points.",
)
