"""All that a report says of one roof face."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import shapely

from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.io.rasters import Raster
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.matching import id_text
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.core.siting.totals import System
from skyshade_qgis.core.sources.surface.frame import cells_at

MEAN_FIELDS = ("access", "access_lo", "access_hi", "tsrf", *SHADE_FIELDS[:12])


@dataclass(frozen=True, eq=False)
class FaceReport:
    face: Face
    points: Sequence[PointReport]
    system: System | None  # of its own panels
    mapped: Row  # the roof map's means of MEAN_FIELDS over the face; empty where it has none

    @property
    def means(self) -> Row:
        """The map covers the whole face, so it goes before the mean of a few photos."""
        return self.mapped or mean_figures(self.points)


def face_reports(
    faces: Sequence[Face],
    points: Sequence[PointReport],
    panels: Sequence[Row],
    roof_map: Path | None,
) -> list[FaceReport]:
    """Of the faces of which there is anything to say."""
    reports, raster = [], Raster.at(roof_map) if roof_map else None
    for face in faces:
        on_it = [point for point in points if point.face is face]
        system = System.of(row for row in panels if id_text(row["array"]) == face.name)
        mapped = _map_means(raster, face) if raster else {}
        if on_it or system.panels or mapped:
            reports.append(FaceReport(face, on_it, system if system.panels else None, mapped))
    return reports


def mean_figures(points: Sequence[PointReport]) -> Row:
    """Of those that have sun figures. A figure that any of them lacks is None."""
    rows = [point.row for point in points if point.has_figures]
    columns = {name: [row.get(name) for row in rows] for name in (*MEAN_FIELDS, "kwh_kwp")}
    return {name: _mean(cells) for name, cells in columns.items()}


def monthly_access(row: Row) -> list[float | None]:
    return [None if row.get(name) is None else 1 - row[name] for name in SHADE_FIELDS[:12]]


def count_misplaced(panels: Iterable[Row]) -> int:
    """The layout's notes on a panel's own place have codes that start alike."""
    return sum("panel_" in str(row.get("codes")) for row in panels)


def lit_months(system: System) -> list[float | None]:
    """Its monthly solar access; None in a month without light."""
    return [None if math.isnan(share) else share for share in system.monthly_access]


def _map_means(roof_map: Raster, face: Face) -> Row:
    """Of the cells whose middles are on the face."""
    grid = roof_map.grid
    outline = shapely.transform(face.shape, lambda pairs: cells_at(grid, pairs) + 0.5)
    size = [grid.columns, grid.rows] * 2
    left, top, right, bottom = np.clip(np.nan_to_num(outline.bounds), 0, size).round().astype(int)
    rows, columns = range(top, bottom), range(left, right)
    on_face = shapely.contains_xy(outline, *np.add(np.meshgrid(columns, rows), 0.5))
    if not on_face.any():
        return {}
    means: Row = dict.fromkeys(MEAN_FIELDS)
    for name in means.keys() & roof_map.band_names:
        cells = roof_map.read(rows, columns, name)[on_face]
        means[name] = None if np.isnan(cells).all() else float(np.nanmean(cells))
    return {} if means["access"] is None else means


def _mean(cells: Sequence[float | None]) -> float | None:
    known = [cell for cell in cells if cell is not None]
    return fmean(known) if cells and len(known) == len(cells) else None
