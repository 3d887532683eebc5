from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFields,
    QgsProcessingFeatureSource,
    QgsProcessingParameterFeatureSink,
)

from skyshade_qgis.bridge.features import Locator, RowReader
from skyshade_qgis.core.siting import options
from skyshade_qgis.core.siting.fields import SUMMARY_FIELDS, UNMATCHED_FIELDS
from skyshade_qgis.core.siting.options import ARRAY_ID, ARRAYS, POINT_ID, UNMATCHED
from skyshade_qgis.gui.decision_styles import style_summary, style_unmatched
from skyshade_qgis.processing import shapes
from skyshade_qgis.processing.base import INPUT, OUTPUT, Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput, Record
from skyshade_qgis.processing.parameters import AngleExpressions, folded
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.siting.summary import Summary


class Summarise(Algorithm):
    key = "summarise"
    title = "Summarise by array"
    help = (
        "Sums assessed points up by array, roof, street or district: count, mean and worst point, "
        "monthly means, rank and verdict.\n"
        "A point goes to the array that has its id, else to the nearest within the snap distance. "
        "It is worked out again on that array's own tilt and azimuth, if it has them.\n"
        "An array passes or fails only on a plane that you gave, and never passes while one of "
        "its points lacks figures. A verdict is no approval by any incentive programme."
    )
    options = options.SUMMARISE

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")
        types = Qgis.ProcessingSourceType
        self.addParameter(shapes.layer_parameter(ARRAYS, types.VectorPolygon, types.VectorLine))
        self.addParameter(folded(shapes.field_parameter(POINT_ID, INPUT)))
        self.addParameter(folded(shapes.field_parameter(ARRAY_ID, ARRAYS.name)))

    def add_outputs(self) -> None:
        self.addParameter(QgsProcessingParameterFeatureSink(OUTPUT, tr("Summed-up arrays")))
        self.addParameter(shapes.second_output(UNMATCHED))

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(config)
        for name in ("TILT", "AZIMUTH"):
            self.parameterDefinition(name).setParentLayerParameterName(ARRAYS.name)

    def execute(self, run: Run) -> dict[str, Any]:
        points, arrays = run.source(), shapes.optional_source(run, ARRAYS)
        locator = Locator(points, run.context)
        output = LayerOutput(run, arrays.fields() if arrays is not None else None, SUMMARY_FIELDS)
        summary, point_id, features = _prepare(run, points, arrays)

        unmatched, results = _add_points(run, summary, point_id), {}
        if shapes.wants_second_output(run, UNMATCHED):
            strays = LayerOutput(run, points.fields(), UNMATCHED_FIELDS, UNMATCHED.name)
            results = strays.write(unmatched, locator.wkb_type, locator.crs, style_unmatched)
        deque(unmatched, maxlen=0)
        summary.tell(run.progress)

        if arrays is None:
            geometries = (shapes.geometry_of(shape, locator.to_wgs84) for shape in summary.shapes())
            records = (Record(*pair) for pair in zip(geometries, summary.rows(), strict=True))
            wkb_type, crs = Qgis.WkbType.MultiPoint, locator.crs
        else:
            pairs = zip(features, summary.rows(), strict=True)
            records = (Record(each.geometry(), row, each.attributes()) for each, row in pairs)
            wkb_type, crs = arrays.wkbType(), arrays.sourceCrs()
        return results | output.write(records, wkb_type, crs, style_summary)


def _prepare(
    run: Run, points: QgsProcessingFeatureSource, arrays: QgsProcessingFeatureSource | None
) -> tuple["Summary", str | None, list[QgsFeature]]:
    """An empty summary, the points' id field and the arrays' features."""
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.siting.matching import AreaFields
    from skyshade_qgis.core.siting.summary import Summary
    from skyshade_qgis.core.solar.skies import Skies

    values = run.values | shapes.field_names(run, POINT_ID, ARRAY_ID)
    fields = AreaFields(
        values, points.fields().names(), None if arrays is None else arrays.fields().names()
    )
    context = run.algorithm.createExpressionContext(run.parameters, run.context, arrays)
    context.setFields(QgsFields() if arrays is None else arrays.fields())
    angles = AngleExpressions(options.SUMMARISE, values, context)
    calculator, features = Calculator(Skies(run.network, run.progress.inform)), []
    if arrays is None:
        summary = Summary(None, values, calculator, angles.of(QgsFeature()))
    else:
        areas = []
        for feature, shape, row in shapes.shapes_of(arrays, run):
            features.append(feature)
            areas.append(fields.area(shape, row, angles.of(feature)))
        summary = Summary(areas, values, calculator)
    if summary.needs_domes:
        run.assessed_source()
    return summary, fields.point_id, features


def _add_points(run: Run, summary: "Summary", point_id: str | None) -> Iterator[Record]:
    """Yields those that match nothing."""
    from skyshade_qgis.core.siting.summary import READ_FIELDS

    points = run.source()
    locator = Locator(points, run.context)
    reader = RowReader(points.fields(), [*READ_FIELDS, *filter(None, [point_id])])
    for feature in run.progress.over(points.getFeatures(), points.featureCount()):
        attributes = feature.attributes()
        row = reader.row(attributes)
        if reason := summary.add(row, locator.place(feature), point_id and row[point_id]):
            yield Record(
                feature.geometry(), {"unmatched": reason, "dome": row.get("dome")}, attributes
            )


ALGORITHMS = [Summarise]
