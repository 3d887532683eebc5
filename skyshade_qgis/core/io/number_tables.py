"""Short tables of numbers, which may have a header or none: horizons and loads."""

import csv
import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number

MOST_LINES = 10_000
_DATA = re.compile(
    r"""[\s"',;|]*([-−+]?\.?\d(?![\d.]*\s+[a-z]{3})|(#?n/?a|nan|null|-)[\s"',;|]*$)""", re.I
)


@dataclass(frozen=True)
class NumberTable:
    name: str
    titles: list[str]  # lower case; empty without a header
    rows: list[list[str]]
    line_numbers: list[int]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def titled(self, pattern: str) -> list[int]:
        return [at for at, title in enumerate(self.titles) if re.search(pattern, title)]

    def pair(self, first: str, second: str, header: str) -> tuple[int, int]:
        """Two columns by the patterns of their titles, or the only two in their order."""
        if firsts := self.titled(first):
            others = [at for at in range(self.width) if at != firsts[0]]
            if seconds := [at for at in others if at in self.titled(second) or self.width == 2]:
                return firsts[0], seconds[0]
        if self.width != 2:
            raise SkyShadeError(f"{self.name} has {self.width} columns. Title two: {header}.")
        return (1, 0) if self.titled(second) == [0] else (0, 1)

    def numbers(
        self,
        column: int,
        lowest: float,
        highest: float,
        what: str,
        parse: Callable[[str], float] = number,
    ) -> list[float]:
        values = [parse(row[column]) for row in self.rows]
        for value, row, line in zip(values, self.rows, self.line_numbers, strict=True):
            if not lowest <= value <= highest:
                raise SkyShadeError(
                    f"Line {line} of {self.name} has {row[column] or 'nothing'} for {what}. "
                    f"Write a number from {lowest:g} to {highest:g}."
                )
        return values


def number_table(text: str, name: str, is_key: Callable[[list[float]], bool]) -> NumberTable:
    """Text above and below the numbers is passed over.

    `is_key` knows a first column by its values, which tells pairs like 10,5 from decimal commas.
    """
    lines = dict(enumerate(text.splitlines(), start=1))
    if len(lines) > MOST_LINES:
        raise SkyShadeError(f"{name} has over {MOST_LINES} lines. Is it the right file?")
    data = {at: line for at, line in lines.items() if _DATA.match(line)}
    if not data:
        raise SkyShadeError(f"{name} holds no table of numbers. Is it the right file?")
    words = {at: line for at, line in lines.items() if at not in data and re.search(r"\w", line)}
    above = [line for at, line in words.items() if at < min(data)]
    for at, line in words.items():
        if min(data) < at < max(data) and line not in above and not line.startswith("#"):
            raise SkyShadeError(f"Line {at} of {name} is {line[:40]}. Write numbers there.")

    delimiter = _delimiter(list(data.values()), is_key)
    rows = [_cells(line, delimiter) for line in data.values()]
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    used = [column for column in range(width) if any(row[column] for row in rows)]
    headers = (_cells(line.lower(), delimiter) for line in reversed(above))
    header = next((cells for cells in headers if len(cells) > used[-1]), None)
    titles = [header[column] for column in used] if header else []
    return NumberTable(name, titles, [[row[at] for at in used] for row in rows], list(data))


def stated_number(text: str, label: str) -> float:
    """From a line like `Latitude (degrees): -12.5` or `Latitude:,12.5 S`; NaN without one."""
    pattern = rf"{label}[^:\n]*:[^\d\n−-]*([-−]?\d+(?:[.,]\d+)?)(?:[° ]*([SW])\b)?"
    if not (match := re.search(pattern, text, re.IGNORECASE)):
        return math.nan
    return -abs(number(match[1])) if match[2] else number(match[1])


def _delimiter(lines: list[str], is_key: Callable[[list[float]], bool]) -> str:
    sample = lines[len(lines) // 2].strip()
    if marks := [mark for mark in ";\t|" if mark in sample]:
        return marks[0]
    if re.search(r"[\d°] +[-−+\d]", sample):
        return " "
    if not all(re.fullmatch(r"\s*[-−]?\d+(,\d+)?\s*", line) for line in lines):
        return ","
    keys = [number(line.partition(",")[0]) for line in lines]
    return "," if is_key([key for key in keys if not math.isnan(key)]) else ";"


def _cells(line: str, delimiter: str) -> list[str]:
    line = line.strip(" ")[: csv.field_size_limit() - 1]
    return [c.strip() for c in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
