"""Running jobs without QGIS, for the command line and for `api`."""

# Before a wheel's GDAL loads the system's Expat, which can be too old for a conda Python.
import pyexpat  # noqa: F401
