"""The cheap half of a survey: from a point to its figures."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.fields import FIELDS, Row
from skyshade_qgis.core.io.relocation import relocated
from skyshade_qgis.core.months import YEAR, Months, parse_months, spell_months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.points import EARLIER_FIGURES, NO_PLACE, TYPED_FIGURES, UNSEEN_SKY
from skyshade_qgis.core.notes.voice import PLAIN, Voice
from skyshade_qgis.core.notes.what_if import WHAT_IF
from skyshade_qgis.core.options import DEFAULT_ALBEDO, KEEP_WEATHER
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, Point, aligned
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_batches, in_threads
from skyshade_qgis.core.solar.figures import figures_of, view_figures
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.solar.sky_order import sorted_by_sky
from skyshade_qgis.core.stored_point import ORIGIN_FIELDS, StoredPoint, unpacked, worked_for

NOTED_UNSEEN = 0.02
BATCH = 32  # points that are worked out together
SORTED_AT_ONCE = 32 * BATCH  # so that a batch has few skies; more would delay a cancel


class SitedRow(NamedTuple):
    row: Row
    site: Site | None  # that its figures are of, if it has a place and weather


@dataclass(frozen=True)
class Calculator:
    """Turns points into rows. What is None is each point's own, else the default."""

    skies: Skies
    weather: str | None = None
    albedo: float | None = None
    months: Months | None = None  # for the best plane
    voice: Voice = PLAIN
    folders: tuple[Path, ...] = ()  # of the points' layer, where a moved weather file is sought
    on_its_face: Callable[[Point | Failure], Point | Failure] | None = None  # before each row

    @classmethod
    def from_options(
        cls, values: Mapping[str, Any], network: WebClient, progress: Progress
    ) -> "Calculator":
        albedo, weather = values["albedo"], values["weather"]
        if albedo is not None and not 0 <= albedo <= 1:
            raise SkyShadeError("ALBEDO is {albedo:g}. Give a share from 0 to 1.", albedo=albedo)
        months = parse_months(values["months"]) if values.get("months") else None
        skies = Skies(network, lambda note: progress.inform(progress.voice.say(note)))
        weather = None if weather == KEEP_WEATHER else weather or skies.default_source
        source = skies.source(weather, values["weather_file"])
        if source == "clearsky":
            progress.inform("The weather is a cloudless year, so the figures in kWh stay empty.")
        return cls(skies, source, albedo, months, progress.voice)

    def site(self, point: Point | Failure) -> Site:
        """The point under its sky, on its plane. A SkyShadeError says what it lacks."""
        return self._site(*aligned(point))

    def _site(self, point: Point, place: Place) -> Site:
        local, albedo = self.skies.at(place, self._weather_of(point)), self._albedo_of(point)
        plane = point.plane.plane(local.sky, place, albedo)
        return Site(point.dome, local, plane, albedo, place, self._months_of(point))

    def row(self, point: Point | Failure) -> Row:
        """All the fields of an assessed point."""
        return self.rows([point])[0].row

    def rows(self, points: Sequence[Point | Failure], shading_only: bool = False) -> list[SitedRow]:
        """Each point's `row`, if asked without its energies, ranges and best plane."""
        points = list(map(self.on_its_face, points)) if self.on_its_face else points
        sites = list(map(self._site_or_cause, points))
        figures = iter(figures_of([s for s in sites if isinstance(s, Site)], shading_only))
        rows = []
        for point, site in zip(points, sites, strict=True):
            found = site if isinstance(site, Site) else None
            row = self._worked_out(point, site, next(figures) if found else {})
            rows.append(SitedRow(point.changes.kept_in(row, point.place), found))
        return rows

    def _site_or_cause(self, point: Point | Failure) -> Site | Note | None:
        """The cause is the weather's. None for a point that has one of its own."""
        if isinstance(point, Failure) or not point.place or point.hindrance:
            return None
        try:
            return self._site(point, point.place)
        except WeatherError as error:
            return error.note

    def _worked_out(self, point: Point | Failure, site: Site | Note | None, figures: Row) -> Row:
        row = {name: getattr(point.origin, name) for name in ORIGIN_FIELDS}
        if isinstance(point, Failure):
            return row | self.voice.failed(point.cause) | {"dome": point.unread_dome}
        made = point.dome.provenance
        row |= (figures or view_figures(point.dome)) | {
            "tilt": point.plane.tilt_deg,
            "azimuth": point.plane.azimuth_deg,
            "plane_from": point.plane.plane_from,
            "albedo": self._albedo_of(point),
            "heading": made.heading_deg,
            "north_from": made.north_from,
            "north_err": made.north_err_deg,
            "level_err": made.level_err_deg,
            "weather": self._weather_of(point),
            "best_for": spell_months(self._months_of(point)),
            "edited": int(made.edited),
            "dome": point.dome.png,
        }
        notes = self._notes_of(point, row["unseen"])
        if isinstance(site, Site):
            row |= _site_fields(site)
            notes += site.local.notes
        elif site:
            earlier = _earlier_figures(point, row)
            row |= earlier
            notes[:0] = [site, EARLIER_FIGURES() if earlier else None]
        return row | self.voice.cells(notes) | {"worked_for": worked_for(row)}

    def recalculated(self, stored_points: Iterable[StoredPoint]) -> Iterator[Row]:
        """In order. Another core unpacks the domes meanwhile; weather is fetched in this thread."""

        def rows(in_any_order: Iterable[StoredPoint]) -> Iterator[Row]:
            batches = in_batches(in_any_order, BATCH)
            for points in in_threads(lambda some: list(map(unpacked, some)), batches, threads=1):
                yield from (each.row for each in self.rows(points))

        return sorted_by_sky(rows, stored_points, lambda stored: stored[1], SORTED_AT_ONCE)

    def allows_energies(self, site: Site) -> bool:
        """Hourly energies of a cloudless year are given only to a run that names that weather."""
        return site.has_real_weather or self.weather == site.local.source

    def _weather_of(self, point: Point) -> str:
        if self.weather or not point.weather:
            return self.weather or self.skies.default_source
        return self._own_weather(point.weather)

    @cached_property
    def _own_weather(self) -> Callable[[str], str]:
        folders = self.folders
        return cache(lambda source: str(relocated(source, folders) or source))

    def _albedo_of(self, point: Point) -> float:
        choices = (self.albedo, point.albedo, DEFAULT_ALBEDO)
        return next(albedo for albedo in choices if albedo is not None)

    def _months_of(self, point: Point) -> Months:
        return self.months or point.months or YEAR

    def _notes_of(self, point: Point, unseen: float) -> list[Note | None]:
        made = point.dome.provenance
        return [
            point.hindrance or (None if point.place else NO_PLACE()),
            *point.notes,
            TYPED_FIGURES(names=", ".join(typed)) if (typed := point.changes.figures) else None,
            *made.north_notes,
            *(WHAT_IF(change=change) for change in made.what_if),
            *made.notes,
            UNSEEN_SKY(share=unseen) if unseen > NOTED_UNSEEN else None,
        ]


def _earlier_figures(point: Point, row: Row) -> Row:
    """Those that `row` lacks for want of weather, if they were worked out for the same choices."""
    earlier = point.earlier or {}
    is_same = all(earlier.get(name) == row[name] for name in ("weather", "albedo", "best_for"))
    if not is_same or earlier.get("worked_for") != worked_for(row) or not earlier.get("access"):
        return {}
    return {f.name: earlier.get(f.name) for f in FIELDS if f.type is float and f.name not in row}


def _site_fields(site: Site) -> Row:
    if site.dome.provenance.heading_deg is None:
        return {}
    tilt_deg, azimuth_deg = map(float, site.plane)
    row = {"tilt": tilt_deg, "azimuth": azimuth_deg, "weather": site.local.source}
    return row if site.has_real_weather else row | {"kwh_m2": None, "kwh_kwp": None}
