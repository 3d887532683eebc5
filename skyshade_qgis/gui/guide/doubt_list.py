"""The points that need a look. Each can be placed on the map, or removed."""

from collections.abc import Iterable
from functools import partial

from qgis.core import QgsFeature
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QResizeEvent
from qgis.PyQt.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from skyshade_qgis.gui.points import photo_name
from skyshade_qgis.gui.widgets import tool_button
from skyshade_qgis.translation import tr

LINES_IN_VIEW = 14
TEXT, PLACE, REMOVE = range(3)


class DoubtList(QTableWidget):
    inspection_asked = pyqtSignal("qint64")
    placing_asked = pyqtSignal("qint64")
    removal_asked = pyqtSignal("qint64")

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setMaximumHeight(LINES_IN_VIEW * self.fontMetrics().height())
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(0)
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        self.itemClicked.connect(self._inspect)

    def fill(self, points: Iterable[QgsFeature], other_doubts: Iterable[str]) -> None:
        scrolled_px = self.verticalScrollBar().value()
        self.setRowCount(0)
        for point in points:
            item = self._add(f"{photo_name(point)}: {point['note'] or ''}")
            item.setData(Qt.ItemDataRole.UserRole, point.id())
            if point["status"] != "failed":
                place = partial(self.placing_asked.emit, point.id())
                button = tool_button(tr("Place it on the map"), "mActionCapturePoint.svg", place)
                self.setCellWidget(item.row(), PLACE, button)
            remove = partial(self.removal_asked.emit, point.id())
            button = tool_button(tr("Remove"), "mActionDeleteSelected.svg", remove)
            self.setCellWidget(item.row(), REMOVE, button)
        for doubt in other_doubts:
            self._add(doubt)
        self.setVisible(self.rowCount() > 0)
        self.resizeRowsToContents()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled_px)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resizeRowsToContents()

    def _add(self, text: str) -> QTableWidgetItem:
        self.insertRow(at := self.rowCount())
        self.setItem(at, TEXT, item := QTableWidgetItem(text))
        return item

    def _inspect(self, item: QTableWidgetItem) -> None:
        if (feature_id := item.data(Qt.ItemDataRole.UserRole)) is not None:
            self.inspection_asked.emit(feature_id)
