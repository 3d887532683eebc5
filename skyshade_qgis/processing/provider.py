"""The SkyShade group of the Processing Toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.processing.algorithm import Algorithm


class SkyShadeProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "skyshade"

    def name(self) -> str:
        return "SkyShade"

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(PACKAGE / "icon.svg")

    def loadAlgorithms(self) -> None:
        for job in all_jobs():
            self.addAlgorithm(Algorithm(job))
