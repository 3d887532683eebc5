"""Jobs as QGIS's window runs them: prepared in its own thread, and worked in one that ends."""

import threading
import time

import numpy as np
import pytest
import rasterio
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
)


@pytest.mark.parametrize("suffix", [".gpkg", ".shp"])
def test_a_result_keeps_its_crs_after_the_worker_s_thread_has_ended(provider, tmp_path, suffix):
    (tmp_path / "wall.txt").write_text("30\n" * 36)
    output = str(tmp_path / f"points{suffix}")
    given = {"INPUT": str(tmp_path / "wall.txt"), "LATITUDE": 45, "LONGITUDE": 8, "OUTPUT": output}
    job = given, QgsProcessingContext(), QgsProcessingFeedback()
    algorithm = provider.algorithm("importhorizons").create()
    is_done, may_end = threading.Event(), threading.Event()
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


def test_a_map_that_a_worker_made_is_loaded_and_styled(provider, tmp_path):
    place = {"crs": "EPSG:32632", "dtype": "float32"}
    place["transform"] = rasterio.Affine(1, 0, 421135, 0, -1, 4983487)
    with rasterio.open(tmp_path / "flat.tif", "w", "GTiff", 40, 40, 1, **place) as file:
        file.write(np.zeros((40, 40)), 1)
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / "map.tif"), QgsProject.instance())
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    job = {"SURFACE": str(tmp_path / "flat.tif"), "OUTPUT": output}, context, feedback
    algorithm = provider.algorithm("solarmap").create()
    assert algorithm.prepare(*job)
    (worker := threading.Thread(target=algorithm.runPrepared, args=job)).start()
    worker.join()
    algorithm.postProcess(context, feedback)
    assert context.layersToLoadOnCompletion()[str(tmp_path / "map.tif")].postProcessor()
