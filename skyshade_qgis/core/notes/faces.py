"""Notes on where a point lies among the roof faces."""

from skyshade_qgis.core.notes import Wording

BESIDE_FACE = Wording(
    "beside_face",
    "The point lies {distance_m:.1f} m outside roof face {face}, and takes its tilt and azimuth. "
    "Drag the point to where the photo was taken.",
)
OFF_FACES = Wording(
    "off_faces",
    "The point is not on any roof face, so it keeps its own tilt and azimuth. Drag it to where "
    "the photo was taken.",
)
UNKNOWN_FACE = Wording(
    "unknown_face",
    "No roof face is named {face}, so the point keeps its own tilt and azimuth. Correct the name.",
)
IN_NO_ARRAY = Wording(
    "in_no_array",
    "The point belongs to no roof face, so it was not exported. Drag it onto its roof face.",
)
NO_POINTS = Wording(
    "face_no_points", "Roof face {face} has no point with monthly figures. Take photos on it."
)
IN_LEAF_ALL_YEAR = Wording(
    "in_leaf_all_year",
    "The files of a roof face count the trees as in leaf all year, so they overstate the winter's "
    "shade.",
)
