"""Running one of SkyShade's algorithms without its dialog."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProject,
    QgsTask,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal

from skyshade_qgis.core.errors import SkyShadeError

TEMPORARY = "TEMPORARY_OUTPUT"


class _Log(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []
        self.errors: list[str] = []

    def pushWarning(self, warning: str) -> None:
        self.warnings.append(warning)

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.errors.append(error)


@dataclass(eq=False)
class Outcome:
    """Temporary layers among the results live as long as this does."""

    context: QgsProcessingContext = field(default_factory=QgsProcessingContext)
    log: _Log = field(default_factory=_Log)
    results: dict[str, Any] = field(default_factory=dict)  # empty if the run failed

    @property
    def error(self) -> str:
        return self.log.errors[0].strip() if self.log.errors else ""

    def news(self, known: Iterable[str] = ()) -> list[str]:
        """The warnings that repeat neither an earlier one nor what is known, as rows' lines do."""
        said = [*known]
        first_new = len(said)
        for warning in self.log.warnings:
            if not any(each in warning for each in said):
                said.append(warning)
        return said[first_new:]

    def layer(self, output: str = "OUTPUT") -> QgsVectorLayer:
        if not self.results:
            raise SkyShadeError(self.error)
        return QgsProcessingUtils.mapLayerFromString(self.results[output], self.context)


def algorithm(name: str) -> QgsProcessingAlgorithm:
    return QgsApplication.processingRegistry().createAlgorithmById(f"skyshade:{name}")


class Runner(QObject):
    """Only the latest run matters. It opens the files itself, so the user can work on."""

    progressed = pyqtSignal(float)  # percent

    def __init__(self) -> None:
        super().__init__()
        self._latest: Outcome | None = None
        self._running: dict[Outcome, QgsProcessingAlgRunnerTask] = {}

    @property
    def is_busy(self) -> bool:
        return self._latest is not None

    def start(self, name: str, parameters: dict[str, Any], then: Callable[[Outcome], None]) -> None:
        """`then` is not called for a run that was cancelled."""
        self.cancel()
        outcome = self._latest = Outcome()
        outcome.context.setTransformContext(QgsProject.instance().transformContext())
        outcome.log.progressChanged.connect(self.progressed)
        job = algorithm(name)

        def finish(results: dict[str, Any]) -> None:
            self._running.pop(outcome, None)
            if outcome is self._latest:
                self._latest, outcome.results = None, results
                then(outcome)

        if job.flags() & Qgis.ProcessingAlgorithmFlag.NoThreading:
            outcome.context.setProject(QgsProject.instance())
            outcome.log.progressChanged.connect(lambda: QgsApplication.processEvents())
            finish(job.run(parameters, outcome.context, outcome.log)[0])
            return
        flags = QgsTask.Flag.CanCancel | QgsTask.Flag.Silent
        task = QgsProcessingAlgRunnerTask(job, parameters, outcome.context, outcome.log, flags)
        task.executed.connect(lambda _, results: finish(results))
        self._running[outcome] = task
        QgsApplication.taskManager().addTask(task)

    def cancel(self) -> None:
        if self._latest:
            self._latest.log.cancel()
        self._latest = None

    def stop(self) -> None:
        """A run must end before its context is thrown away."""
        self.cancel()
        while self._running:
            QgsApplication.processEvents()
