from typing import Any

from qgis.core import (
    QgsProcessingParameterFileDestination,
)

from skyshade_qgis.core.battery.options import BATTERY, CHART
from skyshade_qgis.core.fields import BATTERY_FIELDS, FIELDS
from skyshade_qgis.gui.decision_styles import style_battery
from skyshade_qgis.processing.base import Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput
from skyshade_qgis.processing.stored_points import StoredPoints
from skyshade_qgis.translation import tr


class Battery(Algorithm):
    key = "battery"
    title = "Off-grid battery"
    help = (
        "Runs an off-grid system hour by hour at each assessed point, and gives its lowest "
        "charge, the hours and energy unmet, and the smallest battery that lasts.\n"
        "The load is constant, a day and a night load, or a table of 24 hours in local standard "
        "time. It needs real weather. A typical year leaves out the worst winters, and a battery "
        "loses capacity to cold and age, so allow a margin; nasa gives three real years."
    )
    options = BATTERY
    output_label = "Points with a battery"

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")

    def add_outputs(self) -> None:
        super().add_outputs()
        self.addParameter(
            QgsProcessingParameterFileDestination(
                CHART.name, tr(CHART.label), "HTML (*.html)", optional=True
            )
        )

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.battery.job import OffGrid
        from skyshade_qgis.core.calculator import Calculator

        points = StoredPoints(run)
        output = LayerOutput(run, points.fields, [*FIELDS, *BATTERY_FIELDS])
        chart = run.path(CHART.name) if run.parameters.get(CHART.name) else None
        calculator = Calculator.from_options(run.values, run.network, run.progress)
        job = OffGrid(run.values, calculator, chart)
        records = (stored.record(job.row(*stored.point)) for stored in points)
        results = output.write(records, points.locator.wkb_type, points.locator.crs, style_battery)
        job.write_charts()
        return results | ({CHART.name: str(chart)} if chart else {})


ALGORITHMS = [Battery]
