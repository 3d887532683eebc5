"""What shades a face, from the photos that were taken on it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from statistics import mode
from typing import TypeGuard

import cv2
import numpy as np
import shapely
from numpy.polynomial.polynomial import polyval

from skyshade_qgis.core.calculator import NOTED_UNSEEN, Calculator
from skyshade_qgis.core.dome import coarse, grid
from skyshade_qgis.core.dome.between import Space
from skyshade_qgis.core.dome.coarse import CoarseDomes
from skyshade_qgis.core.dome.edges import skylines_deg, top_edges_m
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import siting as notes
from skyshade_qgis.core.notes.what_if import WHAT_IF
from skyshade_qgis.core.point import Failure, Point, aligned
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.lattice import Lattice
from skyshade_qgis.core.siting.on_face import SNAP_M, FaceFinder
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.site import Site

BORROWED_WITHIN_M = 10
BORROWED_WITHIN_DEG = 25  # on a face that looks another way, a photo's own roof hides the sky
DRAWN_WITHIN_M = 0.3  # how well a drawn chimney matches the one in a photo
SAME_SPOT_M = 0.5
BESIDE_M = 1
LEAN_DEG = 5  # of a camera that was held by hand
LEAST_HIDDEN = 0.02  # of a dome's cells; a roof that hides fewer is too flat to tell much
MOST_OPEN_ROOF = 0.1  # more is a quarter or a half turn: see docs/methods/roof-map.md
FACES_KEPT = 8  # each weighs a few megabytes

# The range's half width in access, fitted on rendered faces: see docs/methods/roof-map.md.
LEAST_MARGIN = 0.003
BY_UNEXPLAINED = (0.2, 10)  # times the unexplained share of the light, and times its square
PER_M_FROM_PHOTO = 0.005  # these two are times the root of the shade
PER_M_OUTSIDE = 0.07  # of the photos' own area, for one photo
ENOUGH_PHOTOS = 5  # more do not tell more of what lies outside them
UNKNOWN_HEIGHT_M = 10  # the way that a borrowed photo's unknown height counts as
LEAST_SHADE = 0.02  # there may be something that no photo shows


class PhotoSource:
    """Gives each face its photos. A point comes with the name of its face, or None."""

    def __init__(
        self,
        points: Iterable[tuple[Point | Failure, object]],
        faces: Sequence[Face],
        keep_out: KeepOut,
        camera_height_m: float = SPOT_HEIGHT_M,
        snap_m: float = SNAP_M,
    ) -> None:
        self._keep_out, self._camera_height_m = keep_out, camera_height_m
        self._on: dict[Face, list[Point]] = defaultdict(list)
        finder, total = FaceFinder(faces, snap_m), 0
        for point, name in points:
            total += 1
            if _is_usable(point) and (face := finder.find(point.place, name).face):
                self._on[face].append(point)
        self._used = [point for points in self._on.values() for point in points]
        self.places = [aligned(point)[1] for point in self._used]
        unused = total - len(self._used)
        self.note = notes.PHOTOS_UNUSED(count=unused, total=total) if unused else None

    def as_assessed(self, calculator: Calculator) -> Calculator:
        """With the photos' own weather and albedo, where the run gives none."""
        weather = mode([point.weather for point in self._used] or [None])
        albedo = mode([point.albedo for point in self._used] or [None])
        if calculator.albedo is not None:
            albedo = calculator.albedo
        return replace(calculator, weather=calculator.weather or weather, albedo=albedo)

    def has(self, face: Face) -> bool:
        """Whether photos were taken on it."""
        return face in self._on

    def __call__(self, face: Face) -> "BetweenPhotos":
        hosts = [face] if face in self._on else [f for f in self._on if _can_lend(f, face)]
        if not hosts:
            raise SkyShadeError(notes.NO_PHOTO(face=face.name))
        photos = [(point, host) for host in hosts for point in self._on[host]]
        return BetweenPhotos(
            face,
            [point.dome for point, _ in photos],
            np.array([self._camera_m(point, host, face) for point, host in photos]),
            self._keep_out.edges_m(face, DRAWN_WITHIN_M),
            is_borrowed=face not in self._on,
        )

    def _camera_m(self, point: Point, host: Face, face: Face) -> np.ndarray:
        """A photo is as high as the nearest spot of the face that it was taken on."""
        place = shapely.Point(aligned(point)[1][::-1])
        way_m = shapely.shortest_line(host.outline_m, host.to_ground(place))
        foot_m = face.rise_to_m(host) + host.heights_m(shapely.get_coordinates(way_m)[0])
        above_m = point.dome.provenance.height_m
        up_m = foot_m + (self._camera_height_m if above_m is None else above_m)
        return np.append(shapely.get_coordinates(face.to_ground(place)), up_m)


class BetweenPhotos:
    """The `Surroundings` of one face.

    What a photo shows and the space does not explain, such as a wire or an obstacle close by, is
    shared out by nearness. So at a photo's own spot the dome is that photo's.
    """

    def __init__(
        self,
        face: Face,
        domes: Sequence[Dome],
        cameras_m: np.ndarray,
        drawn_edges_m: np.ndarray,
        is_borrowed: bool = False,
    ) -> None:
        self._face, self.domes, self.cameras_m = face, domes, cameras_m
        self._drawn_edges_m, self._is_borrowed = drawn_edges_m, is_borrowed
        self._leaf_months = coarse.leaf_months_of(domes)
        self._space, self._lattice = _space_and_lattice(_Photos.on(face, domes, cameras_m))
        self._covered_m = shapely.MultiPoint(cameras_m[:, :2]).convex_hull
        self._doubts: dict[Exposure, np.ndarray] = {}

    def with_domes(self, domes: Sequence[Dome]) -> "BetweenPhotos":
        """As if the same cameras had seen those."""
        return BetweenPhotos(self._face, domes, self.cameras_m, self._drawn_edges_m)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        face, outline_m = self._face.name, self._face.outline_m
        beside = int(np.sum(outline_m.distance(shapely.points(self.cameras_m)) > BESIDE_M))
        unseen = min(most - least for least, _, most in (d.view_factors for d in self.domes))
        found = []
        if self._is_borrowed:
            found.append(notes.BORROWED(face=face))
        elif self._covered_m.length < SAME_SPOT_M:
            found.append(notes.ONE_PHOTO(face=face))
        elif not self.are_spread:
            found.append(notes.IN_A_LINE(face=face))
        if beside and not self._is_borrowed:
            found.append(notes.PHOTOS_BESIDE(face=face, count=beside))
        if not self._is_borrowed and self.open_roof_share > MOST_OPEN_ROOF:
            found.append(notes.ROOF_NOT_SEEN(face=face))
        if unseen > NOTED_UNSEEN:
            found.append(notes.PHOTOS_UNSEEN(face=face, share=unseen))
        return (*found, *self.own_notes)

    @property
    def open_roof_share(self) -> float:
        """Of what the face itself should hide from its cameras, how much the photos show open."""
        edges_m = self._face.spots_m(top_edges_m(self._face.outline_m, 0)[..., :2])
        roof_deg = skylines_deg(self.cameras_m, edges_m, coarse.AZIMUTHS_DEG)
        hidden = 1 - coarse.open_above(roof_deg - LEAN_DEG)
        is_open = CoarseDomes.of(self.domes).shares[:, 0]
        return float(np.mean(hidden * is_open) / max(hidden.mean(), LEAST_HIDDEN))

    @property
    def own_notes(self) -> tuple[Note, ...]:
        """Those that are of the photos themselves, and not of where they were taken."""
        made = [dome.provenance for dome in self.domes]
        doubted = sum(bool(each.notes or each.north_notes) for each in made)
        found = [notes.PHOTOS_DOUBTED(face=self._face.name, count=doubted)] if doubted else []
        changes = {note.code: note for each in made for note in each.what_if}.values()
        return (*found, *(WHAT_IF(change=change) for change in changes))

    @property
    def are_spread(self) -> bool:
        """Whether the cameras lie neither at one spot nor in a line."""
        return not self._covered_m.buffer(-SAME_SPOT_M / 2).is_empty

    def coarse(self, spots_m: np.ndarray) -> CoarseDomes:
        shares = self._lattice.at(spots_m) + self._shared_out(spots_m)
        return CoarseDomes(shares.clip(0, 1, out=shares), self._leaf_months)

    def margins(self, spots_m: np.ndarray, domes: CoarseDomes, exposure: Exposure) -> np.ndarray:
        if exposure not in self._doubts:
            self._doubts[exposure] = self._doubts_of_photos(exposure)
        unexplained, *of_photos = self._doubts[exposure] @ self._nearness(spots_m).T
        outside_m = self._covered_m.distance(shapely.points(spots_m))
        if self._is_borrowed:
            outside_m += UNKNOWN_HEIGHT_M
        by_way = PER_M_FROM_PHOTO * self._ways_m(spots_m).min(axis=1)
        by_way += PER_M_OUTSIDE * outside_m / min(len(self.domes), ENOUGH_PHOTOS)
        by_way *= np.sqrt(1 - exposure.access(domes) + LEAST_SHADE)
        return np.hypot(by_way + polyval(unexplained, (LEAST_MARGIN, *BY_UNEXPLAINED)), of_photos)

    def unknown(self, spots_m: np.ndarray, exposure: Exposure) -> np.ndarray:
        return np.zeros(len(spots_m))

    def dome(self, spot_m: np.ndarray) -> Dome:
        rest = self._shared_out(spot_m[None])[0, 0]
        shares = self._space.open_shares(spot_m, grid.DIRECTIONS)[0]
        shares += cv2.resize(rest, (grid.COLUMNS, grid.ROWS))
        is_seen = np.any([dome.cells != grid.UNSEEN for dome in self.domes], axis=0)
        return Dome.from_shares(shares, is_seen).described(
            source="between", heading_deg=0, leaf_months=self._leaf_months
        )

    @cached_property
    def _unexplained(self) -> np.ndarray:
        """For each photo, its shares less the lattice's. What was drawn explains itself."""
        drawn_deg = skylines_deg(self.cameras_m, self._drawn_edges_m, coarse.AZIMUTHS_DEG)
        rest = CoarseDomes.of(self.domes).shares - self._lattice.at(self.cameras_m)
        return rest * coarse.open_above(drawn_deg)[:, None]

    def _shared_out(self, spots_m: np.ndarray) -> np.ndarray:
        return np.tensordot(self._nearness(spots_m), self._unexplained, 1)

    def _doubts_of_photos(self, exposure: Exposure) -> np.ndarray:
        """3 x photos, in access: what is unexplained, and their own margins below and above."""
        unexplained = exposure.access(CoarseDomes(np.abs(self._unexplained), self._leaf_months))
        own = [_own_margins(dome, exposure.site) for dome in self.domes]
        return np.vstack([unexplained, np.transpose(own)])

    def _ways_m(self, spots_m: np.ndarray) -> np.ndarray:
        return np.linalg.norm(spots_m[:, None] - self.cameras_m, axis=-1)

    def _nearness(self, spots_m: np.ndarray) -> np.ndarray:
        """Spots x photos: weights by inverse square distance."""
        weights = 1 / (self._ways_m(spots_m) ** 2 + 1e-6)
        return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)


@dataclass(frozen=True)
class _Photos:
    """Equal if the same skies were seen from the same spots of the same slope."""

    face: Face = field(compare=False)
    domes: Sequence[Dome] = field(compare=False)
    cameras_m: np.ndarray = field(compare=False)
    contents: tuple

    @classmethod
    def on(cls, face: Face, domes: Sequence[Dome], cameras_m: np.ndarray) -> "_Photos":
        skies = ((d.cells.tobytes(), d.provenance.leaf_months, d.provenance.source) for d in domes)
        return cls(face, domes, cameras_m, (face.plane, face.area_m2, cameras_m.tobytes(), *skies))


@lru_cache(FACES_KEPT)
def _space_and_lattice(photos: _Photos) -> tuple[Space, Lattice]:
    """Most of a map's work. It is kept for the layout, and for a change to another face."""
    space = Space(photos.domes, photos.cameras_m, coarse.leaf_months_of(photos.domes))
    return space, Lattice(photos.face, lambda at_m: space.open_shares(at_m, coarse.DIRECTIONS))


def _own_margins(dome: Dome, site: Site) -> tuple[float, float]:
    row = sun_figures(dome, site.sky, site.plane, site.albedo)
    return row["access"] - row["access_lo"], row["access_hi"] - row["access"]


def _is_usable(point: Point | Failure) -> TypeGuard[Point]:
    """A street panorama was not taken on a face, however near it lies."""
    if isinstance(point, Failure):
        return False
    made = point.dome.provenance
    return point.place is not None and made.heading_deg is not None and made.source != "street"


def _can_lend(lender: Face, face: Face) -> bool:
    is_alike = lender.plane.normal @ face.plane.normal > math.cos(math.radians(BORROWED_WITHIN_DEG))
    return is_alike and face.outline_m.distance(face.to_ground(lender.shape)) < BORROWED_WITHIN_M
