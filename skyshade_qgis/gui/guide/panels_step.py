"""Step 4: placing the panels."""

from qgis.PyQt.QtWidgets import QMessageBox

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.siting.face_report import count_misplaced
from skyshade_qgis.core.siting.layout import USUAL_WATTS
from skyshade_qgis.core.siting.totals import System
from skyshade_qgis.gui import words
from skyshade_qgis.gui.guide.runner import Outcome
from skyshade_qgis.gui.guide.settings_form import SettingsForm
from skyshade_qgis.gui.guide.step import Desk, State, Status, Step, emphasised
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph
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
        hint = tr(
            "The sunniest places are filled first. You can then move or delete panels with "
            "QGIS's own tools: the figures follow when you save the layer."
        )
        self.add(Paragraph(hint), self.form, self.go)

    def status(self) -> Status:
        panels = [row for _, row in self.survey.features(Part.PANELS)]
        system = System.of(panels)
        if misplaced := count_misplaced(panels):
            return Status(State.DOUBTFUL, tr("Panels to move: {count}").format(count=misplaced))
        if not system.panels:
            return Status(State.TO_DO, tr("Lay out the panels, and get their yield"))
        text = f"{system.panels} × {1000 * system.kwp / system.panels:.0f} W · {system.kwp:.2f} kWp"
        if system.kwh is None:
            return Status(State.DOUBTFUL, f"{text} · {tr('no kWh without real weather')}")
        yearly = tr("{kwh} kWh a year").format(kwh=words.about(system.kwh))
        return Status(State.DONE, f"{text} · {yearly}")

    def recall(self) -> None:
        self.form.recall()
        self.form.fill(MODULE_W=self.form.values().get("MODULE_W", USUAL_WATTS))

    def place(self) -> None:
        if not (self.survey.count(Part.POINTS) and self.survey.count(Part.FACES)):
            raise SkyShadeError(tr("Assess the photos and trace a roof face first."))
        if self.survey.count(Part.PANELS) and not self._may_replace():
            return
        self.form.remember()
        parameters = self.form.values() | self.survey.roof_inputs()
        self.desk.run("layout", parameters | {"OUTPUT": "TEMPORARY_OUTPUT"}, self._placed)

    def _may_replace(self) -> bool:
        question = tr("Replace the panels, with any changes that you made to them?")
        return QMessageBox.question(self, "SkyShade", question) == QMessageBox.StandardButton.Yes

    def _placed(self, outcome: Outcome) -> None:
        with self.desk.follower.deaf():
            self.survey.store(Part.PANELS, outcome.layer())
        if self.status().state is not State.TO_DO:
            self.finished.emit()
