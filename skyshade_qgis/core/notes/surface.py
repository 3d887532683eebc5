"""Notes on what comes from a surface model."""

from skyshade_qgis.core.notes import Wording

OFF_THE_MODEL = Wording(
    "off_surface",
    "The surface model has no height here. Move the point, or give a model that covers it.",
)
NEAR_THE_EDGE = Wording(
    "surface_edge",
    "The surface model ends or has a gap nearby. Buildings or trees there could take {share:.0%} "
    "of the light, which only the low end of the range allows for. Give a wider model.",
)
TOO_COARSE = Wording(
    "coarse_surface",
    "The surface model's cells are {cell_m:.1f} m wide, which is too coarse for roofs. "
    "Use cells of 1 m or less, or take a photo.",
)
BARE_GROUND = Wording(
    "bare_surface",
    "The surface model seems to be bare ground, so buildings and trees cast no shade. "
    "Give a surface model (DSM), not a terrain model (DTM).",
)
TOO_TALL = Wording(
    "tall_surface",
    "Buildings and trees stand about {height_m:.0f} m tall in the surface model. If they are not "
    "so tall, check the unit of its heights, and that it is not a shaded picture of the land.",
)
ON_A_CROWN = Wording(
    "on_crown",
    "The surface model is rough here, so the point seems to stand on top of a tree. If you meant "
    "the roof or the ground beneath, it gets less light than this. Move it, or take a photo.",
)
UNDER_A_CROWN = Wording(
    "under_crown", "The spot is in or under a tree, so its figures are rough. Take a photo there."
)
FACE_OFF_THE_MODEL = Wording(
    "face_off_surface",
    "The surface model has no heights on roof face {face}. Give a model that covers it.",
)
FACE_DIFFERS = Wording(
    "face_differs",
    "Roof face {face} does not match the roof in the surface model, so its height is a guess. "
    "Check its outline, tilt and azimuth.",
)
FACE_NEAR_THE_EDGE = Wording(
    "face_surface_edge",
    "The surface model ends or has a gap near roof face {face}. Only the low end of the range "
    "allows for what may stand there. Give a wider model.",
)
