"""Jobs as QGIS's window runs them: prepared in its own thread, and worked in one that ends."""

import threading
import time

import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsVectorLayer,
)


@pytest.mark.parametrize("suffix", [".gpkg", ".shp"])
def test_a_result_keeps_its_crs_after_the_worker_s_thread_has_ended(provider, tmp_path, suffix):
    (tmp_path / "wall.txt").write_text("30\n" * 36)
    output = str(tmp_path / f"points{suffix}")
    given = {"INPUT": str(tmp_path / "wall.txt"), "LATITUDE": 45, "LONGITUDE": 8, "OUTPUT": output}
    job = given, QgsProcessingContext(), QgsProcessingFeedback()
    algorithm, is_done, may_end = provider.algorithm("importhorizons").create(), *_events()
    QgsCoordinateReferenceSystem.invalidateCache()  # as in a fresh QGIS with an empty project

    def work():
        algorithm.runPrepared(*job)
        is_done.set()
        may_end.wait()

    assert algorithm.prepare(*job)
    (worker := threading.Thread(target=work, daemon=True)).start()
    assert is_done.wait(120)
    algorithm.postProcess(*job[1:])
    layer = QgsVectorLayer(output)
    may_end.set()
    worker.join()
    time.sleep(0.5)  # QGIS clears up after Python has seen the thread end
    assert "WGS 84" in layer.crs().toWkt()


def _events():
    return threading.Event(), threading.Event()
