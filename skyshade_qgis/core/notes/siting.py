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
TAKEN_AS_LEVEL = Wording(
    "face_taken_as_level",
    "Face {face} has no tilt of its own, so it counts as level ground with racks. "
    "If it slopes, fill in its fields tilt and azimuth.",
)

NO_PHOTO = Wording(
    "face_no_photo",
    "Face {face} has no photo with a position and north. Take one there, or drag one onto it.",
)
BORROWED = Wording(
    "photos_borrowed",
    "Face {face} has no photo of its own. Those of the faces beside it stand in, as if the faces "
    "met at one height. Take a photo there to narrow the range.",
)
ONE_PHOTO = Wording(
    "one_photo",
    "Face {face} was photographed from one spot, which does not show how near an obstacle is. "
    "The range widens quickly away from it. Add photos near the corners.",
)
IN_A_LINE = Wording(
    "photos_in_line",
    "The photos of face {face} lie in a line, so the range widens away from it. "
    "Add one near the far edge.",
)
PHOTOS_BESIDE = Wording(
    "photos_beside",
    "Photos that lie beside face {face} count as taken on it: {count}. "
    "Drag them to where they were taken.",
)
PHOTOS_DOUBTED = Wording(
    "photos_doubted", "Photos of face {face} that have a warning: {count}. Read their notes."
)
PHOTOS_UNSEEN = Wording(
    "photos_unseen",
    "{share:.0%} of the sky is outside the photos of face {face} and counts as blocked. "
    "The top of the range counts it as open.",
)
PHOTOS_UNUSED = Wording(
    "photos_unused",
    "Points that were not used: {count} of {total}. They lie off every face, failed, or lack a "
    "position or north.",
)
NO_CELL = Wording(
    "face_no_cell", "Face {face} has no free spot as large as the map's cells of {cell_m:g} m."
)
OFF_THE_FACES = Wording("spot_off_faces", "This spot is on no face.")

TOO_SMALL = Wording(
    "face_too_small",
    "No panel of {long_m:g} m by {short_m:g} m fits on face {face} with a setback of "
    "{setback_m:g} m. Try a smaller SETBACK or MODULE.",
)
TOO_MANY = Wording(
    "face_too_large", "Face {face} has room for over {most} panels. Split it into smaller faces."
)
TOO_SHADED = Wording(
    "face_too_shaded",
    "No panel on face {face} reaches a TSRF of {least:.0%}; the best has {best:.0%}. "
    "Lower MIN_TSRF to use it.",
)
LIE_FLAT = Wording(
    "panels_flat", "Face {face} is level, so its panels lie flat. For racks, give TILT."
)
PANEL_OFF_FACES = Wording("panel_off_faces", "The panel is on no usable face. Move or delete it.")
PANEL_OUTSIDE = Wording(
    "panel_outside", "The panel reaches into the setback, or into what must stay free. Move it."
)
PANEL_OVERLAPS = Wording("panel_overlaps", "The panel overlaps another. Move or delete one.")
