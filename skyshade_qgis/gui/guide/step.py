"""What the steps share: their state, and the desk that they work at."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NamedTuple

import shapely
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsProject,
    QgsRectangle,
    QgsUnitTypes,
)
from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QPushButton, QVBoxLayout, QWidget

from skyshade_qgis.bridge.features import WGS84
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.guide.follower import Follower
from skyshade_qgis.gui.guide.runner import Outcome, Runner
from skyshade_qgis.gui.guide.survey import Survey
from skyshade_qgis.gui.voice import explained

ZOOM_MARGIN_M = 6
MOST_WARNINGS = 3


class State(Enum):
    TO_DO = auto()
    DOUBTFUL = auto()
    DONE = auto()


class Status(NamedTuple):
    state: State
    text: str


class Desk(QObject):
    changed = pyqtSignal()
    said = pyqtSignal(str)  # a problem; empty once it no longer matters

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self.canvas, self.survey, self.runner = canvas, Survey(), Runner()
        self.follower = Follower(self.survey)
        self.follower.changed.connect(self.changed)
        self.follower.failed.connect(self.said)
        self.tools: list[QgsMapTool] = []

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Whatever the user asks for runs in here, so that a refusal shows in the panel."""
        self.said.emit("")
        try:
            yield
        except SkyShadeError as error:
            self.said.emit(explained(error))
        self.changed.emit()

    def run(self, name: str, parameters: dict[str, Any], then: Callable[[Outcome], None]) -> None:
        """Nothing else writes to the survey meanwhile. `then` follows a run that went well."""

        def finish(outcome: Outcome) -> None:
            with self.attempt():
                if not outcome.results:
                    raise SkyShadeError(outcome.error)
                self.said.emit("\n".join(outcome.news()[:MOST_WARNINGS]))
                then(outcome)
                if was_following:
                    self.follower.follow(())

        self.survey.check_saved()
        self.put_tools_away()
        was_following = self.follower.is_busy
        self.follower.pause()
        self.runner.start(name, parameters, finish)

    def button(self, text: str, icon: str, action: Callable[[], object]) -> QPushButton:
        def act() -> None:
            with self.attempt():
                action()

        return QPushButton(QgsApplication.getThemeIcon(icon), text, clicked=act)

    def tool_button(self, text: str, icon: str, tool: QgsMapTool) -> QPushButton:
        """It is down while its tool is in use."""

        def toggle() -> None:
            if self.canvas.mapTool() is tool:
                self.canvas.unsetMapTool(tool)
            else:
                self.canvas.setMapTool(tool)

        button = self.button(text, icon, toggle)
        button.setCheckable(True)
        tool.setButton(button)
        tool.deactivated.connect(self.changed)
        self.tools.append(tool)
        return button

    def put_tools_away(self) -> None:
        for tool in self.tools:
            self.canvas.unsetMapTool(tool)

    def zoom_to_survey(self) -> None:
        """After QGIS has had its turn: it sets up the map for a project's first layer."""
        QTimer.singleShot(0, self._zoom)

    def _zoom(self) -> None:
        self.survey.square_up()
        if site := self.survey.site():
            view, project = self.canvas.mapSettings(), QgsProject.instance()
            wgs84 = QgsCoordinateReferenceSystem(WGS84)
            to_map = QgsCoordinateTransform(wgs84, view.destinationCrs(), project)
            extent = to_map.transformBoundingBox(QgsRectangle(*shapely.total_bounds(site)))
            per_m = QgsUnitTypes.fromUnitToUnitFactor(Qgis.DistanceUnit.Meters, view.mapUnits())
            self.canvas.setExtent(extent.buffered(ZOOM_MARGIN_M * per_m))
            self.canvas.refresh()


class Step(QWidget):
    def __init__(self, title: str, desk: Desk) -> None:
        super().__init__()
        self.title, self.desk, self.survey = title, desk, desk.survey
        QVBoxLayout(self).setContentsMargins(10, 2, 4, 10)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.layout().addWidget(widget)

    def status(self) -> Status:
        raise NotImplementedError

    def refresh(self) -> None:
        """When it is opened or closed, and after any change to the survey while it is open."""

    def recall(self) -> None:
        """After another project has been opened."""


def emphasised(button: QPushButton) -> QPushButton:
    """A step's main button."""
    font = button.font()
    font.setBold(True)
    button.setFont(font)
    button.setMinimumHeight(2 * button.fontMetrics().height())
    return button
