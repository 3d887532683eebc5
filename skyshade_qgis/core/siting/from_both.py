"""What shades a face, from a surface model that photos have checked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.coarse import CoarseDomes
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.matching import FACE_STALE
from skyshade_qgis.core.point import Failure, Point
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.fields import STALE_GAP
from skyshade_qgis.core.siting.from_photos import BESIDE_M, BetweenPhotos, PhotoSource
from skyshade_qgis.core.siting.from_surface import OnSurface, SurfaceSource
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.surroundings import Surroundings
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.sources.surface.checks import model_band_deg, with_models_edges
from skyshade_qgis.core.sources.surface.mending import REACH_M, Mending
from skyshade_qgis.core.sources.surface.model import Surface

DISTRUSTED_DEG, WHOLLY_WRONG = 42, 0.1  # the side of a patch of sky, and a share of it
WHOLLY_CHANGED = 0.05  # of the light: where photos change as much, the map has all their doubt


class BothSource:
    """A point comes with the name of its face, or None."""

    def __init__(
        self,
        surface: Surface,
        points: Iterable[tuple[Point | Failure, object]],
        faces: Sequence[Face],
        keep_out: KeepOut,
        camera_height_m: float,
        progress: Progress,
    ) -> None:
        near = _near(surface, points, faces)
        posed, self.mending = Mending.by(surface, [p for p, _ in near], camera_height_m, progress)
        named = zip(posed, (name for _, name in near), strict=True)
        # The model has the heights, so a photo from beside a face need not pass for one on it.
        self.photos = PhotoSource(named, faces, keep_out, camera_height_m, BESIDE_M)

    def __call__(self, face: Face) -> Surroundings:
        if not self.photos.has(face):
            model = SurfaceSource(self.mending.surface)(face)
            return Unvisited(**vars(model), gap=np.nan_to_num(self.mending.gap_at(face.centre)))
        photos = self.photos(face)
        # Photos from all over a face place what has grown better than the mending does.
        surface = self.mending.lowered if photos.are_spread else self.mending.surface
        try:
            model = SurfaceSource(surface)(face)
        except SkyShadeError:
            return photos
        return Photographed(model, photos) if model.fits else photos


@dataclass(frozen=True, eq=False)
class Unvisited(OnSurface):
    """Photos from elsewhere mend only a part of what they disagree with, so that is its doubt."""

    gap: float

    @property
    def notes(self) -> tuple[Note, ...]:
        stale = FACE_STALE(face=self.face.name, share=self.gap)
        return (*super().notes, stale) if self.gap >= STALE_GAP else super().notes

    def margins(self, spots_m: np.ndarray, domes: CoarseDomes, exposure: Exposure) -> np.ndarray:
        return np.hypot(super().margins(spots_m, domes, exposure), self.gap)


class Photographed:
    """The model, and what the face's own photos show to differ from it.

    That difference is between two maps that are made alike: one from the photos, and one from the
    model's domes at the same spots. So whatever a map from photos gets wrong of things that the
    model has, such as a dormer nearby, cancels out.
    """

    def __init__(self, model: OnSurface, photos: BetweenPhotos) -> None:
        expected = [model.dome(camera_m) for camera_m in photos.cameras_m]
        bands_deg = (
            model_band_deg(model.surface, model.cells(camera_m), model.centre_m + camera_m[2])
            for camera_m in photos.cameras_m
        )
        seen = list(map(with_models_edges, photos.domes, expected, bands_deg))
        self._model = model
        self._seen, self._expected = photos.with_domes(seen), photos.with_domes(expected)
        self.notes = (*model.surface.notes, *photos.own_notes)

    def coarse(self, spots_m: np.ndarray) -> CoarseDomes:
        model, seen, expected = (
            each.coarse(spots_m) for each in (self._model, self._seen, self._expected)
        )
        shares = _combined(model.shares, seen.shares, expected.shares)
        return CoarseDomes(shares, model.leaf_months or seen.leaf_months)

    def margins(self, spots_m: np.ndarray, domes: CoarseDomes, exposure: Exposure) -> np.ndarray:
        model = self._model.coarse(spots_m)
        changed = exposure.access(domes.changed(lambda shares: np.abs(shares - model.shares)))
        weights = (changed / WHOLLY_CHANGED).clip(max=1)
        of_photos = self._seen.margins(spots_m, domes, exposure)
        return np.hypot(self._model.edge_margins(spots_m, model, exposure), weights * of_photos)

    def unknown(self, spots_m: np.ndarray, exposure: Exposure) -> np.ndarray:
        """The photos see beyond the model's edge."""
        return np.zeros(len(spots_m))

    def dome(self, spot_m: np.ndarray) -> Dome:
        model, seen, expected = (
            each.dome(spot_m) for each in (self._model, self._seen, self._expected)
        )
        shares = _combined(*(each.at_least / grid.OPEN for each in (model, seen, expected)))
        like = model if model.provenance.leaf_months else seen
        return replace(Dome.from_shares(shares), provenance=like.provenance)


def _combined(model: np.ndarray, seen: np.ndarray, expected: np.ndarray) -> np.ndarray:
    """Of open shares. Around sky that the model has as blocked, it is no guide."""
    size = [1] * (seen.ndim - 2) + [round(seen.shape[-1] * DISTRUSTED_DEG / 360)] * 2
    modes = ["nearest"] * (seen.ndim - 1) + ["wrap"]
    wrong = ndimage.uniform_filter((seen - expected).clip(0), size, mode=modes)
    return (seen + (model - expected) * (1 - wrong / WHOLLY_WRONG).clip(0)).clip(0, 1)


def _near(
    surface: Surface, points: Iterable[tuple[Point | Failure, object]], faces: Sequence[Face]
) -> list[tuple[Point | Failure, object]]:
    """Those that may tell of a face. A town's other photos are not worth matching."""
    middles = KDTree(np.nan_to_num([surface.cell_of(f.centre) for f in faces], posinf=1e12))
    reach_m = REACH_M + max(face.outline_m.length for face in faces) / 4

    def is_near(point: Point | Failure) -> bool:
        cell = np.nan_to_num(surface.cell_of(point.place), posinf=1e12) if point.place else None
        return cell is not None and middles.query(cell)[0] * surface.cell_m < reach_m

    return [(point, name) for point, name in points if is_near(point)]
