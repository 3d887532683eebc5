"""A survey between its two passes: every photo has been read, and no dome has been made."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import cast

from skyshade_qgis.core.runtime.journal import Journal
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask, PackedMask
from skyshade_qgis.core.sources.photo.pose.by_surface import with_surface
from skyshade_qgis.core.sources.photo.pose.clues import Witness
from skyshade_qgis.core.sources.photo.pose.estimate import Outliner, estimate_poses
from skyshade_qgis.core.sources.photo.pose.evidence import Evidence, Pose
from skyshade_qgis.core.sources.photo.pose.skyline import Outline, outline_of
from skyshade_qgis.core.sources.photo.reader import PhotoResult, Task
from skyshade_qgis.core.sources.photo.request import PhotoSettings
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.core.sources.surface.model import Surface

Shot = PhotoResult[str]  # it keeps the name of its mask in the journal, unless it failed


@dataclass(frozen=True)
class Batch:
    """Steps change its shots in place. The masks stay on disk, so memory hardly grows."""

    photo_settings: PhotoSettings
    shots: list[Shot]
    read: Callable[[Task], Shot]  # for a step that must see a photo again
    journal: Journal
    progress: Progress

    def cameras(self) -> list[list[Shot]]:
        """The shots that have a mask, camera by camera."""
        by_camera = defaultdict(list)
        for shot in self.shots:
            if shot.kept:
                by_camera[shot.clues.camera].append(shot)
        return list(by_camera.values())

    def mask(self, shot: Shot) -> FrameMask | None:
        packed = self.journal.load(shot.kept, PackedMask) if shot.kept else None
        return FrameMask.unpacked(packed) if packed else None

    def replace_mask(self, shot: Shot, mask: FrameMask) -> None:
        """The first pass's mask stays in the journal, for a resumed run to start from."""
        shot.kept = f"changed {shot.kept}"
        self.journal.save({shot.kept: mask.packed()})

    def poses(self, surface: Surface | None = None) -> list[Pose]:
        def outline(witness: Witness, mapping: ViewMapping) -> Outline | None:
            mask = self.mask(self.shots[cast(int, witness.key)])
            return outline_of(mask.dome(mapping)) if mask else None

        def matched(evidence: Evidence) -> Evidence:
            mask = self.mask(self.shots[cast(int, evidence.witness.key)])
            return with_surface(evidence, mask, surface)

        further = matched if surface else None
        return poses_of(self.shots, self.photo_settings, outline, self.progress, further)


def poses_of(
    results: Sequence[PhotoResult],
    photo_settings: PhotoSettings,
    outliner: Outliner | None = None,
    progress: Progress = UNHEARD,
    further: Callable[[Evidence], Evidence] | None = None,
) -> list[Pose]:
    """One for each result, also for those that failed."""
    witnesses = [result.witness(at) for at, result in enumerate(results) if not result.failure]
    told = photo_settings.heading_offset_deg, photo_settings.is_projection_given
    poses = iter(estimate_poses(witnesses, *told, outliner, progress, further))
    return [Pose.unread(result.clues) if result.failure else next(poses) for result in results]
