"""Figures as a reader sees them."""

import math
from itertools import groupby

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.translation import tr

UNKNOWN = "–"


def month_name(month: int, form: QLocale.FormatType = QLocale.FormatType.ShortFormat) -> str:
    """January is 1. In the language of QGIS's interface."""
    language = QgsApplication.locale()
    return QLocale("en" if language in ("", "C") else language).standaloneMonthName(month, form)


def percent(share: float | None) -> str:
    """Rounded down, so that what falls short of a threshold never seems to reach it."""
    return UNKNOWN if share is None else f"{math.floor(share * 1000 + 1e-6) / 10:.1f} %"


def whole(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:.0f}"


def plane(row: Row, tilt: str = "tilt", azimuth: str = "azimuth") -> str:
    if row.get("access") is None or row.get(tilt) is None or row.get(azimuth) is None:
        return UNKNOWN
    return f"{row[tilt]:.0f}° / {row[azimuth]:.0f}°"


def compass_point(azimuth_deg: float) -> str:
    names = tr("N NE E SE S SW W NW").split()
    return names[round(azimuth_deg / 45) % len(names)]


def months(chosen: Months) -> str:
    if chosen == YEAR:
        return tr("all year")
    gap = next(month for month in YEAR if month not in chosen)
    runs = groupby((*YEAR[gap:], *YEAR[:gap]), key=chosen.__contains__)
    spans = (list(map(month_name, run)) for is_chosen, run in runs if is_chosen)
    return ", ".join("–".join(dict.fromkeys([span[0], span[-1]])) for span in spans)


def utc_offset(utc_offset_h: float) -> str:
    hours, minutes = divmod(round(abs(utc_offset_h) * 60), 60)
    return f"{'−' if utc_offset_h < 0 else '+'}{hours}" + f":{minutes}" * bool(minutes)
