"""What the user drew on a roof: areas that stay free, and chimneys or dormers that also shade."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely

from skyshade_qgis.core.dome.edges import NO_EDGES, top_edges_m
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.ground import shapes_near
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.siting import STRAY_KEEP_OUT
from skyshade_qgis.core.siting.columns import find_field
from skyshade_qgis.core.siting.faces import Drawn, Face

HIGHEST_M = 100
FINEST_M = 0.03  # an outline's finer turns cost time and cast no shade of their own
REACH_M = 50  # from a face; the photos show well enough what is farther off
ON_THE_SITE_M = 5  # from a face; what is farther off was probably drawn for another, or by mistake


class KeepOut:
    """From the features of KEEP_OUT in WGS 84. A `height` counts from the face under its middle."""

    def __init__(self, features: Iterable[Drawn], faces: Sequence[Face]) -> None:
        drawn = [
            (_outline(shape, position), _height_m(row, position))
            for position, (shape, row) in enumerate(features, start=1)
            if shape is not None and not shape.is_empty
        ]
        self._shapes = shapely.STRtree([shape for shape, _ in drawn])
        self._heights_m = np.array([height_m for _, height_m in drawn])
        self._faces, self._face_shapes = faces, shapely.STRtree([face.shape for face in faces])

    @property
    def note(self) -> Note | None:
        """On those that lie near no face."""
        is_stray = np.ones(len(self._heights_m), bool)
        for face in self._faces:
            near = self._near(face)
            away_m = face.outline_m.distance(face.to_ground(self._shapes.geometries[near]))
            is_stray[near[away_m <= ON_THE_SITE_M]] = False
        count = int(is_stray.sum())
        return STRAY_KEEP_OUT(count=count, near_m=ON_THE_SITE_M) if count else None

    def outline_m(self, face: Face) -> shapely.Geometry:
        """All that stays free, in the face's ground coordinates."""
        return shapely.union_all(face.to_ground(self._shapes.geometries[self._near(face)]))

    def solid_m(self, face: Face) -> shapely.Geometry:
        """The part of that which has a height."""
        return shapely.union_all(face.to_ground(self._shapes.geometries[self._tall(face)]))

    def edges_m(self, face: Face, grown_m: float = 0) -> np.ndarray:
        """The top edges of what has a height."""
        edges_m = [NO_EDGES]
        for at in self._tall(face):
            outline_m = face.to_ground(self._shapes.geometries[at]).simplify(FINEST_M)
            top_m = self._foot_m(self._shapes.geometries[at], face) + self._heights_m[at] + grown_m
            edges_m.append(top_edges_m(outline_m.buffer(grown_m, join_style="mitre"), top_m))
        return np.concatenate(edges_m)

    def _near(self, face: Face) -> np.ndarray:
        radius_m = np.abs(face.outline_m.bounds).max()
        return shapes_near(self._shapes, face.centre, radius_m + REACH_M)

    def _tall(self, face: Face) -> np.ndarray:
        near = self._near(face)
        return near[self._heights_m[near] > 0]

    def _foot_m(self, shape: shapely.Geometry, face: Face) -> float:
        """It may stand on another face, such as that behind the ridge, or beside one."""
        under = self._faces[self._face_shapes.nearest(shape.centroid)]
        way_m = shapely.shortest_line(under.outline_m, under.to_ground(shape.centroid))
        return face.rise_to_m(under) + float(under.heights_m(shapely.get_coordinates(way_m)[0]))


def _outline(shape: shapely.Geometry, position: int) -> shapely.Geometry:
    if shapely.get_dimensions(shape) != 2:
        raise SkyShadeError(
            "Shape {position} of KEEP_OUT is not a polygon. Make it one with QGIS's Buffer.",
            position=position,
        )
    # All that a crossed outline encloses stays free.
    return shapely.force_2d(shape if shape.is_valid else shape.convex_hull)


def _height_m(row: Row, position: int) -> float:
    cell = row.get(find_field(row, "height") or "height")
    height_m = number(str(cell or "").strip() or "0")
    if not 0 <= height_m <= HIGHEST_M:
        raise SkyShadeError(
            "The height of shape {position} of KEEP_OUT is {cell}. Give 0 to {highest_m} metres "
            "above the roof.",
            position=position,
            cell=cell,
            highest_m=HIGHEST_M,
        )
    return height_m
