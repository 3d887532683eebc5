"""One point on show: its photo and figures, its corrections, and saving them."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import lru_cache

from qgis.core import QgsFeature, QgsFeatureRequest, QgsFeedback, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from skyshade_qgis.bridge import host
from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.solar.sun_dates import SunDates
from skyshade_qgis.core.sources.photo.editing.backdrop import sky_in_view
from skyshade_qgis.core.sources.photo.editing.inspection import Figures, Inspection
from skyshade_qgis.core.sources.photo.upward_view import SKY_PX
from skyshade_qgis.gui import points
from skyshade_qgis.gui.background import Background
from skyshade_qgis.gui.inspector.figures import FiguresPanel
from skyshade_qgis.gui.inspector.north_row import NorthRow
from skyshade_qgis.gui.inspector.picker import Picker
from skyshade_qgis.gui.inspector.sky_view import SkyView
from skyshade_qgis.gui.inspector.tool_bar import ToolBar
from skyshade_qgis.gui.voice import TRANSLATED, explained, panel_voice
from skyshade_qgis.gui.widgets import Paragraph, column_of, row_of, tool_button
from skyshade_qgis.translation import tr

Change = Callable[[Inspection], object]
Button = QMessageBox.StandardButton
MAY_FOLLOW = "coalesce(north_from, 'tag') IN ('tag', 'magnetic')"
NO_POINT = points.Point({}, None)
_sun_dates = lru_cache(maxsize=4)(SunDates)


class Editor(QWidget):
    def __init__(self, picker: Picker) -> None:
        super().__init__()
        self.layer: QgsVectorLayer | None = None
        self.feature_id = 0
        self.point = NO_POINT
        self.inspection: Inspection | None = None
        self.background, self._picker = Background(), picker
        self._downloads = QgsFeedback()
        self._network: WebClient | None = None
        self._tried: Change | None = None
        # The mouse moves faster than figures come, so all that is waiting is shown in one go.
        self._soon = QTimer(self, singleShot=True, interval=0, timeout=self._refresh)
        self._build()
        self.clear()

    def _build(self) -> None:
        self.tools = ToolBar(self)
        self.view, self.figures = SkyView(self.tools.tool), FiguresPanel()
        self.north = NorthRow(self)
        self.hint, self.note = Paragraph(), Paragraph()
        self.find_photos = QPushButton(tr("Find the photos…"), clicked=self._ask_folder)
        self.undo = tool_button(
            tr("Undo"), "mActionUndo.svg", lambda: self.attempt(Inspection.undo)
        )
        self.redo = tool_button(
            tr("Redo"), "mActionRedo.svg", lambda: self.attempt(Inspection.redo)
        )
        self.mask = QCheckBox(tr("Mask"), checked=True, toggled=self._show_mask)
        self.mask.setToolTip(tr("Tints whatever SkyShade takes for an obstacle"))
        self.revert = QPushButton(tr("Revert"), clicked=self._revert)
        self.revert.setToolTip(tr("Takes back all of this point's corrections, saved ones too"))
        self.save = QPushButton(tr("Save"), clicked=lambda: self._save())
        self.save.setToolTip(tr("Stores the corrections and their figures in the layer"))
        self.looks_right = QPushButton(tr("Looks right"), clicked=self._confirm)
        self.looks_right.setToolTip(
            tr("Confirms that you have checked the outline of the sky, the circle and north")
        )
        self.north.sharing_asked.connect(self._share_north)
        self.tools.chosen.connect(self._take_tool)
        self.figures.plane_changed.connect(self._soon.start)
        self.view.undo_asked.connect(self.undo.click)
        self.view.redo_asked.connect(self.redo.click)

        verdicts = self.looks_right, self.revert, self.save
        footer = row_of(self.undo, self.redo, self.mask, None, *verdicts)
        splitter = self.splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        below = self.north, self.hint, self.find_photos, footer
        splitter.addWidget(column_of(self.tools, self.view, *below))
        splitter.addWidget(column_of(self.note, self.figures))
        splitter.setStretchFactor(0, 3)
        splitter.setStretchFactor(1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(splitter)

    def open(self, layer: QgsVectorLayer, feature_id: int) -> None:
        """The stored figures show at once, the photo once read, live figures with the weather."""
        self.clear(tr("Reading the photo…"))
        self.layer, self.feature_id = layer, feature_id
        point = self.point = self._stored()
        calculator, folders = self._calculator(), points.photo_folders(layer)

        def read() -> Inspection:
            inspection = Inspection(*point, calculator, folders)
            sky_in_view(inspection.dome, inspection.mapping, SKY_PX)  # builds its table out here
            return inspection

        self.background.start(read, self._opened)
        self._picker.ring(point.place)
        self._refresh()

    def clear(self, placeholder: str = "") -> None:
        self.background.drop()
        self.layer, self.inspection, self._tried = None, None, None
        self.point, self.figures.plane = NO_POINT, Angles()
        self.view.show_point(None, placeholder or tr("Click an assessed point on the map."))
        self._picker.ring(None)
        self._take_tool()
        self._refresh()

    def follow_layer(self) -> None:
        """After any change to the layer, such as QGIS's own undo. Unsaved corrections stay."""
        if self.layer is None or (point := self._stored()) == self.point:
            return
        if self.inspection and self.inspection.is_unsaved:
            if point.is_same_as(self.point):
                self.inspection.stored, self.inspection.place = self.point = point
                self._picker.ring(point.place)
                self._fetch_weather(self.inspection)
        elif point.row:
            self.open(self.layer, self.feature_id)
        else:
            self.clear()

    def _stored(self) -> points.Point:
        """It has an empty row if the point has gone."""
        feature = QgsFeature() if self.layer is None else self.layer.getFeature(self.feature_id)
        return points.read_point(self.layer, feature) if feature.isValid() else NO_POINT

    def may_leave(self, can_stay: bool = True) -> bool:
        """Asks what is to become of unsaved corrections."""
        if not (self.inspection and self.inspection.is_unsaved):
            return True
        choices = Button.Save | Button.Discard
        answer = QMessageBox.question(
            self,
            "SkyShade",
            tr("Save the corrections to this point?"),
            choices | Button.Cancel if can_stay else choices,
            Button.Save,
        )
        return self._save() if answer == Button.Save else answer == Button.Discard

    def stop(self) -> None:
        self.clear()
        self._downloads.cancel()

    def attempt(self, change: Change, keep: bool = True) -> None:
        self._tried = None if keep else change
        if keep and self.inspection:
            self.say("")
            try:
                change(self.inspection)
                self.inspection.keep()
            except SkyShadeError as error:
                self.say(explained(error))
        self._soon.start()

    def say(self, text: str) -> None:
        self.hint.setText(text or (self.view.tool.hint() if self.inspection else ""))

    def ask_map(self, answer: Callable[[Place], None] | None) -> None:
        self._picker.wants_place = answer
        if answer:
            self._picker.canvas().setMapTool(self._picker)

    def _calculator(self) -> Calculator:
        network = host.network(self._downloads)
        if self._network is None or self._network.settings != network.settings:
            self._network, self._skies = network, Skies(network)
        return Calculator(self._skies, voice=panel_voice())

    def _opened(self, reading: Future) -> None:
        try:
            self.inspection = inspection = reading.result()
        except SkyShadeError as error:
            self.view.show_point(None, explained(error))
            return
        self.view.show_point(inspection)
        self._take_tool()
        if inspection.backdrop.path is None:
            alone = tr("The sky outline is shown without its photo.")
            problem = inspection.backdrop.problem
            self.say(f"{alone} {TRANSLATED.say(problem)}" if problem else alone)
        elif inspection.heading_deg is None:
            self.say(
                tr("North is unknown. Type the heading, use the compass, or use the North tool.")
            )
        self._fetch_weather(inspection)

    def _fetch_weather(self, inspection: Inspection) -> None:
        def fetch() -> tuple[bool, SunDates | None]:
            place = inspection.place
            return inspection.fetch_weather(), _sun_dates(place.rounded(1)) if place else None

        self.background.start(fetch, self._fetched)
        self._refresh()

    def _fetched(self, fetching: Future) -> None:
        has_weather, self.view.sun_dates = fetching.result()
        if not has_weather:
            self._network = None  # the skies remember a failure, and the next point may try again
        self._refresh()

    def _refresh(self) -> None:
        self._soon.stop()
        shown, figures = self.inspection, Figures(self.point.row)
        tried, self._tried = self._tried, None
        if shown and tried:
            tried(shown)
        is_live = shown is not None and not self.background.is_busy
        if shown and is_live:
            figures = shown.figures(self.figures.plane)
        elif shown:
            waiting = {"note": tr("Getting the weather…")}
            figures = Figures(waiting if shown.is_unsaved else self.point.row | waiting)
        dates = self.view.sun_dates
        self.figures.show_figures(figures, dates.utc_offset_h if dates else 0)
        if not tried:  # a longer note, or another button, would shift the photo under the mouse
            self.note.setText(str(figures.row.get("note") or "") if shown else "")
            self.note.setVisible(bool(self.note.text()))
            self.north.share.setVisible(bool(shown and shown.has_north_to_share))
        self.tools.follow(shown)
        self.north.follow(shown)
        self.north.share.setEnabled(is_live)
        self.looks_right.setVisible(bool(shown and shown.has_doubts))
        self.looks_right.setEnabled(is_live)
        self.undo.setEnabled(bool(shown and shown.can_undo))
        self.redo.setEnabled(bool(shown and shown.can_redo))
        self.revert.setEnabled(bool(shown and is_live and shown.is_corrected))
        self.save.setEnabled(bool(shown and is_live and shown.is_unsaved))
        self.find_photos.setVisible(
            bool(shown and shown.backdrop.path is None and shown.dome.provenance.photo)
        )
        self.view.update()

    def _take_tool(self) -> None:
        self.view.tool.reset()
        self.view.tool = self.tools.tool
        pans = self.view.tool.pans
        self.view.setCursor(Qt.CursorShape.ArrowCursor if pans else Qt.CursorShape.CrossCursor)
        self.ask_map(None)
        self.say("")
        self.view.update()

    def _show_mask(self, is_shown: bool) -> None:
        self.view.shows_mask = is_shown
        self.view.update()

    def _save(self, others: Mapping[int, Row] = {}) -> bool:
        """With the rows of other points, as one edit."""
        self.follow_layer()
        if self.layer is None or self.inspection is None:
            return False
        if not self._stored().is_same_as(self.point):
            self.say(tr("The point is no longer in the layer, or a filter hides it."))
            return False
        try:
            points.write_points(self.layer, {**others, self.feature_id: self.inspection.row()})
        except SkyShadeError as error:
            self.say(explained(error))
            return False
        self.point = self._stored()
        self.inspection.saved_as(self.point.row)
        self.say(tr("Added to the layer's edits.") if self.layer.isEditable() else tr("Saved."))
        self._refresh()
        return True

    def _confirm(self) -> None:
        self.attempt(Inspection.try_confirmed)
        self._save()

    def _share_north(self) -> None:
        layer, inspection = self.layer, self.inspection
        if layer is None or inspection is None:
            return
        features = layer.getFeatures(QgsFeatureRequest().setFilterExpression(MAY_FOLLOW))
        others = {
            f.id(): points.read_point(layer, f) for f in features if f.id() != self.feature_id
        }
        self.background.start(lambda: inspection.rows_that_follow(others), self._shared)
        self._refresh()

    def _shared(self, working: Future) -> None:
        rows = working.result()
        if self._save(rows):
            self.say(tr("Other photos whose north was set: {count}.").format(count=len(rows)))

    def _revert(self) -> None:
        self.attempt(Inspection.try_uncorrected)
        self.say(tr("Your corrections are taken back. Click Save to keep it so, or Undo."))

    def _ask_folder(self) -> None:
        folder = QFileDialog.getExistingDirectory(self, tr("Folder of the photos"))
        if folder and self.layer is not None and self.may_leave():
            self.layer.setCustomProperty(points.PHOTO_FOLDER, folder)
            self.open(self.layer, self.feature_id)
