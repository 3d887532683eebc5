from contextlib import nullcontext
from pathlib import Path

import pytest

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import BATTERY_FIELDS, FIELDS, kept_names
from skyshade_qgis.core.io.replaceable import check_replaceable
from skyshade_qgis.core.sources.street.fields import STREET_FIELDS

STREET = [*FIELDS, *STREET_FIELDS]
ASSESSED = [field.name for field in FIELDS]


def test_earlier_results_give_way_but_the_user_s_own_fields_of_those_names_stay():
    assert kept_names([*ASSESSED, "Author", "id"], STREET) == {"Author": "Author_in", "id": "id"}
    assert kept_names([field.name for field in STREET], STREET) == {}
    assert kept_names([*ASSESSED, "panel_w"], FIELDS) == {"panel_w": "panel_w"}
    assert kept_names([*ASSESSED, *(field.name for field in BATTERY_FIELDS)], FIELDS) == {}


@pytest.mark.parametrize(
    ("old", "carried", "lost"),
    [
        (["roof", *ASSESSED], [], "roof"),
        ([*ASSESSED, "roof", "gain"], ASSESSED, "roof, gain"),
        ([*ASSESSED, "latitude"], [], "latitude"),
        (["fid", *ASSESSED, *(field.name for field in BATTERY_FIELDS)], [], None),
        (["note_in", *ASSESSED, "Roof"], ["note", "roof"], None),
    ],
)
def test_results_are_replaced_unless_a_field_of_the_user_s_would_go(old, carried, lost):
    with pytest.raises(SkyShadeError, match=f"lose: {lost}[.]") if lost else nullcontext():
        check_replaceable(Path("town.gpkg"), old, carried, FIELDS)
