"""An output's fields: the input's, renamed where they clash, and then our own."""

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsField,
    QgsFieldConstraints,
    QgsFields,
)

from skyshade_qgis.bridge.features import qgis_field, to_qgis
from skyshade_qgis.core.fields import POSITION_FIELDS, Field, Row, kept_names

HOLD_BINARY = ("", ".gpkg", ".sqlite", ".fgb", ".gdb", ".parquet")  # "" is memory or a database


class OutputFields:
    def __init__(self, input_fields: QgsFields, own_fields: Sequence[Field], suffix: str) -> None:
        from skyshade_qgis.core.io.text import spreadsheet_safe

        own = [field for field in own_fields if field.type is not bytes or suffix in HOLD_BINARY]
        self.lacks_domes = len(own) < len(own_fields)
        has_position = any(input_fields.lookupField(f.name) >= 0 for f in POSITION_FIELDS)
        self.adds_position = suffix == ".csv" and not has_position
        own += POSITION_FIELDS * self.adds_position

        self._kept = _kept_fields(input_fields, own_fields, suffix)
        self._names = [field.name for field in own]
        self._converted = [at for at, field in enumerate(own) if field.type not in (float, int)]
        self._as_text = spreadsheet_safe if suffix == ".csv" else list
        edited_at = input_fields.lookupField("edited")
        is_replaced = "edited" in self._names and edited_at >= 0 and edited_at not in self._kept
        self._edited_at = edited_at if is_replaced else None
        self.fields = QgsFields()
        for field in (*self._kept.values(), *map(qgis_field, own)):
            self.fields.append(field)

    def values(self, row: Row, attributes: Sequence[Any]) -> list[Any]:
        own = list(map(row.get, self._names))
        for at in self._converted:
            own[at] = to_qgis(own[at])
        return self._as_text([attributes[at] for at in self._kept] + own)

    def drops_correction(self, row: Row, attributes: Sequence[Any]) -> bool:
        was_edited = self._edited_at is not None and attributes[self._edited_at] == 1
        return was_edited and not row.get("edited")


def _kept_fields(
    fields: QgsFields, own_fields: Sequence[Field], suffix: str
) -> dict[int, QgsField]:
    """The input's fields by their index."""
    kept, names = {}, kept_names(fields.names(), own_fields)
    own = {field.name for field in own_fields}
    for name, new_name in names.items():
        field = kept[fields.indexOf(name)] = QgsField(fields.field(name))
        field.setName(new_name)
        if not suffix:  # for a temporary layer QGIS drops these, with a warning for each
            field.setAlias("")
            field.setComment("")
        if _clashes(field, own, suffix):
            taken = own | {other.lower() for other in names.values()}
            free = (f"{name[:6]}_in{n}" for n in ("", *range(2, len(taken) + 2)))
            names[name] = next(new for new in free if new.lower() not in taken)
            field.setName(names[name])
    return kept


def _clashes(field: QgsField, own: set[str], suffix: str) -> bool:
    """A Shapefile cuts names to ten letters. A GeoPackage has its own geom, and fid is its key."""
    name = field.name().lower()
    if suffix == ".gpkg" and name == "fid":
        unique = QgsFieldConstraints.Constraint.ConstraintUnique
        return not (field.isNumeric() and field.constraints().constraints() & unique)
    return (suffix == ".gpkg" and name == "geom") or (suffix == ".shp" and name[:10] in own)
