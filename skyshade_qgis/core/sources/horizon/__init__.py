"""Domes from the horizon files of other programs."""
