"""Which existing layers a run may replace: earlier results to which the user has added nothing."""

from collections.abc import Collection, Sequence
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import BATTERY_FIELDS, CHANGE_FIELDS, Field

TELLING_FIELDS = 5  # the first so many tell one kind of result from another


def not_a_result(path: Path) -> SkyShadeError:
    return SkyShadeError(f"{path} holds something other than results. Choose another name.")


def all_failed(path: Path) -> SkyShadeError:
    return SkyShadeError(
        f"Every point failed, so the earlier results in {path} were left as they are. "
        "Mend the causes above, or choose another name."
    )


def check_replaceable(
    path: Path, old_names: Sequence[str], new_names: Collection[str], own_fields: Sequence[Field]
) -> None:
    """A result's own fields are its last, so what follows them was added afterwards."""
    telling = {field.name for field in own_fields[:TELLING_FIELDS] if field.type is not bytes}
    if not telling <= set(old_names):
        raise not_a_result(path)
    own = {field.name for field in (*own_fields, *BATTERY_FIELDS, *CHANGE_FIELDS)}
    last = max(at for at, name in enumerate(old_names) if name in own)
    staying = {name.lower() for name in new_names}
    if lost := [name for name in old_names[last + 1 :] if name.lower() not in staying]:
        raise SkyShadeError(
            f"{path} has fields that this run would lose: {', '.join(lost)}. "
            "Choose another name, or delete them first."
        )
