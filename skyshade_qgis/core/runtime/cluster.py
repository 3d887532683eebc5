"""Working on a Dask cluster. Downloads, keys and the journal stay with the caller."""

import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from distributed import Client, KilledWorker, Worker, WorkerPlugin, get_worker

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.runtime.progress import Cancelled, Progress

Task = TypeVar("Task")
Result = TypeVar("Result")
CONNECT_TIMEOUT_S = 15
NARROWEST, WIDEST = 16, 512
POLL_S = 1


class _Station(WorkerPlugin):
    """Gives every worker, also one that joins later, one tool for all its threads."""

    def __init__(self, make_tool: Callable[[], object], files: Sequence[Path]) -> None:
        self._make_tool, self._files = make_tool, files

    def setup(self, worker: Worker) -> None:
        self._problem = ""
        try:
            if missing := [path for path in self._files if not path.exists()]:
                raise SkyShadeError(
                    "It cannot see {missing}. Share that at the same path.", missing=missing[0]
                )
            self._tool = self._make_tool()
        except SkyShadeError as error:
            self._problem = f"Worker {worker.address}: {error}"

    @property
    def tool(self) -> object:
        if self._problem:
            raise SkyShadeError(self._problem)
        return self._tool


def _perform(station: str, work: Callable[[Any, Task], Result], task: Task) -> Result:
    return work(get_worker().plugins[station].tool, task)  # type: ignore[attr-defined]


class Cluster:
    def __init__(self, address: str, progress: Progress) -> None:
        self._address, self._progress = address, progress
        self._station, self._stopped = f"skyshade-{uuid.uuid4().hex}", threading.Event()
        self.width = NARROWEST

    @contextmanager
    def equipped(self, make_tool: Callable[[], object], files: Sequence[Path]) -> Iterator[None]:
        """Each worker makes a tool for `run`, once it has found that it can see the files."""
        try:
            self._client = Client(self._address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SkyShadeError(
                "No Dask scheduler answers at {address}. Give the address that `dask scheduler` "
                "prints, such as tcp://HOST:8786.",
                address=self._address,
            ) from error
        with self._client:
            threads = self._client.nthreads()
            told = f"Dask has {len(threads)} workers with {sum(threads.values())} threads."
            self._progress.inform(told if threads else f"{told} Waiting for one to join.")
            self.width = min(max(3 * sum(threads.values()), NARROWEST), WIDEST)
            try:
                self._client.register_plugin(_Station(make_tool, files), name=self._station)
            except ImportError as error:
                raise SkyShadeError(
                    "A worker cannot load SkyShade ({cause}). Install it everywhere.",
                    cause=in_brief(error),
                ) from error
            try:
                yield
            finally:
                if self._client.status == "running":
                    with suppress(OSError):
                        self._client.unregister_worker_plugin(self._station)

    def run(self, work: Callable[[Any, Task], Result], task: Task) -> Result:
        """Dask gives the task of a worker that dies to another."""
        try:
            if self._client.status != "running":
                raise CancelledError
            future = self._client.submit(_perform, self._station, work, task, pure=False)
            done = threading.Event()  # since a time-out on `result` breaks off its transfer
            future.add_done_callback(lambda _: done.set())
            while not self._stopped.is_set():
                if done.wait(POLL_S) or future.done():
                    return future.result()
        except (CancelledError, KilledWorker, OSError) as error:
            raise SkyShadeError(
                "The Dask cluster was lost, or its workers keep dying. Mend it and run the same "
                "command again: it resumes."
            ) from error
        raise Cancelled

    def stop(self) -> None:
        self._stopped.set()
