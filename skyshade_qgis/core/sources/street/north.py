"""A street picture's pose. The pictures of one sequence share a camera, and how it was mounted."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from skyshade_qgis.core.runtime.journal import Journal, digest
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask
from skyshade_qgis.core.sources.photo.pose.by_surface import with_surface
from skyshade_qgis.core.sources.photo.pose.camera_fit import MOST_WITNESSES, CameraFit, fit_camera
from skyshade_qgis.core.sources.photo.pose.evidence import Pose, weigh
from skyshade_qgis.core.sources.photo.reader import PhotoResult
from skyshade_qgis.core.sources.street.picture import Picture
from skyshade_qgis.core.sources.surface.model import Surface


class _Sunny(NamedTuple):
    picture_id: str
    result: PhotoResult[None]


class Sequences:
    """Keeps each sequence's sunny pictures in the journal, since a run may have millions."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._camera = lru_cache(64)(self._fit_camera)

    def entries(self, picture: Picture, result: PhotoResult) -> dict[str, _Sunny]:
        """To save along with the picture's result."""
        if not (picture.sequence and result.optics and (result.clues.spot or result.clues.glow)):
            return {}
        # Plain suns sort first.
        name = f"{_prefix(picture.sequence)}{0 if result.clues.spot else 1} {digest(picture.id)}"
        return {name: _Sunny(picture.id, replace(result, kept=None))}

    def pose(
        self, picture: Picture, result: PhotoResult, mask: FrameMask | None, surface: Surface | None
    ) -> Pose:
        """Once every picture has been read."""
        if result.failure:
            return Pose.unread(result.clues)
        witness = result.witness(picture.id)
        camera = self._camera(picture.sequence) or fit_camera([witness])
        return with_surface(next(weigh([witness], camera)), mask, surface).pose()

    def _fit_camera(self, sequence: str) -> CameraFit | None:
        entries = self._journal.load_all(_prefix(sequence), _Sunny, MOST_WITNESSES)
        witnesses = [result.witness(name) for name, result in entries]
        return fit_camera(witnesses) if witnesses else None


def _prefix(sequence: str) -> str:
    return f"sunny {digest(sequence)} "
