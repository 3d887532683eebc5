"""What all the algorithms share."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFile,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType
from qgis.PyQt.QtGui import QIcon

from skyshade_qgis.bridge import host
from skyshade_qgis.bridge.features import file_and_layer
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.io.geopackage import refuse_damaged
from skyshade_qgis.core.options import Option
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.dependencies import what_is_lacking
from skyshade_qgis.processing.parameters import AngleExpressions, parameter_for, value_of
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.angles import Angles
    from skyshade_qgis.core.runtime.http import WebClient

INPUT, OUTPUT = "INPUT", "OUTPUT"


@dataclass(frozen=True)
class Run:
    """One run of an algorithm."""

    algorithm: "Algorithm"
    parameters: dict[str, Any]
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback
    values: dict[str, Any] = field(default_factory=dict)  # of the core's options
    writing: ExitStack = field(default_factory=ExitStack)  # closes once the output is whole

    @property
    def progress(self) -> Progress:
        tell = self.feedback
        return Progress(
            lambda share: tell.setProgress(100 * share),
            tell.isCanceled,
            tell.pushInfo,
            tell.pushWarning,
        )

    @property
    def network(self) -> "WebClient":
        return host.network(self.feedback)

    def path(self, name: str) -> Path:
        is_output = self.algorithm.parameterDefinition(name).isDestination()
        read = self.algorithm.parameterAsFileOutput if is_output else self.algorithm.parameterAsFile
        return Path(read(self.parameters, name, self.context))

    def text(self, name: str) -> str:
        return self.algorithm.parameterAsString(self.parameters, name, self.context)

    def source(self, name: str = INPUT) -> QgsProcessingFeatureSource:
        source = self.algorithm.parameterAsSource(self.parameters, name, self.context)
        if source is None:
            raise QgsProcessingException(self.algorithm.invalidSourceError(self.parameters, name))
        source.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)  # no row may vanish
        if (layer := self.layer(name)) is not None:
            refuse_damaged(*file_and_layer(layer.providerType(), layer.source()))
        return source

    def assessed_source(self) -> QgsProcessingFeatureSource:
        source = self.source()
        at = source.fields().lookupField("dome")
        if at < 0 or source.fields().at(at).type() != QMetaType.Type.QByteArray:
            raise SkyShadeError(
                f"{source.sourceName()} has no domes. Use an assessed layer that was saved as a "
                "GeoPackage; a Shapefile, CSV or GeoJSON file cannot hold them."
            )
        return source

    def layer(self, name: str = INPUT) -> QgsVectorLayer | None:
        """The layer behind a source, also where only its selected features are used."""
        given = self.parameters.get(name)
        if isinstance(given, QgsProcessingFeatureSourceDefinition):
            given = given.source
        return self.algorithm.parameterAsVectorLayer({name: given}, name, self.context)

    def angles_by_feature(self, source: QgsProcessingFeatureSource) -> AngleExpressions:
        context = self.algorithm.createExpressionContext(self.parameters, self.context, source)
        context.setFields(source.fields())
        return AngleExpressions(self.algorithm.options, self.values, context)

    def angles_by_photo(self) -> Callable[[Path], "Angles"]:
        """For a folder, an expression has one field: `photo`, the file's path."""
        fields = QgsFields()
        fields.append(QgsField("photo", QMetaType.Type.QString))
        context = self.algorithm.createExpressionContext(self.parameters, self.context)
        context.setFields(fields)
        expressions, feature = (
            AngleExpressions(self.algorithm.options, self.values, context),
            QgsFeature(fields),
        )

        def angles_of(path: Path) -> "Angles":
            feature.setAttributes([legible(path.as_posix())])
            return expressions.of(feature)

        return angles_of


class Algorithm(QgsProcessingAlgorithm):
    """A subclass names itself, declares its input and output, and implements `execute`."""

    key: str
    title: str
    help: str
    options: Sequence[Option] = ()
    output_label = "Assessed points"  # also the name of a temporary layer

    def add_inputs(self) -> None:
        raise NotImplementedError

    def add_outputs(self) -> None:
        point = Qgis.ProcessingSourceType.VectorPoint
        self.addParameter(QgsProcessingParameterFeatureSink(OUTPUT, tr(self.output_label), point))

    def look_around(self, run: Run) -> None:
        """The project and its layers may be asked here, but not from the worker's thread."""

    def execute(self, run: Run) -> dict[str, Any]:
        raise NotImplementedError

    def add_folder_input(self, label: str) -> None:
        folder = Qgis.ProcessingFileParameterBehavior.Folder
        parameter = QgsProcessingParameterFile(INPUT, tr(label), folder)
        parameter.setHelp(tr("Subfolders are read too."))
        self.addParameter(parameter)

    def add_layer_input(self, label: str) -> None:
        points = [Qgis.ProcessingSourceType.VectorPoint]
        self.addParameter(QgsProcessingParameterFeatureSource(INPUT, tr(label), points))

    def name(self) -> str:
        return self.key

    def displayName(self) -> str:
        return tr(self.title)

    def shortHelpString(self) -> str:
        return tr(self.help)

    def shortDescription(self) -> str:
        return self.shortHelpString().partition("\n")[0]

    def tags(self) -> list[str]:
        return ["solar", "pv", "shading", "sky view factor", "svf", "fisheye", "panorama"]

    def icon(self) -> QIcon:
        return QIcon(str(PACKAGE / "icon.svg"))

    def createInstance(self) -> "Algorithm":
        return type(self)()

    def canExecute(self) -> tuple[bool, str]:
        lacking = what_is_lacking()
        return not lacking, lacking

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs()
        has_layer = isinstance(self.parameterDefinition(INPUT), QgsProcessingParameterFeatureSource)
        for option in self.options:
            self.addParameter(parameter_for(option, INPUT if has_layer else ""))
        self.add_outputs()

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        self.look_around(Run(self, parameters, context, feedback))
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        try:
            values = {
                o.key: value_of(o, self.parameterDefinition(o.name), parameters, context)
                for o in self.options
            }
            run = Run(self, parameters, context, feedback, values)
            with run.writing:
                return self.execute(run)
        except Cancelled:
            return {}
        except SkyShadeError as error:
            message = str(error)
        for parameter in self.parameterDefinitions():
            if re.search(rf"\b{parameter.name()}\b", message):
                text = tr("In the dialog, {name} is “{label}”.")
                feedback.pushInfo(text.format(name=parameter.name(), label=parameter.description()))
        raise QgsProcessingException(message)  # out here, so that no traceback is chained
