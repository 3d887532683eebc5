"""Showing a stored dome on its photo, and correcting it."""
