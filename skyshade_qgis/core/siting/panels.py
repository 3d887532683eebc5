"""Panels on a face, and what each of them yields."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, product

import numpy as np
import shapely

from skyshade_qgis.core.dome.coarse import CELLS, OPEN_COARSE, CoarseDomes
from skyshade_qgis.core.dome.edges import NO_EDGES
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.faces import Face, plane_axes, to_slope
from skyshade_qgis.core.siting.fields import KWH_FIELDS
from skyshade_qgis.core.siting.mounting import is_rack
from skyshade_qgis.core.siting.roofs import Roof
from skyshade_qgis.core.siting.strings import mismatch, strung
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.solar.sky import Plane

# Where the light is looked up, as shares of a panel's short and long side. A panel of half-cut
# cells has six blocks: three strips along its length, in two halves. Each has two spots.
SPOTS_PER_BLOCK = 2
_SPOTS = np.array(list(product((np.arange(3) + 0.5) / 3, (np.arange(4) + 0.5) / 4)))
SAME_ROW_M = 0.1  # top edges that lie this close are one


@dataclass(frozen=True, eq=False)
class Panel:
    face: Face
    outline_m: shapely.Polygon  # from above, in the face's ground coordinates
    plane: Plane
    watts: float
    losses: float
    kwh_before: float | None = None
    notes: tuple[Note, ...] = ()

    @cached_property
    def on_rack(self) -> bool:
        return is_rack(self.face, self.plane)

    @cached_property
    def corners_m(self) -> np.ndarray:
        """4 x 3, going round from along a short side. The lowest is as high as a map's spots."""
        box_m = to_slope(self.outline_m, self.plane).oriented_envelope
        corners_m = shapely.get_coordinates(box_m)[:4] @ plane_axes(self.plane)
        clearance_m = (corners_m[:, 2] - self.face.heights_m(corners_m[:, :2])).min()
        corners_m[:, 2] += SPOT_HEIGHT_M - clearance_m
        first_m, second_m = np.linalg.norm(np.diff(corners_m[:3], axis=0), axis=1)
        return corners_m if first_m <= second_m else np.roll(corners_m, 1, axis=0)

    @property
    def spots_m(self) -> np.ndarray:
        first_m, second_m, _, last_m = self.corners_m
        return first_m + _SPOTS @ np.array([second_m - first_m, last_m - first_m])

    @cached_property
    def top_edge_m(self) -> np.ndarray:
        """2 x 3, from left to right."""
        along, up = plane_axes(self.plane)
        ends_m = self.corners_m[np.argsort(self.corners_m @ up)[2:]]
        return ends_m[np.argsort(ends_m @ along)]

    @property
    def place_in_rows(self) -> tuple[Plane, float, float]:
        """Sorts panels by their plane, then row by row."""
        along, up = plane_axes(self.plane)
        left_m = self.top_edge_m[0, :2]
        return self.plane, round(left_m @ up[:2] / SAME_ROW_M + 1e-4), left_m @ along[:2]


def yields(roof: Roof, panels: Sequence[Panel], progress: Progress) -> dict[Panel, Row]:
    """The figures of panels that are all on that roof. Energies are given under any sky."""
    in_rows = sorted(panels, key=lambda panel: panel.place_in_rows)
    racks_m = _rack_edges_m([panel for panel in in_rows if panel.on_rack])
    strings = list(_strings(in_rows))
    return {
        panel: figures
        for string in progress.over(strings, len(strings))
        for panel, figures in zip(string, _string_figures(roof, string, racks_m), strict=True)
    }


def _strings(in_rows: Sequence[Panel]) -> Iterator[list[Panel]]:
    for _, group in groupby(in_rows, key=lambda panel: panel.plane):
        alike = list(group)
        yield from ([alike[at] for at in string] for string in strung(len(alike)))


def _rack_edges_m(in_rows: Sequence[Panel]) -> np.ndarray:
    """One top edge for each unbroken run of panels."""
    if not in_rows:
        return NO_EDGES
    edges_m = np.array([panel.top_edge_m for panel in in_rows])
    gaps_m = np.linalg.norm(edges_m[1:, 0, :2] - edges_m[:-1, 1, :2], axis=1)
    breaks = [0, *np.flatnonzero(gaps_m > SAME_ROW_M) + 1, len(edges_m)]
    return np.array([(edges_m[first, 0], edges_m[end - 1, 1]) for first, end in pairwise(breaks)])


def _string_figures(roof: Roof, string: Sequence[Panel], racks_m: np.ndarray) -> Iterator[Row]:
    plane, count = string[0].plane, len(string)
    exposure = roof.exposure(plane)
    spots, margins = roof.shade(np.concatenate([p.spots_m for p in string]), plane, racks_m)
    domes = spots.changed(lambda shares: shares.reshape(count, -1, *shares.shape[1:]).mean(axis=1))
    access, shade = exposure.shares(exposure.kwh_m2(domes))
    below, above = margins.reshape(2, count, -1).mean(axis=-1)
    access_lo, access_hi = np.maximum(access - below, 0), np.minimum(access + above, 1)

    kwp, losses = np.transpose([(panel.watts / 1000, panel.losses) for panel in string])
    monthly_kwh = exposure.kwh_kwp(domes, losses[:, None]) * kwp[:, None]
    kwh = monthly_kwh.sum(axis=1)
    kwh_per_access = exposure.kwh_kwp(OPEN_COARSE, losses[:, None]).sum(axis=1) * kwp
    figures = {
        "access": access,
        "access_lo": access_lo,
        "access_hi": access_hi,
        "tsrf": access * exposure.tof,
        "kwh": kwh,
        "kwh_lo": np.maximum(kwh - (access - access_lo) * kwh_per_access, 0),
        "kwh_hi": kwh + (access_hi - access) * kwh_per_access,
        "kwh_string": kwh * (1 - _lost_to_mismatch(exposure, spots, domes)),
        **dict(zip(KWH_FIELDS, monthly_kwh.T, strict=True)),
        **dict(zip(SHADE_FIELDS[:12], shade.T, strict=True)),
    }
    return ({name: float(values[at]) for name, values in figures.items()} for at in range(count))


def _lost_to_mismatch(exposure: Exposure, spots: CoarseDomes, panels: CoarseDomes) -> float:
    """The share of one string's yield."""
    seasons, sunny = spots.shares.shape[1], exposure.sunny_cells
    by_block = spots.shares.reshape(-1, SPOTS_PER_BLOCK, seasons, CELLS)[..., sunny]
    unused = np.zeros((seasons, CELLS), np.float32)
    unused[:, sunny] = mismatch(by_block)
    lost_kwh = exposure.sun_dc_kwh_kwp(CoarseDomes(unused[None], spots.leaf_months)).sum()
    return min(lost_kwh / max(exposure.dc_kwh_kwp(panels).sum(axis=1).mean(), 1e-9), 1)
