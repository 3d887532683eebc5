"""Horizon and shading files of other programs, written and read."""
