"""Step 3: looking over the points and the roof map."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from qgis.core import QgsGeometry

from skyshade_qgis.gui.guide.doubt_list import DoubtList
from skyshade_qgis.gui.guide.history import History
from skyshade_qgis.gui.guide.map_tools import DragTool, PlaceTool, SpotTool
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
        self._inspect, self._history = inspect, History(desk)
        points = partial(self.survey.layer, Part.POINTS)
        drag, spots = DragTool(desk.canvas, points), SpotTool(desk.canvas)
        self._placing = PlaceTool(desk.canvas, points)
        desk.tools.append(self._placing)
        self.spot_window = SpotWindow(desk, self)
        drag.dropped.connect(self.move_point)
        self._placing.dropped.connect(self.move_point)
        spots.clicked.connect(self.spot_window.show_spot)
        self.drag = desk.tool_button(tr("Drag points"), "mActionMoveFeaturePoint.svg", drag)
        self.undo = self._history.button
        self.spot = desk.tool_button(tr("Sky at any spot"), "mActionIdentify.svg", spots)
        self.form = SettingsForm(self.survey, "solarmap", shown=("CAMERA_HEIGHT",))
        self.form.fields["CAMERA_HEIGHT"].wrappedWidget().editingFinished.connect(self._take_height)
        self.doubts = DoubtList()
        self.doubts.inspection_asked.connect(self._inspect_point)
        self.doubts.placing_asked.connect(self._start_placing)
        self.doubts.removal_asked.connect(partial(self._history.remove, Part.POINTS))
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
        if remedy := self.survey.north_remedy():
            return Status(State.TO_DO, remedy)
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
        points = () if layer is None else islice(layer.getFeatures(DOUBTFUL), MOST_LISTED)
        self.doubts.fill(points, self.desk.follower.map_doubts)

    def recall(self) -> None:
        self._history.forget()
        self.form.recall()

    def _take_height(self) -> None:
        if self.survey.is_open:
            with self.desk.attempt():
                self.form.remember()
                self.desk.follower.follow(())

    def _inspect_point(self, feature_id: int) -> None:
        self._inspect(self.survey.layer(Part.POINTS), feature_id)

    def _start_placing(self, feature_id: int) -> None:
        self._placing.feature_id = feature_id
        self.desk.canvas.setMapTool(self._placing)
        self.desk.said.emit(tr("Click the map where you took this photo."))

    def move_point(self, feature_id: int, spot: QgsGeometry) -> None:
        self._history.move(Part.POINTS, feature_id, spot)
