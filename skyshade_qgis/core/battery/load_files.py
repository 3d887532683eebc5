"""Load tables: one day by the hour or finer, a year of values, or a meter's dated readings."""

import math
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from skyshade_qgis.core.battery.load import MOST_W, DailyLoad, MeteredLoad
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.number_tables import NumberTable, number_table
from skyshade_qgis.core.io.text import EMPTY, SEPARATORS_OF_NUMBERS, number, read_cells
from skyshade_qgis.core.notes.energy import PARTLY_METERED
from skyshade_qgis.core.notes.tables import UNCLEAR_COLUMNS
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress
from skyshade_qgis.core.written_times import read_times, zone_in_title

MOST_LINES = 250_000  # two years of readings every five minutes
PER_HOUR = (1, 2, 4, 6, 12)  # readings
SAMPLE_ROWS = 50
NOTED_GAP_DAYS = 7
HOUR = pd.Timedelta(hours=1)
DATE, CLOCK = r"\d{1,4}[-./ ](\d\d?|[a-z]{3,})[-./ ]\d\d|[3-6]\d{4}[.,]\d{4}", r"\d\d?:\d\d"
TIME_TITLE = r"^\W*(hour|time|start|end|h\b)"
UNIT = r"(?<![a-z])(k ?|kilo)?w(?:atts?)?(h|[- ]hours?)?(?![a-z])"
LOAD_TITLES = (r"load|consum|usage|demand|import", rf"power|energy|{UNIT}")  # the earlier wins
OTHER_UNIT = r"(\b|_)m?a(mps?|h)?\W*$|current|%|(\b|_)mwh?\b"


def read_load(path: Path, progress: Progress = UNHEARD) -> DailyLoad | MeteredLoad:
    cells = read_cells(path, SEPARATORS_OF_NUMBERS)
    table = number_table(cells, path.name, _resemble_hours, MOST_LINES)
    dates = _starting_like(table, DATE)
    hours = [
        at for at in _starting_like(table, CLOCK) or table.titled(TIME_TITLE) if at not in dates
    ]
    figures = [at for at in _starting_like(table, r"[-−+.\d]") if at not in (*dates, *hours)]
    column = _load_column(table, figures, has_times=bool(dates or hours))
    if not (dates or hours):
        hours = [at for at in figures if at != column][:1]
    units = _starting_like(table, f"{UNIT}$")
    if unused := table.unused([*dates, *hours, column, *units]):
        progress.warn(progress.voice.say(unused))

    if dates:  # a missing reading is a gap
        read = {line: row for line, row in table.rows.items() if row[column].lower() not in EMPTY}
        table = replace(table, rows=read)
        starts = _dated_starts(table, dates[0], hours)
        return _metered(table, starts, _watts(table, column, units, _step(starts), is_dated=True))
    for days, year in ((365, 2021), (366, 2024)):
        if (per_hour := len(table.rows) / (24 * days)) in PER_HOUR:
            starts = pd.date_range(str(year), periods=len(table.rows), freq=HOUR / per_hour)
            return _metered(table, starts, _watts(table, column, units, HOUR / per_hour))
    return _daily(table, hours, column, units)


def _starting_like(table: NumberTable, pattern: str) -> list[int]:
    """The columns in which most cells do."""
    sample = list(table.rows.values())[:SAMPLE_ROWS]
    fits = [[bool(re.match(pattern, cell, re.IGNORECASE)) for cell in row] for row in sample]
    return np.flatnonzero(np.mean(fits, axis=0) > 0.5).tolist()


def _load_column(table: NumberTable, figures: list[int], has_times: bool) -> int:
    for pattern in LOAD_TITLES:
        if titled := [at for at in table.titled(pattern) if at in figures]:
            return titled[0]
    if len(figures) == 1 or (len(figures) == 2 and not has_times):
        return figures[-1]
    raise SkyShadeError(UNCLEAR_COLUMNS(file=table.name, count=table.width, titles="time, load"))


def _daily(table: NumberTable, hours: list[int], column: int, units: list[int]) -> DailyLoad:
    """Hours 0 to 23 name each hour's start, and 1 to 24 its end."""
    if (per_hour := len(table.rows) / 24) not in PER_HOUR:
        raise SkyShadeError(
            "{name} has {count} rows of numbers. Write one for each hour or quarter of an hour, "
            "of a day or of a year, or give each row its date.",
            name=table.name,
            count=len(table.rows),
        )
    watts = _watts(table, column, units, HOUR / per_hour)
    if hours:
        steps = np.round(np.multiply(table.numbers(hours[0], 0, 24, _hour), per_hour), 1)
        if steps[0] == 1 and steps[-1] == 0:  # a spreadsheet shows 24:00 as 0:00
            steps[-1] = len(steps)
        if not _count_up(steps):
            raise SkyShadeError(
                "{name} lacks or repeats an hour. Write each time once.", name=table.name
            )
        watts = watts[steps.argsort()]
    elif _count_up(watts):
        raise SkyShadeError(
            "{name} has hours but no loads. Add a column of watts.", name=table.name
        )
    return DailyLoad(tuple(watts.reshape(24, -1).mean(axis=1)))


def _dated_starts(table: NumberTable, date_column: int, hours: list[int]) -> pd.DatetimeIndex:
    cells = table.cells(date_column)
    columns = (
        [date_column]
        if any(re.search(r":|\d{5}", cell) for cell in cells)
        else [date_column, *hours[:1]]
    )
    title = " ".join(table.titles[at] for at in columns) if table.titles else ""
    times = read_times(cells, [zone_in_title(title.upper())] * len(cells), table.name)
    if len({time and time.tzinfo is None for time in times}) > 1:
        raise SkyShadeError(
            "The dates of {name} are not all written alike. Write them all like 2024-02-01 14:30.",
            name=table.name,
        )
    stamps = pd.to_datetime(times, utc=bool(times[0] and times[0].tzinfo))
    for at in columns[1:]:
        stamps += pd.to_timedelta(table.numbers(at, 0, 24, _hour), "h").round("s")
    step = _step(stamps)
    if not pd.Timedelta(0) < step <= HOUR or stamps.duplicated().sum() > 2 * HOUR / step:
        raise SkyShadeError(
            "{name} needs at least one reading an hour, and only one for each time.",
            name=table.name,
        )
    # Readings that end their periods run from just after one midnight up to another.
    first, last = stamps.min() - step, stamps.max()
    are_ends = re.search(r"\bend", title) or (first, last) == (first.floor("D"), last.floor("D"))
    return stamps - step if are_ends else stamps


def _step(stamps: pd.DatetimeIndex) -> pd.Timedelta:
    return stamps.unique().sort_values().to_series().diff().median()


def _metered(table: NumberTable, starts: pd.DatetimeIndex, watts: np.ndarray) -> MeteredLoad:
    if starts.hour.nunique() < 24:
        raise SkyShadeError("{name} lacks some hours of the day. Give whole days.", name=table.name)
    if watts[0] < watts[-1] and np.mean(np.diff(watts) >= 0) == 1 and len(set(watts)) > 24:
        raise SkyShadeError(
            "{name} holds a meter's running total. Give each period's use.", name=table.name
        )
    days = round(len(starts) * _step(starts) / HOUR / 24)
    note = PARTLY_METERED(file=table.name, days=days) if days < 365 - NOTED_GAP_DAYS else None
    return MeteredLoad(pd.Series(watts, starts), note)


def _watts(
    table: NumberTable, column: int, units: list[int], step: pd.Timedelta, is_dated: bool = False
) -> np.ndarray:
    """The unit stands by the number, in a column, in the title or above the table."""
    cells, title = table.cells(column), table.titles[column] if table.titles else ""
    if re.search(OTHER_UNIT, title):
        raise SkyShadeError(
            "{name} gives “{title}”, which is not a load. Write the load in watts.",
            name=table.name,
            title=title,
        )
    _check_marks(list(map(_without_unit, cells)), table.name)
    heading = table.above.rpartition("\n")[0] if table.titles else table.above
    for_all = f"{title} {re.sub(r'[0-9] ?[a-zA-Z]+', '', heading)}"  # 3 kW there is no unit
    beside = table.cells(units[0]) if units else [""] * len(cells)
    found = [
        re.search(UNIT, f"{a} {b} {for_all}", re.I) for a, b in zip(cells, beside, strict=True)
    ]
    if is_dated and not all(found):
        raise SkyShadeError(
            "{name} names no unit. Put W, kW, Wh or kWh into the title of its load column.",
            name=table.name,
        )
    per_hour = HOUR / step
    scales = [(1000 if u[1] else 1) * (per_hour if u[2] else 1) if u else 1 for u in found]
    values = table.numbers(column, 0, MOST_W, lambda cell: number(_without_unit(cell)))
    return np.multiply(values, scales)


def _without_unit(cell: str) -> str:
    return re.sub(UNIT, "", cell.lower()).strip()


def _check_marks(cells: list[str], file: str) -> None:
    """1,200 is clear only beside a 0,250 or a 2,5. So is 1.200 among whole numbers."""
    for mark in ",.":
        marked = [cell for cell in cells if mark in cell]
        is_grouped = all(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell) for cell in marked)
        if marked and is_grouped and (mark == "," or len(marked) < len(cells)):
            raise SkyShadeError(
                "In {file}, the comma or point in {marked} may stand for thousands or decimals. "
                "Write whole watts, without either.",
                file=file,
                marked=marked[0],
            )


def _count_up(values: np.ndarray) -> bool:
    """In any order, from 0 or from 1."""
    return any(np.array_equal(np.sort(values), np.arange(len(values)) + first) for first in (0, 1))


def _resemble_hours(values: list[float]) -> bool:
    """Lenient, so that a slip in the hours is refused and not read as decimal commas."""
    return len(set(values) & set(range(len(values) + 1))) > 0.75 * len(values)


def _hour(cell: str) -> float:
    """Such as 18, 18.25, 18:15, 6:15 PM or 18:00-19:00."""
    pattern = r"(\d\d?(?:[.,]\d+)?)(?:[:h](\d\d)?(?::00)?)? *(?:([ap])\.?m\.?)? *([-–].*)?"
    if not (match := re.fullmatch(pattern, cell.lower())):
        return math.nan
    hour = number(match[1]) + int(match[2] or 0) / 60
    return hour % 12 + (12 if match[3] == "p" else 0) if match[3] else hour
