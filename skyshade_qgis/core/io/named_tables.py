"""Tables of photos or points, whose columns are found by their titles."""

import re
from dataclasses import dataclass
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number, read_text, rows_from

SPELLINGS = {  # the earlier wins
    "photo": "photo|file|filename|file.name|image|picture|name|path|sourcefile",
    "latitude": "latitude|lat|gpslatitude|y",
    "longitude": "longitude|lon|long|lng|gpslongitude|x",
    "heading": "heading|direction|bearing|gpsimgdirection",
    "date": "date",
    "time": "time|taken|datetime|date.time|timestamp|utc|time.utc",
}
LARGEST_DEG = {"latitude": 90, "longitude": 180, "heading": 360}
HEMISPHERES = {"latitude": "NS", "longitude": "EW"}
EMPTY = {"", "-", "na", "n/a", "#n/a", "null", "none", "nan"}


@dataclass(frozen=True)
class NamedTable:
    header: list[str]
    rows: list[list[str]]  # no shorter than the header
    index: dict[str, int]  # of the columns that SPELLINGS knows

    def known_cells(self, row: list[str]) -> dict[str, str]:
        return {name: row[at] for name, at in self.index.items() if row[at].lower() not in EMPTY}


def named_table(path: Path, *needed: list[str]) -> NamedTable:
    """Its header is the first line with a column from each of the lists; empty without one."""
    spellings = ("|".join(SPELLINGS[name] for name in names) for names in needed)
    pattern = "^" + "".join(rf"(?=(.*[,;\t|])?\W*({each})\b)" for each in spellings)
    header, *rows = rows_from(read_text(path), pattern) or [[]]
    if any(any(row[len(header) :]) for row in rows):
        raise SkyShadeError(
            f"{path.name} has a row with more cells than its header. With decimal commas, "
            "save it with semicolons."
        )
    titles = [re.sub(r"[\W_]+", " ", title).strip().lower() for title in header]
    index: dict[str, int] = {}
    for name, spelled in SPELLINGS.items():
        for spelling in spelled.split("|"):
            for at, title in enumerate(titles):
                if re.fullmatch(rf"{spelling}( deg| degrees| utc| wgs ?84)?", title):
                    index.setdefault(name, at)
    padded = [row + [""] * (len(header) - len(row)) for row in rows if row != header]
    return NamedTable(header, padded, index)


def degrees(name: str, cell: str) -> float | None:
    """Such as -8.25 or 8.25 W; None if it is no latitude, longitude or heading."""
    letters, cell = HEMISPHERES.get(name, ""), cell.upper()
    value = number(cell.strip(f"{letters} "))
    if not abs(value) <= LARGEST_DEG[name]:
        return None
    return -abs(value) if letters and letters[1] in cell else value
