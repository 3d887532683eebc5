"""Domes from street panoramas."""
