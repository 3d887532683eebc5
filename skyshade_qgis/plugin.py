"""What the plugin adds to QGIS, and takes away again."""

from qgis.core import QgsApplication

from skyshade_qgis.processing.provider import SkyShadeProvider


class SkyShadePlugin:
    def __init__(self) -> None:
        self._provider: SkyShadeProvider | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = SkyShadeProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
