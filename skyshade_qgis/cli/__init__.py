"""The skyshade command: the same jobs, without QGIS."""
