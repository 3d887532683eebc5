"""A surface model, ready for use: what can be seen from any spot in it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.dome import grid as dome_grid
from skyshade_qgis.core.dome.crowns import PASSED_BARE
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.io.rasters import Grid
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.surface import OFF_THE_MODEL, ON_A_CROWN, UNDER_A_CROWN
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.surface import frame, slopes
from skyshade_qgis.core.sources.surface.cover import is_crown
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.rays import Ring, Sight
from skyshade_qgis.core.sources.surface.relief import FAR_CELLS, NEAR_CELLS, Relief

NEAREST_HILL_CELLS = 2  # of TERRAIN; a nearer one is mostly the error of its coarseness
BEYOND_SECTORS = 72
CROWN_CELLS = 5  # how far around a spot a crown is looked for
MOST_UNKNOWN = 0.05  # of the access; what may lose more to gaps or beyond the edge is in doubt
# The spread of a horizon's height, by the cells' size. docs/methods/surface.md tells whence.
HORIZON_ERR_DEG = {0.25: 1.0, 0.5: 1.75, 1.0: 3.0, 2.0: 4.5}


class Skylines(NamedTuple):
    """Elevations in degrees, each spots x azimuths."""

    solid_deg: np.ndarray  # of ground, buildings and hills
    top_deg: np.ndarray  # with the crowns
    beyond_deg: np.ndarray  # of what may stand in gaps and beyond the model's edge


@dataclass(frozen=True, eq=False)
class Surface:
    """`opening.open_surface` makes one. Positions in `cells` are as in `frame`."""

    relief: Relief
    built_m: float  # how high its buildings and trees stand, and so those beyond it may
    leaf_months: Months = ()  # none without crowns
    terrain: Relief | None = None
    terrain_shift_m: float = 0  # from the terrain's datum to the surface's
    notes: tuple[Note, ...] = ()  # doubts of the whole model
    files: tuple[Path, ...] = ()  # all that it reads
    identity: str = ""  # changes with them, and with how they are read
    repair: tuple[Window, np.ndarray] | None = None  # solid heights that replace the model's

    @property
    def grid(self) -> Grid:
        return self.relief.grid

    @cached_property
    def cell_m(self) -> float:
        return frame.cell_size_m(self.grid)

    @cached_property
    def horizon_err_deg(self) -> float:
        sizes_m, spreads_deg = zip(*HORIZON_ERR_DEG.items(), strict=True)
        return round(float(np.interp(self.cell_m, sizes_m, spreads_deg)), 2)

    def cell_of(self, place: Place) -> np.ndarray:
        return frame.cells_at(self.grid, np.array(place[::-1]))

    def height_m(self, cell: np.ndarray) -> float:
        """Of the solid surface at a position, along its cell's own plane. NaN if it has none."""
        if not np.isfinite(cell).all():
            return np.nan
        column, row = np.rint(cell).astype(int).tolist()
        around_m = self.relief.heights(Window.square(row, column, 1).widened(slopes.MARGIN)).solid_m
        rise_m = slopes.rises_m(around_m).ravel() @ (cell - (column, row))
        return float(around_m[slopes.MARGIN, slopes.MARGIN] + rise_m)

    def dome_at(self, place: Place, height_m: float = SPOT_HEIGHT_M) -> Dome:
        """That far above the solid surface. A SkyShadeError says if the model has none there."""
        cell = self.cell_of(place)
        if np.isnan(foot_m := self.height_m(cell)):
            raise SkyShadeError(OFF_THE_MODEL())
        dome = self.dome(cell, foot_m + height_m)
        column, row = np.rint(cell).astype(int).tolist()
        around = self.relief.heights(Window.square(row, column, 1).widened(CROWN_CELLS))
        doubts = (ON_A_CROWN(),) if is_crown(around, self.cell_m) else ()
        return dome.described(height_m=height_m, notes=(*dome.provenance.notes, *doubts))

    def dome(self, cell: np.ndarray, eye_m: float) -> Dome:
        """From a height above the model's datum."""
        lines = self.skylines(cell[None], np.array([eye_m]), dome_grid.AZIMUTHS_DEG)
        cells, notes = Dome.from_horizon(lines.solid_deg[0]).cells, self.notes
        has_crowns = bool((lines.top_deg > lines.solid_deg).any())
        if has_crowns:
            hidden = cells - Dome.from_horizon(lines.top_deg[0]).cells
            cells = cells - np.rint(hidden * np.float32(1 - PASSED_BARE)).astype(np.uint8)
            if lines.top_deg.min() > max(lines.solid_deg.min(), 45):
                notes = (*notes, UNDER_A_CROWN())
        beyond_deg = lines.beyond_deg.reshape(BEYOND_SECTORS, -1).mean(axis=1, dtype=float)
        provenance = Provenance(
            source="surface",
            heading_deg=0.0,
            north_from="surface",
            north_err_deg=0.0,
            level_err_deg=0.0,
            horizon_err_deg=self.horizon_err_deg,
            beyond_deg=tuple(beyond_deg.round(1).tolist()) if beyond_deg.any() else (),
            leaf_months=self.leaf_months if has_crowns else (),
            notes=notes,
        )
        return Dome(cells, provenance)

    def skylines(self, cells: np.ndarray, eyes_m: np.ndarray, azimuths_deg: np.ndarray) -> Skylines:
        """From spots x 2 positions, each at its height above the model's datum."""
        lines_deg = np.empty((3, len(cells), len(azimuths_deg)), np.float32)
        for chosen in self.relief.by_tile(cells):
            spots, heights_m = cells[chosen], eyes_m[None, chosen]
            sight = self._near(spots[0]).seen_from(spots, heights_m, azimuths_deg)
            sight |= self.far_sight(spots, heights_m, azimuths_deg)
            beyond = self.headroom_m(self._ground_m(spots), heights_m[0])[:, None] / sight.known_m
            tangents = [sight.tangents[0, 0], sight.tangents[-1, 0], beyond]
            lines_deg[:, chosen] = np.degrees(np.arctan(tangents))
        return Skylines(*lines_deg)

    def far_sight(self, cells: np.ndarray, eyes_m: np.ndarray, azimuths_deg: np.ndarray) -> Sight:
        """Of what lies beyond the near ring, and of the hills. The spots lie in one tile."""
        _, far = self.relief.rings(cells[0])
        sight = far.seen_from(cells, eyes_m, azimuths_deg)
        if self.terrain is None:
            return sight
        # The hills count only where the finer model has ended.
        from_m = np.minimum(sight.known_m, FAR_CELLS * self.cell_m)
        from_m[from_m < 1.5 * NEAR_CELLS * self.cell_m] = 0
        places = frame.coordinates(self.grid, cells, self.terrain.grid.crs)
        spots = frame.cells_at(self.terrain.grid, places, self.terrain.grid.crs)
        tangents = sight.tangents
        for ring in self.terrain.rings(spots[len(spots) // 2]):
            nearest_m = NEAREST_HILL_CELLS * np.linalg.norm(ring.axes_m, axis=1).max()
            hills = ring.seen_from(
                spots, eyes_m - self.terrain_shift_m, azimuths_deg, from_m.clip(nearest_m)
            )
            tangents = np.maximum(tangents, hills.tangents)
        return Sight(tangents, sight.known_m)

    def headroom_m(self, ground_m: np.ndarray, eyes_m: np.ndarray) -> np.ndarray:
        """How far above each eye the unknown land's roofs and trees may stand."""
        return np.fmax(np.fmin(ground_m, eyes_m) + np.float32(self.built_m) - eyes_m, 0)

    def _near(self, cell: np.ndarray) -> Ring:
        near, _ = self.relief.rings(cell)
        return near.repaired(*self.repair) if self.repair else near

    def _ground_m(self, cells: np.ndarray) -> np.ndarray:
        window = Window.around(cells)
        columns, rows = (np.rint(cells).astype(int) - window.corner).T
        return self.relief.heights(window).ground_m[rows, columns]
