"""Where pictures are observed: on this machine's cores, unless a Dask scheduler is named."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

import cv2

from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.scheduler import check_scheduler
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.runtime.threads import worker_count
from skyshade_qgis.core.sources.photo.reader import PhotoReader
from skyshade_qgis.core.sources.photo.request import PhotoSettings

Task = TypeVar("Task")
Result = TypeVar("Result")


class Workers(Protocol):
    width: int  # so many calls of `run` at once keep them all busy

    def reading(
        self, photo_settings: PhotoSettings, count: int, files: Sequence[Path] = ()
    ) -> AbstractContextManager[None]:
        """Ready for `count` pictures. Every worker must be able to read `files`."""

    def run(self, work: Callable[[PhotoReader, Task], Result], task: Task) -> Result:
        """Waits for the result. `work` is a module's own function."""

    def stop(self) -> None:
        """Calls that still wait for their turn raise."""


class Cores:
    def __init__(self, progress: Progress) -> None:
        self._is_cancelled = progress.is_cancelled
        self.width = 2 * worker_count()

    @contextmanager
    def reading(
        self, photo_settings: PhotoSettings, count: int, files: Sequence[Path] = ()
    ) -> Iterator[None]:
        self._reader = PhotoReader(photo_settings, count, self._is_cancelled)
        usual_threads = cv2.getNumThreads()
        cv2.setNumThreads(max(1, usual_threads // max(count, 1)))  # the photos fill the cores
        try:
            with ThreadPoolExecutor(worker_count()) as self._pool:
                yield
        finally:
            cv2.setNumThreads(usual_threads)

    def run(self, work: Callable[[PhotoReader, Task], Result], task: Task) -> Result:
        return self._pool.submit(work, self._reader, task).result()

    def stop(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def workers_for(values: Mapping[str, Any], settings: Settings, progress: Progress) -> Workers:
    if not (address := values.get("scheduler")):
        return Cores(progress)
    check_scheduler(address, settings)
    from skyshade_qgis.core.sources.photo.cluster import PhotoCluster

    return PhotoCluster(address, progress)
