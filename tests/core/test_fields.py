from skyshade_qgis.core.fields import BATTERY_FIELDS, FIELDS, kept_names
from skyshade_qgis.core.sources.street.fields import STREET_FIELDS

STREET = [*FIELDS, *STREET_FIELDS]
ASSESSED = [field.name for field in FIELDS]


def test_earlier_results_give_way_but_the_user_s_own_fields_of_those_names_stay():
    assert kept_names([*ASSESSED, "Author", "id"], STREET) == {"Author": "Author_in", "id": "id"}
    assert kept_names([field.name for field in STREET], STREET) == {}
    assert kept_names([*ASSESSED, "panel_w"], FIELDS) == {"panel_w": "panel_w"}
    assert kept_names([*ASSESSED, *(field.name for field in BATTERY_FIELDS)], FIELDS) == {}
