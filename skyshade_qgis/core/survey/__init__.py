"""Whole jobs: from a batch of photos, or stored domes, to rows."""
