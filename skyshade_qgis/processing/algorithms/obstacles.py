from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsFeature, QgsProcessingParameterFeatureSink

from skyshade_qgis.bridge.features import Locator, RowReader
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.siting import options
from skyshade_qgis.core.siting.fields import WEDGE_FIELDS, WHAT_IF_FIELDS
from skyshade_qgis.core.siting.options import PLANNED, WHAT_IF
from skyshade_qgis.gui.decision_styles import style_wedges, style_what_if
from skyshade_qgis.processing import shapes
from skyshade_qgis.processing.base import OUTPUT, Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput, Record
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.dome.silhouettes import Prisms


class Obstacles(Algorithm):
    key = "obstacles"
    title = "Obstacles and what-if"
    help = (
        "Ranks each point's obstacles by the light and yield that they cost, as wedges that point "
        "at them on the map.\n"
        "To ask what if, clear a sector, put bare crowns in leaf, or add planned buildings and "
        "trees. The changed points become a new layer with each one's gain, and the wedges then "
        "show what is left. The input is never changed.\n"
        "A photo cannot show what stands behind an obstacle, so its removal may gain less."
    )
    options = options.OBSTACLES

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")
        self.addParameter(shapes.layer_parameter(PLANNED, Qgis.ProcessingSourceType.VectorPolygon))

    def add_outputs(self) -> None:
        polygons = Qgis.ProcessingSourceType.VectorPolygon
        self.addParameter(QgsProcessingParameterFeatureSink(OUTPUT, tr("Obstacles"), polygons))
        self.addParameter(shapes.second_output(WHAT_IF))

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.calculator import Calculator
        from skyshade_qgis.core.notes.what_if import BEHIND
        from skyshade_qgis.core.siting.obstacles import Wedges
        from skyshade_qgis.core.siting.what_if import WhatIf
        from skyshade_qgis.core.solar.skies import Skies

        source, progress = run.assessed_source(), run.progress
        locator, tally = Locator(source, run.context), Tally(progress)
        calculator = Calculator(Skies(run.network, progress.inform))
        what_if = WhatIf(run.values, source.fields().names(), _planned(run), calculator)
        wedges, output = Wedges(run.values, calculator, tally), LayerOutput(run, None, WEDGE_FIELDS)
        reader = RowReader(source.fields(), what_if.read_fields)

        def points(part: Progress) -> Iterator[tuple[QgsFeature, Row, Place | None]]:
            for feature in part.over(source.getFeatures(), source.featureCount()):
                stored, place = reader.row(feature.attributes()), locator.place(feature)
                yield feature, what_if.row(stored, place) if what_if.is_asked else stored, place

        results = {}
        if what_if.is_written(shapes.wants_second_output(run, WHAT_IF)):
            changed = (
                Record(feature.geometry(), row, feature.attributes())
                for feature, row, _ in points(progress.part(0, 0.3))
            )
            results = LayerOutput(run, source.fields(), WHAT_IF_FIELDS, WHAT_IF.name).write(
                changed, locator.wkb_type, locator.crs, style_what_if
            )
            progress = progress.part(0.3, 1)
        records = (
            Record(shapes.geometry_of(wedge, locator.to_wgs84), row)
            for _, stored, place in points(progress)
            for wedge, row in wedges.of(stored, place)
        )
        results |= output.write(records, Qgis.WkbType.Polygon, locator.crs, style_wedges)
        progress.inform(f"Points ranked: {tally} {BEHIND}")
        return results


def _planned(run: Run) -> "Prisms | None":
    from skyshade_qgis.core.siting.what_if import planned_prisms

    if (source := shapes.optional_source(run, PLANNED)) is None:
        return None
    features = ((shape, row) for _, shape, row in shapes.shapes_of(source, run))
    return planned_prisms(features, source.fields().names(), run.values)


ALGORITHMS = [Obstacles]
