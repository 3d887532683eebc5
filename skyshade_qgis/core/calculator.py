"""The cheap half of a survey: from a dome to a point's figures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.months import YEAR, Months, parse_months, spell_months
from skyshade_qgis.core.options import DEFAULT_ALBEDO, KEEP_WEATHER
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import PlaneChoice, Reading, read_stored, worked_for
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_threads
from skyshade_qgis.core.solar.figures import sun_figures, view_figures
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.skies import Skies

NOTED_UNSEEN = 0.02
KEPT_FIELDS = ("photo", "taken", "confidence", "gps_err_m", "sun_gap", "model", "merged")
# What `recalculated` needs of a stored row.
STORED_FIELDS = (
    *KEPT_FIELDS,
    *("status", "note", "tilt", "azimuth", "plane_from", "albedo", "heading", "weather", "dome"),
    *("best_for", "north_from", "worked_for"),
)
NO_PLACE = "The point has no position. Place it and recalculate."
NO_NORTH = "The point has no north. Give it a heading and recalculate."
NO_ANGLES = Angles()
BATCH = 16  # points; more would delay a cancel

StoredPoint = tuple[Row, Place | None, Angles]  # with the angles that are given anew


def failed_row(note: str) -> Row:
    return {"status": "failed", "note": note}


def noted(row: Row, *notes: str) -> Row:
    """The row with any further notes, which make it a warning."""
    if not any(notes):
        return row
    return row | {"status": "warning", "note": " ".join(filter(None, [*notes, row.get("note")]))}


@dataclass(frozen=True)
class Calculator:
    """Turns domes into rows. What is None is each stored point's own, else the default."""

    skies: Skies
    weather: str | None = None
    albedo: float | None = None
    months: Months | None = None  # for the best plane

    @classmethod
    def from_options(
        cls, values: Mapping[str, Any], network: WebClient, progress: Progress
    ) -> "Calculator":
        albedo, weather = values["albedo"], values["weather"]
        if albedo is not None and not 0 <= albedo <= 1:
            raise SkyShadeError(f"ALBEDO is {albedo:g}. Give a share from 0 to 1.")
        months = parse_months(values["months"]) if values.get("months") else None
        skies = Skies(network, progress.inform)
        weather = None if weather == KEEP_WEATHER else weather or skies.default_source
        source = skies.source(weather, values["weather_file"])
        if source == "clearsky":
            progress.inform("The weather is a cloudless year, so yearly energies stay empty.")
        return cls(skies, source, albedo, months)

    def row(self, dome: Dome, place: Place | None, choice: PlaneChoice, obstacle: str = "") -> Row:
        """Every field that follows from the dome. `obstacle` is a cause to give no sun figures."""
        made = dome.provenance
        row: Row = view_figures(dome) | {
            "tilt": choice.tilt_deg,
            "azimuth": choice.azimuth_deg,
            "plane_from": choice.plane_from,
            "albedo": self._albedo,
            "heading": made.heading_deg,
            "north_from": made.north_from,
            "weather": self._source,
            "best_for": spell_months(self.months or YEAR),
            "edited": int(made.edited),
        }
        notes = [obstacle, made.north_note, *made.notes, _unseen_note(row["unseen"])]
        if place and made.heading_deg is not None and not obstacle:
            try:
                site = self._site(dome, place, choice)
            except WeatherError as error:
                notes.insert(0, str(error))
            else:
                row |= _sun_fields(site, self.months or YEAR)
                notes.append(site.local.note)
        return noted(row | {"status": "ok", "note": None, "worked_for": worked_for(row)}, *notes)

    def recalculated(self, stored: Row, place: Place | None, angles: Angles) -> Row:
        """A stored point's new row. It keeps whatever is not given anew."""
        return self._renewed(stored, place, _read_or_cause(stored, angles))

    def all_recalculated(self, points: Iterable[StoredPoint]) -> Iterator[Row]:
        """In order. Another core unpacks the domes meanwhile; weather is fetched in this thread."""

        def read(batch: list[StoredPoint]) -> list[tuple[Row, Place | None, Reading | str]]:
            return [(row, place, _read_or_cause(row, angles)) for row, place, angles in batch]

        points = iter(points)
        for batch in in_threads(read, iter(lambda: list(islice(points, BATCH)), []), threads=1):
            yield from [self._renewed(*point) for point in batch]

    def site(self, stored: Row, place: Place | None, angles: Angles = NO_ANGLES) -> Site:
        """A stored point as `recalculated` sees it; a SkyShadeError says what it lacks."""
        reading = read_stored(stored, angles)
        return self.for_point(stored)._site(*_aligned(reading, place), reading.choice)

    def aligned(self, stored: Row, place: Place | None, angles: Angles) -> tuple[Dome, Place]:
        """As much of `site` as needs no weather."""
        return _aligned(read_stored(stored, angles), place)

    def allows_energies(self, site: Site) -> bool:
        """Hourly energies of a cloudless year are given only to a run that names that weather."""
        return site.has_real_weather or self.weather == site.local.source

    def for_point(self, stored: Row) -> "Calculator":
        """With a stored point's own weather, albedo and months, where none are given."""
        albedo = number(str(stored.get("albedo"))) if self.albedo is None else self.albedo
        weather = self.weather or stored.get("weather")
        try:
            months = self.months or parse_months(str(stored.get("best_for") or "year"))
        except SkyShadeError:  # the new row says which months were used
            months = None
        return Calculator(self.skies, weather, albedo if 0 <= albedo <= 1 else None, months)

    @property
    def _source(self) -> str:
        return self.weather or self.skies.default_source

    @property
    def _albedo(self) -> float:
        return DEFAULT_ALBEDO if self.albedo is None else self.albedo

    def _renewed(self, stored: Row, place: Place | None, reading: Reading | str) -> Row:
        kept = {name: stored.get(name) for name in KEPT_FIELDS}
        if isinstance(reading, str):
            return kept | failed_row(reading) | {"dome": stored.get("dome") or None}
        dome, png, choice, problem = reading
        row = self.for_point(stored).row(dome, place, choice, problem or NO_PLACE * (not place))
        return kept | row | {"dome": png}

    def _site(self, dome: Dome, place: Place, choice: PlaneChoice) -> Site:
        local, albedo = self.skies.at(place, self._source), self._albedo
        return Site(dome, local, choice.plane(local.sky, place, albedo), albedo, place)


def _read_or_cause(stored: Row, angles: Angles) -> Reading | str:
    try:
        reading = read_stored(stored, angles)
        _ = reading.dome.view_factors  # worked out here, to spare the main thread
        return reading
    except SkyShadeError as error:
        return str(error)


def _aligned(reading: Reading, place: Place | None) -> tuple[Dome, Place]:
    if reading.problem or place is None:
        raise SkyShadeError(reading.problem or NO_PLACE)
    if reading.dome.provenance.heading_deg is None:
        raise SkyShadeError(NO_NORTH)
    return reading.dome, place


def _sun_fields(site: Site, months: Months) -> Row:
    row = sun_figures(site.dome, site.sky, site.plane, site.albedo, months)
    tilt_deg, azimuth_deg = map(float, site.plane)
    row |= {"tilt": tilt_deg, "azimuth": azimuth_deg, "weather": site.local.source}
    return row if site.has_real_weather else row | {"kwh_m2": None, "kwh_kwp": None}


def _unseen_note(unseen: float) -> str:
    if unseen <= NOTED_UNSEEN:
        return ""
    return (
        f"{unseen:.0%} of the sky is outside the photo and counts as blocked; "
        "svf_max and access_max count it as open."
    )
