"""What a run may do with the layer that is already where its output goes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, POSITION_FIELDS, Row, has_figures, kept_names
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.io.replaceable import not_a_result
from skyshade_qgis.core.results.result import Result

PHOTOS = "photos"  # in a survey's metadata: the mark of each photo that has, or had, a row
TELLING_FIGURES = ("svf", "access", "kwh_m2")  # each needs more than the one before
TELLING_FIELDS = 5  # the first so many tell one kind of result from another


class _Held(NamedTuple):
    """What a layer holds that a run may lose."""

    corrections: set[str]
    photos: set[str | None]
    typed_cells: set[tuple]  # those that earlier runs have carried along
    kinds: Counter[str]


def in_place_of(old: Layer, new: Result, inputs: Iterable[Layer], path: Path) -> Result:
    """What is written over `old`. A SkyShadeError says what would be lost.

    It is asked before the work, with no records yet, and again just before they are written.
    `old` is closed by the time the returned records are read: list its `features` here.
    """
    if lost := _lost_fields(old, new, path):
        raise SkyShadeError(
            "{path} has fields that this run would lose: {names}. Choose another name, or delete "
            "them first.",
            path=path,
            names=", ".join(lost),
        )
    held, of_input = _held_in(old), cache(_held_in)

    def nowhere_else(part: Callable[[_Held], set]) -> set:
        """What an input holds too is only a copy."""
        return part(held) and part(held).difference(*map(part, map(of_input, inputs)))

    if lost_corrections := nowhere_else(lambda each: each.corrections):
        raise SkyShadeError(
            "{path} holds corrections made by hand, at {count} of its points, which this run "
            "would lose. Choose another name, or recalculate it for new figures.",
            path=path,
            count=len(lost_corrections),
        )
    if PHOTOS in old.metadata and nowhere_else(lambda each: each.photos):
        raise SkyShadeError(
            "{path} is a survey of other photos, which this run would lose. Choose another name.",
            path=path,
        )
    if nowhere_else(lambda each: each.typed_cells):
        raise changed_by_hand(path)
    if not any(field.name == "status" for field in new.fields):
        return new
    return replace(new, records=_unless_poorer(new.records, held.kinds, path))


def is_survey(layer: Layer) -> bool:
    """Assessed points with their domes, and no later job's results that would go stale."""
    dropped = set(layer.names) - kept_names(layer.names, FIELDS).keys()
    is_plain = {name.lower() for name in dropped} <= {field.name for field in FIELDS}
    return layer.has_domes and has_figures(layer.names) and is_plain


def changed_by_hand(path: Path) -> SkyShadeError:
    return SkyShadeError(
        "{path} was changed by hand since it was written, and this run would undo that. Choose "
        "another name, or delete the old result first.",
        path=path,
    )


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


def _held_in(layer: Layer) -> _Held:
    """In one reading, since the domes make a layer large."""
    held, edited_domes = _Held(set(), set(), set(), Counter()), []
    for feature in layer.unchecked_features():
        row, photo = feature.row, feature.row.get("photo")
        held.photos.add(photo)
        held.typed_cells.update((photo, name) for name in str(row.get("typed") or "").split())
        held.kinds.update(_kinds(row))
        if layer.has_domes and row["dome"] and row.get("edited", True):
            edited_domes.append(row["dome"])
    if edited_domes:
        from skyshade_qgis.core.sources.photo.editing.correction import corrections_in  # slow

        held.corrections.update(corrections_in(edited_domes))
    return held


def _kinds(row: Row) -> list[str]:
    return ["row", *(name for name in TELLING_FIGURES if row.get(name) not in (None, ""))]


def _unless_poorer(records: Iterable[Record], old: Counter[str], path: Path) -> Iterator[Record]:
    """A run on fewer points is fine. One that leaves more of them without a figure is not."""
    new: Counter[str] = Counter()
    for record in records:
        new.update(_kinds(record.row))
        yield record
    for name in TELLING_FIGURES:
        has_more_gaps = new["row"] - new[name] > old["row"] - old[name]
        if new[name] < old[name] and (has_more_gaps or not new[name]):
            raise SkyShadeError(
                "Only {new} points got a value for {name}, where {old} have one in {path}, so the "
                "earlier results were left as they are. Check the messages above, or choose "
                "another name.",
                new=new[name],
                name=name,
                old=old[name],
                path=path,
            )
