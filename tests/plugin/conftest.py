import pytest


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
    import processing
    from qgis.core import QgsVectorLayer

    def run(name, feedback=None, **parameters):
        given = {"OUTPUT": "TEMPORARY_OUTPUT"}
        given |= {k: str(v) if hasattr(v, "suffix") else v for k, v in parameters.items()}
        output = processing.run(f"skyshade:{name}", given, feedback=feedback)["OUTPUT"]
        layer = QgsVectorLayer(output) if isinstance(output, str) else output
        return layer if layer.isValid() else output

    return run
