"""What a new weather cell costs besides its download: reading, caching, a sky and a point."""

import os
import tempfile
from functools import cache
from itertools import product
from urllib.parse import parse_qs, urlsplit

from benchmarks.timing import median_ms
from scenes.survey import ORIGIN, WEATHER_FILE
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Point
from skyshade_qgis.core.runtime.http import Query, Reply, WebClient
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.skies import Skies
from tests import years

DOME = Dome.from_horizon(20).facing(0, "user")
# Each in a square degree and at a latitude of its own, so that no two share any work.
PLACES = [
    Place(ORIGIN.latitude + north + east / 10, ORIGIN.longitude + east)
    for north, east in product((-1, 0, 1), (0, 1, 2))
]


@cache
def _body(nasa_year: str) -> bytes:
    return (years.nasa_json(nasa_year) if nasa_year else years.pvgis_json()).encode()


def _at_once(query: Query) -> Reply:
    return Reply(200, _body(parse_qs(urlsplit(query.url).query).get("start", [""])[0][:4]))


def cell_ms(source: str) -> float:
    urls = dict.fromkeys(("pvgis", "nasa"), "http://localhost")
    calculator = Calculator(Skies(WebClient(Settings(urls=urls), _at_once)), source)

    def first_point(place: Place) -> None:
        row = calculator.row(Point(DOME, place))
        if "access" not in row:
            raise RuntimeError(row["note"])

    return median_ms(first_point, PLACES)


def main() -> None:
    sources = {f"`{name}`": name for name in ("clearsky", "pvgis", "nasa")}
    print("| Weather | ms for a new cell |\n|---|---|")
    with tempfile.TemporaryDirectory() as os.environ["SKYSHADE_CACHE"]:
        for name, source in (sources | {"A file": str(WEATHER_FILE)}).items():
            print(f"| {name} | {cell_ms(source):.0f} |")


if __name__ == "__main__":
    main()
