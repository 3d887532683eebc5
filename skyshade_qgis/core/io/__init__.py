"""Reading tables, and writing files without losing any."""
