"""Weather from PVGIS and NASA POWER, kept on disk once it has proved readable."""

import gzip
import hashlib
import math
import zlib
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import msgspec
import numpy as np
import pandas as pd

from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import weather as notes
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import Unanswered, WebClient
from skyshade_qgis.core.weather.checks import closed
from skyshade_qgis.core.weather.files import MALFORMED, from_pvgis_json
from skyshade_qgis.core.weather.hours import Weather, checked_weather

NAMES = {"pvgis": "PVGIS", "nasa": "NASA POWER"}
NASA_YEARS = (2021, 2022, 2023)  # real years: one alone would be too much its own
NASA_COLUMNS = {
    "ALLSKY_SFC_SW_DWN": "ghi",
    "ALLSKY_SFC_SW_DNI": "dni",
    "ALLSKY_SFC_SW_DIFF": "dhi",
    "T2M": "temp_air",
    "WS10M": "wind_speed",
}


class NoCoverage(WeatherError):
    """The service works, but has nothing for this place."""


def nasa_cell(place: Place) -> Place:
    """The middle of the square degree."""
    south, west = min(math.floor(place.latitude), 89), min(math.floor(place.longitude), 179)
    return Place(south + 0.5, west + 0.5)


class WeatherServices:
    def __init__(self, network: WebClient) -> None:
        self._network = network
        self._outages: dict[str, Note] = {}  # so that a dead service costs one time-out a run

    def pvgis(self, place: Place) -> Weather:
        # With its default horizon PVGIS would remove shade that the photo shows too.
        query = {"lat": place.latitude, "lon": place.longitude, "usehorizon": 0}
        url = self._network.address("pvgis", "tmy", {**query, "outputformat": "json"})
        return self._get("pvgis", [url], lambda bodies: from_pvgis_json("PVGIS", bodies[0]))

    def nasa(self, place: Place) -> Weather:
        cell = nasa_cell(place)
        query = {
            "latitude": cell.latitude,
            "longitude": cell.longitude,
            "parameters": ",".join(NASA_COLUMNS),
            "community": "re",
            "format": "json",
            "time-standard": "utc",
        }
        spans = ({"start": f"{year}0101", "end": f"{year}1231"} for year in NASA_YEARS)
        urls = [self._network.address("nasa", "temporal/hourly/point", query | s) for s in spans]
        return self._get("nasa", urls, lambda bodies: _from_nasa(cell, bodies))

    def _get(
        self, service: str, urls: list[str], read: Callable[[list[bytes]], Weather]
    ) -> Weather:
        folder = self._network.settings.cache_folder / "weather"
        paths = [folder / f"{hashlib.sha256(url.encode()).hexdigest()[:32]}.gz" for url in urls]
        with suppress(OSError, EOFError, zlib.error, *MALFORMED):  # not there, or damaged
            return read([gzip.decompress(path.read_bytes()) for path in paths])

        bodies = [self._download(service, url) for url in urls]
        try:
            weather = read(bodies)
        except MALFORMED as error:
            raise WeatherError(notes.BAD_REPLY(name=NAMES[service])) from error
        for path, body in zip(paths, bodies, strict=True):
            with suppress(SkyShadeError), replacing(path) as scratch:  # a cache may be full
                scratch.write_bytes(gzip.compress(body, 1))
        return weather

    def _download(self, service: str, url: str) -> bytes:
        name = NAMES[service]
        if service in self._outages:
            raise WeatherError(self._outages[service])
        try:
            reply = self._network.get(url)
            if reply.is_busy:
                raise reply.busy()
        except Unanswered as error:
            self._outages[service] = notes.UNREACHED(name=name, cause=error.note)
            raise WeatherError(self._outages[service]) from error
        if reply.status == HTTPStatus.BAD_REQUEST and b"location" in reply.body.lower():
            raise NoCoverage(notes.NO_COVERAGE(name=name))
        if reply.status != HTTPStatus.OK:
            raise WeatherError(notes.REFUSED(name=name, status=reply.status))
        return reply.body


def _from_nasa(cell: Place, years: list[bytes]) -> Weather:
    """Its global light is the best founded: direct and diffuse are modelled apart from it."""
    replies = [msgspec.json.decode(year) for year in years]
    if any(reply["header"].get("time_standard", "UTC").upper() != "UTC" for reply in replies):
        raise ValueError("its times are not UTC")
    readings = pd.concat(_nasa_year(reply["properties"]["parameter"]) for reply in replies)
    return closed(checked_weather(NAMES["nasa"], cell, readings.rename(columns=NASA_COLUMNS)))


def _nasa_year(parameters: dict[str, dict[str, float]]) -> pd.DataFrame:
    """pandas would spend most of a sky's time on aligning these by their text keys."""
    stamps = list(next(iter(parameters.values())))
    columns = {
        name: np.array(list(map(hours.get, stamps)), float) for name, hours in parameters.items()
    }
    starts = pd.to_datetime(stamps, format="%Y%m%d%H")
    return pd.DataFrame(columns, starts + pd.Timedelta(minutes=30))
