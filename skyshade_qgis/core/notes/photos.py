"""Notes on what a picture shows."""

from skyshade_qgis.core.notes import Wording

DOUBTFUL_MASK = Wording(
    "doubtful_mask",
    "Sky and obstacles were hard to tell apart in this photo. Check it in the Inspector or on its "
    "overlay, and correct it if need be.",
)
DOUBTFUL_RIM = Wording(
    "doubtful_rim",
    "The edge of the photo's circle is hard to see. Check it in the Inspector or on its overlay, "
    "or give the circle with DISK.",
)
LEAFLESS = Wording(
    "leafless",
    "The photo is from the leafless season, and sky shows through the trees. If they are bare, "
    "summer's light is overstated. Put them in leaf with Obstacles and what-if.",
)
MASK_KEPT = Wording("mask_kept", "{name} is yours or was corrected, so it was left as it is.")
NO_OVERLAY = Wording("no_overlay", "No overlay was written, since a file of yours has its name.")
CENTRE_AT_TOP = Wording(
    "centre_at_top",
    "North is unknown, so the centre of the panorama is at the top. To put north there, give "
    "HEADING.",
)
CROPPED = Wording(
    "cropped_panorama",
    "The panorama lacks part of the sky, which is black in this view. For figures, assess the "
    "panorama itself.",
)
LEAVES_ASSUMED = Wording(
    "leaves_assumed",
    "The photo is from the leafless season, so trees that sky shows through count as in leaf in "
    "{months}. If they are as thin as this all year, assess again with KEEP_BARE.",
)
INTRUDER = Wording(
    "intruder",
    "A person, or something on the camera, seems to hide part of the sky. That part counts as "
    "unseen sky. Check it in the Inspector, and keep below the lens next time.",
)
FILLED_IN = Wording(
    "filled_in", "The hidden part was filled in from {photo}, which was taken nearby."
)

# Why a picture gets no figures.
BLACK = Wording(
    "black_photo",
    "The photo is nearly black. Take the cap off the lens, and take it again by daylight.",
)
NIGHT = Wording(
    "night",
    "The sky is too dark to tell from obstacles: it looks like night. Take it again by daylight.",
)
NIGHT_BY_CLOCK = Wording(
    "night_by_clock",
    "By its time and place, the photo was taken at night. Take it again by daylight, or give the "
    "right time with POSITIONS.",
)
INDOORS = Wording(
    "indoors",
    "No sky was found: the photo seems to be taken indoors or under a roof. Take it again outside "
    "with the camera pointing up, or give a mask.",
)
THUMBNAIL = Wording(
    "thumbnail", "This is a small copy of {photo}, which has its own row. You can delete this one."
)
ORDINARY_PHOTO = Wording(
    "ordinary_photo",
    "This looks like an ordinary photo: it has no fisheye circle and is not a 360° panorama. If "
    "it is a fisheye photo, say where its circle is with DISK.",
)
UNSTITCHED = Wording(
    "unstitched",
    "This is an unstitched dual fisheye picture. "
    "Export it as an equirectangular panorama with the camera's software.",
)
RESHAPED_PANORAMA = Wording(
    "reshaped_panorama",
    "The panorama's shape does not match its metadata, so it was cropped or stretched after "
    "stitching. Use the original.",
)
NO_FOV = Wording(
    "no_fov",
    "The lens's field of view is not known. Give FOV (the angle across the photo's circle) or "
    "LENS_FILE.",
)
RAW_FILE = Wording(
    "raw_file", "RAW files are not read. Export it as JPEG or TIFF with its metadata."
)
TOO_LARGE = Wording("image_too_large", "The image is over {megapixels} megapixels. Shrink it.")
TOO_SMALL = Wording(
    "image_too_small", "The image is under {pixels} pixels across. Use the original."
)
NO_FILE = Wording("photo_not_found", "The file was not found. Check its path.")
FORBIDDEN_FILE = Wording(
    "photo_forbidden", "You are not allowed to read the file. Check its permissions."
)
NOT_AN_IMAGE = Wording("not_an_image", "The file is empty or not an image. Copy it again.")
DAMAGED_IMAGE = Wording(
    "damaged_image", "The image is damaged or cut short ({cause}). Copy it again."
)
