"""Figures as a reader sees them."""

import math
from collections.abc import Sequence
from itertools import groupby

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QDate, QLocale

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.translation import tr

UNKNOWN = "–"


def month_name(month: int, form: QLocale.FormatType = QLocale.FormatType.ShortFormat) -> str:
    """January is 1. In the language of QGIS's interface."""
    return _language().standaloneMonthName(month, form)


def today() -> str:
    """With the month's name, which no reader can take for the day."""
    return _language().toString(QDate.currentDate(), tr("d MMMM yyyy"))


def _language() -> QLocale:
    language = QgsApplication.locale()
    return QLocale("en" if language in ("", "C") else language)


def percent(share: float | None) -> str:
    """Rounded down, so that what falls short of a threshold never seems to reach it."""
    return UNKNOWN if share is None else f"{math.floor(share * 1000 + 1e-6) / 10:.1f} %"


def whole_percent(share: float | None) -> str:
    """For sentences, in which a decimal would claim too much."""
    return UNKNOWN if share is None else f"{share * 100:.0f}\u00a0%"


def percent_range(low: float | None, high: float | None) -> str:
    """Rounded outwards."""
    if low is None or high is None:
        return UNKNOWN
    return f"{math.floor(low * 100 + 1e-6)}–{math.ceil(high * 100 - 1e-6)}\u00a0%"


def with_range(caption: str, spread: str) -> str:
    return caption if spread == UNKNOWN else f"{caption} ({spread})"


def about(amount: float | None) -> str:
    """To three figures, such as 11,400. A point never marks thousands: decimals have one."""
    if amount is None:
        return UNKNOWN
    return _language().toString(round(float(f"{amount:.3g}"))).replace(".", "\N{NO-BREAK SPACE}")


def listed(phrases: Sequence[str]) -> str:
    """Such as: A, B and C."""
    return _language().createSeparatedList(phrases)


def whole(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:.0f}"


def plane(row: Row, tilt: str = "tilt", azimuth: str = "azimuth") -> str:
    if row.get("access") is None or row.get(tilt) is None or row.get(azimuth) is None:
        return UNKNOWN
    return f"{row[tilt]:.0f}° / {row[azimuth]:.0f}°"


def compass_point(azimuth_deg: float) -> str:
    names = tr("N NE E SE S SW W NW").split()
    return names[round(azimuth_deg / 45) % len(names)]


def direction(azimuth_deg: float) -> str:
    """The nearest of eight, as a name."""
    names = tr("North, North-east, East, South-east, South, South-west, West, North-west")
    return names.split(", ")[round(azimuth_deg / 45) % 8]


def months(chosen: Months) -> str:
    if chosen == YEAR:
        return tr("all year")
    gap = next(month for month in YEAR if month not in chosen)
    runs = groupby((*YEAR[gap:], *YEAR[:gap]), key=chosen.__contains__)
    spans = (list(map(month_name, run)) for is_chosen, run in runs if is_chosen)
    return ", ".join("–".join(dict.fromkeys([span[0], span[-1]])) for span in spans)


def utc_offset(utc_offset_h: float) -> str:
    hours, minutes = divmod(round(abs(utc_offset_h) * 60), 60)
    sign = "−" if utc_offset_h < 0 else "+"
    return f"{sign}{hours}:{minutes}" if minutes else f"{sign}{hours}"
