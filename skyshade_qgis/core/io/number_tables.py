"""Tables of numbers, which may have a header or none: horizons and loads."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import Cells, excerpt, number
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import tables as notes

# A number, unless it starts a title such as "2024 survey"; the mark of a missing one; or a
# spreadsheet's error, such as #VALUE!, which is no comment.
_DATA = re.compile(
    r"""[\s"',;|]*[-−+]?\.?\d(?![\d.]*\s+(?!kwh|\w+ \d)[a-z]{3})|(#?n/?a|nan|null|-)$"""
    r"|(?-i:#[A-Z/0]+[!?]|#N/A)",
    re.I,
)


@dataclass(frozen=True)
class NumberTable:
    name: str
    rows: dict[int, list[str]]  # by their line, and all of one width
    titles: list[str]  # lower case; empty without a header
    above: str = ""  # the lines before the numbers

    @property
    def width(self) -> int:
        return len(next(iter(self.rows.values())))

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.rows.values()]

    def titled(self, pattern: str) -> list[int]:
        return [at for at, title in enumerate(self.titles) if re.search(pattern, title)]

    def pair(self, first: str, second: str, header: str) -> tuple[int, int]:
        """Two columns by the patterns of their titles, or the only two in their order."""
        if firsts := self.titled(first):
            others = [at for at in range(self.width) if at != firsts[0]]
            if seconds := [at for at in others if at in self.titled(second) or self.width == 2]:
                return firsts[0], seconds[0]
        if self.width != 2:
            raise SkyShadeError(
                notes.UNCLEAR_COLUMNS(file=self.name, count=self.width, titles=header)
            )
        return (1, 0) if self.titled(second) == [0] else (0, 1)

    def numbers(
        self, column: int, lowest: float, highest: float, parse: Callable[[str], float] = number
    ) -> list[float]:
        values = list(map(parse, self.cells(column)))
        for value, (line, row) in zip(values, self.rows.items(), strict=True):
            if not lowest <= value <= highest:
                fault = notes.BAD_CELL(
                    file=self.name,
                    line=line,
                    column=column + 1,
                    cell=excerpt(row[column]),
                    lowest=lowest,
                    highest=highest,
                )
                raise SkyShadeError(fault)
        return values

    def unused(self, used: Collection[int]) -> Note | None:
        titles = [title or f"#{at + 1}" for at, title in enumerate(self.titles) if at not in used]
        return notes.UNUSED_COLUMNS(file=self.name, titles=", ".join(titles)) if titles else None


def number_table(
    cells: Cells, name: str, is_key: Callable[[list[float]], bool], most_lines: int
) -> NumberTable:
    """Text above and below the numbers is passed over.

    `is_key` knows a first column by its values, which tells pairs like 10,5 from decimal commas.
    """
    if len(cells.rows) > most_lines:
        raise SkyShadeError(notes.LONG_TABLE(file=name, lines=most_lines))
    data = _data_rows(cells, name)
    first = min(data)
    above = [at for at in cells.rows if at < first]
    if all(re.fullmatch(r"([-−]?\d+(,\d+)?( +|$)){1,2}", cells.line(at)) for at in data):
        keys = [number(row[0]) for row in data.values()]
        if not is_key([key for key in keys if not math.isnan(key)]):
            data = {at: cells.line(at).split() for at in data}

    used = sorted({column for row in data.values() for column, cell in enumerate(row) if cell})
    rows = {at: [row[c] if c < len(row) else "" for c in used] for at, row in data.items()}
    headers = ([cell for cell in cells.rows[at] if cell != "#"] for at in reversed(above))
    header = next((row for row in headers if len(row) > used[-1]), [])
    is_sentence = cells.separator == " " and len(header) != len(used)
    titles = [header[column].lower() for column in used] if header and not is_sentence else []
    return NumberTable(name, rows, titles, "\n".join(map(cells.line, above)))


def _data_rows(cells: Cells, name: str) -> dict[int, list[str]]:
    """Those that start with a number, or with the label that most rows share, as a meter's do."""
    starts = Counter(row[0] for row in cells.rows.values() if row[0] and len(row) > 2)
    labels = {label for label, count in starts.items() if count > max(len(cells.rows) / 2, 2)}
    data = {
        at: row for at, row in cells.rows.items() if row[0] in labels or _DATA.match(cells.line(at))
    }
    if not data:
        raise SkyShadeError(notes.NO_NUMBERS(file=name))
    first, last = min(data), max(data)
    above = [row for at, row in cells.rows.items() if at < first]
    for at, row in cells.rows.items():
        is_remark = row in above or row[0].startswith("#")
        if first < at < last and at not in data and not is_remark:
            raise SkyShadeError(
                notes.STRAY_LINE(line=at, file=name, content=excerpt(cells.line(at)))
            )
    return data
