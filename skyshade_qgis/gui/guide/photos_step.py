"""Step 1: assessing a folder of photos into the survey."""

from pathlib import Path

from qgis.PyQt.QtWidgets import QMessageBox

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.guide.runner import Outcome
from skyshade_qgis.gui.guide.settings_form import SettingsForm
from skyshade_qgis.gui.guide.step import Desk, State, Status, Step, emphasised
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph
from skyshade_qgis.translation import tr


class PhotosStep(Step):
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
            "Choose the folder with your photos of the sky. A fisheye lens needs its field of "
            "view. Without a weather file, the weather is downloaded."
        )
        self.add(Paragraph(hint), self.form, self.go)

    def status(self) -> Status:
        if count := self.survey.count(Part.POINTS):
            return Status(State.DONE, tr("Photos in the survey: {count}").format(count=count))
        return Status(State.TO_DO, tr("Find the shade in your photos"))

    def recall(self) -> None:
        self.form.recall()

    def assess(self) -> None:
        """Unless the user has chosen a survey file, it lies beside the folder."""
        given = self.form.values().get("INPUT")
        if not (given and (folder := Path(given).resolve()).is_dir()):
            raise SkyShadeError(tr("Choose the folder of photos first."))
        if not self.survey.is_open or self._is_another_site(given):
            self.survey.open(folder.parent / f"{folder.name} survey.gpkg")
        self.form.remember()
        values = self.form.values() | {
            "ARRAYS": self.survey.source(Part.FACES),
            "OUTPUT": self.survey.address(Part.POINTS),
        }
        self.desk.run("assessphotos", values, self._assessed)

    def _is_another_site(self, folder: str) -> bool:
        if self.survey.settings().get("assessphotos", {}).get("INPUT", folder) == folder:
            return False
        text = tr("Do these photos belong to the survey “{survey}”? If not, a new one is begun.")
        answer = QMessageBox.question(self, "SkyShade", text.format(survey=self.survey.path.stem))
        return answer != QMessageBox.StandardButton.Yes

    def _assessed(self, _: Outcome) -> None:
        self.survey.load(Part.POINTS)
        self.desk.zoom_to_survey()
        self.desk.follower.follow(())
        self.finished.emit()
