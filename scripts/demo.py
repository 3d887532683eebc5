"""Assess a rendered neighbourhood, or your own photos: a GeoPackage, a project and a map."""

import argparse
import subprocess
import sys
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFillSymbol,
    QgsGeometry,
    QgsLayoutExporter,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutSize,
    QgsPointXY,
    QgsPrintLayout,
    QgsProject,
    QgsRectangle,
    QgsReferencedRectangle,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF

from scenes import survey
from scenes.neighbourhood import Neighbourhood

SEED, SPOTS = 1, 12
PAGE_MM, MAP_WIDTH_MM = (325, 165), 205


def assess(photos: Path, output: Path, **parameters: object) -> None:
    given = {"INPUT": photos, "OUTPUT": output, **parameters}
    arguments = [f"{name}={value}" for name, value in given.items() if value]
    if subprocess.run(
        ["qgis_process", "run", "skyshade:assessphotos", "--", *arguments]
    ).returncode:
        sys.exit("The photos could not be assessed.")


def base_map(town: Neighbourhood, folder: Path) -> list[QgsVectorLayer]:
    def polygon(corners_m: list) -> QgsGeometry:
        ring = [QgsPointXY(*survey.place_of(*corner)[::-1]) for corner in corners_m]
        return QgsGeometry.fromPolygonXY([ring])

    crowns = (
        QgsGeometry.fromPointXY(QgsPointXY(tree.east_m, tree.north_m)).buffer(tree.radius_m, 8)
        for tree in town.trees
    )
    outlines = {
        ("Streets", "#dcdcdc"): town.street_outlines_m(),
        ("Buildings", "#c9b8a8"): town.footprints_m(),
        ("Trees", "#70a9c79b"): [crown.asPolygon()[0] for crown in crowns],
    }
    layers = []
    for (name, colour), shapes in outlines.items():
        path = folder / f"{name.lower()}.gpkg"
        drawn = QgsVectorLayer("Polygon?crs=EPSG:4326", name, "memory")
        for shape in shapes:
            feature = QgsFeature()
            feature.setGeometry(polygon(shape))
            drawn.dataProvider().addFeature(feature)
        options = QgsVectorFileWriter.SaveVectorOptions()
        QgsVectorFileWriter.writeAsVectorFormatV3(
            drawn, str(path), drawn.transformContext(), options
        )
        layers.append(QgsVectorLayer(str(path), name))
        fill = QgsFillSymbol.createSimple({"color": colour, "outline_style": "no"})
        layers[-1].renderer().setSymbol(fill)
    return layers


def write_project(layers: list[QgsVectorLayer], folder: Path) -> None:
    """The last layer is the top one."""
    project = QgsProject.instance()
    project.setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    extent = QgsRectangle()
    for layer in layers:
        project.addMapLayer(layer)
        if not layer.extent().isNull():
            to_map = QgsCoordinateTransform(layer.crs(), project.crs(), project)
            extent.combineExtentWith(to_map.transformBoundingBox(layer.extent()))
    extent = QgsRectangle(-1, -1, 1, 1) if extent.isNull() else extent
    extent.grow(max(5, extent.width() / 30, extent.height() / 30))
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(extent, project.crs()))

    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName("Solar access")
    layout.pageCollection().page(0).setPageSize(
        QgsLayoutSize(*PAGE_MM, Qgis.LayoutUnit.Millimeters)
    )
    map_item, legend = QgsLayoutItemMap(layout), QgsLayoutItemLegend(layout)
    map_item.attemptSetSceneRect(QRectF(4, 4, MAP_WIDTH_MM, PAGE_MM[1] - 8))
    map_item.zoomToExtent(extent)
    map_item.setFrameEnabled(True)
    legend.attemptSetSceneRect(QRectF(MAP_WIDTH_MM + 6, 4, 80, 100))
    for item in (map_item, legend):
        layout.addLayoutItem(item)
    QgsLayoutExporter(layout).renderPageToImage(0, dpi=130).save(str(folder / "map.png"))
    project.layoutManager().addLayout(layout)
    project.write(str(folder / "demo.qgz"))
    project.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the results go")
    parser.add_argument("--photos", type=Path, help="your own, in place of rendered ones")
    parser.add_argument("--fov", help="the field of view of your fisheye photos")
    arguments = parser.parse_args()
    folder = arguments.folder.absolute()  # which the project then stores as relative
    sites = folder / "sites.gpkg"
    folder.mkdir(parents=True, exist_ok=True)

    town = None
    if arguments.photos:
        assess(arguments.photos, sites, FOV=arguments.fov)
    else:
        print(f"Rendering {SPOTS} photos ...", flush=True)
        town = Neighbourhood.generate(SEED)
        survey.write_survey(town, SPOTS, folder / "photos", folder / "exact_masks")
        assess(folder / "photos", sites, FOV=survey.FOV_DEG, WEATHER_FILE=survey.WEATHER_FILE)

    application = QgsApplication([], True)
    application.initQgis()
    below = base_map(town, folder) if town else []
    write_project([*below, QgsVectorLayer(str(sites), "Sites")], folder)
    print(f"Wrote sites.gpkg, demo.qgz and map.png in {folder}")


if __name__ == "__main__":
    main()
