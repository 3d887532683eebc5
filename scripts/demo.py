"""Take the sample house, or your own photos, through the guide's steps: map, panels and report."""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProject,
    QgsReferencedRectangle,
)

from skyshade_qgis.gui.guide.runner import TEMPORARY, algorithm
from skyshade_qgis.gui.guide.sample import copy_sample
from skyshade_qgis.gui.guide.survey import Part, Survey
from skyshade_qgis.plugin import SkyShadePlugin

LAYOUT = {"COUNT": 36}
LETTERHEAD = {
    "CLIENT": "the sample house, Greensboro",
    "AUTHOR": "Example Solar",
    "CONTACT": "office@example.com",
    "COMMENTS": "The oak stays, so we have left the corner beside it free. The tiles are sound.",
}


class Log(QgsProcessingFeedback):
    def pushInfo(self, info: str) -> None:
        print(f"  {info}", flush=True)

    pushWarning = pushInfo

    def reportError(self, error: str, fatalError: bool = False) -> None:
        sys.exit(error)


def run(name: str, context: QgsProcessingContext, **parameters: Any) -> str:
    job = algorithm(name)
    print(job.displayName(), flush=True)
    results, _ = job.run(parameters, context, Log())
    return results["OUTPUT"]


def design(survey: Survey, context: QgsProcessingContext) -> None:
    survey.store_map(Path(run("solarmap", context, **survey.roof_inputs(), OUTPUT=TEMPORARY)))
    panels = run("layout", context, **survey.roof_inputs(), **LAYOUT, OUTPUT=TEMPORARY)
    survey.store(Part.PANELS, QgsProcessingUtils.mapLayerFromString(panels, context))
    survey.keep_settings("layout", LAYOUT)


def make_demo(folder: Path, photos: Path | None, fov: str | None) -> None:
    project, survey, context = QgsProject.instance(), Survey(), QgsProcessingContext()
    context.setProject(project)
    if photos:
        survey.open(folder / f"{photos.resolve().name}.gpkg")
        settings: dict[str, object] = {"INPUT": str(photos), "FOV": fov}
    else:
        settings = copy_sample(survey, folder)
    faces, points = survey.source(Part.FACES), survey.address(Part.POINTS)
    run("assessphotos", context, **settings, ARRAYS=faces, OUTPUT=points)
    survey.keep_settings("assessphotos", settings)
    layer = survey.required(Part.POINTS)
    if faces:
        design(survey, context)
    words = {} if photos else LETTERHEAD
    run("report", context, **survey.report_inputs(), **words, OUTPUT=str(folder / "report.pdf"))
    survey.square_up()
    view = QgsReferencedRectangle(layer.extent().scaled(2), layer.crs())
    project.viewSettings().setDefaultViewExtent(view)
    project.write(str(folder / "demo.qgz"))
    project.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the results go")
    parser.add_argument("--photos", type=Path, help="your own, in place of the sample's")
    parser.add_argument("--fov", help="the field of view of your fisheye photos")
    arguments = parser.parse_args()
    folder = arguments.folder.absolute()  # which the project then stores as relative
    folder.mkdir(parents=True, exist_ok=True)

    application, plugin = QgsApplication([], True), SkyShadePlugin()
    application.initQgis()
    plugin.initProcessing()
    make_demo(folder, arguments.photos, arguments.fov)
    plugin.unload()
    first_page = ["-r", "110", "-singlefile", "-png", folder / "report.pdf", folder / "map"]
    subprocess.run(["pdftoppm", *first_page], check=True)  # Poppler comes with QGIS
    print(f"Wrote report.pdf, its first page as map.png, and demo.qgz in {folder}")


if __name__ == "__main__":
    main()
