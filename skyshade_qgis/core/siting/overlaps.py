"""Outlines that overlap, as a roof and its dormer do, or one that was drawn twice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

LEAST_OVERLAP = 0.05  # of the smaller footprint; less is a shared wall, roughly drawn


class Rest(NamedTuple):
    """What is left of a footprint."""

    shape: shapely.Geometry
    lost_share: float


def rests(
    footprints: Sequence[shapely.Geometry], least_overlap: float = LEAST_OVERLAP
) -> Iterator[tuple[int, Rest]]:
    """Of those that lose a part, by position. The smaller keeps what two share, else the first."""
    tree = shapely.STRtree(footprints)
    shapes, areas = tree.geometries, shapely.area(tree.geometries)
    turns = areas.argsort(kind="stable").argsort()
    for at, shape in enumerate(shapes):
        near = tree.query(shape)
        near = near[turns[near] < turns[at]]
        shared = shapely.area(shapely.intersection(shapes[near], shape))
        if (keepers := near[shared > least_overlap * areas[near]]).size:
            left = shape.difference(shapely.union_all(shapes[keepers]))
            yield at, Rest(left, round(1 - left.area / shape.area, 2))
