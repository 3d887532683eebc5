"""A job as an algorithm of the Processing Toolbox."""

from pathlib import Path
from typing import Any

from qgis import core
from qgis.core import Qgis, QgsProcessingContext, QgsProcessingFeedback
from qgis.PyQt.QtGui import QIcon

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind
from skyshade_qgis.core.runtime.progress import Cancelled
from skyshade_qgis.core.runtime.resources import PACKAGE, resource
from skyshade_qgis.dependencies import what_is_lacking
from skyshade_qgis.jobs.job import Job
from skyshade_qgis.processing.host import QgisHost, voice_for
from skyshade_qgis.processing.parameters import is_path, parameters_for
from skyshade_qgis.translation import tr

RESULT_TYPES = {
    float: core.QgsProcessingOutputNumber,
    int: core.QgsProcessingOutputNumber,
    str: core.QgsProcessingOutputString,
    Path: core.QgsProcessingOutputFile,
    Layer: core.QgsProcessingOutputVectorLayer,
}
Given = dict[str, Any]


class Algorithm(core.QgsProcessingAlgorithm):
    def __init__(self, job: type[Job]) -> None:
        super().__init__()
        self.job = job
        self._refusal = ""
        self._host: Any = None
        self._prepared: Any = None

    def createInstance(self) -> "Algorithm":
        return Algorithm(self.job)

    def name(self) -> str:
        return self.job.name

    def displayName(self) -> str:
        return tr(self.job.label)

    def group(self) -> str:
        return tr(self.job.group.value)

    def groupId(self) -> str:
        return self.job.group.name.lower()

    def shortHelpString(self) -> str:
        return "\n".join(map(tr, self.job.help()))

    def shortDescription(self) -> str:
        return tr(self.job.help()[0])

    def helpUrl(self) -> str:
        page = resource("docs") / f"{self.job.page}.md"
        return page.as_uri() if page.exists() else ""

    def tags(self) -> list[str]:
        return ["solar", "pv", "shading", "sky view factor", "svf", "fisheye", "panorama"]

    def icon(self) -> QIcon:
        return QIcon(str(PACKAGE / "icon.svg"))

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        if self.job.needs_qgis:  # layouts and the project's layers belong to the window's thread
            return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading
        return super().flags()

    def canExecute(self) -> tuple[bool, str]:
        lacking = what_is_lacking()
        return not lacking, lacking

    def initAlgorithm(self, config: Given | None = None) -> None:
        for parameter in parameters_for(self.job):
            self.addParameter(parameter)
        for field in self.job.results:
            self.addOutput(RESULT_TYPES[field.type](field.name.upper(), tr(field.alias)))

    def checkParameterValues(self, given: Given, context: QgsProcessingContext) -> tuple[bool, str]:
        """A dialog shows the refusal, and stays as it is filled in."""
        surfaces = [o.name for o in self.job.options.values() if o.kind is Kind.SURFACE]
        loadable = {k: v for k, v in given.items() if not (k in surfaces and is_path(v))}
        is_valid, refusal = super().checkParameterValues(loadable, context)
        if is_valid:
            loading = context.layersToLoadOnCompletion()  # reading an output adds to these
            self.prepareAlgorithm(given, context, QgsProcessingFeedback())
            context.setLayersToLoadOnCompletion(loading)
            refusal, self._host, self._prepared = self._refusal, None, None
        return not refusal, refusal

    def prepareAlgorithm(
        self, given: Given, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        """In the window's thread, the only one that may ask the project or for a password."""
        self._refusal = what_is_lacking()
        try:
            if not self._refusal:
                self._host = QgisHost(self, given, context, feedback)
                self._prepared = self._host.prepared(self.job)
        except SkyShadeError as error:
            self._refusal = legible(voice_for(self.job).say(error.note))
        return True  # a script would not hear of an error from here

    def processAlgorithm(
        self, given: Given, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> Given:
        try:
            if not self._refusal:
                return self._host.results_of(self._prepared, context)
        except Cancelled:  # QGIS itself then says "failed", or for the report "completed"
            feedback.pushWarning(tr("Cancelled."))
            context.setLayersToLoadOnCompletion({})  # or an earlier file would load as the result
            return {}
        except SkyShadeError as error:
            self._refusal = legible(voice_for(self.job).say(error.note))
        finally:
            self._host = self._prepared = None  # they hold the inputs open
            # QGIS hands a cached CRS to all who ask for it later, yet empties it when the thread
            # that made it ends. So none that this thread made may stay in the cache.
            core.QgsCoordinateReferenceSystem.invalidateCache()
        raise core.QgsProcessingException(self._refusal)  # out here, so no traceback is chained
