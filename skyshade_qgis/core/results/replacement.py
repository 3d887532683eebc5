"""What a run may do with the layer that is already where its output goes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import POSITION_FIELDS, kept_names
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.io.replaceable import not_a_result
from skyshade_qgis.core.results.result import Result

TELLING_FIELDS = 5  # the first so many tell one kind of result from another


def in_place_of(old: Layer, new: Result, inputs: Iterable[Layer], path: Path) -> Result:
    """What is written over `old`. A SkyShadeError says what would be lost.

    It is asked before the work, with no records yet, and again just before they are written.
    `old` is closed by the time the returned records are read: list its `features` here.
    """
    if lost := _lost_fields(old, new, path):
        raise SkyShadeError(
            f"{path} has fields that this run would lose: {', '.join(lost)}. "
            "Choose another name, or delete them first."
        )
    # A correction that an input holds too is only a copy.
    if (lost_corrections := _corrections(old)) and (
        lost_corrections := lost_corrections.difference(*map(_corrections, inputs))
    ):
        raise SkyShadeError(
            f"{path} holds corrections made by hand, at {len(lost_corrections)} of its points, "
            "which this run would lose. Choose another name, or recalculate it for new figures."
        )
    assesses = any(field.name == "status" for field in new.fields)
    if assesses and any(f.row.get("status") != "failed" for f in old.unchecked_features()):
        return replace(new, records=_unless_all_failed(new.records, path))
    return new


def _lost_fields(old: Layer, new: Result, path: Path) -> list[str]:
    """Those that the user added. Without our metadata, as 0.2.0 wrote it, the names must tell."""
    names, suffix = [name.lower() for name in old.names], path.suffix.lower()
    telling = {field.name for field in new.fields[:TELLING_FIELDS] if field.type is not bytes}
    if not telling <= {*old.metadata.get("fields", ()), *names}:
        raise not_a_result(path)
    staying = {"fid", *map(str.lower, new.carried.names if new.carried else ())}
    staying |= {field.name for field in POSITION_FIELDS if suffix == ".csv"}
    if new.carried or suffix != ".gpkg":  # an input's fields may come again under other names
        before_ours = [] if old.metadata else names[: max(map(names.index, telling))]
        staying |= {*map(str.lower, old.metadata.get("carried", ())), *before_ours}
    theirs = kept_names(old.names, new.fields)
    return [name for name in old.names if theirs.get(name) == name and name.lower() not in staying]


def _corrections(layer: Layer) -> set[str]:
    if not layer.has_domes:
        return set()
    rows = (feature.row for feature in layer.unchecked_features())
    if not (domes := [row["dome"] for row in rows if row["dome"] and row.get("edited", True)]):
        return set()
    from skyshade_qgis.core.sources.photo.editing.correction import corrections_in  # slow

    return set(corrections_in(domes))


def _unless_all_failed(records: Iterable[Record], path: Path) -> Iterator[Record]:
    has_results = False
    for record in records:
        has_results |= record.row["status"] != "failed"
        yield record
    if not has_results:
        raise SkyShadeError(
            f"No point was assessed, so the earlier results in {path} were left as they are. "
            "Check the input and the messages above, or choose another name."
        )
