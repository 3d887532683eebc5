"""The skyshade command: the same core, without QGIS."""
