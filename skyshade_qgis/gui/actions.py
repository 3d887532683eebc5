"""The toolbar and the menu. Nothing heavy is imported until a panel is opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication, QgsExpression, QgsMapLayer, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction, QToolButton

from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.dependencies import what_is_lacking
from skyshade_qgis.gui.background import Background
from skyshade_qgis.gui.map_tip import OVERLAY, OverlayFunction
from skyshade_qgis.gui.points import likely_assessed
from skyshade_qgis.gui.roof_styles import is_roof_map
from skyshade_qgis.gui.style_menu import style_menu
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.gui.guide.dock import Guide
    from skyshade_qgis.gui.inspector.dock import Inspector

MENU = "&SkyShade"


class Actions:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface, self.loading = iface, Background()
        self.inspector: Inspector | None = None
        self.guide: Guide | None = None
        self._toolbar = iface.addToolBar("SkyShade")
        self._toolbar.setObjectName("SkyShadeToolBar")
        parent, themed = self._toolbar, QgsApplication.getThemeIcon
        self.lead = QAction(QIcon(str(PACKAGE / "icon.svg")), tr("Guide"), parent)
        self.lead.setToolTip(tr("SkyShade Guide: from photos to a report"))
        self.lead.triggered.connect(lambda: self._open_guide())
        self.sample = QAction(tr("Try the sample survey…"), parent)
        self.sample.triggered.connect(lambda: self._open_guide(with_sample=True))
        self.assess = QAction(themed("mActionAddImage.svg"), tr("Assess photos…"), parent)
        self.assess.triggered.connect(self._assess)
        self.inspect = QAction(QIcon(str(PACKAGE / "gui" / "inspect.svg")), tr("Inspector"), parent)
        self.inspect.triggered.connect(lambda: self._inspect())
        self.styles = style_menu(self._layer_to_style, parent).menuAction()
        self.styles.setIcon(themed("rendererGraduatedSymbol.svg"))
        self.install = QAction(tr("Install the Python packages…"), parent)
        self.install.triggered.connect(self._install)
        in_toolbar = self.lead, self.assess, self.inspect, self.styles
        self._in_menu = *in_toolbar, self.sample, self.install
        for action in self._in_menu:
            iface.addPluginToMenu(MENU, action)
        self._toolbar.addActions(in_toolbar)
        button = self._toolbar.widgetForAction(self.styles)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._overlay = OverlayFunction()
        QgsExpression.registerFunction(self._overlay)

    def remove(self) -> None:
        self.loading.drop()
        for dock in filter(None, [self.guide, self.inspector]):
            dock.remove()
            self._iface.removeDockWidget(dock)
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

    def _open_guide(self, with_sample: bool = False) -> None:
        def add(guide: type["Guide"]) -> None:
            self.guide = guide(self._iface.mapCanvas(), self._inspect, self._iface.mainWindow())
            self._iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.guide)
            self._open_guide(with_sample)

        if self.guide is None:
            self._load(_import_guide, add)
            return
        self.guide.setUserVisible(True)
        if with_sample:
            self.guide.ask_for_sample()

    def _inspect(self, layer: QgsVectorLayer | None = None, feature_id: int = 0) -> None:
        def add(inspector: type["Inspector"]) -> None:
            self.inspector = inspector(self._iface.mapCanvas(), self._iface.mainWindow())
            self._iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.inspector)
            if self.guide:  # each needs the window's height
                self._iface.mainWindow().tabifyDockWidget(self.guide, self.inspector)
            self._inspect(layer, feature_id)

        if self.inspector is None:
            self._load(_import_inspector, add)
            return
        self.inspector.show()
        self.inspector.raise_()
        self.inspector.pick_on_map()
        if layer is not None:
            self.inspector.show_point(layer, feature_id)

    def _load(self, importing: Callable[[], type], then: Callable[[Any], None]) -> None:
        """The first panel takes a second or two to import, in which the window must answer."""
        if self._is_installed():
            self.loading.start(importing, lambda imported: then(imported.result()))

    def _layer_to_style(self) -> QgsMapLayer | None:
        """The active layer or roof map, else the topmost assessed one."""
        if is_roof_map(self._iface.activeLayer()):
            return self._iface.activeLayer()
        layer = likely_assessed(self._iface.activeLayer())
        if layer is None:
            text = tr("Run Assess photos, or add a layer that it has made.")
            self._iface.messageBar().pushInfo("SkyShade", text)
        return layer


def _import_guide() -> type["Guide"]:
    from skyshade_qgis.gui.guide.dock import Guide

    return Guide


def _import_inspector() -> type["Inspector"]:
    from skyshade_qgis.gui.inspector.dock import Inspector

    return Inspector
