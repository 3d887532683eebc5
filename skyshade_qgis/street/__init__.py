"""Assessing points from street panoramas. Never imports qgis."""
