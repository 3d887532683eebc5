"""The skyshade command: the same core, without QGIS."""

# Before Fiona's wheel loads the system's Expat, which can be too old for a conda Python.
import pyexpat  # noqa: F401
