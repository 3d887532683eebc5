"""Slow work off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal


class Background(QObject):
    """Only the latest job matters. It has threads of its own, so no Processing run holds it up."""

    _finished = pyqtSignal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._threads = ThreadPoolExecutor(4, "skyshade")
        self._latest: Future | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._latest is not None

    def start(self, work: Callable[[], Any], then: Callable[[Future], None]) -> None:
        """`then` runs in the window's thread, unless the job has been replaced or dropped."""
        self.drop()
        self._latest = self._threads.submit(work)
        self._latest.add_done_callback(lambda future: self._finished.emit(future, then))

    def drop(self) -> None:
        if self._latest:
            self._latest.cancel()
        self._latest = None

    def _deliver(self, future: Future, then: Callable[[Future], None]) -> None:
        if future is self._latest:
            self._latest = None
            then(future)
