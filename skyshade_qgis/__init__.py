"""SkyShade: sky view factor and monthly solar shading from photos of the sky."""

import os

# Otherwise ONNX Runtime reports to Microsoft from the moment it is imported, even offline.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def classFactory(iface: object) -> object:
    """QGIS's entry point. The imports wait, since the command line runs without QGIS."""
    from skyshade_qgis import startup

    startup.check_python()
    startup.use_profile_packages()

    from skyshade_qgis.plugin import SkyShadePlugin

    return SkyShadePlugin(iface)
