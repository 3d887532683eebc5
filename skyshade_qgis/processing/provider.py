"""The SkyShade group of the Processing Toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from skyshade_qgis.core.resources import PACKAGE
from skyshade_qgis.processing import host
from skyshade_qgis.processing.algorithms.assess_layer import AssessLayer
from skyshade_qgis.processing.algorithms.assess_photos import AssessPhotos
from skyshade_qgis.processing.algorithms.calibrate import Calibrate
from skyshade_qgis.processing.algorithms.pictures import PanoramaToFisheye, Segment
from skyshade_qgis.processing.algorithms.recalculate import Recalculate

ALGORITHMS = (
    AssessPhotos,
    AssessLayer,
    Recalculate,
    Segment,
    Calibrate,
    PanoramaToFisheye,
)


class SkyShadeProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "skyshade"

    def name(self) -> str:
        return "SkyShade"

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(PACKAGE / "icon.svg")

    def load(self) -> bool:
        host.add_settings(self.name(), self.icon())
        self.refreshAlgorithms()
        return True

    def unload(self) -> None:
        host.remove_settings()

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
