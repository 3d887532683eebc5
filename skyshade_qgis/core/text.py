"""Text files and tables, as people and spreadsheets save them."""

import csv
import math
import re
from collections.abc import Sequence
from pathlib import Path

from charset_normalizer import from_bytes

from skyshade_qgis.core.errors import SkyShadeError

LARGEST_FILE_MB = 50


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE_MB * 1e6:
            raise SkyShadeError(f"{path.name} is over {LARGEST_FILE_MB} MB. Is it the right file?")
        data = path.read_bytes()
    except OSError as error:
        raise SkyShadeError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return str(from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best() or "")


def rows_from(text: str, header: str) -> list[list[str]]:
    """The rows that hold anything, from the first line that the pattern `header` is found in."""
    lines = text.splitlines()
    for number, line in enumerate(lines):
        if re.search(header, line, re.IGNORECASE):
            try:
                delimiter = csv.Sniffer().sniff(line.strip(), ",;\t|").delimiter
                rows = csv.reader(lines[number:], delimiter=delimiter, skipinitialspace=True)
                stripped = ([cell.strip() for cell in row] for row in rows)
                return [row for row in stripped if any(row)]
            except csv.Error:
                continue  # a title that only mentions the header's words
    return []


def number(cell: str) -> float:
    """A number with a decimal point or comma; NaN if it is none."""
    try:
        value = float(cell.replace(",", ".").replace("−", "-").removesuffix("°"))
    except ValueError:
        return math.nan
    return value if math.isfinite(value) else math.nan


def spreadsheet_safe(cells: Sequence[object]) -> list[object]:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    starts = ("=", "+", "-", "@", "\t", "\r")
    return [f"'{c}" if isinstance(c, str) and c.startswith(starts) else c for c in cells]
