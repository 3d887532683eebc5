"""Rendered neighbourhoods whose sky masks are exact, for the demo, the tests and training.

Points are (east, north, up) in metres, on the last axis. Colours are linear RGB.
"""
