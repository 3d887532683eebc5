"""A second layer beside the points, and shapely's geometries in WGS 84."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
)

from skyshade_qgis.bridge.features import Locator, RowReader
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.options import Option
from skyshade_qgis.processing.base import OUTPUT, Run
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    import shapely


def layer_parameter(
    option: Option, *types: Qgis.ProcessingSourceType
) -> QgsProcessingParameterDefinition:
    named = option.name, tr(option.label)
    return _helped(QgsProcessingParameterFeatureSource(*named, list(types), optional=True), option)


def field_parameter(option: Option, layer_name: str) -> QgsProcessingParameterDefinition:
    named = option.name, tr(option.label)
    return _helped(QgsProcessingParameterField(*named, None, layer_name, optional=True), option)


def second_output(option: Option) -> QgsProcessingParameterDefinition:
    named, points = (option.name, tr(option.label)), Qgis.ProcessingSourceType.VectorPoint
    return _helped(QgsProcessingParameterFeatureSink(*named, points, optional=True), option)


def _helped(
    parameter: QgsProcessingParameterDefinition, option: Option
) -> QgsProcessingParameterDefinition:
    parameter.setHelp(tr(option.help))
    return parameter


def optional_source(run: Run, option: Option) -> QgsProcessingFeatureSource | None:
    return run.source(option.name) if run.parameters.get(option.name) else None


def field_names(run: Run, *options: Option) -> dict[str, str]:
    """The values of `field_parameter`s, as the core takes them."""
    return {option.key: run.text(option.name) for option in options}


def wants_second_output(run: Run, option: Option) -> bool:
    first, second = (
        given.sink.staticValue() if isinstance(given, QgsProcessingOutputLayerDefinition) else given
        for given in map(run.parameters.get, (OUTPUT, option.name))
    )
    if first == second and not str(first).startswith(("TEMPORARY_OUTPUT", "memory:")):
        raise SkyShadeError(f"{OUTPUT} and {option.name} are the same. Choose two names.")
    return bool(second)


def shapes_of(
    source: QgsProcessingFeatureSource, run: Run
) -> Iterator[tuple[QgsFeature, "shapely.Geometry | None", Row]]:
    import shapely

    to_wgs84 = Locator(source, run.context).to_wgs84
    reader = RowReader(source.fields(), source.fields().names())
    for feature in source.getFeatures():
        geometry = feature.geometry()
        geometry.convertToStraightSegment()
        try:
            geometry.transform(to_wgs84)
        except QgsCsException as error:
            raise SkyShadeError(
                f"{source.sourceName()} lies outside its coordinate reference system. "
                "Assign it the right one."
            ) from error
        if not geometry.isEmpty():
            geometry.get().dropMValue()
        shape = None if geometry.isEmpty() else shapely.from_wkb(geometry.asWkb().data())
        yield feature, shape, reader.row(feature.attributes())


def geometry_of(shape: "shapely.Geometry", to_wgs84: QgsCoordinateTransform) -> QgsGeometry:
    """Back in the layer's own system."""
    geometry = QgsGeometry()
    geometry.fromWkb(shape.wkb)
    geometry.transform(to_wgs84, Qgis.TransformDirection.Reverse)
    return geometry
