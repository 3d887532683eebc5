"""Weather files, told apart by what they hold. Each format keeps a different clock.

pvlib reads the standard formats, from a copy that is spelled as they are published. The others
are tables with titles, whose pvlib readers refuse real files: a zone of 5.5 hours, a column less.
"""

import csv
import io
import json
import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

import msgspec
import pandas as pd
from pvlib import iotools

from skyshade_qgis.core.errors import Malformed, SkyShadeError, WeatherError, cause_of
from skyshade_qgis.core.io.coordinates import stated_place
from skyshade_qgis.core.io.text import number, read_cells, read_text
from skyshade_qgis.core.notes import weather as notes
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.weather.hours import IRRADIANCE, Weather, checked_weather
from skyshade_qgis.core.written_times import read_times

Rows = list[list[str]]
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, msgspec.DecodeError)
MOST_TITLE_ROWS = 40
EPW_TITLE_ROWS, EPW_COLUMNS, EPW_IRRADIANCE = 7, 35, (13, 14, 15)
TMY2_STATION = r"(?im)^\W*(\d{5}) .*? +(-?\d+ +[NS] +\d+ +\d+ +[EW] +\d+ +\d+ +-?\d+)\W*$"
# How each column's title starts, in any of the formats.
TITLES = {
    "ghi": r"ghi(?!_infra)|gh$|global|g\(h\)",
    "dni": r"dni|dn$|direct normal|beam|gb\(n\)",
    "dhi": r"dhi|df$|diffuse|gd\(h\)",
    "temp_air": r"temp(_air|erature|$)|dry.?bulb|tdry|ambient ?temp|t2m",
    "wind_speed": r"wind.?speed|wspd|ws10m",
}


def read_weather_file(path: Path) -> Weather:
    try:
        if path.suffix.lower() != ".xlsx":
            text = read_text(path)
            if text.lstrip().startswith("{"):
                return from_pvgis_json(path.name, text)
            if station := re.search(TMY2_STATION, text[:1000]):
                return _from_tmy2(path.name, station, text[station.end() :])
        rows = list(read_cells(path).rows.values())
        for at, row in enumerate(rows[:MOST_TITLE_ROWS]):
            for first_title, read in READERS.items():
                if re.match(first_title, row[0], re.IGNORECASE) and len(row) > 3:
                    return read(path.name, rows[:at], rows[at:])
    except WeatherError:
        raise
    except SkyShadeError as error:
        raise WeatherError(error.note) from error
    except MALFORMED as error:
        raise WeatherError(notes.DAMAGED(name=path.name, cause=cause_of(error))) from error
    raise WeatherError(notes.NOT_WEATHER(name=path.name))


def from_pvgis_json(name: str, text: str | bytes) -> Weather:
    reply = json.loads(text)
    location = reply["inputs"]["location"]
    table = pd.DataFrame(reply["outputs"]["tmy_hourly"])
    place = Place(location["latitude"], location["longitude"])
    weather = _from_pvgis(name, place, table, location.get("irradiance_time_offset") or 0)
    return replace(weather, has_hills=reply["inputs"].get("meteo_data", {}).get("use_horizon"))


def _from_pvgis_csv(name: str, above: Rows, rows: Rows) -> Weather:
    place = stated_place("\n".join(map(",".join, above)))
    return _from_pvgis(name, place, _titled(rows), _pvgis_offset_h(above) or 0)


def _from_pvgis(name: str, place: Place | None, table: pd.DataFrame, offset_h: float) -> Weather:
    stamps = pd.to_datetime(table.rename(columns=str.lower)["time(utc)"], format="%Y%m%d:%H%M")
    return replace(checked_weather(name, place, _readings(table, stamps, offset_h)), has_hills=None)


def _pvgis_offset_h(rows: Rows) -> float | None:
    text = "\n".join(map(",".join, rows))
    match = re.search(r"Irradiance Time Offset \(h\):[ ,]*(-?\d+([.,]\d+)?)", text, re.IGNORECASE)
    return number(match[1]) if match else None


def _from_epw(name: str, above: Rows, rows: Rows) -> Weather:
    hours = [(row + [""] * EPW_COLUMNS)[:EPW_COLUMNS] for row in rows if row[0][:1].isdigit()]
    hours = _ungrouped(hours, EPW_IRRADIANCE)
    table, station = iotools.read_epw(_published([rows[0], *[["-"]] * EPW_TITLE_ROWS, *hours]))
    place, starts = Place(station["latitude"], station["longitude"]), table.index
    offset_h = _pvgis_offset_h(rows[: EPW_TITLE_ROWS + 1])
    if offset_h is None and station["data_type"].upper() != "ECMWF/ERA":
        return checked_weather(name, place, _readings(table, starts.tz_convert(None), 0.5))
    # PVGIS writes UTC rows under a header that names a local zone, and offsets the hour's end.
    readings = _readings(table, starts.tz_localize(None), 0.5 if offset_h is None else 1 + offset_h)
    return replace(checked_weather(name, place, readings), has_hills=None)


def _from_tmy2(name: str, station: re.Match[str], hours: str) -> Weather:
    """pvlib wants a file, and a town's name of one word."""
    lines = [f" {line.strip()}" for line in hours.splitlines() if re.match(r" ?\d{8}", line)]
    if not lines:
        raise Malformed("it has no hours")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "year.tm2")
        path.write_text("\n".join([f"{station[1]} - - {station[2].upper()}", *lines]), "ascii")
        table, site = iotools.read_tmy2(path)
    place = Place(site["latitude"], site["longitude"])
    table[["DryBulb", "Wspd"]] /= 10  # they are in tenths
    return checked_weather(name, place, _readings(table, table.index.tz_convert(None), 0.5))


def _from_tmy3(name: str, above: Rows, rows: Rows) -> Weather:
    """Its times end their hours. A spreadsheet may have respelled the dates."""
    hours = _hours(rows)
    days = read_times([row[0] for row in hours], [""] * len(hours), name)
    wanted = sorted(_columns(rows[0]).values())  # five of seventy
    hours = [
        [f"{day:%m/%d/%Y}", row[1], *(row[at] for at in wanted if at < len(row))]
        for day, row in zip(days, hours, strict=True)
    ]
    header = ["Date (MM/DD/YYYY)", "Time (HH:MM)", *(rows[0][at] for at in wanted)]
    text = _published([["0", "", "", *above[-1][3:]], header, *hours])
    table, station = iotools.read_tmy3(text, map_variables=False)
    ends = table.index.tz_convert(None)
    place = Place(station["latitude"], station["longitude"])
    return checked_weather(name, place, _readings(table, ends, -_step_h(ends) / 2))


def _from_solaranywhere(name: str, above: Rows, rows: Rows) -> Weather:
    """Its times end their periods."""
    zone_h, latitude, longitude = map(number, above[-1][3:6])
    table = _titled(rows)
    ends = pd.DatetimeIndex(read_times(list(table.iloc[:, 0]), [""] * len(table), name))
    readings = _readings(table, ends, -zone_h - _step_h(ends) / 2)
    return checked_weather(name, Place(latitude, longitude), readings)


def _from_sam_csv(name: str, above: Rows, rows: Rows) -> Weather:
    """The NSRDB's format too. With a minute a time is an instant; without, its hour's start."""
    station = {
        re.sub(r"[\W_]", "", title.lower()): number(cell)
        for titles, cells in pairwise(above)
        for title, cell in zip(titles, cells, strict=False)
    }
    latitude, longitude, zone_h = (
        station[title] if title in station else station[short]
        for title, short in (("latitude", "lat"), ("longitude", "lon"), ("timezone", "tz"))
    )
    table = _titled(rows)
    stamps = pd.to_datetime(table.filter(["year", "month", "day", "hour", "minute"]).map(number))
    readings = _readings(table, stamps, (0 if "minute" in table else 0.5) - zone_h)
    return checked_weather(name, Place(latitude, longitude), readings)


READERS: dict[str, Callable[[str, Rows, Rows], Weather]] = {  # by the first title of their header
    r"location$": _from_epw,
    r"date \(mm/dd/yyyy\)": _from_tmy3,
    r"observationtime\(lst\)": _from_solaranywhere,
    r"year$": _from_sam_csv,
    r"time\(utc\)": _from_pvgis_csv,
}


def _published(rows: Iterable[list[str]]) -> io.StringIO:
    """With commas between the cells, and plain numbers in them."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [cell.replace(",", ".").replace("−", "-") for cell in row] for row in rows
    )
    return io.StringIO(text.getvalue())


def _titled(rows: Rows) -> pd.DataFrame:
    return pd.DataFrame(_hours(rows), dtype=object).rename(
        columns=dict(enumerate(map(str.lower, rows[0])))
    )


def _hours(rows: Rows) -> Rows:
    """Under the titles of the first row, without a legend below them or a row of units above."""
    hours = [row[: len(rows[0])] for row in rows if row[0][:1].isdigit()]
    return _ungrouped(hours, [at for name, at in _columns(rows[0]).items() if name in IRRADIANCE])


def _ungrouped(hours: Rows, irradiance_columns: Iterable[int]) -> Rows:
    """A mark that a whole year has only as in 1,013 stands for thousands, not for decimals."""
    hours = [list(row) for row in hours]
    for at, mark in product(irradiance_columns, ",."):
        marked = [row for row in hours if at < len(row) and mark in row[at]]
        if all(re.fullmatch(rf"[-−]?[1-9][{mark}]\d{{3}}([.,]\d+)?", row[at]) for row in marked):
            for row in marked:
                row[at] = row[at].replace(mark, "")
    return hours


def _step_h(stamps: pd.DatetimeIndex) -> float:
    return stamps.to_series().diff().abs().median() / pd.Timedelta(hours=1)


def _columns(titles: list[str]) -> dict[str, int]:
    """Where each of the wanted columns stands first."""
    found = {
        name: [at for at, title in enumerate(titles) if re.match(pattern, title, re.I)]
        for name, pattern in TITLES.items()
    }
    return {name: places[0] for name, places in found.items() if places}


def _readings(table: pd.DataFrame, stamps: pd.Series | pd.Index, shift_h: float) -> pd.DataFrame:
    """The wanted columns as numbers, at the stamps plus `shift_h`."""
    columns = {}
    for name, at in _columns(list(table)).items():
        cells = table.iloc[:, at]
        columns[name] = list(cells if cells.dtype.kind in "if" else map(number, map(str, cells)))
    instants = pd.DatetimeIndex(stamps) + pd.Timedelta(seconds=round(shift_h * 3600))
    return pd.DataFrame(columns, instants)
