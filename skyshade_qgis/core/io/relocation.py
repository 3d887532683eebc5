"""Finding a survey's files again after its folder was renamed, or moved to another computer."""

from collections.abc import Sequence
from pathlib import Path, PureWindowsPath


def relocated(written: str, folders: Sequence[Path]) -> Path | None:
    """The file that a stored path names: as written, else by its longest tail under a folder.

    A layer often lies in a subfolder of its project, so each folder's parent is tried too.
    """
    parts = PureWindowsPath(written).parts  # which splits the paths of any system
    if len(parts) < 2:
        return None
    homes = [*folders, *(folder.parent for folder in folders)]
    tails = (home.joinpath(*parts[at:]) for at in range(1, len(parts)) for home in homes)
    return next((path for path in (Path(written), *tails) if path.is_file()), None)
