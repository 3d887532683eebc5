"""One run of a job in QGIS."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsExpression,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsVariantUtils,
)
from qgis.PyQt.QtCore import QMetaType

from skyshade_qgis.bridge.host import network
from skyshade_qgis.bridge.layers import QgisLayer
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.parameters import Option
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.gui.points import photo_folders
from skyshade_qgis.gui.voice import voice_with
from skyshade_qgis.jobs import option_names
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import Job
from skyshade_qgis.processing.output import QgisOutput
from skyshade_qgis.processing.parameters import value_of
from skyshade_qgis.processing.styling import style_when_loaded
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.runtime.http import WebClient

_proj_contexts: list[object] = []


def _keep_proj_context() -> None:
    """Or the next run in the same one of QGIS's threads would crash it.

    pyproj 3.7 frees a thread's context when Python leaves the thread, but uses it again on its
    return. Any of its objects keeps the context alive.
    """
    from pyproj.crs import Ellipsoid

    _proj_contexts.append(Ellipsoid.from_epsg(7030))


def voice_for(job: type[Job]) -> Voice:
    return voice_with(option_names(job, lambda option: tr(option.label)))


class QgisHost(Host):
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        def report(share: float) -> None:
            feedback.setProgress(100 * share)

        tell, voice = (feedback.pushInfo, feedback.pushWarning), voice_for(algorithm.job)
        super().__init__(Progress(report, feedback.isCanceled, *tell, voice))
        self.algorithm, self.parameters, self.context = algorithm, parameters, context
        self._feedback = feedback

    def prepared(self, declared: type[Job]) -> Job:
        asked = self.algorithm, self.parameters, self.context
        options = (each for each in declared.options.values() if each.in_qgis)
        return self.prepare(declared, {each.key: value_of(each, *asked) for each in options})

    def results_of(self, job: Job, context: QgsProcessingContext) -> dict[str, Any]:
        """`context` is that of the worker's thread."""
        # Naming a raster output marked it to be loaded, but only the worker's marks will count.
        context.setLayersToLoadOnCompletion(self.context.layersToLoadOnCompletion())
        self.context = context
        _keep_proj_context()
        results = self.run(job)
        for option in job.options.values():
            output = getattr(job, option.key)
            if option.is_output and (made := getattr(output, "destination", output)):
                results[option.key] = made
                if option.style:
                    style_when_loaded(str(made), option, context)
        if self.tally.counts:
            self.progress.inform(str(self.tally))
        return {key.upper(): str(v) if isinstance(v, Path) else v for key, v in results.items()}

    def _network(self) -> "WebClient":
        return network(self._feedback)

    def _layer(self, option: Option, given: Any) -> QgisLayer:
        algorithm, name, context = self.algorithm, option.name, self.context
        if (source := algorithm.parameterAsSource(self.parameters, name, context)) is None:
            raise SkyShadeError(algorithm.invalidSourceError(self.parameters, name))
        source.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)  # no row may vanish
        whole = given.source if isinstance(given, QgsProcessingFeatureSourceDefinition) else given
        layer = algorithm.parameterAsVectorLayer({name: whole}, name, context)
        folders = [] if layer is None else photo_folders(layer, context.project())
        return QgisLayer(source, layer, context, folders)

    def _output(
        self, option: Option, given: Any, inputs: Mapping[str, Layer], tally: Tally
    ) -> QgisOutput:
        return QgisOutput.at(given, option, inputs, tally, self)

    def _formula(self, name: str, text: str, layer: Any) -> Callable[[Any], object]:
        """For a folder, an expression has one field: `photo`, the file's path."""
        fields = QgsFields(layer.fields) if layer else QgsFields()
        if not layer:
            fields.append(QgsField("photo", QMetaType.Type.QString))
        source = layer.source if layer else None
        scope = self.algorithm.createExpressionContext(self.parameters, self.context, source)
        scope.setFields(fields)
        expression, of_file = QgsExpression(text), QgsFeature(fields)
        if expression.hasParserError() or not expression.prepare(scope):
            cause = (expression.parserErrorString() or expression.evalErrorString()).strip()
            raise SkyShadeError(
                "{option} is {given}, which is neither a number nor an expression that works here: "
                "{cause}",
                option=name,
                given=text,
                cause=cause,
            )

        def evaluate(each: Any) -> object:
            if isinstance(each, Path):
                of_file.setAttributes([legible(each.as_posix())])
            scope.setFeature(each.feature if layer else of_file)
            value = expression.evaluate(scope)
            if expression.hasEvalError():
                return f"not a number ({expression.evalErrorString()})"
            return None if QgsVariantUtils.isNull(value) else value

        return evaluate
