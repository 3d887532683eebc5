"""What an off-grid system must supply in each hour."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import pandas as pd

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.number_tables import number_table
from skyshade_qgis.core.io.text import number, read_text
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.clock import HOURS_IN_YEAR, Clock
from skyshade_qgis.core.sun_path import step_angles_deg

MOST_W = 100_000


@dataclass(frozen=True)
class Load:
    by_hour_w: tuple[float, ...]  # 24 values, from midnight in local standard time
    night_w: float | None = None  # takes their place while the sun is down

    def hourly_wh(self, clock: Clock, place: Place) -> np.ndarray:
        year = np.tile(self.by_hour_w, 365)
        if self.night_w is not None:
            daylight = _daylight(place.rounded(1), clock.utc_offset_h)
            year = year * daylight + self.night_w * (1 - daylight)
        return np.tile(year, clock.years)


@lru_cache(maxsize=32)
def _daylight(place: Place, utc_offset_h: float) -> np.ndarray:
    """The share of each hour with the sun up."""
    first = pd.Timestamp("2021-01-01 00:30") - pd.Timedelta(hours=utc_offset_h)
    middles = pd.date_range(first, periods=HOURS_IN_YEAR, freq="h")
    return (step_angles_deg(middles, place)[1] > 0).mean(axis=1)


def read_load(path: Path) -> Load:
    """Watts alone, or hours and watts. Hours 0 to 23 name each hour's start, 1 to 24 its end."""
    table = number_table(read_text(path), path.name, _resemble_hours)
    if len(table.rows) != 24:
        raise SkyShadeError(
            f"{path.name} has {len(table.rows)} rows of numbers. Write one for each of 24 hours."
        )
    hours, column = list(range(24)), 0
    if table.width > 1:
        titles = r"^\W*(hour|time|start|h\b)", r"load|power|watt|consum|demand|(\b|_)k?wh?\b"
        at, column = table.pair(*titles, header="hour, load")
        hours = list(map(int, table.numbers(at, 0, 24, "the hour", _hour)))
        if not _are_hours(hours):
            raise SkyShadeError(
                f"{path.name} lacks or repeats an hour. Write each of 0 to 23 once."
            )
    to_watts = 1000 if column in table.titled(r"(\b|_)kwh?\b|kilowatt") else 1
    if column in table.titled(r"(\b|_)m?a(mps?)?\W*$|current|%|(\b|_)mwh?\b"):
        raise SkyShadeError(f"{path.name} gives {table.titles[column]}. Write the load in watts.")
    if grouped := [
        row[column] for row in table.rows if re.fullmatch(r"[1-9]\d*,\d{3}", row[column])
    ]:
        raise SkyShadeError(
            f"In {path.name}, the comma of {grouped[0]} may mark thousands or decimals. "
            "Write it without, or with a decimal point."
        )
    watts = table.numbers(column, 0, MOST_W, "the load", lambda cell: number(cell.rstrip(" wW")))
    if table.width == 1 and _are_hours(watts):
        raise SkyShadeError(f"{path.name} has hours but no loads. Add a column of watts.")
    return Load(tuple(to_watts * value for _, value in sorted(zip(hours, watts, strict=True))))


def _are_hours(values: list) -> bool:
    return sorted(values) in (list(range(24)), list(range(1, 25)))


def _resemble_hours(values: list[float]) -> bool:
    """Lenient, so that a slip in the hours is refused and not read as decimal commas."""
    return len(set(values) & set(range(25))) > 0.75 * len(values)


def _hour(cell: str) -> float:
    """Such as 18, 18:00, 6:00 PM or 18:00-19:00."""
    match = re.fullmatch(r"(\d\d?)(?:[:.,h]0*)* *(?:([ap])\.?m\.?)? *([-–].*)?", cell, re.I)
    if not match:
        return math.nan
    return number(match[1]) % 12 + 12 * (match[2] in "pP") if match[2] else number(match[1])
