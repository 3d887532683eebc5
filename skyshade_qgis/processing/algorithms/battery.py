from collections.abc import Iterator
from typing import Any

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMarkerSymbol,
    QgsProcessingParameterFileDestination,
    QgsRendererCategory,
    QgsVectorLayer,
)

from skyshade_qgis.core.fields import BATTERY_FIELDS, FIELDS
from skyshade_qgis.core.offgrid.options import BATTERY, CHART
from skyshade_qgis.gui.style import style_assessed
from skyshade_qgis.processing.base import Algorithm, Run
from skyshade_qgis.processing.features import Locator, RowReader
from skyshade_qgis.processing.output import LayerOutput, Record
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
        from skyshade_qgis.core.offgrid.job import OffGrid
        from skyshade_qgis.core.survey.point import STORED_FIELDS, Calculator

        source = run.assessed_source()
        locator, angles = Locator(source, run.context), run.angles_by_feature(source)
        output = LayerOutput(run, source.fields(), [*FIELDS, *BATTERY_FIELDS])
        reader = RowReader(source.fields(), STORED_FIELDS)
        chart = run.path(CHART.name) if run.parameters.get(CHART.name) else None
        calculator = Calculator.from_options(run.values, run.network, run.progress)
        job = OffGrid(run.values, calculator, chart)

        def records() -> Iterator[Record]:
            for feature in run.progress.over(source.getFeatures(), source.featureCount()):
                attributes = feature.attributes()
                row = job.row(reader.row(attributes), locator.place(feature), angles.of(feature))
                yield Record(feature.geometry(), row, attributes)

        results = output.write(records(), locator.wkb_type, locator.crs, style_battery)
        job.write_charts()
        return results | ({CHART.name: str(chart)} if chart else {})


def style_battery(layer: QgsVectorLayer) -> None:
    style_assessed(layer)  # for its aliases
    classes = [
        (1, "circle", "#0072b2", tr("The battery lasts")),
        (0, "triangle", "#d55e00", tr("Some load is unmet")),
        (None, "diamond", "#bbbbbb", tr("Unknown (see the note)")),
    ]
    categories = [
        QgsRendererCategory(
            value,
            QgsMarkerSymbol.createSimple({"name": shape, "color": colour, "size": "4.2"}),
            label,
        )
        for value, shape, colour, label in classes
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("lasts", categories))
    for field in BATTERY_FIELDS:
        unit = f" ({field.unit})" if field.unit.startswith("W") else ""
        layer.setFieldAlias(layer.fields().indexOf(field.name), tr(field.alias) + unit)


ALGORITHMS = [Battery]
