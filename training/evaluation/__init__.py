"""Measuring a model folder: threshold, photos and rendered. See models/README.md."""
