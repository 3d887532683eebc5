"""Notes on where a point lies among the roof faces."""

from skyshade_qgis.core.notes import Wording

BESIDE_FACE = Wording(
    "beside_face",
    "The point lies {distance_m:.1f} m outside the face {face}, and takes its tilt and azimuth. "
    "Drag the point to where the photo was taken.",
)
OFF_FACES = Wording(
    "off_faces",
    "The point lies off every roof face, so it keeps its own tilt and azimuth. "
    "Drag it to where the photo was taken.",
)
UNKNOWN_FACE = Wording(
    "unknown_face",
    "No roof face is named {face}, so the point keeps its own tilt and azimuth. Correct the name.",
)
