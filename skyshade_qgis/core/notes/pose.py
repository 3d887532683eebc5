"""Notes on which way a camera faced and leant."""

from skyshade_qgis.core.notes import Wording, phrase

NORTH_FROM = {
    "sun": phrase("north from the sun"),
    "glow": phrase("north from the sun's glow"),
    "skyline": phrase("north from a photo nearby"),
    "surface": phrase("north from the surface model"),
    "tag": phrase("north from the camera"),
    "magnetic": phrase("north from the camera's compass"),
    "service": phrase("north from the street service"),
    "user": phrase("north as given"),
}

SUN_DISSENTS = Wording(
    "sun_dissents",
    "Going by the sun, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. "
    "Check the direction that you gave.",
)
NOT_LEVEL = Wording(
    "not_level",
    "Sky shows below the horizon. Either the camera was tilted, or the field of view is set too "
    "wide. Give CAMERA_PITCH and CAMERA_ROLL, or check FOV.",
)
STREET_NOT_LEVEL = Wording(
    "street_not_level", "Sky shows below the horizon, so the picture is not level. Try other dates."
)
BROKEN_POSE = Wording(
    "broken_pose",
    "The panorama's record of how the camera was tilted is damaged, so it is assumed to be level. "
    "Use the original, or give CAMERA_PITCH and CAMERA_ROLL.",
)

# What the photos of a camera showed together.
LENS_FOUND = Wording(
    "lens_found",
    "This camera's photos fit a field of view of {fov_deg:.0f}° ({projection}) far better than "
    "the one that you gave, so {fov_deg:.0f}° was used. Give it as FOV next time, or calibrate "
    "the lens.",
)
MIRRORED = Wording(
    "mirrored",
    "The sun shows that this camera's photos are mirrored. SkyShade has allowed for that.",
)
PERHAPS_MIRRORED = Wording(
    "perhaps_mirrored",
    "The sun suggests that this camera's photos are mirrored. Check that any writing in them "
    "reads the right way round. If it does not, turn on MIRROR.",
)
CLOCK_OUT = Wording(
    "clock_out",
    "The sun shows that the camera's clock was {hours:g} h out. The time was corrected.",
)
SUN_SET_ASIDE = Wording(
    "sun_set_aside",
    "The sun in this camera's photos does not fit their times and positions, so it was not used "
    "to find north. Check the positions and the camera's date.",
)
HEADING_OVERRULED = Wording(
    "heading_overruled",
    "Going by the sun or the other pictures, the picture's compass reading is {turn_deg:.0f}° "
    "out. It was corrected.",
)
TRUE_OR_MAGNETIC = Wording(
    "true_or_magnetic",
    "The photo does not say whether its compass reading is from true or magnetic north. True "
    "north is assumed.",
)

# Why a photo has no north, and the remedy.
NO_HEADING = Wording("no_heading", "The picture has no compass reading.")
PLACEHOLDER_HEADING = Wording(
    "placeholder_heading",
    "The photo's compass reading is exactly 0, which cameras write when they have none.",
)
IMPOSSIBLE_HEADING = Wording(
    "impossible_heading", "The photo's compass reading of {heading_deg:g}° is impossible."
)
MAGNETIC_WITHOUT_PLACE = Wording(
    "magnetic_without_place",
    "The compass reading is from magnetic north, and cannot be corrected without the photo's "
    "position.",
)
STUCK_HEADING = Wording(
    "stuck_heading",
    "The compass reading stays the same while the route turns, so it cannot be right.",
)
QUARTER_TURN = Wording(
    "quarter_turn",
    "When a camera points up, its compass reading can be out by 90° or 180°. Set north for one "
    "photo in the Inspector, which can then correct the others.",
)
CONTRADICTED = Wording(
    "contradicted_heading",
    "The sun contradicts the compass readings of this camera's pictures.",
)
SUN_TOO_HIGH = Wording(
    "sun_too_high",
    "What looks like the sun is {gap_deg:.0f}° too high for the photo's time. Check the camera's "
    "clock and FOV.",
)
SUN_TOO_LOW = Wording(
    "sun_too_low",
    "What looks like the sun is {gap_deg:.0f}° too low for the photo's time. Check the camera's "
    "clock and FOV.",
)
SUN_OVERHEAD = Wording("sun_overhead", "The sun stands too high to show north.")
UNSURE_CLOCK = Wording(
    "unsure_clock",
    "The camera's clock may be in one of several time zones, so the sun cannot show north. Give "
    "TIMEZONE.",
)
GIVE_HEADING = Wording(
    "give_heading",
    "To get monthly figures, set north in the Inspector, or give HEADING in Recalculate.",
)
