"""Which existing layers a run may replace: earlier results to which the user has added nothing."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import POSITION_FIELDS, Field, Row, kept_names

TELLING_FIELDS = 5  # the first so many tell one kind of result from another


def not_a_result(path: Path) -> SkyShadeError:
    return SkyShadeError(f"{path} holds something other than results. Choose another name.")


def nothing_assessed(path: Path) -> SkyShadeError:
    return SkyShadeError(
        f"No point was assessed, so the earlier results in {path} were left as they are. "
        "Check the input and the messages above, or choose another name."
    )


def assesses(own_fields: Sequence[Field]) -> bool:
    return any(field.name == "status" for field in own_fields)


def any_assessed(rows: Iterable[Row]) -> bool:
    return any(row.get("status") != "failed" for row in rows)


def check_replaceable(
    path: Path, old_names: Sequence[str], input_names: Collection[str], own_fields: Sequence[Field]
) -> None:
    """`input_names` are those of the fields that the new result carries over from its input."""
    telling = {field.name for field in own_fields[:TELLING_FIELDS] if field.type is not bytes}
    if not telling <= set(old_names):
        raise not_a_result(path)
    # Fields before our own are a format's, or an input's that may come again under other names.
    is_plain = path.suffix.lower() == ".gpkg" and not input_names
    suspects = old_names if is_plain else old_names[max(map(old_names.index, telling)) :]
    staying = {"fid", *map(str.lower, input_names)}
    staying |= {field.name for field in POSITION_FIELDS if path.suffix.lower() == ".csv"}
    theirs = kept_names(old_names, own_fields)
    if lost := [n for n in suspects if theirs.get(n) == n and n.lower() not in staying]:
        raise SkyShadeError(
            f"{path} has fields that this run would lose: {', '.join(lost)}. "
            "Choose another name, or delete them first."
        )
