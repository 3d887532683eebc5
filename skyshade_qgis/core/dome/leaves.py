"""When trees are in leaf, and the doubt about a photo from the other months."""

from datetime import datetime

from skyshade_qgis.core.dome.grid import Dome, sky_view_factors
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.photos import LEAFLESS
from skyshade_qgis.core.place import Place

NORTHERN, SOUTHERN = (5, 6, 7, 8, 9, 10), (1, 2, 3, 4, 11, 12)
TROPIC_DEG = 23.4
NOTED_SVF = 0.02  # of sky that shows through crowns


def usual_leaf_months(place: Place) -> Months:
    if abs(place.latitude) < TROPIC_DEG:
        return YEAR
    return NORTHERN if place.latitude > 0 else SOUTHERN


def leafless_note(dome: Dome, place: Place | None, taken: datetime | None) -> Note | None:
    if not (place and taken) or dome.provenance.leaf_months:
        return None
    if taken.month in usual_leaf_months(place):
        return None
    bare_svf, leafy_svf = (sky_view_factors(each.at_least)[0] for each in (dome, dome.in_leaf))
    return LEAFLESS() if bare_svf - leafy_svf >= NOTED_SVF else None
