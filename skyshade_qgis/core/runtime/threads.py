"""Running a batch: on every core, in order, and with flat memory."""

import os
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_WORKERS = 8  # each photo in flight holds some 100 MB


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


def in_batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def in_threads(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    threads: int | None = None,
    ahead: int = 0,
    interrupt: Callable[[], None] = lambda: None,
) -> Generator[Result, None, None]:
    """Like `map`. Threads, because a process pool would open more QGIS windows.

    `ahead` more items may pass a slow one. `interrupt` hurries those in hand after an early end.
    """
    threads = threads or worker_count()
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 2 * threads + ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BaseException:
        interrupt()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


class Ticket(NamedTuple):
    offset: int
    size: int


class Spool:
    """Keeps bulky results on disk until the whole batch has been seen."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `close`)
        self._lock = threading.Lock()

    def put(self, data: bytes) -> Ticket:
        with self._lock:
            return Ticket(self._file.seek(0, os.SEEK_END), self._file.write(data))

    def get(self, ticket: Ticket) -> bytes:
        with self._lock:
            self._file.seek(ticket.offset)
            return self._file.read(ticket.size)

    def close(self) -> None:
        self._file.close()
