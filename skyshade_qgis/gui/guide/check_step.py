"""Step 3: looking over the points and the roof map."""

from collections.abc import Callable
from itertools import islice
from pathlib import PureWindowsPath

from qgis.core import QgsGeometry
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QListWidget, QListWidgetItem

from skyshade_qgis.gui.editing import saving
from skyshade_qgis.gui.guide.map_tools import DragTool, SpotTool
from skyshade_qgis.gui.guide.settings_form import SettingsForm
from skyshade_qgis.gui.guide.spot_window import SpotWindow
from skyshade_qgis.gui.guide.step import Desk, State, Status, Step
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph, row_of
from skyshade_qgis.translation import tr

DOUBTFUL = "\"status\" <> 'ok'"
MOST_LISTED = 50


class CheckStep(Step):
    def __init__(self, desk: Desk, inspect: Callable[..., None]) -> None:
        """`inspect` opens the Inspector, at a layer's point if it is given one."""
        super().__init__(tr("Check"), desk)
        self._inspect, self._moves = inspect, list[tuple[int, QgsGeometry]]()
        drag, spots = (
            DragTool(desk.canvas, lambda: self.survey.layer(Part.POINTS)),
            SpotTool(desk.canvas),
        )
        desk.survey.loaded.connect(self._forget_moves)
        self.spot_window = SpotWindow(desk, self)
        drag.dropped.connect(self._dropped)
        spots.clicked.connect(self.spot_window.show_spot)
        self.drag = desk.tool_button(tr("Drag points"), "mActionMoveFeaturePoint.svg", drag)
        self.undo = desk.button(tr("Undo the move"), "mActionUndo.svg", self._undo)
        self.spot = desk.tool_button(tr("Sky at any spot"), "mActionIdentify.svg", spots)
        self.form = SettingsForm(self.survey, "solarmap", shown=("CAMERA_HEIGHT",))
        self.form.fields["CAMERA_HEIGHT"].wrappedWidget().editingFinished.connect(self._take_height)
        self.doubts = QListWidget(wordWrap=True, alternatingRowColors=True)
        self.doubts.setMaximumHeight(9 * self.fontMetrics().height())
        self.doubts.itemClicked.connect(self._inspect_item)
        hint = tr(
            "A phone's position can be metres out. Drag each point to where you took its photo, "
            "and the roof map is updated. An orange cross shows where another photo would help "
            "most."
        )
        inspector = desk.button(tr("Inspect a photo"), "mActionShowAllLayers.svg", inspect)
        self.add(
            Paragraph(hint),
            row_of(self.drag, self.undo),
            row_of(inspector, self.spot),
            self.form,
            self.doubts,
        )

    def status(self) -> Status:
        if not (self.survey.count(Part.POINTS) and self.survey.count(Part.FACES)):
            return Status(State.TO_DO, tr("Put the points in place, and check their photos"))
        if count := len(list(self.survey.required(Part.POINTS).getFeatures(DOUBTFUL))):
            return Status(
                State.DOUBTFUL, tr("Points that need a look: {count}").format(count=count)
            )
        if doubts := self.desk.follower.map_doubts:
            return Status(State.DOUBTFUL, doubts[0])
        return Status(State.DONE, tr("Every point is on a face, and none has a warning"))

    def refresh(self) -> None:
        layer = self.survey.layer(Part.POINTS)
        self.doubts.clear()
        for point in [] if layer is None else islice(layer.getFeatures(DOUBTFUL), MOST_LISTED):
            name = PureWindowsPath(str(point["photo"] or "")).name
            item = QListWidgetItem(f"{name}: {point['note'] or ''}", self.doubts)
            item.setData(Qt.ItemDataRole.UserRole, point.id())
        self.doubts.addItems(self.desk.follower.map_doubts)
        self.doubts.setVisible(self.doubts.count() > 0)
        self.undo.setEnabled(bool(self._moves))

    def recall(self) -> None:
        self.form.recall()

    def _forget_moves(self, loaded: Part) -> None:
        """The points may have been numbered afresh."""
        if loaded is Part.POINTS:
            self._moves.clear()

    def _take_height(self) -> None:
        if self.survey.is_open:
            with self.desk.attempt():
                self.form.remember()
                self.desk.follower.follow(())

    def _inspect_item(self, item: QListWidgetItem) -> None:
        if (feature_id := item.data(Qt.ItemDataRole.UserRole)) is not None:
            self._inspect(self.survey.layer(Part.POINTS), feature_id)

    def _dropped(self, feature_id: int, spot: QgsGeometry) -> None:
        with self.desk.attempt():
            was = self.survey.required(Part.POINTS).getGeometry(feature_id)
            self.move_point(feature_id, spot)
            self._moves.append((feature_id, was))

    def _undo(self) -> None:
        self.move_point(*self._moves.pop())

    def move_point(self, feature_id: int, spot: QgsGeometry) -> None:
        layer = self.survey.required(Part.POINTS)
        with saving(layer, tr("Move a point")):
            layer.changeGeometry(feature_id, spot)
