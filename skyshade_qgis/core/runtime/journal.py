"""A run's finished work, kept on disk until its output is written, so that it can resume."""

import hashlib
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.runtime.progress import Progress

Value = TypeVar("Value")
FORMAT_VERSION = 4
LARGEST_BYTES, LONGEST_DAYS = 5 * 10**9, 14  # of all the runs that wait to be resumed


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def file_digest(path: Path) -> str:
    """Empty for a file that cannot be read."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def surplus(paths: Iterable[Path], largest_bytes: int, longest_days: int) -> list[Path]:
    """The files that must go for the rest to be that small and that fresh: the oldest."""
    files = []
    for path in paths:
        with suppress(OSError):  # another run has just removed it
            status = path.stat()
            files.append((status.st_mtime, status.st_size, path))
    total_bytes, earliest_s, found = 0, time.time() - longest_days * 86400, []
    for changed_s, size_bytes, path in sorted(files, reverse=True):
        total_bytes += size_bytes
        if total_bytes > largest_bytes or changed_s < earliest_s:
            found.append(path)
    return found


class Journal:
    """Typed values by name, for any thread. One run holds the file, till it ends or is killed."""

    def __init__(self, path: Path | None = None) -> None:
        """Without a path it is a temporary file. Raises sqlite3.Error."""
        self._path, self._lock, self.is_needed_again = path, threading.Lock(), False
        self._database = sqlite3.connect(path or "", timeout=0, check_same_thread=False)
        try:
            self._database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS entries (name TEXT PRIMARY KEY, value BLOB);"
            )
        except sqlite3.Error:
            self._database.close()
            raise

    def __bool__(self) -> bool:
        return bool(self._run("SELECT 1 FROM entries LIMIT 1"))

    def __contains__(self, name: str) -> bool:
        return bool(self._run("SELECT 1 FROM entries WHERE name = ?", name))

    def load(self, name: str, kind: type[Value]) -> Value | None:
        found = self._run("SELECT value FROM entries WHERE name = ?", name)
        return next(_undamaged(found, kind), None)

    def load_all(self, prefix: str, kind: type[Value], most: int) -> list[Value]:
        query = "SELECT value FROM entries WHERE name BETWEEN ? AND ? ORDER BY name LIMIT ?"
        return list(_undamaged(self._run(query, prefix, f"{prefix}~", most), kind))

    def save(self, entries: Mapping[str, object]) -> None:
        """All of them, or none."""
        rows = [
            (name, zlib.compress(msgspec.msgpack.encode(value, enc_hook=_plain), 0))  # a checksum
            for name, value in entries.items()
        ]
        with self._guard():
            self._database.executemany("REPLACE INTO entries VALUES (?, ?)", rows)

    def forget(self, prefix: str) -> None:
        self._run("DELETE FROM entries WHERE name BETWEEN ? AND ?", prefix, f"{prefix}~")

    def close(self, discard: bool) -> None:
        with suppress(SkyShadeError):
            discard = discard or not self
        with self._lock:
            self._database.close()
        if discard and self._path:
            _remove(self._path)

    def _run(self, query: str, *values: object) -> list[tuple]:
        with self._guard():
            return self._database.execute(query, values).fetchall()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            with self._lock, self._database:
                yield
        except sqlite3.Error as error:
            raise SkyShadeError(
                "The run's progress cannot be kept in {path} ({cause}). Make room or delete that "
                "file, or set SKYSHADE_CACHE.",
                path=self._path or "a temporary file",
                cause=in_brief(error),
            ) from error


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers, as msgpack can hold them."""
    if isinstance(value, np.ndarray):
        return value.dtype.str, value.shape, value.tobytes()
    return value.item()


def _array(_: type, plain: Any) -> np.ndarray:
    dtype, shape, data = plain
    return np.frombuffer(data, dtype).reshape(shape)


def _undamaged(rows: Iterable[tuple], kind: type[Value]) -> Iterator[Value]:
    for (data,) in rows:
        with suppress(zlib.error, TypeError, msgspec.DecodeError):
            yield msgspec.msgpack.decode(zlib.decompress(data), type=kind, dec_hook=_array)


@contextmanager
def resuming(cache_folder: Path, name: str, progress: Progress) -> Iterator[Journal]:
    """The journal of the run called `name`. It goes once the block ends well."""
    folder = cache_folder / "resume"
    path = folder / f"{name}-{FORMAT_VERSION}.sqlite"
    for old in surplus(folder.glob("*.sqlite"), LARGEST_BYTES, LONGEST_DAYS):
        if old != path or surplus([path], 2**63, LONGEST_DAYS):  # its own may be of any size
            with suppress(sqlite3.Error):  # in use
                _open(old).close(discard=True)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        journal = _open(path)
    except (OSError, sqlite3.Error):
        progress.warn(
            progress.voice.worded(
                "If this run is stopped, it cannot be resumed: the same run is going on "
                "elsewhere, or {folder} is read-only.",
                folder=folder,
            )
        )
        journal = Journal()
    is_over = False
    try:
        if journal:
            progress.inform("Resuming: what an earlier run finished is not done again.")
        yield journal
        is_over = not journal.is_needed_again
    finally:
        journal.close(discard=is_over)


def _open(path: Path) -> Journal:
    try:
        return Journal(path)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:  # damaged
        _remove(path)
        return Journal(path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
