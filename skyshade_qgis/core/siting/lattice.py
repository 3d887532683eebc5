"""Costly values over a face, worked out at a few spots as they are needed, and blended between."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np

from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.siting.faces import Face, plane_axes

FINEST_M = 1.5  # the shade of what is 4 m off or more changes little within this
USUAL_NODES = 300  # a wide face has about this many; its photos are farther apart still
LAYER_M = 1.5  # from one layer of nodes to the next above it
_CORNERS = np.array(list(product((0, 1), repeat=3)))


class Lattice:
    """Its lowest layer is where a map's spots are, so that they need no other."""

    def __init__(self, face: Face, value_at: Callable[[np.ndarray], np.ndarray]) -> None:
        spacing_m = max(FINEST_M, math.sqrt(face.area_m2 / USUAL_NODES))
        self._steps_m = np.vstack([spacing_m * plane_axes(face.plane), [0, 0, LAYER_M]])
        self._origin_m = np.array([0, 0, SPOT_HEIGHT_M])
        self._value_at = value_at
        self._known: dict[tuple[int, ...], np.ndarray] = {}

    def at(self, spots_m: np.ndarray) -> np.ndarray:
        """Blended linearly from the nodes around each spot."""
        places = ((spots_m - self._origin_m) @ np.linalg.inv(self._steps_m)).round(4)
        corners = np.floor(places).astype(int)[:, None] + _CORNERS
        weights = (1 - np.abs(corners - places[:, None])).prod(axis=-1)
        spot, corner = np.nonzero(weights)
        nodes, node = np.unique(corners[spot, corner], axis=0, return_inverse=True)
        blend = np.zeros((len(spots_m), len(nodes)), np.float32)
        blend[spot, node.ravel()] = weights[spot, corner]
        return np.tensordot(blend, self._values([tuple(each) for each in nodes.tolist()]), 1)

    def _values(self, nodes: list[tuple[int, ...]]) -> np.ndarray:
        new = [node for node in nodes if node not in self._known]
        spots_m = (self._origin_m + np.array(node) @ self._steps_m for node in new)
        self._known.update(zip(new, in_threads(self._value_at, spots_m), strict=True))
        return np.array([self._known[node] for node in nodes])
