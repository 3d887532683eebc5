"""One building in a surface model: its roof faces, the panels that they hold, and their yield."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import roofs as notes
from skyshade_qgis.core.notes.surface import BARE_GROUND, NEAR_THE_EDGE
from skyshade_qgis.core.options import SYSTEM_LOSSES
from skyshade_qgis.core.siting.faces import STEEPEST_DEG, Face, to_slope
from skyshade_qgis.core.siting.mounting import Mounting
from skyshade_qgis.core.siting.roof_planes import Patch, RoofPlane
from skyshade_qgis.core.siting.town_fields import MEANS
from skyshade_qgis.core.solar import batch
from skyshade_qgis.core.solar.figures import DECIMALS
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import MOST_UNKNOWN, Surface

WIDEST_CELLS = 1000  # of a footprint; a wider one could take the memory past 1 GB
LARGE_CELLS = 400  # along the side of a footprint; wider ones take turns, for the same reason
_TURN = threading.Lock()
AROUND_CELLS = 6  # of a footprint, where the ground beside its walls shows
LOWEST_ROOF_M = 1.5
LEAST_WALLED = 0.1  # the share of the land around a roof that lies so far below it
LEVEL_DEG = 2  # a lesser slope is for the rain, and has no azimuth worth giving
LEAST_FOUND = 0.5  # of a footprint; a building with less under planes gets a note
EDGE_DOUBT_CELLS = 0.4  # so far may a face's edges lie from where they were found
MOST_SPOTS = 48  # panels whose shade stands for that of all on a face


class FoundFace(NamedTuple):
    """Plain values, which a journal can keep and a cluster can send."""

    wkb: bytes  # in WGS 84; empty if there is no outline
    figures: dict[str, int | float | None]  # none for a building that has no face
    notes: list[Note]
    weather: str = ""


class Sunshine(NamedTuple):
    table: batch.SkyTable
    source: str
    notes: tuple[Note, ...]


class _Fitted(NamedTuple):
    face: Face
    usable_m2: float
    usable_doubt: float  # as a share of it
    eaves: float  # as a share of it too: what lies beyond the footprint
    panels: int
    spots_m: np.ndarray  # spots x (east, north, up) in the building's patch


@dataclass(frozen=True)
class Surveyor:
    """What a worker needs."""

    surface: Surface
    skies: dict[Window, Sunshine]  # by region
    mounting: Mounting
    watts: float
    losses: float
    min_tsrf: float

    def roofs(self, footprints_wkb: Sequence[bytes]) -> list[list[FoundFace]]:
        """From outlines in WGS 84. A building without a face gets one that says why."""
        return [self._roof(mended(shapely.from_wkb(wkb or None))) for wkb in footprints_wkb]

    def _roof(self, footprint: shapely.Geometry) -> list[FoundFace]:
        window = _window(self.surface, footprint)
        if isinstance(window, Note):
            return [faceless(footprint, window)]
        with _TURN if np.prod(window.shape) > LARGE_CELLS**2 else nullcontext():
            building = _Building.of(self.surface, footprint, window)
            if isinstance(building, Note):
                return [faceless(footprint, building)]
            return list(self._faces(building))

    def _faces(self, building: "_Building") -> Iterator[FoundFace]:
        """The shade of all of them is worked out at once."""
        sky = next(sky for region, sky in self.skies.items() if region & building.window)
        doubts = [*self.surface.notes, *sky.notes]
        found_m2 = sum(each.outline_m.area for each in building.planes)
        if (share := found_m2 / building.patch.footprint_m.area) < LEAST_FOUND:
            doubts.append(notes.ROOF_PARTLY_FOUND(share=round(share, 2)))
        fitted = [self._fitted(building, found) for found in building.planes]
        which = np.repeat(np.arange(len(fitted)), [len(each.spots_m) for each in fitted])
        planes = batch.Planes(sky.table, *np.transpose([each.face.plane for each in fitted]))
        horizons = building.horizons(np.vstack([each.spots_m for each in fitted]))
        light = planes.figures(horizons, which, self.surface.leaf_months)
        for at, each in enumerate(fitted):
            face, own = each.face, {name: values[which == at] for name, values in light.items()}
            figures = self._yields(own, each) | {
                "tilt": face.plane.tilt_deg,
                "azimuth": face.plane.azimuth_deg,
                "area_m2": round(face.area_m2, 1),
            }
            unknown = figures.pop("unknown")
            edge = [NEAR_THE_EDGE(share=unknown)] if unknown > MOST_UNKNOWN else []
            yield FoundFace(face.shape.wkb, figures, [*edge, *doubts], sky.source)

    def _fitted(self, building: "_Building", found: RoofPlane) -> _Fitted:
        """The very panels of a layout. Their spots are drawn by lot, lest they form a column."""
        face = Face("", building.on_map(found.outline_m), _stated(found.plane))
        free_m, half_m = self.mounting.inside_m(face), self.mounting.short_m / 2
        core_m = to_slope(free_m, face.plane).buffer(-half_m, join_style="mitre")
        panels_m = self.mounting.packed(face, free_m, face.plane)[0] if core_m.area else np.empty(0)
        drawn_m = np.random.default_rng(0).permutation(panels_m)[:MOST_SPOTS]
        middles_m = shapely.point_on_surface(drawn_m if len(drawn_m) else face.outline_m)
        ground_m = shapely.get_coordinates(middles_m) + shapely.get_coordinates(
            found.outline_m.centroid
        )
        spots_m = np.column_stack([ground_m, found.heights_m(ground_m) + SPOT_HEIGHT_M])
        usable_m = core_m.buffer(half_m, join_style="mitre")
        doubt = EDGE_DOUBT_CELLS * self.surface.cell_m * usable_m.length / (usable_m.area or 1)
        eaves_m2 = building.patch.eaves_m2(found) / face.plane.normal[2]
        eaves = float(eaves_m2 / (usable_m.area or 1))
        return _Fitted(face, usable_m.area, doubt, eaves, len(panels_m), spots_m)

    def _yields(self, light: dict[str, np.ndarray], fitted: _Fitted) -> dict:
        """The means are over the panels that are worth having, or over the face if none is."""
        is_worth = light["tsrf"] >= self.min_tsrf
        share, chosen = float(is_worth.mean()), is_worth if is_worth.any() else ~is_worth
        means = {name: float(light[name][chosen].mean()) for name in (*MEANS, "unknown")}
        means["kwh_kwp"] *= (1 - self.losses) / (1 - SYSTEM_LOSSES)
        panels = round(fitted.panels * share)
        kwp = panels * self.watts / 1000
        kwh = kwp * means["kwh_kwp"]
        ends = np.array([means["access_lo"], means["access_hi"]]) / (means["access"] or 1)
        below, above = np.hypot(ends - 1, fitted.usable_doubt).tolist()
        return {name: None if np.isnan(m) else round(m, DECIMALS) for name, m in means.items()} | {
            "usable_m2": round(fitted.usable_m2 * share, 1),
            "panels": panels,
            "kwp": round(kwp, 3),
            "kwh": round(kwh, 1),
            "kwh_lo": round(kwh * max(1 - below, 0), 1),
            "kwh_hi": round(kwh * (1 + above + fitted.eaves), 1),
        }


@dataclass(frozen=True, eq=False)
class _Building:
    surface: Surface
    window: Window  # in the model's cells
    patch: Patch
    planes: list[RoofPlane]

    @classmethod
    def of(
        cls, surface: Surface, footprint: shapely.Geometry, window: Window
    ) -> "_Building | Note":
        """Or why it has no face."""
        corners = frame.cells_at(surface.grid, shapely.get_coordinates(footprint))
        axes_m, centre = frame.axes_m(surface.grid, window.centre), window.centre
        footprint_m = shapely.transform(footprint, lambda _: (corners - centre) @ axes_m).buffer(0)
        solid_m, _, ground_m = surface.relief.heights(window)
        patch = Patch(solid_m, (window.corner - centre) @ axes_m, axes_m, footprint_m)
        if patch.is_inside.any() and np.isnan(solid_m[patch.is_inside]).all():
            return notes.BUILDING_OFF_THE_MODEL()
        planes = [each for each in patch.planes() if _is_roof(each, patch, ground_m)]
        if not planes:
            return BARE_GROUND() if BARE_GROUND() in surface.notes else notes.NO_ROOF()
        return cls(surface, window, patch, planes)

    def horizons(self, spots_m: np.ndarray) -> batch.Horizons:
        lines = self.surface.skylines(self._cells(spots_m), spots_m[:, 2], batch.AZIMUTHS_DEG)
        solid, crowns, beyond = np.rint(np.array(lines) / batch.STEP_DEG).astype(np.uint8)
        return batch.Horizons(solid, crowns if self.surface.leaf_months else None, beyond)

    def on_map(self, shape_m: shapely.Polygon) -> shapely.Polygon:
        grid = self.surface.grid
        return shapely.transform(shape_m, lambda m: frame.coordinates(grid, self._cells(m)))

    def _cells(self, spots_m: np.ndarray) -> np.ndarray:
        return self.window.centre + spots_m[:, :2] @ np.linalg.inv(self.patch.axes_m)


def _window(surface: Surface, footprint: shapely.Geometry) -> Window | Note:
    """The cells around it, or why it has none."""
    if not footprint.area:
        return notes.NO_FOOTPRINT()
    corners = frame.cells_at(surface.grid, shapely.get_coordinates(footprint))
    if not np.isfinite(corners).all() or not Window.around(corners) & surface.relief.extent:
        return notes.BUILDING_OFF_THE_MODEL()
    window = Window.around(corners).widened(AROUND_CELLS)
    if np.prod(window.shape, dtype=float) > WIDEST_CELLS**2:
        return notes.FOOTPRINT_TOO_WIDE(widest_m=round(WIDEST_CELLS * surface.cell_m))
    return window


def faceless(footprint: shapely.Geometry, *causes: Note) -> FoundFace:
    largest = max(shapely.get_parts(footprint), key=shapely.area, default=None)
    return FoundFace(largest.wkb if largest else b"", {}, list(causes))


def mended(footprint: shapely.Geometry | None) -> shapely.Geometry:
    """Polygons only, without heights and without crossed sides."""
    shape = shapely.force_2d(footprint) if footprint else shapely.Polygon()
    return shape if shape.is_valid and shape.area else shapely.make_valid(shape).buffer(0)


def _is_roof(found: RoofPlane, patch: Patch, ground_m: np.ndarray) -> bool:
    """Not a wall or a yard. The model takes a very wide roof for ground, but its walls show."""
    if found.plane.tilt_deg >= STEEPEST_DEG:
        return False
    spot_m = shapely.get_coordinates(found.outline_m.point_on_surface())[0]
    column, row = np.rint((spot_m - patch.corner_m) @ np.linalg.inv(patch.axes_m)).astype(int)
    if found.heights_m(spot_m) - ground_m[row, column] > LOWEST_ROOF_M:
        return True
    outside = ~patch.is_inside
    drops_m = found.heights_m(patch.ground_m[outside]) - patch.heights_m[outside]
    return bool(np.mean(drops_m > LOWEST_ROOF_M) > LEAST_WALLED)


def _stated(plane: Plane) -> Plane:
    if plane.tilt_deg < LEVEL_DEG:
        return Plane(0.0, 180.0)
    return Plane(round(plane.tilt_deg, 1), round(plane.azimuth_deg, 1) % 360)
