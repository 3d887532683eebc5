"""Where panels fit on a face: lying on it, or in rows of racks."""

import math
import re
from dataclasses import dataclass

import numpy as np
import shapely

from skyshade_qgis.core.dome.directions import angles_deg
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import siting as notes
from skyshade_qgis.core.siting.faces import Face, from_slope, plane_axes, to_slope
from skyshade_qgis.core.siting.grids import RowKind, best_grid
from skyshade_qgis.core.siting.roofs import Roof
from skyshade_qgis.core.solar.sky import Plane

SIDES_M = (0.2, 4)  # of any panel that is made
MOST_PANELS = 20_000  # on one face
EARTHS_TILT_DEG = 23.44
LOWEST_SUN_DEG = 15  # towards the poles, racks are not spaced for a lower sun
WALKWAY_M = 0.3  # the least between two rows of racks
ALIKE_DEG = 1  # planes that differ by less are one


@dataclass(frozen=True)
class Mounting:
    long_m: float
    short_m: float
    setback_m: float
    gap_m: float = 0.02
    orientation: str = "best"  # or portrait or landscape
    row_pitch_m: float | None = None  # of racks, on the level

    def inside_m(self, face: Face) -> shapely.Geometry:
        """What the setback leaves, in ground coordinates."""
        inside_m = to_slope(face.outline_m, face.plane).buffer(-self.setback_m, join_style="mitre")
        return from_slope(inside_m, face.plane)

    def free_m(self, roof: Roof) -> shapely.Geometry:
        """Where panels may lie, in ground coordinates."""
        return self.inside_m(roof.face).difference(roof.keep_out.outline_m(roof.face))

    def fitted(self, roof: Roof) -> tuple[np.ndarray, Plane]:
        """As `packed`, but a SkyShadeError says if they are none or too many."""
        face, free_m = roof.face, self.free_m(roof)
        if free_m.area > MOST_PANELS * self.long_m * self.short_m:
            raise SkyShadeError(notes.TOO_MANY(face=face.name, most=MOST_PANELS))
        outlines_m, plane = self.packed(face, free_m, roof.site.plane)
        if not len(outlines_m):
            sizes_m = {"long_m": self.long_m, "short_m": self.short_m, "setback_m": self.setback_m}
            raise SkyShadeError(notes.TOO_SMALL(face=face.name, **sizes_m))
        return outlines_m, plane

    def packed(
        self, face: Face, free_m: shapely.Geometry, plane: Plane
    ) -> tuple[np.ndarray, Plane]:
        """The outlines of all the panels that fit, in ground coordinates; and their plane."""
        planes = [plane]
        if plane.tilt_deg == face.plane.tilt_deg == 0:  # their rows may run any way
            planes.insert(0, Plane(0, _longest_side_deg(face) + 90))
        outlines_m, plane = max(
            ((self._grid(face, free_m, plane), plane) for plane in planes), key=lambda g: len(g[0])
        )
        return outlines_m, plane._replace(azimuth_deg=plane.azimuth_deg % 360)

    def _grid(self, face: Face, free_m: shapely.Geometry, plane: Plane) -> np.ndarray:
        on_rack = is_rack(face, plane)
        sides_m = {
            "portrait": (self.short_m, self.long_m),
            "landscape": (self.long_m, self.short_m),
        }
        kinds = [
            RowKind(width_m, m, self._rack_pitch_m(face, plane, m) if on_rack else m + self.gap_m)
            for name, (width_m, m) in sides_m.items()
            if self.orientation in (name, "best")
        ]
        boxes_m = best_grid(to_slope(free_m, plane), kinds, self.gap_m, may_mix=not on_rack)
        return from_slope(shapely.box(*boxes_m.T), plane)

    def _rack_pitch_m(self, face: Face, plane: Plane, depth_m: float) -> float:
        """In the panels' plane. Unless told, no row shades the next at noon in midwinter."""
        back_m = depth_m * plane_axes(plane)[1]
        run_m = math.hypot(*back_m[:2])
        pitch_m = self.row_pitch_m
        if pitch_m is None:
            sun_deg = max(90 - abs(face.centre.latitude) - EARTHS_TILT_DEG, LOWEST_SUN_DEG)
            ground_rise_m = float(face.heights_m(back_m[:2]))
            closing = math.tan(math.radians(sun_deg)) + ground_rise_m / run_m
            shadow_m = (back_m[2] - ground_rise_m) / max(
                closing, math.tan(math.radians(LOWEST_SUN_DEG))
            )
            pitch_m = run_m + max(shadow_m, WALKWAY_M)
        return max(pitch_m * depth_m / run_m, depth_m + self.gap_m)


def is_rack(face: Face, plane: Plane) -> bool:
    return bool(face.plane.normal @ plane.normal < math.cos(math.radians(ALIKE_DEG)))


def module_sides_m(text: str) -> tuple[float, float]:
    """The long and the short side, from such as 1.722x1.134."""
    sides_m = [number(side.strip()) for side in re.split("[x×*]", text.lower())]
    if len(sides_m) != 2 or not all(SIDES_M[0] <= side_m <= SIDES_M[1] for side_m in sides_m):
        raise SkyShadeError(
            "MODULE is {given}. Give its sides in metres, such as 1.722x1.134.", given=text
        )
    return max(sides_m), min(sides_m)


def _longest_side_deg(face: Face) -> float:
    rings = shapely.get_exterior_ring(shapely.get_parts(face.outline_m))
    sides_m = np.concatenate([np.diff(shapely.get_coordinates(ring), axis=0) for ring in rings])
    longest_m = sides_m[np.hypot(*sides_m.T).argmax()]
    return round(float(angles_deg(np.append(longest_m, 0))[0]), 3)
