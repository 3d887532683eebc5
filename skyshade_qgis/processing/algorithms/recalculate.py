from itertools import tee
from typing import Any

from skyshade_qgis.core import options
from skyshade_qgis.processing.base import Algorithm, Run
from skyshade_qgis.processing.features import Locator, RowReader
from skyshade_qgis.processing.output import LayerOutput, Record


class Recalculate(Algorithm):
    key = "recalculate"
    title = "Recalculate"
    help = (
        "Gives assessed points new figures for another plane, heading or weather, from their "
        "stored domes. It needs neither the photos nor the model.\n"
        "Each point keeps its plane, heading, weather source and albedo unless you give new ones, "
        'here or by typing them into its row. Angles may be expressions: "heading" + 90 turns '
        "every point by a quarter."
    )
    options = options.RECALCULATE
    output_label = "Recalculated points"

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.survey.point import STORED_FIELDS, Calculator

        source = run.assessed_source()
        locator, angles = Locator(source, run.context), run.angles_by_feature(source)
        output, reader = (
            LayerOutput(run, source.fields()),
            RowReader(source.fields(), STORED_FIELDS),
        )
        calculator = Calculator.from_options(run.values, run.network, run.progress)
        features = run.progress.over(source.getFeatures(), source.featureCount())
        ahead, behind = tee((feature, feature.attributes()) for feature in features)
        rows = calculator.all_recalculated(
            (reader.row(attributes), locator.place(feature), angles.of(feature))
            for feature, attributes in ahead
        )
        records = (
            Record(feature.geometry(), row, attributes)
            for row, (feature, attributes) in zip(rows, behind, strict=True)
        )
        return output.write(records, locator.wkb_type, locator.crs)


ALGORITHMS = [Recalculate]
