"""Skies, and the figures that come from a dome under a sky."""
