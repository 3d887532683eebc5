"""Notes on which way a camera faced and leant."""

from skyshade_qgis.core.notes import Wording

SUN_DISSENTS = Wording(
    "sun_dissents",
    "The sun suggests a heading of {heading_deg:.0f}°. Check the one that was given.",
)
NOT_LEVEL = Wording(
    "not_level",
    "Sky shows below the horizon: the camera was tilted, or a fisheye's FOV is too wide. "
    "Give CAMERA_PITCH and CAMERA_ROLL.",
)
STREET_NOT_LEVEL = Wording(
    "street_not_level", "Sky shows below the horizon, so the picture is not level. Try other dates."
)
BROKEN_POSE = Wording(
    "broken_pose",
    "The panorama's GPano tags are damaged, so it is taken to be level. "
    "Use the original, or give CAMERA_PITCH and CAMERA_ROLL.",
)

# What the photos of a camera showed together.
LENS_FOUND = Wording(
    "lens_found",
    "This camera's photos fit a field of view of {fov_deg:.0f}° ({projection}) far better than the "
    "one that was given, so that was used. Give it as FOV, or calibrate the lens.",
)
MIRRORED = Wording(
    "mirrored", "The sun shows that this camera's photos are mirrored, so they were turned back."
)
PERHAPS_MIRRORED = Wording(
    "perhaps_mirrored",
    "The sun suggests that this camera's photos are mirrored. Check that writing in them reads the "
    "right way round. If it does not, set MIRROR.",
)
CLOCK_OUT = Wording(
    "clock_out",
    "The sun shows that the camera's clock was {hours:g} h out. The time was corrected.",
)
HEADING_OVERRULED = Wording(
    "heading_overruled",
    "The heading that came with the picture is {turn_deg:.0f}° out, to judge by the sun or the "
    "other pictures, so it was not used as it is.",
)
TRUE_OR_MAGNETIC = Wording(
    "true_or_magnetic",
    "The photo does not say whether its heading is true or magnetic. It is taken as true.",
)

# Why a photo has no north, and the remedy.
NO_HEADING = Wording("no_heading", "The picture has no heading.")
PLACEHOLDER_HEADING = Wording(
    "placeholder_heading",
    "The photo's heading is exactly 0, which cameras write when they have none.",
)
IMPOSSIBLE_HEADING = Wording(
    "impossible_heading", "The photo's heading of {heading_deg:g}° is not a real one."
)
MAGNETIC_WITHOUT_PLACE = Wording("magnetic_without_place", "A magnetic heading needs a position.")
STUCK_HEADING = Wording(
    "stuck_heading", "The heading stays the same along a turning track, so it is not a real one."
)
QUARTER_TURN = Wording(
    "quarter_turn",
    "When a camera points up, its compass can be a quarter or a half turn out. The heading of one "
    "photo settles that for the others.",
)
CONTRADICTED = Wording(
    "contradicted_heading",
    "The sun contradicts the headings that came with this camera's pictures.",
)
SUN_TOO_HIGH = Wording(
    "sun_too_high",
    "What looks like the sun is {gap_deg:.0f}° too high for its time. Check the clock and FOV.",
)
SUN_TOO_LOW = Wording(
    "sun_too_low",
    "What looks like the sun is {gap_deg:.0f}° too low for its time. Check the clock and FOV.",
)
SUN_OVERHEAD = Wording("sun_overhead", "The sun stands too high to show north.")
UNSURE_CLOCK = Wording(
    "unsure_clock", "The sun fits more than one reading of the camera's clock. Check TIMEZONE."
)
GIVE_HEADING = Wording(
    "give_heading", "To get monthly figures, give HEADING, in the inspector or in Recalculate."
)
