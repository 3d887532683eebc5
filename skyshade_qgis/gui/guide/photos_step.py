"""Step 1: assessing a folder of photos into the survey."""

from collections import defaultdict
from pathlib import Path

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QMessageBox

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.drawing import has_any
from skyshade_qgis.gui.guide.runner import Outcome
from skyshade_qgis.gui.guide.settings_form import SettingsForm
from skyshade_qgis.gui.guide.step import MOST_WARNINGS, Desk, State, Status, Step, emphasised
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.points import photo_name
from skyshade_qgis.gui.widgets import Paragraph
from skyshade_qgis.translation import tr

FAILED, CLOUDLESS = "\"status\" = 'failed'", "\"weather\" = 'clearsky'"
MOST_NAMED = 3


class PhotosStep(Step):
    began_another = pyqtSignal()  # survey
    finished = pyqtSignal()  # the guide may go on

    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Photos"), desk)
        self.form = SettingsForm(
            self.survey,
            "assessphotos",
            shown=("INPUT", "FOV", "WEATHER_FILE"),
            folded=("WEATHER", "LENS", "LENS_FILE", "POSITIONS", "TIMEZONE", "QUALITY"),
        )
        self.go = emphasised(desk.button(tr("Assess the photos"), "mActionStart.svg", self.assess))
        hint = tr(
            "Choose the folder with your photos of the sky. For a fisheye lens, also type its "
            "field of view. The weather is downloaded, unless you choose a weather file."
        )
        self.add(Paragraph(hint), self.form, self.go)

    def status(self) -> Status:
        if not (count := self.survey.count(Part.POINTS)):
            return Status(State.TO_DO, tr("Find the shade in your photos"))
        points = self.survey.required(Part.POINTS)
        if failed := len(list(points.getFeatures(FAILED))):
            text = tr("{failed} of {count} photos could not be used")
            state = State.TO_DO if failed == count else State.DOUBTFUL
            return Status(state, text.format(failed=failed, count=count))
        if has_any(points, CLOUDLESS):
            return Status(State.DOUBTFUL, tr("To get kWh, choose a weather file or go online"))
        return Status(State.DONE, tr("Photos in the survey: {count}").format(count=count))

    def recall(self) -> None:
        self.form.recall()

    def assess(self) -> None:
        """Unless the user has chosen a survey file, it lies beside the folder."""
        given = self.form.values().get("INPUT")
        if not (given and (folder := Path(given).resolve()).is_dir()):
            raise SkyShadeError(tr("Choose the folder of photos first."))
        is_another = self._is_another_site(folder)
        if is_another or not self.survey.is_open:
            self.survey.open(folder.parent / f"{folder.name} survey.gpkg")
        if is_another:
            self.began_another.emit()
        self.form.remember()
        values = self.form.values() | {
            "ARRAYS": self.survey.source(Part.FACES),
            "OUTPUT": self.survey.address(Part.POINTS),
        }
        self.desk.run("assessphotos", values, self._assessed)

    def _is_another_site(self, folder: Path) -> bool:
        earlier = self.survey.settings().get("assessphotos", {}).get("INPUT", folder)
        if Path(earlier).resolve() == folder:
            return False
        text = tr("Add these photos to the survey “{survey}”? Choose No to start a new survey.")
        answer = QMessageBox.question(self, "SkyShade", text.format(survey=self.survey.path.stem))
        return answer != QMessageBox.StandardButton.Yes

    def _assessed(self, outcome: Outcome) -> None:
        self.survey.load(Part.POINTS)
        self.desk.zoom_to_survey()
        noted = {row["note"] for _, row in self.survey.features(Part.POINTS) if row["note"]}
        problems = [*self._failures(), *outcome.news(noted)][:MOST_WARNINGS]
        self.desk.said.emit("\n".join([self.survey.north_remedy(), *problems]).strip())
        if self.status().state is not State.TO_DO:
            self.desk.follower.follow(())
            self.finished.emit()

    def _failures(self) -> list[str]:
        """Each cause once. Lesser doubts are listed under Check."""
        names_by_cause = defaultdict(list)
        for point in self.survey.required(Part.POINTS).getFeatures(FAILED):
            names_by_cause[str(point["note"])].append(photo_name(point))
        commonest = sorted(names_by_cause.items(), key=lambda each: -len(each[1]))
        text = tr("Photos that could not be used: {count}. {cause}")
        return [text.format(count=_counted(names), cause=cause) for cause, names in commonest]


def _counted(names: list[str]) -> str:
    return f"{len(names)} ({', '.join(names)})" if len(names) <= MOST_NAMED else str(len(names))
