from typing import Any

from qgis.core import QgsProcessingOutputFile, QgsProcessingParameterFileDestination

from skyshade_qgis.core import options
from skyshade_qgis.processing.base import INPUT, OUTPUT, Algorithm, Run
from skyshade_qgis.translation import tr

PICTURE = "PICTURE"


class Calibrate(Algorithm):
    key = "calibrate"
    title = "Calibrate lens"
    help = (
        "Fits a lens file to 10 to 20 photos of a flat checkerboard.\n"
        "Show the board in every part of the disk, close to the rim too, and at different slants. "
        "A picture beside the lens file shows where the corners lay and their errors; the log "
        "names the photos that were dropped."
    )
    options = options.CALIBRATE

    def add_inputs(self) -> None:
        self.add_folder_input("Folder of checkerboard photos")

    def add_outputs(self) -> None:
        self.addParameter(
            QgsProcessingParameterFileDestination(OUTPUT, tr("Lens file"), "JSON (*.json)")
        )
        self.addOutput(QgsProcessingOutputFile(PICTURE, tr("Coverage and errors")))

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.sources.photo.products.lens_file import (
            calibrate_folder,
            picture_path,
        )

        lens_file = run.path(OUTPUT)
        calibrate_folder(run.path(INPUT), lens_file, run.values["board"], run.progress)
        return {OUTPUT: str(lens_file), PICTURE: str(picture_path(lens_file))}


ALGORITHMS = [Calibrate]
