"""The guide: five steps, of which one is open, under the name of the survey's file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from qgis.core import QgsProject
from qgis.gui import QgsDockWidget, QgsFileWidget, QgsMapCanvas
from qgis.PyQt.QtCore import QStandardPaths, QTimer
from qgis.PyQt.QtGui import QCloseEvent
from qgis.PyQt.QtWidgets import QFileDialog, QLabel, QProgressBar, QVBoxLayout, QWidget

from skyshade_qgis.gui.guide.check_step import CheckStep
from skyshade_qgis.gui.guide.header import Header
from skyshade_qgis.gui.guide.panels_step import PanelsStep
from skyshade_qgis.gui.guide.photos_step import PhotosStep
from skyshade_qgis.gui.guide.report_step import ReportStep
from skyshade_qgis.gui.guide.roof_step import RoofStep
from skyshade_qgis.gui.guide.sample import copy_sample, habits_kept, new_sample_folder
from skyshade_qgis.gui.guide.step import Desk, State, Step
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph, Scrolling, column_of, row_of, tool_button
from skyshade_qgis.translation import tr

WIDTH_IN_LINES = 25
PROBLEM_STYLE = "background: #fdf3dc; color: #1f2630; border-left: 4px solid #e69f00; padding: 6px"


class Guide(QgsDockWidget):
    def __init__(
        self, canvas: QgsMapCanvas, inspect: Callable[..., None], parent: QWidget | None = None
    ) -> None:
        super().__init__(tr("SkyShade Guide"), parent)
        self.setObjectName("SkyShadeGuide")
        desk = self.desk = Desk(canvas)
        self.photos, self.roof, self.check = (
            PhotosStep(desk),
            RoofStep(desk),
            CheckStep(desk, inspect),
        )
        self.panels, self.report = PanelsStep(desk), ReportStep(desk)
        self.steps: list[Step] = [self.photos, self.roof, self.check, self.panels, self.report]
        self.headers = [Header(at + 1, step.title) for at, step in enumerate(self.steps)]
        self._soon = QTimer(self, singleShot=True, interval=0, timeout=self._refresh)
        self._build()
        desk.changed.connect(self._soon.start)
        desk.said.connect(self._say)
        for step in self.steps[1:]:  # the last client's name must not reach the next report
            self.photos.began_another.connect(step.recall)
        self.photos.finished.connect(self._look_at_new_photos)
        desk.runner.progressed.connect(self._show_progress)
        project = QgsProject.instance()
        project.layersRemoved.connect(desk.changed)
        project.cleared.connect(self._take_project)
        project.readProject.connect(self._take_project)
        self._take_project()

    @property
    def is_busy(self) -> bool:
        return self._soon.isActive() or self.desk.runner.is_busy or self.desk.follower.is_busy

    def _build(self) -> None:
        self.file = QgsFileWidget()
        self.file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self.file.setConfirmOverwrite(False)  # an existing survey is opened
        self.file.setFilter("GeoPackage (*.gpkg)")
        self.file.lineEdit().setReadOnly(True)
        self.file.lineEdit().setPlaceholderText(tr("Will be created beside the photos"))
        self.file.fileChanged.connect(self._choose_file)
        self.sample = self.desk.button(
            tr("Try the sample survey…"), "mActionHelpContents.svg", self.ask_for_sample
        )
        self.problem, self.progress = Paragraph(), QProgressBar(textVisible=False)
        self.problem.setStyleSheet(PROBLEM_STYLE)
        self.problem.hide()
        self.working = row_of(
            self.progress, tool_button(tr("Cancel"), "mTaskCancel.svg", self._cancel)
        )
        self.pages = QWidget()
        layout = QVBoxLayout(self.pages)
        layout.setSpacing(3)
        layout.addWidget(row_of(QLabel(tr("Survey file")), self.file))
        for header, step in zip(self.headers, self.steps, strict=True):
            header.toggled.connect(partial(self._unfold, step))
            header.clicked.connect(lambda: self._say(""))  # it has been read, and takes room
            step.hide()
            layout.addWidget(header)
            layout.addWidget(step)
        layout.addStretch()
        layout.addWidget(self.sample)
        scroll = Scrolling(self.pages)
        scroll.setMinimumWidth(WIDTH_IN_LINES * self.fontMetrics().height())
        # Above the steps, a message would push the buttons away from under the mouse.
        self.setWidget(column_of(scroll, self.problem, self.working))

    def ask_for_sample(self) -> None:
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        if folder := QFileDialog.getExistingDirectory(
            self, tr("Choose a folder for the sample survey"), start
        ):
            self.open_sample(Path(folder))

    def open_sample(self, parent: Path) -> None:
        with self.desk.attempt(), habits_kept():
            self._cancel()
            self.photos.form.clear()
            self.photos.form.fill(**copy_sample(self.desk.survey, new_sample_folder(parent)))
            self.photos.assess()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.desk.put_tools_away()
        super().closeEvent(event)

    def remove(self) -> None:
        """Before the plugin is unloaded."""
        project = QgsProject.instance()
        project.layersRemoved.disconnect(self.desk.changed)
        project.cleared.disconnect(self._take_project)
        project.readProject.disconnect(self._take_project)
        self.desk.put_tools_away()
        self.desk.follower.stop()
        self.desk.runner.stop()
        self._soon.stop()
        self.deleteLater()

    def _take_project(self) -> None:
        self._cancel()
        with self.desk.attempt():
            self.desk.survey.open_from_project()
            self._catch_up()
        for step in self.steps:
            step.recall()
        self._go_on()

    def _choose_file(self, name: str) -> None:
        self._cancel()
        with self.desk.attempt():
            self.desk.survey.open(Path(name) if name else None)
            self.desk.zoom_to_survey()
            self._catch_up()
        for step in self.steps if self.desk.survey.settings() else ():
            step.recall()
        self._go_on()

    def _catch_up(self) -> None:
        """The survey may have been edited without the guide, or copied without its map."""
        survey = self.desk.survey
        self.desk.follower.map_doubts = survey.map_doubts()
        if any(map(survey.is_outdated, (Part.NEXT_PHOTOS, Part.PANELS))):
            self.desk.follower.follow()
        elif survey.count(Part.FACES) and not survey.map_layer():
            self.desk.follower.follow(())

    def _unfold(self, step: Step, is_open: bool) -> None:
        step.setVisible(is_open)
        if not is_open:
            self.desk.put_tools_away()
        step.refresh()

    def _go_on(self) -> None:
        self._refresh()
        next((header for header in self.headers if header.is_next), self.headers[-1]).setChecked(
            True
        )

    def _look_at_new_photos(self) -> None:
        """Their points need dragging into place, however far the job had got."""
        self._refresh()
        step = self.check if self.desk.survey.count(Part.FACES) else self.roof
        self.headers[self.steps.index(step)].setChecked(True)

    def _refresh(self) -> None:
        self._soon.stop()
        survey, is_running = self.desk.survey, self.desk.runner.is_busy
        statuses = [step.status() for step in self.steps]
        undone = (at for at, status in enumerate(statuses) if status.state is State.TO_DO)
        next_at = next(undone, None)
        for at, (header, step) in enumerate(zip(self.headers, self.steps, strict=True)):
            header.show_status(statuses[at], at == next_at)
            if header.isChecked():
                step.refresh()
        self.file.blockSignals(True)
        self.file.setFilePath(str(survey.path) if survey.is_open else "")
        self.file.blockSignals(False)
        self.sample.setVisible(not survey.is_open)
        self.pages.setEnabled(not is_running)
        self.working.setVisible(is_running or self.desk.follower.is_busy)
        if not is_running:
            self.progress.setRange(0, 0)  # it moves, without saying how far

    def _show_progress(self, percent: float) -> None:
        self.pages.setEnabled(False)
        self.working.show()
        self.progress.setRange(0, 100)
        self.progress.setValue(round(percent))

    def _say(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def _cancel(self) -> None:
        self.desk.runner.cancel()
        self.desk.follower.pause()
        self._soon.start()
