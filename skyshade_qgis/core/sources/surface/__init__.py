"""Domes and maps from a model of heights: rasters, point clouds or footprints."""
