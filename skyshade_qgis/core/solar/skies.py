"""The sky of each place, from whichever weather was chosen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.weather import FAR, HILLS, NOT_FOUND
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.journal import file_digest
from skyshade_qgis.core.solar.sky import Sky
from skyshade_qgis.core.solar.sun import clear_sky_steps, weather_steps
from skyshade_qgis.core.weather.checks import checked_file
from skyshade_qgis.core.weather.files import read_weather_file
from skyshade_qgis.core.weather.hours import Weather
from skyshade_qgis.core.weather.services import NoCoverage, WeatherServices, nasa_cell

DOUBTFUL_DISTANCE_KM, LONGEST_DISTANCE_KM = 100, 500
SKIES_KEPT = 150  # 2 MB each: a region of 120 km a side, whatever the order of its points
STEPS_KEPT = 12  # 4 MB each, or 12 MB for three years


@dataclass(frozen=True)
class LocalSky:
    sky: Sky
    source: str  # what it really came from
    notes: tuple[Note, ...] = ()


def cell_of(place: Place) -> Place:
    return place.rounded(1)


class Skies:
    """One sky for each cell of 0.1°. A source is pvgis, nasa, clearsky or a file's path."""

    def __init__(self, network: WebClient, inform: Callable[[Note], None] = lambda _: None) -> None:
        self._services = WeatherServices(network)
        self._inform = inform
        self.default_source = network.settings.default_weather
        self._ashore: dict[Place, Place] = {}
        self._of_cell = lru_cache(SKIES_KEPT)(self._sky_or_cause)
        self._nasa_weather = lru_cache(STEPS_KEPT)(self._services.nasa)
        self._file_weather = lru_cache(STEPS_KEPT)(self._read_file)
        self._steps = lru_cache(STEPS_KEPT)(lambda make, *arguments: make(*arguments))
        # A file's weather gives one sky for each latitude, which all its cells share.
        self._sky = lru_cache(SKIES_KEPT)(lambda *recipe: Sky(partial(self._steps, *recipe)))

    def source(self, weather: str | None, weather_file: Path | None) -> str | None:
        """The chosen source. A file wins, and is tried now so that a bad one stops the run."""
        if weather_file is None:
            return weather
        source = str(weather_file.absolute())
        self.at(self._file_weather(source).place, source)
        return source

    def at(self, place: Place, source: str) -> LocalSky:
        cell = cell_of(place)
        self._ashore.setdefault(cell, place)
        found = self._of_cell(cell, source)
        if isinstance(found, Note):
            raise WeatherError(found)
        return found

    def _sky_or_cause(self, cell: Place, source: str) -> LocalSky | Note:
        """A failure is remembered too, so that it is met once for a cell."""
        try:
            if source == "clearsky":
                return LocalSky(self._sky(clear_sky_steps, cell), source)
            if source == "pvgis":
                return self._from_pvgis(cell)
            if source == "nasa":
                return self._from_nasa(cell)
            return self._from_file(cell, source)
        except SkyShadeError as error:
            return error.note

    def _from_pvgis(self, cell: Place) -> LocalSky:
        # The middle of a coastal cell may lie in the sea, where PVGIS has nothing.
        for place in dict.fromkeys([cell, self._ashore[cell].rounded(2)]):
            try:
                return self._from_weather(self._services.pvgis(place), cell, "pvgis")
            except NoCoverage:
                continue
        return self._from_nasa(cell)

    def _from_nasa(self, cell: Place) -> LocalSky:
        return self._from_weather(self._nasa_weather(nasa_cell(cell)), cell, "nasa")

    def _from_file(self, cell: Place, source: str) -> LocalSky:
        weather = self._file_weather(source)
        distance_km = cell.distance_m(weather.place) / 1000
        far = FAR(name=weather.name, km=distance_km)
        if distance_km > LONGEST_DISTANCE_KM:
            raise WeatherError(far)
        local = self._from_weather(weather, cell, source)
        if distance_km > DOUBTFUL_DISTANCE_KM:
            return replace(local, notes=(far, *local.notes))
        return local

    def _from_weather(self, weather: Weather, cell: Place, source: str) -> LocalSky:
        return LocalSky(self._sky(weather_steps, weather, cell.latitude), source, weather.notes)

    def _read_file(self, source: str) -> Weather:
        if not Path(source).is_file():
            raise WeatherError(NOT_FOUND(name=source))
        weather = _weather_in(Path(source), file_digest(Path(source)))
        if weather.has_hills:
            self._inform(HILLS(name=weather.name))
        return weather


@lru_cache(maxsize=2)
def _weather_in(path: Path, content_digest: str) -> Weather:
    """Kept from run to run, since reading it takes longer than a house's roof map."""
    return checked_file(read_weather_file(path))
