import json
from collections.abc import Iterator
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsAuthMethodConfig,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsFieldConstraints,
    QgsFields,
    QgsProcessingException,
    QgsProcessingParameterAuthConfig,
    QgsProcessingParameterFeatureSource,
    QgsWkbTypes,
)

from skyshade_qgis.bridge.features import Locator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field, kept_names
from skyshade_qgis.core.sources.street.options import ASSESS_STREET, FIELDS
from skyshade_qgis.processing.base import INPUT, Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput, Record
from skyshade_qgis.translation import tr

AUTH = "AUTH"
USABLE = (Qgis.GeometryType.Point, Qgis.GeometryType.Line)
FID = Field("fid", int, "", "", "")


class AssessStreet(Algorithm):
    key = "assessstreet"
    title = "Assess from street panoramas"
    help = (
        "Assesses points, or lines at a spacing, from a nearby street panorama of Panoramax, "
        "Mapillary or Google.\n"
        "This is the street's sky, not the roof's: each result stands where the camera stood, "
        "about 2 m above the road, on the day of the picture. It keeps the input's attributes, "
        "the distance moved and the picture's credits. A point without coverage gets a row that "
        "says so.\n"
        "Mapillary and Google need a key: make an authentication configuration of the kind API "
        "Header, with a header called key. Google bills 4 requests for a panorama, and its "
        "standard terms restrict this use. A run that was stopped resumes when started again."
    )
    options = ASSESS_STREET

    def add_inputs(self) -> None:
        kinds = [Qgis.ProcessingSourceType.VectorPoint, Qgis.ProcessingSourceType.VectorLine]
        self.addParameter(QgsProcessingParameterFeatureSource(INPUT, tr("Points or lines"), kinds))

    def add_outputs(self) -> None:
        key = QgsProcessingParameterAuthConfig(AUTH, tr("Key"), optional=True)
        key.setHelp(tr("For Mapillary and Google: headers called key and, for signing, secret."))
        self.addParameter(key)
        super().add_outputs()

    def look_around(self, run: Run) -> None:
        """QGIS may ask for its master password, which it cannot do from the worker's thread."""
        layer = run.layer()
        is_scratch = layer is None or layer.providerType() == "memory"  # its source changes
        self._source_name = layer.source() if layer is not None and not is_scratch else ""
        self._entries: dict[str, str] = {}
        if config_id := run.text(AUTH):
            manager, config = QgsApplication.authManager(), QgsAuthMethodConfig()
            if config_id in manager.configIds():
                manager.loadAuthenticationConfig(config_id, config, True)
            if not (entries := config.configMap()):  # its text is not repeated: it may be a key
                raise QgsProcessingException(
                    tr("AUTH is no authentication configuration that can be opened. Choose one.")
                )
            self._entries = entries

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.sources.street.job import Source, StreetJob
        from skyshade_qgis.core.sources.street.provider import Key
        from skyshade_qgis.core.sources.street.stops import Feature

        source = run.source()
        if QgsWkbTypes.geometryType(source.wkbType()) not in USABLE:
            raise SkyShadeError(
                tr(
                    "The input is no layer of points or lines. Make one first, with Centroids, "
                    "Boundary or Create points layer from table."
                )
            )
        locator, angles = Locator(source, run.context), run.angles_by_feature(source)
        output = LayerOutput(run, _repeatable(source.fields()), FIELDS)
        key = Key.from_entries(self._entries) if self._entries else None
        job = StreetJob(run.values, run.network, run.progress, key)

        def features() -> Iterator[Feature]:
            for feature in source.getFeatures():
                yield Feature(
                    _geojson(feature, locator.to_wgs84), angles.of(feature), feature.attributes()
                )

        points = job.points(Source(self._source_name, features), run.writing)
        records = (Record(locator.point(p.place), p.row, p.feature.attributes) for p in points)
        return output.write(records, Qgis.WkbType.Point, locator.crs)


def _geojson(feature: QgsFeature, to_wgs84: QgsCoordinateTransform) -> dict[str, Any] | None:
    geometry = feature.geometry()
    geometry.convertToStraightSegment()
    try:
        geometry.transform(to_wgs84)
    except QgsCsException:
        return None
    return json.loads(geometry.asJson(9))


def _repeatable(fields: QgsFields) -> QgsFields:
    """A line gives many rows, so no field stays unique, and fid cannot be a GeoPackage's key."""
    alike = [name for name in fields.names() if name.lower().startswith(FID.name)]
    names, repeatable = kept_names(alike, [FID]), QgsFields()
    for field in fields:
        field.setName(names.get(field.name(), field.name()))
        field.setConstraints(QgsFieldConstraints())
        repeatable.append(field)
    return repeatable


ALGORITHMS = [AssessStreet]
