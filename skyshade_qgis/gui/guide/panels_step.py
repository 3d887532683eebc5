"""Step 4: placing the panels."""

from contextlib import suppress
from functools import partial

from qgis.PyQt.QtWidgets import QMessageBox

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.options import USUAL_WATTS
from skyshade_qgis.core.siting.face_report import count_misplaced
from skyshade_qgis.core.siting.totals import System
from skyshade_qgis.gui import words
from skyshade_qgis.gui.guide.felling import Felling
from skyshade_qgis.gui.guide.history import History
from skyshade_qgis.gui.guide.map_tools import DragTool, PickTool
from skyshade_qgis.gui.guide.runner import TEMPORARY, Outcome
from skyshade_qgis.gui.guide.settings_form import SettingsForm
from skyshade_qgis.gui.guide.step import Desk, State, Status, Step, emphasised
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph, column_of, row_of
from skyshade_qgis.translation import tr


class PanelsStep(Step):
    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Panels"), desk)
        self.form = SettingsForm(
            self.survey,
            "layout",
            shown=("MODULE", "MODULE_W", "SETBACK", "COUNT", "MIN_TSRF"),
            folded=("ORIENTATION", "LOSSES", "TILT", "AZIMUTH", "ROW_PITCH"),
        )
        self.go = emphasised(desk.button(tr("Place the panels"), "mActionStart.svg", self.place))
        self._history, self._placed_with = History(desk), self.form.values()
        self.form.changed.connect(desk.changed)
        drag, pick = (
            tool(desk.canvas, lambda: self.survey.layer(Part.PANELS))
            for tool in (DragTool, PickTool)
        )
        drag.dropped.connect(partial(self._history.move, Part.PANELS))
        pick.picked.connect(partial(self._history.remove, Part.PANELS))
        self.drag = desk.tool_button(tr("Move"), "mActionMoveFeature.svg", drag)
        self.drag.setToolTip(tr("Drag a panel on the map. It snaps to the panels beside it."))
        self.erase = desk.tool_button(tr("Remove"), "mActionDeleteSelected.svg", pick)
        self.erase.setToolTip(tr("Click a panel on the map to take it out of the system."))
        self.undo = self._history.button
        self.felling = Felling(desk)
        self.worth, tools = Paragraph(), row_of(self.drag, self.erase, self.undo)
        self._changes = column_of(self.worth, tools, self.felling)
        self.add(self.form, self.go, self._changes)

    def status(self) -> Status:
        panels = [row for _, row in self.survey.features(Part.PANELS)]
        system = System.of(panels)
        if misplaced := count_misplaced(panels):
            return Status(
                State.DOUBTFUL,
                tr("Panels that do not fit where they are: {count}").format(count=misplaced),
            )
        if not (system.panels and self.survey.count(Part.FACES)):
            return Status(State.TO_DO, tr("Lay out the panels, and get their yield"))
        panels_text = f"{system.panels} × {system.watts:.0f} W"
        if self.form.values() != self._placed_with:
            again = tr("Place them again to use new settings")
            return Status(State.DOUBTFUL, f"{panels_text} · {again}")
        text = f"{panels_text} · {system.kwp:.2f} kWp"
        if not self.desk.follower.is_busy and self._is_outdated():
            return Status(State.DOUBTFUL, text)  # the update failed, or was cancelled
        if system.kwh is None:
            return Status(State.DOUBTFUL, f"{text} · {tr('kWh need weather data')}")
        yearly = tr("{kwh} kWh a year").format(kwh=words.about(system.kwh))
        return Status(State.DONE, f"{text} · {yearly}")

    def _is_outdated(self) -> bool:
        with suppress(SkyShadeError):  # whatever uses the file next says what is wrong with it
            return self.survey.is_outdated(Part.PANELS)
        return True

    def refresh(self) -> None:
        self._changes.setVisible(bool(self.survey.count(Part.PANELS) or self._history.can_undo))
        self.worth.setText(_worth(System.of(row for _, row in self.survey.features(Part.PANELS))))

    def recall(self) -> None:
        self._history.forget()
        self.felling.forget()
        self.form.recall()
        self.form.fill(MODULE_W=self.form.values().get("MODULE_W", USUAL_WATTS))
        self._placed_with = self.form.values()

    def place(self) -> None:
        if not (self.survey.count(Part.POINTS) and self.survey.count(Part.FACES)):
            raise SkyShadeError(tr("Assess the photos and trace a roof face first."))
        if self.survey.count(Part.PANELS) and not self._may_replace():
            return
        parameters = self.form.values() | self.survey.roof_inputs()
        self.desk.run("layout", parameters | {"OUTPUT": TEMPORARY}, self._placed)

    def _may_replace(self) -> bool:
        question = tr("Place the panels anew? Any changes that you made to them will be lost.")
        return QMessageBox.question(self, "SkyShade", question) == QMessageBox.StandardButton.Yes

    def _placed(self, outcome: Outcome) -> None:
        self.form.remember()  # only now: refused settings must not re-rate the earlier panels
        with self.desk.follower.deaf():
            self.survey.store(Part.PANELS, outcome.layer())
        self._placed_with = self.form.values()
        self._history.forget()  # they may be of another size and power
        self.desk.follower.started.emit()  # which outdates a report and a what-if


def _worth(system: System) -> str:
    """So that the installer can judge whether the weakest panel pays."""
    if not system.added_kwh:
        return ""
    best, weakest = (words.about(pick(system.added_kwh)) for pick in (max, min))
    text = tr("The best panel adds {best} kWh a year, and the weakest {weakest} kWh.")
    return text.format(best=best, weakest=weakest)
