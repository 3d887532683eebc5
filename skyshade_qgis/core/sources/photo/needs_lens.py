"""Asking for a missing field of view before a run, instead of failing every row."""

from collections.abc import Sequence
from pathlib import Path

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.notes.photos import NO_FOV
from skyshade_qgis.core.sources.photo.camera import Camera, read_photo

PHOTOS_TRIED = 8  # a dialog waits for this
TRIAL_PX = 256


def check_lens_is_known(camera: Camera, paths: Sequence[Path]) -> None:
    """Tries a few photos from all through the batch. Panoramas need no lens."""
    if camera.knows_lens:
        return
    for path in paths[:: len(paths) // PHOTOS_TRIED + 1]:
        if _lacks_fov(camera, path):
            raise SkyShadeError(
                "{name} is a fisheye photo, so the lens's field of view is needed. Give FOV: "
                "the angle across the round picture, as the lens's maker states it, such as "
                "180. Or give LENS_FILE.",
                name=path.name,
            )


def _lacks_fov(camera: Camera, path: Path) -> bool:
    try:
        camera.upward_view(read_photo(path, TRIAL_PX), TRIAL_PX)
    except Exception as error:  # whatever else is in a file, its own row will say so
        return isinstance(error, PhotoError) and error.note.code == NO_FOV.code
    return False
