"""Notes on roof faces, their maps and their panels."""

from skyshade_qgis.core.notes import Wording

NO_OUTLINE = Wording("face_no_outline", "Roof face {face} is not a polygon. Draw its outline.")
CROSSED = Wording(
    "face_crossed",
    "The outline of roof face {face} crosses itself. Move its corners into order, or draw it "
    "again.",
)
TOO_WIDE = Wording(
    "face_too_wide",
    "Roof face {face} is over {widest_m:g} m across, or off the Earth. Check the layer's CRS, or "
    "split the face.",
)
NO_PLANE = Wording(
    "face_no_plane",
    "Roof face {face} has no tilt and azimuth. Fill in its fields tilt and azimuth. A flat roof "
    "or a garden needs only a tilt of 0.",
)
BAD_PLANE = Wording(
    "face_bad_plane", "The tilt and azimuth of roof face {face} cannot be read. {problem}"
)
TOO_STEEP = Wording(
    "face_too_steep",
    "Roof face {face} is steeper than {steepest_deg:g}°, so a map cannot show it. Assess a wall "
    "at single points.",
)
TAKEN_AS_LEVEL = Wording(
    "face_taken_as_level",
    "Roof face {face} has no tilt of its own, so it counts as level ground with racks. If it "
    "slopes, fill in its fields tilt and azimuth.",
)
COVERED = Wording(
    "face_covered",
    "Roof face {face} lies under other roof faces, so it is left out. If you traced a face twice, "
    "remove the wrong one.",
)
PARTLY_COVERED = Wording(
    "face_partly_covered",
    "{share:.0%} of roof face {face} lies under a smaller roof face, and counts as part of that "
    "one. If that is wrong, trace them again so that they do not overlap.",
)
STRAY_KEEP_OUT = Wording(
    "stray_keep_out",
    "Chimneys or areas to keep free that lie over {near_m:g} m from every roof face: {count}. "
    "Check that they are in the right place.",
)

NO_PHOTO = Wording(
    "face_no_photo",
    "Roof face {face} has no photo whose position and north are known. Take one there, or drag a "
    "photo's point onto it.",
)
BORROWED = Wording(
    "photos_borrowed",
    "Roof face {face} has no photo of its own. The photos of the faces beside it are used, as if "
    "the faces met at the same height. Take a photo on it to narrow the range.",
)
ONE_PHOTO = Wording(
    "one_photo",
    "Roof face {face} was photographed from only one spot, which does not show how near an "
    "obstacle is. The range widens quickly away from that spot. Add photos near the corners.",
)
IN_A_LINE = Wording(
    "photos_in_line",
    "The photos of roof face {face} lie in a line, so the range widens away from that line. Add a "
    "photo near the far edge.",
)
PHOTOS_BESIDE = Wording(
    "photos_beside",
    "Photos that lie beside roof face {face}, and count as taken on it: {count}. Drag them to "
    "where they were taken.",
)
ROOF_NOT_SEEN = Wording(
    "roof_not_seen",
    "The photos of roof face {face} show open sky where the roof itself should rise. Check which "
    "way the face looks, the photos' north and positions, and the height of the camera.",
)
PHOTOS_DOUBTED = Wording(
    "photos_doubted", "Photos of roof face {face} that have a warning: {count}. Read their notes."
)
PHOTOS_UNSEEN = Wording(
    "photos_unseen",
    "{share:.0%} of the sky is outside the photos of roof face {face}, and counts as blocked. The "
    "high end of the range counts it as open.",
)
PHOTOS_UNUSED = Wording(
    "photos_unused",
    "Points that were not used: {count} of {total}. They are not on a roof face, have failed, or "
    "lack a position or north.",
)
NO_CELL = Wording(
    "face_no_cell", "Roof face {face} has no free spot as large as the map's cells of {cell_m:g} m."
)
OFF_THE_FACES = Wording("spot_off_faces", "This spot is not on a roof face.")

TOO_SMALL = Wording(
    "face_too_small",
    "No panel of {long_m:g} m by {short_m:g} m fits on roof face {face} with a setback of "
    "{setback_m:g} m. Try a smaller SETBACK or MODULE.",
)
TOO_MANY = Wording(
    "face_too_large",
    "Roof face {face} has room for over {most} panels. Split it into smaller faces.",
)
TOO_SHADED = Wording(
    "face_too_shaded",
    "No panel on roof face {face} reaches a TSRF of {least:.0%}; the best has {best:.0%}. Lower "
    "MIN_TSRF to use this face.",
)
POOR_PANELS = Wording(
    "panels_poor",
    "Panels with a TSRF under {least:.0%}: {count} of {total}. The report calls them poor, and "
    "does not recommend this layout. To leave them out, set MIN_TSRF to {least:g}.",
)
LIE_FLAT = Wording(
    "panels_flat", "Roof face {face} is level, so its panels lie flat. For racks, give TILT."
)
PANEL_OFF_FACES = Wording(
    "panel_off_faces", "The panel is not on a usable roof face. Move or delete it."
)
PANEL_OUTSIDE = Wording(
    "panel_outside", "The panel reaches into the setback, or into an area to keep free. Move it."
)
PANEL_OVERLAPS = Wording("panel_overlaps", "The panel overlaps another. Move or delete one.")
