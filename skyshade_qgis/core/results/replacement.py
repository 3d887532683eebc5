"""What a run may do with the layer that is already where its output goes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, POSITION_FIELDS, Row, has_figures, kept_names
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.io.replaceable import not_a_result
from skyshade_qgis.core.results.result import Result

PHOTOS = "photos"  # in a survey's metadata: the mark of each photo that has, or had, a row
TELLING_FIGURES = ("svf", "access", "kwh_m2")  # each needs more than the one before
TELLING_FIELDS = 5  # the first so many tell one kind of result from another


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
    # A correction that an input holds too is only a copy.
    if (lost_corrections := _corrections(old)) and (
        lost_corrections := lost_corrections.difference(*map(_corrections, inputs))
    ):
        raise SkyShadeError(
            "{path} holds corrections made by hand, at {count} of its points, which this run "
            "would lose. Choose another name, or recalculate it for new figures.",
            path=path,
            count=len(lost_corrections),
        )
    if PHOTOS in old.metadata and _photos(old).difference(*map(_photos, inputs)):
        raise SkyShadeError(
            "{path} is a survey of other photos, which this run would lose. Choose another name.",
            path=path,
        )
    if _typed_cells(old).difference(*map(_typed_cells, inputs)):
        raise changed_by_hand(path)
    if not any(field.name == "status" for field in new.fields):
        return new
    tally = Counter(kind for feature in old.unchecked_features() for kind in _kinds(feature.row))
    return replace(new, records=_unless_poorer(new.records, tally, path))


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


def _corrections(layer: Layer) -> set[str]:
    if not layer.has_domes:
        return set()
    rows = (feature.row for feature in layer.unchecked_features())
    if not (domes := [row["dome"] for row in rows if row["dome"] and row.get("edited", True)]):
        return set()
    from skyshade_qgis.core.sources.photo.editing.correction import corrections_in  # slow

    return set(corrections_in(domes))


def _photos(layer: Layer) -> set[str | None]:
    return {feature.row.get("photo") for feature in layer.unchecked_features()}


def _typed_cells(layer: Layer) -> set[tuple]:
    """Those that earlier runs have carried along."""
    if "typed" not in layer.indices:
        return set()
    rows = (feature.row for feature in layer.unchecked_features())
    return {(row.get("photo"), name) for row in rows for name in (row["typed"] or "").split()}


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
