"""Notes on a lens file, as it fits one photo."""

from skyshade_qgis.core.notes import Wording

_ADD_SIZE = "Add image_size, the [width, height] of the calibration's photos, to the lens file."
_OTHER_CAMERA = "Use the lens file of the camera and lens that took it, or calibrate them."

EXTRAPOLATED = Wording(
    "lens_extrapolated",
    "The lens was calibrated only to {measured_deg:.0f}° from its centre, so angles beyond that "
    "are estimated. Calibrate it again with the board nearer the edge of the circle.",
)
LIKE_A_MIRROR = Wording(
    "lens_like_a_mirror",
    "The lens file looks like that of a camera that photographs a mirror, but it is used as a "
    "fisheye lens that looks up. Use the figures only if the photo has the sky in the middle. If "
    "the camera does use a mirror, turn on MIRROR, since a mirror swaps east and west.",
)
TAKEN_AS_MOVED = Wording(
    "lens_moved",
    "The photo's circle lies well off the centre that the lens file gives, so SkyShade assumes "
    "that the lens has moved. If it has not, check that the lens file is this camera's.",
)
SIZE_GUESSED = Wording(
    "lens_size_guessed",
    "The lens file gives no image size. Going by its circle, the photo is taken to be "
    "{share:.0%} of that size, which may put angles a few degrees out. " + _ADD_SIZE,
)
ZOOMED = Wording(
    "lens_zoomed",
    "The photo's circle is {share:.0%} as wide as in the calibration. If the zoom has changed, "
    "the angles are wrong by as much. Calibrate the lens again.",
)

# These end in a failed row.
OTHER_SHAPE = Wording(
    "lens_other_shape",
    "The photo has another shape than the lens file's {width_px} × {height_px} pixels. Use "
    "uncropped photos, taken in the same camera mode as the calibration's.",
)
OTHER_CENTRE = Wording(
    "lens_other_centre",
    "The lens file gives no image size, and its centre is not this photo's. " + _ADD_SIZE,
)
OTHER_PLACE = Wording(
    "lens_other_place",
    "The photo's circle lies {share:.0%} of its radius from where the lens file expects it. "
    + _OTHER_CAMERA,
)
OTHER_SIZE = Wording(
    "lens_other_size",
    "The photo's circle is {share:.0%} as wide as in the calibration. " + _OTHER_CAMERA,
)
IMPOSSIBLE_FIELD = Wording(
    "lens_impossible_field",
    "By the lens file, this photo's circle would be {fov_deg:.0f}° across, which no fisheye is. "
    + _OTHER_CAMERA,
)
UNKNOWN_TURN = Wording(
    "lens_unknown_turn",
    "The photo is turned by 90° from the calibration's photos, and nothing in it shows which way. "
    "Use the camera's original file, or turn the photo back.",
)
