"""Take the picture of docs/town.md: a rendered town's ranked roofs. QGIS runs this file.

xvfb-run -s "-dpi 96 -screen 0 1440x900x24" scripts/run \
    qgis --nologo --globalsettingsfile scripts/quiet.ini --code scripts/town_picture.py
"""

import tempfile
from pathlib import Path

from PIL import Image
from qgis.core import QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QToolBar
from qgis.utils import iface

from benchmarks.town import footprints, write_town
from scenes.neighbourhood import Neighbourhood
from scenes.sample import write_aerial

SEED, SIDE_M, PICTURE = 300, 130, "docs/images/town.png"


def load_town(folder: Path) -> None:
    import processing

    town = Neighbourhood.generate(SEED)
    write_aerial(town, folder / "aerial.tif", SIDE_M)
    aerial = iface.addRasterLayer(str(folder / "aerial.tif"), "Aerial photo")
    QTest.qWait(1000)
    buildings = QgsVectorLayer("Polygon?crs=EPSG:4326", "Buildings", "memory")
    for shape in footprints(town)["geometry"]:
        (feature := QgsFeature()).setGeometry(QgsGeometry.fromWkt(shape.wkt))
        buildings.dataProvider().addFeature(feature)
    given = {key.upper(): str(path) for key, path in write_town(town, 0.5, folder).items()}
    given |= {"BUILDINGS": buildings, "OUTPUT": "TEMPORARY_OUTPUT"}
    processing.runAndLoadResults("skyshade:rooffaces", given)
    QgsProject.instance().layerTreeRoot().findLayer(aerial).setExpanded(False)
    iface.mapCanvas().setExtent(aerial.extent())
    iface.mapCanvas().zoomByFactor(0.65)


def take_picture() -> None:
    window = iface.mainWindow()
    window.setGeometry(0, 0, 1300, 760)
    for part in window.findChildren((QToolBar, QDockWidget)):
        if part.parent() is window:
            part.setVisible(part.objectName() == "Layers")
    with tempfile.TemporaryDirectory() as folder:
        load_town(Path(folder))
        iface.messageBar().clearWidgets()
        QTest.qWait(2000)
        iface.mapCanvas().waitWhileRendering()
        window.grab().save(PICTURE)
        QgsProject.instance().clear()
    picture = Image.open(PICTURE).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(PICTURE, optimize=True)
    iface.actionExit().trigger()


QTimer.singleShot(0, take_picture)
