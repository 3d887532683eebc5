"""What the plugin adds to QGIS, and takes away again."""

from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTimer

from skyshade_qgis.bridge import host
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
        # The options page needs QGIS's Processing plugin, which is slow to import before its turn.
        self._after_loading = QTimer()
        self._after_loading.setSingleShot(True)
        self._after_loading.timeout.connect(self._add_settings)

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = SkyShadeProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from skyshade_qgis.gui.actions import Actions

        self.initProcessing()
        self.actions = Actions(self._iface)
        self._after_loading.start()

    def _add_settings(self) -> None:
        if self._provider is not None:
            host.add_settings(self._provider.name(), self._provider.icon())

    def unload(self) -> None:
        if self.actions is not None:
            if not self._after_loading.isActive():
                host.remove_settings()
            self._after_loading.stop()
            self.actions.remove()
            self.actions = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)
