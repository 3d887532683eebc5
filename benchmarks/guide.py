"""How soon the guide answers a dragged point or a painted mask, on the sample house."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from qgis.core import QgsGeometry, QgsProject
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from benchmarks.timing import running_qgis
from skyshade_qgis.gui.guide.dock import Guide
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.inspector.dock import Inspector

MOVE_DEG = 4e-6  # about 0.4 m
LEFT = Qt.MouseButton.LeftButton


class Stopwatch:
    """The time from a user's act until each of its effects."""

    def __init__(self) -> None:
        self._laps: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self.start()

    def start(self) -> None:
        self._started = time.perf_counter(), time.process_time()

    def lap(self, name: str, is_done: Callable[[], object] = lambda: True) -> None:
        wait_until(is_done)
        clock_s, cpu_s = self._started
        self._laps[name].append((time.perf_counter() - clock_s, time.process_time() - cpu_s))

    def __str__(self) -> str:
        lines = ["| Until | Median | Slowest | Median CPU time |", "|---|---|---|---|"]
        for name, laps in self._laps.items():
            clock_s, cpu_s = zip(*laps, strict=True)
            cells = statistics.median(clock_s), max(clock_s), statistics.median(cpu_s)
            lines.append(f"| {name} | " + " | ".join(f"{1000 * s:.0f} ms" for s in cells) + " |")
        return "\n".join(lines)


def wait_until(is_done: Callable[[], object]) -> None:
    QApplication.processEvents()
    while not is_done():
        time.sleep(0.005)
        QApplication.processEvents()


def time_following(guide: Guide, watch: Stopwatch, act: str) -> None:
    path = guide.desk.survey.map_path
    written_ns = path.stat().st_mtime_ns
    watch.lap(f"{act}: the roof map", lambda: path.stat().st_mtime_ns != written_ns)
    watch.lap(f"{act}: the panels' kWh", lambda: not guide.is_busy)


def drag(guide: Guide, watch: Stopwatch, feature_id: int) -> None:
    spot = QgsGeometry(guide.desk.survey.required(Part.POINTS).getGeometry(feature_id))
    spot.translate(0, MOVE_DEG)
    watch.start()
    guide.check.move_point(feature_id, spot)
    watch.lap("A dragged point: its new place")
    watch.lap("A dragged point: its figures", lambda: not guide.desk.follower.has_stale_points)
    time_following(guide, watch, "A dragged point")


def paint(guide: Guide, inspector: Inspector, watch: Stopwatch, feature_id: int) -> None:
    editor = inspector.editor
    inspector.show_point(guide.desk.survey.required(Part.POINTS), feature_id)
    wait_until(lambda: editor.inspection and not editor.background.is_busy)
    editor.tools.brush.click()
    middle = editor.view.rect().center()
    watch.start()
    QTest.mousePress(editor.view, LEFT, pos=middle)
    QTest.mouseRelease(editor.view, LEFT, pos=middle + QPoint(30, 0))
    watch.lap("A brush stroke: the mask and its figures", editor.save.isEnabled)
    watch.start()
    editor.save.click()
    time_following(guide, watch, "A saved mask")


def main() -> None:
    application, _provider = running_qgis()
    canvas, watch = QgsMapCanvas(), Stopwatch()
    guide, inspector = Guide(canvas, print), Inspector(canvas)
    guide.show()
    inspector.resize(500, 900)
    inspector.show()
    with tempfile.TemporaryDirectory() as work:
        guide.open_sample(Path(work))
        wait_until(lambda: not guide.is_busy)
        guide.panels.place()
        wait_until(lambda: not guide.is_busy)
        for feature_id in sorted(guide.desk.survey.required(Part.POINTS).allFeatureIds())[::2]:
            drag(guide, watch, feature_id)
            paint(guide, inspector, watch, feature_id)
        guide.remove()
        inspector.remove()
        QgsProject.instance().clear()
    print(watch)
    application.exitQgis()


if __name__ == "__main__":
    main()
