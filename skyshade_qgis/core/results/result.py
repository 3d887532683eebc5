"""A layer that is about to be written, and its columns in each format."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from skyshade_qgis.core.fields import POSITION_FIELDS, Field, kept_names
from skyshade_qgis.core.io.layers import Layer, Record

HOLD_BINARY = ("", ".gpkg", ".sqlite", ".fgb", ".gdb", ".parquet", ".geoparquet")
RESERVED_NAMES = {
    ".gpkg": {"fid", "geom"},
    ".csv": {field.name for field in POSITION_FIELDS},
    ".parquet": {"geometry"},
    ".geoparquet": {"geometry"},
}
SHAPEFILE_LETTERS = 10


@dataclass(frozen=True)
class Result:
    records: Iterable[Record]
    fields: Sequence[Field]  # our own
    carried: Layer | None  # the layer of the records' sources
    geometry: str  # such as Point; empty if each row stands for one feature of `carried`
    placed_like: Layer | None  # it is stored in this layer's CRS, else in WGS 84…
    crs: str = ""  # …unless this names the one that its shapes are in already
    metadata: Mapping[str, Any] = field(default_factory=dict)  # plain JSON, kept with the layer

    def own_fields(self, suffix: str) -> list[Field]:
        """Those that the format can hold. The suffix is empty for memory or a database."""
        return [each for each in self.fields if each.type is not bytes or suffix in HOLD_BINARY]

    def carried_names(self, suffix: str) -> dict[str, str]:
        """The new name of each field that is carried over. They come before our own."""
        if self.carried is None:
            return {}
        names = kept_names(self.carried.names, self.fields)
        own = {each.name for each in self.fields}
        reserved = own | RESERVED_NAMES.get(suffix, set()) | ({"fid"} if self.geometry else set())
        letters = SHAPEFILE_LETTERS if suffix == ".shp" else None
        for old, new in names.items():
            is_key = old == self.carried.key and old.lower() == "fid" and not self.geometry
            if new.lower()[:letters] in reserved and not is_key:
                taken = reserved | {name.lower() for name in names.values()}
                stem = old[: letters and letters - 4]
                suffixed = (f"{stem}_in{n if n > 1 else ''}" for n in count(1))
                names[old] = next(name for name in suffixed if name.lower() not in taken)
        return names
