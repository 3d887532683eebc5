"""A job's options as Processing parameters, and their values back."""

import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis import core, utils
from qgis.core import Qgis, QgsProcessingContext, QgsProcessingParameterDefinition, QgsSettings

from skyshade_qgis.bridge import host
from skyshade_qgis.bridge.features import file_and_layer
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.parameters import Kind, Option
from skyshade_qgis.gui.points import likely_assessed
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Job
from skyshade_qgis.translation import tr

TYPES = Qgis.ProcessingSourceType
GEOMETRY_TYPES = {
    "Point": TYPES.VectorPoint,
    "LineString": TYPES.VectorLine,
    "Polygon": TYPES.VectorPolygon,
}
LABELLED_CHOICE = "skyshade_qgis.processing.choices.LabelledChoice"


def parameters_for(job: type[Job]) -> list[QgsProcessingParameterDefinition]:
    parameters = []
    for option in (each for each in job.options.values() if each.in_qgis):
        parameter = _parameter(option, job)
        parameter.setHelp(tr(option.help))
        parameters.append(parameter if option.main or option.required else _folded(parameter))
        if option.remembered and (last := QgsSettings().value(_memory(option), 0, float)):
            parameter.setGuiDefaultValueOverride(last)
        if option == replace(ASSESSED_POINTS, key=option.key):
            parameter.setGuiDefaultValueOverride(_likely_points())
        if option.kind is Kind.SURFACE:  # a layer's chooser cannot pick a folder
            label = tr("{label}: a folder of tiles").format(label=tr(option.label))
            parameters.append(_folded(_path(f"{option.name}_FOLDER", label, Kind.FOLDER, True)))
    return parameters


def _likely_points() -> str | None:
    """A layer's id. QGIS itself would preselect any layer of points, such as the unmatched ones."""
    if utils.iface is None or threading.current_thread() is not threading.main_thread():
        return None
    layer = likely_assessed(utils.iface.activeLayer())
    return None if layer is None else layer.id()


def _parameter(option: Option, job: type[Job]) -> QgsProcessingParameterDefinition:
    named, default, optional = (option.name, tr(option.label)), option.default, not option.required
    parent = job.options.get(option.of)
    layer_name = parent.name if parent and parent.kind is Kind.LAYER else ""
    types = [GEOMETRY_TYPES[name.removeprefix("Multi")] for name in option.geometry.split()]
    match option.kind:
        case Kind.LAYER:
            return core.QgsProcessingParameterFeatureSource(*named, types, None, optional)
        case Kind.SURFACE:
            kinds = [TYPES.Raster, TYPES.PointCloud]
            return core.QgsProcessingParameterMapLayer(*named, None, True, kinds)
        case Kind.RASTER:
            return core.QgsProcessingParameterRasterLayer(*named, None, optional)
        case Kind.MAP_LAYERS:
            return core.QgsProcessingParameterMultipleLayers(*named, TYPES.MapLayer, None, True)
        case Kind.KEY:
            return core.QgsProcessingParameterAuthConfig(*named, None, True)
        case Kind.CHOICE:
            return _choice(option)
        case Kind.NUMBER:
            return _number(option)
        case Kind.ANGLE:
            return core.QgsProcessingParameterExpression(*named, None, layer_name, True)
        case Kind.FLAG:
            return core.QgsProcessingParameterBoolean(*named, default)
        case Kind.TEXT:
            return core.QgsProcessingParameterString(
                *named, default or None, option.multiline, optional
            )
        case Kind.FIELD:
            return core.QgsProcessingParameterField(*named, default, layer_name, optional=optional)
        case Kind.FILE | Kind.FOLDER:
            return _path(*named, option.kind, optional)
        case Kind.LAYER_OUT:
            is_like_input = job.options.get(option.carries, option).geometry != option.geometry
            kind = TYPES.VectorAnyGeometry if is_like_input and not option.repeats else types[0]
            return core.QgsProcessingParameterFeatureSink(*named, kind, None, optional)
        case Kind.RASTER_OUT:
            return core.QgsProcessingParameterRasterDestination(*named, None, optional)
        case Kind.FILE_OUT:
            files = f"{option.suffix[1:].upper()} (*{option.suffix})"
            return core.QgsProcessingParameterFileDestination(*named, files, None, optional)
        case Kind.FOLDER_OUT:
            return core.QgsProcessingParameterFolderDestination(*named, None, optional)


def _choice(option: Option) -> QgsProcessingParameterDefinition:
    default = option.default or host.settings().default_weather  # the one choice without its own
    parameter = core.QgsProcessingParameterEnum(
        option.name, tr(option.label), list(option.choices), False, default, usesStaticStrings=True
    )
    labels = [tr(label) for label in option.choices.values()]
    parameter.setMetadata({"widget_wrapper": {"class": LABELLED_CHOICE, "labels": labels}})
    return parameter


def _number(option: Option) -> QgsProcessingParameterDefinition:
    """Its limits are left to the job, whose refusal names them."""
    kinds = Qgis.ProcessingNumberParameterType
    kind, optional = kinds.Double if option.decimals else kinds.Integer, option.default is None
    parameter = core.QgsProcessingParameterNumber(
        option.name, tr(option.label), kind, option.default, optional and not option.required
    )
    parameter.setMetadata({"widget_wrapper": {"decimals": option.decimals}})
    return parameter


def _path(name: str, label: str, kind: Kind, optional: bool) -> QgsProcessingParameterDefinition:
    kinds = Qgis.ProcessingFileParameterBehavior
    behaviour = kinds.File if kind is Kind.FILE else kinds.Folder
    return core.QgsProcessingParameterFile(name, label, behaviour, optional=optional)


def _folded(parameter: QgsProcessingParameterDefinition) -> QgsProcessingParameterDefinition:
    """Under the dialog's Advanced Parameters."""
    if not parameter.isDestination():
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return parameter


def _memory(option: Option) -> str:
    return f"skyshade/last_{option.key}"


def value_of(
    option: Option,
    algorithm: core.QgsProcessingAlgorithm,
    parameters: dict[str, Any],
    context: QgsProcessingContext,
) -> Any:
    """As `Host.prepare` takes it. Layers stay as they were given, and so does an expression."""
    raw, asked = parameters.get(option.name), (parameters, option.name, context)
    if _is_empty(raw):
        folder = parameters.get(f"{option.name}_FOLDER")
        return folder if option.kind is Kind.SURFACE and not _is_empty(folder) else None
    match option.kind:
        case Kind.LAYER | Kind.LAYER_OUT:
            return raw
        case Kind.ANGLE if isinstance(raw, core.QgsProperty):
            return raw.asExpression()
        case Kind.SURFACE | Kind.RASTER if not is_path(raw):
            layer = algorithm.parameterAsLayer(*asked)
            return file_and_layer(layer.providerType(), layer.source())[0] if layer else raw
        case Kind.MAP_LAYERS:
            return [_styled(layer, context) for layer in algorithm.parameterAsLayerList(*asked)]
        case Kind.KEY:
            return _entries(option, algorithm.parameterAsString(*asked))
        case Kind.FLAG:
            return algorithm.parameterAsBoolean(*asked)
        case Kind.RASTER_OUT:
            return algorithm.parameterAsOutputLayer(*asked)
        case Kind.FILE_OUT | Kind.FOLDER_OUT:
            return algorithm.parameterAsFileOutput(*asked)
    if option.remembered:
        QgsSettings().setValue(_memory(option), algorithm.parameterAsDouble(*asked))
    return algorithm.parameterAsString(*asked)


def is_path(given: object) -> bool:
    return isinstance(given, str) and bool(given) and Path(given).exists()


def _is_empty(given: Any) -> bool:
    if isinstance(given, core.QgsMapLayer):
        return False
    return core.QgsVariantUtils.isNull(given) or given == ""


def _styled(layer: core.QgsMapLayer, context: QgsProcessingContext) -> core.QgsMapLayer:
    if context.temporaryLayerStore().mapLayer(layer.id()) is not None:
        layer.loadDefaultStyle()  # Processing opens a path without its style
    return layer


def _entries(option: Option, config_id: str) -> dict[str, str]:
    manager, config = core.QgsApplication.authManager(), core.QgsAuthMethodConfig()
    if config_id in manager.configIds():
        manager.loadAuthenticationConfig(config_id, config, True)
    if not (entries := config.configMap()):  # its text is not repeated: it may be a key
        raise SkyShadeError(
            "{option} is not an authentication configuration that can be opened. Choose one from "
            "the list.",
            option=option.name,
        )
    return entries
