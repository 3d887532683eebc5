"""The dome at a spot between photos.

Wherever a photo sees sky through a point in space, that point is empty. Most of what remains is
empty too: the air in front of a far skyline is hidden in every photo. So a point counts as solid
only if it is hidden in all of them, and some photo has nothing much farther off that could explain
what it sees there. A ray is as open as its least open point.
"""

from collections.abc import Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True, eq=False)
class Space:
    """What a few photos tell of the space around them. Positions are (east, north, up)."""

    cameras_m: np.ndarray
    # For each photo, a stereographic view of the sky: that projection needs no arctangent. Its
    # channels are each season's open share, then 1 / the least range of what it sees there.
    views: Sequence[np.ndarray]

    @classmethod
    def seen_in(
        cls, domes: Sequence[grid.Dome], cameras_m: np.ndarray, leaf_months: Months = ()
    ) -> "Space":
        """From north-aligned domes."""
        shares = [
            np.dstack([_view(cv2.blur(s, _BLUR_CELLS)) for s in coarse.seasons(dome, leaf_months)])
            for dome in domes
        ]
        leafiest = cls(cameras_m, [np.dstack([view[..., -1]] * 2) for view in shares])
        nearness = (_view(leafiest._nearness(at), cv2.INTER_NEAREST) for at in range(len(domes)))
        return cls(cameras_m, [np.dstack(pair) for pair in zip(shares, nearness, strict=True)])

    def open_shares(self, spot_m: np.ndarray, directions: np.ndarray) -> np.ndarray:
        """Seasons x rows x columns, for rows x columns of unit vectors."""
        photos = self._nearest(spot_m)
        way_m = np.linalg.norm(self.cameras_m[photos[0]] - spot_m)
        nearest_m = min(NEAREST_M + NEAREST_PER_M * way_m, RANGES_M[-2])
        rays = np.moveaxis(directions, -1, 0).copy()
        least, _ = self._at_range(photos, spot_m, RANGES_M[-1] * rays)
        for range_m in RANGES_M[np.searchsorted(RANGES_M, nearest_m) : -1]:
            shares, is_needed = self._at_range(photos, spot_m, range_m * rays)
            np.minimum(least, np.maximum(shares, ~is_needed[..., None]), out=least)
        return np.moveaxis(least, -1, 0)

    def _nearest(self, spot_m: np.ndarray) -> np.ndarray:
        return np.argsort(np.linalg.norm(self.cameras_m - spot_m, axis=1))[:MOST_PHOTOS]

    def _at_range(
        self, photos: np.ndarray, spot_m: np.ndarray, rays_m: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The most sky that a photo sees through each ray's end, and whether one needs it solid."""
        most, is_needed = np.float32(0), np.False_
        for photo in photos:
            offset_m = (spot_m - self.cameras_m[photo]).astype(np.float32)
            seen, distances_m = _look(self.views[photo], rays_m + offset_m[:, None, None])
            most = np.maximum(most, seen)
            is_needed = is_needed | (seen[..., -1] * distances_m >= 1)
        return most[..., :-1], is_needed

    def _nearness(self, photo: int) -> np.ndarray:
        """On the coarse grid; 0 where the photo sees sky, or what the others rule out."""
        camera_m, rays = self.cameras_m[photo], np.moveaxis(coarse.DIRECTIONS, -1, 0).copy()
        own = _look(self.views[photo], rays)[0][..., 0]
        nearness = np.zeros_like(own)
        for range_m in RANGES_M:  # the farthest that fits is written last
            shares, _ = self._at_range(self._nearest(camera_m), camera_m, range_m * rays)
            nearness[shares[..., 0] <= own + SAME_SHARE] = DEPTH_RATIO / range_m
        return nearness * (own < 1 - SAME_SHARE)


def _view(cells: np.ndarray, interpolation: int = cv2.INTER_LINEAR) -> np.ndarray:
    """Of a dome's grid of any size. It is 0 below the horizon."""
    cell_deg = 90 / len(cells)
    columns, rows = _VIEW_AZIMUTHS_DEG / cell_deg - 0.5, _VIEW_ZENITHS_DEG / cell_deg - 0.5
    view = cv2.remap(cells, columns, rows, interpolation, borderMode=cv2.BORDER_REPLICATE)
    return view * (_VIEW_ZENITHS_DEG <= 90)


def _look(view: np.ndarray, offsets_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What the view shows towards 3 x rows x columns of offsets, and how far off they are."""
    east_m, north_m, up_m = offsets_m
    distances_m = np.sqrt(east_m * east_m + north_m * north_m + up_m * up_m)
    px_per_m, middle_px = _VIEW_RADIUS_PX / (distances_m + up_m + 1e-4), _VIEW_RADIUS_PX - 0.5
    x_px, y_px = east_m * px_per_m + middle_px, north_m * px_per_m + middle_px
    return cv2.remap(view, x_px, y_px, cv2.INTER_LINEAR), distances_m
