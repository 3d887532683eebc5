from typing import Any

from qgis.core import Qgis, QgsCoordinateReferenceSystem

from skyshade_qgis.bridge.features import WGS84, point_at
from skyshade_qgis.core import options
from skyshade_qgis.processing.base import INPUT, Algorithm, Run
from skyshade_qgis.processing.output import LayerOutput, Record


class AssessPhotos(Algorithm):
    key = "assessphotos"
    title = "Assess photos"
    help = (
        "Turns a folder of geotagged fisheye photos or 360° panoramas into points with sky view "
        "factor, solar access and monthly shading coefficients.\n"
        "Fisheye photos need the lens's field of view or a lens file. North comes from your "
        "heading, else from the sun in the photo, else from a tag that can be trusted; without it "
        "a point gets only its sky view factor.\n"
        "Every photo gets a row, whose status and note say what went wrong. Save to a GeoPackage "
        "to keep the style, and the domes that Recalculate works from."
    )
    options = options.ASSESS_PHOTOS

    def add_inputs(self) -> None:
        self.add_folder_input("Folder of photos")

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.core.sources.photo.runs import assess_folder

        output = LayerOutput(run)
        points = assess_folder(
            run.path(INPUT),
            run.values,
            run.angles_by_photo(),
            run.network,
            run.progress,
            run.writing,
        )
        records = (Record(point_at(place), row) for place, row in points)
        return output.write(records, Qgis.WkbType.Point, QgsCoordinateReferenceSystem(WGS84))


ALGORITHMS = [AssessPhotos]
