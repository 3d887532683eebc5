"""Fitting the LightGBM refiners: sample, fit and explain. See models/README.md."""
