"""Weather from PVGIS and NASA POWER, kept on disk once it has proved readable."""

import gzip
import hashlib
import math
import zlib
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.weather.files import (
    MALFORMED,
    NASA_COLUMNS,
    from_nasa_json,
    from_pvgis_json,
)
from skyshade_qgis.core.weather.hours import Weather

NAMES = {"pvgis": "PVGIS", "nasa": "NASA POWER"}
NASA_YEARS = (2021, 2022, 2023)  # real years: one alone would be too much its own
REMEDY = "Recalculate when online, or with a weather file or the weather clearsky."


class NoCoverage(WeatherError):
    """The service works, but has nothing for this place."""


def nasa_cell(place: Place) -> Place:
    """The middle of the square degree."""
    south, west = min(math.floor(place.latitude), 89), min(math.floor(place.longitude), 179)
    return Place(south + 0.5, west + 0.5)


class WeatherServices:
    def __init__(self, network: WebClient) -> None:
        self._network = network
        self._outages: dict[str, str] = {}  # so that a dead service costs one time-out a run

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
        return self._get("nasa", urls, lambda bodies: from_nasa_json("NASA POWER", cell, bodies))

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
            raise WeatherError(
                f"{NAMES[service]} sent something other than weather; a firewall may be in the "
                f"way. {REMEDY}"
            ) from error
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
                raise ConnectionError(f"it is busy, HTTP {reply.status}")
        except ConnectionError as error:
            self._outages[service] = f"{name} could not be reached ({error}). {REMEDY}"
            raise WeatherError(self._outages[service]) from error
        if reply.status == HTTPStatus.BAD_REQUEST and b"location" in reply.body.lower():
            raise NoCoverage(f"{name} has no data for this place. {REMEDY}")
        if reply.status != HTTPStatus.OK:
            raise WeatherError(f"{name} refused the request (HTTP {reply.status}). {REMEDY}")
        return reply.body
