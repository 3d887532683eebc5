"""Keeps what is worked out in step with what the user changes: points, then map, then panels."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from qgis.core import QgsFeedback, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from skyshade_qgis.bridge import host
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.siting.on_face import FaceFinder
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.gui import points
from skyshade_qgis.gui.background import Background
from skyshade_qgis.gui.editing import saving
from skyshade_qgis.gui.guide.runner import TEMPORARY, Outcome, Runner
from skyshade_qgis.gui.guide.survey import Part, Survey
from skyshade_qgis.gui.voice import explained, panel_voice

REPAINT_MS = 30  # for the window to show the points, before starting a run holds it up


def _nothing() -> None:
    pass


class Follower(QObject):
    changed = pyqtSignal()  # the survey, or whether this is busy
    failed = pyqtSignal(str)  # empty once it is tried again
    started = pyqtSignal()

    def __init__(self, survey: Survey) -> None:
        super().__init__()
        self._survey, self._background, self._runner = survey, Background(), Runner()
        self._downloads, self._watched, self._is_deaf = QgsFeedback(), set[str](), False
        self._stale_ids: set[int] = set()
        self._is_map_stale, self._has_failed = True, False
        self._next: Callable[[], None] = _nothing
        self._then = _nothing
        self._skies: Skies | None = None
        self.map_doubts: list[str] = []  # such as a face with too few photos
        self._soon = QTimer(self, singleShot=True, timeout=self._start)
        survey.loaded.connect(self._watch)

    @property
    def is_busy(self) -> bool:
        return self._soon.isActive() or self._background.is_busy or self._runner.is_busy

    @property
    def has_stale_points(self) -> bool:
        return bool(self._stale_ids)

    @property
    def calculator(self) -> Calculator:
        if self._skies is None:
            self._skies = Skies(host.network(self._downloads))
        return Calculator(self._skies, voice=panel_voice(), folders=(self._survey.path.parent,))

    def follow(
        self, point_ids: Iterable[int] | None = None, then: Callable[[], None] = _nothing
    ) -> None:
        """After a change to these points; by default all. `then` finds everything up to date."""
        if self._is_deaf:
            return
        layer = self._survey.layer(Part.POINTS)
        every_id = () if layer is None else layer.allFeatureIds()
        self._stale_ids.update(every_id if point_ids is None else point_ids)
        self._is_map_stale, self.map_doubts = True, []
        self.catch_up(then)

    def catch_up(self, then: Callable[[], None] = _nothing) -> None:
        """Works out the panels, and before them whatever else is still out of date."""
        self.pause()
        self._then = then
        if self._has_failed:
            self._has_failed = False
            self.failed.emit("")
        self.started.emit()
        self._next = self._work_out_points if self._is_map_stale else self._work_out_panels
        self._soon.start(0)  # not from within the layer's own commit

    def pause(self) -> None:
        self._soon.stop()
        self._background.drop()
        self._runner.cancel()

    def stop(self) -> None:
        self.pause()
        self._downloads.cancel()
        self._runner.stop()

    @contextmanager
    def deaf(self) -> Iterator[None]:
        """While results are written, which are no change to follow."""
        self._is_deaf = True
        try:
            yield
        finally:
            self._is_deaf = False

    def _watch(self, part: Part, layer: QgsVectorLayer) -> None:
        if layer.id() not in self._watched:
            self._watched.add(layer.id())
            layer.willBeDeleted.connect(partial(self._watched.discard, layer.id()))
            layer.committedGeometriesChanges.connect(self._moved)
            layer.afterCommitChanges.connect(self._edited)
            layer.committedAttributeValuesChanges.connect(self._moved)

    def _moved(self, layer_id: str, changes: dict[int, object]) -> None:
        if self.sender() is self._survey.layer(Part.POINTS):
            self.follow(changes)

    def _edited(self) -> None:
        if self.sender() is not self._survey.layer(Part.PANELS):
            self.follow(None if self.sender() is self._survey.layer(Part.FACES) else ())
        elif not self._is_deaf:
            self.catch_up()

    def _start(self) -> None:
        self._attempt(self._next)

    def _attempt(self, stage: Callable[..., None], *arguments: object) -> None:
        with self.deaf():
            try:
                stage(*arguments)
            except SkyShadeError as error:
                self._give_up(explained(error))
        self.changed.emit()

    def _give_up(self, cause: str) -> None:
        self._skies = None  # they remember a failure, and the network may be back next time
        self._has_failed = True
        self.failed.emit(cause)
        if self._is_map_stale:
            self.map_doubts = [cause]
            with suppress(SkyShadeError):  # the survey's file itself may be the cause
                self._survey.drop_map()

    def _work_out_points(self) -> None:
        if self._survey.layer(Part.POINTS) is None:
            return
        finder, calculator = FaceFinder(self._survey.faces()), self.calculator
        stored = self._survey.stored_points(self._stale_ids)

        def rows() -> dict[int, Row]:
            return {
                at: calculator.row(finder.on_its_face(read_point(row, place)))
                for at, (row, place) in stored.items()
            }

        self._background.start(rows, partial(self._attempt, self._write_points))

    def _write_points(self, working: Future) -> None:
        if (layer := self._survey.layer(Part.POINTS)) is None:
            return
        with saving(layer, Part.POINTS.title):
            points.write_points(layer, working.result())
        self._stale_ids.clear()
        self._next = self._work_out_map
        self._soon.start(REPAINT_MS)

    def _work_out_map(self) -> None:
        if not (self._survey.count(Part.FACES) and self._survey.count(Part.POINTS)):
            self._survey.drop_map()
            self._then()
            return
        parameters = self._survey.roof_inputs() | {"OUTPUT": TEMPORARY, "NEXT_PHOTO": TEMPORARY}
        self._runner.start("solarmap", parameters, partial(self._attempt, self._show_map))

    def _show_map(self, outcome: Outcome) -> None:
        if not outcome.results:
            raise SkyShadeError(self._survey.north_remedy() or outcome.error)
        self.map_doubts = outcome.log.warnings
        self._survey.store_map(Path(outcome.results["OUTPUT"]))
        self._survey.keep_map_doubts(self.map_doubts)
        self._survey.store(Part.NEXT_PHOTOS, outcome.layer("NEXT_PHOTO"))
        self._is_map_stale = False
        self._work_out_panels()

    def _work_out_panels(self) -> None:
        if not self._survey.count(Part.PANELS):
            self._then()
            return
        parameters = self._survey.panel_inputs() | {"OUTPUT": TEMPORARY}
        self._runner.start("layout", parameters, partial(self._attempt, self._show_panels))

    def _show_panels(self, outcome: Outcome) -> None:
        panels = self._survey.layer(Part.PANELS)
        if panels is not None and not panels.isModified():  # else the user is still moving them
            self._survey.store(Part.PANELS, outcome.layer())
        self._then()
