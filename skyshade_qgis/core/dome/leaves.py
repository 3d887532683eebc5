"""When trees are in leaf, and what follows for a photo from the other months."""

from datetime import datetime

from skyshade_qgis.core.dome.grid import Dome, sky_view_factors
from skyshade_qgis.core.months import YEAR, Months, spell_months
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.photos import LEAFLESS, LEAVES_ASSUMED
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


def for_all_seasons(
    dome: Dome, place: Place | None, taken: datetime | None, keep_bare: bool = False
) -> Dome:
    """A winter photo's see-through crowns count as in leaf in summer, or else get a warning."""
    if place is None or not (warning := leafless_note(dome, place, taken)):
        return dome
    notes, months = dome.provenance.notes, usual_leaf_months(place)
    if keep_bare:
        return dome.described(notes=(*notes, warning))
    assumed = LEAVES_ASSUMED(months=spell_months(months))
    return dome.described(leaf_months=months, leaves_assumed=True, notes=(*notes, assumed))
