"""Notes on where a photo was taken, and on what kept it from being read."""

from skyshade_qgis.core.notes import Wording
from skyshade_qgis.core.notes.points import NO_PLACE

_GIVE_POSITION = " Give it with POSITIONS, or place the point and recalculate."

NO_GEOTAG = Wording("no_geotag", "The photo has no position." + _GIVE_POSITION)
LOCATION_OFF = Wording(
    "location_off", "The photo's position is 0, 0: location was off." + _GIVE_POSITION
)
NO_FIX = Wording(
    "no_gps_fix", "The camera had no GPS fix, so the photo has no position." + _GIVE_POSITION
)
OFF_TRACK = Wording(
    "off_track",
    "The photo has no position, since the GPS track does not cover its time. Check TIMEZONE.",
)
UNPLACED = {wording.code for wording in (NO_PLACE, NO_GEOTAG, LOCATION_OFF, NO_FIX, OFF_TRACK)}
TRACK_BY_LOCAL_TIME = Wording(
    "track_by_local_time",
    "The photo's place on the GPS track is right only if the camera's clock was on local time. "
    "Give TIMEZONE to be sure.",
)
VAGUE_POSITION = Wording(
    "vague_position", "The position may be {error_m:.0f} m out. Check it on the map."
)
FAR_FROM_GIVEN = Wording(
    "far_from_given",
    "The photo was taken {distance_km:.0f} km from the position that was given. Check it.",
)

NO_PHOTO = Wording("no_photo", "No photo is named. Fill in the photo field.")
UNPROCESSED = Wording(
    "unprocessed",
    "The photo could not be processed ({cause}). Save it again as a JPEG, or report this.",
)
DISK_OUTSIDE = Wording(
    "disk_outside", "The circle that you gave lies outside the photo. Check DISK."
)
BELOW_HORIZON = Wording(
    "all_below_horizon", "The panorama shows nothing above the horizon. Use a whole sphere."
)
MASK_NOT_SQUARE = Wording(
    "mask_not_square",
    "The mask is {width} × {height} px, but it must cover the square around the photo's circle.",
)
MASK_NOT_FRAME = Wording(
    "mask_not_frame", "The mask is {width} × {height} px: it must cover the panorama's whole frame."
)
NOT_A_PANORAMA = Wording(
    "not_a_panorama", "This is not a 360° panorama. Only equirectangular pictures are converted."
)
VIEW_KEPT = Wording(
    "view_kept", "{name} is a file of yours, so it was not overwritten. Choose another folder."
)

# A street picture cannot be taken again.
STREET_WITHOUT_SKY = Wording(
    "street_without_sky", "The picture shows no daylit sky. Try other dates."
)
STREET_UNUSABLE = Wording(
    "street_unusable", "The picture is not a whole panorama that can be read. Try other dates."
)
