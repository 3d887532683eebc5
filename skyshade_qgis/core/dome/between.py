"""The dome at a spot between photos.

Wherever a photo sees sky through a point in space, that point is empty. Most of what remains is
empty too: the air in front of a far skyline is hidden in every photo. So a point counts as solid
only if it is hidden in all of them, and some photo has nothing much farther off that could explain
what it sees there. A ray is as open as its least open point.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import cv2
import numpy as np

from skyshade_qgis.core.dome import coarse, grid
from skyshade_qgis.core.months import Months

NEAREST_M = 4  # nearer things look too different from one photo to the next
NEAREST_PER_M = 0.7  # and that reach grows with the way to the nearest photo
RANGES_M = np.array([*np.geomspace(NEAREST_M, 40, 15), 60, 120, 1000], np.float32)
DEPTH_RATIO = 1.5  # an obstacle's back over its front, in range: that of a tree nearby
SAME_SHARE = 0.25  # two photos agree on a cell within this
MOST_PHOTOS = 7  # the nearest ones; those farther off add little

_BLUR_CELLS = (3, 3)  # no two photos show the same gaps between leaves
_VIEW_RADIUS_PX = 128
_AXIS = (np.arange(-_VIEW_RADIUS_PX, _VIEW_RADIUS_PX, dtype=np.float32) + 0.5) / _VIEW_RADIUS_PX
_VIEW_AZIMUTHS_DEG = np.degrees(np.arctan2(_AXIS, _AXIS[:, None])) % 360
_VIEW_ZENITHS_DEG = np.degrees(2 * np.arctan(np.hypot(_AXIS, _AXIS[:, None])))


class _Sight(NamedTuple):
    """Where points lie in a camera's view, and how far from it."""

    x_px: np.ndarray
    y_px: np.ndarray
    distances_m: np.ndarray

    @classmethod
    def of(cls, offsets_m: np.ndarray) -> "_Sight":
        east_m, north_m, up_m = offsets_m
        distances_m = np.sqrt(east_m * east_m + north_m * north_m + up_m * up_m)
        px_per_m, middle_px = _VIEW_RADIUS_PX / (distances_m + up_m + 1e-4), _VIEW_RADIUS_PX - 0.5
        return cls(east_m * px_per_m + middle_px, north_m * px_per_m + middle_px, distances_m)

    def look_up(self, view: np.ndarray, interpolation: int = cv2.INTER_LINEAR) -> np.ndarray:
        return cv2.remap(view, self.x_px, self.y_px, interpolation)


class Space:
    """What a few north-aligned domes tell of the space around them.

    Positions are (east, north, up). Each dome is held as a stereographic view, in which a direction
    is found without an arctangent.
    """

    def __init__(
        self, domes: Sequence[grid.Dome], cameras_m: np.ndarray, leaf_months: Months = ()
    ) -> None:
        self._cameras_m = cameras_m
        self._shares = [
            [_view(cv2.blur(season, _BLUR_CELLS)) for season in coarse.seasons(dome, leaf_months)]
            for dome in domes
        ]
        self._nearness = [
            _view(self._nearness_in(at), cv2.INTER_NEAREST) for at in range(len(domes))
        ]

    def open_shares(self, spot_m: np.ndarray, directions: np.ndarray) -> np.ndarray:
        """Seasons x rows x columns, for rows x columns of unit vectors."""
        way_m = np.linalg.norm(self._cameras_m - spot_m, axis=1).min()
        nearest_m = min(NEAREST_M + NEAREST_PER_M * way_m, RANGES_M[-2])
        rays = np.moveaxis(directions, -1, 0).copy()
        least = self._most_sky(self._sights(spot_m, RANGES_M[-1] * rays))
        for range_m in RANGES_M[np.searchsorted(RANGES_M, nearest_m) : -1]:
            sights = self._sights(spot_m, range_m * rays)
            least = np.minimum(least, np.maximum(self._most_sky(sights), ~self._is_needed(sights)))
        return least

    def _sights(self, spot_m: np.ndarray, rays_m: np.ndarray) -> dict[int, _Sight]:
        """Of the rays' ends, from each of the nearest photos."""
        offsets_m = (spot_m - self._cameras_m).astype(np.float32)
        photos = np.argsort(np.linalg.norm(offsets_m, axis=1))[:MOST_PHOTOS]
        return {at: _Sight.of(rays_m + offsets_m[at, :, None, None]) for at in photos.tolist()}

    def _most_sky(self, sights: dict[int, _Sight]) -> np.ndarray:
        seen = ([sight.look_up(view) for view in self._shares[at]] for at, sight in sights.items())
        return np.array([reduce(np.maximum, season) for season in zip(*seen, strict=True)])

    def _is_needed(self, sights: dict[int, _Sight]) -> np.ndarray:
        """Whether any photo has nothing much farther off to explain what it sees."""
        ratios = (
            sight.distances_m * sight.look_up(self._nearness[at], cv2.INTER_NEAREST)
            for at, sight in sights.items()
        )
        return reduce(np.maximum, ratios) >= 1

    def _nearness_in(self, photo: int) -> np.ndarray:
        """1 / the least range of what it sees; 0 for sky, and for what the others rule out."""
        rays = np.moveaxis(coarse.DIRECTIONS, -1, 0).copy()
        own = _Sight.of(rays).look_up(self._shares[photo][-1])
        nearness = np.zeros_like(own)
        for range_m in RANGES_M:  # the farthest that fits is written last
            shares = self._most_sky(self._sights(self._cameras_m[photo], range_m * rays))[-1]
            nearness[shares <= own + SAME_SHARE] = DEPTH_RATIO / range_m
        return nearness * (own < 1 - SAME_SHARE)


def _view(cells: np.ndarray, interpolation: int = cv2.INTER_LINEAR) -> np.ndarray:
    """Of a dome's grid of any size. It is 0 below the horizon."""
    cell_deg = 90 / len(cells)
    columns, rows = _VIEW_AZIMUTHS_DEG / cell_deg - 0.5, _VIEW_ZENITHS_DEG / cell_deg - 0.5
    view = cv2.remap(cells, columns, rows, interpolation, borderMode=cv2.BORDER_REPLICATE)
    return view * (_VIEW_ZENITHS_DEG <= 90)
