from typing import Any

from qgis.core import Qgis, QgsCoordinateReferenceSystem

from skyshade_qgis.bridge.features import WGS84, point_at
from skyshade_qgis.core.exports.options import IMPORT_HORIZONS
from skyshade_qgis.processing.base import INPUT, Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput, Record


class ImportHorizons(Algorithm):
    key = "importhorizons"
    title = "Import horizons"
    help = (
        "Turns horizon files of SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which every "
        "other algorithm then takes like a photo's.\n"
        "Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point "
        "of its own, at the survey's position. For files that name no position, give a latitude "
        "and longitude or a table of positions."
    )
    options = IMPORT_HORIZONS

    def add_inputs(self) -> None:
        self.add_folder_input("Folder of horizon files")

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(config)
        for name in ("LATITUDE", "LONGITUDE"):
            self.parameterDefinition(name).setMetadata({"widget_wrapper": {"decimals": 6}})

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.calculator import Calculator
        from skyshade_qgis.core.sources.horizon.importing import import_horizons

        output = LayerOutput(run)
        calculator = Calculator.from_options(run.values, run.network, run.progress)
        points = import_horizons(
            run.path(INPUT), run.values, run.angles_by_photo(), calculator, run.progress
        )
        records = (Record(point_at(place), row) for place, row in points)
        return output.write(records, Qgis.WkbType.Point, QgsCoordinateReferenceSystem(WGS84))


ALGORITHMS = [ImportHorizons]
