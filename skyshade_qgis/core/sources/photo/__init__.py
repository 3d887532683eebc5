"""Domes from fisheye photos and panoramas."""
