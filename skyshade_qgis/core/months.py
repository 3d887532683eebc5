"""A choice of months, as users write it."""

import re
from functools import lru_cache
from itertools import groupby

from skyshade_qgis.core.errors import SkyShadeError

Months = tuple[int, ...]  # ascending, from 1 to 12
YEAR: Months = tuple(range(1, 13))
# Not the calendar module's, which follow the system's language once Qt has started.
MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
SHORT_NAMES = tuple(name[:3] for name in MONTH_NAMES)


@lru_cache(maxsize=16)
def parse_months(text: str, option: str = "MONTHS") -> Months:
    """Such as 6,7,8 or 11-2 or Nov-Feb, or year."""
    if text.strip().lower() == "year":
        return YEAR
    months: set[int] = set()
    spans = re.sub(r"\s*(-|–|\bto\b)\s*", "-", text.lower()).strip(",; ")
    for span in re.split(r"[,;\s]+", spans):
        ends = [_month(word) for word in span.split("-")]
        if len(ends) > 2 or not set(ends) <= set(YEAR):
            raise SkyShadeError(
                "{option} is {given}. Write months like 6,7,8 or 11-2 or Nov-Feb.",
                option=option,
                given=text,
            )
        months.update((ends[0] - 1 + n) % 12 + 1 for n in range((ends[-1] - ends[0]) % 12 + 1))
    return tuple(sorted(months))


@lru_cache(maxsize=16)
def spell_months(months: Months) -> str:
    """In names, since a spreadsheet would take 11-2 for a date."""
    if months == YEAR:
        return "year"
    gap = next(month for month in YEAR if month not in months)
    runs = groupby((*YEAR[gap:], *YEAR[:gap]), key=months.__contains__)
    spans = ([SHORT_NAMES[month - 1] for month in run] for is_chosen, run in runs if is_chosen)
    return ", ".join("-".join(dict.fromkeys([span[0], span[-1]])) for span in spans)


def _month(word: str) -> int:
    if word.isdecimal():
        return int(word)
    short = word[:3].title()
    return SHORT_NAMES.index(short) + 1 if short in SHORT_NAMES else 0
