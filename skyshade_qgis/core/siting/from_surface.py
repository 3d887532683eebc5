"""What shades a face, from a surface model."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from skyshade_qgis.core.dome import coarse
from skyshade_qgis.core.dome.coarse import CoarseDomes
from skyshade_qgis.core.dome.crowns import PASSED_BARE, PASSED_IN_LEAF
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import surface as notes
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.solar.access_range import NINE_IN_TEN, modelled_gain
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import Skylines, Surface

ROUGHNESS_M = 0.15  # of a plane in a model, beside half a cell's rise; what is higher stands on it
LEAST_ON_PLANE = 0.4  # share of a face's cells
_TRIED_QUANTILES = np.linspace(0.05, 0.95, 19)


@dataclass(frozen=True)
class SurfaceSource:
    surface: Surface

    def __call__(self, face: Face) -> "OnSurface":
        """The model is cut down to the face's plane, lest its steps shade the face itself."""
        surface, centre = self.surface, self.surface.cell_of(face.centre)
        if not np.isfinite(centre).all():
            raise SkyShadeError(notes.FACE_OFF_THE_MODEL(face=face.name))
        axes_m = frame.axes_m(surface.grid, centre)
        corners = centre + shapely.get_coordinates(face.outline_m) @ np.linalg.inv(axes_m)
        window = Window.around(corners).widened(1) & surface.relief.extent
        ground_m = (np.stack(np.meshgrid(window.columns, window.rows), -1) - centre) @ axes_m
        solid_m = surface.relief.heights(window).solid_m
        above_m = solid_m - face.heights_m(ground_m)
        is_near = shapely.contains_xy(face.outline_m.buffer(surface.cell_m), *ground_m.T).T
        is_on = shapely.contains_xy(face.outline_m, *ground_m.T).T
        known_m = above_m[(is_on if is_on.any() else is_near) & np.isfinite(above_m)]
        if not known_m.size:
            raise SkyShadeError(notes.FACE_OFF_THE_MODEL(face=face.name))

        rough_m = ROUGHNESS_M + surface.cell_m / 2 * np.tan(np.radians(face.plane.tilt_deg))
        centre_m, on_plane = _commonest(known_m, rough_m)
        fits = on_plane >= LEAST_ON_PLANE
        # A face that the model lacks, as on a flat-topped block, takes the place of its roof.
        tallest_m = rough_m if fits else rough_m + np.ptp(face.heights_m(ground_m))
        is_cut = is_near & (above_m > centre_m) & (above_m < centre_m + tallest_m)
        cut_m = np.where(is_cut, centre_m + face.heights_m(ground_m), np.nan).astype(np.float32)
        return OnSurface(replace(surface, repair=(window, cut_m)), face, centre_m, fits)


@dataclass(frozen=True, eq=False)
class OnSurface:
    """The `Surroundings` of one face."""

    surface: Surface
    face: Face
    centre_m: float  # the height of the face's centre above the model's datum
    fits: bool  # whether the model shows the face's plane

    @property
    def notes(self) -> tuple[Note, ...]:
        differs = () if self.fits else (notes.FACE_DIFFERS(face=self.face.name),)
        return (*self.surface.notes, *differs)

    def coarse(self, spots_m: np.ndarray) -> CoarseDomes:
        lines = self.skylines(spots_m)
        return self._under(lines.solid_deg, lines.top_deg)

    def margins(self, spots_m: np.ndarray, domes: CoarseDomes, exposure: Exposure) -> np.ndarray:
        below, above = self.edge_margins(spots_m, domes, exposure)
        return np.array([below, modelled_gain(above, exposure.access(domes))])

    def edge_margins(
        self, spots_m: np.ndarray, domes: CoarseDomes, exposure: Exposure
    ) -> np.ndarray:
        """Those that are left once photos have shown how much light the crowns let through."""
        lines, access = self.skylines(spots_m), exposure.access(domes)
        margin_deg = NINE_IN_TEN * self.surface.horizon_err_deg
        higher, lower = (
            exposure.access(self._under(lines.solid_deg + by_deg, lines.top_deg + by_deg))
            for by_deg in (margin_deg, -margin_deg)
        )
        below = access - higher + self.unknown(spots_m, exposure)
        return np.array([below, lower - access]).clip(0)

    def unknown(self, spots_m: np.ndarray, exposure: Exposure) -> np.ndarray:
        domes = self.coarse(spots_m)
        built_up = domes.behind(self.skylines(spots_m).beyond_deg)
        return exposure.access(domes) - exposure.access(built_up)

    def dome(self, spot_m: np.ndarray) -> Dome:
        return self.surface.dome(self.cells(spot_m), self.centre_m + spot_m[2])

    def cells(self, spots_m: np.ndarray) -> np.ndarray:
        centre, cells_per_m = self._placing
        return centre + spots_m[..., :2] @ cells_per_m

    def skylines(self, spots_m: np.ndarray) -> Skylines:
        """Those of the last spots are kept, since their margins are asked for next."""
        if (key := spots_m.tobytes()) not in self._last:
            self._last.clear()
            eyes_m = self.centre_m + spots_m[:, 2]
            self._last[key] = self.surface.skylines(
                self.cells(spots_m), eyes_m, coarse.AZIMUTHS_DEG
            )
        return self._last[key]

    @cached_property
    def _last(self) -> dict[bytes, Skylines]:
        return {}

    @cached_property
    def _placing(self) -> tuple[np.ndarray, np.ndarray]:
        centre = self.surface.cell_of(self.face.centre)
        return centre, np.linalg.inv(frame.axes_m(self.surface.grid, centre))

    def _under(self, solid_deg: np.ndarray, top_deg: np.ndarray) -> CoarseDomes:
        clear = coarse.open_above(top_deg)[:, None]
        if not self.surface.leaf_months:
            return CoarseDomes(clear)
        veiled = coarse.open_above(solid_deg)[:, None] - clear
        passed = np.array([PASSED_BARE, PASSED_IN_LEAF], np.float32)[:, None, None]
        return CoarseDomes(clear + veiled * passed, self.surface.leaf_months)


def _commonest(values_m: np.ndarray, within_m: float) -> tuple[float, float]:
    """The value that most are near, and their share. A crown or a dormer would lift a median."""
    near = [
        np.abs(values_m - tried_m) < within_m
        for tried_m in np.quantile(values_m, _TRIED_QUANTILES, method="nearest")
    ]
    most = max(near, key=np.count_nonzero)
    return float(np.median(values_m[most])), float(most.mean())
