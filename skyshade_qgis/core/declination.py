"""The angle from true to magnetic north."""

from datetime import date
from functools import cache

from pygeomag import GeoMag, decimal_year_from_date

from skyshade_qgis.core.place import Place

MODEL_YEARS = (2010, 2029.99)  # beyond them the nearest is used


def declination_deg(place: Place, day: date | None = None) -> float:
    """By the World Magnetic Model, east positive: add it to a compass heading."""
    first, last = MODEL_YEARS
    year = min(max(decimal_year_from_date(day or date.today()), first), last)
    return _model(int(year // 5 * 5)).calculate(*place, 0, year).d


@cache
def _model(base_year: int) -> GeoMag:
    return GeoMag(base_year=base_year)
