"""The toolbar and the menu. Nothing heavy is imported until the Inspector is opened."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from qgis.core import QgsApplication, QgsExpression, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction, QToolButton

from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.dependencies import what_is_lacking
from skyshade_qgis.gui.background import Background
from skyshade_qgis.gui.map_tip import OVERLAY, OverlayFunction
from skyshade_qgis.gui.points import is_assessed
from skyshade_qgis.gui.style_menu import style_menu
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.gui.inspector.dock import Inspector

MENU = "&SkyShade"


class Actions:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface, self.loading = iface, Background()
        self.inspector: Inspector | None = None
        self._toolbar = iface.addToolBar("SkyShade")
        self._toolbar.setObjectName("SkyShadeToolBar")
        parent, themed = self._toolbar, QgsApplication.getThemeIcon
        self.assess = QAction(QIcon(str(PACKAGE / "icon.svg")), tr("Assess photos…"), parent)
        self.assess.triggered.connect(self._assess)
        self.inspect = QAction(QIcon(str(PACKAGE / "gui" / "inspect.svg")), tr("Inspector"), parent)
        self.inspect.triggered.connect(self._inspect)
        self.styles = style_menu(self._layer_to_style, parent).menuAction()
        self.styles.setIcon(themed("rendererGraduatedSymbol.svg"))
        self.install = QAction(tr("Install the Python packages…"), parent)
        self.install.triggered.connect(self._install)
        self._in_menu = self.assess, self.inspect, self.styles, self.install
        for action in self._in_menu:
            iface.addPluginToMenu(MENU, action)
        self._toolbar.addActions(self._in_menu[:3])
        button = self._toolbar.widgetForAction(self.styles)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._overlay = OverlayFunction()
        QgsExpression.registerFunction(self._overlay)

    def remove(self) -> None:
        self.loading.drop()
        if self.inspector:
            self.inspector.remove()
            self._iface.removeDockWidget(self.inspector)
        QgsExpression.unregisterFunction(OVERLAY)
        for action in self._in_menu:
            self._iface.removePluginMenu(MENU, action)
        self._toolbar.deleteLater()

    def _install(self) -> None:
        from skyshade_qgis.gui.installer import show_installer

        show_installer(self._iface.mainWindow())

    def _is_installed(self) -> bool:
        if what_is_lacking():
            self._install()
        return not what_is_lacking()

    def _assess(self) -> None:
        if self._is_installed():
            from processing import createAlgorithmDialog

            dialog = createAlgorithmDialog("skyshade:assessphotos")
            # It deletes itself once closed and idle. Collected during a run, it would crash QGIS.
            sip.transferto(dialog, self._iface)
            dialog.show()

    def _inspect(self) -> None:
        if self.inspector:
            self.inspector.setUserVisible(True)
            self.inspector.pick_on_map()
        elif self._is_installed():
            self.inspect.setEnabled(False)
            self.loading.start(_import_inspector, self._add_inspector)

    def _add_inspector(self, importing: Future) -> None:
        self.inspect.setEnabled(True)
        self.inspector = importing.result()(self._iface.mapCanvas(), self._iface.mainWindow())
        self._iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.inspector)
        self._inspect()

    def _layer_to_style(self) -> QgsVectorLayer | None:
        """The active layer, else the topmost assessed one."""
        layers = self._iface.activeLayer(), *QgsProject.instance().layerTreeRoot().layerOrder()
        layer = next(filter(is_assessed, layers), None)
        if layer is None:
            text = tr("Run Assess photos, or add a layer that it has made.")
            self._iface.messageBar().pushInfo("SkyShade", text)
        return layer


def _import_inspector() -> type["Inspector"]:
    from skyshade_qgis.gui.inspector.dock import Inspector

    return Inspector
