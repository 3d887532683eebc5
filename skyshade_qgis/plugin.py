"""What the plugin adds to QGIS, and takes away again."""

from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication

from skyshade_qgis.processing.provider import SkyShadeProvider
from skyshade_qgis.startup import install_translator

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from skyshade_qgis.gui.actions import Actions


class SkyShadePlugin:
    def __init__(self, iface: "QgisInterface | None" = None) -> None:
        """There is no `iface` under qgis_process."""
        self._iface, self._translator = iface, install_translator()
        self._provider: SkyShadeProvider | None = None
        self.actions: Actions | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = SkyShadeProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from skyshade_qgis.gui.actions import Actions

        self.initProcessing()
        self.actions = Actions(self._iface)

    def unload(self) -> None:
        if self.actions is not None:
            self.actions.remove()
            self.actions = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)
