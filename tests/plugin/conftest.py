import gc

import processing
import pytest
from qgis.core import QgsVectorLayer
from qgis.PyQt import sip


@pytest.fixture(scope="module", autouse=True)
def layers_close_before_qgis():
    """QGIS holds on to a failed run's frames, whose layers crash if they outlive GDAL."""
    yield
    for layer in (each for each in gc.get_objects() if type(each) is QgsVectorLayer):
        if not sip.isdeleted(layer) and sip.ispyowned(layer):
            sip.delete(layer)


@pytest.fixture(scope="session")
def provider(qgis_app, qgis_processing):
    from skyshade_qgis import classFactory

    plugin = classFactory(None)
    plugin.initProcessing()
    yield qgis_app.processingRegistry().providerById("skyshade")
    plugin.unload()


@pytest.fixture
def run(provider, tmp_path):
    """Runs an algorithm as a script would, and gives its output."""

    def run(name, feedback=None, **parameters):
        given = {"OUTPUT": "TEMPORARY_OUTPUT"}
        given |= {k: str(v) if hasattr(v, "suffix") else v for k, v in parameters.items()}
        output = processing.run(f"skyshade:{name}", given, feedback=feedback)["OUTPUT"]
        layer = QgsVectorLayer(output) if isinstance(output, str) else output
        return layer if layer.isValid() else output

    return run
