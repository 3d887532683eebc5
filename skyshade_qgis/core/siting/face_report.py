"""All that a report says of one roof face."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import rasterio
from rasterio.mask import mask
from rasterio.warp import transform_geom

from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.matching import id_text
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.core.siting.totals import System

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
    reports = []
    for face in faces:
        on_it = [point for point in points if point.face is face]
        system = System.of(row for row in panels if id_text(row["array"]) == face.name)
        mapped = _map_means(roof_map, face) if roof_map else {}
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


def _map_means(path: Path, face: Face) -> Row:
    try:
        with rasterio.open(path) as roof_map:
            outline = transform_geom("EPSG:4326", roof_map.crs, face.shape)
            cells, _ = mask(roof_map, [outline], crop=True, filled=False)
            bands = dict(zip(roof_map.descriptions, np.ma.masked_invalid(cells), strict=True))
    except ValueError:  # the face lies outside the map
        return {}
    means = {name: float(band.mean()) for name, band in bands.items() if band.count()}
    return {name: means.get(name) for name in MEAN_FIELDS} if "access" in means else {}


def _mean(cells: Sequence[float | None]) -> float | None:
    known = [cell for cell in cells if cell is not None]
    return fmean(known) if cells and len(known) == len(cells) else None
