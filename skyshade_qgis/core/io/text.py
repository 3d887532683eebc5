"""Text files and tables, as people and spreadsheets save them."""

import csv
import math
import re
from collections.abc import Sequence
from pathlib import Path

from ftfy import guess_bytes

from skyshade_qgis.core.errors import SkyShadeError

LARGEST_FILE_MB = 50
LONGEST_HEADER = 2000
PLAIN_DIGITS = str.maketrans(",−", ".-")
THOUSANDS_SPACE = re.compile(r"(?<=\d)\s(?=\d{3}\b)")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE_MB * 1e6:
            raise SkyShadeError(f"{path.name} is over {LARGEST_FILE_MB} MB. Is it the right file?")
        return guess_bytes(path.read_bytes())[0].removeprefix("\ufeff")
    except OSError as error:
        raise SkyShadeError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise SkyShadeError(f"{path.name} is cut short or is not text. Save it again.") from error


def rows_from(text: str, header: str) -> list[list[str]]:
    """The rows that hold anything, from the first line that the pattern `header` is found in."""
    lines = text.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    for number, line in enumerate(lines):
        delimiter = max(";\t|,", key=line.count)
        if delimiter in line and re.search(header, line[:LONGEST_HEADER], re.IGNORECASE):
            rows = csv.reader(lines[number:], delimiter=delimiter, skipinitialspace=True)
            try:
                return [cells for row in rows if any(cells := list(map(str.strip, row)))]
            except csv.Error as error:
                raise SkyShadeError(f"A table has an unclosed quote ({error}). Mend it.") from error
    return []


def number(cell: str) -> float:
    """A number with a decimal point or comma; NaN if it is none."""
    if "," in cell or " " in cell or not cell.isascii():
        cell = THOUSANDS_SPACE.sub("", cell).translate(PLAIN_DIGITS).removesuffix("°")
    try:
        value = float(cell)
    except ValueError:
        return math.nan
    return value if math.isfinite(value) else math.nan


def spreadsheet_safe(cells: Sequence[object]) -> list[object]:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    starts = ("=", "+", "-", "@", "\t", "\r")
    return [f"'{c}" if isinstance(c, str) and c.startswith(starts) else c for c in cells]
