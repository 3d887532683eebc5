"""The Inspector: which layer and which point, and the walk through the doubtful ones."""

from pathlib import PureWindowsPath

from qgis.core import Qgis, QgsFeatureRequest, QgsProject, QgsVectorLayer
from qgis.gui import QgsDockWidget, QgsMapCanvas, QgsMapLayerComboBox
from qgis.PyQt.QtCore import QMetaObject, QObject, Qt, QTimer
from qgis.PyQt.QtGui import QCloseEvent, QResizeEvent, QShowEvent
from qgis.PyQt.QtWidgets import QLabel, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from skyshade_qgis.bridge.features import RowReader
from skyshade_qgis.core.sources.photo.editing.inspection import DOUBT_FIELDS, doubt
from skyshade_qgis.gui.inspector.editor import Editor
from skyshade_qgis.gui.inspector.picker import Picker
from skyshade_qgis.gui.points import is_assessed
from skyshade_qgis.gui.style_menu import style_menu
from skyshade_qgis.gui.widgets import Scrolling, row_of, tool_button
from skyshade_qgis.translation import tr

Rank = tuple[tuple, int]  # a point's doubt, then its id
MARGIN_PX = 6


class Inspector(QgsDockWidget):
    def __init__(self, canvas: QgsMapCanvas, parent: QWidget | None = None) -> None:
        super().__init__(tr("SkyShade Inspector"), parent)
        self.setObjectName("SkyShadeInspector")
        self.picker = Picker(canvas)
        self.editor = Editor(self.picker)
        self._layer: QgsVectorLayer | None = None
        self._connections: list[QMetaObject.Connection] = []
        self._doubtful: list[Rank] = []
        self._reached: Rank | None = None  # outlasts the point's place in the list
        self._changed = QTimer(self, singleShot=True, interval=0, timeout=self._follow_layer)
        self._build()
        self.picker.picked.connect(self.show_point)
        project = QgsProject.instance()
        project.layersAdded.connect(self._list_layers)
        project.layersWillBeRemoved.connect(self._let_go)
        self._list_layers()
        if is_assessed(canvas.currentLayer()):
            self.layers.setLayer(canvas.currentLayer())
        self.layers.layerChanged.connect(self._choose_layer)
        self._choose_layer(self.layers.currentLayer())

    def _build(self) -> None:
        self.layers = QgsMapLayerComboBox()
        self.layers.setFilters(Qgis.LayerFilter.HasGeometry)
        self.layers.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.pick = tool_button(
            tr("Click points on the map"), "mActionIdentify.svg", self.pick_on_map
        )
        self.pick.setCheckable(True)
        self.picker.setButton(self.pick)
        self.styles = tool_button(tr("Style"), "rendererGraduatedSymbol.svg")
        self.styles.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.styles.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.styles.setMenu(style_menu(lambda: self._layer, self))
        self.name, self.count = QLabel(textFormat=Qt.TextFormat.PlainText), QLabel()
        self.name.setStyleSheet("font-weight: bold")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.previous = tool_button(
            tr("Previous point that needs a look"), "mActionArrowLeft.svg", lambda: self._step(-1)
        )
        self.next = tool_button(
            tr("Next point that needs a look, worst first"),
            "mActionArrowRight.svg",
            lambda: self._step(1),
        )
        body = QWidget()
        layout = QVBoxLayout(body)
        layout.setContentsMargins(MARGIN_PX, 4, MARGIN_PX, 4)
        layout.setSpacing(2)
        layout.addWidget(row_of(self.layers, self.pick, self.styles))
        layout.addWidget(row_of(self.name, self.count, self.previous, self.next))
        layout.addWidget(self.editor, 1)
        self.setWidget(Scrolling(body))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A wide dock has the photo beside the figures. Neither is ever scrolled sideways."""
        scroll, splitter = self.widget(), self.editor.splitter
        widest_px = max(splitter.widget(at).minimumSizeHint().width() for at in range(2))
        margins_px = scroll.verticalScrollBar().sizeHint().width() + 2 * MARGIN_PX
        scroll.setMinimumWidth(widest_px + margins_px)
        is_wide = self.width() > max(self.height(), 2 * (widest_px + margins_px))
        splitter.setOrientation(Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical)
        super().resizeEvent(event)

    def pick_on_map(self) -> None:
        self.picker.canvas().setMapTool(self.picker)
        self.pick.setChecked(True)

    def show_point(self, layer: QgsVectorLayer, feature_id: int) -> bool:
        """False if the user would rather stay with unsaved corrections."""
        if layer is self.editor.layer and feature_id == self.editor.feature_id:
            return True
        if not self.editor.may_leave():
            return False
        self.editor.open(layer, feature_id)
        self.layers.setLayer(layer)
        self._describe()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._note_change()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.editor.may_leave():
            event.ignore()
            return
        self.editor.clear()
        self._describe()
        self.picker.canvas().unsetMapTool(self.picker)
        super().closeEvent(event)

    def remove(self) -> None:
        """Before the plugin is unloaded."""
        self.editor.may_leave(can_stay=False)
        self.editor.stop()
        project = QgsProject.instance()
        project.layersAdded.disconnect(self._list_layers)
        project.layersWillBeRemoved.disconnect(self._let_go)
        self.layers.layerChanged.disconnect(self._choose_layer)
        self._watch(None)
        self.picker.remove()
        self.deleteLater()

    def _list_layers(self) -> None:
        layers = QgsProject.instance().mapLayers().values()
        self.layers.setExceptedLayerList([layer for layer in layers if not is_assessed(layer)])
        self.layers.layerChanged.emit(self.layers.currentLayer())

    def _let_go(self, layer_ids: list[str]) -> None:
        if self._layer is not None and self._layer.id() in layer_ids:
            self.editor.may_leave(can_stay=False)
            self.editor.clear()
            self._watch(None)

    def _choose_layer(self, layer: QgsVectorLayer | None) -> None:
        layer = layer if is_assessed(layer) else None
        if self.editor.layer is not None and self.editor.layer is not layer:
            if not self.editor.may_leave():
                self.layers.setLayer(self.editor.layer)
                return
            self.editor.clear()
        if layer is None or layer is not self._layer:
            self._watch(layer)

    def _watch(self, layer: QgsVectorLayer | None) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())
        if layer is not None:
            changes = layer.layerModified, layer.afterRollBack, layer.dataChanged, layer.crsChanged
            self._connections = [signal.connect(self._note_change) for signal in changes]
            self._connections.append(layer.selectionChanged.connect(self._follow_selection))
        self._layer, self._reached = layer, None
        if self.editor.layer is None:
            no_layer = tr("Run Assess photos, or add a layer that it has made.")
            self.editor.clear(no_layer if layer is None else "")
        self._follow_layer()

    def _note_change(self) -> None:
        self._changed.start()

    def _follow_selection(self) -> None:
        if self._layer is not None and self.isVisible() and self._layer.selectedFeatureCount() == 1:
            self.show_point(self._layer, self._layer.selectedFeatureIds()[0])

    def _follow_layer(self) -> None:
        """Ranking reads the whole layer, so it waits while the dock is closed."""
        self.editor.follow_layer()
        if not self.isVisible():
            return
        self._doubtful = [] if self._layer is None else _doubtful(self._layer)
        self._describe()

    def _step(self, direction: int) -> None:
        """Past the last one, it starts again."""
        ranks, reached = self._doubtful[::direction], self._reached
        ahead = (r for r in ranks if reached and r != reached and (r > reached) == (direction > 0))
        rank = next(ahead, ranks[0])
        if self.show_point(self._layer, rank[1]):
            self._reached = rank

    def _describe(self) -> None:
        row, ids = self.editor.point.row, [feature_id for _, feature_id in self._doubtful]
        name = PureWindowsPath(str(row.get("photo") or "")).name
        self.name.setText(tr("{photo} (edited)").format(photo=name) if row.get("edited") else name)
        count = tr("To check: {count}").format(count=len(ids))
        if row and self.editor.feature_id in ids:
            number = ids.index(self.editor.feature_id) + 1
            count = tr("To check: {number} of {count}").format(number=number, count=len(ids))
        self.count.setText(count)
        for button in (self.previous, self.next):
            button.setEnabled(bool(ids))
        self.styles.setEnabled(self._layer is not None)


def _doubtful(layer: QgsVectorLayer) -> list[Rank]:
    request = QgsFeatureRequest().setFilterExpression("\"status\" <> 'ok'")
    request.setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    request.setSubsetOfAttributes(DOUBT_FIELDS, layer.fields())
    reader = RowReader(layer.fields(), DOUBT_FIELDS)
    ranks = ((doubt(reader.row(f.attributes())), f.id()) for f in layer.getFeatures(request))
    return sorted((key, feature_id) for key, feature_id in ranks if key)
