"""Text files and the cells of tables, as people and spreadsheets save them."""

import csv
import io
import math
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import chardetng_py
import clevercsv
import webencodings

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io.optional import optional_package
from skyshade_qgis.core.notes.tables import DAMAGED_FILE, HUGE_FILE, UNREADABLE_FILE

LARGEST_FILE_MB = 50
LONGEST_EXCERPT = 60
SEPARATORS, SAMPLE_CHARACTERS = ",;\t|", 10_000
SEPARATORS_OF_NUMBERS = f"{SEPARATORS} "
DAMAGE = (
    csv.Error,
    clevercsv.Error,
    BadZipFile,
    zlib.error,
    OSError,
    KeyError,
    SyntaxError,
    ValueError,
)
PLAIN_DIGITS = str.maketrans(",−", ".-")
_DATE = r"\d{1,4}[-./](\d\d?|[a-z]{3,9})[-./]\d{2,4}|\d\d? [a-z]{3,9} \d{4}"
_CLOCK = r"\d\d?:\d\d(:\d\d)?( [a-z]{2,4}\b)*( ?[-+–] ?\d\d?:\d\d)?"
TIME = re.compile(rf"\b(({_DATE})( {_CLOCK})?|{_CLOCK})", re.I)
SPACED_UNIT = re.compile(r"(?<=\d) k?wh?\b", re.I)
EMPTY = {"", "-", "na", "n/a", "#n/a", "null", "none", "nan"}  # in lower case
THOUSANDS_SPACE = re.compile(r"(?<=\d)\s(?=\d{3}\b)")


class Cells(NamedTuple):
    """A table's rows by their number, from 1. Empty rows, and a row's empty end, are left out."""

    rows: dict[int, list[str]]
    separator: str

    def line(self, number: int) -> str:
        return self.separator.join(self.rows[number])


def read_text(path: Path) -> str:
    """As a browser would: by the byte order mark, else by Firefox's detector."""
    data = _read_bytes(path)
    return webencodings.decode(data, chardetng_py.detect(data, allow_utf8=True))[0]


def read_cells(path: Path, separators: str = SEPARATORS) -> Cells:
    """Of a delimited text, or of the sheet that an Excel workbook opens on."""
    try:
        if path.suffix.lower() == ".xlsx":
            rows, separator = _workbook_rows(path), "\t"
        else:
            rows, separator = _split(read_text(path), separators)
    except DAMAGE as error:
        raise SkyShadeError(DAMAGED_FILE(file=path.name, cause=in_brief(error))) from error
    trimmed = {number: _trimmed(row) for number, row in enumerate(rows, start=1)}
    return Cells({number: row for number, row in trimmed.items() if row}, separator)


def number(cell: str) -> float:
    """A number with a decimal point or comma; NaN if it is none."""
    if "," in cell or " " in cell or not cell.isascii():
        cell = THOUSANDS_SPACE.sub("", cell).translate(PLAIN_DIGITS).removesuffix("°")
    try:
        value = float(cell)
    except ValueError:
        return math.nan
    return value if math.isfinite(value) else math.nan


def excerpt(text: str) -> str:
    """For a message: short, and on one line."""
    return " ".join(text[:LONGEST_EXCERPT].split())


def spreadsheet_safe(cells: Sequence[object]) -> list[object]:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    starts = ("=", "+", "-", "@", "\t", "\r")
    return [f"'{c}" if isinstance(c, str) and c.startswith(starts) else c for c in cells]


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE_MB * 1e6:
            raise SkyShadeError(HUGE_FILE(file=path.name, megabytes=LARGEST_FILE_MB))
        return path.read_bytes()
    except OSError as error:
        raise SkyShadeError(UNREADABLE_FILE(file=str(path), cause=str(error.strerror))) from error


def _split(text: str, separators: str) -> tuple[list[list[str]], str]:
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    # The spaces in 5 May 2024 6:15 PM and in 2.5 kWh part no cells.
    sample = SPACED_UNIT.sub("", TIME.sub("2000-01-01", text[:SAMPLE_CHARACTERS]))
    dialect = clevercsv.Detector().detect(sample, separators)
    separator = (dialect and dialect.delimiter) or ","
    rows = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
    return list(rows), separator


def _workbook_rows(path: Path) -> list[list[str]]:
    openpyxl = optional_package("openpyxl", path)
    book = openpyxl.load_workbook(io.BytesIO(_read_bytes(path)), read_only=True, data_only=True)
    book.active.reset_dimensions()  # some programs write wrong ones
    # Excel keeps a date as its midnight.
    return [
        ["" if value is None else str(value).removesuffix(" 00:00:00") for value in row]
        for row in book.active.values
    ]


def _trimmed(row: list[str]) -> list[str]:
    cells = list(map(str.strip, row))
    while cells and not cells[-1]:
        cells.pop()
    return cells
