"""One building in a surface model: its roof faces, the panels that they hold, and their yield."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import roofs as notes
from skyshade_qgis.core.notes.surface import NEAR_THE_EDGE
from skyshade_qgis.core.siting.capacity import Module
from skyshade_qgis.core.siting.faces import STEEPEST_DEG
from skyshade_qgis.core.siting.roof_planes import Patch, RoofPlane
from skyshade_qgis.core.siting.town_fields import MEANS
from skyshade_qgis.core.solar import batch
from skyshade_qgis.core.solar.figures import DECIMALS
from skyshade_qgis.core.solar.panel import SYSTEM_LOSSES
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import MOST_UNKNOWN, SPOT_HEIGHT_M, Surface

WIDEST_CELLS = 1200  # of a footprint; a wider one could take the memory past 1 GB
AROUND_CELLS = 6  # of a footprint, where the ground beside its walls shows
LOWEST_ROOF_M = 1.5
LEAST_WALLED = 0.1  # the share of the land around a roof that lies so far below it
LEVEL_DEG = 2  # a lesser slope is for the rain, and has no azimuth worth giving
LEAST_FOUND = 0.5  # of a footprint; a building with less under planes gets a note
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


@dataclass(frozen=True)
class Surveyor:
    """What a worker needs."""

    surface: Surface
    skies: dict[Window, Sunshine]  # by region
    module: Module
    losses: float = SYSTEM_LOSSES
    min_tsrf: float = 0

    def roofs(self, footprints_wkb: Sequence[bytes]) -> list[list[FoundFace]]:
        """From outlines in WGS 84. A building without a face gets one that says why."""
        return [self._roof(_mended(wkb)) for wkb in footprints_wkb]

    def _roof(self, footprint: shapely.Geometry) -> list[FoundFace]:
        building = _Building.of(self.surface, footprint)
        if isinstance(building, Note):
            largest = max(shapely.get_parts(footprint), key=shapely.area, default=None)
            return [FoundFace(largest.wkb if largest else b"", {}, [building])]
        sky = next(sky for region, sky in self.skies.items() if region & building.window)
        doubts = [*self.surface.notes, *sky.notes]
        found_m2 = sum(each.outline_m.area for each in building.planes)
        if (share := found_m2 / building.patch.footprint_m.area) < LEAST_FOUND:
            doubts.append(notes.ROOF_PARTLY_FOUND(share=round(share, 2)))
        faces = []
        for found, figures in zip(building.planes, self._figures(building, sky), strict=True):
            unknown = figures.pop("unknown")
            edge = [NEAR_THE_EDGE(share=unknown)] if unknown > MOST_UNKNOWN else []
            wkb = building.on_map(found.outline_m).wkb
            faces.append(FoundFace(wkb, figures, [*edge, *doubts], sky.source))
        return faces

    def _figures(self, building: "_Building", sky: Sunshine) -> Iterator[dict]:
        """The shade of all a building's faces is worked out at once."""
        faces = [(found, _stated(found.plane)) for found in building.planes]
        fitted = [self.module.fitted(found.outline_m, plane) for found, plane in faces]
        spots_m = [_spots_m(found, fitted[at][1]) for at, (found, _) in enumerate(faces)]
        which = np.repeat(np.arange(len(faces)), [len(each) for each in spots_m])
        planes = batch.Planes(sky.table, *np.transpose([plane for _, plane in faces]))
        light = planes.figures(
            building.horizons(np.vstack(spots_m)), which, self.surface.leaf_months
        )
        for at, (found, plane) in enumerate(faces):
            usable_m2, middles_m = fitted[at]
            own = {name: values[which == at] for name, values in light.items()}
            yield {
                "tilt": plane.tilt_deg,
                "azimuth": plane.azimuth_deg,
                "area_m2": round(found.outline_m.area / float(plane.normal[2]), 1),
                **self._yields(own, usable_m2, len(middles_m)),
            }

    def _yields(self, light: dict[str, np.ndarray], usable_m2: float, fitting: int) -> dict:
        """The means are over the panels that are worth having, or over the face if none is."""
        is_worth = light["tsrf"] >= self.min_tsrf
        share, chosen = float(is_worth.mean()), is_worth if is_worth.any() else ~is_worth
        means = {name: float(light[name][chosen].mean()) for name in (*MEANS, "unknown")}
        means["kwh_kwp"] *= (1 - self.losses) / (1 - SYSTEM_LOSSES)
        panels = round(fitting * share)
        kwp = panels * self.module.watts / 1000
        kwh = kwp * means["kwh_kwp"]
        unshaded_kwh = kwh / means["access"] if kwh else 0.0
        return {name: None if np.isnan(m) else round(m, DECIMALS) for name, m in means.items()} | {
            "usable_m2": round(usable_m2 * share, 1),
            "panels": panels,
            "kwp": round(kwp, 3),
            "kwh": round(kwh, 1),
            "kwh_lo": round(unshaded_kwh * means["access_lo"], 1),
            "kwh_hi": round(unshaded_kwh * means["access_hi"], 1),
        }


@dataclass(frozen=True, eq=False)
class _Building:
    surface: Surface
    window: Window  # in the model's cells
    patch: Patch
    planes: list[RoofPlane]

    @classmethod
    def of(cls, surface: Surface, footprint: shapely.Geometry) -> "_Building | Note":
        """Or why it has no face."""
        if not footprint.area:
            return notes.NO_FOOTPRINT()
        corners = frame.cells_at(surface.grid, shapely.get_coordinates(footprint))
        if not np.isfinite(corners).all() or not Window.around(corners) & surface.relief.extent:
            return notes.BUILDING_OFF_THE_MODEL()
        window = Window.around(corners).widened(AROUND_CELLS)
        if np.prod(window.shape, dtype=float) > WIDEST_CELLS**2:
            return notes.FOOTPRINT_TOO_WIDE(widest_m=round(WIDEST_CELLS * surface.cell_m))
        axes_m, centre = frame.axes_m(surface.grid, window.centre), window.centre
        footprint_m = shapely.transform(footprint, lambda _: (corners - centre) @ axes_m).buffer(0)
        solid_m, _, ground_m = surface.relief.heights(window)
        patch = Patch(solid_m, (window.corner - centre) @ axes_m, axes_m, footprint_m)
        if patch.is_inside.any() and np.isnan(solid_m[patch.is_inside]).all():
            return notes.BUILDING_OFF_THE_MODEL()
        planes = [each for each in patch.planes() if _is_roof(each, patch, ground_m)]
        return cls(surface, window, patch, planes) if planes else notes.NO_ROOF()

    def horizons(self, spots_m: np.ndarray) -> batch.Horizons:
        lines = self.surface.skylines(self._cells(spots_m), spots_m[:, 2], batch.AZIMUTHS_DEG)
        solid, crowns, beyond = np.rint(np.array(lines) / batch.STEP_DEG).astype(np.uint8)
        return batch.Horizons(solid, crowns if self.surface.leaf_months else None, beyond)

    def on_map(self, shape_m: shapely.Polygon) -> shapely.Polygon:
        """Slivers go first, since another CRS's rounding could make their sides cross."""
        parts_m = shapely.get_parts(shape_m.buffer(-0.01, join_style="mitre"))
        core_m = max(parts_m, key=shapely.area)
        grid = self.surface.grid
        return shapely.transform(core_m, lambda m: frame.coordinates(grid, self._cells(m)))

    def _cells(self, spots_m: np.ndarray) -> np.ndarray:
        return self.window.centre + spots_m[:, :2] @ np.linalg.inv(self.patch.axes_m)


def _mended(wkb: bytes) -> shapely.Geometry:
    """Polygons only, without heights and without crossed sides."""
    shape = shapely.force_2d(shapely.from_wkb(wkb)) if wkb else shapely.Polygon()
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


def _spots_m(found: RoofPlane, middles_m: np.ndarray) -> np.ndarray:
    """Spots x (east, north, up). They are drawn by lot, since every so-manyth might be a column."""
    if not len(middles_m):
        middles_m = shapely.get_coordinates(found.outline_m.point_on_surface())
    ground_m = np.random.default_rng(0).permutation(middles_m)[:MOST_SPOTS]
    return np.column_stack([ground_m, found.heights_m(ground_m) + SPOT_HEIGHT_M])
