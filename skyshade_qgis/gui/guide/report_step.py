"""Step 5: writing the client's report, and the files for a simulator."""

from collections.abc import Callable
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
        self.export = desk.button(tr("Export for a simulator"), "mActionFileSave.svg", self._export)
        self.export.setToolTip(
            tr("Writes each face's shading for PVsyst, PV*SOL, HelioScope, SAM and PVGIS.")
        )
        self.add(self.form, self.go, self.export)
        desk.follower.started.connect(self._outdate)

    def status(self) -> Status:
        if self.written:
            return Status(State.DONE, self.written.name)
        return Status(State.TO_DO, tr("Write the PDF for your client"))

    def recall(self) -> None:
        self.form.recall()
        self._outdate()

    def write(self) -> None:
        self._bring_up_to_date(then=self._write)

    def _export(self) -> None:
        self._bring_up_to_date(then=self._write_exports)

    def _bring_up_to_date(self, then: Callable[[], None]) -> None:
        """The file may have been changed without the guide."""
        if not self.survey.count(Part.POINTS):
            raise SkyShadeError(tr("Assess the photos first."))
        self.survey.check_saved()
        self.form.remember()
        self.desk.follower.follow(then=then)

    def _write(self) -> None:
        parameters = self.form.values() | self.survey.report_inputs()
        parameters["OUTPUT"] = str(self._new_path(".pdf"))
        self.desk.run("report", parameters, self._show)

    def _write_exports(self) -> None:
        folder = self._new_path("")
        parameters = {
            "INPUT": self.survey.source(Part.POINTS),
            "ARRAYS": self.survey.source(Part.FACES),
            "OUTPUT": str(folder),
        }
        self.desk.run("export", parameters, lambda _: _open(folder))

    def _new_path(self, suffix: str) -> Path:
        """An earlier report may have been sent already, so it stays."""
        stem = f"{self.survey.path.stem} {date.today().isoformat()}"
        names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        paths = (self.survey.path.with_name(name + suffix) for name in names)
        return next(path for path in paths if not path.exists())

    def _show(self, outcome: Outcome) -> None:
        self.written = Path(outcome.results["OUTPUT"])
        _open(self.written)

    def _outdate(self) -> None:
        self.written = None


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
