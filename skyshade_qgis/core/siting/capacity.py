"""How many panels a face holds. It is counted on a lattice, fast enough for a whole town."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from skyshade_qgis.core.dome.directions import angles_deg
from skyshade_qgis.core.siting.faces import plane_axes, to_slope
from skyshade_qgis.core.solar.sky import Plane

STEPS = 8  # of the lattice along each side of a panel
GAP_M = 0.02  # for the clamps


@dataclass(frozen=True)
class Module:
    long_m: float
    short_m: float
    watts: float
    setback_m: float

    def fitted(self, outline_m: shapely.Polygon, plane: Plane) -> tuple[float, np.ndarray]:
        """The usable area along the slope, and the (east, north) of each panel's middle."""
        if plane.tilt_deg == 0:  # rows run along the building
            side_m = np.diff(shapely.get_coordinates(outline_m.oriented_envelope)[:2], axis=0)
            plane = Plane(0, float(angles_deg(np.append(side_m, 0))[0]))
        half_m = self.short_m / 2
        core_m = to_slope(outline_m, plane).buffer(-self.setback_m - half_m, join_style="mitre")
        if core_m.is_empty:
            return 0, np.empty((0, 2))
        usable_m = core_m.buffer(half_m, join_style="mitre")
        sides_m = np.array([self.long_m, self.short_m]) + GAP_M
        middles_m = max((_middles_m(usable_m, sides_m[::way]) for way in (1, -1)), key=len)
        return usable_m.area, middles_m @ plane_axes(plane)[:, :2]


def _middles_m(free_m: shapely.Geometry, sides_m: np.ndarray) -> np.ndarray:
    """Of the rows that hold most, each slid along to where it holds most."""
    low_m, high_m = np.reshape(free_m.bounds, (2, 2))
    across, up = np.ceil((high_m - low_m) / sides_m).astype(int)
    steps = np.dstack(np.meshgrid(np.arange(across * STEPS), np.arange(up * STEPS)))
    nodes_m = low_m + (steps + 0.5) * sides_m / STEPS
    is_free = shapely.contains_xy(free_m, *nodes_m.T).T.astype(np.uint8)
    fits = cv2.erode(is_free, np.ones((STEPS, STEPS)), anchor=(0, 0), borderValue=0)
    fits = fits.reshape(up, STEPS, across, STEPS)
    lift = fits.sum(axis=2).max(axis=2).sum(axis=0).argmax()
    slides = fits[:, lift].sum(axis=1).argmax(axis=1)
    rows, columns = np.nonzero(fits[np.arange(up), lift, :, slides])
    return low_m + sides_m * (
        np.column_stack([columns + slides[rows] / STEPS, rows + lift / STEPS]) + 0.5
    )
