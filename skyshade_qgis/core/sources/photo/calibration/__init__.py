"""Measured lenses: fitting them to checkerboards, their files, and placing them on a photo."""
