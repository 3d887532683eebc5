"""Step 5: writing the client's report."""

from datetime import date
from itertools import count
from pathlib import Path

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.guide.runner import Outcome
from skyshade_qgis.gui.guide.settings_form import SettingsForm
from skyshade_qgis.gui.guide.step import Desk, State, Status, Step, emphasised
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.translation import tr


class ReportStep(Step):
    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Report"), desk)
        self.written: Path | None = None  # while it is up to date
        self.form = SettingsForm(
            self.survey,
            "report",
            shown=("CLIENT", "AUTHOR", "CONTACT", "COMMENTS"),
            folded=("TITLE", "LOGO", "PAPER", "SUMMARY_ONLY"),
        )
        self.go = emphasised(
            desk.button(tr("Write the report"), "mActionSaveAsPDF.svg", self.write)
        )
        self.form.fields["COMMENTS"].wrappedWidget().setMaximumHeight(
            5 * self.fontMetrics().height()
        )
        self.add(self.form, self.go)
        desk.follower.started.connect(self._outdate)

    def status(self) -> Status:
        if self.written:
            return Status(State.DONE, self.written.name)
        return Status(State.TO_DO, tr("Write the PDF for your client"))

    def recall(self) -> None:
        self.form.recall()
        self._outdate()

    def write(self) -> None:
        """All is worked out afresh first: the file may have been changed without the guide."""
        if not self.survey.count(Part.POINTS):
            raise SkyShadeError(tr("Assess the photos first."))
        self.survey.check_saved()
        self.form.remember()
        self.desk.follower.follow(then=self._write)

    def _write(self) -> None:
        parameters = self.form.values() | self.survey.report_inputs()
        parameters["OUTPUT"] = str(self._new_path())
        self.desk.run("report", parameters, self._show)

    def _new_path(self) -> Path:
        """An earlier report may have been sent already, so it stays."""
        stem = f"{self.survey.path.stem} {date.today().isoformat()}"
        names = (f"{stem} ({number}).pdf" if number > 1 else f"{stem}.pdf" for number in count(1))
        return next(path for path in map(self.survey.path.with_name, names) if not path.exists())

    def _show(self, outcome: Outcome) -> None:
        self.written = Path(outcome.results["OUTPUT"])
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self.written)))

    def _outdate(self) -> None:
        self.written = None
