"""Domes, skies and the figures that come from their product."""
