"""EPW, TMY3, PVGIS and NASA POWER data. Each format keeps a different clock.

pvlib's readers want a file exactly as it was published, and drop the time offset of a PVGIS EPW.
"""

import json
import re
from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path

import msgspec
import numpy as np
import pandas as pd

from skyshade_qgis.core.errors import WeatherError, in_brief
from skyshade_qgis.core.io.number_tables import stated_number
from skyshade_qgis.core.io.text import number, read_text, rows_from
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.weather.hours import Weather, checked_weather

# Patterns for the line that tells each format apart.
EPW_HEADER = r"^\W*LOCATION\W*[,;\t|]"
TMY3_HEADER = r"Date \(MM/DD/YYYY\)"
TMY3_STATION = r"^\W*\d{5,6}\W*[,;\t|]"
PVGIS_HEADER = r"time\(UTC\)"

EPW_COLUMNS = {13: "ghi", 14: "dni", 15: "dhi", 6: "temp_air", 21: "wind_speed"}
TMY3_COLUMNS = {
    "ghi (w/m^2)": "ghi",
    "dni (w/m^2)": "dni",
    "dhi (w/m^2)": "dhi",
    "dry-bulb (c)": "temp_air",
    "wspd (m/s)": "wind_speed",
}
PVGIS_COLUMNS = {
    "g(h)": "ghi",
    "gb(n)": "dni",
    "gd(h)": "dhi",
    "t2m": "temp_air",
    "ws10m": "wind_speed",
}
NASA_COLUMNS = {
    "ALLSKY_SFC_SW_DWN": "ghi",
    "ALLSKY_SFC_SW_DNI": "dni",
    "ALLSKY_SFC_SW_DIFF": "dhi",
    "T2M": "temp_air",
    "WS10M": "wind_speed",
}
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, msgspec.DecodeError)


def read_weather_file(path: Path) -> Weather:
    text = read_text(path)
    readers = {
        r"\A\s*\{": from_pvgis_json,
        EPW_HEADER: _from_epw,
        TMY3_HEADER: _from_tmy3,
        PVGIS_HEADER: _from_pvgis_csv,
    }
    try:
        for pattern, reader in readers.items():
            if re.search(pattern, text[:10_000], re.IGNORECASE | re.MULTILINE):
                return reader(path.name, text)
    except MALFORMED as error:
        raise WeatherError(
            f"{path.name} is damaged, or is not a typical year ({in_brief(error)}). "
            "Use an EPW, TMY3 or PVGIS TMY file as it was downloaded."
        ) from error
    raise WeatherError(f"{path.name} is not a weather file. Use an EPW, TMY3 or PVGIS TMY file.")


def from_pvgis_json(name: str, text: str | bytes) -> Weather:
    reply = json.loads(text)
    location = reply["inputs"]["location"]
    table = pd.DataFrame(reply["outputs"]["tmy_hourly"]).rename(columns=str.lower)
    readings = _pvgis_readings(table, location.get("irradiance_time_offset") or 0)
    has_terrain_shade = bool(reply["inputs"].get("meteo_data", {}).get("use_horizon"))
    place = Place(location["latitude"], location["longitude"])
    return checked_weather(name, place, readings, has_terrain_shade)


def from_nasa_json(name: str, place: Place, years: Iterable[bytes]) -> Weather:
    replies = [msgspec.json.decode(year) for year in years]
    if any(reply["header"].get("time_standard", "UTC").upper() != "UTC" for reply in replies):
        raise ValueError("its times are not UTC")
    table = pd.concat(_nasa_table(reply["properties"]["parameter"]) for reply in replies)
    date, hour = np.divmod(table.index.to_numpy(), 100)  # YYYYMMDDHH
    dates, of_hour = np.unique(date, return_inverse=True)
    starts = pd.to_datetime(dates.astype(str), format="%Y%m%d")[of_hour] + pd.to_timedelta(
        hour, "h"
    )
    return checked_weather(name, place, _readings(table, NASA_COLUMNS, starts, 0.5))


def _nasa_table(parameters: dict[str, dict[str, float]]) -> pd.DataFrame:
    """pandas would spend most of a sky's time on aligning these by their text keys."""
    stamps = list(next(iter(parameters.values())))
    columns = {
        name: np.array(list(map(hours.get, stamps)), float) for name, hours in parameters.items()
    }
    return pd.DataFrame(columns, np.array(list(map(int, stamps))))


def _from_pvgis_csv(name: str, text: str) -> Weather:
    place = Place(stated_number(text, "latitude"), stated_number(text, "longitude"))
    table = _titled_table(rows_from(text, PVGIS_HEADER))
    table = table[table["time(utc)"].str.match(r"\d", na=False)]  # a legend follows the rows
    offset_h = np.nan_to_num(stated_number(text, "irradiance time offset"))
    return checked_weather(name, place, _pvgis_readings(table, offset_h))


def _pvgis_readings(table: pd.DataFrame, offset_h: float) -> pd.DataFrame:
    stamps = pd.to_datetime(table["time(utc)"], format="%Y%m%d:%H%M")
    return _readings(table, PVGIS_COLUMNS, stamps, offset_h)


def _from_epw(name: str, text: str) -> Weather:
    station, *rows = rows_from(text, EPW_HEADER)
    latitude, longitude, zone_h = map(number, station[6:9])
    table = _table(row for row in rows if row[0].isdigit())
    year, month, day, hour = (table[column].astype(int) for column in range(4))
    days = pd.to_datetime({"year": year, "month": month, "day": day}, errors="coerce")

    # PVGIS writes UTC rows under a header that names a local zone.
    offset = re.search(r"Irradiance Time Offset \(h\): *(-?\d+([.,]\d+)?)", text, re.IGNORECASE)
    is_older_pvgis = station[4].upper() == "ECMWF/ERA"
    shift_h = number(offset[1]) if offset else -0.5 if is_older_pvgis else -0.5 - zone_h
    readings = _readings(table, EPW_COLUMNS, days + pd.to_timedelta(hour, "h"), shift_h)
    return checked_weather(name, Place(latitude, longitude), readings)


def _from_tmy3(name: str, text: str) -> Weather:
    station = rows_from("\n".join(text.splitlines()[:20]), TMY3_STATION)[0]
    zone_h, latitude, longitude = map(number, station[3:6])
    table = _titled_table(rows_from(text, TMY3_HEADER))
    hour = table["time (hh:mm)"].str.extract(r"^(\d+):00(?::00)?$")[0].astype(float)
    if hour.isna().any():
        raise ValueError("its times are not all whole hours from 1:00 to 24:00")
    hour = hour.replace(0, 24)  # a spreadsheet shows 24:00 as 0:00
    ends = _days(table["date (mm/dd/yyyy)"]) + pd.to_timedelta(hour, "h")
    readings = _readings(table, TMY3_COLUMNS, ends, -0.5 - zone_h)
    return checked_weather(name, Place(latitude, longitude), readings)


def _days(cells: pd.Series) -> pd.Series:
    """A whole year of dates can be read in one order only."""
    cells = cells.str.replace(r"[-./ ]+", "/", regex=True)
    for spelling in ("%m/%d/%Y", "%d/%m/%Y", "%Y/%m/%d", "%m/%d/%y", "%d/%m/%y", "%d/%b/%Y"):
        days = pd.to_datetime(cells, format=spelling, errors="coerce")
        if days.notna().all():
            return days
    raise ValueError("its dates are not all written like 12/31/1990")


def _titled_table(rows: list[list[str]]) -> pd.DataFrame:
    return _table(rows[1:]).rename(columns=dict(enumerate(map(str.lower, rows[0]))))


def _table(rows: Iterable[list[str]]) -> pd.DataFrame:
    """The rows may differ in length."""
    return pd.DataFrame(np.array(list(zip_longest(*rows)), object).T, dtype=object)


def _readings(
    table: pd.DataFrame, columns: dict, stamps: pd.Series | pd.Index, shift_h: float
) -> pd.DataFrame:
    """The wanted columns as numbers, at the stamps plus `shift_h`."""
    readings = table.filter(list(columns)).rename(columns=columns)
    readings = readings.apply(lambda c: c if c.dtype.kind in "if" else c.map(str).map(number))
    return readings.set_axis(pd.DatetimeIndex(stamps) + pd.Timedelta(seconds=round(shift_h * 3600)))
