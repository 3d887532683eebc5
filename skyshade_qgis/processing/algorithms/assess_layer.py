from typing import Any

from qgis.core import (
    Qgis,
    QgsExpression,
    QgsFeature,
    QgsFields,
    QgsProcessingParameterField,
    QgsVectorLayer,
)

from skyshade_qgis.bridge.features import Locator, RowReader, from_qgis
from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, has_figures
from skyshade_qgis.gui.points import photo_folders
from skyshade_qgis.processing.base import INPUT, Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput, Record
from skyshade_qgis.translation import tr

PHOTO_FIELD = "PHOTO_FIELD"
PHOTO_FOLDER = options.Option(
    "PHOTO_FOLDER",
    options.Kind.FOLDER,
    "Folder of the photos",
    "Where relative paths start, if not at the project or the layer.",
)


class AssessLayer(Algorithm):
    key = "assesslayer"
    title = "Assess photo layer"
    help = (
        "Assesses the points of a layer that has a photo's path in a field, such as one from "
        "QField, Mergin Maps or Import geotagged photos.\n"
        "The points keep their place and attributes; a field whose name clashes with a result's "
        "gets the suffix _in. Tilt, azimuth and heading may be expressions, such as the name of a "
        "field. Relative paths are sought under the project's folder and the layer's."
    )
    options = (*options.ASSESS_LAYER, PHOTO_FOLDER)

    def add_inputs(self) -> None:
        self.add_layer_input("Points with photos")
        text = Qgis.ProcessingFieldParameterDataType.String
        field = QgsProcessingParameterField(PHOTO_FIELD, tr("Photo field"), "photo", INPUT, text)
        field.setHelp(tr("The field that holds each photo's path."))
        self.addParameter(field)

    def look_around(self, run: Run) -> None:
        self._field, self._folders = run.text(PHOTO_FIELD), []
        if (layer := run.layer()) is not None:
            homes = photo_folders(layer, run.context.project())
            roots = _attachment_roots(layer, self._field)
            self._folders = [*homes, *(home / root for root in roots for home in homes)]

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.sources.photo.image.listing import locate_photo
        from skyshade_qgis.core.sources.photo.request import Request
        from skyshade_qgis.core.sources.photo.runs import assess_requests
        from skyshade_qgis.core.stored_point import STORED_FIELDS, with_own_angles

        source = run.source()
        if source.fields().lookupField(self._field) < 0:
            raise SkyShadeError(f"The layer has no field {self._field}. Choose the photo field.")
        locator, angles = Locator(source, run.context), run.angles_by_feature(source)
        # A photo field that is called photo stays as the user wrote it.
        own_fields = [f for f in FIELDS if not f.name == self._field.lower() == "photo"]
        output = LayerOutput(run, source.fields(), own_fields)
        folders = [*filter(None, [run.values[PHOTO_FOLDER.key]]), *self._folders]

        was_assessed = has_figures(source.fields().names())
        earlier = RowReader(source.fields(), STORED_FIELDS if was_assessed else ())
        if not was_assessed:
            _tell_of_unused_fields(run, source.fields())

        def request_for(feature: QgsFeature) -> Request:
            written = str(from_qgis(feature[self._field]) or "").strip()
            name, path = locate_photo(written, folders) if written else ("", None)
            given = with_own_angles(earlier.row(feature.attributes()), angles.of(feature))
            return Request(name, path, given, locator.place(feature))

        features = list(source.getFeatures())
        requests = list(map(request_for, features))
        points = assess_requests(requests, run.values, run.network, run.progress, run.writing)
        records = (
            Record(
                feature.geometry() if request.place or not place else locator.geometry(place),
                row,
                feature.attributes(),
            )
            for (place, row), feature, request in zip(points, features, requests, strict=True)
        )
        return output.write(records, locator.wkb_type, locator.crs)


def _tell_of_unused_fields(run: Run, fields: QgsFields) -> None:
    """A field called azimuth may be the camera's as well as the panel's, so none is guessed at."""
    for option in (options.TILT, options.AZIMUTH, options.HEADING):
        if not run.values[option.key] and (at := fields.lookupField(option.key)) >= 0:
            text = tr("The field {field} is not used. To use it, give its name as “{label}”.")
            run.progress.warn(text.format(field=fields.at(at).name(), label=tr(option.label)))


def _attachment_roots(layer: QgsVectorLayer, field: str) -> list[str]:
    """Where the field's attachment widget keeps its files."""
    widget = layer.editorWidgetSetup(layer.fields().lookupField(field)).config()
    rule = widget.get("PropertyCollection", {}).get("properties", {}).get("propertyRootPath") or {}
    computed = QgsExpression(rule.get("expression", "")).evaluate(layer.createExpressionContext())
    return [root for root in (computed, widget.get("DefaultRoot")) if root]


ALGORITHMS = [AssessLayer]
