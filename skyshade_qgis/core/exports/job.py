"""The export job: a folder of files for each point, and an index of them all."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from skyshade_qgis.core.calculator import BATCH, SORTED_AT_ONCE, Calculator
from skyshade_qgis.core.dome import horizon_line
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.exports.face_line import face_line_deg
from skyshade_qgis.core.exports.folders import Sheet, write_folder
from skyshade_qgis.core.exports.horizon_writers import HORIZON_FILES
from skyshade_qgis.core.exports.tables import hourly_sheet, sam_sheets
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.io.files import check_writable, replacing
from skyshade_qgis.core.io.text import spreadsheet_safe
from skyshade_qgis.core.notes import Wording
from skyshade_qgis.core.notes.energy import NO_HOURLY, OVERHANG, PARTLY_SHADED
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, Point, aligned
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.runtime.threads import in_batches, in_threads
from skyshade_qgis.core.solar.clock import chosen_zone
from skyshade_qgis.core.solar.figures import figures_of, view_figures
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky_order import sky_by_sky, sorted_by_sky
from skyshade_qgis.core.stored_point import StoredPoint, unpacked

INDEX = "skyshade_export.csv"
FORMATS = (*HORIZON_FILES, "sam", "hourly")
COLUMNS = (
    *("folder", "photo", "status", "latitude", "longitude", "tilt", "azimuth", "weather"),
    *("svf", "svf_line", "access", "access_line", "month_gap", "note", "codes"),
)
NOTED_ACCESS_GAP, NOTED_MONTH_GAP = 0.01, 0.03
LINES = {"equal": horizon_line.equal_line_deg, "top": horizon_line.top_line_deg}
_Batch = dict[int, Point | Failure]  # by their numbers


class _Line(NamedTuple):
    heights_deg: np.ndarray
    figures: Row  # those of the sky above it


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
            for row in sky_by_sky(self._rows, numbered, _place_of, progress):
                index.writerow(spreadsheet_safe([row.get(name) for name in COLUMNS]))
                tally.add(row)
        if self._lacks_hourly:
            progress.warn(progress.voice.say(NO_HOURLY()))

    def _rows(self, points: Iterable[tuple[int, StoredPoint]]) -> Iterator[Row]:
        """Of the index. Hours take so long that sorting would only stall the progress bar."""
        has_hours = len(self._horizon_files) < len(self._formats)
        return sorted_by_sky(self._written, points, _place_of, 1 if has_hours else SORTED_AT_ONCE)

    def _written(self, points: Iterable[tuple[int, StoredPoint]]) -> Iterator[Row]:
        """Another core unpacks the domes meanwhile."""
        for batch in in_threads(_unpacked, in_batches(points, BATCH), threads=1):
            rows = self._calculator.rows(list(batch.values()), shading_only=True)
            lines = self._lines(batch, [each.site for each in rows])
            for (number, point), (row, site) in zip(batch.items(), rows, strict=True):
                row, sheets = self._point(point, row, site, lines.get(number))
                row = {name: row.get(name) for name in COLUMNS}
                if sheets:
                    row["folder"] = write_folder(
                        self._folder, number, row, sheets, self._calculator.voice
                    )
                yield row

    def _lines(self, batch: _Batch, sites: list[Site | None]) -> dict[int, _Line]:
        """By the points' numbers. A horizon needs no weather, and so no site."""
        heights_deg = {
            number: self._heights_deg(point.dome, site)
            for (number, point), site in zip(batch.items(), sites, strict=True)
            if self._horizon_files and isinstance(point, Point)
        }
        domes = {number: horizon_line.dome_above(line) for number, line in heights_deg.items()}
        under_lines = {
            number: replace(site, dome=domes[number])
            for number, site in zip(batch, sites, strict=True)
            if site and number in domes
        }
        shading = figures_of(list(under_lines.values()), shading_only=True)
        figures = dict(zip(under_lines, shading, strict=True))
        return {
            number: _Line(line, figures.get(number) or view_figures(domes[number]))
            for number, line in heights_deg.items()
        }

    def _heights_deg(self, dome: Dome, site: Site | None) -> np.ndarray:
        if site and _is_of_a_face(dome) and self._line_of is horizon_line.equal_line_deg:
            return face_line_deg(site)
        return self._line_of(_for_all_year(dome))

    def _point(
        self, given: Point | Failure, row: Row, site: Site | None, line: _Line | None
    ) -> tuple[Row, list[Sheet]]:
        voice = self._calculator.voice
        try:
            point, place = aligned(given)
        except SkyShadeError as error:
            return row | voice.failed(error.note), []
        row |= place.rounded(7)._asdict()
        sheets = []
        if line:
            for file in self._horizon_files:
                sheets.append(
                    Sheet(file.name, file.lines(line.heights_deg, place), file.convention)
                )
            row["svf_line"] = line.figures["svf"]
            cause = PARTLY_SHADED if _is_of_a_face(point.dome) else OVERHANG
            row = _compared(row, line.figures, cause, voice) if site else row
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


def _unpacked(numbered: list[tuple[int, StoredPoint]]) -> _Batch:
    return {number: unpacked(stored) for number, stored in numbered}


def _place_of(numbered: tuple[int, StoredPoint]) -> Place | None:
    _, (_, place, _) = numbered
    return place


def _for_all_year(dome: Dome) -> Dome:
    return dome.in_leaf if dome.provenance.leaf_months else dome


def _is_of_a_face(dome: Dome) -> bool:
    return dome.provenance.source == "between"


def _compared(row: Row, figures: Row, cause: Wording, voice: Voice) -> Row:
    """How far the horizon line's figures are from the dome's."""
    if row["access"] is None:
        return row
    months = [name for name in SHADE_FIELDS[:12] if row[name] is not None]
    access, month_gap = (
        figures["access"],
        max((abs(figures[m] - row[m]) for m in months), default=0),
    )
    row |= {"access_line": access, "month_gap": round(month_gap, 4)}
    if abs(access - row["access"]) <= NOTED_ACCESS_GAP and month_gap <= NOTED_MONTH_GAP:
        return row
    return voice.noted(
        row, cause(line_access=access, access=row["access"], gap_points=100 * month_gap)
    )
