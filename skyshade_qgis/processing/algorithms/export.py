from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from skyshade_qgis.core.exports.options import EXPORT
from skyshade_qgis.core.runtime.progress import Tally
from skyshade_qgis.processing.base import OUTPUT, Algorithm, Run
from skyshade_qgis.processing.stored_points import StoredPoints
from skyshade_qgis.translation import tr


class ExportFiles(Algorithm):
    key = "export"
    title = "Export to simulators"
    help = (
        "Writes each point's horizon for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), "
        "SAM's shading tables, and its hourly irradiance.\n"
        "Each point gets a folder, with a text that states every file's convention. A horizon "
        "line cannot show sky under a crown or an overhang: skyshade_export.csv says how much "
        "that changes each point's solar access."
    )
    options = EXPORT

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")

    def add_outputs(self) -> None:
        self.addParameter(QgsProcessingParameterFolderDestination(OUTPUT, tr("Exported files")))

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.calculator import Calculator
        from skyshade_qgis.core.exports.job import Export

        points = (stored.point for stored in StoredPoints(run))
        folder, tally = run.path(OUTPUT), Tally(run.progress)
        calculator = Calculator.from_options(run.values, run.network, run.progress)
        Export(folder, run.values, calculator).write(points, tally, run.progress)
        run.progress.inform(str(tally))
        return {OUTPUT: str(folder)}


ALGORITHMS = [ExportFiles]
