"""The two algorithms that turn a folder of photos into a folder of pictures."""

from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from skyshade_qgis.core import options
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.runtime.progress import Tally
from skyshade_qgis.processing.base import INPUT, OUTPUT, Algorithm, Run
from skyshade_qgis.translation import tr


class _FolderToFolder(Algorithm):
    def add_inputs(self) -> None:
        self.add_folder_input("Folder of photos")

    def add_outputs(self) -> None:
        self.addParameter(QgsProcessingParameterFolderDestination(OUTPUT, tr(self.output_label)))

    def write_pictures(self, *job: Any) -> list[Row]:
        raise NotImplementedError

    def execute(self, run: Run) -> dict[str, Any]:
        folder, tally = run.path(OUTPUT), Tally(run.progress)
        job = run.path(INPUT), folder, run.values, run.angles_by_photo(), run.progress
        for row in self.write_pictures(*job):
            tally.add(row)
        run.progress.inform(str(tally))
        return {OUTPUT: str(folder)}


class Segment(_FolderToFolder):
    key = "segment"
    title = "Segment photos"
    help = (
        "Writes each photo's sky mask, and an overlay that shows the mask, north and the sun's "
        "monthly paths.\n"
        "A mask is a PNG, white for sky, of the square around a fisheye's disk or of a panorama's "
        "whole frame. Correct it in any paint program and give its folder to Assess photos. A mask "
        "that you have changed is never overwritten."
    )
    options = options.SEGMENT
    output_label = "Masks"

    def write_pictures(self, *job: Any) -> list[Row]:
        from skyshade_qgis.core.sources.photo.runs import segment_folder

        return segment_folder(*job)


class PanoramaToFisheye(_FolderToFolder):
    key = "panoramatofisheye"
    title = "Panoramas to fisheye views"
    help = (
        "Turns 360° panoramas into level upward fisheye views that keep their geotag.\n"
        "North is at the top and east on the left, as in a photo taken looking up. Where north "
        "cannot be found, the panorama's centre column is at the top and the view has no heading."
    )
    options = options.PANORAMA_TO_FISHEYE
    output_label = "Fisheye views"

    def write_pictures(self, *job: Any) -> list[Row]:
        from skyshade_qgis.core.sources.photo.runs import convert_panoramas

        return convert_panoramas(*job)


ALGORITHMS = [Segment, PanoramaToFisheye]
