"""SkyShade: sky view factor and monthly solar shading from photos of the sky."""


def classFactory(iface: object) -> object:
    """QGIS's entry point. The import waits, since the command line runs without QGIS."""
    from skyshade_qgis.plugin import SkyShadePlugin

    return SkyShadePlugin()
