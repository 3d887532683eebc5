from itertools import tee
from typing import Any

from skyshade_qgis.core import options
from skyshade_qgis.processing.base import Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput
from skyshade_qgis.processing.stored_points import StoredPoints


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
        from skyshade_qgis.core.calculator import Calculator

        points = StoredPoints(run)
        output = LayerOutput(run, points.fields)
        calculator = Calculator.from_options(run.values, run.network, run.progress)
        ahead, behind = tee(points)
        rows = calculator.recalculated(stored.point for stored in ahead)
        records = (stored.record(row) for row, stored in zip(rows, behind, strict=True))
        return output.write(records, points.locator.wkb_type, points.locator.crs)


ALGORITHMS = [Recalculate]
