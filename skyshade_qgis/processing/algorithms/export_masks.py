from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from skyshade_qgis.bridge.features import Locator, RowReader
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.points import photo_folders
from skyshade_qgis.processing.algorithms.assess_layer import PHOTO_FOLDER
from skyshade_qgis.processing.base import OUTPUT, Algorithm, Run
from skyshade_qgis.translation import tr


class ExportMasks(Algorithm):
    key = "exportmasks"
    title = "Export corrected masks"
    help = (
        "Writes each point that was corrected in the Inspector as a square photo and its mask, "
        "to train the model on.\n"
        "The pairs go into the folders photos and masks. The disk fills each square, and a "
        "panorama becomes its upward view."
    )
    options = (PHOTO_FOLDER,)

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")

    def add_outputs(self) -> None:
        self.addParameter(QgsProcessingParameterFolderDestination(OUTPUT, tr("Photos and masks")))

    def look_around(self, run: Run) -> None:
        self._folders = [] if (layer := run.layer()) is None else photo_folders(layer)

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.sources.photo.products.training_pairs import READ_FIELDS, write_pair

        source, folder, count = run.assessed_source(), run.path(OUTPUT), 0
        locator, reader = Locator(source, run.context), RowReader(source.fields(), READ_FIELDS)
        folders = [*filter(None, [run.values[PHOTO_FOLDER.key]]), *self._folders]
        for feature in run.progress.over(source.getFeatures(), source.featureCount()):
            row = reader.row(feature.attributes())
            try:
                count += write_pair(row, locator.place(feature), feature.id(), folders, folder)
            except SkyShadeError as error:
                run.progress.warn(f"{row.get('photo')}: {error}")
        if not count:
            raise SkyShadeError(
                tr("No mask was written. Correct points in the Inspector and save them first.")
            )
        run.progress.inform(tr("Masks written: {count}").format(count=count))
        return {OUTPUT: str(folder)}


ALGORITHMS = [ExportMasks]
