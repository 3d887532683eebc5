"""Measures of speed and accuracy. Each module runs with `python -m`."""
