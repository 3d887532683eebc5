"""Writing a layer aside, so that its destination changes all at once or not at all."""

import shutil
import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import cannot_write, move_over

DATABASES = (".gpkg", ".sqlite")
SHAPEFILE_INDEXES = (".qix", ".sbn", ".sbx")
PATIENCE_S = 10  # with another program's lock
SCRATCH, ABANDONED_AFTER_S = ".skyshade-", 86_400


class _InUse(sqlite3.Error):
    pass


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A path in a scratch folder. A database's begins as a copy of it.

    A database is copied there and back by SQLite itself: QGIS may have it open, with saved edits
    that are still in its write-ahead log, and swapping the file would lose them.
    """
    is_database = path.suffix.lower() in DATABASES
    # QGIS takes all that follows the first dot of a database's name for its format.
    name = path.stem.replace(".", "_") + path.suffix if is_database else path.name
    # On Windows, a file from one of tempfile's folders would stay closed to colleagues.
    scratch = path.parent / f"{SCRATCH}{uuid.uuid4().hex[:8]}" / name
    try:
        _sweep(path.parent)
        scratch.parent.mkdir(parents=True)
        with suppress(OSError):
            scratch.parent.chmod(0o700)  # it may hold a private file's copy; Windows ignores this
        with ExitStack() as stack:
            stack.callback(shutil.rmtree, scratch.parent, ignore_errors=True)
            live = _Database(path, scratch, stack) if is_database and has_content(path) else None
            yield scratch
            try:
                if live:
                    live.take(scratch)
                elif is_database and has_content(path):
                    raise _InUse
                else:
                    _move_all(scratch, path)
            except _InUse:
                raise _kept_aside(scratch, path) from None
    except (OSError, sqlite3.Error) as error:
        raise cannot_write(path, error) from error


def _sweep(folder: Path) -> None:
    """Removes the scratch folders that killed runs have left."""
    for scratch in folder.glob(SCRATCH + "[0-9a-f]" * 8):
        with suppress(OSError):
            changed_s = max(path.stat().st_mtime for path in (scratch, *scratch.iterdir()))
            if changed_s < time.time() - ABANDONED_AFTER_S:
                shutil.rmtree(scratch)


class _Database:
    def __init__(self, path: Path, copy: Path, stack: ExitStack) -> None:
        self._path, self._watcher = path, stack.enter_context(_connected(path))
        self._copied_version = self._version()
        with _connected(copy) as target:
            self._watcher.backup(target, progress=_give_up_if_locked)

    def take(self, copy: Path) -> None:
        """In one transaction, and only if nobody has written since the copy was made."""
        try:
            self._watcher.execute("BEGIN IMMEDIATE")  # waits for whoever is writing
        except sqlite3.OperationalError as error:
            raise _InUse from error
        if self._version() != self._copied_version:
            raise _InUse
        with _connected(copy) as source, _connected(self._path) as target:
            self._watcher.rollback()
            source.backup(target, progress=_give_up_if_locked)

    def _version(self) -> int:
        return self._watcher.execute("PRAGMA data_version").fetchall()[0][0]


def _connected(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=PATIENCE_S))


def _give_up_if_locked(status: int, *_: int) -> None:
    if status in (5, 6):  # SQLITE_BUSY and SQLITE_LOCKED, which Python would retry for ever
        raise _InUse("another program has locked it")


def _move_all(scratch: Path, path: Path) -> None:
    """A Shapefile is several files, and its old spatial index would hide the new points."""
    for file in list(scratch.parent.iterdir()):
        move_over(file, path.with_name(file.name.replace(scratch.stem, path.stem, 1)))
    for suffix in SHAPEFILE_INDEXES if path.suffix.lower() == ".shp" else ():
        path.with_suffix(suffix).unlink(missing_ok=True)


def _kept_aside(scratch: Path, path: Path) -> SkyShadeError:
    with suppress(OSError):
        shutil.copymode(path, scratch)
    aside = shutil.move(scratch, path.with_stem(f"{path.stem}-{uuid.uuid4().hex[:6]}"))
    return SkyShadeError(
        "Another program or run is writing to {path}, so it was left as it is. The results are in "
        "{aside}.",
        path=path,
        aside=aside,
    )
