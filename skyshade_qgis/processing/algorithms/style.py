from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterNumber,
    QgsProcessingParameterVectorLayer,
)

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.options import Kind, Option
from skyshade_qgis.gui.points import is_assessed
from skyshade_qgis.gui.style import STYLES, apply_style
from skyshade_qgis.processing.base import INPUT, OUTPUT, Algorithm, Run
from skyshade_qgis.processing.output_style import save_default_style
from skyshade_qgis.translation import tr

MONTH = "MONTH"
# fmt: off
STYLE = Option(
    "STYLE", Kind.CHOICE, "Style",
    "Solar access, TSRF, sky view factor, PV yield, one month's shade, monthly bars on the "
    "points, or their quality.", "access", STYLES, advanced=False)
SAVE = Option(
    "SAVE", Kind.FLAG, "Save it in the GeoPackage",
    "The layer then opens with this style in any project.", True)
# fmt: on


class Style(Algorithm):
    key = "style"
    title = "Style assessed points"
    help = (
        "Draws assessed points in one of the ready styles, with map tips and a tidy form.\n"
        "The classes are fixed, so that any two maps compare, and the layer looks the same for a "
        "colleague without the plugin."
    )
    options = (STYLE, SAVE)

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        """It changes a layer of the project, which only the window's thread may do."""
        return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading

    def add_inputs(self) -> None:
        points = [Qgis.ProcessingSourceType.VectorPoint]
        self.addParameter(QgsProcessingParameterVectorLayer(INPUT, tr("Assessed points"), points))

    def add_outputs(self) -> None:
        month = QgsProcessingParameterNumber(
            MONTH, tr("Month"), defaultValue=12, minValue=1, maxValue=12
        )
        month.setHelp(tr("For the style month: 1 is January."))
        self.addParameter(month)
        self.addOutput(QgsProcessingOutputVectorLayer(OUTPUT, tr("Assessed points")))

    def execute(self, run: Run) -> dict[str, Any]:
        layer = run.layer()
        if layer is None or not is_assessed(layer):
            raise SkyShadeError(tr("Run Assess photos, or add a layer that it has made."))
        month = self.parameterAsInt(run.parameters, MONTH, run.context)
        apply_style(layer, run.values[STYLE.key], month)
        if run.values[SAVE.key] and layer.storageType() == "GPKG" and layer.supportsEditing():
            save_default_style(layer)
        elif run.values[SAVE.key]:
            run.progress.warn(
                tr("The layer is no writable GeoPackage, so only a project keeps its style.")
            )
        return {OUTPUT: layer.id()}


ALGORITHMS = [Style]
