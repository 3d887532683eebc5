"""Options that name a field of the user's layer."""

import math
from collections.abc import Collection

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.text import number


def find_field(names: Collection[str], *wanted: str) -> str | None:
    """The first of `wanted` that the layer has, as the layer spells it."""
    spelled = {name.casefold(): name for name in names}
    return next((spelled[w.casefold()] for w in wanted if w.casefold() in spelled), None)


def named_field(option_name: str, written: str | None, names: Collection[str]) -> str | None:
    """None if the option is empty."""
    wanted = str(written or "").strip().strip('"')
    found = find_field(names, wanted)
    if wanted and not found:
        raise SkyShadeError(
            "{option} is {wanted}, but the layer has no such field. It has: {names}.",
            option=option_name,
            wanted=wanted,
            names=", ".join(names) or "none",
        )
    return found


class Amount:
    """From 0 to `highest`: one number for all features, or each one's own from a field."""

    def __init__(
        self, option_name: str, written: str, names: Collection[str], highest: float
    ) -> None:
        self._name, self._highest, self._written = option_name, highest, written
        is_number = not math.isnan(number(str(self._written).strip()))
        self.field = None if is_number else named_field(option_name, written, names)
        self.is_given = is_number or bool(self.field)
        if is_number:
            self.of({})

    def of(self, row: Row) -> float | None:
        cell = row.get(self.field) if self.field else self._written
        if cell is None or not str(cell).strip():
            return None
        if not 0 <= (value := number(str(cell).strip())) <= self._highest:
            raise SkyShadeError(
                "{option} is {cell}. Give 0 to {highest:g}.",
                option=self._name,
                cell=cell,
                highest=self._highest,
            )
        return value
