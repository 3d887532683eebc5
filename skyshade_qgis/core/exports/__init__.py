"""Horizon and shading files for other programs."""
