"""The PDF for the client, set with QGIS's layout engine."""
