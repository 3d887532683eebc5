"""The export job: a folder of files for each point, and an index of them all."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from skyshade_qgis.core.calculator import BATCH, Calculator
from skyshade_qgis.core.dome import horizon_line
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.exports.folders import Sheet, write_folder
from skyshade_qgis.core.exports.horizon_writers import HORIZON_FILES
from skyshade_qgis.core.exports.tables import hourly_sheet, sam_sheets
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.io.files import check_writable, replacing
from skyshade_qgis.core.io.text import spreadsheet_safe
from skyshade_qgis.core.notes.energy import NO_HOURLY, OVERHANG
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.point import Failure, Point, aligned
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.solar.clock import chosen_zone
from skyshade_qgis.core.solar.figures import shading_figures, view_figures
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky_order import sky_by_sky
from skyshade_qgis.core.stored_point import StoredPoint, read_point

INDEX = "skyshade_export.csv"
FORMATS = (*HORIZON_FILES, "sam", "hourly")
COLUMNS = (
    *("folder", "photo", "status", "latitude", "longitude", "tilt", "azimuth", "weather"),
    *("svf", "svf_line", "access", "access_line", "month_gap", "note", "codes"),
)
NOTED_ACCESS_GAP, NOTED_MONTH_GAP = 0.01, 0.03
LINES = {"equal": horizon_line.equal_line_deg, "top": horizon_line.top_line_deg}


class _Line(NamedTuple):
    heights_deg: np.ndarray
    dome: Dome


class Export:
    def __init__(self, folder: Path, values: Mapping[str, Any], calculator: Calculator) -> None:
        check_writable(folder / INDEX)
        self._folder, self._calculator = folder, calculator
        self._formats = FORMATS if values["format"] == "all" else (values["format"],)
        self._line_of, self._zone = LINES[values["line"]], chosen_zone(values["timezone"])
        self._horizon_files = [HORIZON_FILES[f] for f in self._formats if f in HORIZON_FILES]
        self._lacks_hourly = False

    def write(self, points: Iterable[StoredPoint], tally: Tally, progress: Progress) -> None:
        with (
            replacing(self._folder / INDEX) as scratch,
            scratch.open("w", newline="", encoding="utf-8", errors="replace") as file,
        ):
            index = csv.writer(file)
            index.writerow(COLUMNS)
            numbered = enumerate(points, start=1)
            for row in sky_by_sky(self._rows, numbered, lambda pair: pair[1][1], progress):
                index.writerow(spreadsheet_safe([row.get(name) for name in COLUMNS]))
                tally.add(row)
        if self._lacks_hourly:
            progress.warn(progress.voice.say(NO_HOURLY()))

    def _rows(self, points: Iterable[tuple[int, StoredPoint]]) -> Iterator[Row]:
        """Of the index. Another core unpacks the domes and draws their lines meanwhile."""
        remaining = iter(points)
        batches = iter(lambda: list(islice(remaining, BATCH)), [])
        outlined = in_threads(lambda some: [self._outline(*each) for each in some], batches, 1)
        for number, point, line in chain.from_iterable(outlined):
            row, sheets = self._point(point, line)
            row = {name: row.get(name) for name in COLUMNS}
            if sheets:
                row["folder"] = write_folder(self._folder, number, row, sheets)
            yield row

    def _outline(
        self, number: int, stored: StoredPoint
    ) -> tuple[int, Point | Failure, _Line | None]:
        point = read_point(*stored)
        if isinstance(point, Failure) or not self._horizon_files:
            return number, point, None
        heights_deg = self._line_of(_for_all_year(point.dome))
        line_dome = horizon_line.dome_above(heights_deg)
        _ = point.dome.view_factors, line_dome.view_factors  # to spare the main thread
        return number, point, _Line(heights_deg, line_dome)

    def _point(self, point: Point | Failure, line: _Line | None) -> tuple[Row, list[Sheet]]:
        row, voice = self._calculator.row(point, shading_only=True), self._calculator.voice
        try:
            point, place = aligned(point)
        except SkyShadeError as error:
            return row | voice.failed(error.note), []
        try:
            site = self._calculator.site(point)
        except WeatherError:  # the row's note tells of it, and a horizon needs no weather
            site = None
        row |= place.rounded(7)._asdict()
        sheets = []
        if line:
            for file in self._horizon_files:
                sheets.append(
                    Sheet(file.name, file.lines(line.heights_deg, place), file.convention)
                )
            row = _compared(row, line.dome, site, voice)
        if site and "sam" in self._formats:
            sheets += sam_sheets(site, _for_all_year(point.dome), self._zone)
        if site and "hourly" in self._formats:
            if self._calculator.allows_energies(site):
                sheets.append(hourly_sheet(site, self._zone))
            elif sheets:  # said once, so that it hides no point's own warning
                self._lacks_hourly = True
            else:
                row = voice.noted(row, NO_HOURLY())
        return row if sheets else row | {"status": "failed"}, sheets


def _for_all_year(dome: Dome) -> Dome:
    return dome.in_leaf if dome.provenance.leaf_months else dome


def _compared(row: Row, line_dome: Dome, site: Site | None, voice: Voice) -> Row:
    """How far the horizon line's figures are from the dome's."""
    row = row | {"svf_line": view_figures(line_dome)["svf"]}
    if site is None or row["access"] is None:
        return row
    figures = shading_figures(line_dome, site.sky, site.plane, site.albedo)
    months = [name for name in SHADE_FIELDS[:12] if row[name] is not None]
    access, month_gap = (
        figures["access"],
        max((abs(figures[m] - row[m]) for m in months), default=0),
    )
    row |= {"access_line": access, "month_gap": round(month_gap, 4)}
    if abs(access - row["access"]) <= NOTED_ACCESS_GAP and month_gap <= NOTED_MONTH_GAP:
        return row
    return voice.noted(
        row, OVERHANG(line_access=access, access=row["access"], gap_points=100 * month_gap)
    )
