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
