"""The dock in which a point is looked at and corrected. It needs the heavy packages."""
