"""The faces or obstacles that were drawn, to retype or to remove."""

from collections.abc import Mapping
from functools import partial

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from skyshade_qgis.bridge.features import from_qgis
from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.gui.guide.history import History
from skyshade_qgis.gui.guide.step import Desk
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import tool_button
from skyshade_qgis.translation import tr

MOST_ROWS_IN_VIEW = 6
TALLEST_M = 100


class FeatureTable(QTableWidget):
    def __init__(self, desk: Desk, history: History, part: Part, titles: Mapping[str, str]) -> None:
        super().__init__(0, len(titles) + 1)
        self._desk, self._part, self._names = desk, part, list(titles)
        self._history = history
        self._ids: list[int] = []
        self._shown: list[list[str]] = []
        self.setHorizontalHeaderLabels([*titles.values(), ""])
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionResizeMode(
            len(titles), QHeaderView.ResizeMode.ResizeToContents
        )
        self.verticalHeader().hide()
        self.cellChanged.connect(self._retyped, Qt.ConnectionType.QueuedConnection)
        self.hide()

    def refresh(self) -> None:
        layer = self._desk.survey.layer(self._part)
        features = [] if layer is None else list(layer.getFeatures())
        ids = [each.id() for each in features]
        rows = [[_spelled(from_qgis(each[name])) for name in self._names] for each in features]
        if (ids, rows) != (self._ids, self._shown):  # else the user may be typing in it
            self._ids, self._shown = ids, rows
            self._fill()

    def _fill(self) -> None:
        self.blockSignals(True)
        self.setRowCount(len(self._ids))
        for at, (feature_id, row) in enumerate(zip(self._ids, self._shown, strict=True)):
            for column, text in enumerate(row):
                self.setItem(at, column, QTableWidgetItem(text))
            remove = partial(self._history.remove, self._part, feature_id)
            self.setCellWidget(
                at, len(row), tool_button(tr("Remove"), "mActionDeleteSelected.svg", remove)
            )
        self.blockSignals(False)
        rows_px = (
            min(len(self._ids), MOST_ROWS_IN_VIEW) * self.verticalHeader().defaultSectionSize()
        )
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows_px + 4)
        self.setVisible(bool(self._ids))

    def _retyped(self, at: int, column: int) -> None:
        name, text = self._names[column], self.item(at, column).text().strip()
        self._shown = []  # so that the next refresh puts a refused value back
        with self._desk.attempt():
            self._history.retype(self._part, self._ids[at], name, _value(name, text))


def _spelled(cell: object) -> str:
    return f"{cell:g}" if isinstance(cell, float) else str(cell or "")


def _value(name: str, text: str) -> str | float:
    if name == "name":
        return text
    if name == "height":
        if not 0 <= (height_m := number(text)) <= TALLEST_M:
            raise SkyShadeError(tr("Type the height in metres, such as 1.2."))
        return height_m
    if (angle_deg := getattr(Angles.parse(**{name: text}).checked(), name)) is None:
        raise SkyShadeError(tr("A face needs its pitch and its azimuth."))
    return round(angle_deg, 1)
